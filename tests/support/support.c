#include "support.h"

#include "spec/spec.h"
#include "verify/verify.h"

#include <stdio.h>
#include <string.h>

static const size_t MEMORY_LIMIT = (size_t)2 << 30;

void run_with_job(Work *body) {
    Budget budget = budget_of(MEMORY_LIMIT);
    pk_error error = {0};
    Job job = job_of(&budget, &error);
    const Stop stop = job_attempt(&job, WORK_UNLIMITED, body, NULL);
    if (stop != STOP_NONE) {
        fail_msg("the job stopped (%d): %s", (int)stop, error.message);
    }
}

const Puzzle *puzzle_of(Job *job, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    char *const text = NEW(job, char, length + 1);
    va_start(arguments, format);
    vsnprintf(text, length + 1, format, arguments);
    va_end(arguments);
    return spec_read_puzzle(job, source_of_bytes(job, "test.yaml", text, length), NULL, 0);
}

typedef struct {
    const Engine *engine;
    Query query;
    Arena *outer;
    uint64_t received;
    const char *count;
} Trial;

static bool check_solution(Job *job, const Solution *solution, void *data) {
    Trial *const trial = data;
    const char *const fault = verify_solution(job, trial->query.puzzle, solution);
    if (fault != NULL) {
        fail_msg("%s is wrong: %s\n%s", trial->engine->name, fault,
                 trial->query.puzzle->source->text);
    }
    trial->received++;
    return !trial->query.wants_one;
}

static void search(Job *job, void *data) {
    Trial *const trial = data;
    trial->query.keep = job->arena;
    trial->engine->search(job, &trial->query);
}

static void count(Job *job, void *data) {
    Trial *const trial = data;
    trial->query.keep = job->arena;
    const Natural number = trial->engine->count(job, &trial->query);
    arena_use(job, trial->outer);
    trial->count = natural_text(job, number);
}

static Trial run_trial(Job *job, const Engine *engine, Query query, Work *work) {
    const char *const reason = engine->declines != NULL ? engine->declines(query.puzzle) : NULL;
    if (reason != NULL) {
        fail_msg("%s declines: %s\n%s", engine->name, reason, query.puzzle->source->text);
    }
    if (query.encoding == NULL && engine->encoding != NULL) {
        query.encoding = engine->encoding(query.puzzle, 0);
    }
    Trial trial = {.engine = engine, .query = query, .outer = job->arena};
    trial.query.receive = check_solution;
    trial.query.receiver_data = &trial;
    job_scoped(job, work, &trial);
    return trial;
}

Verdict solve_with(Job *job, const Engine *engine, const char *encoding, const Puzzle *puzzle) {
    const Query query = {.puzzle = puzzle, .encoding = encoding, .threads = 1, .wants_one = true};
    return run_trial(job, engine, query, search).received > 0 ? VERDICT_SOLVED : VERDICT_IMPOSSIBLE;
}

uint64_t list_with(Job *job, const Engine *engine, const char *encoding, const Puzzle *puzzle) {
    const Query query = {.puzzle = puzzle, .encoding = encoding, .threads = 1};
    return run_trial(job, engine, query, search).received;
}

const char *count_with(Job *job, const Engine *engine, uint32_t threads, const Puzzle *puzzle) {
    assert_non_null(engine->count);
    return run_trial(job, engine, (Query){.puzzle = puzzle, .threads = threads}, count).count;
}

void assert_contains(const char *text, const char *part) {
    if (text == NULL || strstr(text, part) == NULL) {
        fail_msg("\"%s\" is not in \"%s\"", part, text != NULL ? text : "(null)");
    }
}
