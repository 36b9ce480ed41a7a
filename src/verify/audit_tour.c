/* Checking a tour: every step is a fresh cell, one move from the last, and where its clue says.
 *
 * Whether two squares are a move apart depends only on their difference. So a short difference is
 * judged from the leaps once and then remembered, and nearly every step of a long tour takes a few
 * instructions. The quick loop only ever accepts: anything unusual goes to the full check. */
#include "base/bits.h"
#include "base/text.h"
#include "verify/audit.h"

#include <stdlib.h>

enum { NEAR = 8, NEAR_SPAN = 2 * NEAR };

typedef struct {
    Audit *audit;
    uint64_t steps; /* accepted so far */
    Square first, last;
    size_t next_clue;
    bool is_known_move[NEAR_SPAN][NEAR_SPAN]; /* by difference within a layer, plus NEAR */
} Walk;

/* Whether going `length` one way or the other along an axis leads from `from` to `to`. */
static bool spans(int32_t from, int32_t to, int32_t length, bool wraps, int32_t side) {
    const int32_t distance = abs(to - from);
    if (!wraps) {
        return distance == length;
    }
    return distance == length % side || side - distance == length % side;
}

static bool is_move(const Puzzle *puzzle, Square from, Square to) {
    static const uint8_t ORDERS[6][3] = {{0, 1, 2}, {1, 0, 2}, {0, 2, 1},
                                         {2, 0, 1}, {1, 2, 0}, {2, 1, 0}};
    const Board *board = &puzzle->board;
    for (size_t leap = 0; leap < puzzle->tour.leap_count; leap++) {
        const int32_t *lengths = puzzle->tour.leaps[leap].lengths;
        for (size_t i = 0; i < COUNT_OF(ORDERS); i++) {
            const uint8_t *order = ORDERS[i];
            if (spans(from.row, to.row, lengths[order[0]], board->wraps_rows, board->rows) &&
                spans(from.column, to.column, lengths[order[1]], board->wraps_columns,
                      board->columns) &&
                spans(from.layer, to.layer, lengths[order[2]], false, board->layers)) {
                return true;
            }
        }
    }
    return false;
}

static void remember_move(Walk *walk, Square to) {
    const Square move = square_difference(to, walk->last);
    if (move.layer == 0 && abs(move.row) < NEAR && abs(move.column) < NEAR) {
        walk->is_known_move[move.row + NEAR][move.column + NEAR] = true;
    }
}

static const Clue *next_clue(const Walk *walk) {
    const Tour *tour = &walk->audit->puzzle->tour;
    return walk->next_clue < tour->clue_count ? &tour->clues[walk->next_clue] : NULL;
}

/* What is wrong with going to `at` next, as the end of a sentence about that step, or NULL. */
static const char *fault_of_step(Job *job, const Walk *walk, Square at) {
    const Puzzle *puzzle = walk->audit->puzzle;
    const Board *board = &puzzle->board;
    if (!board_contains(board, at)) {
        return text_format(job, "is at %s, which is off the board",
                           point_name(job, board, (Point){at.row, at.column, at.layer}));
    }
    if (bits_has(walk->audit->taken, board_spot(board, at))) {
        return text_format(
            job, board_is_cell(board, at) ? "visits %s again" : "is on %s, which is a hole",
            board_square_name(job, board, at));
    }
    if (walk->steps > 0 && !is_move(puzzle, walk->last, at)) {
        return text_format(job, "goes from %s to %s, which is not a %s move",
                           board_square_name(job, board, walk->last),
                           board_square_name(job, board, at), puzzle->tour.mover);
    }
    const Clue *clue = next_clue(walk);
    if (clue != NULL && clue->step == walk->steps + 1 && !square_equal(clue->square, at)) {
        const char *rule = clue->step == 1                         ? "the tour must start"
                           : clue->step == board_cell_count(board) ? "the tour must end"
                                                                   : "its clue is";
        return text_format(job, "is on %s, but %s on %s", board_square_name(job, board, at), rule,
                           board_square_name(job, board, clue->square));
    }
    return NULL;
}

