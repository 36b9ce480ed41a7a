/* A formula for another solver, and its answer back. */
#include "tasks/tasks.h"

/* Another solver gets one go, so the encoding must need no refining. */
static Order export_order(Job *job, const Puzzle *puzzle, Request *request) {
    request->engine = "sat";
    const Order order = order_as_requested(job, order_of(puzzle, request, GOAL_SOLVE));
    for (size_t i = 0;; i++) {
        const Encoding *const encoding = request->encoding != NULL
                                             ? encoding_named(puzzle, request->encoding)
                                             : encoding_at(puzzle, i);
        if (!encoding->must_refine) {
            Order chosen = order;
            chosen.encoding = encoding->name;
            return chosen;
        }
        if (request->encoding != NULL) {
            refuse(job, (Place){.source = puzzle->source},
                   "leave out --encoding, or use solve --solver COMMAND",
                   "the %s encoding adds clauses as it goes, so it cannot be exported",
                   encoding->name);
        }
    }
}

Result task_encode(Job *job, const Puzzle *puzzle, const Request *request) {
    Request own = *request;
    Formula *const formula = NEW(job, Formula, 1);
    formula->encoding = encoding_named(puzzle, export_order(job, puzzle, &own).encoding);
    formula->cnf = (Cnf){.job = job, .cardinality = request->sat.cardinality, .stands_alone = true};
    formula->key = formula->encoding->encode(&formula->cnf, puzzle);
    return (Result){
        .question = QUESTION_ENCODE, .puzzle = puzzle, .verdict = PK_YES, .run.formula = formula};
}

Result task_decode(Job *job, const Puzzle *puzzle, const Request *request, const Source *output) {
    Request own = *request;
    own.sat.output = output;
    const Order order = export_order(job, puzzle, &own);
    const Run run = run_engine(job, &order);
    run_settle(job, &order, &run);
    return (Result){.question = QUESTION_SOLVE,
                    .puzzle = puzzle,
                    .verdict = run_public_verdict(&run),
                    .run = run};
}
