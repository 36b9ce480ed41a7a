#include "base/text.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

void text_add_list(Job *job, Text *text, const char *format, va_list arguments) {
    va_list measured;
    va_copy(measured, arguments);
    const int length = vsnprintf(NULL, 0, format, measured);
    va_end(measured);
    if (length < 0) {
        job_stop(job, STOP_MEMORY);
    }
    const size_t needed = text->length + (size_t)length + 1;
    if (needed > text->capacity) {
        const size_t capacity = needed + text->length;
        text->bytes = memory_resize(job, text->bytes, capacity, 1);
        text->capacity = capacity;
    }
    vsnprintf(text->bytes + text->length, (size_t)length + 1, format, arguments);
    text->length += (size_t)length;
}

void text_add(Job *job, Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_add_list(job, text, format, arguments);
    va_end(arguments);
}

char *text_format(Job *job, const char *format, ...) {
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_add_list(job, &text, format, arguments);
    va_end(arguments);
    return text.bytes;
}

const char *text_of(const Text *text) {
    return text->bytes != NULL ? text->bytes : "";
}

void text_add_listed(Job *job, Text *text, const char *word, size_t index, size_t count,
                     const char *conjunction) {
    if (index == 0) {
        text_add(job, text, "%s", word);
    } else if (index + 1 < count) {
        text_add(job, text, ", %s", word);
    } else {
        text_add(job, text, " %s %s", conjunction, word);
    }
}

char *text_copy(Job *job, const char *bytes, size_t length) {
    char *const copy = NEW(job, char, length + 1);
    return length == 0 ? copy : memcpy(copy, bytes, length);
}

const char *text_grouped(Job *job, const char *digits) {
    const size_t length = strlen(digits);
    char *const grouped = NEW(job, char, length + length / 3 + 1);
    char *at = grouped;
    for (size_t i = 0; i < length; i++) {
        if (i > 0 && digits[i - 1] != '-' && (length - i) % 3 == 0) {
            *at++ = ',';
        }
        *at++ = digits[i];
    }
    return grouped;
}

const char *text_number(Job *job, uint64_t number) {
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRIu64, number);
    return text_grouped(job, digits);
}

const char *text_counted(Job *job, uint64_t count, const char *noun) {
    return text_format(job, "%s %s%s", text_number(job, count), noun, count == 1 ? "" : "s");
}

const char *text_decimal(Job *job, double number, int places) {
    uint64_t scale = 1;
    for (int i = 0; i < places; i++) {
        scale *= 10;
    }
    const uint64_t scaled = (uint64_t)llround(number * (double)scale);
    return places == 0
               ? text_format(job, "%" PRIu64, scaled)
               : text_format(job, "%" PRIu64 ".%0*" PRIu64, scaled / scale, places, scaled % scale);
}

const char *text_bytes(Job *job, double bytes) {
    static const char *const UNITS[] = {"bytes", "KB", "MB", "GB", "TB", "PB", "EB"};
    size_t unit = 0;
    for (; bytes >= 1024 && unit + 1 < COUNT_OF(UNITS); unit++) {
        bytes /= 1024;
    }
    return text_format(job, bytes < 10 ? "%.2g %s" : "%.0f %s", bytes, UNITS[unit]);
}

static int lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool text_same_word(const char *a, const char *b) {
    for (; *a != '\0' && lower(*a) == lower(*b); a++) {
        b++;
    }
    return *a == *b;
}

enum { LONGEST_WORD = 40 };

/* The fewest letters to add, drop, change or swap with a neighbour. */
static size_t edit_distance(const char *a, const char *b) {
    const size_t rows = strlen(a), columns = strlen(b);
    if (rows > LONGEST_WORD || columns > LONGEST_WORD) {
        return SIZE_MAX;
    }
    size_t cost[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}};
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            const size_t change = cost[i - 1][j - 1] + (lower(a[i - 1]) != lower(b[j - 1]));
            cost[i][j] = MIN(change, MIN(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && lower(a[i - 1]) == lower(b[j - 2]) &&
                lower(a[i - 2]) == lower(b[j - 1])) {
                cost[i][j] = MIN(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[rows][columns];
}

const char *text_nearest(const char *word, const char *const *candidates, size_t count) {
    const char *nearest = NULL;
    size_t too_far = (strlen(word) + 1) / 3 + 1;
    for (size_t i = 0; i < count; i++) {
        const size_t distance = edit_distance(word, candidates[i]);
        if (distance < too_far) {
            nearest = candidates[i];
            too_far = distance;
        }
    }
    return nearest;
}

bool text_to_integer(const char *word, int64_t *value) {
    const bool negative = *word == '-';
    word += negative;
    int64_t magnitude = 0;
    for (const char *at = word; *at != '\0'; at++) {
        if (*at < '0' || *at > '9' || magnitude > (INT64_MAX - (*at - '0')) / 10) {
            return false;
        }
        magnitude = magnitude * 10 + (*at - '0');
    }
    *value = negative ? -magnitude : magnitude;
    return *word != '\0';
}

size_t text_decode(const char *bytes, size_t length, uint32_t *character) {
    static const uint32_t LEAST[] = {0, 0, 0x80, 0x800, 0x10000};
    if (length == 0) {
        return 0;
    }
    const uint8_t lead = (uint8_t)bytes[0];
    if (lead < 0x80) {
        *character = lead;
        return 1;
    }
    const size_t size = lead < 0xC0 ? 0 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : lead < 0xF8 ? 4 : 0;
    if (size == 0 || size > length) {
        return 0;
    }
    uint32_t code = lead & (0x7FU >> size);
    for (size_t i = 1; i < size; i++) {
        if (((uint8_t)bytes[i] & 0xC0) != 0x80) {
            return 0;
        }
        code = code << 6 | ((uint8_t)bytes[i] & 0x3FU);
    }
    *character = code;
    const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code < LEAST[size] || code > 0x10FFFF || is_surrogate ? 0 : size;
}

size_t text_characters(const char *text, size_t length) {
    size_t count = 0;
    for (size_t i = 0; i < length; i++) {
        count += ((uint8_t)text[i] & 0xC0) != 0x80;
    }
    return count;
}

size_t text_width(const char *words) {
    return text_characters(words, strlen(words));
}

bool text_is_control(uint32_t code) {
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069) || code == 0xFFFE || code == 0xFFFF;
}

void text_copy_printable(char *to, size_t capacity, const char *from, size_t length) {
    size_t written = 0;
    for (size_t at = 0; at < length;) {
        uint32_t character = 0;
        const size_t size = text_decode(from + at, length - at, &character);
        const bool is_printable = size > 0 && !text_is_control(character);
        const size_t needed = is_printable ? size : 1;
        if (written + needed >= capacity) {
            break;
        }
        const bool is_space = size > 0 && (character == '\t' || character == '\n');
        memcpy(to + written, is_printable ? from + at : is_space ? " " : "?", needed);
        written += needed;
        at += MAX(size, 1);
    }
    to[written] = '\0';
}

const char *text_printable(Job *job, const char *string) {
    const size_t length = strlen(string);
    char *const copy = NEW(job, char, length + 1);
    text_copy_printable(copy, length + 1, string, length);
    return copy;
}
