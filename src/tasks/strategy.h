/* Which engines get a question, and in what order. */
#ifndef TASKS_STRATEGY_H
#define TASKS_STRATEGY_H

#include "tasks/run.h"

typedef struct {
    Run run, cross_check;
} Outcome;

/* Presolve, then the engine that the request names, or else whichever is quickest. The order's own
 * engine is ignored. */
Outcome strategy_pursue(Job *job, Order order);

#endif
