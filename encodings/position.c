/* position: a tour as a numbering of the squares.
 *
 * Variables  at(s, v)  step s is on square v, for each v that the clues leave possible
 * Clauses    each step is on exactly one square, and each square has exactly one step
 *            at(s, v) implies at(s + 1, w) for some w a move from v, and likewise for s - 1
 *            where direction does not matter, the tour starts towards the lower square
 * Size       up to n * n variables for n squares, with about 10 clauses each; clues leave far fewer
 *
 * Clues take no clauses: they only decide which variables exist (encodings/timetable.h). */
#include "encodings/encoding.h"

#include "base/text.h"
#include "cnf/cardinality.h"
#include "encodings/timetable.h"

enum { VARIABLES_PER_CANDIDATE = 2, CLAUSES_PER_CANDIDATE = 10 };
/* Well under what one takes in the end, as most candidates may yet be struck out. */
enum { BYTES_PER_EARLY_CANDIDATE = 300 };

typedef struct {
    Graph graph;
    const Vertices *candidates; /* for each step */
    Literal *first_at;          /* for each step, the variable of its first candidate */
} Key;

static Literal at(const Key *key, uint32_t step, size_t candidate) {
    return key->first_at[step] + (Literal)candidate;
}

static void expect_candidates(const Cnf *cnf, double count) {
    cnf_expect(cnf, count * VARIABLES_PER_CANDIDATE, count * CLAUSES_PER_CANDIDATE);
}

static void declare_variables(Cnf *cnf, Key *key) {
    const uint32_t step_count = key->graph.cell_count;
    size_t count = 0;
    for (uint32_t step = 0; step < step_count; step++) {
        count += key->candidates[step].count;
    }
    expect_candidates(cnf, (double)count);
    Literal next = cnf_variables(cnf, "at", count).first;
    key->first_at = NEW(cnf->job, Literal, step_count);
    for (uint32_t step = 0; step < step_count; step++) {
        key->first_at[step] = next;
        next += (Literal)key->candidates[step].count;
    }
}

static void match_steps_with_squares(Cnf *cnf, const Key *key) {
    const uint32_t count = key->graph.cell_count;
    LiteralList *steps_on = NEW(cnf->job, LiteralList, count);
    LiteralList squares = {0};
    for (uint32_t step = 0; step < count; step++) {
        squares.count = 0;
        for (size_t i = 0; i < key->candidates[step].count; i++) {
            PUSH(cnf->job, &squares, at(key, step, i));
            PUSH(cnf->job, &steps_on[key->candidates[step].items[i]], at(key, step, i));
        }
        cnf_exactly_one(cnf, literals_in(&squares));
    }
    for (Vertex vertex = 0; vertex < count; vertex++) {
        cnf_exactly_one(cnf, literals_in(&steps_on[vertex]));
        memory_free(cnf->job, steps_on[vertex].items);
    }
}

/* Wherever step `from` is, step `to` is a move away. `there` is NEVER for each square, and is left
 * so. */
static void require_move(Cnf *cnf, const Key *key, uint32_t from, uint32_t to, Literal *there) {
    const Vertices *sources = &key->candidates[from], *targets = &key->candidates[to];
    for (size_t i = 0; i < targets->count; i++) {
        there[targets->items[i]] = at(key, to, i);
    }
    LiteralList clause = {0};
    for (size_t i = 0; i < sources->count; i++) {
        const Vertex *neighbours = graph_neighbours(&key->graph, sources->items[i]);
        clause.count = 0;
        PUSH(cnf->job, &clause, -at(key, from, i));
        for (uint32_t j = 0; j < graph_degree(&key->graph, sources->items[i]); j++) {
            PUSH(cnf->job, &clause, there[neighbours[j]]);
        }
        cnf_clause(cnf, literals_in(&clause));
    }
    memory_free(cnf->job, clause.items);
    for (size_t i = 0; i < targets->count; i++) {
        there[targets->items[i]] = NEVER;
    }
}

