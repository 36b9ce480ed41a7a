#include "puzzle/symmetry.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Job *job;
    const Puzzle *puzzle;
    Square least, extent;       /* of the bounding box; the extent is from `least` to the most */
    Orientations *orientations; /* of each piece */
} Survey;

static Square least_of(Square a, Square b) {
    return (Square){MIN(a.row, b.row), MIN(a.column, b.column), MIN(a.layer, b.layer)};
}

static Square most_of(Square a, Square b) {
    return (Square){MAX(a.row, b.row), MAX(a.column, b.column), MAX(a.layer, b.layer)};
}

static Square lengths_of(Square square) {
    return (Square){abs(square.row), abs(square.column), abs(square.layer)};
}

static void find_bounding_box(Survey *survey) {
    const Board *const board = &survey->puzzle->board;
    Square least = {board->rows - 1, board->columns - 1, board->layers - 1}, most = {0};
    for (Spot spot = 0; spot < board_volume(board); spot++) {
        if (!board_is_hole(board, spot)) {
            least = least_of(least, board_square(board, spot));
            most = most_of(most, board_square(board, spot));
        }
        job_spend(survey->job, 2);
    }
    survey->least = least;
    survey->extent = most_of(square_difference(most, least), (Square){0});
}

static bool keeps_frame(const Survey *survey, uint32_t turn) {
    const Board *const board = &survey->puzzle->board;
    const Square loops = {board->wraps_rows ? board->rows : 0,
                          board->wraps_columns ? board->columns : 0, 0};
    return (board->layers > 1 || turn_is_flat(turn)) &&
           square_equal(lengths_of(turn_apply(turn, survey->extent)), survey->extent) &&
           square_equal(lengths_of(turn_apply(turn, loops)), loops);
}

static Symmetry turn_in_place(const Survey *survey, uint32_t turn) {
    const Square corner = least_of(turn_apply(turn, survey->least),
                                   turn_apply(turn, square_sum(survey->least, survey->extent)));
    return (Symmetry){.turn = turn, .shift = square_difference(survey->least, corner)};
}

static bool keeps_cells(const Survey *survey, const Symmetry *symmetry) {
    const Board *const board = &survey->puzzle->board;
    for (Spot spot = 0; board->hole_count > 0 && spot < board_volume(board); spot++) {
        if (!board_is_hole(board, spot) &&
            !board_is_cell(board, symmetry_apply(symmetry, board_square(board, spot)))) {
            return false;
        }
        job_spend(survey->job, 3);
    }
    return true;
}

static bool keeps_clues(const Puzzle *puzzle, const Symmetry *symmetry) {
    for (size_t i = 0; !tour_is_undirected(puzzle) && i < puzzle->tour.clue_count; i++) {
        const Square square = puzzle->tour.clues[i].square;
        if (!square_equal(symmetry_apply(symmetry, square), square)) {
            return false;
        }
    }
    return true;
}

/* Whether the turn makes the orientations of one piece into those of the other, in equal supply. */
static bool becomes(const Survey *survey, uint32_t turn, uint32_t from, uint32_t to) {
    const Piece *const a = &survey->puzzle->tiling.pieces[from];
    const Piece *const b = &survey->puzzle->tiling.pieces[to];
    const Orientations *const before = &survey->orientations[from];
    job_spend(survey->job, 1);
    if (a->size != b->size || a->least != b->least || a->most != b->most ||
        before->count != survey->orientations[to].count) {
        return false;
    }
    Square *const cells = NEW(survey->job, Square, a->size);
    bool matches = true;
    for (uint32_t k = 0; matches && k < before->count; k++) {
        shape_turn(turn, before->cells[k], a->size, cells);
        matches = orientations_include(&survey->orientations[to], cells, a->size);
        job_spend(survey->job, (uint64_t)a->size * 5);
    }
    memory_free(survey->job, cells);
    return matches;
}

