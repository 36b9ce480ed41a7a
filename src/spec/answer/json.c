/* Our JSON. Fields that we do not need are skipped, so results may gain new ones. */
#include "puzzle/describe.h"
#include "spec/answer/layout.h"
#include "spec/answer/scanner.h"
#include "spec/source.h"

static const char HINT[] = "an answer is {\"path\": [[0, 0], ...]} or {\"placements\": "
                           "[{\"piece\": \"domino\", \"cells\": [[0, 0], [0, 1]]}, ...]}";

static Answer read_path(Scanner *scanner) {
    LIST(Step) steps = {0};
    for (bool more = scanner_begin(scanner, '[', ']'); more; more = scanner_go_on(scanner, ']')) {
        PUSH(scanner->job, &steps, (Step){.at = scanner_square(scanner)});
    }
    return (Answer){.solution = {.steps = steps.items, .step_count = steps.count}};
}

typedef LIST(Square) Cells;

static void read_placement(Scanner *scanner, Layout *layout, Cells *cells) {
    scanner_peek(scanner);
    const char *start = scanner->at;
    uint32_t piece = 0;
    size_t pieces = 0, cell_lists = 0;
    cells->count = 0;
    for (bool more = scanner_begin(scanner, '{', '}'); more; more = scanner_go_on(scanner, '}')) {
        const char *key = scanner_key(scanner);
        if (text_same_word(key, "piece")) {
            piece = layout_piece(scanner->job, layout, scanner_string(scanner));
            pieces++;
        } else if (text_same_word(key, "cells")) {
            for (bool next = scanner_begin(scanner, '[', ']'); next;
                 next = scanner_go_on(scanner, ']')) {
                PUSH(scanner->job, cells, scanner_square(scanner));
            }
            cell_lists++;
        } else {
            scanner_skip(scanner);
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
    for (bool more = scanner_begin(scanner, '[', ']'); more; more = scanner_go_on(scanner, ']')) {
        read_placement(scanner, layout, &cells);
    }
    return layout_answer(layout);
}

Answer answer_of_json(Job *job, const Puzzle *puzzle, const Source *source) {
    const bool is_tour = puzzle->kind == KIND_TOUR;
    const char *wanted = is_tour ? "path" : puzzle->kind == KIND_TILING ? "placements" : "values";
    Scanner scanner = {.job = job, .source = source, .at = source->text, .hint = HINT};
    Answer answer = {0};
    size_t found = 0;
    bool has_reason = false;
    for (bool more = scanner_begin(&scanner, '{', '}'); more; more = scanner_go_on(&scanner, '}')) {
        const char *key = scanner_key(&scanner);
        if (text_same_word(key, "reason") && scanner_peek(&scanner) == '{') {
            answer.certificate = certificate_of_reason(&scanner);
            found += answer.certificate != NULL;
            has_reason = true;
        } else if (text_same_word(key, wanted)) {
            answer = is_tour                       ? read_path(&scanner)
                     : puzzle->kind == KIND_TILING ? read_placements(&scanner, puzzle)
                                                   : answer_of_values(&scanner, &puzzle->model);
            found++;
        } else {
            scanner_skip(&scanner);
        }
    }
    if (found == 0 && has_reason) {
        refuse(job, (Place){source, 1, 1},
               "solve --proof writes a proof that another program can check",
               "this `impossible` has no certificate to verify");
    }
    if (found != 1) {
        refuse(job, (Place){source, 1, 1},
               text_format(job,
                           "the answer to a %s is a result with one `%s`, or with a certificate",
                           describe_kind(puzzle), wanted),
               "the JSON has %s `%s`", found == 0 ? "no" : "more than one", wanted);
    }
    if (scanner_peek(&scanner) != '\0') {
        refuse(job, source_place(source, scanner.at), "keep one result in each file",
               "more text follows the answer");
    }
    return answer;
}
