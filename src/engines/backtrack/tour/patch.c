/* A tour is patched together from a cover of the graph by several cycles (Karp's method).
 *
 * Where two cycles run along opposite sides of a rhombus of moves, trading those sides for the
 * other two makes one cycle of them. Boards are full of rhombi, so one pass joins nearly all. Each
 * cycle that is left is shaken: an edge that leaves it is forced into the cover, which is mended
 * nearby. That joins it to its neighbour or at least changes its shape for the next pass. Every
 * change is local, so a pass takes linear time and all the hard spots are worked on at once. */
#include "engines/backtrack/tour/patch.h"

#include "engines/backtrack/tour/factor.h"

#include <string.h>

#define NO_CYCLE UINT32_MAX

enum { LEAST_REACH = 64 };

typedef struct {
    uint32_t first, length; /* its part of `order` */
    uint32_t joined_to;     /* itself, or a cycle nearer to the leader of those that are now one */
} Cycle;

struct Patchwork {
    Factor factor;
    bool covered;
    Vertex *order;      /* cycle after cycle */
    uint32_t *cycle_of; /* each vertex */
    LIST(Cycle) cycles;
    uint32_t longest;
};

Patchwork *patchwork_new(Job *job, const Graph *graph, uint64_t seed) {
    Patchwork *patchwork = NEW(job, Patchwork, 1);
    patchwork->factor = factor_new(job, graph, seed);
    patchwork->covered = factor_fill(job, &patchwork->factor, seed != 0);
    if (!patchwork->covered && graph->colours) {
        return NULL;
    }
    patchwork->order = NEW(job, Vertex, graph->vertex_count);
    patchwork->cycle_of = NEW(job, uint32_t, graph->vertex_count);
    return patchwork;
}

static void trace_cycles(Job *job, Patchwork *patchwork) {
    const Links *links = patchwork->factor.links;
    const uint32_t vertex_count = patchwork->factor.graph->vertex_count;
    memset(patchwork->cycle_of, 0xff, vertex_count * sizeof(uint32_t));
    patchwork->cycles.count = patchwork->longest = 0;
    uint32_t traced = 0;
    for (Vertex start = 0; traced < vertex_count; start++) {
        if (patchwork->cycle_of[start] != NO_CYCLE) {
            continue;
        }
        const uint32_t index = (uint32_t)patchwork->cycles.count;
        const uint32_t first = traced;
        Vertex previous = links[start].to[0];
        Vertex vertex = start;
        do {
            patchwork->order[traced++] = vertex;
            patchwork->cycle_of[vertex] = index;
            const Vertex next = links_onward(links[vertex], previous);
            previous = vertex;
            vertex = next;
        } while (vertex != start);
        PUSH(job, &patchwork->cycles, (Cycle){first, traced - first, index});
        if (traced - first > patchwork->cycles.items[patchwork->longest].length) {
            patchwork->longest = index;
        }
        job_spend(job, traced - first);
    }
}

static uint32_t leader_of(Patchwork *patchwork, Vertex vertex) {
    Cycle *cycles = patchwork->cycles.items;
    uint32_t index = patchwork->cycle_of[vertex];
    while (cycles[index].joined_to != index) {
        cycles[index].joined_to = cycles[cycles[index].joined_to].joined_to;
        index = cycles[index].joined_to;
    }
    return index;
}

/* Joins whatever can be joined at one vertex, and returns the number of joins. */
static uint32_t join_at(Patchwork *patchwork, Vertex vertex) {
    const Graph *graph = patchwork->factor.graph;
    const Vertex *neighbours = graph_neighbours(graph, vertex);
    uint32_t ours = leader_of(patchwork, vertex);
    uint32_t joins = 0;
    for (uint32_t i = 0; i < graph_degree(graph, vertex); i++) {
        const uint32_t theirs = leader_of(patchwork, neighbours[i]);
        if (theirs != ours && factor_swap(&patchwork->factor, (Edge){vertex, neighbours[i]})) {
            const uint32_t leader = ours == patchwork->longest ? ours : theirs;
            patchwork->cycles.items[ours].joined_to = leader;
            patchwork->cycles.items[theirs].joined_to = leader;
            ours = leader;
            joins++;
        }
    }
    return joins;
}

/* Returns how many cycles are left. Any rhombus has a side outside the longest cycle. */
static uint32_t join_cycles(Job *job, Patchwork *patchwork) {
    const Graph *graph = patchwork->factor.graph;
    uint32_t left = (uint32_t)patchwork->cycles.count;
    for (Vertex vertex = 0; vertex < graph->vertex_count && left > 1; vertex++) {
        if (patchwork->cycle_of[vertex] != patchwork->longest) {
            left -= join_at(patchwork, vertex);
            job_spend(job, 1 + graph_degree(graph, vertex));
        }
    }
    return left;
}

/* Forces in a random edge between this cycle and another. */
static void shake(Job *job, Patchwork *patchwork, Cycle cycle, uint32_t reach) {
    Factor *factor = &patchwork->factor;
    const uint32_t offset = random_below(&factor->random, cycle.length);
    for (uint32_t i = 0; i < cycle.length; i++) {
        const Vertex vertex = patchwork->order[cycle.first + (offset + i) % cycle.length];
        const uint32_t turn = random_below(&factor->random, graph_degree(factor->graph, vertex));
        const Vertex other = graph_neighbours(factor->graph, vertex)[turn];
        job_spend(job, 2);
        if (leader_of(patchwork, vertex) != leader_of(patchwork, other)) {
            factor_force(job, factor, (Edge){vertex, other}, reach);
            return;
        }
    }
}

static void shake_cycles(Job *job, Patchwork *patchwork, uint32_t left) {
    const uint32_t reach = LEAST_REACH + patchwork->factor.graph->vertex_count / (left - 1);
    for (uint32_t i = 0; i < patchwork->cycles.count; i++) {
        if (i != patchwork->longest && patchwork->cycles.items[i].joined_to == i) {
            shake(job, patchwork, patchwork->cycles.items[i], reach);
        }
    }
}

const Vertex *patchwork_advance(Job *job, Patchwork *patchwork, uint64_t allowance) {
    for (const uint64_t start = job->work; job->work - start < allowance;) {
        if (!patchwork->covered) {
            patchwork->covered = factor_fill(job, &patchwork->factor, true);
            continue;
        }
        trace_cycles(job, patchwork);
        const uint32_t left = join_cycles(job, patchwork);
        if (left == 1) {
            trace_cycles(job, patchwork);
            return patchwork->order;
        }
        shake_cycles(job, patchwork, left);
    }
    return NULL;
}
