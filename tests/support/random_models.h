/* Seeded small models that use every part of the expression language. */
#ifndef TESTS_RANDOM_MODELS_H
#define TESTS_RANDOM_MODELS_H

#include "base/random.h"
#include "puzzle/puzzle.h"

/* The text of a puzzle file. */
const char *random_model(Job *job, Random *random);

/* Tries every assignment on the verifier. */
uint64_t brute_count_model(Job *job, const Puzzle *puzzle);

#endif
