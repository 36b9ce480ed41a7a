/* The pieces that have names. */
#ifndef SPEC_LIBRARY_H
#define SPEC_LIBRARY_H

#include "base/job.h"

typedef struct {
    const char *name;
    const char *set;   /* the set that it belongs to, or "" */
    const char *shape; /* as in a puzzle file */
} NamedShape;

extern const NamedShape LIBRARY[];
extern const size_t LIBRARY_SIZE;

/* What to tell someone who wrote a name that is not in the library. */
const char *library_hint(Job *job, const char *name);

extern const char LIBRARY_COUNT_HINT[];

/* Whether this is the name of a shape or a set. */
bool library_has(const char *name);

#endif
