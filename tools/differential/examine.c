/* Every method that finishes within its allowance testifies, and all must say the same. Solutions,
 * certificates and proofs pass the verifier on the way, as they do for a user. */
#include "differential.h"

#include "spec/spec.h"
#include "tasks/distinct.h"
#include "tasks/presolving.h"
#include "tasks/tasks.h"
#include "tests/support/brute.h"
#include "tests/support/random_models.h"

#include <stdio.h>

#define ALLOWANCE (WORK_PER_MILLISECOND / 2)
/* One case in so many gets a far larger allowance, and one in so many each of the dearer methods.
 */
enum { PATIENT_ODDS = 64, PATIENCE = 30, RARE_ODDS = 12, BRUTE_SQUARES = 32 };

typedef enum { TOPIC_VERDICT, TOPIC_COUNT, TOPIC_DISTINCT, TOPIC_UNIQUE, TOPICS } Topic;

typedef struct {
    const char *text;
    Random random;
    uint64_t allowance;
    Arena *keep;
    const Puzzle *puzzle; /* the original, and then its disguise */
    const char *method;
    struct {
        const char *witness, *answer;
    } first[TOPICS];
    Finding finding;
} Hearing;

static void testify(Job *job, Hearing *hearing, Topic topic, const char *answer) {
    static const char *const TOPIC_NAMES[] = {"verdict", "count", "distinct count", "uniqueness"};
    Arena *const scratch = arena_use(job, hearing->keep);
    const char *const witness =
        text_format(job, "%s on the %s", hearing->method, hearing->puzzle->source->name);
    if (hearing->first[topic].witness == NULL) {
        hearing->first[topic].witness = witness;
        hearing->first[topic].answer = text_format(job, "%s", answer);
    } else if (strcmp(hearing->first[topic].answer, answer) != 0) {
        report_bug(job, "the %s is %s by %s, but %s by %s", TOPIC_NAMES[topic],
                   hearing->first[topic].answer, hearing->first[topic].witness, answer, witness);
    }
    arena_use(job, scratch);
    hearing->finding.answers++;
}

static void testify_count(Job *job, Hearing *hearing, Natural count) {
    testify(job, hearing, TOPIC_COUNT, natural_text(job, count));
    testify(job, hearing, TOPIC_VERDICT, count.size > 0 ? "solved" : "impossible");
    testify(job, hearing, TOPIC_UNIQUE, natural_equal(count, natural_of(job, 1)) ? "yes" : "no");
}

static void hear(Job *job, Hearing *hearing, Run run) {
    if (stop_is_error(run.stop)) {
        job_stop(job, run.stop);
    }
    if (run.verdict != VERDICT_UNKNOWN && run.has_count) {
        testify_count(job, hearing, run.count);
    } else if (run.verdict != VERDICT_UNKNOWN) {
        testify(job, hearing, TOPIC_VERDICT,
                run.verdict == VERDICT_SOLVED ? "solved" : "impossible");
    }
    if (run.verdict != VERDICT_UNKNOWN && run.has_distinct) {
        testify(job, hearing, TOPIC_DISTINCT, natural_text(job, run.distinct));
    }
}

static Request random_request(Hearing *hearing, const char *engine) {
    Request request = {.engine = engine, .threads = one_in(&hearing->random, 100) ? 2 : 1};
    request.seed = random_below(&hearing->random, 3);
    if (engine != NULL && strcmp(engine, "sat") == 0) {
        request.sat.cardinality = (Cardinality)random_below(&hearing->random, CARDINALITY_COUNT);
    }
    return request;
}

static void ask_engine(Job *job, Hearing *hearing, const Engine *engine, const char *encoding) {
    static const Goal GOALS[] = {GOAL_SOLVE, GOAL_COUNT};
    hearing->method = text_format(job, encoding != NULL ? "%s (%s)" : "%s", engine->name, encoding);
    for (size_t i = 0; i < COUNT_OF(GOALS); i++) {
        const Request request = random_request(hearing, engine->name);
        Order order = order_of(hearing->puzzle, &request, GOALS[i]);
        order.engine = engine;
        order.encoding = encoding;
        order.allowance = hearing->allowance;
        if (engine_objection(engine, order.puzzle, order.goal) == NULL) {
            hear(job, hearing, run_engine(job, &order));
        }
    }
}

static void ask_every_engine(Job *job, Hearing *hearing) {
    const Engine *engine;
    for (size_t i = 0; (engine = engine_at(i)) != NULL; i++) {
        if (engine->kind == hearing->puzzle->kind && engine->encoding == NULL) {
            ask_engine(job, hearing, engine, NULL);
        } else if (engine->kind == hearing->puzzle->kind) {
            const char *encoding;
            for (size_t k = 0; (encoding = engine->encoding(hearing->puzzle, k)) != NULL; k++) {
                ask_engine(job, hearing, engine, encoding);
            }
        }
    }
}

static void by_brute_force(Job *job, void *data) {
    Hearing *const hearing = data;
    const Puzzle *const puzzle = hearing->puzzle;
    if (puzzle->kind == KIND_MODEL) {
        testify_count(job, hearing, natural_of(job, brute_count_model(job, puzzle)));
    } else if (board_volume(&puzzle->board) <= BRUTE_SQUARES) {
        testify_count(job, hearing, natural_of(job, brute_count(job, puzzle, true)));
    }
}

