/* Counting by a sweep across the board that merges all partial solutions with the same future. */
#ifndef ENGINES_FRONTIER_FRONTIER_H
#define ENGINES_FRONTIER_FRONTIER_H

#include "engines/engine.h"

extern const Engine FRONTIER_TOURS, FRONTIER_TILINGS;

/* The most cells that the sweep would have to remember at once. */
uint32_t frontier_tour_width(Job *job, const Puzzle *puzzle);
uint32_t frontier_tiling_width(Job *job, const Puzzle *puzzle);

#endif
