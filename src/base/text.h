/* Strings: building them, comparing them, and making users' text safe to show. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include "base/memory.h"

#include <stdarg.h>

/* A growing string. All zeros is empty. */
typedef struct {
    char *bytes;
    size_t length, capacity;
} Text;

void text_add(Job *job, Text *text, const char *format, ...) PRINTF_LIKE(3);
void text_add_list(Job *job, Text *text, const char *format, va_list arguments);
const char *text_of(const Text *text);
/* Adds the `index`th of `count` words, joined as in "a, b or c". */
void text_add_listed(Job *job, Text *text, const char *word, size_t index, size_t count,
                     const char *conjunction);

char *text_format(Job *job, const char *format, ...) PRINTF_LIKE(2);
char *text_copy(Job *job, const char *bytes, size_t length);

/* "1,234,567" */
const char *text_grouped(Job *job, const char *digits);
const char *text_number(Job *job, uint64_t number);
/* "1 cell", "1,024 cells" */
const char *text_counted(Job *job, uint64_t count, const char *noun);
/* "3.14", with a point whatever the locale. The number is not negative. */
const char *text_decimal(Job *job, double number, int places);
/* "512 MB" */
const char *text_bytes(Job *job, double bytes);

/* Ignores the case of ASCII letters, whatever the locale. */
bool text_same_word(const char *a, const char *b);

/* The candidate that `word` most likely misspells, or NULL if none is near. */
const char *text_nearest(const char *word, const char *const *candidates, size_t count);

/* Reads a whole string as a base-10 integer with an optional minus sign. */
bool text_to_integer(const char *word, int64_t *value);

/* Decodes one character and returns its length in bytes, or 0 if the bytes are not UTF-8. */
size_t text_decode(const char *bytes, size_t length, uint32_t *character);

/* How many characters some bytes are, or a whole string. */
size_t text_characters(const char *text, size_t length);
size_t text_width(const char *words);

/* Line separators, and the marks that reverse the direction of text, count too. */
bool text_is_control(uint32_t code);

/* Copies as much as fits, with a space for each tab or line end, and '?' for each other control
 * character and each byte that is not UTF-8. */
void text_copy_printable(char *to, size_t capacity, const char *from, size_t length);
const char *text_printable(Job *job, const char *string);

#endif
