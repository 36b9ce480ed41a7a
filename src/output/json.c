/* Results as JSON. Scripts depend on these fields: add to them, but never change one. */
#include "output/json_writer.h"
#include "output/output.h"
#include "puzzle/describe.h"
#include "puzzle/given.h"

typedef struct {
    Json *json;
    const Puzzle *puzzle;
    const Solution *solution;
} Listing;

static void write_steps(Job *job, const Step *steps, size_t count, void *data) {
    (void)job;
    const Listing *const listing = data;
    for (size_t i = 0; i < count; i++) {
        json_square(listing->json, NULL, &listing->puzzle->board, steps[i].at);
    }
}

static void write_placements(Job *job, const Step *steps, size_t count, void *data) {
    (void)job;
    const Listing *const listing = data;
    Json *const json = listing->json;
    const Board *const board = &listing->puzzle->board;
    for (size_t i = 0; i < count; i++) {
        const Figure *const figure = &listing->solution->figures[steps[i].figure];
        json_open(json, NULL, '{');
        json_string(json, "piece", listing->puzzle->tiling.pieces[figure->piece].name);
        json_open(json, "cells", '[');
        for (uint32_t k = 0; k < figure->size; k++) {
            json_square(json, NULL, board, figure_square(board, figure, steps[i].at, k));
        }
        json_close(json, ']');
        json_close(json, '}');
    }
}

static void write_nested(Json *json, const char *key, const Array *array, uint32_t axis,
                         const int64_t **next) {
    if (axis == array->dimension_count) {
        json_integer(json, key, *(*next)++);
        return;
    }
    json_open(json, key, '[');
    for (uint32_t i = 0; i < (array->count > 0 ? array->sizes[axis] : 0); i++) {
        write_nested(json, NULL, array, axis + 1, next);
    }
    json_close(json, ']');
}

static void write_values(Json *json, const Model *model, const int64_t *values) {
    json_open(json, "values", '{');
    for (uint32_t i = 0; i < model->array_count; i++) {
        write_nested(json, model->arrays[i].name, &model->arrays[i], 0, &values);
    }
    json_close(json, '}');
}

static void write_solution(Json *json, const Puzzle *puzzle, const Solution *solution) {
    json_bool(json, "verified", true);
    if (json->out->style.is_quiet) {
        return;
    }
    if (puzzle->kind == KIND_MODEL) {
        write_values(json, &puzzle->model, solution->values);
        return;
    }
    const bool is_tour = puzzle->kind == KIND_TOUR;
    json_open(json, is_tour ? "path" : "placements", '[');
    solution_replay(json->out->job, solution, is_tour ? write_steps : write_placements,
                    &(Listing){json, puzzle, solution});
    json_close(json, ']');
}

static void write_count(Json *json, const char *key, Natural count) {
    json_string(json, key, natural_text(json->out->job, count));
}

static void write_run(Json *json, const Run *run) {
    json_string(json, "status", status_word(run));
    json_string(json, "engine", run->engine);
    json_string(json, "encoding", encoding_word(json->out->job, run));
    json_seconds(json, "seconds", run->seconds);
    json_open(json, "stats", '{');
    for (uint32_t i = 0; i < run->stats.count; i++) {
        json_number(json, run->stats.items[i].name, run->stats.items[i].value);
    }
    json_close(json, '}');
    if (run->remark != NULL) {
        json_string(json, "remark", run->remark);
    }
}

static void write_marking(Json *json, const Board *board, const Marking *marking) {
    if (marking->pattern != NULL) {
        const Square period = marking->period;
        json_square(json, "period", board, period);
        json_open(json, "pattern", '[');
        for (int64_t i = 0; i < (int64_t)period.row * period.column * period.layer; i++) {
            json_integer(json, NULL, marking->pattern[i]);
        }
        json_close(json, ']');
    }
    json_open(json, "marks", '[');
    for (size_t i = 0; i < marking->mark_count; i++) {
        json_open(json, NULL, '[');
        json_square(json, NULL, board, marking->marks[i].square);
        json_integer(json, NULL, marking->marks[i].value);
        json_close(json, ']');
    }
    json_close(json, ']');
}

static void write_certificate(Json *json, const Board *board, const Certificate *certificate) {
    json_open(json, "certificate", '{');
    json_string(json, "form", certificate_form_name(certificate->form));
    write_marking(json, board, &certificate->marking);
    if (certificate->modulus != 0) {
        json_number(json, "modulus", certificate->modulus);
    }
    if (certificate->steps[0] != 0) {
        json_open(json, "steps", '[');
        json_number(json, NULL, certificate->steps[0]);
        json_number(json, NULL, certificate->steps[1]);
        json_close(json, ']');
    }
    json_close(json, '}');
}

