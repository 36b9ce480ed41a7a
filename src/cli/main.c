#include "cli/destination.h"

#include <string.h>

/* -o answer.json needs no --format. Any other ending gets text. */
static void infer_format(Invocation *invocation) {
    const char *const dot =
        invocation->output_path != NULL ? strrchr(invocation->output_path, '.') : NULL;
    pk_error ignored;
    if (invocation->format == NULL && dot != NULL &&
        pk_options_set(invocation->options, "format", dot + 1, &ignored) == PK_OK) {
        invocation->format = dot + 1;
    }
}

static Exit describe_program(const Invocation *invocation) {
    Destination destination;
    destination_open(&destination, NULL, NULL, 0);
    if (invocation->wants_help) {
        print_help(invocation->command);
    } else {
        printf("puzzlekit %s\n", pk_version());
    }
    return destination_close(&destination, true) ? EXIT_YES : EXIT_REFUSED;
}

int main(int count, char **words) {
    Invocation invocation = {.options = pk_options_new()};
    Exit exit = EXIT_REFUSED;
    if (invocation.options == NULL) {
        complain("%s ran out", "memory", "");
        exit = EXIT_UNKNOWN;
    } else if (parse_arguments(&invocation, words + 1, count > 0 ? (size_t)count - 1 : 0)) {
        infer_format(&invocation);
        exit = invocation.wants_help || invocation.wants_version ? describe_program(&invocation)
                                                                 : run_command(&invocation);
    }
    pk_options_free(invocation.options);
    return (int)exit;
}
