/* Small boards are searched exhaustively. On a large one, repair looks for a cover to steer the
 * search by, taking turns with a search that spreads from where repair is stuck: a large board that
 * cannot be tiled mostly has a small part to blame. */
#include "engines/backtrack/tiling/tiling.h"

#include "engines/backtrack/tiling/descent.h"
#include "engines/backtrack/tiling/repair.h"

enum { SMALL_BOARD = 64 };

static bool area_adds_up(const Cover *cover) {
    for (uint32_t i = 0; i < cover->supply_count; i++) {
        if (cover->supplies[i].least > cover->supplies[i].most) {
            return false;
        }
    }
    return true;
}

static void list_covers(Job *job, Query *query, Descent *descent) {
    const Position *position = &descent->position;
    uint64_t *nodes = stats_figure(&query->stats, "nodes");
    descent_start(job, descent, (Indices){0}, query->seed);
    for (Outcome outcome = OUTCOME_PAUSED; outcome != OUTCOME_EXHAUSTED;) {
        outcome = descent_next(job, descent, job->work + WORK_PER_MILLISECOND);
        *nodes += descent->nodes;
        descent->nodes = 0;
        if (outcome == OUTCOME_FOUND &&
            !query_report_options(job, query, position->cover, position->chosen, position->depth)) {
            return;
        }
    }
}

typedef struct {
    const Cover *cover;
    uint32_t centre; /* where to start, and afterwards where the search was busiest */
    uint64_t allowance;
    uint64_t *nodes;
    uint32_t *owner; /* of each cell, once a cover is found */
    Outcome outcome;
} Probe;

static uint32_t cell_with_most(const Cover *cover, const uint32_t *figures) {
    uint32_t best = 0;
    for (uint32_t cell = 1; cell < cover->cell_count; cell++) {
        best = figures[cell] > figures[best] ? cell : best;
    }
    return best;
}

static void run_probe(Job *job, void *data) {
    Probe *probe = data;
    const Cover *cover = probe->cover;
    const uint32_t *order = cells_around(job, cover, probe->centre);
    Descent descent = descent_new(job, cover, order);
    descent_start(job, &descent, (Indices){0}, 0);
    probe->outcome = descent_next(job, &descent, job->work + probe->allowance);
    probe->centre = cell_with_most(cover, descent.visits);
    *probe->nodes += descent.nodes;
    for (uint32_t i = 0; probe->outcome == OUTCOME_FOUND && i < descent.position.depth; i++) {
        const Indices cells = cover_cells_of(cover, descent.position.chosen[i]);
        for (uint32_t k = 0; k < cells.count; k++) {
            probe->owner[cells.items[k]] = descent.position.chosen[i];
        }
    }
}

/* A search that thrashes is busiest at the obstacle, so the second probe starts there. */
static void probe_from(Job *job, Probe *probe, uint32_t centre, uint64_t allowance) {
    probe->centre = centre;
    probe->allowance = allowance / 2;
    for (int i = 0; i < 2 && probe->outcome == OUTCOME_PAUSED; i++) {
        job_scoped(job, run_probe, probe);
    }
}

static Outcome scout(Job *job, Query *query, Repair *repair) {
    const Cover *cover = repair->cover;
    const uint64_t first_turn = 16 * (uint64_t)cover->option_count + 2;
    Probe probe = {
        .cover = cover, .nodes = stats_figure(&query->stats, "nodes"), .owner = repair->owner};
    Random random = {query->seed};
    for (uint64_t turn = first_turn; probe.outcome == OUTCOME_PAUSED; turn *= 2) {
        const bool is_covered = repair_run(job, repair, job->work + turn);
        *stats_figure(&query->stats, "repairs") = repair->moves;
        if (is_covered) {
            return OUTCOME_FOUND;
        }
        probe_from(job, &probe, cell_with_most(cover, repair->price), turn);
        for (uint64_t i = 0; i < turn / (8 * first_turn); i++) {
            probe_from(job, &probe, random_below(&random, cover->cell_count), 2 * first_turn);
        }
    }
    return probe.outcome;
}

static void report_owners(Job *job, const Query *query, const Cover *cover, const uint32_t *owner) {
    LIST(uint32_t) options = {0};
    for (uint32_t cell = 0; cell < cover->cell_count; cell++) {
        if (cover_cells_of(cover, owner[cell]).items[0] == cell) {
            PUSH(job, &options, owner[cell]);
        }
    }
    query_report_options(job, query, cover, options.items, options.count);
}

static void search(Job *job, Query *query) {
    const Cover cover = cover_of(job, query->puzzle);
    if (!area_adds_up(&cover)) {
        return;
    }
    Repair repair = {0};
    if (cover.cell_count > SMALL_BOARD) {
        repair = repair_new(job, &cover, query->seed);
        if (scout(job, query, &repair) == OUTCOME_EXHAUSTED) {
            return;
        }
        if (query->wants_one) {
            report_owners(job, query, &cover, repair.owner);
            return;
        }
    }
    Descent descent = descent_new(job, &cover, repair.order);
    descent.guide = repair.owner;
    list_covers(job, query, &descent);
}

const Engine BACKTRACK_TILINGS = {.name = "backtrack", .kind = KIND_TILING, .search = search};
