/* Quick proofs that a puzzle has no solution, tried before any engine. */
#ifndef ENGINES_PRESOLVE_PRESOLVE_H
#define ENGINES_PRESOLVE_PRESOLVE_H

#include "puzzle/certificate.h"
#include "puzzle/puzzle.h"

typedef struct {
    const Certificate *certificate; /* NULL if the text names a theorem instead */
    const char *text;               /* whole sentences, or NULL if nothing was found */
} Refutation;

/* The result is in the job's arena, and its certificate is not yet verified. An argument that would
 * cost more than a small part of solving, or more memory than is left, is not tried. */
Refutation presolve(Job *job, const Puzzle *puzzle);

#endif
