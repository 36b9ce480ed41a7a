/* Where nobody can tell in advance which of two engines will be quicker, both run. */
#ifndef TASKS_RACE_H
#define TASKS_RACE_H

#include "tasks/run.h"

/* The run that decides with less work. The rival is charged `handicap` units more and starts that
 * much later, so it takes no memory on a puzzle that the favourite finds easy. */
Run race(Job *job, const Order *favourite, const Order *rival, uint64_t handicap);

#endif
