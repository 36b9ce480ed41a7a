/* The name of an example, then an answer to it: JSON, CSV, a grid or a certificate. */
#include "fuzz.h"

void fuzz(Job *job, Input input) {
    const Puzzle *const puzzle = input_example(job, &input);
    const Result result = task_show(job, puzzle, input_source(job, input));
    check_output(job, &result, input.length);
}