static void by_presolve(Job *job, void *data) {
    Hearing *const hearing = data;
    hear(job, hearing, run_quick_presolve(job, hearing->puzzle));
    hear(job, hearing, run_presolve(job, hearing->puzzle, EFFORT_DEEP, hearing->allowance));
}

static const char *random_counter(Hearing *hearing) {
    const Order order = order_of(hearing->puzzle, &(Request){0}, GOAL_COUNT);
    return order_for(order, "frontier").engine != NULL && one_in(&hearing->random, 2) ? "frontier"
                                                                                      : "backtrack";
}

static void by_symmetry(Job *job, void *data) {
    Hearing *const hearing = data;
    Request request = random_request(hearing, random_counter(hearing));
    request.wants_distinct = hearing->puzzle->kind != KIND_MODEL;
    request.skips_presolve = true;
    hear(job, hearing, task_count(job, hearing->puzzle, &request).run);
}

static void by_shards(Job *job, void *data) {
    Hearing *const hearing = data;
    Request request = random_request(hearing, random_counter(hearing));
    request.shard.total = 2 + random_below(&hearing->random, 3);
    request.seed = 0;
    request.skips_presolve = true;
    Natural sum = {0};
    for (; request.shard.index < request.shard.total; request.shard.index++) {
        const Run run = task_count(job, hearing->puzzle, &request).run;
        if (!run.has_count) {
            return;
        }
        sum = natural_sum(job, sum, run.count);
    }
    testify_count(job, hearing, sum);
}

static void by_auto(Job *job, void *data) {
    Hearing *const hearing = data;
    const Request request = random_request(hearing, NULL);
    hear(job, hearing, task_solve(job, hearing->puzzle, &request).run);
    hear(job, hearing, task_count(job, hearing->puzzle, &request).run);
}

static void by_unique(Job *job, void *data) {
    Hearing *const hearing = data;
    const Request request = random_request(hearing, NULL);
    const Result result = task_unique(job, hearing->puzzle, &request);
    if (result.verdict != PK_UNKNOWN) {
        testify(job, hearing, TOPIC_UNIQUE, result.verdict == PK_YES ? "yes" : "no");
    }
}

static void by_trace(Job *job, void *data) {
    Hearing *const hearing = data;
    Request request = random_request(hearing, "backtrack");
    request.wants_trace = puzzle_size(hearing->puzzle) <= TRACE_MOST_CELLS;
    request.is_terse = request.skips_presolve = true;
    hear(job, hearing, task_solve(job, hearing->puzzle, &request).run);
}

static void ask_everyone(Job *job, Hearing *hearing) {
    static const struct {
        const char *name;
        Work *work;
        uint32_t odds;
    } METHODS[] = {{"brute force", by_brute_force, 1}, {"presolve", by_presolve, 1},
                   {"--distinct", by_symmetry, 1},     {"--shard", by_shards, RARE_ODDS},
                   {"auto", by_auto, RARE_ODDS},       {"unique", by_unique, RARE_ODDS},
                   {"--trace", by_trace, RARE_ODDS}};
    ask_every_engine(job, hearing);
    for (size_t i = 0; i < COUNT_OF(METHODS); i++) {
        hearing->method = METHODS[i].name;
        const Stop stop = one_in(&hearing->random, METHODS[i].odds)
                              ? job_attempt(job, 2 * hearing->allowance, METHODS[i].work, hearing)
                              : STOP_NONE;
        hear(job, hearing, (Run){.stop = stop});
    }
}

static const Puzzle *puzzle_in(Job *job, const char *name, const char *text) {
    return spec_read_puzzle(job, source_of_bytes(job, name, text, strlen(text)), NULL, 0);
}

static void hold_hearing(Job *job, void *data) {
    Hearing *const hearing = data;
    hearing->keep = job->arena;
    hearing->allowance = ALLOWANCE * (one_in(&hearing->random, PATIENT_ODDS) ? PATIENCE : 1);
    hearing->puzzle = puzzle_in(job, "puzzle", hearing->text);
    ask_everyone(job, hearing);
    hearing->finding.ending = CASE_FAILED; /* if the disguise is refused, that is a fault too */
    hearing->puzzle = puzzle_in(job, "disguise", disguise(job, hearing->puzzle, &hearing->random));
    ask_everyone(job, hearing);
    const char *const verdict = hearing->first[TOPIC_VERDICT].answer;
    hearing->finding.ending = verdict == NULL                  ? CASE_UNDECIDED
                              : strcmp(verdict, "solved") == 0 ? CASE_SOLVED
                                                               : CASE_IMPOSSIBLE;
}

Finding examine(Job *job, const char *text, uint64_t seed) {
    Hearing hearing = {.text = text, .random = {random_mix(seed)}};
    Finding *const finding = &hearing.finding;
    const Stop stop = job_attempt(job, WORK_UNLIMITED, hold_hearing, &hearing);
    if (stop != STOP_NONE) {
        finding->ending = stop == STOP_REFUSED ? finding->ending : CASE_FAILED;
        snprintf(finding->fault, sizeof finding->fault, "%s", job->error->message);
    }
    return *finding;
}
