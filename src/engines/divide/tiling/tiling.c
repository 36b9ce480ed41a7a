/* Chooses the construction. The theorems say which boards have a tiling, and one of the two
 * constructions tiles each of those, so the engine never gives up. */
#include "engines/divide/tiling/tiling.h"

#include "engines/divide/tiling/trominoes.h"
#include "engines/presolve/theorems_tiling.h"

static const Figure TROMINOES[CORNER_COUNT] = {
    [TOP_LEFT] = {0, 3, (const Square[]){{0, 1, 0}, {1, 0, 0}, {1, 1, 0}}},
    [TOP_RIGHT] = {0, 3, (const Square[]){{0, 0, 0}, {1, 0, 0}, {1, 1, 0}}},
    [BOTTOM_LEFT] = {0, 3, (const Square[]){{0, 0, 0}, {0, 1, 0}, {1, 1, 0}}},
    [BOTTOM_RIGHT] = {0, 3, (const Square[]){{0, 0, 0}, {0, 1, 0}, {1, 0, 0}}},
};

static Solution construct(Job *job, const Board *board) {
    if (board->hole_count == 0) {
        return tile_by_strips(job, board->rows, board->columns, NULL);
    }
    const Square hole = board_square(board, board->holes[0]);
    const bool halves = board->rows == board->columns && (board->rows & (board->rows - 1)) == 0;
    return halves ? tile_by_quadrants(job, board->rows, hole)
                  : tile_by_strips(job, board->rows, board->columns, &hole);
}

static void search(Job *job, Query *query) {
    query->theorem = theorem_against_tiling(query->puzzle);
    if (query->theorem) {
        return;
    }
    Arena *scratch = arena_use(job, query->keep);
    Solution solution = construct(job, &query->puzzle->board);
    arena_use(job, scratch);
    solution.figures = TROMINOES;
    solution.figure_count = CORNER_COUNT;
    query_report(job, query, &solution);
}

const Engine DIVIDE_TILINGS = {.name = "divide",
                               .kind = KIND_TILING,
                               .declines = tromino_theorems_need,
                               .search = search,
                               .finds_only_one = true};
