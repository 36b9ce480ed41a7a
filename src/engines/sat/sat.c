/* One loop serves every encoding: solve, let the encoding judge the model, and report it. Each
 * round adds a clause that rules out a model, so the formula ends unsatisfiable exactly when every
 * solution has been reported. */
#include "engines/sat/sat.h"

#include "cnf/solver.h"
#include "cnf/sweep.h"
#include "encodings/encoding.h"

#include <string.h>

typedef struct {
    Query *query;
    const Encoding *encoding;
    void *key;
    bool *model;
    bool wants_more;
} Search;

static const char *encoding_name(const Puzzle *puzzle, size_t index) {
    const Encoding *encoding = encoding_at(puzzle, index);
    return encoding != NULL ? encoding->name : NULL;
}

static const Encoding *chosen_encoding(const Query *query) {
    size_t index = 0;
    while (query->encoding != NULL &&
           strcmp(encoding_name(query->puzzle, index), query->encoding) != 0) {
        index++;
    }
    return encoding_at(query->puzzle, index);
}

static bool report_solution(Job *job, const Solution *solution, void *query) {
    return query_report(job, query, solution);
}

static void report_model(Job *job, void *data) {
    Search *search = data;
    search->wants_more =
        search->encoding->decode(job, search->key, search->model, report_solution, search->query);
}

/* Any other solution lacks one of the choices that this one makes. */
static void block_model(Cnf *cnf, const bool *model) {
    const Variables choices = cnf->blocks.items[0];
    LiteralList clause = {0};
    for (uint32_t i = 0; i < choices.count; i++) {
        if (model[variable_at(choices, i)]) {
            PUSH(cnf->job, &clause, -variable_at(choices, i));
        }
    }
    cnf_clause(cnf, literals_in(&clause));
    memory_free(cnf->job, clause.items);
}

static bool *next_model(const Cnf *cnf, Solver *solver, Query *query) {
    *stats_figure(&query->stats, "variables") = cnf->variable_count;
    *stats_figure(&query->stats, "clauses") = cnf->clause_count;
    const uint64_t round = ++*stats_figure(&query->stats, "rounds");
    uint64_t windows = 0;
    bool *model = round == 1 ? sweep_solve(cnf, query->seed, &windows) : NULL;
    if (windows > 0) {
        *stats_figure(&query->stats, "windows") = windows;
    }
    return model != NULL ? model : solver_solve(solver);
}

static void search_models(Job *job, Query *query) {
    Search search = {.query = query, .encoding = chosen_encoding(query), .wants_more = true};
    const Encoding *encoding = search.encoding;
    Cnf cnf = {.job = job};
    search.key = encoding->encode(&cnf, query->puzzle);
    Solver *solver = solver_new(&cnf, query->seed);
    while (search.wants_more) {
        search.model = next_model(&cnf, solver, query);
        if (search.model == NULL) {
            return;
        }
        if (encoding->refine == NULL || encoding->refine(&cnf, search.key, search.model,
                                                         stats_figure(&query->stats, "joins"))) {
            job_scoped(job, report_model, &search);
            block_model(&cnf, search.model);
        }
    }
}

const Engine SAT_TOURS = {
    .name = "sat", .kind = KIND_TOUR, .encoding = encoding_name, .search = search_models};

const Engine SAT_TILINGS = {
    .name = "sat", .kind = KIND_TILING, .encoding = encoding_name, .search = search_models};
