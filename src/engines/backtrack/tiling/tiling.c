/* Small boards are searched exhaustively. On a large one, a scout first finds a cover to steer the
 * search by. Counting has a quicker search of its own, for nearly every puzzle that it can finish.
 */
#include "engines/backtrack/tiling/tiling.h"

#include "engines/backtrack/tiling/census.h"
#include "engines/backtrack/tiling/descent.h"
#include "engines/backtrack/tiling/scout.h"
#include "engines/backtrack/tracer.h"

enum { SMALL_BOARD = 64 };

typedef struct {
    const Query *query;
    const Cover *cover;
} Reporter;

static bool report_cover(Job *job, const void *solution, void *data) {
    const Reporter *reporter = data;
    const Indices *options = solution;
    return query_report_options(job, reporter->query, reporter->cover, options->items,
                                options->count);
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
    if (!cover_area_adds_up(&cover)) {
        return;
    }
    Repair repair = {0};
    if (cover.cell_count > SMALL_BOARD && query->trace == NULL) {
        repair = repair_new(job, &cover, query->seed);
        if (!scout(job, query, &repair)) {
            return;
        }
        if (query->wants_one) {
            report_owners(job, query, &cover, repair.owner);
            return;
        }
    }
    const CoverProblem problem = {&cover, query->seed, repair.order, repair.owner, NULL};
    const Expedition expedition = {&DESCENT_TREE, &problem, query, report_cover,
                                   &(Reporter){query, &cover}};
    if (query->trace != NULL) {
        explore_traced(job, expedition);
    } else {
        explore(job, expedition);
    }
}

static Natural count(Job *job, Query *query) {
    const Cover cover = cover_of(job, query->puzzle);
    if (cover_area_adds_up(&cover) && !census_take(job, query, &cover)) {
        explore(job, (Expedition){.tree = &DESCENT_TREE,
                                  .problem = &(CoverProblem){.cover = &cover},
                                  .query = query});
    }
    return natural_of(job, query->counted);
}

const Engine BACKTRACK_TILINGS = {
    .name = "backtrack", .kind = KIND_TILING, .search = search, .count = count};
