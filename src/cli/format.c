#include "cli/cli.h"

#include <string.h>
#include <strings.h>
#include <unistd.h>

bool format_is(const Invocation *invocation, const char *name) {
    return strcasecmp(invocation->format != NULL ? invocation->format : "text", name) == 0;
}

/* -o answer.json needs no --format. Any other ending gets text. */
static bool infer_format(Invocation *invocation) {
    const char *const dot =
        invocation->output_path != NULL ? strrchr(invocation->output_path, '.') : NULL;
    if (invocation->format != NULL || dot == NULL) {
        return true;
    }
    const char *const ending = strcasecmp(dot, ".htm") == 0 ? "html" : dot + 1;
    const char *name;
    for (size_t i = 0; (name = pk_options_choice("format", i)) != NULL; i++) {
        if (strcasecmp(name, ending) == 0) {
            invocation->format = name;
            return set_option(invocation, "format", name);
        }
    }
    return true;
}

static bool check_picture(const Invocation *invocation) {
    const Command *const command = invocation->command;
    if ((command->id & (SOLVE | SHOW | UNIQUE | SWEEP | COMPARE | DECODE)) == 0) {
        return complain("%s draws no picture", command->name,
                        command->id == GENERATE
                            ? "write the puzzle to a .yaml file, and draw that with show"
                            : "pictures come from solve, show, unique, compare and sweep");
    }
    if (invocation->lists) {
        return complain("a picture shows one solution, and %s lists several", "--solutions",
                        "draw different ones with --seed, or list them as text, JSON or CSV");
    }
    if (command->id == COMPARE && invocation->operand_count > 1) {
        return complain("a chart is of one puzzle, and '%s' is a second", invocation->operands[1],
                        "compare each by itself");
    }
    return !format_is(invocation, "png") || invocation->output_path != NULL ||
           !isatty(STDOUT_FILENO) ||
           complain("a terminal cannot show a %s", "PNG", "name a file, as in -o picture.png");
}

bool settle_format(Invocation *invocation) {
    if (!infer_format(invocation)) {
        return false;
    }
    if (invocation->traces && !format_is(invocation, "html")) {
        return complain("%s needs a page to play on", "--trace", "add -o search.html");
    }
    return !(format_is(invocation, "svg") || format_is(invocation, "png") ||
             format_is(invocation, "html")) ||
           check_picture(invocation);
}
