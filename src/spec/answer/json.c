/* Our JSON. An answer can have millions of squares, so it is scanned straight into steps, with no
 * tree. Fields that we do not need are skipped, so results may gain new ones. */
#include "spec/answer/answer.h"
#include "spec/answer/layout.h"
#include "spec/limits.h"
#include "spec/syntax.h"
#include "spec/value.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Job *job;
    const Source *source;
    const char *at;
    Text string; /* the last one read */
} Scanner;

static const char HINT[] = "an answer is {\"path\": [[0, 0], ...]} or {\"placements\": "
                           "[{\"piece\": \"domino\", \"cells\": [[0, 0], [0, 1]]}, ...]}";

_Noreturn static void refuse_token(const Scanner *scanner, const char *wanted) {
    const size_t length = MAX(strcspn(scanner->at, " \t\n,:[]{}"), 1);
    refuse(scanner->job, source_place(scanner->source, scanner->at), syntax_hint(scanner->at, HINT),
           "expected %s in the JSON, but found %s", wanted,
           *scanner->at == '\0' ? "the end of the file"
                                : value_quoted(scanner->job, scanner->at, length));
}

static char peek(Scanner *scanner) {
    while (*scanner->at == ' ' || *scanner->at == '\n' || *scanner->at == '\t') {
        scanner->at++;
    }
    return *scanner->at;
}

static bool take(Scanner *scanner, char token) {
    const bool is_next = peek(scanner) == token;
    scanner->at += is_next;
    return is_next;
}

static void require(Scanner *scanner, char token) {
    if (!take(scanner, token)) {
        refuse_token(scanner, text_format(scanner->job, "'%c'", token));
    }
}

/* Together these walk a list or object: `for (more = begin(..); more; more = go_on(..))`. */
static bool begin(Scanner *scanner, char opening, char closing) {
    require(scanner, opening);
    return !take(scanner, closing);
}

static bool go_on(Scanner *scanner, char closing) {
    job_spend(scanner->job, 2);
    if (take(scanner, ',')) {
        return true;
    }
    if (!take(scanner, closing)) {
        refuse_token(scanner, text_format(scanner->job, "',' or '%c'", closing));
    }
    return false;
}

static uint32_t read_code_unit(Scanner *scanner) {
    char digits[5] = {0};
    for (size_t i = 0; i < 4; i++) {
        if (*scanner->at == '\0' || strchr("0123456789abcdefABCDEF", *scanner->at) == NULL) {
            refuse_token(scanner, "a hexadecimal digit");
        }
        digits[i] = *scanner->at++;
    }
    return (uint32_t)strtoul(digits, NULL, 16);
}

static uint32_t read_escape(Scanner *scanner) {
    static const char letters[] = "\"\\/bfnrt", meanings[] = "\"\\/\b\f\n\r\t";
    const char *letter = *scanner->at != '\0' ? strchr(letters, *scanner->at) : NULL;
    if (letter == NULL && *scanner->at != 'u') {
        refuse_token(scanner, "an escape");
    }
    scanner->at++;
    if (letter != NULL) {
        return (uint32_t)meanings[letter - letters];
    }
    const uint32_t unit = read_code_unit(scanner);
    if (unit >= 0xD800 && unit < 0xDC00 && strncmp(scanner->at, "\\u", 2) == 0) {
        scanner->at += 2;
        return 0x10000 + ((unit - 0xD800) << 10) + (read_code_unit(scanner) & 0x3FF);
    }
    return unit != 0 ? unit : '?';
}

/* The result lasts until the next string is read. */
static const char *read_string(Scanner *scanner) {
    require(scanner, '"');
    scanner->string.length = 0;
    for (;;) {
        const size_t length = strcspn(scanner->at, "\"\\\n");
        text_add(scanner->job, &scanner->string, "%.*s", (int)length, scanner->at);
        scanner->at += length;
        job_spend(scanner->job, 5);
        if (*scanner->at != '\\') {
            break;
        }
        scanner->at++;
        char bytes[5] = {0};
        source_encode(read_escape(scanner), bytes);
        text_add(scanner->job, &scanner->string, "%s", bytes);
    }
    if (*scanner->at != '"') {
        refuse_token(scanner, "a closing quote");
    }
    scanner->at++;
    return text_of(&scanner->string);
}

static const char *read_key(Scanner *scanner) {
    const char *key = read_string(scanner);
    require(scanner, ':');
    return key;
}

