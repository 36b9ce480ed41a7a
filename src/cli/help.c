#include "cli/cli.h"

#include <string.h>

enum { SUMMARY_COLUMN = 26 };

static void print_summary(int written, const char *summary) {
    printf("%*s%s", written < SUMMARY_COLUMN ? SUMMARY_COLUMN - written : 1, "", summary);
}

static void print_flag(const Flag *flag, const Command *only) {
    int written = flag->letter != 0 ? printf("  -%c, ", flag->letter) : printf("      ");
    written += printf("--%s %s", flag->name, flag->value != NULL ? flag->value : "");
    print_summary(written, flag->summary);
    const char *choice;
    for (size_t i = 0; (choice = pk_options_choice(flag->name, i)) != NULL; i++) {
        if (only == NULL || strcmp(flag->name, "format") != 0 || format_suits(only, choice)) {
            printf("%s%s", i == 0 ? ": " : ", ", choice);
        }
    }
    putchar('\n');
}

static void print_overview(void) {
    puts("Solve, count and check board puzzles.\n\n"
         "Usage: puzzlekit COMMAND FILE [OPTION...]\n\n"
         "FILE is a puzzle in YAML, or - for standard input:\n\n"
         "  kind: tour        kind: tiling\n"
         "  board: 8x8        board: 16x16\n"
         "  closed: true      holes: [[3, 2]]\n"
         "  start: a1         tiles: L-tromino\n\n"
         "Commands:");
    for (const Command *command = COMMANDS; command->name != NULL; command++) {
        print_summary(printf("  %s %s", command->name, command->operands), command->summary);
        putchar('\n');
    }
}

void print_help(const Command *only) {
    if (only == NULL) {
        print_overview();
    } else {
        printf("%s.\n\nUsage: puzzlekit %s %s [OPTION...]\n", only->summary, only->name,
               only->operands);
    }
    puts("\nOptions:");
    for (const Flag *flag = FLAGS; flag->name != NULL; flag++) {
        if (only == NULL || (flag->commands & only->id) != 0) {
            print_flag(flag, only);
        }
    }
    puts("\nExamples:");
    for (const Command *command = COMMANDS; command->name != NULL; command++) {
        if (only == NULL || only == command) {
            printf("  %s\n", command->example);
        }
    }
    puts("\nExit status: 0 yes, 1 no, 2 bad input, 3 unknown (a limit came first), 4 a bug of "
         "ours.");
}
