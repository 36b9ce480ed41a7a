/* Small tilings, found by covering the first free cell in every way. What can follow depends only
 * on that cell and on which of the next few are taken. Each such state is tried once at most, which
 * bounds the search by the area times 2 to the power of the width. */
#include "base/bits.h"
#include "engines/divide/tiling/trominoes.h"

void patch_put(Stream *stream, const Patch *patch, int32_t row, int32_t column) {
    for (size_t done = 0; done < patch->count;) {
        const size_t count = MIN(patch->count - done, STREAM_BATCH - stream->count);
        const Step *restrict from = patch->items + done;
        Step *restrict to = stream->batch + stream->count;
        for (size_t i = 0; i < count; i++) {
            to[i] = tromino_at(from[i].at.row + row, from[i].at.column + column,
                               (Corner)from[i].figure);
        }
        done += count;
        stream->count += count;
        if (stream->count == STREAM_BATCH) {
            stream_flush(stream);
        }
    }
}

/* Cells are numbered in reading order, with the short side across. */
typedef struct {
    int32_t width, area;
    int32_t hole; /* or `area` if there is none */
} Grid;

typedef struct {
    int32_t cell;   /* the first that is free */
    uint32_t taken; /* bit i is for cell + i; the hole is not among them */
    uint32_t tried; /* how many figures; the last of them is in place */
} Frame;

/* The top left of the tromino whose first cell is `cell`. */
static int32_t box_of(int32_t cell, Corner missing) {
    return missing == TOP_LEFT ? cell - 1 : cell;
}

/* The cells that the tromino would take, as bits from the frame's cell, or 0 if it does not fit. */
static uint32_t cells_under(const Grid *grid, const Frame *frame, Corner missing) {
    const int32_t box = box_of(frame->cell, missing);
    if (box < 0 || (box + 1) % grid->width == 0 || box + grid->width >= grid->area) {
        return 0;
    }
    uint32_t cells = 0;
    for (int32_t corner = 0; corner < CORNER_COUNT; corner++) {
        const int32_t cell = box + corner / 2 * grid->width + corner % 2;
        if (corner != (int32_t)missing) {
            if (cell == grid->hole) {
                return 0;
            }
            cells |= 1U << (cell - frame->cell);
        }
    }
    return cells & frame->taken ? 0 : cells;
}

static Frame first_free(const Grid *grid, int32_t cell, uint32_t taken) {
    for (; cell < grid->area && (taken & 1 || cell == grid->hole); cell++) {
        taken >>= 1;
    }
    return (Frame){cell, taken, 0};
}

/* Leaves one frame for each tromino of a tiling, and returns how many. */
static size_t fill(Job *job, const Grid *grid, Frame *frames) {
    const uint32_t profile_bits = (uint32_t)grid->width + 1;
    uint64_t *seen = bits_new(job, (uint64_t)(grid->area + 1) << profile_bits);
    size_t depth = 0;
    frames[0] = first_free(grid, 0, 0);
    while (frames[depth].cell < grid->area) {
        Frame *frame = &frames[depth];
        job_spend(job, 1);
        if (frame->tried == CORNER_COUNT) {
            if (depth-- == 0) {
                report_bug(job, "the core of a tromino construction has no tiling");
            }
            continue;
        }
        const uint32_t cells = cells_under(grid, frame, (Corner)frame->tried++);
        const Frame next = first_free(grid, frame->cell, frame->taken | cells);
        const uint64_t state = (uint64_t)next.cell << profile_bits | next.taken;
        if (cells != 0 && !bits_has(seen, state)) {
            bits_add(seen, state);
            frames[++depth] = next;
        }
    }
    memory_free(job, seen);
    return depth;
}

static Step transposed(Step step) {
    return tromino_at(step.at.column, step.at.row, (Corner)(step.figure % 2 * 2 + step.figure / 2));
}

Patch patch_search(Job *job, int32_t rows, int32_t columns, const Square *hole) {
    const bool turned = columns > rows;
    Grid grid = {MIN(rows, columns), rows * columns, rows * columns};
    if (hole) {
        grid.hole = turned ? hole->column * rows + hole->row : hole->row * columns + hole->column;
    }
    Frame *frames = NEW(job, Frame, (size_t)grid.area / 3 + 1);
    const size_t count = fill(job, &grid, frames);
    Patch patch = {0};
    for (size_t i = 0; i < count; i++) {
        const Corner missing = (Corner)(frames[i].tried - 1);
        const int32_t box = box_of(frames[i].cell, missing);
        const Step step = tromino_at(box / grid.width, box % grid.width, missing);
        PUSH(job, &patch, turned ? transposed(step) : step);
    }
    memory_free(job, frames);
    return patch;
}
