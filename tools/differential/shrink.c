/* It edits the text blindly. An edit that leaves no puzzle is refused, so it is not a failure. */
#include "differential.h"

/* Faults that start with the same few characters are taken to be the same. */
enum { LONGEST_CUT = 12, TELLING_CHARACTERS = 10 };

typedef struct {
    Job *job;
    char *text;
    uint64_t seed;
    Finding first;
} Shrinking;

/* Replaces some bytes, and keeps the change if the puzzle still fails. */
static bool try_edit(Shrinking *shrinking, size_t at, size_t length, const char *replacement) {
    char *const edited = text_format(shrinking->job, "%.*s%s%s", (int)at, shrinking->text,
                                     replacement, shrinking->text + at + length);
    const Finding finding = examine(shrinking->job, edited, shrinking->seed);
    const bool fails = finding.ending == CASE_FAILED &&
                       strncmp(finding.fault, shrinking->first.fault, TELLING_CHARACTERS) == 0;
    memory_free(shrinking->job, fails ? shrinking->text : edited);
    shrinking->text = fails ? edited : shrinking->text;
    return fails;
}

/* The length of the bracketed group that starts here, or 0. */
static size_t group_length(const char *text) {
    int depth = 0;
    for (size_t i = 0; text[i] != '\0' && (i == 0 || depth > 0); i++) {
        depth += (strchr("([{", text[i]) != NULL) - (strchr(")]}", text[i]) != NULL);
        if (depth == 0) {
            return i > 0 ? i + 1 : 0;
        }
    }
    return 0;
}

static bool drop_line(Shrinking *shrinking, size_t at) {
    const char *const here = shrinking->text + at;
    const size_t length = strcspn(here, "\n");
    return (at == 0 || here[-1] == '\n') &&
           try_edit(shrinking, at, length + (here[length] == '\n'), "");
}

static bool simplify(Shrinking *shrinking, size_t at) {
    const char first = shrinking->text[at];
    const size_t group = group_length(shrinking->text + at);
    return (group > 1 && try_edit(shrinking, at, group, "1")) ||
           (first > '0' && first <= '9' &&
            try_edit(shrinking, at, 1, (char[]){(char)(first - 1), 0}));
}

/* Spaces and line ends stay, so that the file remains pleasant to read. */
static bool drop_word(Shrinking *shrinking, size_t at) {
    const size_t most = MIN(strcspn(shrinking->text + at, " \n"), LONGEST_CUT);
    for (size_t length = most; length > 0; length--) {
        if (try_edit(shrinking, at, length, "")) {
            return true;
        }
    }
    return false;
}

const char *shrink(Job *job, const char *text, uint64_t seed) {
    static bool (*const EDITS[])(Shrinking *, size_t) = {drop_line, simplify, drop_word};
    Shrinking shrinking = {job, text_format(job, "%s", text), seed, examine(job, text, seed)};
    for (size_t edit = 0; edit < COUNT_OF(EDITS);) {
        bool has_shrunk = false;
        for (size_t at = 0; shrinking.text[at] != '\0';) {
            const bool is_kept = EDITS[edit](&shrinking, at);
            has_shrunk |= is_kept;
            at += !is_kept;
        }
        edit = has_shrunk ? 0 : edit + 1;
    }
    return shrinking.text;
}
