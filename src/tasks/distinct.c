/* By Burnside's lemma, the number of distinct solutions is the average, over the symmetries, of the
 * number that each leaves as they are. The frontier engine counts those without listing them. Any
 * other engine lists every solution, and each is tested against every symmetry. */
#include "tasks/distinct.h"

#include "puzzle/invariance.h"

typedef struct {
    Symmetries symmetries;
    uint64_t fixed; /* pairs of a listed solution and a symmetry that keeps it */
} Inspection;

static bool inspect(Job *job, const Result *result, void *data) {
    Inspection *const inspection = data;
    inspection->fixed +=
        symmetries_keeping(job, result->puzzle, &inspection->symmetries, result->run.solution);
    return true;
}

static Run sum_by_listing(Job *job, Order order, const Symmetries *symmetries) {
    Inspection inspection = {.symmetries = *symmetries};
    Request request = *order.request;
    request.solutions = UNLIMITED;
    order.request = &request;
    order.goal = GOAL_LIST;
    order.visit = inspect;
    order.visitor_data = &inspection;
    Run run = run_engine(job, &order);
    run.count = natural_of(job, inspection.fixed);
    return run;
}

static Run sum_by_sweeping(Job *job, Order order, const Symmetries *symmetries, Run counted) {
    Run sum = counted;
    /* These counts are small beside the whole, so the first shard does them all. */
    for (uint32_t i = 1; order.request->shard.index == 0 && i < symmetries->count; i++) {
        order.symmetry = &symmetries->items[i];
        const Run run = run_engine(job, &order);
        if (!run.has_count) {
            return run;
        }
        sum.count = natural_sum(job, sum.count, run.count);
    }
    return sum;
}

/* A numbering is kept only by a symmetry that moves no cell. */
static Run sum_for_numberings(Job *job, const Puzzle *puzzle, const Symmetries *symmetries,
                              Run counted) {
    uint32_t idle = 0;
    for (uint32_t i = 0; i < symmetries->count; i++) {
        idle += symmetry_is_idle(job, &puzzle->board, &symmetries->items[i]);
    }
    counted.count = natural_times(job, counted.count, idle);
    return counted;
}

static Run sum_of_fixed(Job *job, Order order, const Symmetries *symmetries, Run counted) {
    if (order.puzzle->kind == KIND_TOUR && !tour_is_undirected(order.puzzle)) {
        return sum_for_numberings(job, order.puzzle, symmetries, counted);
    }
    if (!request_names_engine(order.request) || order.request->shard.total > 0) {
        return sum_by_sweeping(job, order_for(order, "frontier"), symmetries, counted);
    }
    order = order_as_requested(job, order);
    return order.engine->count_symmetric != NULL || symmetries->count == 1
               ? sum_by_sweeping(job, order, symmetries, counted)
               : sum_by_listing(job, order, symmetries);
}

Run count_distinct(Job *job, Order order, Run counted) {
    counted.has_distinct = true;
    if (counted.count.size == 0 && order.request->shard.total == 0) {
        return counted;
    }
    const Symmetries symmetries = symmetries_of(job, order.puzzle);
    const double started = job_clock();
    const Run sum = sum_of_fixed(job, order, &symmetries, counted);
    run_settle(job, &order, &sum);
    counted.seconds += job_clock() - started;
    if (!sum.has_count) {
        counted.verdict = VERDICT_UNKNOWN;
        counted.stop = sum.stop;
        counted.remark = sum.remark;
        counted.has_distinct = false;
        return counted;
    }
    uint32_t remainder;
    counted.distinct = natural_over(job, sum.count, symmetries.count, &remainder);
    counted.symmetries = symmetries.count;
    counted.fixed = sum.count;
    counted.has_distinct = order.request->shard.total == 0;
    if (remainder != 0 && counted.has_distinct) {
        report_bug(job, "the counts of symmetric solutions do not average to a whole number");
    }
    return counted;
}
