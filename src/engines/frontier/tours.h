/* What the sweeps for tours share. */
#ifndef ENGINES_FRONTIER_TOURS_H
#define ENGINES_FRONTIER_TOURS_H

#include "engines/frontier/route.h"
#include "engines/frontier/sweep.h"

/* A terrain with no ties yet, in which the ends of forced edges are pinned. */
Terrain terrain_of_graph(Job *job, const Graph *graph, const uint32_t *leaders);

bool edge_is_forced(const Graph *graph, Edge edge);

/* The tours that the symmetry maps to themselves. The puzzle's tours must be undirected. */
Natural count_symmetric_tours(Job *job, Query *query, const Symmetry *symmetry);

#endif
