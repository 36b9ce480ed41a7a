/* The searches here run in slices, so that they can take turns and be abandoned. */
#ifndef ENGINES_BACKTRACK_TILING_OUTCOME_H
#define ENGINES_BACKTRACK_TILING_OUTCOME_H

/* Why a search returned. After the first two it can be asked to go on. */
typedef enum {
    OUTCOME_PAUSED, /* the job's work count reached the `until` that it was given */
    OUTCOME_FOUND,
    OUTCOME_EXHAUSTED
} Outcome;

#endif
