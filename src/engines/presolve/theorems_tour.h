/* What is known about knight's tours of rectangles. */
#ifndef ENGINES_PRESOLVE_THEOREMS_TOUR_H
#define ENGINES_PRESOLVE_THEOREMS_TOUR_H

#include "puzzle/puzzle.h"

/* What the puzzle lacks for the theorems to cover it, or NULL. They cover a knight on a whole
 * rectangle, and on one with two odd sides less a corner. */
const char *knight_theorems_need(const Puzzle *puzzle);

/* Whether a board that they cover has a closed tour. */
bool knight_can_close(const Board *board);

/* A sentence that names the theorem which rules this tour out, or NULL. */
const char *theorem_against_tour(const Puzzle *puzzle);

#endif
