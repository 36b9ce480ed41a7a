/* Counting covers by a search that keeps none of them. */
#ifndef ENGINES_BACKTRACK_TILING_CENSUS_H
#define ENGINES_BACKTRACK_TILING_CENSUS_H

#include "engines/engine.h"

/* Leaves the count in the query. False if the cover does not suit this search. */
bool census_take(Job *job, Query *query, const Cover *cover);

#endif
