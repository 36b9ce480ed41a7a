/* A step of its own for every cell, from those that the schedule leaves it. There is none once some
 * pocket of the board has more cells than steps, which can be long before any one cell runs out. */
#ifndef ENGINES_BACKTRACK_TOUR_PAIRING_H
#define ENGINES_BACKTRACK_TOUR_PAIRING_H

#include "engines/backtrack/tour/schedule.h"

typedef struct {
    uint32_t *step_of; /* each cell */
    Vertex *cell_of;   /* each step */
    Vertex *wanted_by; /* each step, in the search under way */
    Vertex *queue;
    uint64_t *seen;
} Pairing;

Pairing pairing_new(Job *job, const Schedule *schedule);

/* Mends the pairing that suited an earlier schedule. False if there is none for this one. */
bool pairing_mend(Job *job, Pairing *pairing, const Schedule *schedule);

#endif
