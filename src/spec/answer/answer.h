/* The readers of each form of answer, and what they share. They refuse text that is not an answer.
 * An answer that is merely wrong is not refused: it gets a fault, here or from the verifier. */
#ifndef SPEC_ANSWER_ANSWER_H
#define SPEC_ANSWER_ANSWER_H

#include "spec/spec.h"

Answer answer_of_json(Job *job, const Puzzle *puzzle, const Source *source);
/* Whether the first line is the header of a table with a `row` and a `column`. */
bool answer_is_table(Job *job, const Source *source);
Answer answer_of_table(Job *job, const Puzzle *puzzle, const Source *source);
Answer answer_of_value_grid(Job *job, const Model *model, const Source *source);
Answer answer_of_steps(Job *job, const Puzzle *puzzle, const Source *source);
Answer answer_of_labels(Job *job, const Puzzle *puzzle, const Source *source);

/* Some bytes of the source. */
typedef struct {
    const char *text;
    size_t length;
} Field;

/* Reads digits after an optional minus sign. Sizes past any board's are capped, not wrapped. */
bool field_to_integer(Field field, int64_t *value);
/* Refuses anything but a whole number that could be a coordinate on some board. */
int32_t field_to_coordinate(Job *job, const Source *source, Field field);

/* A square with the number of its step or placement. */
typedef struct {
    int64_t number;
    Square square;
    uint32_t piece;
} Numbered;

typedef LIST(Numbered) Numbering;

/* The tour that visits the squares in the order of their numbers, which count from 0 or 1. */
Answer answer_of_numbering(Job *job, const Board *board, const Numbering *numbering);

#endif
