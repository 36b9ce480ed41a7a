/* Sharing work between threads. */
#ifndef BASE_PARALLEL_H
#define BASE_PARALLEL_H

#include "base/job.h"

typedef void Worker(Job *job, uint32_t index, void *data);

/* Calls `worker` once for each index below `count`, at the same time if threads can be had and one
 * after another if not, so workers must not wait for each other. Each has a job and a scratch arena
 * of its own. If one stops, the others are stopped and then so is `job`. */
void parallel_run(Job *job, uint32_t count, Worker *worker, void *data);

#endif
