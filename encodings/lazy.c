/* lazy: a tour as a set of moves. An open tour is a cycle too, through a hub (forms/graph.h).
 *
 * Variables  move(a, b)  the tour goes between a and b, either way
 * Clauses    exactly two moves at each square
 *            some move leaves S, for each set of squares S that a model has cut off
 * Size       for a knight, 6 variables and 38 clauses a square
 *
 * The first rule allows several separate cycles, and there are exponentially many sets S. So
 * a model's cycles are first joined wherever they run side by side, which nearly always leaves a
 * tour. Only the parts that remain get a clause, and then the solver tries again. */
#include "encodings/encoding.h"

#include "base/bits.h"
#include "base/random.h"
#include "cnf/cardinality.h"
#include "encodings/cycles.h"
#include "puzzle/shape.h"

#include <stdlib.h>

enum { VARIABLES_PER_MOVE = 2, CLAUSES_PER_MOVE = 10 };
enum { FINGERPRINTS = 1 << 16 };

typedef struct {
    Graph graph;
    Variables move;
    Edge *edges;       /* of each move */
    Literal *moves_to; /* the move to each entry of graph.neighbours */
    Cycles cycles;     /* of the latest model */
    Vertex *order;     /* room for one cycle */
    LiteralList scratch;
    uint64_t *seen; /* the fingerprints of the tours found so far */
} Key;

/* Moves are numbered by their first square, so that the solver works down the board. */
static void declare_moves(Cnf *cnf, Key *key) {
    Job *job = cnf->job;
    const Graph *graph = &key->graph;
    uint32_t *next_entry = COPY(job, uint32_t, graph->first, graph->vertex_count);
    key->move = cnf_variables(cnf, "move", graph->first[graph->vertex_count] / 2);
    key->moves_to = NEW(job, Literal, graph->first[graph->vertex_count]);
    key->edges = NEW(job, Edge, key->move.count);
    uint32_t count = 0;
    for (Vertex a = 0; a < graph->vertex_count; a++) {
        for (uint32_t entry = next_entry[a]; entry < graph->first[a + 1]; entry++) {
            const Vertex b = graph->neighbours[entry];
            key->moves_to[entry] = key->moves_to[next_entry[b]++] = variable_at(key->move, count);
            key->edges[count++] = (Edge){a, b};
        }
        job_spend(job, graph_degree(graph, a));
    }
    memory_free(job, next_entry);
}

static Literal move_along(const Key *key, Edge edge) {
    uint32_t entry = key->graph.first[edge.a];
    while (key->graph.neighbours[entry] != edge.b) {
        entry++;
    }
    return key->moves_to[entry];
}

static void expect_moves(const Cnf *cnf, double count) {
    cnf_expect(cnf, count * VARIABLES_PER_MOVE, count * CLAUSES_PER_MOVE);
}

/* Enough to refuse a huge board before its graph is built. */
static double estimate_moves(Job *job, const Puzzle *puzzle) {
    const Board *board = &puzzle->board;
    const Offsets offsets = tour_offsets(job, board, &puzzle->tour);
    double ends = 0;
    for (size_t i = 0; i < offsets.count; i++) {
        const Square *move = &offsets.items[i];
        const Square size = {abs(move->row) + 1, abs(move->column) + 1, abs(move->layer) + 1};
        ends += clear_places(board, size, 2);
    }
    return ends / 2;
}

static void *encode(Cnf *cnf, const Puzzle *puzzle) {
    Job *job = cnf->job;
    Key *key = NEW(job, Key, 1);
    const Graph *graph = &key->graph;
    expect_moves(cnf, estimate_moves(job, puzzle));
    key->graph = graph_of_cycles(job, puzzle);
    expect_moves(cnf, graph->first[graph->vertex_count] / 2.0);
    key->cycles = cycles_new(job, graph);
    key->order = NEW(job, Vertex, graph->vertex_count);
    key->seen = bits_new(job, FINGERPRINTS);

    declare_moves(cnf, key);
    for (uint32_t i = 0; i < graph->forced_count; i++) {
        CLAUSE(cnf, move_along(key, graph->forced[i]));
    }
    for (Vertex vertex = 0; vertex < graph->vertex_count; vertex++) {
        const Literals moves = {key->moves_to + graph->first[vertex], graph_degree(graph, vertex)};
        cnf_exactly(cnf, moves, 2);
    }
    return key;
}

