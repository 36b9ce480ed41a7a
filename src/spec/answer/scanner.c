#include "spec/answer/scanner.h"

#include "spec/limits.h"
#include "spec/syntax.h"
#include "spec/value.h"

#include <stdlib.h>
#include <string.h>

void scanner_refuse(const Scanner *scanner, const char *wanted) {
    const size_t length = MAX(strcspn(scanner->at, " \t\n,:[]{}"), 1);
    refuse(scanner->job, source_place(scanner->source, scanner->at),
           syntax_hint(scanner->at, scanner->hint), "expected %s in the JSON, but found %s", wanted,
           *scanner->at == '\0' ? "the end of the file"
                                : value_quoted(scanner->job, scanner->at, length));
}

char scanner_peek(Scanner *scanner) {
    while (*scanner->at == ' ' || *scanner->at == '\n' || *scanner->at == '\t') {
        scanner->at++;
    }
    return *scanner->at;
}

static bool scanner_take(Scanner *scanner, char token) {
    const bool is_next = scanner_peek(scanner) == token;
    scanner->at += is_next;
    return is_next;
}

void scanner_require(Scanner *scanner, char token) {
    if (!scanner_take(scanner, token)) {
        scanner_refuse(scanner, text_format(scanner->job, "'%c'", token));
    }
}

bool scanner_begin(Scanner *scanner, char opening, char closing) {
    scanner_require(scanner, opening);
    return !scanner_take(scanner, closing);
}

bool scanner_go_on(Scanner *scanner, char closing) {
    job_spend(scanner->job, 2);
    if (scanner_take(scanner, ',')) {
        return true;
    }
    if (!scanner_take(scanner, closing)) {
        scanner_refuse(scanner, text_format(scanner->job, "',' or '%c'", closing));
    }
    return false;
}

static uint32_t read_code_unit(Scanner *scanner) {
    char digits[5] = {0};
    for (size_t i = 0; i < 4; i++) {
        if (*scanner->at == '\0' || strchr("0123456789abcdefABCDEF", *scanner->at) == NULL) {
            scanner_refuse(scanner, "a hexadecimal digit");
        }
        digits[i] = *scanner->at++;
    }
    return (uint32_t)strtoul(digits, NULL, 16);
}

static uint32_t read_escape(Scanner *scanner) {
    static const char letters[] = "\"\\/bfnrt", meanings[] = "\"\\/\b\f\n\r\t";
    const char *letter = *scanner->at != '\0' ? strchr(letters, *scanner->at) : NULL;
    if (letter == NULL && *scanner->at != 'u') {
        scanner_refuse(scanner, "an escape");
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

const char *scanner_string(Scanner *scanner) {
    scanner_require(scanner, '"');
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
        scanner_refuse(scanner, "a closing quote");
    }
    scanner->at++;
    return text_of(&scanner->string);
}

const char *scanner_key(Scanner *scanner) {
    const char *key = scanner_string(scanner);
    scanner_require(scanner, ':');
    return key;
}

Field scanner_word(Scanner *scanner, const char *wanted) {
    scanner_peek(scanner);
    const Field word = {scanner->at, strcspn(scanner->at, " \t\n,:[]{}\"")};
    if (word.length == 0) {
        scanner_refuse(scanner, wanted);
    }
    scanner->at += word.length;
    return word;
}

void scanner_skip(Scanner *scanner) {
    char closings[LIMIT_DEPTH];
    size_t depth = 0;
    do {
        if (depth > 0 && closings[depth - 1] == '}') {
            scanner_key(scanner);
        }
        const char next = scanner_peek(scanner), closing = next == '[' ? ']' : '}';
        if (next == '"') {
            scanner_string(scanner);
        } else if (next != '[' && next != '{') {
            scanner_word(scanner, "a value");
        } else if (depth == LIMIT_DEPTH) {
            scanner_refuse(scanner, "less nesting");
        } else if (scanner_begin(scanner, next, closing)) {
            closings[depth++] = closing;
            continue;
        }
        while (depth > 0 && !scanner_go_on(scanner, closings[depth - 1])) {
            depth--;
        }
    } while (depth > 0);
}

static int32_t read_coordinate(Scanner *scanner) {
    return field_to_coordinate(scanner->job, scanner->source, scanner_word(scanner, "a number"));
}

Square scanner_square(Scanner *scanner) {
    Square square = {0};
    scanner_require(scanner, '[');
    square.row = read_coordinate(scanner);
    scanner_require(scanner, ',');
    square.column = read_coordinate(scanner);
    if (scanner_take(scanner, ',')) {
        square.layer = read_coordinate(scanner);
    }
    scanner_require(scanner, ']');
    return square;
}

int64_t scanner_integer(Scanner *scanner, int64_t least, int64_t most) {
    const Field word = scanner_word(scanner, "a number");
    int64_t value = 0;
    if (!field_to_integer(word, &value) || value < least || value > most) {
        scanner->at = word.text;
        scanner_refuse(scanner, "a whole number in range");
    }
    return value;
}
