/* Depth-first search for the exact covers of any form. */
#ifndef ENGINES_BACKTRACK_TILING_DESCENT_H
#define ENGINES_BACKTRACK_TILING_DESCENT_H

#include "base/random.h"
#include "engines/backtrack/tiling/outcome.h"
#include "engines/backtrack/tiling/position.h"

typedef struct {
    Position position;
    uint32_t floor;         /* the depth at which it started */
    LIST(uint32_t) untried; /* the options of every open branch, each branch above a marker */
    bool has_arrived;       /* at a position that it has not looked at yet */
    Random random;          /* shuffles the options unless it starts at 0 */
    const uint32_t *guide;  /* NULL, or for each cell an option to try first */
    uint32_t *visits;       /* of each item: how often it has branched there */
    uint64_t nodes;
} Descent;

Descent descent_new(Job *job, const Cover *cover, const uint32_t *order);

/* Confines it to covers that have these options, which position_choose() must accept in turn. */
void descent_start(Job *job, Descent *descent, Indices given, uint64_t seed);

/* When a cover is found, it is the position's chosen options. */
Outcome descent_next(Job *job, Descent *descent, uint64_t until);

#endif
