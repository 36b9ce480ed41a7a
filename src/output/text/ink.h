/* Writing for people: colour only where it is wanted, and never a user's control character. */
#ifndef OUTPUT_TEXT_INK_H
#define OUTPUT_TEXT_INK_H

#include "output/out.h"

/* An ink is the parameters of a terminal's "select graphic rendition", or NULL for plain. */
#define INK_BOLD "1"
#define INK_FAINT "2"
#define INK_GOOD "1;32"
#define INK_BAD "1;31"
#define INK_UNSURE "1;33"

/* Writes words that may hold users' text. */
void ink_write(Out *out, const char *ink, const char *words);
void ink_format(Out *out, const char *ink, const char *format, ...) PRINTF_LIKE(3);

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Alignment;

/* Pads the words to `width` characters. The padding is in the ink too. */
void ink_padded(Out *out, const char *ink, const char *words, size_t width, Alignment alignment);

static inline const char *ink_glyph(const Out *out, const char *unicode, const char *ascii) {
    return out->style.has_unicode ? unicode : ascii;
}

/* Where lines meet: 1 for the arm that goes up, 2 down, 4 left and 8 right. NULL for none. */
const char *ink_junction(const Out *out, int arms);

/* "0.42 ms", "3.1 s" */
const char *ink_duration(Job *job, double seconds);

typedef struct {
    const char *words; /* NULL for an empty cell */
    const char *ink;
} TableCell;

/* The first row is the heading. */
typedef struct {
    const TableCell *cells;
    size_t rows, columns;
    const Alignment *alignments;
} Table;

/* 0 if there is nothing under the heading, and then the column is left out. */
size_t table_column_width(Table table, size_t column);

void ink_table(Out *out, Table table);

#endif
