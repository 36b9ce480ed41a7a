/* Checking a refutation of a formula. */
#ifndef VERIFY_PROOF_H
#define VERIFY_PROOF_H

#include "base/memory.h"

/* Literals as in DIMACS, each clause followed by 0. */
typedef struct {
    const int32_t *literals;
    size_t count;
} Clauses;

/* NULL if each lemma follows by unit propagation from the formula and the lemmas before it, and
 * together they propagate to a conflict. Otherwise the first fault in words. */
const char *verify_proof(Job *job, uint32_t variable_count, Clauses formula, Clauses lemmas);

#endif
