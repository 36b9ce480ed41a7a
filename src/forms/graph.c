/* Every tour without inner clues becomes a Hamiltonian cycle, so engines solve only that problem.
 *
 * A path is a cycle through one more vertex, a hub, that is joined to its possible ends. When every
 * move changes colour, the ends' colours are known: both have the commoner one if the cells are odd
 * in number, and they differ if not. In that second case two hubs in a row close the path, one for
 * each colour, so that the graph keeps its two colours. A fixed end is a forced edge to its hub. */
#include "forms/graph.h"

enum { MAX_HUBS = 2, ANY_COLOUR = 2 };

/* A graph whose arrays may still be written. They have room for the hubs and their edges. */
typedef struct {
    Graph graph;
    uint32_t *first;
    Vertex *neighbours;
    uint8_t *colours;
} Draft;

/* Lists the cells, and returns the vertex at each spot. */
static Vertex *number_cells(Job *job, const Board *board, Square *squares) {
    Vertex *vertex_at = NEW(job, Vertex, board_volume(board));
    Vertex cells = 0;
    size_t holes = 0;
    for (Square at = {0}; at.layer < board->layers; at.layer++) {
        for (at.row = 0; at.row < board->rows; at.row++) {
            for (at.column = 0; at.column < board->columns; at.column++) {
                const Spot spot = cells + holes;
                if (holes < board->hole_count && board->holes[holes] == spot) {
                    vertex_at[spot] = NO_VERTEX;
                    holes++;
                } else {
                    vertex_at[spot] = cells;
                    squares[cells++] = at;
                }
            }
            job_spend(job, (uint64_t)board->columns);
        }
    }
    return vertex_at;
}

/* Keeps the list ascending and without repeats, and returns its new length. */
static uint32_t insert_neighbour(Vertex *list, uint32_t length, Vertex vertex) {
    uint32_t place = length;
    while (place > 0 && list[place - 1] > vertex) {
        place--;
    }
    if (place > 0 && list[place - 1] == vertex) {
        return length;
    }
    for (uint32_t i = length; i > place; i--) {
        list[i] = list[i - 1];
    }
    list[place] = vertex;
    return length + 1;
}

static void list_moves(Job *job, Draft *draft, Offsets offsets, const Vertex *vertex_at) {
    const Board board = draft->graph.puzzle->board;
    const bool wraps = board.wraps_rows || board.wraps_columns;
    for (Vertex cell = 0; cell < draft->graph.cell_count; cell++) {
        const Square from = draft->graph.squares[cell];
        Vertex *list = draft->neighbours + draft->first[cell];
        uint32_t degree = 0;
        for (size_t i = 0; i < offsets.count; i++) {
            Square to = square_sum(from, offsets.items[i]);
            if (wraps && !board_contains(&board, to)) {
                to = board_wrapped(&board, to);
            }
            const Vertex other =
                board_contains(&board, to) ? vertex_at[board_spot(&board, to)] : NO_VERTEX;
            if (other != NO_VERTEX && other != cell) {
                degree = insert_neighbour(list, degree, other);
            }
        }
        draft->first[cell + 1] = draft->first[cell] + degree;
        job_spend(job, 1 + offsets.count / 2);
    }
}

/* Spreads alternating colours from the first cell. NULL if they clash or do not reach every cell.
 */
static uint8_t *colour_cells(Job *job, const Graph *graph) {
    uint8_t *colours = NEW(job, uint8_t, graph->cell_count + MAX_HUBS);
    Vertex *queue = NEW(job, Vertex, graph->cell_count);
    for (Vertex cell = 1; cell < graph->cell_count; cell++) {
        colours[cell] = ANY_COLOUR;
    }
    uint32_t reached = 1;
    bool clash = false;
    for (uint32_t done = 0; done < reached && !clash; done++) {
        const Vertex cell = queue[done];
        const Vertex *neighbours = graph_neighbours(graph, cell);
        const uint32_t degree = graph_degree(graph, cell);
        const uint8_t colour = colours[cell];
        for (uint32_t i = 0; i < degree; i++) {
            clash |= colours[neighbours[i]] == colour;
            if (colours[neighbours[i]] == ANY_COLOUR) {
                colours[neighbours[i]] = !colour;
                queue[reached++] = neighbours[i];
            }
        }
        job_spend(job, 1 + degree / 4);
    }
    memory_free(job, queue);
    if (clash || reached < graph->cell_count) {
        memory_free(job, colours);
        return NULL;
    }
    return colours;
}

