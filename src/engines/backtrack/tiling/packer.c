/* The search never tries an option that does not fit. The options that start at a cell are the bits
 * of a word, and each byte of a packing's window and stock looks up the set of those that it
 * allows. The intersection of a few such sets is exactly the options to try.
 *
 * Whether a packing has any option is a coin toss, which a processor guesses badly. So the search
 * is depth-first over batches of packings, and works through a batch without a branch. */
#include "engines/backtrack/tiling/packer.h"

#include "base/bits.h"

enum { BATCH = 128 };

typedef struct {
    uint64_t cells; /* in the window */
    uint64_t cost;  /* to the stock */
    uint64_t field; /* of the stock, which must not be empty; 0 if the supply is not limited */
    uint32_t weight;
} Move;

typedef uint64_t Sieve[256];

/* Up to 64 of the moves that start at one cell. */
typedef struct Shelf Shelf;
struct Shelf {
    Move moves[64];
    uint32_t count;
    Shelf *more;
    Sieve sieves[]; /* for the bytes of the window, then of the stock */
};

typedef struct {
    uint64_t field, unit;
    uint32_t spare; /* how many may be left over */
} Counter;

struct Packer {
    const Cover *cover;
    Counter *counters; /* of each supply */
    uint64_t stock;
    uint32_t window_bytes, stock_bytes;
    Shelf **shelves; /* of each rank, and NULL after the last */
    uint32_t shelf_count;
    uint64_t pivot_field;    /* which must be empty ... */
    uint32_t pivot_deadline; /* ... once the search is past this rank */
};

/* A field never straddles two bytes, so that one byte tells whether it is empty. */
static bool lay_out_stock(Packer *packer) {
    uint32_t bit = 0;
    for (uint32_t i = 0; i < packer->cover->supply_count; i++) {
        const Supply *supply = &packer->cover->supplies[i];
        if (!supply->is_limited || supply->most == 0) {
            continue;
        }
        const uint32_t width = 32 - (uint32_t)__builtin_clz(supply->most);
        bit = bit % 8 + width > 8 ? (bit + 7) / 8 * 8 : bit;
        if (width > 8 || bit + width > 64) {
            return false;
        }
        const uint64_t unit = UINT64_C(1) << bit;
        packer->counters[i] =
            (Counter){((1U << width) - 1) * unit, unit, supply->most - supply->least};
        packer->stock += supply->most * unit;
        bit += width;
    }
    packer->stock_bytes = (bit + 7) / 8;
    return true;
}

static uint32_t first_rank(Indices cells, const uint32_t *ranks) {
    uint32_t first = UINT32_MAX;
    for (uint32_t i = 0; i < cells.count; i++) {
        first = MIN(first, ranks[cells.items[i]]);
    }
    return first;
}

static uint64_t window_of(Indices cells, const uint32_t *ranks) {
    const uint32_t first = first_rank(cells, ranks);
    uint64_t window = 0;
    for (uint32_t i = 0; i < cells.count; i++) {
        window |= UINT64_C(1) << (ranks[cells.items[i]] - first);
    }
    return window;
}

static void add_shelf(Job *job, Packer *packer, uint32_t rank) {
    const size_t sieves = (size_t)packer->window_bytes + packer->stock_bytes;
    Shelf *shelf = memory_take(job, 1, sizeof(Shelf) + sieves * sizeof(Sieve));
    shelf->more = packer->shelves[rank];
    packer->shelves[rank] = shelf;
    packer->shelf_count++;
}

static void shelve(Job *job, Packer *packer, uint32_t rank, Move move) {
    if (packer->shelves[rank]->count == 64) {
        add_shelf(job, packer, rank);
    }
    Shelf *shelf = packer->shelves[rank];
    shelf->moves[shelf->count++] = move;
}

/* A byte of the window rules out what each of its bits does. A byte of the stock allows what each
 * of its bits does, and the moves that have no field in it. */
