/* The tree whose solutions are the tours that keep to their clues. */
#ifndef ENGINES_BACKTRACK_TOUR_NUMBERING_H
#define ENGINES_BACKTRACK_TOUR_NUMBERING_H

#include "engines/backtrack/tree.h"

typedef struct {
    const Graph *graph; /* a graph_of_moves() */
    const Clue *clues;  /* at least one */
    size_t clue_count;
    uint64_t seed;
    const uint32_t *weights; /* NULL, or for each cell how much trouble to expect there */
    atomic_uint *failures;   /* NULL, or for each cell how often numbering it was a dead end */
} NumberingProblem;

/* It grows from a NumberingProblem, and reads a solution as the Vertex of each step. */
extern const Tree NUMBERING_TREE;

#endif
