#include "spec/answer/csv.h"

#include "base/text.h"
#include "spec/source.h"

#include <string.h>

static const char *const HEADINGS[HEADING_COUNT] = {
    "step", "placement", "piece", "row", "column", "layer", "variable", "value", "solution"};

#define ABSENT SIZE_MAX

static Field read_field(Csv *csv) {
    const char ends[] = {csv->separator, '\n', '\0'};
    const char *start = csv->at + strspn(csv->at, " ");
    csv->at = start + strcspn(start, ends);
    if (*start == '"') {
        const char *quote = start + 1 + strcspn(start + 1, "\"");
        while (quote[0] == '"' && quote[1] == '"') {
            quote += 2 + strcspn(quote + 2, "\"");
        }
        csv->at = quote + strcspn(quote, ends);
        return (Field){start + 1, (size_t)(quote - start - 1)};
    }
    Field field = {start, (size_t)(csv->at - start)};
    while (field.length > 0 && strchr(" \t", field.text[field.length - 1]) != NULL) {
        field.length--;
    }
    return field;
}

static bool read_record(Csv *csv) {
    size_t filled = 0;
    while (filled == 0 && *csv->at != '\0') {
        csv->record.count = 0;
        for (bool more = true; more;) {
            const Field field = read_field(csv);
            PUSH(csv->job, &csv->record, field);
            filled += field.length;
            more = *csv->at == csv->separator;
            csv->at += *csv->at != '\0';
            job_spend(csv->job, 3);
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

Csv csv_of(Job *job, const Source *source) {
    Csv csv = {.job = job, .source = source, .at = source->text, .separator = ','};
    const char *separator = strpbrk(source->text, ",;\t");
    if (separator != NULL) {
        csv.separator = *separator;
    }
    csv.width = read_record(&csv) ? csv.record.count : 0;
    for (Heading heading = 0; heading < HEADING_COUNT; heading++) {
        csv.positions[heading] = ABSENT;
    }
    for (size_t i = 0; i < csv.width; i++) {
        char *name = unquoted(job, csv.record.items[i]);
        for (Heading heading = 0; heading < HEADING_COUNT; heading++) {
            if (text_same_word(name, HEADINGS[heading])) {
                csv.positions[heading] = csv.positions[heading] == ABSENT ? i : csv.width;
            }
        }
        memory_free(job, name);
    }
    return csv;
}

bool csv_has(const Csv *csv, Heading heading) {
    return csv->positions[heading] != ABSENT;
}

void csv_require(const Csv *csv, Heading needed, const char *hint) {
    for (Heading heading = 0; heading < HEADING_COUNT; heading++) {
        const bool is_repeated = csv->positions[heading] == csv->width;
        if (is_repeated || (heading == needed && !csv_has(csv, heading))) {
            refuse(csv->job, source_place(csv->source, csv->record.items[0].text), hint,
                   "the table has %s `%s` column", is_repeated ? "more than one" : "no",
                   HEADINGS[heading]);
        }
    }
}

Field csv_field(const Csv *csv, Heading heading) {
    const size_t position = csv->positions[heading];
    if (position >= csv->record.count || csv->record.items[position].length == 0) {
        refuse(csv->job, source_place(csv->source, csv->record.items[0].text),
               "fill in every column, with the same separator as in the header",
               "this line has no `%s`", HEADINGS[heading]);
    }
    return csv->record.items[position];
}

char *csv_text(const Csv *csv, Heading heading) {
    return unquoted(csv->job, csv_field(csv, heading));
}

bool csv_next(Csv *csv) {
    const bool has_line = read_record(csv);
    if (has_line && csv_has(csv, SOLUTION)) {
        const Field number = csv_field(csv, SOLUTION);
        csv->solution = csv->solution.text != NULL ? csv->solution : number;
        if (number.length != csv->solution.length ||
            memcmp(number.text, csv->solution.text, number.length) != 0) {
            refuse(csv->job, source_place(csv->source, number.text),
                   "keep one solution in each file", "a second solution starts here");
        }
    }
    return has_line;
}
