#include "base/memory.h"

#include "base/text.h"

#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

/* Stands in front of each allocation. Its size keeps the allocation aligned for any type. */
typedef struct Block {
    struct Block *previous, *next;
    Arena *arena;
    size_t bytes; /* with this header */
} Block;

enum { HUGE_PAGE = 1 << 21 };

static void lock(Arena *arena) {
    while (atomic_exchange_explicit(&arena->busy, true, memory_order_acquire)) {
        sched_yield();
    }
}

static void unlock(Arena *arena) {
    atomic_store_explicit(&arena->busy, false, memory_order_release);
}

static void attach(Block *block) {
    Arena *const arena = block->arena;
    lock(arena);
    block->previous = NULL;
    block->next = arena->blocks;
    if (block->next != NULL) {
        block->next->previous = block;
    }
    arena->blocks = block;
    unlock(arena);
}

static void detach(const Block *block) {
    Arena *const arena = block->arena;
    lock(arena);
    *(block->previous != NULL ? &block->previous->next : &arena->blocks) = block->next;
    if (block->next != NULL) {
        block->next->previous = block->previous;
    }
    unlock(arena);
}

static size_t block_bytes(Job *job, size_t count, size_t size) {
    size_t bytes;
    if (__builtin_mul_overflow(count, size, &bytes) || bytes > PTRDIFF_MAX / 2) {
        job_stop(job, STOP_MEMORY);
    }
    return bytes + sizeof(Block);
}

static void refund(Job *job, size_t bytes) {
    atomic_fetch_sub_explicit(&job->budget->memory_used, bytes, memory_order_relaxed);
}

static void charge(Job *job, size_t bytes) {
    Budget *const budget = job->budget;
    const size_t before =
        atomic_fetch_add_explicit(&budget->memory_used, bytes, memory_order_relaxed);
    if (before + bytes > budget->memory_limit) {
        refund(job, bytes);
        job_stop(job, STOP_MEMORY);
    }
}

/* Large tables spend much of their time on page faults and TLB misses. It is only advice. */
static void prefer_huge_pages(Block *block) {
#ifdef MADV_HUGEPAGE
    enum { PAGE = 4096 };
    if (block->bytes >= (size_t)2 * HUGE_PAGE) {
        /* All of its pages, or the kernel would split the mapping and realloc() have to copy. */
        const size_t lead = (uintptr_t)block % PAGE;
        madvise((char *)block - lead, block->bytes + lead, MADV_HUGEPAGE);
    }
#endif
}

void *memory_take(Job *job, size_t count, size_t size) {
    const size_t bytes = block_bytes(job, count, size);
    charge(job, bytes);
    Block *const block = calloc(1, bytes);
    if (block == NULL) {
        refund(job, bytes);
        job_stop(job, STOP_MEMORY);
    }
    block->arena = job->arena;
    block->bytes = bytes;
    attach(block);
    prefer_huge_pages(block);
    return block + 1;
}

void *memory_copy(Job *job, const void *items, size_t count, size_t size) {
    void *const copy = memory_take(job, count, size);
    return count == 0 ? copy : memcpy(copy, items, count * size);
}

void *memory_resize(Job *job, void *items, size_t count, size_t size) {
    if (items == NULL) {
        return memory_take(job, count, size);
    }
    Block *const old = (Block *)items - 1;
    const size_t bytes = block_bytes(job, count, size);
    const size_t growth = bytes - MIN(bytes, old->bytes);
    charge(job, growth);
    detach(old);
    Block *const block = realloc(old, bytes);
    if (block == NULL) {
        attach(old);
        refund(job, growth);
        job_stop(job, STOP_MEMORY);
    }
    refund(job, block->bytes + growth - bytes);
    block->bytes = bytes;
    attach(block);
    prefer_huge_pages(block);
    return block + 1;
}

void *memory_grow(Job *job, void *items, size_t *capacity, size_t size) {
    const size_t larger = *capacity + *capacity / 2 + 8;
    void *const grown = memory_resize(job, items, larger, size);
    *capacity = larger;
    return grown;
}

void memory_free(Job *job, void *items) {
    if (items != NULL) {
        Block *const block = (Block *)items - 1;
        detach(block);
        refund(job, block->bytes);
        free(block);
    }
}

size_t memory_left(const Job *job) {
    const size_t used = job->budget->memory_used;
    return job->budget->memory_limit - MIN(used, job->budget->memory_limit);
}

void memory_expect(Job *job, double bytes) {
    if (bytes > (double)memory_left(job)) {
        *job->error = (pk_error){0};
        snprintf(job->error->message, sizeof job->error->message,
                 "it would need about %s of memory, and the limit is %s", text_bytes(job, bytes),
                 text_bytes(job, (double)job->budget->memory_limit));
        job_stop(job, STOP_TOO_LARGE);
    }
}

Arena *arena_use(Job *job, Arena *arena) {
    Arena *const previous = job->arena;
    job->arena = arena;
    return previous;
}

void arena_merge(Arena *into, Arena *from) {
    while (from->blocks != NULL) {
        Block *const block = from->blocks;
        from->blocks = block->next;
        block->arena = into;
        attach(block);
    }
}

void arena_release(Job *job, Arena *arena) {
    size_t bytes = 0;
    while (arena->blocks != NULL) {
        Block *const block = arena->blocks;
        arena->blocks = block->next;
        bytes += block->bytes;
        free(block);
    }
    if (job != NULL && bytes > 0) {
        refund(job, bytes);
    }
}
