/* The first moves of a backtracking search, kept so that they can be played. */
#ifndef PUZZLE_TRACE_H
#define PUZZLE_TRACE_H

#include "puzzle/board.h"

enum { TRACE_MOST_EVENTS = 5000, TRACE_MOST_FACTS = 100000, TRACE_MOST_CELLS = 1024 };

typedef enum { EVENT_START, EVENT_CHOICE, EVENT_DEAD_END, EVENT_RETREAT, EVENT_SOLUTION } EventKind;

typedef struct {
    EventKind kind;
    uint32_t depth; /* how many choices stand after it */
} Event;

typedef enum { FACT_MOVE, FACT_STEP, FACT_PLACEMENT, FACT_VALUE } FactKind;

/* Something that the search holds to be so, whether chosen or forced. */
typedef struct {
    FactKind kind;
    uint32_t key;        /* no other fact has it at the same time; of a value, the variable */
    int64_t number;      /* the step, piece or value; a gap is one past the last piece */
    const Square *cells; /* two for a move, and one for a step */
    uint32_t size;
    uint32_t from, until; /* the event that made it, and the one that took it back */
} Fact;

typedef struct {
    LIST(Event) events;
    LIST(Fact) facts;
    bool is_cut; /* the search went on past the last event */
} Trace;

#endif
