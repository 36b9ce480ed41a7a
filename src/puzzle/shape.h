/* The ways in which pieces and leaps can be turned. The verifier works these out for itself, so
 * that a mistake here cannot both make a wrong answer and approve it. */
#ifndef PUZZLE_SHAPE_H
#define PUZZLE_SHAPE_H

#include "puzzle/puzzle.h"

/* The rotations and reflections of space. Turn 0 changes nothing. */
enum { TURN_COUNT = 48 };

Square turn_apply(uint32_t turn, Square square);
bool turn_mirrors(uint32_t turn);
/* True for the eight turns that leave every square in its layer. */
bool turn_is_flat(uint32_t turn);

/* Sorts into reading order and shifts so that the least row, column and layer are 0. */
void shape_normalise(Square *cells, size_t size);
/* The size of a normalised shape along each axis. */
Square shape_extent(const Square *cells, uint32_t size);
/* Turns, then normalises. */
void shape_turn(uint32_t turn, const Square *cells, size_t size, Square *turned);

typedef struct {
    const Square *cells[TURN_COUNT]; /* each is normalised, and no two are the same */
    uint32_t count;
} Orientations;

Orientations piece_orientations(Job *job, const Board *board, const Piece *piece);
bool orientations_include(const Orientations *found, const Square *cells, size_t size);

typedef LIST(Square) Offsets;

/* Every direction of every leap, in reading order. On a wrapped board two may be the same move. */
Offsets tour_offsets(Job *job, const Board *board, const Tour *tour);

#endif
