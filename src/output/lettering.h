/* What stands for each piece on a board: a part of its name, or failing that its number. */
#ifndef OUTPUT_LETTERING_H
#define OUTPUT_LETTERING_H

#include "puzzle/puzzle.h"

typedef struct {
    const char **marks;
    bool are_numbers;
} PieceMarks;

PieceMarks piece_marks(Job *job, const Tiling *tiling);

/* "once, no flip" */
const char *piece_terms(Job *job, const Piece *piece);

#endif
