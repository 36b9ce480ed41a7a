/* Everything on the board of a tour or tiling, in the order that it is drawn. */
#include "output/picture/draw.h"
#include "output/series.h"

typedef struct {
    Sheet *sheet;
    Offsets offsets;
    PieceMarks marks;
} Tracing;

static void paint_fact(const Fact *fact, bool is_fatal, void *data) {
    const Tracing *const tracing = data;
    Sheet *const sheet = tracing->sheet;
    const Colour colour = is_fatal ? COLOUR_FAILURE : COLOUR_LINE;
    const uint32_t pieces = sheet->view.puzzle->tiling.piece_count;
    if (fact->kind == FACT_MOVE) {
        picture_move(sheet, &tracing->offsets, colour, fact->cells[0], fact->cells[1]);
    } else if (fact->kind == FACT_STEP) {
        if (!view_at(&sheet->view, fact->cells[0])->is_given) {
            picture_step(sheet, (Pen){colour, 22, .is_bold = is_fatal}, fact->cells[0],
                         (uint64_t)fact->number);
        }
    } else {
        const bool is_gap = fact->number == pieces;
        picture_piece(sheet, fact->cells, fact->size,
                      is_fatal     ? COLOUR_FAILURE
                      : is_gap     ? COLOUR_MUTED
                      : pieces > 1 ? colour_of_piece((size_t)fact->number)
                                   : COLOUR_STRONG,
                      pieces > 1 && !is_gap ? tracing->marks.marks[fact->number] : NULL);
    }
}

static void draw_trace(Sheet *sheet, const Trace *trace) {
    Job *const job = sheet->scene->job;
    const Puzzle *const puzzle = sheet->view.puzzle;
    Tracing tracing = {sheet, tour_offsets(job, sheet->board, &puzzle->tour),
                       piece_marks(job, &puzzle->tiling)};
    picture_trace(sheet->scene, trace, paint_fact, &tracing);
}

static void highlight_conflict(const Sheet *sheet, Conflict conflict) {
    const Puzzle *const puzzle = sheet->view.puzzle;
    for (size_t i = 0; i < conflict.count; i++) {
        if (puzzle->kind == KIND_TOUR) {
            view_at(&sheet->view, puzzle->tour.clues[conflict.givens[i]].square)->stands_out = true;
            continue;
        }
        const Placed *const placed = &puzzle->tiling.placed[conflict.givens[i]];
        for (uint32_t k = 0; k < puzzle->tiling.pieces[placed->piece].size; k++) {
            view_at(&sheet->view, placed->cells[k])->stands_out = true;
        }
    }
}

static void draw_unsolved(Sheet *sheet, const Result *result) {
    Scene *const scene = sheet->scene;
    const Conflict conflict = result->run.reason.conflict;
    highlight_conflict(sheet, conflict);
    sheet_draw_squares(sheet);
    sheet_draw_frame(sheet, false);
    if (result->puzzle->kind == KIND_TOUR) {
        picture_clues(sheet, false);
    } else {
        picture_tiling(sheet, NULL, false, conflict.count > 0);
        picture_tray(scene, &result->puzzle->tiling);
    }
    if (result->trace != NULL) {
        draw_trace(sheet, result->trace);
    }
}

static void draw_solved(Sheet *sheet, const Trace *trace, const Solution *solution,
                        const Solution *other) {
    Scene *const scene = sheet->scene;
    const bool is_tour = sheet->view.puzzle->kind == KIND_TOUR;
    const bool unfolds = scene->is_played && trace == NULL;
    if (other != NULL) {
        view_contrast(scene->job, &sheet->view, other);
    }
    sheet_draw_squares(sheet);
    sheet_draw_frame(sheet, false);
    if (is_tour && scene->is_played) {
        picture_clues(sheet, true);
    }
    if (trace != NULL) {
        if (!is_tour) {
            Sheet bare = sheet_new(scene, sheet->view.puzzle, NULL, sheet->origin);
            picture_tiling(&bare, NULL, false, false);
        }
        draw_trace(sheet, trace);
    }
    if (is_tour) {
        picture_tour(sheet, solution, unfolds);
    } else {
        picture_tiling(sheet, solution, unfolds, other != NULL);
    }
}

void picture_board(Scene *scene, const Result *result, const Solution *solution,
                   const Solution *other, Point origin) {
    Sheet sheet = sheet_new(scene, result->puzzle, solution, origin);
    if (result->question == QUESTION_SWEEP) {
        picture_map(&sheet, result->series);
    } else if (solution != NULL) {
        draw_solved(&sheet, result->trace, solution, other);
    } else if (picture_shows_certificate(result)) {
        picture_certificate(&sheet, result->run.reason.certificate);
    } else {
        draw_unsolved(&sheet, result);
    }
}
