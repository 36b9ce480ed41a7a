/* Three rules are applied until none changes anything.
 *
 * - A cell can have step s only if one neighbour can have s - 1 and another s + 1. Spreading from
 *   the clues, this alone enforces their distances and colours.
 * - A cell that has only two such neighbours is linked to both, and a cell with two links is lost
 * to its other neighbours.
 * - Steps and cells pair off: a cell's only step is no other's, and a step's only cell takes it.
 *
 * Sets of steps are bits, so the first rule is a few shifts for each neighbour. */
#include "engines/backtrack/tour/schedule.h"

#include <string.h>

#define NO_LINKS UINT64_MAX

/* The hot functions take the number of words, so that each has a copy for when it is one. */

static void enqueue(Schedule *schedule, Vertex cell) {
    if (!schedule->is_queued[cell]) {
        const uint32_t size = schedule->graph->cell_count;
        const uint32_t place = schedule->queue_start + schedule->queue_count++;
        schedule->queue[place < size ? place : place - size] = cell;
        schedule->is_queued[cell] = true;
    }
}

static Vertex dequeue(Schedule *schedule) {
    const Vertex cell = schedule->queue[schedule->queue_start++];
    schedule->queue_start *= schedule->queue_start < schedule->graph->cell_count;
    schedule->queue_count--;
    schedule->is_queued[cell] = false;
    return cell;
}

static void enqueue_around(Schedule *schedule, Vertex cell) {
    const Vertex *neighbours = graph_neighbours(schedule->graph, cell);
    enqueue(schedule, cell);
    for (uint32_t i = graph_degree(schedule->graph, cell); i-- > 0;) {
        enqueue(schedule, neighbours[i]);
    }
}

/* Returns whether that is a change. */
static inline bool assign(Job *job, Schedule *schedule, uint64_t *word, uint64_t value) {
    if (*word == value) {
        return false;
    }
    PUSH(job, &schedule->trail, (Change){word, *word});
    *word = value;
    return true;
}

void schedule_undo(Schedule *schedule, size_t trail_length) {
    while (schedule->queue_count > 0) {
        dequeue(schedule);
    }
    while (schedule->trail.count > trail_length) {
        const Change change = schedule->trail.items[--schedule->trail.count];
        *change.word = change.before;
    }
}

/* Every step of the cycle, or every other one from `parity`. */
static void fill_steps(const Schedule *schedule, uint64_t *steps, uint64_t pattern) {
    const uint32_t count = schedule->graph->cell_count;
    for (uint32_t word = 0; 64 * word < count; word++) {
        steps[word] =
            count - 64 * word < 64 ? pattern & ((UINT64_C(1) << count % 64) - 1) : pattern;
    }
}

Schedule schedule_new(Job *job, const Graph *graph) {
    const uint32_t cells = graph->cell_count;
    const Tour *tour = &graph->puzzle->tour;
    const uint32_t length = cells + !tour->closed, words = (uint32_t)bits_words(length);
    memory_expect(job, 4.0 * length * words * sizeof(uint64_t));
    Schedule schedule = {.graph = graph,
                         .length = length,
                         .words = words,
                         .steps = NEW(job, uint64_t, ((size_t)cells + 1) * words),
                         .links = NEW(job, uint64_t, cells),
                         .settled = NEW(job, uint64_t, words),
                         .queue = NEW(job, Vertex, cells),
                         .is_queued = NEW(job, bool, cells),
                         .scratch = NEW(job, uint64_t, 4 * (size_t)words)};
    for (Vertex cell = 0; cell < cells; cell++) {
        fill_steps(&schedule, schedule_steps(&schedule, cell), UINT64_MAX);
        schedule.links[cell] = NO_LINKS;
        enqueue(&schedule, cell);
        job_spend(job, 1 + words / 4);
    }
    if (!tour->closed) {
        bits_add(schedule_steps(&schedule, cells), cells);
    }
    return schedule;
}

void schedule_fix(Job *job, Schedule *schedule, Vertex cell, uint32_t step) {
    uint64_t *steps = schedule_steps(schedule, cell);
    for (uint32_t word = 0; word < schedule->words; word++) {
        const uint64_t kept = word == step / 64 ? UINT64_C(1) << step % 64 : 0;
        assign(job, schedule, &steps[word], steps[word] & kept);
    }
    enqueue_around(schedule, cell);
}

static inline bool is_linked(uint64_t links, Vertex cell) {
    return (Vertex)links == cell || (Vertex)(links >> 32) == cell;
}

static inline bool is_full(uint64_t links) {
    return (Vertex)(links >> 32) != NO_VERTEX;
}

static void add_link(Job *job, Schedule *schedule, Vertex cell, Vertex other) {
    uint64_t *links = &schedule->links[cell];
    if (cell < schedule->graph->cell_count && !is_linked(*links, other)) {
        assign(job, schedule, links, *links << 32 | other);
        enqueue_around(schedule, cell);
    }
}

/* What the neighbours seen so far allow a cell. */
typedef struct {
    uint64_t *from, *to; /* the steps that one of them could precede, or follow */
    uint64_t *through;   /* the steps for which there are two, one on each side */
    uint64_t *required;  /* the steps next to those of every linked one */
} Support;

