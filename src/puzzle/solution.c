#include "puzzle/solution.h"

#include <inttypes.h>

enum { STEPS_BETWEEN_REPORTS = 1 << 22 };

void stream_flush(Stream *stream) {
    const size_t count = stream->count;
    stream->count = 0;
    stream->flushed += count;
    if (stream->flushed % STEPS_BETWEEN_REPORTS < count) {
        job_progress(stream->job, "%" PRIu64 " million steps of the solution done",
                     stream->flushed / 1000000);
    }
    if (count > 0) {
        job_spend(stream->job, count / 2 + 1);
        stream->read(stream->job, stream->batch, count, stream->data);
    }
}

void solution_replay(Job *job, const Solution *solution, StepReader *read, void *data) {
    if (solution->follow != NULL) {
        Stream stream = {.job = job, .read = read, .data = data};
        solution->follow(solution->recipe, &stream);
        stream_flush(&stream);
        return;
    }
    for (size_t first = 0; first < solution->step_count; first += STREAM_BATCH) {
        const size_t count = MIN(solution->step_count - first, STREAM_BATCH);
        job_spend(job, count / 2 + 1);
        read(job, solution->steps + first, count, data);
    }
}

Solution solution_copy(Job *job, const Solution *solution) {
    Solution copy = *solution;
    copy.steps = COPY(job, Step, solution->steps, solution->step_count);
    copy.values = COPY(job, int64_t, solution->values, solution->value_count);
    Figure *const figures = COPY(job, Figure, solution->figures, solution->figure_count);
    for (uint32_t i = 0; i < solution->figure_count; i++) {
        figures[i].offsets = COPY(job, Square, figures[i].offsets, figures[i].size);
    }
    copy.figures = figures;
    return copy;
}
