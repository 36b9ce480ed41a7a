/* The commands and options. Parsing, --help and the test of the manual all read these tables. */
#include "cli/cli.h"

const Command COMMANDS[] = {
    {SOLVE, "solve", "FILE", 1, 1, "Find one solution, or say why there is none",
     "puzzlekit solve puzzles/knight8.yaml --set board=20x20"},
    {COUNT, "count", "FILE", 1, 1, "Count the solutions exactly",
     "puzzlekit count puzzles/knight8.yaml --set board=6x6"},
    {COMPARE, "compare", "FILE...", 1, SIZE_MAX, "Run every engine and encoding side by side",
     "puzzlekit compare puzzles/knight8.yaml"},
    {VERIFY, "verify", "FILE ANSWER", 2, 2, "Check an answer, and name its first fault",
     "puzzlekit verify puzzles/knight8.yaml answer.json"},
    {SHOW, "show", "FILE [ANSWER]", 1, 2, "Draw the puzzle as it was understood, or an answer",
     "puzzlekit show puzzles/knight8.yaml"},
    {0},
};

enum { SEARCHING = SOLVE | COUNT | COMPARE, ALL = SEARCHING | VERIFY | SHOW };

const Flag FLAGS[] = {
    {"engine", 0, "NAME", SEARCHING, "Who does the work"},
    {"encoding", 0, "NAME", SOLVE | COUNT, "How SAT sees the puzzle"},
    {"no-presolve", 0, NULL, SEARCHING, "Skip the quick proofs of impossibility"},
    {"solutions", 0, "N|all", SOLVE, "List that many solutions"},
    {"count", 0, NULL, COMPARE, "Compare counts instead of verdicts"},
    {"set", 0, "KEY=YAML", ALL, "Override a key of the file; may be repeated"},
    {"format", 0, "NAME", ALL, "How to write the result"},
    {"output", 'o', "FILE", ALL, "Write to FILE, in the format that its name suggests"},
    {"quiet", 'q', NULL, ALL, "Write only the verdict or the number"},
    {"timeout", 0, "SECONDS", ALL, "Give up after this long (compare: each run, 10 by default)"},
    {"memory", 0, "SIZE", ALL, "Give up rather than use more, as in 512M or 4G"},
    {"threads", 0, "N", ALL, "Use N cores instead of all; the answer is the same"},
    {"seed", 0, "N", SEARCHING, "Search in another order"},
    {"help", 'h', NULL, ALL, "Show this help"},
    {"version", 0, NULL, ALL, "Show the version"},
    {0},
};