static Draft draft_of_offsets(Job *job, const Puzzle *puzzle, Offsets offsets) {
    const Board *board = &puzzle->board;
    const uint64_t cells = board_cell_count(board);
    /* A cell meets one hub at most, and that edge is listed at both of its ends. */
    const double arcs = (double)(cells + MAX_HUBS) * (double)(MIN(offsets.count, cells) + 2);
    memory_expect(job, (arcs + (double)board_volume(board)) * sizeof(Vertex) +
                           (double)cells * (sizeof(Square) + sizeof(uint32_t) + 1));
    if (arcs >= UINT32_MAX) {
        job_stop(job, STOP_MEMORY); /* more moves than `first` can number */
    }

    Square *squares = NEW(job, Square, cells);
    Draft draft = {.first = NEW(job, uint32_t, cells + MAX_HUBS + 1),
                   .neighbours = NEW(job, Vertex, (size_t)arcs)};
    draft.graph = (Graph){.puzzle = puzzle,
                          .vertex_count = (uint32_t)cells,
                          .cell_count = (uint32_t)cells,
                          .squares = squares,
                          .first = draft.first,
                          .neighbours = draft.neighbours};
    Vertex *vertex_at = number_cells(job, board, squares);
    list_moves(job, &draft, offsets, vertex_at);
    memory_free(job, vertex_at);
    draft.graph.colours = draft.colours = colour_cells(job, &draft.graph);
    return draft;
}

Graph graph_of_offsets(Job *job, const Puzzle *puzzle, Offsets offsets) {
    return draft_of_offsets(job, puzzle, offsets).graph;
}

static Draft draft_of_moves(Job *job, const Puzzle *puzzle) {
    return draft_of_offsets(job, puzzle, tour_offsets(job, &puzzle->board, &puzzle->tour));
}

Graph graph_of_moves(Job *job, const Puzzle *puzzle) {
    return draft_of_moves(job, puzzle).graph;
}

Vertex graph_clue_vertex(const Graph *graph, const Clue *clue) {
    return clue ? graph_vertex(graph, clue->square) : NO_VERTEX;
}

/* Where a path may have one of its ends. */
typedef struct {
    Vertex cell; /* NO_VERTEX if it is free */
    uint8_t colour;
    Vertex hub;
} End;

static bool end_allows(const Graph *graph, End end, Vertex cell) {
    return (end.cell == NO_VERTEX || end.cell == cell) &&
           (end.colour == ANY_COLOUR || end.colour == graph->colours[cell]);
}

static bool hub_meets(const Graph *graph, const End ends[2], Vertex hub, Vertex cell) {
    return (ends[0].hub == hub && end_allows(graph, ends[0], cell)) ||
           (ends[1].hub == hub && end_allows(graph, ends[1], cell));
}

static void colour_ends(const Graph *graph, End ends[2]) {
    uint32_t dark = 0;
    for (Vertex cell = 0; cell < graph->cell_count; cell++) {
        dark += graph->colours[cell];
    }
    if (graph->cell_count % 2 == 1) {
        ends[0].colour = ends[1].colour = dark > graph->cell_count / 2;
        return;
    }
    ends[0].colour = ends[0].cell != NO_VERTEX   ? graph->colours[ends[0].cell]
                     : ends[1].cell != NO_VERTEX ? !graph->colours[ends[1].cell]
                                                 : 0;
    ends[1].colour = !ends[0].colour;
}

/* Appends each cell's hub to its list. The lists move up in place, so the last goes first. */
static void join_cells_to_hubs(Job *job, Draft *draft, const End ends[2]) {
    const Graph *graph = &draft->graph;
    uint32_t shift = 0;
    for (Vertex hub = ends[0].hub; hub <= ends[1].hub; hub++) {
        for (Vertex cell = 0; cell < graph->cell_count; cell++) {
            shift += hub_meets(graph, ends, hub, cell);
        }
    }
    for (Vertex cell = graph->cell_count; cell-- > 0 && shift > 0;) {
        const uint32_t old_end = draft->first[cell + 1];
        draft->first[cell + 1] += shift;
        for (Vertex hub = ends[1].hub; hub >= ends[0].hub; hub--) {
            if (hub_meets(graph, ends, hub, cell)) {
                draft->neighbours[old_end + --shift] = hub;
            }
        }
        for (uint32_t arc = old_end; arc-- > draft->first[cell];) {
            draft->neighbours[arc + shift] = draft->neighbours[arc];
        }
        job_spend(job, 2);
    }
}

