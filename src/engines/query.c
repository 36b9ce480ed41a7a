#include "engines/engine.h"

#include <string.h>

uint64_t *stats_figure(Stats *stats, const char *name) {
    uint32_t i = 0;
    while (i < stats->count && strcmp(stats->items[i].name, name) != 0) {
        i++;
    }
    if (i == stats->count && i < STATS_CAPACITY) {
        stats->items[stats->count++].name = name;
    }
    return &stats->items[i].value;
}

bool query_report(Job *job, const Query *query, const Solution *solution) {
    return query->receive(job, solution, query->receiver_data);
}

bool query_report_cycle(Job *job, const Query *query, const Graph *graph, const Vertex *cycle) {
    return graph_read_cycle(job, graph, cycle, query->receive, query->receiver_data);
}

bool query_report_path(Job *job, const Query *query, const Graph *graph, const Vertex *path) {
    Step *const steps = NEW(job, Step, graph->cell_count);
    for (uint32_t i = 0; i < graph->cell_count; i++) {
        steps[i].at = graph->squares[path[i]];
    }
    const bool wants_more =
        query_report(job, query, &(Solution){.steps = steps, .step_count = graph->cell_count});
    memory_free(job, steps);
    return wants_more;
}

bool query_report_options(Job *job, const Query *query, const Cover *cover, const uint32_t *options,
                          size_t count) {
    const Solution solution = cover_solution(job, cover, options, count);
    const bool wants_more = query_report(job, query, &solution);
    memory_free(job, (void *)solution.steps);
    return wants_more;
}
