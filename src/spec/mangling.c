/* To us '#' is a square; to YAML it starts a comment. YAML also joins the lines of any scalar but a
 * '|' block. Either leaves a good picture of another board, so only the source text can tell. A
 * real comment is told from a lost row by having words in it. */
#include "spec/mangling.h"

#include "spec/syntax.h"

#include <string.h>

static const char HOW_TO_WRITE[] = "write the picture as a '|' block, or put each row in quotes";

static const char *skip_spaces(const char *text) {
    return text + strspn(text, " \t");
}

static bool is_letter(char c) {
    return ((c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z')) && c != 'x' && c != 'X';
}

static bool has_words(const char *comment) {
    for (const char *c = comment; *c != '\0' && *c != '\n'; c++) {
        if ((is_letter(c[0]) && is_letter(c[1]) && c[0] != c[1]) || strchr("\"':[", *c) != NULL) {
            return true;
        }
    }
    return false;
}

/* In quotes a lone line break becomes a space, unless a backslash comes before it. */
static bool joins_lines(const Node *node) {
    for (const char *c = node->start; c < node->end; c++) {
        if (*c == '\n') {
            const char *next = c + strspn(c, " \t\n");
            const bool is_lone = memchr(c + 1, '\n', (size_t)(next - c - 1)) == NULL;
            if (node->style == STYLE_PLAIN || (is_lone && c[-1] != '\\')) {
                return true;
            }
            c = next - 1;
        }
    }
    return false;
}

void mangling_check_scalar(Job *job, const Node *node) {
    if (node->style == STYLE_BLOCK) {
        return;
    }
    if (node->style == STYLE_FOLDED) {
        refuse(job, node->place, "write '|' in place of '>', for a literal block",
               "a '>' block joins the rows of a picture into one line");
    }
    if (joins_lines(node)) {
        refuse(job, node->place, "write '|' after the key, for a block that keeps its rows",
               "YAML joins these rows into one line, because they are not in a '|' block");
    }
    const char *after = node->end + strspn(node->end, node_is_blank(node) ? " \t\n" : " \t");
    if (node->style == STYLE_PLAIN && *after == '#' && !has_words(after)) {
        refuse(job, source_place(node->place.source, after), HOW_TO_WRITE,
               "'#' starts a comment here, so YAML drops the rest of the row");
    }
    if (node_is_blank(node)) {
        refuse(job, node->place, HOW_TO_WRITE, "a picture or a row is missing here");
    }
}

/* Rulers such as "# -----" and notes such as "# 8x8" have no words either, but are not rows. */
static bool is_lost_row(const char *comment, bool is_indented, const Picture *picture) {
    if (*comment != '#' || has_words(comment)) {
        return false;
    }
    int64_t characters = 0, runs = 0;
    bool has_cell = false;
    for (const char *c = comment; *c != '\0' && *c != '\n'; c++) {
        if (*c != ' ' && *c != '\t') {
            characters += ((uint8_t)*c & 0xC0) != 0x80;
            runs += c == comment || c[-1] == ' ' || c[-1] == '\t';
            has_cell |= *c == '.';
        }
    }
    if (!picture->is_spaced && runs > 1) {
        return runs == picture->columns && runs == characters;
    }
    const int64_t squares = runs > 1 ? runs : characters;
    return squares == picture->columns ||
           ((has_cell || is_indented) && characters > 1 && (runs == 1 || runs > 2));
}

static void check_comment(Job *job, const Node *node, const char *line, const Picture *picture) {
    const char *comment = skip_spaces(line);
    if (is_lost_row(comment, comment > line, picture)) {
        refuse(job, source_place(node->place.source, comment),
               node->style == STYLE_BLOCK
                   ? "indent it like the other rows; if it is a comment, put a word in it"
                   : HOW_TO_WRITE,
               "this looks like a row of the picture, but YAML reads it as a comment%s",
               node->style == STYLE_BLOCK ? " because it is outside the block's indentation" : "");
    }
}

static void check_above(Job *job, const Node *node, const Picture *picture) {
    const Source *source = node->place.source;
    const char *line = node->start;
    while (line > source->text && strchr(" \t-", line[-1]) != NULL) {
        line--;
    }
    while (line > source->text && line[-1] == '\n') {
        line = source_line_start(source, line - 1);
        const char *text = skip_spaces(line);
        if (*text != '#' && *text != '\n') {
            /* A first row may stand on the key's own line. */
            const char *colon = text + strcspn(text, ":\n");
            if (*colon == ':') {
                check_comment(job, node, colon + 1, picture);
            }
            return;
        }
        check_comment(job, node, line, picture);
    }
}

static void check_below(Job *job, const Node *node, const Picture *picture) {
    const char *line = node->end;
    if (node->style == STYLE_BLOCK) {
        check_comment(job, node, node->start + strcspn(node->start, " \t\n"), picture);
        line = source_line_start(node->place.source, line);
    } else {
        line += strspn(line, " \t,");
        line += *line == '#' ? strcspn(line, "\n") : 0;
    }
    /* A block that ends the file has its last row, not a comment, on the line of its end. */
    if (node->style == STYLE_BLOCK && *node->end == '\0') {
        return;
    }
    while (*skip_spaces(line) == '#' || *skip_spaces(line) == '\n') {
        check_comment(job, node, line, picture);
        line += strcspn(line, "\n");
        line += *line == '\n';
        job_spend(job, 5);
    }
}

void mangling_check_comments(Job *job, const Node *node, const Picture *picture) {
    check_above(job, node, picture);
    check_below(job, node, picture);
}
