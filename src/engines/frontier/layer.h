/* The states between two stages, in buckets that are lists of chunks. A chunk that has been read is
 * used again for the next layer, so two layers take little more room than the larger. */
#ifndef ENGINES_FRONTIER_LAYER_H
#define ENGINES_FRONTIER_LAYER_H

#include "base/memory.h"

typedef struct Chunk Chunk;

/* Holds entries, each a key and then its count, least significant word first. */
struct Chunk {
    Chunk *next;
    uint32_t used, capacity; /* in words */
    uint64_t words[];
};

/* One thread's chunks that are not in use. It starts with only `arena` set. */
typedef struct {
    Arena *arena;
    Chunk *first;
    uint32_t slab_chunks;
} Spares;

/* An empty chunk with room for several entries, in front of `next`. */
Chunk *spares_take(Job *job, Spares *spares, uint32_t entry_words, Chunk *next);

/* Returns the chunk that came after it. */
static inline Chunk *spares_give(Spares *spares, Chunk *chunk) {
    Chunk *const next = chunk->next;
    chunk->next = spares->first;
    spares->first = chunk;
    return next;
}

typedef struct {
    uint32_t count_words;
    uint32_t bucket_bits;
    uint32_t writer_count;
    Chunk **lists; /* for each writer, a list for each bucket */
    uint64_t state_count;
    double top_sum; /* at least the sum of the counts, in units of their top word */
} Layer;

static inline Chunk **layer_lists(const Layer *layer, uint32_t writer) {
    return layer->lists + ((size_t)writer << layer->bucket_bits);
}

#endif
