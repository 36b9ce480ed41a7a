#include "encodings/moves.h"

#include "base/text.h"
#include "cnf/cardinality.h"

#include <stdlib.h>

enum { VARIABLES_PER_MOVE = 2 };

/* Moves are numbered by their first square, so that the solver works down the board. */
static void declare_moves(Cnf *cnf, Moves *moves) {
    Job *job = cnf->job;
    const Graph *graph = &moves->graph;
    uint32_t *next_entry = COPY(job, uint32_t, graph->first, graph->vertex_count);
    moves->move = cnf_variables(cnf, "move", graph->first[graph->vertex_count] / 2);
    moves->moves_to = NEW(job, Literal, graph->first[graph->vertex_count]);
    moves->edges = NEW(job, Edge, moves->move.count);
    uint32_t count = 0;
    for (Vertex a = 0; a < graph->vertex_count; a++) {
        for (uint32_t entry = next_entry[a]; entry < graph->first[a + 1]; entry++) {
            const Vertex b = graph->neighbours[entry];
            moves->moves_to[entry] = moves->moves_to[next_entry[b]++] =
                variable_at(moves->move, count);
            moves->edges[count++] = (Edge){a, b};
        }
        job_spend(job, graph_degree(graph, a));
    }
    memory_free(job, next_entry);
}

static Literal move_along(const Moves *moves, Edge edge) {
    uint32_t entry = moves->graph.first[edge.a];
    while (moves->graph.neighbours[entry] != edge.b) {
        entry++;
    }
    return moves->moves_to[entry];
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

Moves moves_of(const Cnf *cnf, const Puzzle *puzzle, double clauses_per_move) {
    const double least = estimate_moves(cnf->job, puzzle);
    cnf_expect(cnf, least * VARIABLES_PER_MOVE, least * clauses_per_move);
    const Graph graph = graph_of_cycles(cnf->job, puzzle);
    const double count = graph.first[graph.vertex_count] / 2.0;
    cnf_expect(cnf, count * VARIABLES_PER_MOVE, count * clauses_per_move);
    return (Moves){.graph = graph};
}

void moves_encode(Cnf *cnf, Moves *moves) {
    const Graph *graph = &moves->graph;
    declare_moves(cnf, moves);
    for (uint32_t i = 0; i < graph->forced_count; i++) {
        CLAUSE(cnf, move_along(moves, graph->forced[i]));
    }
    for (Vertex vertex = 0; vertex < graph->vertex_count; vertex++) {
        cnf_exactly(cnf,
                    (Literals){moves->moves_to + graph->first[vertex], graph_degree(graph, vertex)},
                    2);
    }
}

void moves_read(Job *job, const Moves *moves, const bool *model, Cycles *cycles) {
    cycles_clear(cycles);
    for (uint32_t move = 0; move < moves->move.count; move++) {
        if (model[variable_at(moves->move, move)]) {
            cycles_add(cycles, moves->edges[move]);
        }
    }
    job_spend(job, moves->move.count);
}

bool moves_decode(Job *job, const void *key, const bool *model, SolutionReader *read, void *data) {
    const Moves *moves = key;
    const Graph *graph = &moves->graph;
    Cycles cycles = cycles_new(job, graph);
    Vertex *order = NEW(job, Vertex, graph->vertex_count);
    moves_read(job, moves, model, &cycles);
    cycles_walk(&cycles, 0, order);
    return graph_read_cycle(job, graph, order, read, data);
}

/* A set of moves does not say which step is which. */
bool moves_suit(const Puzzle *puzzle) {
    return !tour_has_inner_clues(puzzle);
}

static const char *vertex_name(Job *job, const Graph *graph, Vertex vertex) {
    return vertex < graph->cell_count
               ? board_square_code(job, &graph->puzzle->board, graph->squares[vertex])
               : text_format(job, "hub%u", vertex - graph->cell_count + 1);
}

const char *moves_meaning(Job *job, const void *key, uint32_t index) {
    const Moves *moves = key;
    return text_format(job, "%s %s", vertex_name(job, &moves->graph, moves->edges[index].a),
                       vertex_name(job, &moves->graph, moves->edges[index].b));
}
