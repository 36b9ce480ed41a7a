#include "engines/presolve/colouring.h"

#include "base/text.h"

static bool may_alternate(int32_t side, bool wraps) {
    return side > 1 && !(wraps && side % 2 == 1);
}

Colourings colourings_of(const Board *board) {
    Colourings colourings = {0};
    for (int32_t axes = 7; axes > 0; axes--) {
        const Colouring colouring = {axes & 1, (axes >> 1) & 1, axes >> 2};
        if ((!colouring.row || may_alternate(board->rows, board->wraps_rows)) &&
            (!colouring.column || may_alternate(board->columns, board->wraps_columns)) &&
            (!colouring.layer || may_alternate(board->layers, false))) {
            colourings.items[colourings.count++] = colouring;
        }
    }
    return colourings;
}

bool moves_all(const Survey *moves, Colouring colouring, bool change) {
    for (size_t i = 0; i < moves->shapes.count; i++) {
        const Square *ends = moves->shapes.items[i].cells;
        if ((colour_at(colouring, ends[0]) != colour_at(colouring, ends[1])) != change) {
            return false;
        }
    }
    return true;
}

/* How many more light squares than dark a line has, if it starts light. */
static uint64_t line_excess(int32_t side, bool alternates) {
    return (uint64_t)(alternates ? side % 2 : side);
}

void count_colours(Job *job, const Board *board, Colouring colouring, uint64_t cells[2]) {
    const uint64_t excess = line_excess(board->rows, colouring.row) *
                            line_excess(board->columns, colouring.column) *
                            line_excess(board->layers, colouring.layer);
    cells[DARK] = (board_volume(board) - excess) / 2;
    cells[LIGHT] = cells[DARK] + excess;
    job_spend(job, board->hole_count);
    for (size_t i = 0; i < board->hole_count; i++) {
        cells[colour_at(colouring, board_square(board, board->holes[i]))]--;
    }
}

Marking colouring_marking(Job *job, Colouring colouring, int32_t light, int32_t dark) {
    const Square period = square_sum(colouring, (Square){1, 1, 1});
    const Board tile = {.rows = period.row, .columns = period.column, .layers = period.layer};
    int32_t *pattern = NEW(job, int32_t, board_volume(&tile));
    for (Spot spot = 0; spot < board_volume(&tile); spot++) {
        pattern[spot] = colour_at(colouring, board_square(&tile, spot)) == LIGHT ? light : dark;
    }
    return (Marking){.period = period, .pattern = pattern};
}

const char *colour_name(Colour colour) {
    return colour == LIGHT ? "light" : "dark";
}

static const char *colouring_name(const Board *board, Colouring colouring) {
    if (colouring.row == (board->rows > 1) && colouring.column == (board->columns > 1) &&
        colouring.layer == (board->layers > 1)) {
        return "the board like a chessboard";
    }
    static const char *const NAMES[] = {
        "the rows light and dark in turn",
        "the columns light and dark in turn",
        "every layer like the same chessboard",
        "the layers light and dark in turn",
        "the rows light and dark in turn, swapping at each layer",
        "the columns light and dark in turn, swapping at each layer"};
    return NAMES[colouring.row + 2 * colouring.column + 4 * colouring.layer - 1];
}

const char *colouring_recipe(Job *job, const Board *board, Colouring colouring) {
    return text_format(job, "Colour %s, light at the top left", colouring_name(board, colouring));
}
