#include "api/api.h"

#include "output/output.h"

#include <stdlib.h>

pk_verdict pk_result_verdict(const pk_result *result) {
    return result->result.verdict;
}

const char *pk_result_count(const pk_result *result) {
    return result->count;
}

typedef struct {
    const Result *result;
    const Style *style;
    pk_writer *writer;
    void *context;
} Writing;

static void write_result(Job *job, void *data) {
    const Writing *const writing = data;
    output_result(job, writing->result, writing->style, writing->writer, writing->context);
}

pk_status pk_result_write(const pk_result *result, const pk_options *options, pk_writer *writer,
                          void *context, pk_error *error) {
    /* Limits are for finding a result. One that was found is written whole. */
    pk_options unlimited = {.memory = SIZE_MAX / 2};
    options = api_options(options);
    pk_options_monitor(&unlimited, options->monitor, options->listener, options->monitor_context);
    Writing writing = {&result->result, &options->style, writer, context};
    return api_call(&unlimited, UNTIMED, NULL, write_result, &writing, error);
}

void pk_result_free(pk_result *result) {
    if (result != NULL) {
        arena_release(NULL, &result->arena);
        free(result);
    }
}