/* A number, `true`, `false` or `null`. */
static Field read_word(Scanner *scanner, const char *wanted) {
    peek(scanner);
    const Field word = {scanner->at, strcspn(scanner->at, " \t\n,:[]{}\"")};
    if (word.length == 0) {
        refuse_token(scanner, wanted);
    }
    scanner->at += word.length;
    return word;
}

static void skip_value(Scanner *scanner) {
    char closings[LIMIT_DEPTH];
    size_t depth = 0;
    do {
        if (depth > 0 && closings[depth - 1] == '}') {
            read_key(scanner);
        }
        const char next = peek(scanner), closing = next == '[' ? ']' : '}';
        if (next == '"') {
            read_string(scanner);
        } else if (next != '[' && next != '{') {
            read_word(scanner, "a value");
        } else if (depth == LIMIT_DEPTH) {
            refuse_token(scanner, "less nesting");
        } else if (begin(scanner, next, closing)) {
            closings[depth++] = closing;
            continue;
        }
        while (depth > 0 && !go_on(scanner, closings[depth - 1])) {
            depth--;
        }
    } while (depth > 0);
}

static int32_t read_coordinate(Scanner *scanner) {
    return field_to_coordinate(scanner->job, scanner->source, read_word(scanner, "a number"));
}

static Square read_json_square(Scanner *scanner) {
    Square square = {0};
    require(scanner, '[');
    square.row = read_coordinate(scanner);
    require(scanner, ',');
    square.column = read_coordinate(scanner);
    if (take(scanner, ',')) {
        square.layer = read_coordinate(scanner);
    }
    require(scanner, ']');
    return square;
}

static Answer read_path(Scanner *scanner) {
    LIST(Step) steps = {0};
    for (bool more = begin(scanner, '[', ']'); more; more = go_on(scanner, ']')) {
        PUSH(scanner->job, &steps, (Step){.at = read_json_square(scanner)});
    }
    return (Answer){.solution = {.steps = steps.items, .step_count = steps.count}};
}

typedef LIST(Square) Cells;

static void read_placement(Scanner *scanner, Layout *layout, Cells *cells) {
    peek(scanner);
    const char *start = scanner->at;
    uint32_t piece = 0;
    size_t pieces = 0, cell_lists = 0;
    cells->count = 0;
    for (bool more = begin(scanner, '{', '}'); more; more = go_on(scanner, '}')) {
        const char *key = read_key(scanner);
        if (text_same_word(key, "piece")) {
            piece = layout_piece(scanner->job, layout, read_string(scanner));
            pieces++;
        } else if (text_same_word(key, "cells")) {
            for (bool next = begin(scanner, '[', ']'); next; next = go_on(scanner, ']')) {
                PUSH(scanner->job, cells, read_json_square(scanner));
            }
            cell_lists++;
        } else {
            skip_value(scanner);
        }
    }
    if (pieces != 1 || cell_lists != 1) {
        refuse(scanner->job, source_place(scanner->source, start), HINT,
               "a placement must have one `piece` and one list of `cells`");
    }
    layout_add(scanner->job, layout, piece, cells->items, cells->count);
}

static Answer read_placements(Scanner *scanner, const Puzzle *puzzle) {
    Layout *layout = layout_new(scanner->job, puzzle);
    Cells cells = {0};
    for (bool more = begin(scanner, '[', ']'); more; more = go_on(scanner, ']')) {
        read_placement(scanner, layout, &cells);
    }
    return layout_answer(layout);
}

Answer answer_of_json(Job *job, const Puzzle *puzzle, const Source *source) {
    const bool is_tour = puzzle->kind == KIND_TOUR;
    const char *wanted = is_tour ? "path" : "placements";
    Scanner scanner = {.job = job, .source = source, .at = source->text};
    Answer answer = {0};
    size_t found = 0;
    for (bool more = begin(&scanner, '{', '}'); more; more = go_on(&scanner, '}')) {
        if (text_same_word(read_key(&scanner), wanted)) {
            answer = is_tour ? read_path(&scanner) : read_placements(&scanner, puzzle);
            found++;
        } else {
            skip_value(&scanner);
        }
    }
    if (found != 1) {
        refuse(job, (Place){source, 1, 1},
               text_format(job, "the answer to a %s is a solved result, with one `%s`",
                           is_tour ? "tour" : "tiling", wanted),
               "the JSON has %s `%s`", found == 0 ? "no" : "more than one", wanted);
    }
    if (peek(&scanner) != '\0') {
        refuse(job, source_place(source, scanner.at), "keep one result in each file",
               "more text follows the answer");
    }
    return answer;
}
