/* Exactly one option serves each item, so trying all of one item's options meets every cover once.
 * Taking the item with the fewest makes forced moves first and finds dead ends early. Copies of a
 * piece are a number in its supply and never an item each, so they do not multiply the search. */
#include "engines/backtrack/tiling/descent.h"

#define END_OF_BRANCH UINT32_MAX

Descent descent_new(Job *job, const Cover *cover, const uint32_t *order) {
    return (Descent){.position = position_new(job, cover, order),
                     .visits = NEW(job, uint32_t, (size_t)cover->cell_count + cover->supply_count)};
}

void descent_start(Job *job, Descent *descent, Indices given, uint64_t seed) {
    position_go_to(job, &descent->position, given);
    descent->floor = given.count;
    descent->untried.count = 0;
    descent->has_arrived = true;
    descent->random = (Random){seed};
}

static void swap(uint32_t *options, uint32_t a, uint32_t b) {
    const uint32_t option = options[a];
    options[a] = options[b];
    options[b] = option;
}

/* The last option is tried first. */
static void arrange(Descent *descent, uint32_t *options, uint32_t count) {
    for (uint32_t i = 1; descent->random.state != 0 && i < count; i++) {
        swap(options, i, random_below(&descent->random, i + 1));
    }
    for (uint32_t i = 0; descent->guide != NULL && i < count; i++) {
        const uint32_t cell = cover_cells_of(descent->position.cover, options[i]).items[0];
        if (descent->guide[cell] == options[i]) {
            swap(options, i, count - 1);
            return;
        }
    }
}

static void open_branch(Job *job, Descent *descent) {
    const Position *position = &descent->position;
    const uint32_t item = position_tightest_item(job, position);
    const uint32_t count = position->choices[item];
    descent->visits[item]++;
    for (uint32_t i = 0; i <= count; i++) {
        PUSH(job, &descent->untried, END_OF_BRANCH);
    }
    uint32_t *options = descent->untried.items + descent->untried.count - count;
    position_list_choices(job, position, item, options);
    arrange(descent, options, count);
}

Outcome descent_next(Job *job, Descent *descent, uint64_t until) {
    Position *position = &descent->position;
    while (job->work < until) {
        if (descent->has_arrived) {
            descent->has_arrived = false;
            if (position->free_area == 0) {
                return OUTCOME_FOUND;
            }
            open_branch(job, descent);
        } else if (position->depth == descent->floor) {
            return OUTCOME_EXHAUSTED;
        } else {
            position_undo(job, position);
        }
        const uint32_t option = descent->untried.items[--descent->untried.count];
        if (option != END_OF_BRANCH) {
            descent->nodes++;
            descent->has_arrived = position_choose(job, position, option);
        }
    }
    return OUTCOME_PAUSED;
}
