/* Results as CSV: a row for each square of a solution, or else a row for each verdict. */
#include "base/error.h"
#include "output/series.h"
#include "puzzle/describe.h"

#include <inttypes.h>

/* Quoted where it must be, and with an apostrophe where a spreadsheet would see a formula. */
static const char *field_of(Job *job, const char *words) {
    const char *const printable = text_printable(job, words != NULL ? words : "");
    const char first = printable[strspn(printable, " ")];
    const char *const guard = first != '\0' && strchr("=+-@", first) != NULL ? "'" : "";
    if (strpbrk(printable, "\",;") == NULL) {
        return text_format(job, "%s%s", guard, printable);
    }
    Text field = {0};
    text_add(job, &field, "\"%s", guard);
    for (const char *at = printable; *at != '\0'; at++) {
        text_add(job, &field, *at == '"' ? "\"%c" : "%c", *at);
    }
    text_add(job, &field, "\"");
    return text_of(&field);
}

static void write_row(Out *out, const char *const *fields, size_t count) {
    for (size_t i = 0; i < count; i++) {
        out_string(out, field_of(out->job, fields[i]));
        out_char(out, i + 1 < count ? ',' : '\n');
    }
}

typedef struct {
    Out *out;
    const Result *result;
    const char **piece_fields;
    uint64_t written;
} Listing;

static void write_square(const Listing *listing, const char *piece, Square square) {
    Out *const out = listing->out;
    if (listing->result->number > 0) {
        out_number(out, listing->result->number);
        out_char(out, ',');
    }
    out_number(out, listing->written);
    out_char(out, ',');
    if (piece != NULL) {
        out_string(out, piece);
        out_char(out, ',');
    }
    out_number(out, (uint64_t)square.row);
    out_char(out, ',');
    out_number(out, (uint64_t)square.column);
    if (listing->result->puzzle->board.layers > 1) {
        out_char(out, ',');
        out_number(out, (uint64_t)square.layer);
    }
    out_char(out, '\n');
}

static void write_steps(Job *job, const Step *steps, size_t count, void *data) {
    (void)job;
    Listing *const listing = data;
    const Puzzle *const puzzle = listing->result->puzzle;
    for (size_t i = 0; i < count; i++) {
        listing->written++;
        if (puzzle->kind == KIND_TOUR) {
            write_square(listing, NULL, steps[i].at);
            continue;
        }
        const Figure *const figure = &listing->result->run.solution->figures[steps[i].figure];
        for (uint32_t k = 0; k < figure->size; k++) {
            write_square(listing, listing->piece_fields[figure->piece],
                         figure_square(&puzzle->board, figure, steps[i].at, k));
        }
    }
}

static void write_values(Out *out, const Result *result) {
    const Model *const model = &result->puzzle->model;
    const char *const number =
        result->number > 0 ? text_format(out->job, "%" PRIu64 ",", result->number) : "";
    if (result->number <= 1) {
        out_format(out, "%svariable,value\n", result->number > 0 ? "solution," : "");
    }
    for (uint32_t i = 0; i < model->variable_count; i++) {
        out_format(out, "%s%s,%" PRId64 "\n", number,
                   field_of(out->job, model_variable_name(out->job, model, i)),
                   result->run.solution->values[i]);
    }
}

static void write_solution(Out *out, const Result *result) {
    const Puzzle *const puzzle = result->puzzle;
    if (result->number <= 1) {
        out_format(out, "%s%s,row,column%s\n", result->number > 0 ? "solution," : "",
                   puzzle->kind == KIND_TOUR ? "step" : "placement,piece",
                   puzzle->board.layers > 1 ? ",layer" : "");
    }
    Listing listing = {.out = out, .result = result};
    listing.piece_fields = NEW(out->job, const char *, puzzle->tiling.piece_count);
    for (uint32_t i = 0; i < puzzle->tiling.piece_count; i++) {
        listing.piece_fields[i] = field_of(out->job, puzzle->tiling.pieces[i].name);
    }
    solution_replay(out->job, result->run.solution, write_steps, &listing);
}

static void write_runs(Out *out, const Result *result, const Run *runs, size_t count, bool counts) {
    Job *const job = out->job;
    const bool has_distinct = result->question == QUESTION_COUNT && runs->has_distinct;
    out_format(out, "file,engine,encoding,status,count,seconds,remark%s\n",
               has_distinct ? ",distinct" : "");
    for (size_t i = 0; i < count; i++) {
        const Run *const run = &runs[i];
        const bool shows_count = counts && run->has_count;
        const char *const fields[] = {result->puzzle != NULL ? result->puzzle->source->name : NULL,
                                      run->engine,
                                      encoding_word(job, run),
                                      status_word(run),
                                      shows_count ? natural_text(job, run->count) : NULL,
                                      text_decimal(job, run->seconds, 6),
                                      run->remark != NULL ? run->remark
                                      : shows_count       ? (result->puzzle != NULL
                                                                 ? describe_convention(result->puzzle)
                                                                 : result->convention)
                                                          : run->reason.text,
                                      natural_text(job, run->distinct)};
        write_row(out, fields, COUNT_OF(fields) - !has_distinct);
    }
}

/* A number is written as it is: its minus sign is no formula. */
static void write_case(Out *out, const Result *result) {
    const Series *const series = result->series;
    const Case *const own = case_in(result);
    if (result->number == 1) {
        for (size_t i = 0; i < series->axis_count; i++) {
            out_format(out, "%s,", field_of(out->job, series->headings[i].name));
        }
        out_format(out, "status,count,remark%s\n", series->has_distinct ? ",distinct" : "");
    }
    for (size_t i = 0; i < series->axis_count; i++) {
        const Choice *const choice = own->choices[i];
        out_format(out, "%s,",
                   choice->coordinates > 0 ? field_of(out->job, choice->text)
                                           : text_format(out->job, "%" PRId64, choice->number));
    }
    write_row(out, (const char *[]){case_status(own), own->count, own->remark, own->distinct},
              3 + (size_t)series->has_distinct);
}

void write_csv(Out *out, const Result *result) {
    const Comparison *const comparison = &result->comparison;
    if (result->question == QUESTION_CASE) {
        write_case(out, result);
    } else if (result->question == QUESTION_UNIQUE) {
        out_format(out, "result\n%s\n", uniqueness_word(&result->run));
    } else if (result->question == QUESTION_COMPARE) {
        write_runs(out, result, comparison->runs, comparison->run_count, comparison->counts);
    } else if (result->question == QUESTION_VERIFY) {
        out_format(out, "valid,fault\n%s,%s\n", result->fault == NULL ? "true" : "false",
                   field_of(out->job, result->fault));
    } else if (result->run.solution != NULL) {
        (result->puzzle->kind == KIND_MODEL ? write_values : write_solution)(out, result);
    } else if (result->question == QUESTION_SHOW || result->question == QUESTION_GENERATE) {
        refuse(out->job, NOWHERE, "give an answer too, or use --format text or json",
               "a puzzle with no answer cannot be written as CSV");
    } else if (result->question != QUESTION_LIST && result->question != QUESTION_SWEEP) {
        write_runs(out, result, &result->run, 1, result->question == QUESTION_COUNT);
    }
}
