/* Tilings as exact cover with multiplicities: choose options so that every cell lies under exactly
 * one and each supply is drawn on the right number of times. Each choice is one tiling.
 *
 * Placed pieces are already taken off the board and out of the supply. Gaps are one more supply, of
 * single cells, so engines need no notion of either. */
#ifndef FORMS_COVER_H
#define FORMS_COVER_H

#include "puzzle/puzzle.h"
#include "puzzle/solution.h"

/* Supply i is piece i, and a last one stands for the gaps if any are allowed. */
typedef struct {
    uint32_t size;        /* cells in each of its options */
    uint32_t least, most; /* tightened by area; least > most if the area cannot come out right */
    bool is_limited;      /* false if covering every cell once is sure to keep to the bounds */
    uint32_t first_option, option_count;
} Supply;

/* No two options of one supply have the same cells. */
typedef struct {
    uint32_t supply;
    uint32_t first_cell; /* index into option_cells */
    Step step;           /* its figure is meaningless for a gap */
} Option;

typedef struct {
    const Puzzle *puzzle;
    uint32_t cell_count;   /* still to be covered; numbered in reading order */
    const Square *squares; /* of each cell */
    const Supply *supplies;
    uint32_t supply_count;
    const Option *options;
    uint32_t option_count;
    const uint32_t *option_cells;
    const uint32_t *first_at, *options_at; /* see cover_options_at() */
    const Figure *figures;                 /* each orientation, then each placed piece */
    uint32_t figure_count;
} Cover;

typedef struct {
    const uint32_t *items; /* ascending */
    uint32_t count;
} Indices;

/* Placed pieces that overlap give a cover with one cell and no options. */
Cover cover_of(Job *job, const Puzzle *puzzle);

/* If not, there is no cover. */
bool cover_area_adds_up(const Cover *cover);

#define COVER_NONE UINT32_MAX

/* COVER_NONE unless the square is still to be covered. */
uint32_t cover_cell_at(const Cover *cover, Square square);
/* The supply's option on these cells, which it sorts, or COVER_NONE. */
uint32_t cover_option_on(Job *job, const Cover *cover, uint32_t supply, uint32_t *cells);

/* The tiling that these options and the placed pieces make. Its steps are a new block. */
Solution cover_solution(Job *job, const Cover *cover, const uint32_t *options, size_t count);

static inline Indices cover_cells_of(const Cover *cover, uint32_t option) {
    const Option *chosen = &cover->options[option];
    return (Indices){cover->option_cells + chosen->first_cell,
                     cover->supplies[chosen->supply].size};
}

static inline Indices cover_options_at(const Cover *cover, uint32_t cell) {
    return (Indices){cover->options_at + cover->first_at[cell],
                     cover->first_at[cell + 1] - cover->first_at[cell]};
}

#endif