static void fill_sieve(const Shelf *shelf, uint32_t byte, bool is_stock, Sieve sieve) {
    uint64_t touching[8] = {0}, aloof = 0;
    for (uint32_t i = 0; i < shelf->count; i++) {
        const Move *move = &shelf->moves[i];
        const uint64_t bits = (is_stock ? move->field : move->cells) >> 8 * byte & 0xff;
        aloof |= (uint64_t)(bits == 0 || !is_stock) << i;
        for (uint64_t rest = bits; rest != 0; rest &= rest - 1) {
            touching[bits_lowest(rest)] |= UINT64_C(1) << i;
        }
    }
    sieve[0] = aloof;
    for (uint32_t bit = 0; bit < 8; bit++) {
        const uint64_t added = is_stock ? touching[bit] : 0,
                       kept = is_stock ? UINT64_MAX : ~touching[bit];
        for (uint32_t lower = 0; lower < 1U << bit; lower++) {
            sieve[(1U << bit) + lower] = (sieve[lower] | added) & kept;
        }
    }
}

static void fill_sieves(Job *job, const Packer *packer, Shelf *shelf) {
    for (uint32_t i = 0; i < packer->window_bytes + packer->stock_bytes; i++) {
        const bool is_stock = i >= packer->window_bytes;
        fill_sieve(shelf, is_stock ? i - packer->window_bytes : i, is_stock, shelf->sieves[i]);
        job_spend(job, 40);
    }
}

const Packer *packer_new(Job *job, const Cover *cover, const uint32_t *ranks,
                         const uint8_t *weights, uint32_t pivot) {
    Packer *packer = NEW(job, Packer, 1);
    *packer = (Packer){.cover = cover,
                       .counters = NEW(job, Counter, cover->supply_count),
                       .shelves = NEW(job, Shelf *, (size_t)cover->cell_count + 1)};
    if (!lay_out_stock(packer)) {
        return NULL;
    }
    for (uint32_t option = 0; option < cover->option_count; option++) {
        const uint64_t window = window_of(cover_cells_of(cover, option), ranks);
        packer->window_bytes = MAX(packer->window_bytes, 8 - (uint32_t)__builtin_clzll(window) / 8);
    }
    for (uint32_t rank = 0; rank < cover->cell_count; rank++) {
        add_shelf(job, packer, rank);
    }
    for (uint32_t option = 0; option < cover->option_count; option++) {
        const Indices cells = cover_cells_of(cover, option);
        const uint32_t supply = cover->options[option].supply, rank = first_rank(cells, ranks);
        const Counter counter = packer->counters[supply];
        if (weights[option] > 0 && cover->supplies[supply].most > 0) {
            shelve(job, packer, rank,
                   (Move){window_of(cells, ranks), counter.unit, counter.field, weights[option]});
            packer->pivot_deadline = MAX(packer->pivot_deadline, supply == pivot ? rank : 0);
        }
        job_spend(job, 1 + cells.count / 2);
    }
    for (uint32_t rank = 0; rank < cover->cell_count; rank++) {
        for (Shelf *shelf = packer->shelves[rank]; shelf != NULL; shelf = shelf->more) {
            fill_sieves(job, packer, shelf);
        }
    }
    packer->pivot_field = pivot != NO_PIVOT ? packer->counters[pivot].field : 0;
    return packer;
}

Packing packer_root(const Packer *packer) {
    return (Packing){.stock = packer->stock, .weight = 1};
}

static inline uint64_t fitting(const Packer *packer, const Shelf *shelf, Packing packing) {
    const bool is_late =
        (packing.cell > packer->pivot_deadline) & ((packing.stock & packer->pivot_field) != 0);
    uint64_t fits = (uint64_t)is_late - 1;
    const Sieve *sieve = shelf->sieves;
    for (uint32_t i = 0; i < packer->window_bytes; i++, packing.window >>= 8) {
        fits &= (*sieve++)[packing.window & 0xff];
    }
    for (uint32_t i = 0; i < packer->stock_bytes; i++, packing.stock >>= 8) {
        fits &= (*sieve++)[packing.stock & 0xff];
    }
    return fits;
}

static inline Packing after(Packing packing, const Move *move) {
    const uint64_t rest = (packing.window | move->cells) >> 1;
    const uint32_t filled = bits_lowest(~rest);
    return (Packing){rest >> filled, packing.stock - move->cost, packing.cell + 1 + filled,
                     packing.weight * move->weight};
}