static void write_conflict(Json *json, const Puzzle *puzzle, Conflict conflict) {
    json_open(json, "conflict", '[');
    for (size_t i = 0; i < conflict.count; i++) {
        const Place place = given_place(puzzle, conflict.givens[i]);
        json_open(json, NULL, '{');
        json_string(json, "text", given_text(json->out->job, puzzle, conflict.givens[i]));
        if (place.source == puzzle->source) {
            json_number(json, "line", place.line);
        }
        json_close(json, '}');
    }
    json_close(json, ']');
    json_bool(json, "minimal", conflict.is_minimal);
}

static void write_reason(Json *json, const Result *result) {
    json_open(json, "reason", '{');
    json_string(json, "evidence", evidence_word(result->run.reason.evidence));
    json_string(json, "text", result->run.reason.text);
    json_string(json, "rules", describe_rules(json->out->job, result->puzzle));
    if (result->run.reason.conflict.count > 0) {
        write_conflict(json, result->puzzle, result->run.reason.conflict);
    }
    if (result->run.reason.certificate != NULL) {
        write_certificate(json, &result->puzzle->board, result->run.reason.certificate);
    }
    json_close(json, '}');
}

static void write_solve(Json *json, const Result *result) {
    write_run(json, &result->run);
    if (result->cross_check.engine != NULL) {
        json_open(json, "cross_check", '{');
        write_run(json, &result->cross_check);
        json_close(json, '}');
    }
    if (result->number > 0) {
        json_number(json, "number", result->number);
    }
    if (result->run.verdict == VERDICT_IMPOSSIBLE) {
        write_reason(json, result);
    } else if (result->run.solution != NULL) {
        write_solution(json, result->puzzle, result->run.solution);
    }
}

static void write_counted(Json *json, const Result *result) {
    Job *const job = json->out->job;
    const Run *const run = &result->run;
    write_run(json, run);
    if (!run->has_count) {
        write_count(json, "lower_bound", natural_of(job, run->found));
    } else {
        write_count(json, "count", run->count);
        if (result->puzzle->kind == KIND_TOUR && tour_is_undirected(result->puzzle)) {
            write_count(json, "directed", tour_directed_count(job, result->puzzle, run->count));
        }
    }
    if (run->has_distinct) {
        write_count(json, "distinct", run->distinct);
    }
    json_string(json, "convention", describe_convention(result->puzzle));
    if (run->verdict == VERDICT_IMPOSSIBLE) {
        write_reason(json, result);
    }
}

static void write_comparison(Json *json, const Result *result) {
    const Comparison *const comparison = &result->comparison;
    json_string(json, "file", result->puzzle->source->name);
    json_bool(json, "agree", comparison->agree);
    if (comparison->checked_expectation) {
        json_bool(json, "as_expected", comparison->unmet == NULL);
    }
    if (comparison->counts) {
        json_string(json, "convention", describe_convention(result->puzzle));
    }
    json_open(json, "runs", '[');
    for (size_t i = 0; i < comparison->run_count; i++) {
        const Run *const run = &comparison->runs[i];
        json_open(json, NULL, '{');
        write_run(json, run);
        if (comparison->counts && run->has_count) {
            write_count(json, "count", run->count);
        } else {
            json_string(json, "count", NULL);
        }
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void write_board(Json *json, const Board *board) {
    json_square(json, "size", board, (Square){board->rows, board->columns, board->layers});
    json_number(json, "cells", board_cell_count(board));
    json_open(json, "holes", '[');
    for (size_t i = 0; i < board->hole_count; i++) {
        json_square(json, NULL, board, board_square(board, board->holes[i]));
    }
    json_close(json, ']');
}

static void write_shown(Json *json, const Result *result) {
    json_string(json, "kind", describe_kind(result->puzzle));
    json_string(json, "name", result->puzzle->name);
    if (result->puzzle->kind == KIND_MODEL) {
        json_number(json, "variables", result->puzzle->model.variable_count);
    } else {
        write_board(json, &result->puzzle->board);
    }
    json_string(json, "rules", describe_rules(json->out->job, result->puzzle));
    if (result->run.solution != NULL) {
        write_solution(json, result->puzzle, result->run.solution);
    }
}

void write_json(Out *out, const Result *result) {
    if (result->question == QUESTION_LIST && result->verdict == PK_YES) {
        return; /* each line of a finished list is a solution */
    }
    Json json = {.out = out};
    json_open(&json, NULL, '{');
    switch (result->question) {
    case QUESTION_SOLVE:
    case QUESTION_LIST:
        write_solve(&json, result);
        break;
    case QUESTION_COUNT:
        write_counted(&json, result);
        break;
    case QUESTION_COMPARE:
        write_comparison(&json, result);
        break;
    case QUESTION_VERIFY:
        json_bool(&json, "valid", result->fault == NULL);
        json_string(&json, "fault", result->fault);
        break;
    case QUESTION_SHOW:
        write_shown(&json, result);
        break;
    case QUESTION_ENCODE:
        break;
    }
    json_close(&json, '}');
    out_char(out, '\n');
}
