/* A search can spend for ever on the easy part of a board, after an early choice has spoilt the
 * hard part. So it is restarted with more work each time, first trying the cells where it failed
 * most. */
#include "engines/backtrack/tour/clues.h"

#include "engines/backtrack/tour/numbering.h"

/* A dive to a solution takes about the square of the number of cells, for each word of steps. */
enum { FIRST_WORK_PER_CELL_SQUARED = 20, CELLS_PER_WORD = 64 };

typedef struct {
    Query *query;
    Graph graph;
    NumberingProblem problem;
    uint32_t *weights;
    uint64_t allowance;
    bool is_over, has_found;
} Hunt;

static bool report_path(Job *job, const void *path, void *data) {
    const Hunt *hunt = data;
    return query_report_path(job, hunt->query, &hunt->graph, path);
}

static bool note_path(Job *job, const void *path, void *data) {
    Hunt *hunt = data;
    hunt->has_found = true;
    return hunt->query->wants_one && report_path(job, path, data);
}

static void try_once(Job *job, void *data) {
    Hunt *hunt = data;
    NumberingProblem problem = hunt->problem;
    problem.failures = NEW(job, atomic_uint, hunt->graph.cell_count);
    Exploration *exploration =
        exploration_new(job, (Expedition){&NUMBERING_TREE, &problem, hunt->query, note_path, hunt});
    for (uint64_t spent = 0; !hunt->is_over && spent < hunt->allowance;) {
        const Progress progress = exploration_advance(job, exploration);
        spent += progress.work;
        hunt->is_over = progress.over;
    }
    for (Vertex cell = 0; !hunt->is_over && cell < hunt->graph.cell_count; cell++) {
        hunt->weights[cell] += MIN(problem.failures[cell], UINT16_MAX) - hunt->weights[cell] / 8;
    }
}

/* Leaves the problem as it was when the first tour was found. */
static bool find_one(Job *job, Query *query, Hunt *hunt) {
    const Tour *tour = &query->puzzle->tour;
    *hunt = (Hunt){.query = query, .graph = graph_of_moves(job, query->puzzle)};
    const uint64_t cells = hunt->graph.cell_count;
    hunt->weights = NEW(job, uint32_t, cells);
    hunt->problem = (NumberingProblem){&hunt->graph, tour->clues,   tour->clue_count,
                                       query->seed,  hunt->weights, NULL};
    hunt->allowance = FIRST_WORK_PER_CELL_SQUARED * cells * cells * (1 + cells / CELLS_PER_WORD) /
                      (1 + tour->clue_count);
    for (job_scoped(job, try_once, hunt); !hunt->is_over; job_scoped(job, try_once, hunt)) {
        hunt->allowance += 1 + hunt->allowance / 4;
        hunt->problem.seed++;
    }
    return hunt->has_found;
}

void clues_search(Job *job, Query *query) {
    Hunt hunt;
    if (find_one(job, query, &hunt) && !query->wants_one) {
        explore(job, (Expedition){&NUMBERING_TREE, &hunt.problem, query, report_path, &hunt});
    }
}

uint64_t clues_count(Job *job, Query *query) {
    Hunt hunt;
    return find_one(job, query, &hunt) ? explore(job, (Expedition){.tree = &NUMBERING_TREE,
                                                                   .problem = &hunt.problem,
                                                                   .query = query})
                                       : 0;
}
