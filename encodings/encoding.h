/* An encoding turns a puzzle into a formula, and a model of the formula back into solutions. A new
 * one is a file here and a row in encodings/table.c. */
#ifndef ENCODINGS_ENCODING_H
#define ENCODINGS_ENCODING_H

#include "cnf/cnf.h"
#include "puzzle/puzzle.h"
#include "puzzle/solution.h"

/* A model is the value of each variable, at its number. `key` is what encode() returned. */
typedef struct {
    const char *name;
    Kind kind;
    /* NULL if it takes every puzzle of its kind. */
    bool (*suits)(const Puzzle *puzzle);
    /* Adds the variables and clauses, and returns what is needed to make sense of a model. */
    void *(*encode)(Cnf *cnf, const Puzzle *puzzle);
    /* NULL if every model is a solution. Otherwise it makes this model one and returns true, or
     * adds clauses that the model breaks and no solution does. It adds its repairs to `joins`. */
    bool (*refine)(Cnf *cnf, void *key, bool *model, uint64_t *joins);
    /* Hands over each solution that the model stands for, and returns whether more are wanted. */
    bool (*decode)(Job *job, const void *key, const bool *model, SolutionReader *read, void *data);
    /* Rules out the solution that the model stands for. NULL if the first block does that, as
     * below. */
    void (*exclude)(Cnf *cnf, void *key, const bool *model);
    bool must_refine; /* even in a formula that stands alone */
    /* What a variable of the first block stands for, in a few words. */
    const char *(*meaning)(Job *job, const void *key, uint32_t index);
    /* A literal that holds if a given of `fuller` does, which is the same puzzle with more givens.
     * May be NULL. */
    Literal (*given)(Cnf *cnf, void *key, const Puzzle *fuller, size_t index);
} Encoding;

/* The first block of variables in each of these tells solutions apart: every solution makes a
 * different set of these true, and no such set contains another. */
extern const Encoding LAZY_ENCODING, COUNTER_ENCODING, POSITION_ENCODING, COVER_ENCODING;
extern const Encoding DIRECT_ENCODING, ORDER_ENCODING;

/* The encodings that suit a puzzle, the best first, then NULL. */
const Encoding *encoding_at(const Puzzle *puzzle, size_t index);
/* NULL unless it suits the puzzle. */
const Encoding *encoding_named(const Puzzle *puzzle, const char *name);
/* The name of every encoding, one for each index from 0, then NULL. */
const char *encoding_choice(size_t index);

/* For estimates: at least how many places there are for `size` squares that span a box. */
static inline double clear_places(const Board *board, Square box, uint32_t size) {
    const double places = (double)MAX(board->rows - box.row + 1, 0) *
                          MAX(board->columns - box.column + 1, 0) *
                          MAX(board->layers - box.layer + 1, 0);
    return MAX(places - (double)board->hole_count * size, 0);
}

#endif