/* Returns whether the tour could go between the two. */
SPECIALISED bool take_support(const Schedule *schedule, uint32_t words, Support support,
                              const uint64_t *own, Vertex neighbour, bool must_meet) {
    const uint64_t *other = schedule->steps + (size_t)neighbour * words;
    const uint32_t top = (schedule->length - 1) % 64;
    uint64_t meets = 0;
    for (uint32_t w = 0; w < words; w++) {
        const uint64_t carried_up = w > 0 ? other[w - 1] >> 63 : other[words - 1] >> top;
        const uint64_t carried_down = w + 1 < words ? other[w + 1] << 63 : (other[0] & 1) << top;
        const uint64_t from = (other[w] << 1 | carried_up) & own[w];
        const uint64_t to = (other[w] >> 1 | carried_down) & own[w];
        support.through[w] |= (support.from[w] & to) | (support.to[w] & from);
        support.from[w] |= from;
        support.to[w] |= to;
        support.required[w] &= must_meet ? from | to : UINT64_MAX;
        meets |= from | to;
    }
    return meets != 0;
}

SPECIALISED bool revise(Job *job, Schedule *schedule, uint32_t words, uint64_t *scratch,
                        Vertex cell) {
    const Graph *graph = schedule->graph;
    const Support support = {scratch, scratch + words, scratch + 2 * (size_t)words,
                             scratch + 3 * (size_t)words};
    uint64_t *own = schedule->steps + (size_t)cell * words;
    for (uint32_t w = 0; w < words; w++) {
        support.from[w] = support.to[w] = support.through[w] = 0;
        support.required[w] = UINT64_MAX;
    }
    const uint64_t links = schedule->links[cell];
    const Vertex *neighbours = graph_neighbours(graph, cell);
    const uint32_t degree = graph_degree(graph, cell);
    uint64_t exits = 0; /* the last two, as halves */
    uint32_t exit_count = 0;
    for (uint32_t i = 0; i < degree + (schedule->length > graph->cell_count); i++) {
        const Vertex other = i < degree ? neighbours[i] : graph->cell_count;
        const bool linked = is_linked(links, other);
        if ((linked || !(is_full(links) || (i < degree && is_full(schedule->links[other])))) &&
            take_support(schedule, words, support, own, other, linked)) {
            exits = exits << 32 | other;
            exit_count++;
        }
    }
    job_spend(job, 1 + (degree * words) / 2);
    uint64_t left = 0;
    bool changed = false;
    for (uint32_t w = 0; w < words; w++) {
        changed |= assign(job, schedule, &own[w], support.through[w] & support.required[w]);
        left |= own[w];
    }
    if (changed) {
        enqueue_around(schedule, cell);
    }
    for (int side = 0; side < 2 && left != 0 && exit_count == 2; side++, exits >>= 32) {
        add_link(job, schedule, cell, (Vertex)exits);
        add_link(job, schedule, (Vertex)exits, cell);
    }
    return left != 0;
}

SPECIALISED bool is_single(const uint64_t *steps, uint32_t words) {
    uint32_t filled = 0;
    for (uint32_t w = 0; w < words; w++) {
        filled += (uint32_t)(steps[w] != 0) + ((steps[w] & (steps[w] - 1)) != 0);
    }
    return filled == 1;
}

SPECIALISED bool pair_off(Job *job, Schedule *schedule, uint32_t words, uint64_t *scratch) {
    const uint32_t cells = schedule->graph->cell_count;
    uint64_t *once = scratch, *twice = scratch + words, *taken = scratch + 2 * (size_t)words;
    uint64_t clash = 0;
    uint32_t offered = 0;
    memset(scratch, 0, 3 * (size_t)words * sizeof *scratch);
    job_spend(job, (uint64_t)cells * words / 2);
    for (Vertex cell = 0; cell < cells; cell++) {
        const uint64_t *own = schedule->steps + (size_t)cell * words;
        const uint64_t if_single = is_single(own, words) ? UINT64_MAX : 0;
        for (uint32_t w = 0; w < words; w++) {
            twice[w] |= once[w] & own[w];
            once[w] |= own[w];
            clash |= taken[w] & own[w] & if_single;
            taken[w] |= own[w] & if_single;
        }
    }
    for (uint32_t w = 0; w < words; w++) {
        offered += bits_count(once[w]);
    }
    if (clash != 0 || offered < cells) {
        return false;
    }
    for (Vertex cell = 0; cell < cells; cell++) {
        uint64_t *own = schedule->steps + (size_t)cell * words;
        if (is_single(own, words)) {
            continue;
        }
        uint64_t alone = 0;
        bool changed = false;
        for (uint32_t w = 0; w < words; w++) {
            alone |= own[w] & ~twice[w];
        }
        for (uint32_t w = 0; w < words; w++) {
            changed |= assign(job, schedule, &own[w], own[w] & (alone ? ~twice[w] : ~taken[w]));
        }
        if (alone != 0 && !is_single(own, words)) {
            return false;
        }
        if (changed) {
            enqueue_around(schedule, cell);
        }
    }
    return true;
}

SPECIALISED bool settle(Job *job, Schedule *schedule, uint32_t words, uint64_t *scratch) {
    do {
        if (!pair_off(job, schedule, words, scratch)) {
            return false;
        }
        if (schedule->queue_count == 0) {
            return true;
        }
        while (schedule->queue_count > 0) {
            if (!revise(job, schedule, words, scratch, dequeue(schedule))) {
                return false;
            }
        }
    } while (true);
}

bool schedule_settle(Job *job, Schedule *schedule) {
    uint64_t registers[8];
    return schedule->words == 1   ? settle(job, schedule, 1, registers)
           : schedule->words == 2 ? settle(job, schedule, 2, registers)
                                  : settle(job, schedule, schedule->words, schedule->scratch);
}