static void check_step(Job *job, Walk *walk, Square at) {
    Audit *audit = walk->audit;
    job_spend(job, audit->puzzle->tour.leap_count);
    const char *fault = fault_of_step(job, walk, at);
    if (fault != NULL) {
        audit->fault = text_format(job, "step %s %s", text_number(job, walk->steps + 1), fault);
        return;
    }
    if (walk->steps == 0) {
        walk->first = at;
    } else {
        remember_move(walk, at);
    }
    bits_add(audit->taken, board_spot(&audit->puzzle->board, at));
    walk->last = at;
    walk->steps++;
    const Clue *clue = next_clue(walk);
    walk->next_clue += clue != NULL && clue->step == walk->steps;
}

/* Accepts steps while they make known moves to fresh cells, and says how many did. */
static OWN_REGISTERS size_t accept_known_moves(const Walk *walk, const Step *steps, size_t count) {
    const Board *board = &walk->audit->puzzle->board;
    const uint32_t rows = (uint32_t)board->rows, columns = (uint32_t)board->columns;
    const int32_t layer = walk->last.layer;
    const Spot origin = board_spot(board, (Square){0, 0, layer});
    uint64_t *taken = walk->audit->taken;
    uint32_t last_row = (uint32_t)walk->last.row, last_column = (uint32_t)walk->last.column;
    const Step *step = steps;
    for (; step < steps + count; step++) {
        const uint32_t row = (uint32_t)step->at.row, column = (uint32_t)step->at.column;
        const uint32_t down = row - last_row + NEAR, across = column - last_column + NEAR;
        if (row >= rows || column >= columns || step->at.layer != layer ||
            (down | across) >= NEAR_SPAN || !walk->is_known_move[down][across]) {
            break;
        }
        const Spot spot = origin + (Spot)row * columns + column;
        if (bits_has(taken, spot)) {
            break;
        }
        bits_add(taken, spot);
        last_row = row;
        last_column = column;
    }
    return (size_t)(step - steps);
}

static void read_steps(Job *job, const Step *steps, size_t count, void *data) {
    Walk *walk = data;
    size_t done = 0;
    while (done < count && walk->audit->fault == NULL) {
        const Clue *clue = next_clue(walk);
        const uint64_t before_clue = clue != NULL ? clue->step - walk->steps - 1 : UINT64_MAX;
        const size_t accepted =
            accept_known_moves(walk, steps + done, (size_t)MIN(count - done, before_clue));
        if (accepted > 0) {
            done += accepted;
            walk->steps += accepted;
            walk->last = steps[done - 1].at;
        }
        if (done < count) {
            check_step(job, walk, steps[done++].at);
        }
    }
}

static const char *fault_of_whole(Job *job, const Walk *walk) {
    const Puzzle *puzzle = walk->audit->puzzle;
    const Board *board = &puzzle->board;
    if (walk->steps < board_cell_count(board)) {
        return text_format(job, "the tour visits only %s of %s: it misses %s",
                           text_number(job, walk->steps),
                           text_counted(job, board_cell_count(board), "cell"),
                           audit_first_free_cell(job, walk->audit));
    }
    if (puzzle->tour.closed && walk->steps < 3) {
        return "a closed tour needs at least three squares";
    }
    if (puzzle->tour.closed && !is_move(puzzle, walk->last, walk->first)) {
        return text_format(job, "the tour is not closed: from %s back to %s is not a %s move",
                           board_square_name(job, board, walk->last),
                           board_square_name(job, board, walk->first), puzzle->tour.mover);
    }
    return NULL;
}

void audit_tour(Job *job, Audit *audit) {
    Walk walk = {.audit = audit};
    audit_replay(job, audit, read_steps, &walk);
    if (audit->fault == NULL) {
        audit->fault = fault_of_whole(job, &walk);
    }
}
