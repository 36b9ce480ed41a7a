/* The results of shards, parted by form feeds. */
#include "fuzz.h"

static bool check_case(Job *job, const Result *result, void *choice) {
    check_output(job, result, *(const size_t *)choice);
    return true;
}

void fuzz(Job *job, Input input) {
    size_t choice = input.length;
    LIST(const Source *) parts = {0};
    do {
        PUSH(job, &parts, input_source(job, input_split(&input, '\f')));
    } while (input.length > 0);
    const Result result = task_merge(job, parts.items, parts.count, check_case, &choice);
    check_output(job, &result, choice);
}
