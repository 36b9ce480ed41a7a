#include "puzzle/shape.h"

#include <stdlib.h>
#include <string.h>

/* A turn reorders the axes (turn / 8), then reverses those whose bits are set in turn % 8.
 * The first two orders leave the layers alone; the odd-numbered ones swap two axes. */
static const uint8_t AXIS_ORDERS[6][3] = {{0, 1, 2}, {1, 0, 2}, {1, 2, 0},
                                          {0, 2, 1}, {2, 0, 1}, {2, 1, 0}};
enum { REVERSES_ROWS = 1, REVERSES_COLUMNS = 2, REVERSES_LAYERS = 4 };

Square turn_apply(uint32_t turn, Square square) {
    const int32_t along[3] = {square.row, square.column, square.layer};
    const uint8_t *const order = AXIS_ORDERS[turn / 8];
    return (Square){turn & REVERSES_ROWS ? -along[order[0]] : along[order[0]],
                    turn & REVERSES_COLUMNS ? -along[order[1]] : along[order[1]],
                    turn & REVERSES_LAYERS ? -along[order[2]] : along[order[2]]};
}

bool turn_mirrors(uint32_t turn) {
    return (turn / 8 + (uint32_t)__builtin_popcount(turn % 8)) % 2 == 1;
}

bool turn_is_flat(uint32_t turn) {
    return turn / 8 < 2 && !(turn & REVERSES_LAYERS);
}

void shape_normalise(Square *cells, size_t size) {
    if (size == 0) {
        return;
    }
    Square least = cells[0];
    for (size_t i = 1; i < size; i++) {
        least = (Square){MIN(least.row, cells[i].row), MIN(least.column, cells[i].column),
                         MIN(least.layer, cells[i].layer)};
    }
    for (size_t i = 0; i < size; i++) {
        cells[i] = square_difference(cells[i], least);
    }
    qsort(cells, size, sizeof *cells, square_compare);
}

Square shape_extent(const Square *cells, uint32_t size) {
    Square extent = {0};
    for (uint32_t i = 0; i < size; i++) {
        extent =
            (Square){MAX(extent.row, cells[i].row + 1), MAX(extent.column, cells[i].column + 1),
                     MAX(extent.layer, cells[i].layer + 1)};
    }
    return extent;
}

void shape_turn(uint32_t turn, const Square *cells, size_t size, Square *turned) {
    for (size_t i = 0; i < size; i++) {
        turned[i] = turn_apply(turn, cells[i]);
    }
    shape_normalise(turned, size);
}

static bool may_turn(const Board *board, const Piece *piece, uint32_t turn) {
    if (!piece->rotate) {
        return turn == 0 || (piece->flip && turn == REVERSES_COLUMNS);
    }
    return (board->layers > 1 || turn_is_flat(turn)) && (piece->flip || !turn_mirrors(turn));
}

bool orientations_include(const Orientations *found, const Square *cells, size_t size) {
    for (uint32_t i = 0; i < found->count; i++) {
        if (memcmp(found->cells[i], cells, size * sizeof *cells) == 0) {
            return true;
        }
    }
    return false;
}

Orientations piece_orientations(Job *job, const Board *board, const Piece *piece) {
    Orientations found = {0};
    for (uint32_t turn = 0; turn < TURN_COUNT; turn++) {
        if (!may_turn(board, piece, turn)) {
            continue;
        }
        Square *const cells = NEW(job, Square, piece->size);
        shape_turn(turn, piece->cells, piece->size, cells);
        if (orientations_include(&found, cells, piece->size)) {
            memory_free(job, cells);
        } else {
            found.cells[found.count++] = cells;
        }
        job_spend(job, (uint64_t)piece->size * 5);
    }
    return found;
}

Offsets tour_offsets(Job *job, const Board *board, const Tour *tour) {
    Offsets offsets = {0};
    for (size_t i = 0; i < tour->leap_count; i++) {
        const int32_t *const lengths = tour->leaps[i].lengths;
        for (uint32_t turn = 0; turn < TURN_COUNT; turn++) {
            const Square offset = turn_apply(turn, (Square){lengths[0], lengths[1], lengths[2]});
            if (board->layers > 1 || offset.layer == 0) {
                PUSH(job, &offsets, offset);
            }
        }
    }
    if (offsets.count == 0) {
        return offsets;
    }
    qsort(offsets.items, offsets.count, sizeof(Square), square_compare);
    size_t kept = 1;
    for (size_t i = 1; i < offsets.count; i++) {
        if (!square_equal(offsets.items[i], offsets.items[kept - 1])) {
            offsets.items[kept++] = offsets.items[i];
        }
    }
    offsets.count = kept;
    return offsets;
}
