#include "engines/backtrack/tour/pairing.h"

#include <string.h>

#define NO_STEP UINT32_MAX

Pairing pairing_new(Job *job, const Schedule *schedule) {
    const size_t cells = schedule->graph->cell_count;
    return (Pairing){.step_of = memset(NEW(job, uint32_t, cells), 0xff, cells * sizeof(uint32_t)),
                     .cell_of = memset(NEW(job, Vertex, cells), 0xff, cells * sizeof(Vertex)),
                     .wanted_by = NEW(job, Vertex, cells),
                     .queue = NEW(job, Vertex, cells),
                     .seen = NEW(job, uint64_t, schedule->words)};
}

/* The cell that wanted the free step takes it, and leaves its own to the cell that wanted that. */
static void pass_along(Pairing *pairing, uint32_t step) {
    while (step != NO_STEP) {
        const Vertex cell = pairing->wanted_by[step];
        const uint32_t vacated = pairing->step_of[cell];
        pairing->step_of[cell] = step;
        pairing->cell_of[step] = cell;
        step = vacated;
    }
}

static bool find_step(Pairing *pairing, const Schedule *schedule, Vertex cell) {
    memset(pairing->seen, 0, schedule->words * sizeof(uint64_t));
    pairing->queue[0] = cell;
    for (uint32_t done = 0, count = 1; done < count; done++) {
        const uint64_t *steps = schedule_steps(schedule, pairing->queue[done]);
        for (uint32_t w = 0; w < schedule->words; w++) {
            for (uint64_t fresh = steps[w] & ~pairing->seen[w]; fresh != 0; fresh &= fresh - 1) {
                const uint32_t step = 64 * w + bits_lowest(fresh);
                pairing->wanted_by[step] = pairing->queue[done];
                if (pairing->cell_of[step] == NO_VERTEX) {
                    pass_along(pairing, step);
                    return true;
                }
                pairing->queue[count++] = pairing->cell_of[step];
            }
            pairing->seen[w] |= steps[w];
        }
    }
    return false;
}

/* What mending costs depends on where the cursor has been, so the charge is a flat one. */
bool pairing_mend(Job *job, Pairing *pairing, const Schedule *schedule) {
    const uint32_t cells = schedule->graph->cell_count;
    job_spend(job, (uint64_t)cells * schedule->words / 2);
    for (Vertex cell = 0; cell < cells; cell++) {
        const uint32_t step = pairing->step_of[cell];
        if (step != NO_STEP && !bits_has(schedule_steps(schedule, cell), step)) {
            pairing->cell_of[step] = NO_VERTEX;
            pairing->step_of[cell] = NO_STEP;
        }
    }
    for (Vertex cell = 0; cell < cells; cell++) {
        if (pairing->step_of[cell] == NO_STEP && !find_step(pairing, schedule, cell)) {
            return false;
        }
    }
    return true;
}