static void force_edge(Graph *graph, Vertex a, Vertex b) {
    graph->forced[graph->forced_count++] = (Edge){a, b};
}

static void add_hubs(Job *job, Draft *draft, const End ends[2]) {
    Graph *graph = &draft->graph;
    join_cells_to_hubs(job, draft, ends);
    for (Vertex hub = ends[0].hub; hub <= ends[1].hub; hub++) {
        uint32_t arc = draft->first[hub];
        for (Vertex cell = 0; cell < graph->cell_count; cell++) {
            if (hub_meets(graph, ends, hub, cell)) {
                draft->neighbours[arc++] = cell;
            }
        }
        if (ends[0].hub != ends[1].hub) {
            draft->neighbours[arc++] = ends[0].hub + ends[1].hub - hub;
        }
        draft->first[hub + 1] = arc;
        graph->vertex_count++;
    }
    if (ends[0].hub != ends[1].hub) {
        force_edge(graph, ends[0].hub, ends[1].hub);
    }
    for (size_t i = 0; i < 2; i++) {
        if (ends[i].cell != NO_VERTEX) {
            force_edge(graph, ends[i].cell, ends[i].hub);
        }
        if (graph->colours) {
            draft->colours[ends[i].hub] = !ends[i].colour;
        }
    }
}

/* No cycle can pass through a vertex that has no edges. */
static void rule_out_cycles(Draft *draft) {
    const Vertex hub = draft->graph.vertex_count++;
    draft->first[hub + 1] = draft->first[hub];
}

static void close_path(Job *job, Draft *draft, Vertex start, Vertex end) {
    Graph *graph = &draft->graph;
    const Vertex hub = graph->cell_count;
    End ends[2] = {{start, ANY_COLOUR, hub}, {end, ANY_COLOUR, hub}};
    if (graph->cell_count == 1) { /* the shortest cycle is a triangle */
        graph->colours = NULL;
        ends[1].hub++;
    } else if (graph->colours) {
        colour_ends(graph, ends);
        ends[1].hub += ends[0].colour != ends[1].colour;
    }
    if ((start != NO_VERTEX && !end_allows(graph, ends[0], start)) ||
        (end != NO_VERTEX && !end_allows(graph, ends[1], end)) ||
        (start != NO_VERTEX && start == end && graph->cell_count > 1)) {
        rule_out_cycles(draft);
    } else {
        add_hubs(job, draft, ends);
    }
}

Graph graph_of_cycles(Job *job, const Puzzle *puzzle) {
    Draft draft = draft_of_moves(job, puzzle);
    const Vertex start = graph_clue_vertex(&draft.graph, tour_start(puzzle));
    const Vertex end = graph_clue_vertex(&draft.graph, tour_end(puzzle));
    if (!puzzle->tour.closed) {
        close_path(job, &draft, start, end);
    } else if (draft.graph.cell_count < 3) {
        rule_out_cycles(&draft);
    } else if (start != NO_VERTEX && end != NO_VERTEX) {
        if (graph_adjacent(&draft.graph, start, end)) {
            force_edge(&draft.graph, start, end);
        } else {
            rule_out_cycles(&draft);
        }
    }
    return draft.graph;
}

Vertex graph_vertex(const Graph *graph, Square square) {
    const Board *board = &graph->puzzle->board;
    if (!board_contains(board, square)) {
        return NO_VERTEX;
    }
    const Spot spot = board_spot(board, square);
    const size_t before = board_holes_before(board, spot);
    return before < board->hole_count && board->holes[before] == spot ? NO_VERTEX
                                                                      : (Vertex)(spot - before);
}

bool graph_adjacent(const Graph *graph, Vertex a, Vertex b) {
    /* Hubs have the longest lists and the highest numbers. */
    const Vertex *neighbours = graph_neighbours(graph, MIN(a, b));
    for (uint32_t i = graph_degree(graph, MIN(a, b)); i-- > 0;) {
        if (neighbours[i] <= MAX(a, b)) {
            return neighbours[i] == MAX(a, b);
        }
    }
    return false;
}
