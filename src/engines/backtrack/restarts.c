#include "engines/backtrack/restarts.h"

#include "engines/backtrack/tracer.h"

/* An eighth of the trouble is forgotten, and a quarter more work given. */
enum { FADING = 8, GROWTH = 4 };

typedef struct {
    Expedition expedition;
    Advice *advice;
    uint64_t allowance;
    bool is_over, has_found;
} Attempt;

static bool note_solution(Job *job, const void *solution, void *data) {
    Attempt *const attempt = data;
    attempt->has_found = true;
    if (attempt->expedition.query->wants_one) {
        attempt->expedition.collect(job, solution, attempt->expedition.data);
    }
    return false;
}

static void try_once(Job *job, void *data) {
    Attempt *const attempt = data;
    Advice *const advice = attempt->advice;
    Expedition expedition = attempt->expedition;
    expedition.collect = note_solution;
    expedition.data = attempt;
    advice->failures = NEW(job, atomic_uint, advice->place_count);
    attempt->is_over = explore_for(job, expedition, attempt->allowance);
    for (size_t place = 0; !attempt->is_over && place < advice->place_count; place++) {
        advice->trouble[place] +=
            MIN(advice->failures[place], UINT16_MAX) - advice->trouble[place] / FADING;
    }
    advice->failures = NULL;
}

uint64_t explore_with_restarts(Job *job, Expedition expedition, Advice *advice,
                               uint64_t allowance) {
    Attempt attempt = {.expedition = expedition, .advice = advice, .allowance = allowance};
    advice->seed = expedition.query->seed;
    advice->trouble = NEW(job, uint32_t, advice->place_count);
    if (expedition.query->trace != NULL) {
        return explore_traced(job, expedition);
    }
    for (job_scoped(job, try_once, &attempt); !attempt.is_over;
         job_scoped(job, try_once, &attempt)) {
        attempt.allowance += 1 + attempt.allowance / GROWTH;
        advice->seed++;
    }
    return attempt.has_found && !expedition.query->wants_one ? explore(job, expedition)
                                                             : attempt.has_found;
}
