/* Which rectangles L-trominoes tile, whole or less one cell. */
#ifndef ENGINES_PRESOLVE_THEOREMS_TILING_H
#define ENGINES_PRESOLVE_THEOREMS_TILING_H

#include "puzzle/puzzle.h"

/* What the puzzle lacks for the theorems to decide it ("it needs..."), or NULL if they do. */
const char *tromino_theorems_need(const Puzzle *puzzle);

/* Why L-trominoes cannot tile the rectangle, or NULL if they can. `hole` may be NULL. */
const char *tromino_obstacle(int32_t rows, int32_t columns, const Square *hole);

/* A sentence that names the theorem by which the puzzle has no solution, or NULL. */
const char *theorem_against_tiling(const Puzzle *puzzle);

#endif
