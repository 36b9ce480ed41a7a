#include "forms/scan.h"

static Square permuted(uint32_t scan, Square square) {
    static const uint8_t AXES[SCAN_COUNT / 2][3] = {{0, 1, 2}, {1, 0, 2}, {0, 2, 1},
                                                    {2, 0, 1}, {1, 2, 0}, {2, 1, 0}};
    const int32_t along[3] = {square.row, square.column, square.layer};
    const uint8_t *axes = AXES[scan / 2];
    return (Square){along[axes[0]], along[axes[1]], along[axes[2]]};
}

bool scan_is_new(const Board *board, uint32_t scan) {
    return board->layers > 1 || scan < 4;
}

Square scan_view(const Board *board, uint32_t scan, Square square) {
    const Square last = {board->rows - 1, board->columns - 1, board->layers - 1};
    return permuted(scan, scan % 2 == 1 ? square_difference(last, square) : square);
}

uint32_t *scan_ranks(Job *job, const Board *board, uint32_t scan, const Square *squares,
                     uint32_t count) {
    const Square size = permuted(scan, (Square){board->rows, board->columns, board->layers});
    const Board viewed = {.rows = size.row, .columns = size.column, .layers = size.layer};
    uint32_t *ranks = NEW(job, uint32_t, count);
    uint32_t *number_at = NEW(job, uint32_t, board_volume(board)); /* from 1 */
    for (uint32_t i = 0; i < count; i++) {
        number_at[board_spot(&viewed, scan_view(board, scan, squares[i]))] = i + 1;
    }
    uint32_t rank = 0;
    for (Spot spot = 0; rank < count; spot++) {
        if (number_at[spot] != 0) {
            ranks[number_at[spot] - 1] = rank++;
        }
    }
    memory_free(job, number_at);
    job_spend(job, board_volume(board));
    return ranks;
}
