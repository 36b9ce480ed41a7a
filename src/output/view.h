/* The top left corner of a board, or all of it, with what lies on each square: what drawing needs.
 */
#ifndef OUTPUT_VIEW_H
#define OUTPUT_VIEW_H

#include "puzzle/puzzle.h"
#include "puzzle/solution.h"

enum { VIEW_COLOURS = 8 };

typedef struct {
    uint64_t number; /* of the step or placement, from 1; 0 for none */
    uint32_t piece;
    uint8_t colour; /* below VIEW_COLOURS; differs from its neighbours' while colours last */
    bool is_hole;
    bool is_given; /* a clue, or a piece placed from the start */
} Patch;

typedef struct {
    const Puzzle *puzzle;
    Square size;
    Patch *patches; /* in reading order */
} View;

/* With no solution, it shows the clues or placed pieces. */
View view_of(Job *job, const Puzzle *puzzle, const Solution *solution, Square size);

static inline size_t view_volume(const View *view) {
    return (size_t)view->size.row * (size_t)view->size.column * (size_t)view->size.layer;
}

/* NULL outside the view. */
Patch *view_at(const View *view, Square square);

#endif
