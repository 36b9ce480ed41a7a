/* Running presolve. Its certificates leave only through the verifier. */
#ifndef TASKS_PRESOLVING_H
#define TASKS_PRESOLVING_H

#include "engines/presolve/presolve.h"
#include "tasks/run.h"

/* It stops with STOP_WORK if a larger allowance might have found something. */
Run run_presolve(Job *job, const Puzzle *puzzle, Effort effort, uint64_t allowance);

/* With an allowance that only the largest boards reach. */
Run run_quick_presolve(Job *job, const Puzzle *puzzle);

#endif
