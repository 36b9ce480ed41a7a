#include "output/picture/sheet.h"

enum { MOST_SMALL_CELLS = 400, MOST_NAMED_SIDE = 32, LAYER_GAP = CELL };

int32_t layers_across(const Board *board) {
    enum { WIDTH_FOR_HEIGHT = 4 };
    int64_t across = 1;
    while (across < board->layers && across * across * board->columns <
                                         (int64_t)board->layers * board->rows * WIDTH_FOR_HEIGHT) {
        across++;
    }
    return (int32_t)across;
}

Sheet sheet_new(Scene *scene, const Puzzle *puzzle, const Solution *solution, Point origin) {
    const Board *const board = &puzzle->board;
    const Square size = {board->rows, board->columns, board->layers};
    return (Sheet){scene,
                   board,
                   view_of(scene->job, puzzle, solution, size),
                   origin,
                   .across = layers_across(board),
                   .stamps = NEW(scene->job, uint32_t, board_volume(board))};
}

Point sheet_corner(const Sheet *sheet, Square square) {
    const Board *const board = sheet->board;
    return point_moved(sheet->origin,
                       square.layer % sheet->across * (board->columns * CELL + LAYER_GAP) +
                           square.column * CELL,
                       square.layer / sheet->across * (board->rows * CELL + LAYER_GAP + CELL / 2) +
                           square.row * CELL);
}

Point sheet_centre(const Sheet *sheet, Square square) {
    return point_moved(sheet_corner(sheet, square), CELL / 2, CELL / 2);
}

void sheet_fill(const Sheet *sheet, Colour colour, Square square) {
    const Point corner = sheet_corner(sheet, square);
    scene_box(sheet->scene, colour, corner, point_moved(corner, CELL, CELL));
}

bool sheet_is_small(const Sheet *sheet) {
    return board_volume(sheet->board) <= MOST_SMALL_CELLS;
}

/* As on a chessboard, a1 is dark. */
static Colour ground_of(const Sheet *sheet, Spot spot) {
    const Square square = board_square(sheet->board, spot);
    if (sheet->view.patches[spot].is_hole || sheet->view.puzzle->kind != KIND_TOUR) {
        return COLOUR_PAPER;
    }
    return sheet->view.patches[spot].stands_out ? COLOUR_HIGHLIGHT
           : (sheet->board->rows - square.row + square.column + square.layer) % 2 == 1
               ? COLOUR_DARK_SQUARE
               : COLOUR_LIGHT_SQUARE;
}

void sheet_draw_squares(const Sheet *sheet) {
    static const Colour GROUNDS[] = {COLOUR_LIGHT_SQUARE, COLOUR_DARK_SQUARE, COLOUR_HIGHLIGHT};
    for (size_t i = 0; i < COUNT_OF(GROUNDS); i++) {
        for (Spot spot = 0; spot < board_volume(sheet->board); spot++) {
            if (ground_of(sheet, spot) == GROUNDS[i]) {
                sheet_fill(sheet, GROUNDS[i], board_square(sheet->board, spot));
            }
        }
    }
}

static bool is_cell(const Sheet *sheet, Square square) {
    const Patch *const patch = view_at(&sheet->view, square);
    return patch != NULL && !patch->is_hole;
}

/* A few holes are filled in. Many are the outside of a shaped board, and stay blank. */
static void draw_holes(const Sheet *sheet) {
    const Board *const board = sheet->board;
    if (board->label_count == 0 && board->hole_count * 8 <= board_volume(board)) {
        for (size_t i = 0; i < board->hole_count; i++) {
            sheet_fill(sheet, COLOUR_HOLE, board_square(board, board->holes[i]));
        }
    }
}

typedef enum { SIDE_NONE, SIDE_INNER, SIDE_WRAPPED, SIDE_EDGE } Side;

static Side side_between(const Sheet *sheet, Square a, Square b) {
    const int here = is_cell(sheet, a) + is_cell(sheet, b);
    const bool is_joined = is_cell(sheet, board_wrapped(sheet->board, a)) &&
                           is_cell(sheet, board_wrapped(sheet->board, b));
    return here == 2 ? SIDE_INNER : here == 0 ? SIDE_NONE : is_joined ? SIDE_WRAPPED : SIDE_EDGE;
}

