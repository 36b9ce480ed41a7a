/* Tours that have clues between their ends. */
#ifndef ENGINES_BACKTRACK_TOUR_CLUES_H
#define ENGINES_BACKTRACK_TOUR_CLUES_H

#include "engines/engine.h"

void clues_search(Job *job, Query *query);
uint64_t clues_count(Job *job, Query *query);

#endif
