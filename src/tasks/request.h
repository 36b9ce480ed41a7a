/* How a question is to be answered. */
#ifndef TASKS_REQUEST_H
#define TASKS_REQUEST_H

#include "puzzle/puzzle.h"

typedef struct {
    const char *engine;   /* NULL for `auto` */
    const char *encoding; /* NULL for the engine's default */
    bool skips_presolve;
    bool counts;         /* `compare` compares counts, not verdicts */
    bool wants_distinct; /* `count` also counts up to symmetry */
    uint64_t solutions;  /* how many to list; may be UNLIMITED */
    uint64_t seed;
    uint32_t threads;
    double timeout;     /* seconds; 0 for none */
    bool limits_memory; /* the user chose the memory limit, rather than the machine */
} Request;

static inline bool request_names_engine(const Request *request) {
    return request->engine != NULL || request->encoding != NULL;
}

#endif
