/* Memory for a client that makes millions of small blocks and remembers their sizes. Cutting them
 * from large blocks of an arena needs no header and no lock, and the arena frees them all. */
#ifndef CNF_POOL_H
#define CNF_POOL_H

#include "base/memory.h"

enum { POOL_GRAIN = 8, POOL_LARGEST = 256 };

typedef struct Spare Spare;

/* It starts with only `job` and `arena` set. */
typedef struct {
    Job *job;
    Arena *arena;
    char *unused;
    size_t unused_size, chunk_size;
    Spare *spares[POOL_LARGEST / POOL_GRAIN + 1]; /* freed blocks, by size in grains */
} Pool;

/* As realloc(), but NULL stands for every block of size 0, and failure stops the job. */
void *pool_resize(Pool *pool, void *block, size_t old_size, size_t new_size);

#endif
