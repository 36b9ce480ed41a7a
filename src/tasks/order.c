/* Choosing an engine by name, and saying why one cannot be had. */
#include "tasks/run.h"

#include "base/text.h"
#include "puzzle/describe.h"

#include <string.h>

Order order_of(const Puzzle *puzzle, const Request *request, Goal goal) {
    return (Order){.puzzle = puzzle,
                   .request = request,
                   .goal = goal,
                   .threads = request->threads,
                   .allowance = WORK_UNLIMITED};
}

const char *engine_objection(const Engine *engine, const Puzzle *puzzle, Goal goal) {
    if (engine->finds_only_one && goal != GOAL_SOLVE) {
        return "it builds one solution only";
    }
    if (engine->search == NULL && goal != GOAL_COUNT) {
        return "it only counts";
    }
    return engine->declines != NULL ? engine->declines(puzzle) : NULL;
}

static const Engine *engine_named(const char *name, Kind kind) {
    for (size_t i = 0; engine_at(i) != NULL; i++) {
        if (engine_at(i)->kind == kind && strcmp(engine_at(i)->name, name) == 0) {
            return engine_at(i);
        }
    }
    return NULL;
}

Order order_for(Order order, const char *name) {
    const Engine *const engine = engine_named(name, order.puzzle->kind);
    const bool applies = engine != NULL && !engine_objection(engine, order.puzzle, order.goal);
    order.engine = applies ? engine : NULL;
    order.encoding = applies && engine->encoding != NULL ? engine->encoding(order.puzzle, 0) : NULL;
    return order;
}

typedef LIST(const char *) Words;

static const char *hint_with(Job *job, const char *option, Words names) {
    Text hint = {0};
    text_add(job, &hint, "use %s ", option);
    for (size_t i = 0; i < names.count; i++) {
        text_add_listed(job, &hint, names.items[i], i, names.count, "or");
    }
    return text_of(&hint);
}

static _Noreturn void refuse_engine(Job *job, const Order *order, const char *name) {
    const Puzzle *const puzzle = order->puzzle;
    Words able = {0};
    for (size_t i = 0; engine_at(i) != NULL; i++) {
        if (engine_at(i)->kind == puzzle->kind &&
            !engine_objection(engine_at(i), puzzle, order->goal)) {
            PUSH(job, &able, engine_at(i)->name);
        }
    }
    const Engine *const engine = engine_named(name, puzzle->kind);
    refuse(job, (Place){.source = puzzle->source}, hint_with(job, "--engine", able),
           "the %s engine does not apply: %s", name,
           engine != NULL ? engine_objection(engine, puzzle, order->goal)
                          : "it does not take this kind of puzzle");
}

static const char *suitable_encoding(Job *job, const Order *order, const char *name) {
    const Place place = {.source = order->puzzle->source};
    Words suitable = {0};
    for (const char *next; (next = order->engine->encoding(order->puzzle, suitable.count));) {
        if (strcmp(next, name) == 0) {
            return next;
        }
        PUSH(job, &suitable, next);
    }
    refuse(job, place, hint_with(job, "--encoding", suitable),
           "the %s encoding does not apply to this %s", name, describe_kind(order->puzzle));
}

Order order_as_requested(Job *job, Order order) {
    const Request *const request = order.request;
    const char *const name = request->engine != NULL ? request->engine : "sat";
    order = order_for(order, name);
    if (order.engine == NULL) {
        refuse_engine(job, &order, name);
    }
    if (request_implies_sat(request) && order.engine->encoding == NULL) {
        refuse(job, (Place){.source = order.puzzle->source},
               "use --engine sat, or leave out --encoding, --cardinality, --solver and --proof",
               "the %s engine has no encodings and no SAT solver", name);
    }
    if (request->encoding != NULL) {
        order.encoding = suitable_encoding(job, &order, request->encoding);
    }
    return order;
}
