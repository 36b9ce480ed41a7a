/* The plainest possible search, on boards of at most 32 squares: what engines are checked against.
 */
#ifndef TESTS_BRUTE_H
#define TESTS_BRUTE_H

#include "puzzle/puzzle.h"

/* The number of solutions. It stops early, with a number above 0, unless `wants_all`. */
uint64_t brute_count(Job *job, const Puzzle *puzzle, bool wants_all);

/* A bit for the spot of each shifted cell, or 0 if they do not lie on as many cells of the board.
 */
uint32_t brute_bits_under(const Board *board, const Square *cells, uint32_t size, Square shift);

#endif
