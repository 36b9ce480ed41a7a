/* Tours as graphs: a vertex for each cell, an edge for each move. */
#ifndef FORMS_GRAPH_H
#define FORMS_GRAPH_H

#include "puzzle/shape.h"
#include "puzzle/solution.h"

typedef uint32_t Vertex;
#define NO_VERTEX UINT32_MAX

typedef struct {
    Vertex a, b;
} Edge;

/* Undirected, with no loops and no repeated edges. */
typedef struct {
    const Puzzle *puzzle;
    uint32_t vertex_count;
    uint32_t cell_count;   /* cells come first, in reading order; any other vertex is a hub */
    const Square *squares; /* of each cell */
    /* The neighbours of v are neighbours[first[v]] up to neighbours[first[v + 1]], ascending. */
    const uint32_t *first;
    const Vertex *neighbours;
    /* 0 or 1 for each vertex if the moves connect all cells and every edge changes it, or NULL. */
    const uint8_t *colours;
    Edge forced[3]; /* edges that every cycle must use */
    uint32_t forced_count;
} Graph;

/* The moves alone, for methods that number the steps and so can follow any clues. */
Graph graph_of_moves(Job *job, const Puzzle *puzzle);
/* The same for any offsets, which come in opposite pairs. Only the puzzle's board is read. */
Graph graph_of_offsets(Job *job, const Puzzle *puzzle, Offsets offsets);

/* A graph whose Hamiltonian cycles through the forced edges are the tours, each exactly once (but
 * see graph_numberings()). An open tour is closed through one or two hubs, which are joined to the
 * cells where it could end. Ends that no tour could have leave a hub without any edges. Inner
 * clues are ignored. */
Graph graph_of_cycles(Job *job, const Puzzle *puzzle);

/* How many solutions each such cycle stands for: 2 for a closed tour with only an `end`, else 1. */
uint32_t graph_numberings(const Graph *graph);

/* Writes the cell_count steps of one of those numberings. `cycle` lists every vertex in order,
 * starting anywhere and going either way. */
void graph_cycle_steps(const Graph *graph, const Vertex *cycle, uint32_t numbering, Step *steps);

/* Hands each of them to `read`, and returns whether more are wanted. */
bool graph_read_cycle(Job *job, const Graph *graph, const Vertex *cycle, SolutionReader *read,
                      void *data);

/* NO_VERTEX unless the square is a cell. */
Vertex graph_vertex(const Graph *graph, Square square);
/* NO_VERTEX for no clue. */
Vertex graph_clue_vertex(const Graph *graph, const Clue *clue);
bool graph_adjacent(const Graph *graph, Vertex a, Vertex b);

static inline uint32_t graph_degree(const Graph *graph, Vertex vertex) {
    return graph->first[vertex + 1] - graph->first[vertex];
}

static inline const Vertex *graph_neighbours(const Graph *graph, Vertex vertex) {
    return graph->neighbours + graph->first[vertex];
}

#endif
