#include "tasks/lookout.h"

#include "tasks/presolving.h"

/* Each look starts afresh, when the engine has done four times the work that it had at the last. */
#define FIRST_LOOK (20 * WORK_PER_MILLISECOND)
enum { SHARE = 16, GROWTH = 4 };

typedef struct {
    const Puzzle *puzzle;
    Arena *keep;
    Work *outer_poll;
    void *outer_data;
    uint64_t start, next_look;
    Run run;
} Lookout;

static void look(Job *job, void *data) {
    Lookout *const lookout = data;
    arena_use(job, lookout->keep);
    lookout->run = run_presolve(job, lookout->puzzle, EFFORT_DEEP, lookout->next_look / SHARE);
}

static void on_poll(Job *job, void *data) {
    Lookout *const lookout = data;
    if (lookout->outer_poll != NULL) {
        lookout->outer_poll(job, lookout->outer_data);
    }
    if (job->work - lookout->start < lookout->next_look) {
        return;
    }
    /* A job of its own, so that the engine's count of work is not disturbed. */
    Job aside = job_of(job->budget, job->error);
    aside.deadline = job->deadline;
    job_attempt(&aside, WORK_UNLIMITED, look, lookout);
    if (run_is_final(&lookout->run)) {
        job_stop(job, STOP_WORK);
    }
    lookout->next_look =
        lookout->run.stop == STOP_WORK ? GROWTH * lookout->next_look : WORK_UNLIMITED;
}

Run run_with_lookout(Job *job, const Order *order) {
    if (!order->has_lookout) {
        return run_engine(job, order);
    }
    Lookout lookout = {order->puzzle, job->arena, job->on_poll, job->on_poll_data,
                       job->work,     FIRST_LOOK, {0}};
    job->on_poll = on_poll;
    job->on_poll_data = &lookout;
    const Run run = run_engine(job, order);
    job->on_poll = lookout.outer_poll;
    job->on_poll_data = lookout.outer_data;
    if (lookout.run.verdict == VERDICT_IMPOSSIBLE || lookout.run.stop == STOP_BUG) {
        return lookout.run;
    }
    Run stopped = run;
    if (run.stop == STOP_WORK && run_is_final(&lookout.run)) {
        stopped.stop = lookout.run.stop;
        stopped.remark = lookout.run.remark;
    }
    return stopped;
}
