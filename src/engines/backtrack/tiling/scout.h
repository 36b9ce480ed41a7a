/* One cover of a large board, or the knowledge that there is none. */
#ifndef ENGINES_BACKTRACK_TILING_SCOUT_H
#define ENGINES_BACKTRACK_TILING_SCOUT_H

#include "engines/backtrack/tiling/repair.h"
#include "engines/engine.h"

/* Returns whether there is a cover, and leaves it in the repair's `owner`. */
bool scout(Job *job, Query *query, Repair *repair);

#endif
