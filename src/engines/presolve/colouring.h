/* The ways to colour a board light and dark by the parity of a sum of coordinates: the chessboard,
 * and stripes. They are counted by formula, so the size of the board does not matter. */
#ifndef ENGINES_PRESOLVE_COLOURING_H
#define ENGINES_PRESOLVE_COLOURING_H

#include "engines/presolve/survey.h"
#include "puzzle/certificate.h"

typedef enum { LIGHT, DARK } Colour; /* the top left square is light */

/* Along each axis, 1 if the colour alternates and 0 if not. */
typedef Square Colouring;

typedef struct {
    Colouring items[7];
    size_t count;
} Colourings;

/* Those that match across the wrapped edges, with the chessboard first. */
Colourings colourings_of(const Board *board);

/* Of a square; or of a move, which is DARK if it changes the colour. */
static inline Colour colour_at(Colouring colouring, Square square) {
    const int32_t odd = (colouring.row & square.row) ^ (colouring.column & square.column) ^
                        (colouring.layer & square.layer);
    return odd ? DARK : LIGHT;
}

/* Whether every move, a shape of two squares, changes the colour; or whether every one keeps it. */
bool moves_all(const Survey *moves, Colouring colouring, bool change);

void count_colours(Job *job, const Board *board, Colouring colouring, uint64_t cells[2]);
Marking colouring_marking(Job *job, Colouring colouring, int32_t light, int32_t dark);

const char *colour_name(Colour colour);
/* "Colour the board like a chessboard, light at the top left" */
const char *colouring_recipe(Job *job, const Board *board, Colouring colouring);

#endif
