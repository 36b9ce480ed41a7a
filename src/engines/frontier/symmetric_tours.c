/* A symmetric tour has all of an orbit of moves or none. So this sweep works on every image of the
 * board at once: one stage takes or leaves an orbit of moves, and another retires an orbit of
 * vertices. The paths are those of the whole board, so no kind of symmetry needs its own rule. */
#include "engines/frontier/strands.h"
#include "engines/frontier/tours.h"

#include <string.h>

enum { LONGEST_ORBIT = 6 }; /* under one rotation or reflection of space */

/* Its edges are between slots. A vertex that retires is an edge to itself. */
typedef struct {
    Strands strands;
    uint32_t count;
    Edge edges[LONGEST_ORBIT];
} Orbit;

static uint32_t take_or_leave(const void *rule, const uint64_t *key, uint64_t *successors) {
    const Orbit *const orbit = rule;
    const Strands strands = orbit->strands;
    memcpy(successors, key, strands.key_words * sizeof *key);
    uint64_t *const taken =
        memcpy(successors + strands.key_words, key, strands.key_words * sizeof *key);
    for (const Edge *edge = orbit->edges; edge < orbit->edges + orbit->count; edge++) {
        if (is_shut(strands, taken) || degree_at(strands, taken, edge->a) == 2 ||
            degree_at(strands, taken, edge->b) == 2 ||
            !join_slots(strands, taken, edge->a, edge->b)) {
            return 1;
        }
    }
    return 2;
}

static uint32_t retire(const void *rule, const uint64_t *key, uint64_t *successor) {
    const Orbit *const orbit = rule;
    memcpy(successor, key, orbit->strands.key_words * sizeof *key);
    for (uint32_t i = 0; i < orbit->count; i++) {
        clear_slot(orbit->strands, successor, orbit->edges[i].a);
    }
    return degree_at(orbit->strands, key, orbit->edges[0].a) == 2;
}

typedef struct {
    Graph graph;
    Vertex *images;
    const uint32_t *leaders;
    uint32_t *phases; /* how many images each vertex is from its leader */
    uint32_t period;  /* the length of the longest orbit */
    LIST(Edge) edges; /* one of each orbit, for each tie */
    Route route;
} Folding;

/* A hub goes where its cells go, and they name it last. */
static Vertex *vertex_images(Job *job, const Graph *graph, const Symmetry *symmetry) {
    Vertex *const images = NEW(job, Vertex, graph->vertex_count);
    for (Vertex vertex = 0; vertex < graph->vertex_count; vertex++) {
        if (vertex < graph->cell_count) {
            images[vertex] = graph_vertex(graph, symmetry_apply(symmetry, graph->squares[vertex]));
        } else if (graph->cell_count == 1 || graph_degree(graph, vertex) == 0) {
            images[vertex] = vertex;
        } else {
            const Vertex cell = images[graph_neighbours(graph, vertex)[0]];
            images[vertex] = graph_neighbours(graph, cell)[graph_degree(graph, cell) - 1];
        }
    }
    return images;
}

static Edge image_of(const Folding *folding, Edge edge) {
    const Vertex a = folding->images[edge.a], b = folding->images[edge.b];
    return (Edge){MIN(a, b), MAX(a, b)};
}

static bool is_first_of_orbit(const Folding *folding, Edge edge) {
    Edge other = edge;
    do {
        other = image_of(folding, other);
    } while (other.a > edge.a || (other.a == edge.a && other.b > edge.b));
    return other.a == edge.a && other.b == edge.b;
}

static void fold(Job *job, Folding *folding) {
    const Graph *const graph = &folding->graph;
    folding->leaders = orbit_leaders(job, folding->images, graph->vertex_count);
    folding->phases = NEW(job, uint32_t, graph->vertex_count);
    Terrain terrain = terrain_of_graph(job, graph, folding->leaders);
    terrain.lingers = true;
    for (Vertex a = 0; a < graph->vertex_count; a++) {
        for (Vertex member = folding->leaders[a]; member != a; member = folding->images[member]) {
            folding->phases[a]++;
        }
        folding->period = MAX(folding->period, folding->phases[a] + 1);
        for (uint32_t i = 0; i < graph_degree(graph, a); i++) {
            const Edge edge = {a, graph_neighbours(graph, a)[i]};
            if (a < edge.b && is_first_of_orbit(folding, edge) && !edge_is_forced(graph, edge)) {
                PUSH(job, &folding->edges, edge);
                PUSH(job, &terrain.tied, folding->leaders[edge.a]);
                PUSH(job, &terrain.tied, folding->leaders[edge.b]);
                PUSH(job, &terrain.tie_ends, (uint32_t)terrain.tied.count);
            }
            job_spend(job, 2);
        }
    }
    folding->route = route_through(job, &terrain);
}

static uint32_t slot_of(const Folding *folding, Vertex vertex) {
    return folding->route.slot_of[folding->leaders[vertex]] * folding->period +
           folding->phases[vertex];
}

static Stage stage_for(Job *job, const Folding *folding, Edge first, uint32_t turn) {
    Orbit orbit = {.strands = strands_for(folding->route.slot_count * folding->period)};
    uint64_t *const steady = all_degrees(job, orbit.strands);
    Edge edge = first;
    do {
        const Edge slots = {slot_of(folding, edge.a), slot_of(folding, edge.b)};
        orbit.edges[orbit.count++] = slots;
        clear_slot(orbit.strands, steady, slots.a);
        clear_slot(orbit.strands, steady, slots.b);
        edge = image_of(folding, edge);
    } while (edge.a != first.a || edge.b != first.b);
    return (Stage){first.a == first.b ? retire : take_or_leave,
                   COPY(job, Orbit, &orbit, 1),
                   steady,
                   2,
                   4,
                   turn};
}

/* A symmetry of a cycle that moves anything leaves two vertices in place at most. */
static bool could_fit_a_cycle(const Folding *folding) {
    uint32_t fixed = 0;
    for (Vertex vertex = 0; vertex < folding->graph.vertex_count; vertex++) {
        fixed += folding->images[vertex] == vertex;
    }
    return fixed <= 2 || fixed == folding->graph.vertex_count;
}

Natural count_symmetric_tours(Job *job, Query *query, const Symmetry *symmetry) {
    Folding folding = {.graph = graph_of_cycles(job, query->puzzle)};
    const Graph *const graph = &folding.graph;
    folding.images = vertex_images(job, graph, symmetry);
    if (!could_fit_a_cycle(&folding)) {
        return (Natural){0};
    }
    fold(job, &folding);
    const Route *const route = &folding.route;
    const Strands strands = strands_for(route->slot_count * folding.period);
    uint64_t *const first_key = NEW(job, uint64_t, strands.key_words);
    for (const Edge *edge = graph->forced; edge < graph->forced + graph->forced_count; edge++) {
        join_slots(strands, first_key, slot_of(&folding, edge->a), slot_of(&folding, edge->b));
    }
    Sweep sweep = {
        .key_words = strands.key_words, .square_count = route->turn_count, .first_key = first_key};
    for (uint32_t turn = 0; turn < route->turn_count; turn++) {
        for (uint32_t k = route->first_tie[turn]; k < route->first_tie[turn + 1]; k++) {
            PUSH(job, &sweep.stages,
                 stage_for(job, &folding, folding.edges.items[route->ties[k]], turn));
        }
        const Vertex leader = route->item_at[turn];
        PUSH(job, &sweep.stages, stage_for(job, &folding, (Edge){leader, leader}, turn));
    }
    return sweep_count(job, query, &sweep);
}