static void read_cycles(Job *job, const Key *key, const bool *model, Cycles *cycles) {
    cycles_clear(cycles);
    for (uint32_t move = 0; move < key->move.count; move++) {
        if (model[variable_at(key->move, move)]) {
            cycles_add(cycles, key->edges[move]);
        }
    }
    job_spend(job, key->move.count);
}

/* Some move leaves the cycle that `leader` leads. */
static void add_cut(Cnf *cnf, Key *key, Vertex leader) {
    const Graph *graph = &key->graph;
    const uint32_t length = cycles_walk(&key->cycles, leader, key->order);
    key->scratch.count = 0;
    for (uint32_t i = 0; i < length; i++) {
        const Vertex vertex = key->order[i];
        for (uint32_t entry = graph->first[vertex]; entry < graph->first[vertex + 1]; entry++) {
            if (cycles_leader(&key->cycles, graph->neighbours[entry]) != leader) {
                PUSH(cnf->job, &key->scratch, key->moves_to[entry]);
            }
        }
        job_spend(cnf->job, graph_degree(graph, vertex));
    }
    cnf_clause(cnf, literals_in(&key->scratch));
}

static void add_cuts(Cnf *cnf, Key *key) {
    /* What leaves one of two cycles enters the other, so one clause serves both. */
    const Vertex first = key->cycles.count == 2 ? 1 : 0;
    for (Vertex vertex = first; vertex < key->graph.vertex_count; vertex++) {
        if (cycles_leader(&key->cycles, vertex) == vertex) {
            add_cut(cnf, key, vertex);
        }
    }
}

/* Notes the tour, and says whether it is certainly the first time. */
static bool is_new_tour(Key *key) {
    uint64_t hash = 0;
    for (Vertex vertex = 0; vertex < key->graph.vertex_count; vertex++) {
        const Vertex *mates = key->cycles.mates[vertex];
        hash = random_mix(hash + mates[0] + mates[1]);
    }
    const bool is_new = !bits_has(key->seen, hash % FINGERPRINTS);
    bits_add(key->seen, hash % FINGERPRINTS);
    return is_new;
}

/* The solver never repeats a tour that has been blocked, but joining could. So a joined tour that
 * may have been seen is passed over: if it was new after all, the solver will come to it. */
static bool refine(Cnf *cnf, void *untyped_key, bool *model, uint64_t *joins) {
    Key *key = untyped_key;
    read_cycles(cnf->job, key, model, &key->cycles);
    const uint32_t joined = cycles_join(cnf->job, &key->cycles);
    *joins += joined;
    if (key->cycles.count > 1) {
        add_cuts(cnf, key);
        return false;
    }
    if (!is_new_tour(key) && joined > 0) {
        read_cycles(cnf->job, key, model, &key->cycles);
        add_cuts(cnf, key);
        return false;
    }
    for (uint32_t move = 0; move < key->move.count; move++) {
        model[variable_at(key->move, move)] = cycles_use(&key->cycles, key->edges[move]);
    }
    return true;
}

static bool decode(Job *job, const void *untyped_key, const bool *model, SolutionReader *read,
                   void *data) {
    const Key *key = untyped_key;
    const Graph *graph = &key->graph;
    Cycles cycles = cycles_new(job, graph);
    Vertex *order = NEW(job, Vertex, graph->vertex_count);
    Step *steps = NEW(job, Step, graph->cell_count);
    read_cycles(job, key, model, &cycles);
    cycles_walk(&cycles, 0, order);
    for (uint32_t numbering = 0; numbering < graph_numberings(graph); numbering++) {
        graph_cycle_steps(graph, order, numbering, steps);
        if (!read(job, &(Solution){.steps = steps, .step_count = graph->cell_count}, data)) {
            return false;
        }
    }
    return true;
}

/* A set of moves does not say which step is which. */
static bool suits(const Puzzle *puzzle) {
    return !tour_has_inner_clues(puzzle);
}

const Encoding LAZY_ENCODING = {.name = "lazy",
                                .kind = KIND_TOUR,
                                .suits = suits,
                                .encode = encode,
                                .refine = refine,
                                .decode = decode};
