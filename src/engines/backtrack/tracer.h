/* Exploring a tree depth first, with a record of every move. */
#ifndef ENGINES_BACKTRACK_TRACER_H
#define ENGINES_BACKTRACK_TRACER_H

#include "engines/backtrack/tree.h"

/* Fills the query's trace, up to the first solution, and returns whether there was one. Stops the
 * job with STOP_WORK when the trace is full. */
bool explore_traced(Job *job, Expedition expedition);

/* For a tree's `sketch`. A fact that is known already is ignored, and the cells are copied. */
void tracer_note(Job *job, Tracer *tracer, Fact fact);

#endif
