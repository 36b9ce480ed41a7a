/* Two ways to show that no number of copies of some columns adds up to a target: even fractions of
 * them cannot, or even negative numbers of them cannot. Either way the evidence is a weight for
 * each row. */
#ifndef ENGINES_PRESOLVE_LINEAR_H
#define ENGINES_PRESOLVE_LINEAR_H

#include "base/memory.h"

/* A column is 1 in each row that it lists, or more if it lists the row again. */
typedef struct {
    uint32_t first, count; /* of the system's `rows` */
    bool is_negated;
} Column;

typedef struct {
    uint32_t row_count;
    int64_t *target; /* not negative */
    LIST(Column) columns;
    LIST(uint32_t) rows;
} System;

/* Whole weights under which no column is positive and the target is, or NULL. They come from
 * floating point, so they are only a proposal. */
int32_t *weights_by_inequality(Job *job, const System *system);

/* Weights under which every column is a multiple of the modulus and the target is not, or NULL. The
 * modulus is a power of a prime. */
int32_t *weights_by_remainder(Job *job, const System *system, uint32_t modulus);

#endif
