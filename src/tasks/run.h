/* Running one engine: the only door by which its answers leave, and the verifier guards it. */
#ifndef TASKS_RUN_H
#define TASKS_RUN_H

#include "tasks/request.h"
#include "tasks/result.h"

typedef enum {
    GOAL_SOLVE,
    GOAL_PAIR /* two solutions, or all if there are fewer */,
    GOAL_LIST,
    GOAL_COUNT
} Goal;

/* Sees each listed solution, which lasts only for the call. Returns whether to go on. */
typedef bool Visitor(Job *job, const Result *result, void *data);

typedef struct {
    const Puzzle *puzzle;
    const Request *request;
    Goal goal;
    const Engine *engine;
    const char *encoding;
    uint32_t threads;
    uint64_t allowance;
    bool has_lookout;         /* see tasks/lookout.h */
    const Symmetry *symmetry; /* if not NULL, only the solutions that it keeps are counted */
    Trace *trace;             /* to fill, or NULL */
    Visitor *visit;           /* for GOAL_LIST */
    void *visitor_data;
} Order;

/* An order with the request's threads and no limit on work. The engine is still to be chosen. */
Order order_of(const Puzzle *puzzle, const Request *request, Goal goal);

/* The order for the engine of that name, with its default encoding. `engine` is NULL in it if there
 * is none for this kind of puzzle, or it declines. */
Order order_for(Order order, const char *name);

/* The order for the engine and encoding that the request names. Refuses one that does not apply. */
Order order_as_requested(Job *job, Order order);

/* Why the engine cannot do this, or NULL. */
const char *engine_objection(const Engine *engine, const Puzzle *puzzle, Goal goal);

/* However the engine ends, this returns: run_settle() passes on what is an error. */
Run run_engine(Job *job, const Order *order);
/* On one thread, since more would make it a matter of luck what fits the allowance. */
Run run_within(Job *job, Order order, uint64_t allowance);

/* Why work that stopped so has no verdict. */
const char *remark_on(Job *job, Stop stop);

/* Stops the job if the run ended in a refusal or a bug, or could never fit in this machine. */
void run_settle(Job *job, const Order *order, const Run *run);

/* Reports a bug if the other run has the opposite verdict. */
void run_check_against(Job *job, const Run *decided, const Run *other);

/* Whether the whole question is over: decided, out of time, cancelled or in error. */
bool run_is_final(const Run *run);

pk_verdict run_public_verdict(const Run *run);

#endif
