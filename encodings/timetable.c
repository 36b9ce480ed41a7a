/* A square is a candidate for a step only if a walk of just the right length leads to it from the
 * clue before, and another on to the clue after, neither touching any other clue. Spreading out
 * from the clues one move at a time finds these squares, and so takes in both distance and parity.
 */
#include "encodings/timetable.h"

typedef struct {
    Job *job;
    const Graph *graph;
    bool closed;
    Vertices *steps;
    bool *is_known;  /* for each step: whether its candidates have been listed */
    bool *is_pinned; /* for each vertex: whether a clue holds it */
    uint64_t *marks, stamp;
    double bytes_each, bytes;
} Planner;

static void pin(Planner *planner, uint64_t step, Vertex vertex) {
    planner->is_known[step] = true;
    if (!planner->is_pinned[vertex]) { /* or else two clues share it, and this step gets nothing */
        planner->is_pinned[vertex] = true;
        PUSH(planner->job, &planner->steps[step], vertex);
    }
}

static Vertex most_confined(const Graph *graph) {
    Vertex best = 0;
    for (Vertex vertex = 1; vertex < graph->cell_count; vertex++) {
        if (graph_degree(graph, vertex) < graph_degree(graph, best)) {
            best = vertex;
        }
    }
    return best;
}

/* Colours alternate, so if one has more squares, the tour starts on it. */
static void start_anywhere(Planner *planner) {
    const Graph *graph = planner->graph;
    uint32_t sizes[2] = {0};
    for (Vertex vertex = 0; graph->colours != NULL && vertex < graph->cell_count; vertex++) {
        sizes[graph->colours[vertex]]++;
    }
    for (Vertex vertex = 0; vertex < graph->cell_count; vertex++) {
        if (sizes[0] == sizes[1] || graph->colours[vertex] == (sizes[1] > sizes[0])) {
            PUSH(planner->job, &planner->steps[0], vertex);
        }
    }
    planner->is_known[0] = true;
}

/* Keeps step `to` to the squares that are one move from a candidate for step `from`. */
static void spread(Planner *planner, uint32_t from, uint32_t to) {
    const Vertices *sources = &planner->steps[from];
    Vertices *targets = &planner->steps[to];
    const bool is_first_visit = !planner->is_known[to];
    const uint64_t stamp = ++planner->stamp;
    for (size_t i = 0; i < sources->count; i++) {
        const Vertex *neighbours = graph_neighbours(planner->graph, sources->items[i]);
        const uint32_t degree = graph_degree(planner->graph, sources->items[i]);
        for (uint32_t j = 0; j < degree; j++) {
            const Vertex next = neighbours[j];
            if (is_first_visit && planner->marks[next] != stamp && !planner->is_pinned[next]) {
                PUSH(planner->job, targets, next);
            }
            planner->marks[next] = stamp;
        }
        job_spend(planner->job, degree);
    }
    size_t kept = 0;
    for (size_t i = 0; i < targets->count; i++) {
        if (planner->marks[targets->items[i]] == stamp) {
            targets->items[kept++] = targets->items[i];
        }
    }
    targets->count = kept;
    if (is_first_visit) {
        planner->is_known[to] = true;
        planner->bytes += planner->bytes_each * (double)kept;
        memory_expect(planner->job, planner->bytes);
    }
}

/* Spreads from each known step to the next. A closed tour goes round from the step `origin`. */
static void sweep(Planner *planner, uint32_t origin, bool forwards) {
    const uint32_t count = planner->graph->cell_count;
    uint32_t step = planner->closed ? origin : forwards ? 0 : count - 1;
    for (uint32_t moves = planner->closed ? count : count - 1; moves > 0; moves--) {
        const uint32_t next = forwards ? (step + 1) % count : (step == 0 ? count : step) - 1;
        if (planner->is_known[step]) {
            spread(planner, step, next);
        }
        step = next;
    }
}

const Vertices *timetable_of(Job *job, const Graph *graph, double bytes_each) {
    const Tour *tour = &graph->puzzle->tour;
    Planner planner = {.job = job,
                       .graph = graph,
                       .closed = tour->closed,
                       .steps = NEW(job, Vertices, graph->cell_count),
                       .is_known = NEW(job, bool, graph->cell_count),
                       .is_pinned = NEW(job, bool, graph->cell_count),
                       .marks = NEW(job, uint64_t, graph->cell_count),
                       .bytes_each = bytes_each};
    for (size_t i = 0; i < tour->clue_count; i++) {
        pin(&planner, tour->clues[i].step - 1, graph_vertex(graph, tour->clues[i].square));
    }
    if (tour->clue_count == 0 && tour->closed && !tour->is_numbered) {
        pin(&planner, 0, most_confined(graph));
    } else if (tour->clue_count == 0) {
        start_anywhere(&planner);
    }
    const uint32_t origin = tour->clue_count > 0 ? (uint32_t)tour->clues[0].step - 1 : 0;
    sweep(&planner, origin, true);
    sweep(&planner, origin, false);
    return planner.steps;
}
