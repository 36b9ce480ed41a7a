/* A puzzle file. One that is accepted is written and read again, then shown or solved. */
#include "fuzz.h"

static void read_again(Job *job, void *data) {
    const char *const text = data;
    spec_read_puzzle(job, source_of_bytes(job, "copy", text, strlen(text)), NULL, 0);
}

void fuzz(Job *job, Input input) {
    const Puzzle *const puzzle = spec_read_puzzle(job, input_source(job, input), NULL, 0);
    char *const copy = text_format(job, "%s", spec_write(job, puzzle, NULL));
    if (job_attempt(job, WORK_UNLIMITED, read_again, copy) == STOP_REFUSED) {
        report_bug(job, "its copy is refused: %s", text_format(job, "%s", job->error->message));
    }
    const Result result =
        input.length % 4 == 0 ? task_solve(job, puzzle, &ONE_THREAD) : task_show(job, puzzle, NULL);
    check_output(job, &result, input.length);
}
