/* Choosing an option strikes out those that clash with it, and a trail brings them back. That is
 * the bookkeeping of Knuth's Algorithm X, with counters in place of linked lists: all that a search
 * asks is which item has the fewest options left. */
#include "engines/backtrack/tiling/position.h"

/* Looking only this far for the tightest cell keeps a step cheap on a large board, and keeps the
 * search in one part of it, where a mistake soon shows. */
enum { CELLS_IN_VIEW = 128 };

static void link_cells(Position *position, const uint32_t *order) {
    const uint32_t entrance = position->cover->cell_count;
    uint32_t previous = entrance;
    for (uint32_t i = 0; i <= entrance; i++) {
        const uint32_t cell = order != NULL && i < entrance ? order[i] : i;
        position->uncovered[previous].next = cell;
        position->uncovered[cell].previous = previous;
        previous = cell;
    }
}

/* Returns false if that leaves a cell with no option, other than one being covered. */
static inline bool strike(Position *position, uint32_t option) {
    const Cover *cover = position->cover;
    const Indices cells = cover_cells_of(cover, option);
    uint32_t *choices = position->choices;
    bool is_alive = true;
    position->fits[option] = false;
    position->struck[position->struck_count++] = option;
    choices[cover->cell_count + cover->options[option].supply]--;
    for (uint32_t i = 0; i < cells.count; i++) {
        is_alive &= --choices[cells.items[i]] > 0;
    }
    return is_alive;
}

static inline void restore(Position *position, uint32_t option) {
    const Cover *cover = position->cover;
    const Indices cells = cover_cells_of(cover, option);
    position->fits[option] = true;
    position->choices[cover->cell_count + cover->options[option].supply]++;
    for (uint32_t i = 0; i < cells.count; i++) {
        position->choices[cells.items[i]]++;
    }
}

static bool strike_supply(Job *job, Position *position, const Supply *supply) {
    bool is_alive = true;
    for (uint32_t i = 0; i < supply->option_count; i++) {
        if (position->fits[supply->first_option + i]) {
            is_alive &= strike(position, supply->first_option + i);
        }
    }
    job_spend(job, supply->option_count / 8);
    return is_alive;
}

Position position_new(Job *job, const Cover *cover, const uint32_t *order) {
    const uint32_t cells = cover->cell_count;
    memory_expect(job, 5.0 * cover->option_count + 20.0 * cells);
    Position position = {.cover = cover,
                         .fits = NEW(job, bool, cover->option_count),
                         .choices = NEW(job, uint32_t, (size_t)cells + cover->supply_count),
                         .used = NEW(job, uint32_t, cover->supply_count),
                         .uncovered = NEW(job, Link, (size_t)cells + 1),
                         .free_area = cells,
                         .chosen = NEW(job, uint32_t, cells),
                         .struck = NEW(job, uint32_t, cover->option_count),
                         .struck_before = NEW(job, uint32_t, cells)};
    link_cells(&position, order);
    for (uint32_t option = 0; option < cover->option_count; option++) {
        position.fits[option] = true;
    }
    for (uint32_t cell = 0; cell < cells; cell++) {
        position.choices[cell] = cover_options_at(cover, cell).count;
    }
    for (uint32_t i = 0; i < cover->supply_count; i++) {
        const Supply *supply = &cover->supplies[i];
        position.choices[cells + i] = supply->option_count;
        position.owed_area += (uint64_t)supply->least * supply->size;
        if (supply->most == 0) {
            strike_supply(job, &position, supply);
        }
    }
    job_spend(job, 1 + cells);
    return position;
}

/* A covered cell is lent one choice, so that only uncovered ones ever run out. */
static void take_cells(Position *position, Indices cells) {
    for (uint32_t i = 0; i < cells.count; i++) {
        const Link link = position->uncovered[cells.items[i]];
        position->uncovered[link.previous].next = link.next;
        position->uncovered[link.next].previous = link.previous;
        position->choices[cells.items[i]]++;
    }
    position->free_area -= cells.count;
}

