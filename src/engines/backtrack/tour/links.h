/* The trees whose solutions are the Hamiltonian cycles of a graph_of_cycles(). */
#ifndef ENGINES_BACKTRACK_TOUR_LINKS_H
#define ENGINES_BACKTRACK_TOUR_LINKS_H

#include "engines/backtrack/tour/tree.h"

extern const Tree LINK_TREE;

#endif
