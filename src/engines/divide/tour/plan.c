/* Parberry's divide and conquer. Cut the board into quadrants and tour each. Where they meet, drop
 * one move from each cycle and join the eight loose ends by four moves across the cuts: four cycles
 * have become one. A rectangle too narrow for quadrants is cut in two, and sewn likewise.
 *
 * A seam uses only corners that its own cut has made, so seams never compete for a square. Halving
 * gives only a few different rectangles at each depth, so the plan for a billion squares has a few
 * hundred regions. */
#include "engines/divide/tour/plan.h"

#include <string.h>

/* The loose ends of each part, counted from the cut. The second of one part is a knight's move from
 * the first of the next, round the ring. */
typedef struct {
    uint32_t part_count;
    Square ends[4][2];
} Seam;

static const Seam QUADRANTS = {4,
                               {{{-1, -3, 0}, {-2, -1, 0}},
                                {{-3, 1, 0}, {-1, 0, 0}},
                                {{0, 2, 0}, {1, 0, 0}},
                                {{2, -2, 0}, {0, -1, 0}}}};

/* At the top of an upright cut. */
static const Seam HALVES = {2, {{{0, -1, 0}, {2, -2, 0}}, {{1, 0, 0}, {2, 0, 0}}}};

typedef struct {
    uint64_t seed;
    LIST(const Region *) regions;
} Planner;

/* Where to cut a side so that both parts are even; its length if it is short enough already. */
static int32_t cut_of_side(int32_t length) {
    return length <= BLOCK_MAX_SIDE ? length : length / 4 * 2;
}

static Square cut_of(const Outline *outline) {
    return (Square){cut_of_side(outline->rows), cut_of_side(outline->columns), 0};
}

static Seam seam_of(const Outline *outline, Square cut) {
    const bool cuts_rows = cut.row < outline->rows, cuts_columns = cut.column < outline->columns;
    Seam seam = cuts_rows && cuts_columns ? QUADRANTS : HALVES;
    const Square anchor = {cuts_rows ? cut.row : 0, cuts_columns ? cut.column : 0, 0};
    for (uint32_t part = 0; part < seam.part_count; part++) {
        for (int i = 0; i < 2; i++) {
            const Square end = seam.ends[part][i];
            seam.ends[part][i] =
                square_sum(anchor, cuts_columns ? end : (Square){end.column, end.row, 0});
        }
    }
    return seam;
}

/* Gives a port to the part whose top left is `origin`, if it lies there. */
static void offer_port(Outline *part, Square origin, Port port) {
    for (int i = 0; i < 2; i++) {
        port.inside[i] = square_difference(port.inside[i], origin);
        port.outside[i] = square_difference(port.outside[i], origin);
    }
    if (outline_contains(part, port.inside[0])) {
        part->ports[part->port_count++] = port;
    }
}

static Outline outline_of_part(const Outline *whole, Square cut, bool is_below, bool is_right) {
    const Square origin = {is_below ? cut.row : 0, is_right ? cut.column : 0, 0};
    Outline part = {.rows = is_below ? whole->rows - cut.row : cut.row,
                    .columns = is_right ? whole->columns - cut.column : cut.column};
    for (uint32_t i = 0; i < whole->port_count; i++) {
        offer_port(&part, origin, whole->ports[i]);
    }
    const Seam seam = seam_of(whole, cut);
    for (uint32_t i = 0; i < seam.part_count; i++) {
        const Square *before = seam.ends[(i + seam.part_count - 1) % seam.part_count];
        const Square *after = seam.ends[(i + 1) % seam.part_count];
        offer_port(&part, origin,
                   (Port){{seam.ends[i][0], seam.ends[i][1]}, {before[1], after[0]}});
    }
    return part;
}

static bool outlines_equal(const Outline *a, const Outline *b) {
    return a->rows == b->rows && a->columns == b->columns && a->port_count == b->port_count &&
           memcmp(a->ports, b->ports, a->port_count * sizeof(Port)) == 0;
}

static const Region *plan_region(Job *job, Planner *planner, Outline outline) {
    job_spend(job, 10 + planner->regions.count / 8);
    for (size_t i = planner->regions.count; i-- > 0;) {
        if (outlines_equal(&planner->regions.items[i]->outline, &outline)) {
            return planner->regions.items[i];
        }
    }
    Region *region = NEW(job, Region, 1);
    const Square cut = cut_of(&outline);
    *region = (Region){.outline = outline, .cut = cut};
    if (cut.row == outline.rows && cut.column == outline.columns) {
        region->block = block_find(job, &outline, planner->seed);
    } else {
        for (int below = 0; below < (cut.row < outline.rows ? 2 : 1); below++) {
            for (int right = 0; right < (cut.column < outline.columns ? 2 : 1); right++) {
                region->parts[below][right] =
                    plan_region(job, planner, outline_of_part(&outline, cut, below, right));
            }
        }
    }
    PUSH(job, &planner->regions, region);
    return region;
}

const Plan *plan_tour(Job *job, const Puzzle *puzzle, uint64_t seed) {
    const Board *board = &puzzle->board;
    const Clue *start = tour_start(puzzle);
    Planner planner = {.seed = seed};
    Plan *plan = NEW(job, Plan, 1);
    plan->board =
        plan_region(job, &planner, (Outline){.rows = board->rows, .columns = board->columns});
    plan->length = board_cell_count(board);
    plan->first = start != NULL ? start->square : (Square){0};
    memory_free(job, planner.regions.items);
    return plan;
}
