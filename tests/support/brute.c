#include "brute.h"

#include "puzzle/shape.h"

static uint32_t cell_bit(const Board *board, Square square) {
    square = board_wrapped(board, square);
    return board_is_cell(board, square) ? 1U << board_spot(board, square) : 0;
}

typedef struct {
    Job *job;
    const Puzzle *puzzle;
    uint32_t exits[32]; /* of each spot */
    bool wants_all;
    uint64_t numberings;
} Walk;

static bool keeps_clues(const Puzzle *puzzle, Spot at, uint64_t step) {
    for (size_t i = 0; i < puzzle->tour.clue_count; i++) {
        const Clue *clue = &puzzle->tour.clues[i];
        if ((clue->step == step) != (board_spot(&puzzle->board, clue->square) == at)) {
            return false;
        }
    }
    return true;
}

static void walk_on(Walk *walk, Spot first, Spot at, uint32_t visited, uint64_t step) {
    const Puzzle *puzzle = walk->puzzle;
    job_spend(walk->job, 1);
    if (!keeps_clues(puzzle, at, step) || (walk->numberings > 0 && !walk->wants_all)) {
        return;
    }
    if (step == board_cell_count(&puzzle->board)) {
        walk->numberings += !puzzle->tour.closed || (step >= 3 && (walk->exits[at] >> first & 1));
    }
    for (uint32_t exits = walk->exits[at] & ~visited; exits != 0; exits &= exits - 1) {
        walk_on(walk, first, (Spot)__builtin_ctz(exits), visited | (exits & -exits), step + 1);
    }
}

static uint64_t count_tours(Job *job, const Puzzle *puzzle, bool wants_all) {
    const Board *board = &puzzle->board;
    const Offsets moves = tour_offsets(job, board, &puzzle->tour);
    Walk walk = {.job = job, .puzzle = puzzle, .wants_all = wants_all};
    for (Spot spot = 0; spot < board_volume(board); spot++) {
        for (size_t i = 0; i < moves.count; i++) {
            walk.exits[spot] |=
                cell_bit(board, square_sum(board_square(board, spot), moves.items[i]));
        }
    }
    for (Spot spot = 0; spot < board_volume(board); spot++) {
        if (!board_is_hole(board, spot)) {
            walk_on(&walk, spot, spot, 1U << spot, 1);
        }
    }
    const uint64_t cells = board_cell_count(board);
    if (!wants_all || cells == 1 || !tour_is_undirected(puzzle)) {
        return walk.numberings;
    }
    return walk.numberings / 2 / (puzzle->tour.closed && tour_start(puzzle) == NULL ? cells : 1);
}

typedef LIST(uint32_t) Placements;

typedef struct {
    Job *job;
    const Tiling *tiling;
    Placements *placements; /* for each piece */
    uint64_t *used;
    bool wants_all;
    uint64_t tilings;
} Packing;

static void pack(Packing *packing, uint32_t free_cells, uint64_t gaps) {
    if (packing->tilings > 0 && !packing->wants_all) {
        return;
    }
    job_spend(packing->job, 4);
    const uint32_t first = free_cells & -free_cells;
    bool is_complete = free_cells == 0;
    for (uint32_t i = 0; i < packing->tiling->piece_count; i++) {
        const Piece *piece = &packing->tiling->pieces[i];
        is_complete &= packing->used[i] >= piece->least;
        for (size_t k = 0; k < packing->placements[i].count; k++) {
            const uint32_t cells = packing->placements[i].items[k];
            if (packing->used[i] < piece->most && cells & first && !(cells & ~free_cells)) {
                packing->used[i]++;
                pack(packing, free_cells & ~cells, gaps);
                packing->used[i]--;
            }
        }
    }
    packing->tilings += is_complete;
    if (first && gaps > 0) {
        pack(packing, free_cells & ~first, gaps - 1);
    }
}

uint32_t brute_bits_under(const Board *board, const Square *cells, uint32_t size, Square shift) {
    uint32_t bits = 0;
    for (uint32_t i = 0; i < size; i++) {
        bits |= cell_bit(board, square_sum(cells[i], shift));
    }
    return (uint32_t)__builtin_popcount(bits) == size ? bits : 0;
}

static Placements placements_of(Job *job, const Board *board, const Piece *piece) {
    const Orientations turned = piece_orientations(job, board, piece);
    Placements placements = {0};
    for (Spot k = 0; k < turned.count * board_volume(board); k++) {
        uint32_t bits = brute_bits_under(board, turned.cells[k % turned.count], piece->size,
                                         board_square(board, k / turned.count));
        for (size_t i = 0; i < placements.count; i++) {
            bits = placements.items[i] == bits ? 0 : bits;
        }
        if (bits) {
            PUSH(job, &placements, bits);
        }
    }
    return placements;
}

static uint64_t count_tilings(Job *job, const Puzzle *puzzle, bool wants_all) {
    const Board *board = &puzzle->board;
    const Tiling *tiling = &puzzle->tiling;
    Packing packing = {job,
                       tiling,
                       NEW(job, Placements, tiling->piece_count),
                       NEW(job, uint64_t, tiling->piece_count),
                       wants_all,
                       0};
    uint32_t free_cells = 0;
    for (Spot spot = 0; spot < board_volume(board); spot++) {
        free_cells |= cell_bit(board, board_square(board, spot));
    }
    for (uint32_t i = 0; i < tiling->piece_count; i++) {
        packing.placements[i] = placements_of(job, board, &tiling->pieces[i]);
    }
    for (size_t i = 0; i < tiling->placed_count; i++) {
        const Placed *placed = &tiling->placed[i];
        const uint32_t size = tiling->pieces[placed->piece].size;
        const uint32_t bits = brute_bits_under(board, placed->cells, size, (Square){0, 0, 0});
        if (bits & ~free_cells) {
            return 0;
        }
        free_cells &= ~bits;
        packing.used[placed->piece]++;
    }
    pack(&packing, free_cells, tiling->gaps);
    return packing.tilings;
}

uint64_t brute_count(Job *job, const Puzzle *puzzle, bool wants_all) {
    return (puzzle->kind == KIND_TOUR ? count_tours : count_tilings)(job, puzzle, wants_all);
}
