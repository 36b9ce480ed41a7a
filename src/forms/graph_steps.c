/* From a cycle of the graph back to the numbered steps of a tour. */
#include "forms/graph.h"

uint32_t graph_numberings(const Graph *graph) {
    const Puzzle *puzzle = graph->puzzle;
    return puzzle->tour.closed && tour_end(puzzle) && !tour_start(puzzle) ? 2 : 1;
}

/* A place on a cycle, and a direction round it. */
typedef struct {
    const Vertex *cycle;
    uint32_t length, place;
    bool backwards;
} Walk;

static Walk walk_on(Walk walk) {
    if (walk.backwards) {
        walk.place = (walk.place == 0 ? walk.length : walk.place) - 1;
    } else {
        walk.place = walk.place + 1 == walk.length ? 0 : walk.place + 1;
    }
    return walk;
}

/* The walk that leaves `anchor` for the next cell, passing over a hub. */
static Walk walk_from(const Graph *graph, Walk anchor, bool backwards) {
    anchor.backwards = backwards;
    do {
        anchor = walk_on(anchor);
    } while (anchor.cycle[anchor.place] >= graph->cell_count);
    return anchor;
}

void graph_cycle_steps(const Graph *graph, const Vertex *cycle, uint32_t numbering, Step *steps) {
    const bool closed = graph->puzzle->tour.closed;
    const Vertex start = graph_clue_vertex(graph, tour_start(graph->puzzle));
    const Vertex end = graph_clue_vertex(graph, tour_end(graph->puzzle));

    /* The anchor is the vertex before the first step, or else the first step itself. */
    const bool anchor_is_first = closed && end == NO_VERTEX;
    const Vertex wanted = !closed              ? graph->cell_count
                          : end != NO_VERTEX   ? end
                          : start != NO_VERTEX ? start
                                               : 0;
    Walk anchor = {.cycle = cycle, .length = graph->vertex_count};
    while (cycle[anchor.place] != wanted) {
        anchor.place++;
    }

    /* A free direction is towards the lesser cell, so that every engine numbers a tour alike. */
    const Vertex ahead = cycle[walk_from(graph, anchor, false).place];
    const Vertex behind = cycle[walk_from(graph, anchor, true).place];
    if (start != NO_VERTEX && !anchor_is_first) {
        anchor.backwards = behind == start;
    } else if (end != NO_VERTEX && !closed) {
        anchor.backwards = ahead == end;
    } else {
        anchor.backwards = (behind < ahead) != (numbering == 1);
    }

    Walk walk = anchor_is_first ? anchor : walk_from(graph, anchor, anchor.backwards);
    for (uint32_t step = 0; step < graph->cell_count; step++, walk = walk_on(walk)) {
        steps[step] = (Step){.at = graph->squares[cycle[walk.place]]};
    }
}

bool graph_read_cycle(Job *job, const Graph *graph, const Vertex *cycle, SolutionReader *read,
                      void *data) {
    Step *const steps = NEW(job, Step, graph->cell_count);
    const Solution solution = {.steps = steps, .step_count = graph->cell_count};
    bool wants_more = true;
    for (uint32_t numbering = 0; wants_more && numbering < graph_numberings(graph); numbering++) {
        graph_cycle_steps(graph, cycle, numbering, steps);
        wants_more = read(job, &solution, data);
    }
    memory_free(job, steps);
    return wants_more;
}
