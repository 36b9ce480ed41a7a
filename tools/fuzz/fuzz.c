#include "fuzz.h"

#include "output/output.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_MEMORY = 1 << 26 };
#define MOST_WORK (3 * WORK_PER_MILLISECOND)

const Request ONE_THREAD = {.threads = 1};

Input input_split(Input *input, char separator) {
    const char *const end = memchr(input->bytes, separator, input->length);
    const Input first = {input->bytes, end != NULL ? (size_t)(end - input->bytes) : input->length};
    input->bytes += first.length + (end != NULL);
    input->length -= first.length + (end != NULL);
    return first;
}

const Source *input_source(Job *job, Input input) {
    return source_of_bytes(job, "input", input.bytes, input.length);
}

const Puzzle *input_example(Job *job, Input *input) {
    const Input line = input_split(input, '\n');
    const char *const name = text_copy(job, line.bytes, line.length);
    if (strchr(name, '/') != NULL) {
        job_stop(job, STOP_GAVE_UP);
    }
    return spec_read_puzzle(
        job, source_of_file(job, text_format(job, "puzzles/%s.yaml", name), LIMIT_PUZZLE_BYTES),
        NULL, 0);
}

static void require(bool holds, const char *what, const char *detail) {
    if (!holds) {
        fprintf(stderr, "finding: %s: %s\n", what, detail);
        abort();
    }
}

static bool has_controls(const char *bytes, size_t length) {
    for (size_t i = 0; i < length; i++) {
        const uint8_t byte = (uint8_t)bytes[i], next = i + 1 < length ? (uint8_t)bytes[i + 1] : 0;
        if ((byte < ' ' && byte != '\n' && byte != '\t') || byte == 0x7F ||
            (byte == 0xC2 && next >= 0x80 && next < 0xA0)) {
            return true;
        }
    }
    return false;
}

static bool check_bytes(void *context, const char *bytes, size_t length) {
    const Style *const style = context;
    require(strcmp(style->format, "png") == 0 || !has_controls(bytes, length),
            "a control character in the output", style->format);
    return true;
}

void check_output(Job *job, const Result *result, size_t choice) {
    static const char *const FORMATS[] = {"text", "json", "csv",   "text", "svg",
                                          "png",  "html", "bfile", "text"};
    Style style = {.format = FORMATS[choice % COUNT_OF(FORMATS)], .has_unicode = choice % 2 == 0};
    output_result(job, result, &style, check_bytes, &style);
}

static void fuzz_in_job(Job *job, void *input) {
    fuzz(job, *(const Input *)input);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    Budget budget = budget_of(MOST_MEMORY);
    pk_error error = {0};
    Job job = job_of(&budget, &error);
    const Stop stop =
        job_attempt(&job, MOST_WORK, fuzz_in_job, &(Input){(const char *)bytes, length});
    require(stop != STOP_BUG, "a bug", error.message);
    require(budget.memory_used == 0, "memory that was not given back", "");
    if (stop == STOP_REFUSED) {
        require(error.message[0] != '\0' && error.hint[0] != '\0', "a bare refusal", error.message);
        const char *const parts[] = {error.file, error.message, error.hint, error.excerpt};
        for (size_t i = 0; i < COUNT_OF(parts); i++) {
            require(!has_controls(parts[i], strlen(parts[i])), "a control character",
                    error.message);
        }
    }
    return 0;
}
