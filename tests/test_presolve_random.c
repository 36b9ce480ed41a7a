#include "support/support.h"

#include "base/random.h"
#include "engines/presolve/presolve.h"
#include "puzzle/shape.h"
#include "verify/certificate.h"

static void assert_verified(Job *job, const Puzzle *puzzle, Refutation refutation) {
    const char *fault = verify_certificate(job, puzzle, refutation.certificate);
    if (fault) {
        fail_msg("%s\n%s\n%s", puzzle->source->text, refutation.text, fault);
    }
}

/* Brute force, on boards of at most 32 squares. */

static uint32_t cell_bit(const Board *board, Square square) {
    square = board_wrapped(board, square);
    return board_is_cell(board, square) ? 1U << board_spot(board, square) : 0;
}

static bool tour_goes_on(const Puzzle *puzzle, const Offsets *moves, Square first, Square at,
                         uint32_t visited, uint64_t step) {
    const Board *board = &puzzle->board;
    for (size_t i = 0; i < puzzle->tour.clue_count; i++) {
        const Clue *clue = &puzzle->tour.clues[i];
        if ((clue->step == step) != square_equal(clue->square, at)) {
            return false;
        }
    }
    const bool is_last = step == board_cell_count(board);
    for (size_t i = 0; i < moves->count; i++) {
        const Square to = board_wrapped(board, square_sum(at, moves->items[i]));
        const uint32_t bit = cell_bit(board, to) & ~visited;
        if (is_last ? step >= 3 && square_equal(to, first)
                    : bit && tour_goes_on(puzzle, moves, first, to, visited | bit, step + 1)) {
            return true;
        }
    }
    return is_last && !puzzle->tour.closed;
}

static bool has_tour(Job *job, const Puzzle *puzzle) {
    const Offsets moves = tour_offsets(job, &puzzle->board, &puzzle->tour);
    for (Spot spot = 0; spot < board_volume(&puzzle->board); spot++) {
        const Square first = board_square(&puzzle->board, spot);
        const uint32_t bit = cell_bit(&puzzle->board, first);
        if (bit && tour_goes_on(puzzle, &moves, first, first, bit, 1)) {
            return true;
        }
    }
    return false;
}

enum { MAX_PIECES = 3 };

typedef struct {
    const Tiling *tiling;
    LIST(uint32_t) placements[MAX_PIECES];
    uint64_t used[MAX_PIECES];
} Packing;

static bool can_pack(Packing *packing, uint32_t free_cells, uint64_t gaps) {
    const uint32_t first = free_cells & -free_cells;
    bool is_complete = free_cells == 0;
    for (uint32_t i = 0; i < packing->tiling->piece_count; i++) {
        const Piece *piece = &packing->tiling->pieces[i];
        is_complete &= packing->used[i] >= piece->least;
        for (size_t k = 0; k < packing->placements[i].count && packing->used[i] < piece->most;
             k++) {
            const uint32_t cells = packing->placements[i].items[k];
            packing->used[i]++;
            if (cells & first && !(cells & ~free_cells) &&
                can_pack(packing, free_cells & ~cells, gaps)) {
                return true;
            }
            packing->used[i]--;
        }
    }
    return is_complete || (first && gaps > 0 && can_pack(packing, free_cells & ~first, gaps - 1));
}

static uint32_t bits_under(const Board *board, const Square *cells, uint32_t size, Square shift) {
    uint32_t bits = 0;
    for (uint32_t i = 0; i < size; i++) {
        bits |= cell_bit(board, square_sum(cells[i], shift));
    }
    return (uint32_t)__builtin_popcount(bits) == size ? bits : 0;
}

static bool has_tiling(Job *job, const Puzzle *puzzle) {
    const Board *board = &puzzle->board;
    Packing packing = {.tiling = &puzzle->tiling};
    uint32_t free_cells = 0;
    for (Spot spot = 0; spot < board_volume(board); spot++) {
        free_cells |= cell_bit(board, board_square(board, spot));
    }
    for (uint32_t i = 0; i < puzzle->tiling.piece_count; i++) {
        const Piece *piece = &puzzle->tiling.pieces[i];
        const Orientations turned = piece_orientations(job, board, piece);
        for (Spot k = 0; k < turned.count * board_volume(board); k++) {
            const uint32_t bits = bits_under(board, turned.cells[k % turned.count], piece->size,
                                             board_square(board, k / turned.count));
            if (bits) {
                PUSH(job, &packing.placements[i], bits);
            }
        }
    }
    for (size_t i = 0; i < puzzle->tiling.placed_count; i++) {
        const Placed *placed = &puzzle->tiling.placed[i];
        const uint32_t size = puzzle->tiling.pieces[placed->piece].size;
        const uint32_t bits = bits_under(board, placed->cells, size, (Square){0, 0, 0});
        if (bits & ~free_cells) {
            return false;
        }
        free_cells &= ~bits;
        packing.used[placed->piece]++;
    }
    return can_pack(&packing, free_cells, puzzle->tiling.gaps);
}

