#include "engines/frontier/layer.h"

enum { CHUNK_WORDS = 510, LEAST_ENTRIES = 8, MOST_SLAB_CHUNKS = 4096 };

static void add_slab(Job *job, Spares *spares, uint32_t capacity) {
    const size_t size = sizeof(Chunk) + capacity * sizeof(uint64_t);
    spares->slab_chunks = MIN(spares->slab_chunks + spares->slab_chunks / 8 + 2, MOST_SLAB_CHUNKS);
    const size_t count = MAX((size_t)spares->slab_chunks * CHUNK_WORDS / capacity, 1);
    Arena *const scratch = arena_use(job, spares->arena);
    char *const slab = memory_take(job, count, size);
    arena_use(job, scratch);
    for (size_t i = count; i-- > 0;) {
        Chunk *const chunk = (Chunk *)(void *)(slab + i * size);
        chunk->capacity = capacity;
        spares_give(spares, chunk);
    }
}

Chunk *spares_take(Job *job, Spares *spares, uint32_t entry_words, Chunk *next) {
    const uint32_t least = LEAST_ENTRIES * entry_words;
    while (spares->first != NULL && spares->first->capacity < least) {
        spares->first = spares->first->next; /* the counts have outgrown it */
    }
    if (spares->first == NULL) {
        add_slab(job, spares, MAX(CHUNK_WORDS, 2 * least));
    }
    Chunk *const chunk = spares->first;
    spares->first = chunk->next;
    chunk->next = next;
    chunk->used = 0;
    return chunk;
}
