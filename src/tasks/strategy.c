#include "tasks/strategy.h"

#include "engines/frontier/frontier.h"
#include "tasks/evidence.h"
#include "tasks/lookout.h"
#include "tasks/presolving.h"
#include "tasks/race.h"

/* SAT goes first for as long as nobody would notice. Larger boards cannot even be encoded in that
 * time. The classic sizes get longer, so that they are always solved by SAT. */
#define BLINK (5 * WORK_PER_MILLISECOND)
#define LONG_BLINK (200 * WORK_PER_MILLISECOND)
#define CROSS_CHECK (4 * WORK_PER_MILLISECOND)
enum { BLINK_CELLS = 2500, CLASSIC_TOUR_CELLS = 64, CLASSIC_TILING_CELLS = 256 };

/* Backtracking needs about this much for a board on which it never has to backtrack. */
enum { HEAD_START_PER_CELL = 300 };
#define DRAWING_HEAD_START (500 * WORK_PER_MILLISECOND)

/* Up to these widths a sweep is never much slower than a search, and mostly far quicker. */
enum { NARROW_TOUR = 18, NARROW_TILING = 40 };
enum { MANY_SOLUTIONS = 4 };
#define QUICK_COUNT (3 * WORK_PER_MILLISECOND)

static bool is_classic(const Puzzle *puzzle) {
    const uint64_t cells = board_cell_count(&puzzle->board);
    if (puzzle->kind == KIND_TOUR) {
        return cells <= CLASSIC_TOUR_CELLS && !tour_has_inner_clues(puzzle);
    }
    bool are_trominoes = puzzle->kind == KIND_TILING;
    for (uint32_t i = 0; i < puzzle->tiling.piece_count; i++) {
        const Piece *const piece = &puzzle->tiling.pieces[i];
        are_trominoes &= piece->size == 3 && piece->most == UNLIMITED;
    }
    return cells <= CLASSIC_TILING_CELLS && are_trominoes;
}

static Run cross_check(Job *job, Order order, const Run *first) {
    const Order built = order_for(order, "divide");
    const Order native = built.engine != NULL ? built : order_for(order, "backtrack");
    const Run second = run_within(job, native, CROSS_CHECK);
    if (stop_is_error(second.stop)) {
        job_stop(job, second.stop);
    }
    run_check_against(job, first, &second);
    return second;
}

static Run race_searches(Job *job, Order order) {
    Order backtrack = order_for(order, "backtrack");
    const Order sat = order_for(order, "sat");
    backtrack.has_lookout = !order.request->skips_presolve;
    return race(job, &backtrack, &sat,
                puzzle_size(order.puzzle) * HEAD_START_PER_CELL +
                    (order.request->is_drawing ? DRAWING_HEAD_START : 0));
}

static Outcome solve_by_quickest(Job *job, Order order) {
    if (puzzle_size(order.puzzle) <= BLINK_CELLS) {
        const Run run =
            run_within(job, order_for(order, "sat"), is_classic(order.puzzle) ? LONG_BLINK : BLINK);
        if (run.verdict != VERDICT_UNKNOWN) {
            return (Outcome){run, cross_check(job, order, &run)};
        }
        if (run_is_final(&run)) {
            return (Outcome){.run = run};
        }
    }
    const Order built = order_for(order, "divide");
    if (built.engine != NULL) {
        const Run run = run_engine(job, &built);
        if (run.stop != STOP_GAVE_UP) {
            return (Outcome){.run = run};
        }
    }
    return (Outcome){.run = race_searches(job, order)};
}

/* Whichever engine finds the first solution sooner lists them all. */
static Run list_by_quickest(Job *job, Order order) {
    Order trial = order;
    trial.goal = GOAL_SOLVE;
    const Run first = race_searches(job, trial);
    if (first.verdict != VERDICT_SOLVED) {
        return first;
    }
    order = order_for(order, first.engine);
    return run_engine(job, &order);
}

