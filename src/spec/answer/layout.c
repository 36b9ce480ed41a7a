/* Placements that look alike share a figure, so a million of them cost the verifier a few checks of
 * shape. The table of figures may forget one, which only means that it is checked again. */
#include "spec/answer/layout.h"

#include "base/random.h"
#include "spec/value.h"

#include <inttypes.h>
#include <string.h>

Layout *layout_new(Job *job, const Puzzle *puzzle) {
    Layout *layout = NEW(job, Layout, 1);
    layout->puzzle = puzzle;
    for (uint32_t i = 0; i < puzzle->tiling.piece_count; i++) {
        names_put(job, &layout->piece_names, puzzle->tiling.pieces[i].name, i);
    }
    return layout;
}

uint32_t layout_piece(Job *job, Layout *layout, const char *name) {
    size_t piece = names_find(&layout->piece_names, name);
    if (piece == NAME_UNKNOWN && name[0] == '\'') {
        /* CSV has this before a name that a spreadsheet would take for a formula. */
        piece = names_find(&layout->piece_names, name + 1);
    }
    if (piece == NAME_UNKNOWN && layout->fault == NULL) {
        layout->fault = text_format(job, "%s is not one of the puzzle's pieces",
                                    value_quoted(job, name, strlen(name)));
    }
    return (uint32_t)piece;
}

static const char *fault_of_cells(Job *job, const Layout *layout, const Square *cells,
                                  size_t count) {
    const size_t number = layout->steps.count + 1;
    for (size_t i = 0; i < count; i++) {
        if (!board_contains(&layout->puzzle->board, cells[i])) {
            return text_format(
                job, "placement %zu covers [%" PRId32 ", %" PRId32 "%s], which is off the board",
                number, cells[i].row, cells[i].column,
                cells[i].layer != 0 ? text_format(job, ", %" PRId32, cells[i].layer) : "");
        }
    }
    return count == 0 ? text_format(job, "placement %zu has no cells", number) : NULL;
}

static bool figure_matches(const Figure *figure, uint32_t piece, const Square *cells,
                           size_t count) {
    bool matches = figure->piece == piece && figure->size == count;
    for (size_t i = 0; matches && i < count; i++) {
        matches = square_equal(figure->offsets[i], square_difference(cells[i], cells[0]));
    }
    return matches;
}

static uint32_t figure_for(Job *job, Layout *layout, uint32_t piece, const Square *cells,
                           size_t count) {
    uint64_t hash = piece;
    for (size_t i = 0; i < count; i++) {
        hash = random_mix(hash + board_spot(&layout->puzzle->board, cells[i]) -
                          board_spot(&layout->puzzle->board, cells[0]));
    }
    uint32_t *recent = &layout->recent[hash % LAYOUT_MEMORY];
    if (*recent == 0 || !figure_matches(&layout->figures.items[*recent - 1], piece, cells, count)) {
        Square *offsets = NEW(job, Square, count);
        for (size_t i = 0; i < count; i++) {
            offsets[i] = square_difference(cells[i], cells[0]);
        }
        PUSH(job, &layout->figures, (Figure){piece, (uint32_t)count, offsets});
        *recent = (uint32_t)layout->figures.count;
    }
    return *recent - 1;
}

void layout_add(Job *job, Layout *layout, uint32_t piece, const Square *cells, size_t count) {
    job_spend(job, 2 + count);
    if (layout->fault == NULL) {
        layout->fault = fault_of_cells(job, layout, cells, count);
    }
    if (layout->fault == NULL) {
        const Step step = {cells[0], figure_for(job, layout, piece, cells, count)};
        PUSH(job, &layout->steps, step);
    }
}

Answer layout_answer(const Layout *layout) {
    const Solution solution = {.figures = layout->figures.items,
                               .figure_count = (uint32_t)layout->figures.count,
                               .steps = layout->steps.items,
                               .step_count = layout->steps.count};
    return (Answer){.solution = solution, .fault = layout->fault};
}