/* NULL if some piece has no image. Entries that are alike keep their order, which makes the images
 * of one turn after another agree with those of the two together. */
static const uint32_t *piece_images(const Survey *survey, uint32_t turn) {
    const uint32_t count = survey->puzzle->tiling.piece_count;
    uint32_t *const images = NEW(survey->job, uint32_t, count);
    bool *const is_taken = NEW(survey->job, bool, count);
    for (uint32_t from = 0; from < count; from++) {
        uint32_t to = 0;
        while (to < count && (is_taken[to] || !becomes(survey, turn, from, to))) {
            to++;
        }
        if (to == count) {
            return NULL;
        }
        images[from] = to;
        is_taken[to] = true;
    }
    return images;
}

static bool keeps_placed(const Survey *survey, const Symmetry *symmetry) {
    const Board *const board = &survey->puzzle->board;
    const Tiling *const tiling = &survey->puzzle->tiling;
    if (tiling->placed_count == 0) {
        return true;
    }
    const Placed **const owners = NEW(survey->job, const Placed *, board_volume(board));
    for (const Placed *placed = tiling->placed; placed < tiling->placed + tiling->placed_count;
         placed++) {
        for (uint32_t k = 0; k < tiling->pieces[placed->piece].size; k++) {
            owners[board_spot(board, placed->cells[k])] = placed;
        }
    }
    bool keeps = true;
    for (size_t i = 0; i < tiling->placed_count; i++) {
        const Placed *const placed = &tiling->placed[i];
        const Placed *const image =
            owners[board_spot(board, symmetry_apply(symmetry, placed->cells[0]))];
        keeps = keeps && image != NULL && image->piece == symmetry->pieces[placed->piece];
        for (uint32_t k = 1; k < tiling->pieces[placed->piece].size; k++) {
            keeps &= owners[board_spot(board, symmetry_apply(symmetry, placed->cells[k]))] == image;
        }
    }
    memory_free(survey->job, owners);
    return keeps;
}

/* On a board that is one cell thick, two turns can do the same. */
static bool is_repeat(const Survey *survey, const Symmetries *found, const Symmetry *symmetry) {
    const Square extent = survey->extent;
    const Square probe = {extent.row > 0 ? 1 : 0, extent.column > 0 ? 2 : 0,
                          extent.layer > 0 ? 3 : 0};
    const size_t bytes = survey->puzzle->tiling.piece_count * sizeof *symmetry->pieces;
    for (const Symmetry *other = found->items; other < found->items + found->count; other++) {
        if (square_equal(turn_apply(other->turn, probe), turn_apply(symmetry->turn, probe)) &&
            memcmp(other->pieces, symmetry->pieces, bytes) == 0) {
            return true;
        }
    }
    return false;
}

Symmetries symmetries_of(Job *job, const Puzzle *puzzle) {
    const Tiling *const tiling = &puzzle->tiling;
    Survey survey = {job, puzzle, .orientations = NEW(job, Orientations, tiling->piece_count)};
    find_bounding_box(&survey);
    for (uint32_t i = 0; i < tiling->piece_count; i++) {
        survey.orientations[i] = piece_orientations(job, &puzzle->board, &tiling->pieces[i]);
    }
    Symmetries found = {0};
    for (uint32_t turn = 0; turn < TURN_COUNT; turn++) {
        Symmetry symmetry = turn_in_place(&survey, turn);
        if (!keeps_frame(&survey, turn) || !keeps_clues(puzzle, &symmetry) ||
            !keeps_cells(&survey, &symmetry)) {
            continue;
        }
        symmetry.pieces = piece_images(&survey, turn);
        /* Placed pieces that overlap have no clear owners, but the identity keeps them. */
        if (symmetry.pieces != NULL && (turn == 0 || keeps_placed(&survey, &symmetry)) &&
            !is_repeat(&survey, &found, &symmetry)) {
            found.items[found.count++] = symmetry;
        }
    }
    return found;
}
