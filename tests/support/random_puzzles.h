/* Seeded small puzzles that use every key. */
#ifndef TESTS_RANDOM_PUZZLES_H
#define TESTS_RANDOM_PUZZLES_H

#include "base/random.h"
#include "puzzle/puzzle.h"

#define ANY_OF(random, choices) ((choices)[random_below(random, COUNT_OF(choices))])

int32_t between(Random *random, int32_t least, int32_t most);
bool one_in(Random *random, uint32_t odds);

/* Its source text names the state of `random` that makes it again. */
const Puzzle *random_puzzle(Job *job, Random *random, Kind kind, uint64_t most_squares);

#endif