/* Random puzzles that use every key. */

static int32_t between(Random *random, int32_t least, int32_t most) {
    return least + (int32_t)random_below(random, (uint32_t)(most - least + 1));
}

static bool one_in(Random *random, uint32_t odds) {
    return random_below(random, odds) == 0;
}

static Board random_board(Job *job, Random *random, uint64_t most_cells) {
    Board board = {0};
    do {
        board.rows = between(random, 1, 5);
        board.columns = between(random, 1, 5);
        board.layers = one_in(random, 4) ? between(random, 2, 3) : 1;
    } while (board_volume(&board) > most_cells);
    board.wraps_rows = one_in(random, 4);
    board.wraps_columns = one_in(random, 4);
    Spot *holes = NEW(job, Spot, board_volume(&board));
    const uint32_t odds = (uint32_t)between(random, 3, 20);
    for (Spot spot = 0; spot < board_volume(&board); spot++) {
        if (one_in(random, odds) && board_cell_count(&board) > 1) {
            holes[board.hole_count++] = spot;
        }
    }
    board.holes = holes;
    return board;
}

static Square random_cell(Random *random, const Board *board) {
    for (;;) {
        const Spot spot = random_below(random, (uint32_t)board_volume(board));
        if (!board_is_hole(board, spot)) {
            return board_square(board, spot);
        }
    }
}

static Tour random_tour(Job *job, Random *random, const Board *board) {
    static const Leap LEAPS[] = {{{1, 0, 0}}, {{2, 1, 0}}, {{1, 0, 0}}, {{1, 1, 0}}, {{2, 0, 0}},
                                 {{3, 1, 0}}, {{1, 1, 1}}, {{2, 1, 0}}, {{3, 2, 0}}};
    const uint64_t cells = board_cell_count(board);
    Clue *clues = NEW(job, Clue, cells);
    Tour tour = {.leaps = &LEAPS[random_below(random, COUNT_OF(LEAPS) - 1)], .clues = clues};
    tour.leap_count = (size_t)between(random, 1, 2);
    tour.closed = one_in(random, 3);
    for (uint64_t step = 1; step <= cells; step++) {
        if (one_in(random, step == 1 || step == cells ? 3 : 12)) {
            clues[tour.clue_count++] = (Clue){.step = step, .square = random_cell(random, board)};
        }
    }
    return tour;
}

static Piece random_piece(Job *job, Random *random, const Board *board) {
    Square cells[12];
    Piece piece = {.name = "A", .most = UNLIMITED};
    for (int32_t i = 0; i < (board->layers > 1 ? 12 : 6); i++) {
        if (i == 0 || one_in(random, 2 + (uint32_t)i / 2)) {
            cells[piece.size++] = (Square){i % 2, i / 2 % 3, i / 6};
        }
    }
    piece.cells = COPY(job, Square, cells, piece.size);
    piece.rotate = !one_in(random, 4);
    piece.flip = one_in(random, 2);
    if (one_in(random, 2)) {
        piece.least = random_below(random, 3);
        piece.most = piece.least + random_below(random, 3);
    }
    return piece;
}

static Tiling random_tiling(Job *job, Random *random, const Board *board) {
    Piece *pieces = NEW(job, Piece, MAX_PIECES);
    Placed *placed = NEW(job, Placed, MAX_PIECES);
    Tiling tiling = {pieces, (uint32_t)between(random, 1, MAX_PIECES), .placed = placed};
    tiling.gaps = one_in(random, 12) ? UNLIMITED : (uint64_t)MAX(0, (int)(random->state % 7) - 4);
    for (uint32_t i = 0; i < tiling.piece_count; i++) {
        pieces[i] = random_piece(job, random, board);
        const Square shift = random_cell(random, board);
        if (one_in(random, 2) && pieces[i].most > 0 &&
            bits_under(board, pieces[i].cells, pieces[i].size, shift)) {
            Square *cells = NEW(job, Square, pieces[i].size);
            for (uint32_t k = 0; k < pieces[i].size; k++) {
                cells[k] = board_wrapped(board, square_sum(pieces[i].cells[k], shift));
            }
            placed[tiling.placed_count++] = (Placed){.piece = i, .cells = cells};
        }
    }
    return tiling;
}

