/* Our CSV, also after a trip through a spreadsheet: that may change the separator, add quotes and
 * empty rows, and sort the rows or move the columns. So columns are found by name. */
#include "spec/answer/answer.h"
#include "spec/answer/layout.h"
#include "spec/syntax.h"
#include "spec/value.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef enum { STEP, PLACEMENT, PIECE, ROW, COLUMN, LAYER, HEADING_COUNT } Heading;

static const char *const HEADINGS[HEADING_COUNT] = {"step", "placement", "piece",
                                                    "row",  "column",    "layer"};

#define ABSENT SIZE_MAX

typedef struct {
    Job *job;
    const Source *source;
    const char *at;
    char separator;
    LIST(Field) record;              /* the line in hand */
    size_t positions[HEADING_COUNT]; /* in a record */
    size_t width;                    /* of the header */
} Table;

static Field read_field(Table *table) {
    const char ends[] = {table->separator, '\n', '\0'};
    const char *start = table->at + strspn(table->at, " ");
    table->at = start + strcspn(start, ends);
    if (*start == '"') {
        const char *quote = start + 1 + strcspn(start + 1, "\"");
        while (quote[0] == '"' && quote[1] == '"') {
            quote += 2 + strcspn(quote + 2, "\"");
        }
        table->at = quote + strcspn(quote, ends);
        return (Field){start + 1, (size_t)(quote - start - 1)};
    }
    Field field = {start, (size_t)(table->at - start)};
    while (field.length > 0 && strchr(" \t", field.text[field.length - 1]) != NULL) {
        field.length--;
    }
    return field;
}

/* Reads the next line that is not empty, if there is one. */
static bool read_record(Table *table) {
    size_t filled = 0;
    while (filled == 0 && *table->at != '\0') {
        table->record.count = 0;
        for (bool more = true; more;) {
            const Field field = read_field(table);
            PUSH(table->job, &table->record, field);
            filled += field.length;
            more = *table->at == table->separator;
            table->at += *table->at != '\0';
            job_spend(table->job, 3);
        }
    }
    return filled > 0;
}

static char *unquoted(Job *job, Field field) {
    char *text = text_copy(job, field.text, field.length), *to = text;
    for (const char *from = text; *from != '\0'; from++) {
        from += from[0] == '"' && from[1] == '"';
        *to++ = *from;
    }
    *to = '\0';
    return text;
}

static Table table_of(Job *job, const Source *source) {
    Table table = {.job = job, .source = source, .at = source->text, .separator = ','};
    const char *separator = strpbrk(source->text, ",;\t");
    if (separator != NULL) {
        table.separator = *separator;
    }
    table.width = read_record(&table) ? table.record.count : 0;
    for (Heading heading = 0; heading < HEADING_COUNT; heading++) {
        table.positions[heading] = ABSENT;
    }
    for (size_t i = 0; i < table.width; i++) {
        char *name = unquoted(job, table.record.items[i]);
        for (Heading heading = 0; heading < HEADING_COUNT; heading++) {
            if (text_same_word(name, HEADINGS[heading])) {
                table.positions[heading] = table.positions[heading] == ABSENT ? i : table.width;
            }
        }
        memory_free(job, name);
    }
    return table;
}

bool answer_is_table(Job *job, const Source *source) {
    const Table table = table_of(job, source);
    memory_free(job, table.record.items);
    return table.positions[ROW] != ABSENT && table.positions[COLUMN] != ABSENT;
}

static void check_header(const Table *table, bool is_tour) {
    for (Heading heading = 0; heading < HEADING_COUNT; heading++) {
        const bool is_needed = is_tour ? heading == STEP : heading == PLACEMENT || heading == PIECE;
        const bool is_repeated = table->positions[heading] == table->width;
        if (is_repeated || (is_needed && table->positions[heading] == ABSENT)) {
            refuse(table->job, source_place(table->source, table->record.items[0].text),
                   is_tour ? "a tour's table has the header step,row,column"
                           : "a tiling's table has the header placement,piece,row,column",
                   "the table has %s `%s` column", is_repeated ? "more than one" : "no",
                   HEADINGS[heading]);
        }
    }
}

static Field field_under(const Table *table, Heading heading) {
    const size_t position = table->positions[heading];
    if (position >= table->record.count || table->record.items[position].length == 0) {
        refuse(table->job, source_place(table->source, table->record.items[0].text),
               "fill in every column, with the same separator as in the header",
               "this line has no `%s`", HEADINGS[heading]);
    }
    return table->record.items[position];
}

static Numbered read_numbered(const Table *table, Heading counter) {
    Job *job = table->job;
    const Field number = field_under(table, counter);
    Numbered item = {0};
    if (!field_to_integer(number, &item.number) || item.number < 0) {
        refuse(job, source_place(table->source, number.text), "write whole numbers from 0 or 1",
               "expected the number of a %s, not %s", HEADINGS[counter],
               value_quoted(job, number.text, number.length));
    }
    item.square.row = field_to_coordinate(job, table->source, field_under(table, ROW));
    item.square.column = field_to_coordinate(job, table->source, field_under(table, COLUMN));
    if (table->positions[LAYER] != ABSENT) {
        item.square.layer = field_to_coordinate(job, table->source, field_under(table, LAYER));
    }
    return item;
}

static int by_number(const void *a, const void *b) {
    const Numbered *first = a, *second = b;
    return first->number != second->number ? (first->number < second->number ? -1 : 1)
                                           : square_compare(&first->square, &second->square);
}

static Answer gather_placements(Job *job, Layout *layout, Numbering *lines) {
    if (lines->count > 0) {
        qsort(lines->items, lines->count, sizeof(Numbered), by_number);
    }
    LIST(Square) cells = {0};
    for (size_t i = 0; i < lines->count; i++) {
        const Numbered *line = &lines->items[i];
        PUSH(job, &cells, line->square);
        if (i + 1 == lines->count || line[1].number != line->number) {
            layout_add(job, layout, line->piece, cells.items, cells.count);
            cells.count = 0;
        } else if (line[1].piece != line->piece && layout->fault == NULL) {
            layout->fault =
                text_format(job, "placement %" PRId64 " names two different pieces", line->number);
        }
    }
    return layout_answer(layout);
}

Answer answer_of_table(Job *job, const Puzzle *puzzle, const Source *source) {
    const bool is_tour = puzzle->kind == KIND_TOUR;
    Table table = table_of(job, source);
    check_header(&table, is_tour);
    Layout *layout = layout_new(job, puzzle);
    Numbering lines = {0};
    while (read_record(&table)) {
        Numbered line = read_numbered(&table, is_tour ? STEP : PLACEMENT);
        if (!is_tour) {
            char *name = unquoted(job, field_under(&table, PIECE));
            line.piece = layout_piece(job, layout, name);
            memory_free(job, name);
        }
        PUSH(job, &lines, line);
    }
    const Answer answer = is_tour ? answer_of_numbering(job, &puzzle->board, &lines)
                                  : gather_placements(job, layout, &lines);
    memory_free(job, lines.items);
    return answer;
}