static bool has_used_enough(const Packer *packer, uint64_t stock) {
    for (uint32_t i = 0; stock != 0 && i < packer->cover->supply_count; i++) {
        const Counter *counter = &packer->counters[i];
        if ((stock & counter->field) > counter->spare * counter->unit) {
            return false;
        }
    }
    return true;
}

void packer_expand(Job *job, const Packer *packer, Packing packing, Packings *children) {
    if (packing.cell == packer->cover->cell_count) {
        PUSH(job, children, packing);
    }
    for (const Shelf *shelf = packer->shelves[packing.cell]; shelf != NULL; shelf = shelf->more) {
        for (uint64_t fits = fitting(packer, shelf, packing); fits != 0; fits &= fits - 1) {
            PUSH(job, children, after(packing, &shelf->moves[bits_lowest(fits)]));
            job_spend(job, 1);
        }
    }
}

/* A packing, with the moves from one shelf that it has still to try. There is at least one. */
typedef struct {
    Packing packing;
    const Move *moves;
    uint64_t untried;
} Frame;

typedef struct {
    Frame *frames;
    uint32_t next, count;
} Batch;

struct Bench {
    const Packer *packer;
    LIST(Batch) batches; /* by depth */
    uint64_t covers, nodes;
};

Bench *bench_new(Job *job, const Packer *packer) {
    Bench *bench = NEW(job, Bench, 1);
    bench->packer = packer;
    return bench;
}

/* Writes a frame for each shelf that has a move for the packing, and returns the next free one. */
static inline Frame *enter(const Packer *packer, Packing packing, Frame *frame, uint64_t *covers) {
    const Shelf *shelf = packer->shelves[packing.cell];
    if (shelf == NULL) {
        *covers += has_used_enough(packer, packing.stock) ? packing.weight : 0;
    }
    for (; shelf != NULL; shelf = shelf->more) {
        const uint64_t fits = fitting(packer, shelf, packing);
        *frame = (Frame){packing, shelf->moves, fits};
        frame += fits != 0;
    }
    return frame;
}

/* Makes moves from one batch until the next is full. */
static void fill_batch(Job *job, Bench *bench, Batch *from, Batch *to) {
    const Packer packer = *bench->packer;
    Frame *parent = from->frames + from->next, *child = to->frames;
    const Frame *const last_parent = from->frames + from->count, *const last_child = child + BATCH;
    uint64_t nodes = 0;
    for (; parent < last_parent && child < last_child; nodes++) {
        const uint64_t untried = parent->untried, rest = untried & (untried - 1);
        const Packing packing = after(parent->packing, &parent->moves[bits_lowest(untried)]);
        parent->untried = rest;
        parent += rest == 0;
        child = enter(&packer, packing, child, &bench->covers);
    }
    from->next = (uint32_t)(parent - from->frames);
    *to = (Batch){.frames = to->frames, .count = (uint32_t)(child - to->frames)};
    bench->nodes += nodes;
    job_spend(job, 1 + nodes);
}

static Batch *batch_at(Job *job, Bench *bench, size_t depth) {
    if (depth == bench->batches.count) {
        const size_t room = (size_t)BATCH + bench->packer->shelf_count;
        PUSH(job, &bench->batches, (Batch){.frames = NEW(job, Frame, room)});
    }
    return &bench->batches.items[depth];
}

Yield bench_count(Job *job, Bench *bench, Packing packing) {
    bench->covers = bench->nodes = 0;
    Batch *first = batch_at(job, bench, 0);
    first->next = 0;
    first->count =
        (uint32_t)(enter(bench->packer, packing, first->frames, &bench->covers) - first->frames);
    for (size_t depth = 1; depth > 0;) {
        Batch *to = batch_at(job, bench, depth), *from = to - 1;
        if (from->next < from->count) {
            fill_batch(job, bench, from, to);
            depth++;
        } else {
            depth--;
        }
    }
    return (Yield){bench->covers, bench->nodes};
}