static Certificate random_certificate(Job *job, Random *random, const Puzzle *puzzle) {
    const Board *board = &puzzle->board;
    Certificate certificate = {.form = CERTIFICATE_WEIGHTS};
    if (puzzle->kind == KIND_TOUR || one_in(random, 10)) {
        certificate.form = (CertificateForm)random_below(random, CERTIFICATE_WEIGHTS);
    }
    int32_t *pattern = NEW(job, int32_t, 8);
    const int32_t least = between(random, -1, 0), most = least + between(random, 1, 2);
    for (size_t i = 0; i < 8; i++) {
        pattern[i] = between(random, least, most);
    }
    Mark *marks = NEW(job, Mark, board_volume(board));
    Marking *marking = &certificate.marking;
    *marking = (Marking){{1, 1, 1}, pattern, marks, 0};
    marking->period.row = between(random, 1, MIN(2, board->rows));
    marking->period.column = between(random, 1, MIN(2, board->columns));
    marking->period.layer = between(random, 1, MIN(2, board->layers));
    const uint32_t odds = (uint32_t)between(random, 1, 12);
    for (Spot spot = 0; spot < board_volume(board); spot++) {
        if (!board_is_hole(board, spot) && one_in(random, odds)) {
            marks[marking->mark_count++] =
                (Mark){board_square(board, spot), between(random, least, most)};
        }
    }
    certificate.modulus = one_in(random, 2) ? 0 : random_below(random, 6);
    for (size_t i = 0; i < 2 && puzzle->tour.clue_count > 0; i++) {
        const uint32_t clue = random_below(random, (uint32_t)puzzle->tour.clue_count);
        certificate.steps[i] = puzzle->tour.clues[clue].step;
    }
    return certificate;
}

typedef struct {
    Kind kind;
    Random random;
    uint32_t solvable, refuted, missed, lucky_certificates;
} Trial;

/* Neither presolve nor any made-up certificate may refute a puzzle that brute force solves. */
static void try_one(Job *job, void *data) {
    Trial *trial = data;
    const Source source = {.text = text_format(job, "seed %ju", (uintmax_t)trial->random.state)};
    Puzzle puzzle = {.kind = trial->kind, .source = &source};
    puzzle.board = random_board(job, &trial->random, trial->kind == KIND_TOUR ? 10 : 12);
    if (trial->kind == KIND_TOUR) {
        puzzle.tour = random_tour(job, &trial->random, &puzzle.board);
    } else {
        puzzle.tiling = random_tiling(job, &trial->random, &puzzle.board);
    }
    const bool is_solvable = (trial->kind == KIND_TOUR ? has_tour : has_tiling)(job, &puzzle);
    const Refutation refutation = presolve(job, &puzzle);
    if (is_solvable && refutation.text) {
        fail_msg("%s: %s", source.text, refutation.text);
    }
    if (refutation.certificate) {
        assert_verified(job, &puzzle, refutation);
    }
    ++*(is_solvable ? &trial->solvable : refutation.text ? &trial->refuted : &trial->missed);
    for (int i = 0; i < (is_solvable ? 8 : 1); i++) {
        const Certificate made_up = random_certificate(job, &trial->random, &puzzle);
        if (!verify_certificate(job, &puzzle, &made_up)) {
            assert_false(is_solvable);
            trial->lucky_certificates++;
        }
    }
}

static void run_trial(Job *job, Kind kind) {
    enum { PUZZLES = 5000 };
    Trial trial = {.kind = kind, .random = {1}};
    for (int i = 0; i < PUZZLES; i++) {
        job_scoped(job, try_one, &trial);
    }
    assert_true(trial.solvable > PUZZLES / 8 && trial.refuted > PUZZLES / 8);
    assert_true(trial.missed < trial.refuted / 5);
    assert_true(trial.lucky_certificates > PUZZLES / 100);
}

TEST(never_refutes_a_solvable_tour) {
    run_trial(job, KIND_TOUR);
}

TEST(never_refutes_a_solvable_tiling) {
    run_trial(job, KIND_TILING);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(never_refutes_a_solvable_tour),
        cmocka_unit_test(never_refutes_a_solvable_tiling),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
