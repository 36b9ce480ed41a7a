#include "random_puzzles.h"

#include "base/text.h"
#include "brute.h"

enum { MAX_PIECES = 3 };

int32_t between(Random *random, int32_t least, int32_t most) {
    return least + (int32_t)random_below(random, (uint32_t)(most - least + 1));
}

bool one_in(Random *random, uint32_t odds) {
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
            brute_bits_under(board, pieces[i].cells, pieces[i].size, shift)) {
            Square *cells = NEW(job, Square, pieces[i].size);
            for (uint32_t k = 0; k < pieces[i].size; k++) {
                cells[k] = board_wrapped(board, square_sum(pieces[i].cells[k], shift));
            }
            placed[tiling.placed_count++] = (Placed){.piece = i, .cells = cells};
        }
    }
    return tiling;
}

const Puzzle *random_puzzle(Job *job, Random *random, Kind kind, uint64_t most_squares) {
    const Source source = {.name = "random",
                           .text = text_format(job, "seed %ju", (uintmax_t)random->state)};
    Puzzle puzzle = {.kind = kind, .source = COPY(job, Source, &source, 1)};
    puzzle.board = random_board(job, random, most_squares);
    if (kind == KIND_TOUR) {
        puzzle.tour = random_tour(job, random, &puzzle.board);
    } else {
        puzzle.tiling = random_tiling(job, random, &puzzle.board);
    }
    return COPY(job, Puzzle, &puzzle, 1);
}
