/* Presolve's deep arguments cost too much to try on every puzzle, yet they settle some on which an
 * engine would never finish. So while an engine works they get a small share of its time. */
#ifndef TASKS_LOOKOUT_H
#define TASKS_LOOKOUT_H

#include "tasks/run.h"

/* As run_engine(), but presolve's run comes back if that refutes the puzzle first. */
Run run_with_lookout(Job *job, const Order *order);

#endif
