/* Load, ask, write. */
#include "cli/destination.h"
#include "cli/stopping.h"
#include "cli/terminal.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <string.h>

typedef struct {
    const Invocation *invocation;
    Destination destination;
    pk_status write_status;
    pk_error error;
    size_t results_written;
} Errand;

static bool write_result(void *context, const pk_result *result) {
    Errand *const errand = context;
    errand->write_status = pk_result_write(result, errand->invocation->options, destination_write,
                                           &errand->destination, &errand->error);
    return errand->write_status == PK_OK;
}

/* In `compare` and `sweep` the limit is for each run, so the whole has none. */
static double whole_timeout(const Invocation *invocation) {
    return invocation->command->id & (COMPARE | SWEEP) ? 0 : invocation->timeout;
}

/* The library times each call by itself, so it is told what earlier calls have left. */
static pk_status pass_on_time_left(Errand *errand) {
    static const double LEAST_SECONDS = 1e-6;
    const double timeout = whole_timeout(errand->invocation), left = timeout - stopping_elapsed();
    char seconds[32];
    snprintf(seconds, sizeof seconds, "%.6f", left > LEAST_SECONDS ? left : LEAST_SECONDS);
    return timeout > 0
               ? pk_options_set(errand->invocation->options, "timeout", seconds, &errand->error)
               : PK_OK;
}

static pk_status ask(Errand *errand, const pk_puzzle *puzzle, pk_result **result) {
    const Invocation *const invocation = errand->invocation;
    const pk_options *const options = invocation->options;
    const char *const second = invocation->operand_count > 1 ? invocation->operands[1] : NULL;
    pk_error *const error = &errand->error;
    switch (invocation->command->id) {
    case SOLVE:
        return invocation->lists ? pk_list(puzzle, write_result, errand, options, result, error)
                                 : pk_solve(puzzle, options, result, error);
    case COUNT:
        return pk_count(puzzle, options, result, error);
    case COMPARE:
        return pk_compare(puzzle, options, result, error);
    case VERIFY:
        return pk_verify(puzzle, second, options, result, error);
    case UNIQUE:
        return pk_unique(puzzle, options, result, error);
    case GENERATE:
        return pk_generate(puzzle, options, result, error);
    case SWEEP:
        return pk_sweep(puzzle, write_result, errand, options, result, error);
    case MERGE:
        return pk_merge((const char *const *)invocation->operands, invocation->operand_count,
                        write_result, errand, options, result, error);
    case ENCODE:
        return pk_encode(puzzle, options, result, error);
    case DECODE:
        return pk_decode(puzzle, second, options, result, error);
    default:
        return pk_show(puzzle, second, options, result, error);
    }
}

static Exit exit_of_failure(const Errand *errand, pk_status status) {
    if (errand->destination.failure == 0) { /* or else closing it gives the cause */
        report_error(&errand->error);
    }
    if (status == PK_BUG) {
        return EXIT_BUG;
    }
    return status == PK_STOPPED || stopping_was_interrupted() ? EXIT_UNKNOWN : EXIT_REFUSED;
}

/* The ending of the file's name is its format too. Returns EXIT_NO once it is written. */
static Exit write_proof_part(const Invocation *invocation, const pk_result *result,
                             const char *ending) {
    char path[PATH_MAX + 8];
    snprintf(path, sizeof path, "%.*s.%s", PATH_MAX, invocation->proof_prefix, ending);
    Errand errand = {.invocation = invocation};
    if (!destination_open(&errand.destination, path, invocation->operands,
                          invocation->operand_count)) {
        return EXIT_REFUSED;
    }
    pk_options *const options = pk_options_new();
    pk_status status = pk_options_set(options, "format", ending, &errand.error);
    if (status == PK_OK) {
        status =
            pk_result_write(result, options, destination_write, &errand.destination, &errand.error);
    }
    pk_options_free(options);
    const Exit exit = status == PK_OK ? EXIT_NO : exit_of_failure(&errand, status);
    return destination_close(&errand.destination, status == PK_OK) ? exit : EXIT_REFUSED;
}

static Exit write_proof(const Invocation *invocation, const pk_result *result) {
    const Exit exit = write_proof_part(invocation, result, "cnf");
    return exit == EXIT_NO ? write_proof_part(invocation, result, "drat") : exit;
}

static void separate_results(Errand *errand) {
    const Invocation *const invocation = errand->invocation;
    const char *const separator = invocation->command->id == GENERATE ? "---\n"
                                  : invocation->is_quiet              ? ""
                                                                      : "\n";
    if (errand->results_written++ > 0 && format_is(invocation, "text")) {
        destination_write(&errand->destination, separator, strlen(separator));
    }
}

