/* A board laid out in a scene, with its layers side by side. */
#ifndef OUTPUT_PICTURE_SHEET_H
#define OUTPUT_PICTURE_SHEET_H

#include "output/picture/scene.h"

typedef struct {
    Scene *scene;
    const Board *board;
    View view; /* of the whole board */
    Point origin;
    int32_t across;   /* layers in a row */
    uint32_t *stamps; /* for each square, the last piece that was drawn on it */
    uint32_t stamp;
} Sheet;

/* How many layers stand in one row. */
int32_t layers_across(const Board *board);

Sheet sheet_new(Scene *scene, const Puzzle *puzzle, const Solution *solution, Point origin);

/* The top left of a square, which may lie just off its layer. */
Point sheet_corner(const Sheet *sheet, Square square);
Point sheet_centre(const Sheet *sheet, Square square);
void sheet_fill(const Sheet *sheet, Colour colour, Square square);

/* Whether numbers in the squares could be read. */
bool sheet_is_small(const Sheet *sheet);

/* The cells, chequered for a tour, with those that stand out highlighted. */
void sheet_draw_squares(const Sheet *sheet);
/* The grid, holes, edges, coordinates and labels. The labels make way if there are to be signs. */
void sheet_draw_frame(const Sheet *sheet, bool has_signs);

#endif
