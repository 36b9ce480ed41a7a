#include "api/api.h"

#include "base/machine.h"
#include "spec/spec.h"

#include <stdlib.h>

typedef struct Asking Asking;

struct Asking {
    Result (*answer)(Job *job, Asking *asking);
    const Puzzle *puzzle;
    const char *path; /* of the second file, or NULL */
    pk_visitor *visit;
    void *context;
    Request request;
    pk_result *result;
};

static void answer_question(Job *job, void *data) {
    Asking *const asking = data;
    pk_result *const made = asking->result;
    made->result = asking->answer(job, asking);
    const Run *const run = &made->result.run;
    if (run->has_count && run->verdict != VERDICT_UNKNOWN) {
        made->count = natural_text(job, run->has_distinct ? run->distinct : run->count);
    }
}

static pk_status ask(Asking asking, const pk_options *options, pk_result **result,
                     pk_error *error) {
    asking.request = api_options(options)->request;
    asking.request.skips_presolve |= asking.request.sat.keeps_proof;
    if (asking.request.threads == 0) {
        asking.request.threads = machine_cores();
    }
    *result = asking.result = calloc(1, sizeof(pk_result));
    if (*result == NULL) {
        return api_out_of_memory(error);
    }
    const pk_status status =
        api_call(options, TIMED, &(*result)->arena, answer_question, &asking, error);
    if (status != PK_OK) {
        pk_result_free(*result);
        *result = NULL;
    }
    return status;
}

static Result solve(Job *job, Asking *asking) {
    return task_solve(job, asking->puzzle, &asking->request);
}

pk_status pk_solve(const pk_puzzle *puzzle, const pk_options *options, pk_result **result,
                   pk_error *error) {
    return ask((Asking){solve, .puzzle = puzzle->puzzle}, options, result, error);
}

static bool pass_on(Job *job, const Result *result, void *data) {
    (void)job;
    const Asking *const asking = data;
    return asking->visit(asking->context, &(pk_result){.result = *result});
}

static Result list(Job *job, Asking *asking) {
    if (asking->request.solutions == 0) {
        asking->request.solutions = UNLIMITED;
    }
    return task_list(job, asking->puzzle, &asking->request, pass_on, asking);
}

pk_status pk_list(const pk_puzzle *puzzle, pk_visitor *visit, void *context,
                  const pk_options *options, pk_result **result, pk_error *error) {
    return ask((Asking){list, .puzzle = puzzle->puzzle, .visit = visit, .context = context},
               options, result, error);
}

static Result count(Job *job, Asking *asking) {
    return task_count(job, asking->puzzle, &asking->request);
}

pk_status pk_count(const pk_puzzle *puzzle, const pk_options *options, pk_result **result,
                   pk_error *error) {
    return ask((Asking){count, .puzzle = puzzle->puzzle}, options, result, error);
}

static Result compare(Job *job, Asking *asking) {
    return task_compare(job, asking->puzzle, &asking->request);
}

pk_status pk_compare(const pk_puzzle *puzzle, const pk_options *options, pk_result **result,
                     pk_error *error) {
    return ask((Asking){compare, .puzzle = puzzle->puzzle}, options, result, error);
}

static Result verify(Job *job, Asking *asking) {
    return task_verify(job, asking->puzzle, source_of_file(job, asking->path));
}

pk_status pk_verify(const pk_puzzle *puzzle, const char *answer_path, const pk_options *options,
                    pk_result **result, pk_error *error) {
    return ask((Asking){verify, .puzzle = puzzle->puzzle, .path = answer_path}, options, result,
               error);
}

static Result show(Job *job, Asking *asking) {
    return task_show(job, asking->puzzle,
                     asking->path != NULL ? source_of_file(job, asking->path) : NULL);
}

pk_status pk_show(const pk_puzzle *puzzle, const char *answer_path, const pk_options *options,
                  pk_result **result, pk_error *error) {
    return ask((Asking){show, .puzzle = puzzle->puzzle, .path = answer_path}, options, result,
               error);
}

static Result encode(Job *job, Asking *asking) {
    return task_encode(job, asking->puzzle, &asking->request);
}

pk_status pk_encode(const pk_puzzle *puzzle, const pk_options *options, pk_result **result,
                    pk_error *error) {
    return ask((Asking){encode, .puzzle = puzzle->puzzle}, options, result, error);
}

static Result decode(Job *job, Asking *asking) {
    return task_decode(job, asking->puzzle, &asking->request, source_of_file(job, asking->path));
}

pk_status pk_decode(const pk_puzzle *puzzle, const char *output_path, const pk_options *options,
                    pk_result **result, pk_error *error) {
    return ask((Asking){decode, .puzzle = puzzle->puzzle, .path = output_path}, options, result,
               error);
}