static Exit answer(Errand *errand, const pk_puzzle *puzzle) {
    static const Exit EXITS[] = {[PK_YES] = EXIT_YES,
                                 [PK_NO] = EXIT_NO,
                                 [PK_UNKNOWN] = EXIT_UNKNOWN,
                                 [PK_CONFLICT] = EXIT_BUG};
    pk_result *result = NULL;
    pk_status status = pass_on_time_left(errand);
    status = status == PK_OK ? ask(errand, puzzle, &result) : status;
    if (status == PK_OK && errand->write_status == PK_OK) {
        stopping_resume();
        separate_results(errand);
        write_result(errand, result);
    }
    status = status == PK_OK ? errand->write_status : status;
    Exit exit =
        status == PK_OK ? EXITS[pk_result_verdict(result)] : exit_of_failure(errand, status);
    if (exit == EXIT_NO && errand->invocation->proof_prefix != NULL) {
        exit = write_proof(errand->invocation, result);
    }
    pk_result_free(result);
    return exit;
}

static Exit answer_file(Errand *errand, const char *path) {
    pk_puzzle *puzzle = NULL;
    const pk_status status =
        pk_puzzle_load(path, errand->invocation->options, &puzzle, &errand->error);
    const Exit exit = status == PK_OK ? answer(errand, puzzle) : exit_of_failure(errand, status);
    pk_puzzle_free(puzzle);
    return exit;
}

/* A bug is worse than bad input, that than a "no", and that than not knowing. */
static Exit worse_of(Exit a, Exit b) {
    static const int BADNESS[] = {
        [EXIT_UNKNOWN] = 1, [EXIT_NO] = 2, [EXIT_REFUSED] = 3, [EXIT_BUG] = 4};
    return BADNESS[b] > BADNESS[a] ? b : a;
}

static bool set_style(Invocation *invocation, FILE *stream) {
    char width[16];
    snprintf(width, sizeof width, "%u", terminal_width(stream));
    return set_option(invocation, "width", width) &&
           set_option(invocation, "colour", terminal_has_colour(stream) ? "true" : "false") &&
           set_option(invocation, "unicode", terminal_has_unicode() ? "true" : "false");
}

static bool open_errand(Errand *errand, Invocation *invocation, const char *path) {
    *errand = (Errand){.invocation = invocation};
    if (!destination_open(&errand->destination, path, invocation->operands,
                          invocation->operand_count)) {
        return false;
    }
    if (!set_style(invocation, errand->destination.stream)) {
        destination_close(&errand->destination, false);
        return false;
    }
    return true;
}

static Exit close_errand(Errand *errand, Exit exit) {
    terminal_clear_progress();
    const bool is_whole = errand->results_written > 0 && errand->write_status == PK_OK;
    if (destination_close(&errand->destination, is_whole)) {
        return exit;
    }
    return worse_of(exit, errand->destination.failure == EINTR ? EXIT_UNKNOWN : EXIT_REFUSED);
}

/* With -o made.yaml, they go to made-1.yaml, made-2.yaml and so on. */
static Exit generate_numbered(Invocation *invocation, const pk_puzzle *puzzle, uint64_t index) {
    char seed[32], path[PATH_MAX + 32];
    const char *const name = invocation->output_path != NULL ? invocation->output_path : "",
                      *dot = strrchr(name, '.');
    dot = dot != NULL && strchr(dot, '/') == NULL ? dot : name + strlen(name);
    snprintf(path, sizeof path, "%.*s-%" PRIu64 "%s", (int)(dot - name), name, index + 1, dot);
    snprintf(seed, sizeof seed, "%" PRIu64, invocation->seed + index);
    Errand errand;
    if (!open_errand(&errand, invocation, *name != '\0' ? path : NULL)) {
        return EXIT_REFUSED;
    }
    errand.results_written = *name == '\0' && index > 0;
    const pk_status status = pk_options_set(invocation->options, "seed", seed, &errand.error);
    return close_errand(&errand, status == PK_OK ? answer(&errand, puzzle)
                                                 : exit_of_failure(&errand, status));
}

static Exit generate_several(Invocation *invocation) {
    Errand loading = {.invocation = invocation};
    pk_puzzle *puzzle = NULL;
    const pk_status status =
        pk_puzzle_load(invocation->operands[0], invocation->options, &puzzle, &loading.error);
    Exit exit = status == PK_OK ? EXIT_YES : exit_of_failure(&loading, status);
    for (uint64_t i = 0; i < invocation->puzzle_count && exit == EXIT_YES; i++) {
        exit = stopping_was_interrupted() ? EXIT_UNKNOWN : generate_numbered(invocation, puzzle, i);
    }
    pk_puzzle_free(puzzle);
    return exit;
}

Exit run_command(Invocation *invocation) {
    stopping_start(whole_timeout(invocation));
    terminal_watch(invocation->options);
    if (invocation->puzzle_count > 1) {
        return generate_several(invocation);
    }
    Errand errand;
    if (!open_errand(&errand, invocation, invocation->output_path)) {
        return EXIT_REFUSED;
    }
    if (invocation->command->id == MERGE) {
        return close_errand(&errand, answer(&errand, NULL));
    }
    const size_t puzzles = invocation->command->id == COMPARE ? invocation->operand_count : 1;
    Exit exit = EXIT_YES;
    for (size_t i = 0; i < puzzles && errand.write_status == PK_OK; i++) {
        exit = worse_of(exit, stopping_was_interrupted()
                                  ? EXIT_UNKNOWN
                                  : answer_file(&errand, invocation->operands[i]));
    }
    return close_errand(&errand, exit);
}