static void link_steps(Cnf *cnf, const Key *key, bool closed) {
    const uint32_t count = key->graph.cell_count;
    Literal *there = NEW(cnf->job, Literal, count);
    for (Vertex vertex = 0; vertex < count; vertex++) {
        there[vertex] = NEVER;
    }
    for (uint32_t step = closed ? 0 : 1; step < count; step++) {
        const uint32_t before = (step == 0 ? count : step) - 1;
        require_move(cnf, key, before, step, there);
        require_move(cnf, key, step, before, there);
    }
}

/* Step `low` is on an earlier square than step `high`. */
static void require_order(Cnf *cnf, const Key *key, uint32_t low, uint32_t high) {
    const Vertices *lows = &key->candidates[low], *highs = &key->candidates[high];
    LiteralList clause = {0};
    for (size_t i = 0; i < lows->count; i++) {
        clause.count = 0;
        PUSH(cnf->job, &clause, -at(key, low, i));
        for (size_t j = 0; j < highs->count; j++) {
            if (highs->items[j] > lows->items[i]) {
                PUSH(cnf->job, &clause, at(key, high, j));
            }
        }
        cnf_clause(cnf, literals_in(&clause));
    }
}

static void *encode(Cnf *cnf, const Puzzle *puzzle) {
    const bool closed = puzzle->tour.closed;
    Key *key = NEW(cnf->job, Key, 1);
    /* With no clue but its ends, a good quarter of all pairs of a step and a square remain. */
    const double cells = (double)board_cell_count(&puzzle->board);
    expect_candidates(cnf, tour_has_inner_clues(puzzle) ? cells : cells * cells / 4);
    key->graph = graph_of_moves(cnf->job, puzzle);
    key->candidates = timetable_of(cnf->job, &key->graph, BYTES_PER_EARLY_CANDIDATE);
    const uint32_t count = key->graph.cell_count;

    declare_variables(cnf, key);
    match_steps_with_squares(cnf, key);
    link_steps(cnf, key, closed);
    if (closed && count < 3) {
        CLAUSE(cnf, NEVER);
    } else if (tour_is_undirected(puzzle) && count > 1) {
        require_order(cnf, key, closed ? 1 : 0, count - 1);
    }
    return key;
}

static bool decode(Job *job, const void *untyped_key, const bool *model, SolutionReader *read,
                   void *data) {
    const Key *key = untyped_key;
    const uint32_t count = key->graph.cell_count;
    Step *steps = NEW(job, Step, count);
    for (uint32_t step = 0; step < count; step++) {
        for (size_t i = 0; i < key->candidates[step].count; i++) {
            if (model[at(key, step, i)]) {
                steps[step].at = key->graph.squares[key->candidates[step].items[i]];
            }
        }
    }
    return read(job, &(Solution){.steps = steps, .step_count = count}, data);
}

static const char *meaning(Job *job, const void *untyped_key, uint32_t index) {
    const Key *key = untyped_key;
    const Literal variable = key->first_at[0] + (Literal)index;
    uint32_t step = 0;
    for (uint32_t after = key->graph.cell_count; step + 1 < after;) {
        const uint32_t middle = (step + after) / 2;
        *(key->first_at[middle] <= variable ? &step : &after) = middle;
    }
    const Vertex cell = key->candidates[step].items[variable - key->first_at[step]];
    return text_format(job, "%u %s", step + 1,
                       board_square_code(job, &key->graph.puzzle->board, key->graph.squares[cell]));
}

static Literal given(Cnf *cnf, void *untyped_key, const Puzzle *fuller, size_t index) {
    const Key *key = untyped_key;
    const Clue *clue = &fuller->tour.clues[index];
    const Vertices *candidates = &key->candidates[clue->step - 1];
    const Vertex cell = graph_vertex(&key->graph, clue->square);
    job_spend(cnf->job, candidates->count / 8);
    for (size_t i = 0; i < candidates->count; i++) {
        if (candidates->items[i] == cell) {
            return at(key, (uint32_t)clue->step - 1, i);
        }
    }
    return NEVER;
}

const Encoding POSITION_ENCODING = {.name = "position",
                                    .kind = KIND_TOUR,
                                    .encode = encode,
                                    .decode = decode,
                                    .meaning = meaning,
                                    .given = given};