static void draw_side(const Sheet *sheet, Side side, Point from, Point to) {
    if (side == SIDE_WRAPPED) {
        scene_dashes(sheet->scene, (Pen){COLOUR_INK, .size = 2}, from, to, 3);
    } else {
        scene_line(sheet->scene,
                   side == SIDE_EDGE ? (Pen){COLOUR_INK, .size = 3} : (Pen){COLOUR_GRID, .size = 1},
                   from, to);
    }
}

/* Goes along each line of the grid in turn, so that sides which meet make one stroke. */
static void draw_sides(const Sheet *sheet, Side side, int32_t layer) {
    const Board *const board = sheet->board;
    for (int is_down = 0; is_down < 2; is_down++) {
        const int32_t lines = is_down ? board->columns : board->rows,
                      length = is_down ? board->rows : board->columns;
        for (int32_t line = 0; line <= lines; line++) {
            for (int32_t along = 0; along < length; along++) {
                const Square after = {is_down ? along : line, is_down ? line : along, layer},
                             before = {after.row - !is_down, after.column - is_down, layer};
                const Point from = sheet_corner(sheet, after);
                if (side_between(sheet, before, after) == side) {
                    draw_side(sheet, side, from,
                              point_moved(from, is_down ? 0 : CELL, is_down ? CELL : 0));
                }
            }
        }
    }
}

static void draw_labels(const Sheet *sheet, bool is_crowded) {
    const Board *const board = sheet->board;
    for (const Label *label = board->labels; label < board->labels + board->label_count; label++) {
        const Point centre = sheet_centre(sheet, label->square);
        const bool is_aside = is_crowded && is_cell(sheet, label->square);
        scene_fitted_text(sheet->scene,
                          (Pen){is_aside ? COLOUR_FAINT : COLOUR_INK, .size = is_aside ? 9 : 17},
                          is_aside ? point_moved(centre, 0, 18) : centre, label->name, CELL - 8);
    }
}

static void draw_coordinates(const Sheet *sheet) {
    enum { MARGIN = 18 };
    Job *const job = sheet->scene->job;
    const Board *const board = sheet->board;
    const Pen pen = {COLOUR_FAINT, .size = 13};
    for (int32_t row = 0; row < board->rows; row++) {
        scene_text(sheet->scene, pen,
                   point_moved(sheet_corner(sheet, (Square){row, 0, 0}), -MARGIN, CELL / 2),
                   text_format(job, "%d", board->rows - row));
    }
    for (int32_t column = 0; column < board->columns; column++) {
        scene_text(
            sheet->scene, pen,
            point_moved(sheet_corner(sheet, (Square){board->rows, column, 0}), CELL / 2, MARGIN),
            board_column_name(job, column));
    }
}

void sheet_draw_frame(const Sheet *sheet, bool has_signs) {
    const bool is_tour = sheet->view.puzzle->kind == KIND_TOUR, has_grid = has_signs || !is_tour;
    const Board *const board = sheet->board;
    draw_holes(sheet);
    for (int32_t layer = 0; layer < board->layers; layer++) {
        for (Side side = has_grid ? SIDE_INNER : SIDE_WRAPPED; side <= SIDE_EDGE; side++) {
            draw_sides(sheet, side, layer);
        }
        if (board->layers > 1) {
            scene_fitted_text(sheet->scene, (Pen){COLOUR_FAINT, 14, .anchor = ANCHOR_START},
                              point_moved(sheet_corner(sheet, (Square){0, 0, layer}), 0, -CELL / 3),
                              text_format(sheet->scene->job, "layer %d", layer),
                              board->columns * CELL + LAYER_GAP / 2);
        } else if (is_tour && board->label_count == 0 &&
                   MAX(board->rows, board->columns) <= MOST_NAMED_SIDE) {
            draw_coordinates(sheet);
        }
    }
    draw_labels(sheet, has_signs || is_tour);
}
