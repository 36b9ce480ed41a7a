/* Boards and pieces in characters. */
#ifndef OUTPUT_TEXT_DRAW_H
#define OUTPUT_TEXT_DRAW_H

#include "output/lettering.h"
#include "output/series.h"
#include "output/text/ink.h"
#include "output/view.h"

/* As much of the board as can be read. With no solution, it shows what the puzzle gives. Where
 * it differs from `other` is marked, unless that is NULL. */
void draw_board(Out *out, const Puzzle *puzzle, const Solution *solution, const Solution *other);
void draw_map(Out *out, const Puzzle *puzzle, const Series *series);

void draw_model(Out *out, const Model *model, const Solution *solution, const Solution *other);
void draw_rules(Out *out, const Model *model);

/* Nothing, if it would not help. */
void draw_certificate(Out *out, const Puzzle *puzzle, const Certificate *certificate);

/* Each piece with its shape and supply. */
void draw_pieces(Out *out, const Tiling *tiling);

#endif
