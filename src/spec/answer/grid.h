/* An answer drawn as a grid, with something written on each square of the board. */
#ifndef SPEC_ANSWER_GRID_H
#define SPEC_ANSWER_GRID_H

#include "spec/answer/answer.h"

typedef struct {
    Field *squares;    /* by spot; an empty one has length 0 */
    const char *fault; /* set instead for a good grid of another size */
} Grid;

Grid grid_of(Job *job, const Puzzle *puzzle, const Source *source);

/* Whether it says that nothing is on the square: it is empty, or a mark such as '.' or '#'. */
bool grid_is_blank(Field field);

#endif
