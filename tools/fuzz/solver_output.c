/* The name of an example, then what a SAT solver printed for its formula. */
#include "fuzz.h"

void fuzz(Job *job, Input input) {
    const Puzzle *const puzzle = input_example(job, &input);
    const Result result = task_decode(job, puzzle, &ONE_THREAD, input_source(job, input));
    check_output(job, &result, 0);
}