/* Partial tilings merge only if they have used the same pieces, which is rare if most differ. */
static bool is_box_of_pieces(const Puzzle *puzzle) {
    const Tiling *const tiling = &puzzle->tiling;
    uint64_t area = 0;
    for (uint32_t i = 0; i < tiling->piece_count; i++) {
        area += tiling->pieces[i].most <= 2 ? tiling->pieces[i].most * tiling->pieces[i].size : 0;
    }
    return tiling->piece_count > 4 && 4 * area >= 3 * board_cell_count(&puzzle->board);
}

typedef struct {
    const Puzzle *puzzle;
    bool is_narrow;
} Gauge;

static void gauge_width(Job *job, void *data) {
    Gauge *const gauge = data;
    gauge->is_narrow = gauge->puzzle->kind == KIND_TOUR
                           ? frontier_tour_width(job, gauge->puzzle) <= NARROW_TOUR
                           : frontier_tiling_width(job, gauge->puzzle) <= NARROW_TILING;
}

/* SAT pays dearly for each solution, so it is worth a try only if they are scarce. */
static Run count_by_search(Job *job, Order order) {
    const Order backtrack = order_for(order, "backtrack");
    const Run quick = run_within(job, backtrack, QUICK_COUNT);
    if (run_is_final(&quick)) {
        return quick;
    }
    return quick.found >= MANY_SOLUTIONS ? run_engine(job, &backtrack) : race_searches(job, order);
}

static bool is_narrow(Job *job, const Puzzle *puzzle) {
    Gauge gauge = {.puzzle = puzzle};
    job_attempt(job, WORK_UNLIMITED, gauge_width, &gauge); /* a limit stops the engine too */
    return gauge.is_narrow;
}

/* Every shard must choose the same engine, so the choice is made by rule alone. */
static Run count_share(Job *job, Order order) {
    const bool sweeps = order_for(order, "frontier").engine != NULL &&
                        !is_box_of_pieces(order.puzzle) && is_narrow(job, order.puzzle);
    order = order_for(order, sweeps ? "frontier" : "backtrack");
    return run_engine(job, &order);
}

static Run count_by_quickest(Job *job, Order order) {
    if (order.request->shard.total > 0) {
        return count_share(job, order);
    }
    const Order backtrack = order_for(order, "backtrack");
    Order frontier = order_for(order, "frontier");
    if (frontier.engine == NULL) {
        return count_by_search(job, order);
    }
    if (is_box_of_pieces(order.puzzle)) {
        return run_engine(job, &backtrack);
    }
    const Run quick = run_within(job, backtrack, QUICK_COUNT);
    if (run_is_final(&quick)) {
        return quick;
    }
    frontier.has_lookout = !order.request->skips_presolve && quick.found == 0;
    Run run = is_narrow(job, order.puzzle) ? run_with_lookout(job, &frontier)
                                           : race(job, &frontier, &backtrack, 0);
    run.found = MAX(run.found, quick.found);
    return run;
}

static Outcome pursue_by_quickest(Job *job, Order order) {
    if (order.goal == GOAL_SOLVE) {
        return solve_by_quickest(job, order);
    }
    if (order.goal == GOAL_PAIR) {
        return (Outcome){.run = race_searches(job, order)};
    }
    return (Outcome){.run = order.goal == GOAL_LIST ? list_by_quickest(job, order)
                                                    : count_by_quickest(job, order)};
}

Outcome strategy_pursue(Job *job, Order order) {
    const Request *const request = order.request;
    const bool is_named = request_names_engine(request);
    if (is_named) {
        order = order_as_requested(job, order);
    }
    Outcome outcome = {0};
    const uint64_t work_before = job->work;
    if (!request->skips_presolve) {
        outcome.run = run_quick_presolve(job, order.puzzle);
    }
    if (is_named && !run_is_final(&outcome.run)) {
        order.has_lookout =
            !request->skips_presolve && order.goal != GOAL_COUNT && !order.engine->finds_only_one;
        outcome.run = run_with_lookout(job, &order);
    } else if (!run_is_final(&outcome.run)) {
        outcome = pursue_by_quickest(job, order);
    }
    run_settle(job, &order, &outcome.run);
    const bool wants_reasons =
        outcome.run.verdict == VERDICT_IMPOSSIBLE && order.goal != GOAL_COUNT && !request->is_terse;
    return wants_reasons ? strengthen_refutation(job, order, outcome, job->work - work_before)
                         : outcome;
}
