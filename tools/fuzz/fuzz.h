/* What the libFuzzer targets share. Each defines fuzz(), which runs in a small job. It may end in
 * any way but with a bug, or with a refusal that a user could not act on. */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include "base/text.h"
#include "spec/spec.h"
#include "tasks/tasks.h"

#include <string.h>

typedef struct {
    const char *bytes;
    size_t length;
} Input;

void fuzz(Job *job, Input input);

/* Takes what comes before the first `separator` off the input, or all of it. */
Input input_split(Input *input, char separator);
const Source *input_source(Job *job, Input input);
/* Takes the first line off the input, and reads the puzzle of that name in puzzles/. */
const Puzzle *input_example(Job *job, Input *input);

/* Writes a result in a format that `choice` picks, and checks that text holds no control codes. */
void check_output(Job *job, const Result *result, size_t choice);

extern const Request ONE_THREAD;

#endif
