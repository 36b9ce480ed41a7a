#include "cnf/pool.h"

#include <string.h>

enum { FIRST_CHUNK = 1 << 14, LARGEST_CHUNK = 1 << 22 };

struct Spare {
    Spare *next;
};

static size_t grains_in(size_t size) {
    return (size + POOL_GRAIN - 1) / POOL_GRAIN;
}

static void *take_from_arena(const Pool *pool, size_t size) {
    Arena *usual = arena_use(pool->job, pool->arena);
    void *block = memory_take(pool->job, size, 1);
    arena_use(pool->job, usual);
    return block;
}

static void *take(Pool *pool, size_t size) {
    if (size > POOL_LARGEST) {
        return take_from_arena(pool, size);
    }
    const size_t grains = grains_in(size);
    Spare *spare = pool->spares[grains];
    if (spare != NULL) {
        pool->spares[grains] = spare->next;
        return spare;
    }
    if (pool->unused_size < grains * POOL_GRAIN) {
        pool->chunk_size = MIN(2 * pool->chunk_size + FIRST_CHUNK, LARGEST_CHUNK);
        pool->unused = take_from_arena(pool, pool->chunk_size);
        pool->unused_size = pool->chunk_size;
    }
    void *block = pool->unused;
    pool->unused += grains * POOL_GRAIN;
    pool->unused_size -= grains * POOL_GRAIN;
    return block;
}

static void give_back(Pool *pool, void *block, size_t size) {
    if (size > POOL_LARGEST) {
        memory_free(pool->job, block);
        return;
    }
    Spare *spare = block;
    spare->next = pool->spares[grains_in(size)];
    pool->spares[grains_in(size)] = spare;
}

void *pool_resize(Pool *pool, void *block, size_t old_size, size_t new_size) {
    if (old_size > POOL_LARGEST && new_size > POOL_LARGEST) {
        return memory_resize(pool->job, block, new_size, 1);
    }
    void *moved = new_size > 0 ? take(pool, new_size) : NULL;
    if (old_size > 0) {
        if (moved != NULL) {
            memcpy(moved, block, MIN(old_size, new_size));
        }
        give_back(pool, block, old_size);
    }
    return moved;
}
