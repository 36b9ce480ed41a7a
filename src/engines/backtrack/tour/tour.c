/* Patching finds a tour on nearly any board that has one, but cannot tell when there is none. The
 * complete search can, but may lose its way on a large board. So the two take turns. To list tours,
 * the complete search starts from the one that was found, and varies it from the last link back. */
#include "engines/backtrack/tour/tour.h"

#include "engines/backtrack/tour/links.h"
#include "engines/backtrack/tour/numbering.h"
#include "engines/backtrack/tour/patch.h"
#include "engines/backtrack/tracer.h"

/* Patching goes first, then gets as much work as the search, and at last a small share: by then
 * there is very likely no tour. The first two figures are units of work for each vertex. */
enum { PATCHING_ALONE = 200, PATCHING_AS_EQUAL = 20000, LATE_SHARE = 32 };
enum { DIVE_WORK = 20 };

typedef struct {
    Query *query;
    Graph graph;
    const Vertex *found;
} Hunt;

static const Tree *cycle_tree(const CycleProblem *problem) {
    const bool small = problem->graph->vertex_count <= SMALL_GRAPH && !problem->guide;
    return small ? &SMALL_LINK_TREE : &LINK_TREE;
}

static bool keep_cycle(Job *job, const void *cycle, void *data) {
    Hunt *hunt = data;
    hunt->found = COPY(job, Vertex, cycle, hunt->graph.vertex_count);
    return false;
}

static bool report_cycle(Job *job, const void *cycle, void *data) {
    const Hunt *hunt = data;
    return query_report_cycle(job, hunt->query, &hunt->graph, cycle);
}

/* NULL if there is none. */
static const Vertex *find_cycle(Job *job, Hunt *hunt) {
    Query *query = hunt->query;
    Patchwork *patchwork = patchwork_new(job, &hunt->graph, query->seed);
    if (!patchwork) {
        return NULL;
    }
    const uint64_t size = hunt->graph.vertex_count;
    hunt->found = patchwork_advance(job, patchwork, PATCHING_ALONE * size);
    if (hunt->found) {
        return hunt->found;
    }
    const CycleProblem problem = {.graph = &hunt->graph, .seed = query->seed};
    Exploration *exploration =
        exploration_new(job, (Expedition){cycle_tree(&problem), &problem, query, keep_cycle, hunt});
    uint64_t searched = 0;
    for (Progress progress = {0}; !hunt->found && !progress.over;) {
        progress = exploration_advance(job, exploration);
        searched += progress.work;
        if (!progress.over) {
            const uint64_t share = searched < PATCHING_AS_EQUAL * size ? 1 : LATE_SHARE;
            hunt->found = patchwork_advance(job, patchwork, progress.work / share);
        }
    }
    return hunt->found;
}

static void search_cycles(Job *job, Query *query) {
    Hunt hunt = {.query = query, .graph = graph_of_cycles(job, query->puzzle)};
    *stats_figure(&query->stats, "nodes") = 0;
    if (query->trace != NULL) {
        explore_traced(job,
                       (Expedition){&LINK_TREE, &(CycleProblem){&hunt.graph, query->seed, NULL},
                                    query, report_cycle, &hunt});
        return;
    }
    const CycleProblem problem = {&hunt.graph, query->seed, find_cycle(job, &hunt)};
    if (!problem.guide) {
        return;
    }
    if (query->wants_one) {
        report_cycle(job, problem.guide, &hunt);
        return;
    }
    explore(job, (Expedition){cycle_tree(&problem), &problem, query, report_cycle, &hunt});
}

static uint64_t count_cycles(Job *job, Query *query) {
    const Graph graph = graph_of_cycles(job, query->puzzle);
    if (!patchwork_new(job, &graph, 0)) {
        return 0;
    }
    const CycleProblem problem = {.graph = &graph};
    return graph_numberings(&graph) *
           explore(job,
                   (Expedition){.tree = cycle_tree(&problem), .problem = &problem, .query = query});
}

static bool report_path(Job *job, const void *path, void *data) {
    const Hunt *hunt = data;
    return query_report_path(job, hunt->query, &hunt->graph, path);
}

static uint64_t explore_numberings(Job *job, Query *query, Collector *collect) {
    Hunt hunt = {.query = query, .graph = graph_of_moves(job, query->puzzle)};
    const uint64_t cells = hunt.graph.cell_count;
    NumberingProblem problem = {&hunt.graph, {.place_count = cells}};
    /* Enough for one dive: a choice or so for each free step, each of which revises every cell. */
    const uint64_t dive =
        DIVE_WORK * cells * cells * (1 + cells / 64) / (1 + query->puzzle->tour.clue_count);
    return explore_with_restarts(
        job, (Expedition){&NUMBERING_TREE, &problem, query, collect, &hunt}, &problem.advice, dive);
}

static void search(Job *job, Query *query) {
    if (tour_has_inner_clues(query->puzzle)) {
        explore_numberings(job, query, report_path);
    } else {
        search_cycles(job, query);
    }
}

static Natural count(Job *job, Query *query) {
    return natural_of(job, tour_has_inner_clues(query->puzzle)
                               ? explore_numberings(job, query, NULL)
                               : count_cycles(job, query));
}

const Engine BACKTRACK_TOURS = {
    .name = "backtrack", .kind = KIND_TOUR, .search = search, .count = count};