static void return_cells(Position *position, Indices cells) {
    for (uint32_t i = cells.count; i-- > 0;) {
        const Link link = position->uncovered[cells.items[i]];
        position->uncovered[link.previous].next = cells.items[i];
        position->uncovered[link.next].previous = cells.items[i];
        position->choices[cells.items[i]]--;
    }
    position->free_area += cells.count;
}

static bool can_pay_debts(const Position *position) {
    const Cover *cover = position->cover;
    for (uint32_t i = 0; i < cover->supply_count; i++) {
        if (position->used[i] + position->choices[cover->cell_count + i] <
            cover->supplies[i].least) {
            return false;
        }
    }
    return position->owed_area <= position->free_area;
}

bool position_choose(Job *job, Position *position, uint32_t option) {
    const Cover *cover = position->cover;
    const Indices cells = cover_cells_of(cover, option);
    const Supply *supply = &cover->supplies[cover->options[option].supply];
    const uint32_t used = ++position->used[cover->options[option].supply];
    const uint32_t struck_before = position->struck_count;
    position->struck_before[position->depth] = struck_before;
    position->chosen[position->depth++] = option;
    position->owed_area -= used <= supply->least ? supply->size : 0;
    take_cells(position, cells);
    bool is_alive = used < supply->most || strike_supply(job, position, supply);
    for (uint32_t i = 0; i < cells.count; i++) {
        const Indices rivals = cover_options_at(cover, cells.items[i]);
        for (uint32_t k = 0; k < rivals.count; k++) {
            if (position->fits[rivals.items[k]]) {
                is_alive &= strike(position, rivals.items[k]);
            }
        }
        job_spend(job, 1 + rivals.count / 8);
    }
    job_spend(job, position->struck_count - struck_before + cover->supply_count / 8);
    return is_alive && can_pay_debts(position);
}

void position_undo(Job *job, Position *position) {
    const Cover *cover = position->cover;
    const uint32_t option = position->chosen[--position->depth];
    const Supply *supply = &cover->supplies[cover->options[option].supply];
    const uint32_t used = position->used[cover->options[option].supply]--;
    const uint32_t struck_before = position->struck_before[position->depth];
    job_spend(job, 1 + (position->struck_count - struck_before) / 2);
    while (position->struck_count > struck_before) {
        restore(position, position->struck[--position->struck_count]);
    }
    return_cells(position, cover_cells_of(cover, option));
    position->owed_area += used <= supply->least ? supply->size : 0;
}

uint32_t position_tightest_item(Job *job, const Position *position) {
    const Cover *cover = position->cover;
    const uint32_t *choices = position->choices;
    uint32_t best = position->uncovered[cover->cell_count].next;
    uint32_t seen = 0;
    for (uint32_t cell = best;
         cell != cover->cell_count && choices[best] > 1 && seen < CELLS_IN_VIEW;
         cell = position->uncovered[cell].next, seen++) {
        best = choices[cell] < choices[best] ? cell : best;
    }
    for (uint32_t supply = 0; supply < cover->supply_count; supply++) {
        const uint32_t item = cover->cell_count + supply;
        best =
            choices[item] < choices[best] && position_needs_one_of(position, supply) ? item : best;
    }
    job_spend(job, 1 + (seen + cover->supply_count) / 4);
    return best;
}

void position_list_choices(Job *job, const Position *position, uint32_t item, uint32_t *options) {
    const Cover *cover = position->cover;
    const Supply *supply =
        item < cover->cell_count ? NULL : &cover->supplies[item - cover->cell_count];
    const Indices at_cell = supply == NULL ? cover_options_at(cover, item) : (Indices){0};
    const uint32_t count = supply == NULL ? at_cell.count : supply->option_count;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t option = supply == NULL ? at_cell.items[i] : supply->first_option + i;
        if (position->fits[option]) {
            *options++ = option;
        }
    }
    job_spend(job, 1 + count / 8);
}
