/* One solution, several, or their number. */
#include "tasks/distinct.h"
#include "tasks/strategy.h"
#include "tasks/tasks.h"

Result task_solve(Job *job, const Puzzle *puzzle, const Request *request) {
    const Outcome outcome = strategy_pursue(job, order_of(puzzle, request, GOAL_SOLVE));
    return (Result){.question = QUESTION_SOLVE,
                    .puzzle = puzzle,
                    .verdict = run_public_verdict(&outcome.run),
                    .run = outcome.run,
                    .cross_check = outcome.cross_check};
}

Result task_list(Job *job, const Puzzle *puzzle, const Request *request, Visitor *visit,
                 void *data) {
    Order order = order_of(puzzle, request, GOAL_LIST);
    order.visit = visit;
    order.visitor_data = data;
    const Run run = strategy_pursue(job, order).run;
    return (Result){.question = run.found > 0 ? QUESTION_LIST : QUESTION_SOLVE,
                    .puzzle = puzzle,
                    .verdict = run_public_verdict(&run),
                    .run = run};
}

Result task_count(Job *job, const Puzzle *puzzle, const Request *request) {
    if (request->wants_distinct && puzzle->kind == KIND_MODEL) {
        refuse(job, (Place){.source = puzzle->source},
               "add rules that pick one solution of each class, such as x[1] < x[n]",
               "--distinct does not apply to a model, which has no board to turn");
    }
    const Order order = order_of(puzzle, request, GOAL_COUNT);
    Run run = strategy_pursue(job, order).run;
    if (request->wants_distinct && run.has_count) {
        run = count_distinct(job, order, run);
    }
    return (Result){.question = QUESTION_COUNT,
                    .puzzle = puzzle,
                    .verdict = run.verdict != VERDICT_UNKNOWN ? PK_YES : PK_UNKNOWN,
                    .run = run};
}
