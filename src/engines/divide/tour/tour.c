/* The engine: which puzzles have a construction. */
#include "engines/divide/tour/tour.h"

#include "engines/divide/tour/plan.h"

static const char *declines(const Puzzle *puzzle) {
    const Board *board = &puzzle->board;
    if (!tour_is_knights(&puzzle->tour)) {
        return "it builds only knight's tours";
    }
    if (!board_is_flat(board) || board->hole_count > 0 || board->rows != board->columns ||
        board->rows % 2 != 0 || board->rows < 6) {
        return "it needs a plain square board with an even side of at least 6";
    }
    if (puzzle->tour.clue_count > (tour_start(puzzle) != NULL)) {
        return "it takes no clue but a start";
    }
    return NULL;
}

static void search(Job *job, Query *query) {
    Arena *scratch = arena_use(job, query->keep);
    const Solution solution = {.follow = plan_follow,
                               .recipe = plan_tour(job, query->puzzle, query->seed)};
    arena_use(job, scratch);
    query_report(job, query, &solution);
}

const Engine DIVIDE_TOURS = {
    .name = "divide",
    .kind = KIND_TOUR,
    .declines = declines,
    .search = search,
    .finds_only_one = true,
};
