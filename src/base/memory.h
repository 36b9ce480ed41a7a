/* Counted memory. Every block belongs to an arena and is freed with it at the latest. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include "base/job.h"

/* All zeros is an empty arena. It must not move while it has blocks. Threads may share one. */
struct Arena {
    struct Block *blocks;
    atomic_bool busy;
};

/* Zeroed room for `count` items in the job's arena. Stops the job rather than fail. */
void *memory_take(Job *job, size_t count, size_t size) __attribute__((returns_nonnull));
void *memory_copy(Job *job, const void *items, size_t count, size_t size)
    __attribute__((returns_nonnull));
/* As realloc(): the block stays in its arena, and the added part is not zeroed. */
void *memory_resize(Job *job, void *block, size_t count, size_t size)
    __attribute__((returns_nonnull));
/* Frees a block early. NULL is allowed. */
void memory_free(Job *job, void *block);

/* Stops the job with STOP_TOO_LARGE unless about `bytes` more would fit. */
void memory_expect(Job *job, double bytes);
size_t memory_left(const Job *job);

/* Sends later allocations to `arena`, and returns the arena that they went to until now. */
Arena *arena_use(Job *job, Arena *arena);
/* Hands every block of `from` to `into`. No other thread may be using `from`. */
void arena_merge(Arena *into, Arena *from);
/* Frees every block. `job` is the one that paid for them, or NULL if that has ended. */
void arena_release(Job *job, Arena *arena);

#define NEW(job, Type, count) ((Type *)memory_take(job, count, sizeof(Type)))
#define COPY(job, Type, items, count) ((Type *)memory_copy(job, items, count, sizeof(Type)))

/* A growing array. All zeros is empty. */
#define LIST(Type)                                                                                 \
    struct {                                                                                       \
        Type *items; /* NOLINT(bugprone-macro-parentheses): a type cannot be parenthesised */      \
        size_t count, capacity;                                                                    \
    }

/* Appends to the LIST that `list` points to. The item must not read the same list. */
#define PUSH(job, list, ...)                                                                       \
    do {                                                                                           \
        if ((list)->count == (list)->capacity) {                                                   \
            (list)->items = memory_grow(job, (list)->items, &(list)->capacity,                     \
                                        sizeof(__typeof__(*(list)->items)));                       \
        }                                                                                          \
        (list)->items[(list)->count] = (__VA_ARGS__);                                              \
        (list)->count++;                                                                           \
    } while (0)

void *memory_grow(Job *job, void *items, size_t *capacity, size_t size)
    __attribute__((returns_nonnull));

#endif
