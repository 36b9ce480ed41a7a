/* One solver for many versions of a puzzle, which differ in the givens that they keep. */
#ifndef ENGINES_SAT_ASSUMING_H
#define ENGINES_SAT_ASSUMING_H

#include "engines/engine.h"

typedef struct Assuming Assuming;

/* The fixed givens are part of the formula, and the others are assumptions. */
Assuming *assuming_new(Job *job, const Puzzle *puzzle, const bool *is_fixed);

/* From now on, a solution must break one of the givens that are not fixed. */
void assuming_forbid_all(Assuming *assuming);

/* Whether there is a solution with these givens. If not, those that played no part are dropped. */
bool assuming_solve(Assuming *assuming, bool *is_kept);

#endif
