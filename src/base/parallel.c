#include "base/parallel.h"

#include "base/memory.h"

typedef struct Member Member;

typedef struct {
    const Job *parent;
    Worker *worker;
    void *data;
    _Atomic(Member *) first_stopped;
} Team;

struct Member {
    Team *team;
    uint32_t index;
    Job job;
    pk_error error;
    Stop stop;
    pthread_t thread;
    bool has_thread;
};

static void heed_team(Job *job, void *data) {
    const Member *const member = data;
    const Job *const parent = member->team->parent;
    if (member->team->first_stopped != NULL) {
        job_stop(job, STOP_WORK);
    }
    if (member->index == 0 && parent->on_poll != NULL) {
        parent->on_poll(job, parent->on_poll_data);
    }
}

static void call_worker(Job *job, void *data) {
    const Member *const member = data;
    member->team->worker(job, member->index, member->team->data);
}

static void *run_member(void *data) {
    Member *const member = data;
    member->stop = job_attempt(&member->job, WORK_UNLIMITED, call_worker, member);
    if (member->stop != STOP_NONE) {
        Member *none = NULL;
        atomic_compare_exchange_strong(&member->team->first_stopped, &none, member);
    }
    return NULL;
}

void parallel_run(Job *job, uint32_t count, Worker *worker, void *data) {
    Team team = {.parent = job, .worker = worker, .data = data};
    Member *const members = NEW(job, Member, count);
    for (uint32_t i = 0; i < count; i++) {
        Member *const member = &members[i];
        *member = (Member){.team = &team, .index = i, .job = *job};
        member->job.error = &member->error;
        member->job.on_poll = heed_team;
        member->job.on_poll_data = member;
        member->has_thread =
            i > 0 && pthread_create(&member->thread, NULL, run_member, member) == 0;
    }
    uint64_t spent = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (members[i].has_thread) {
            pthread_join(members[i].thread, NULL);
        } else if (team.first_stopped == NULL) {
            run_member(&members[i]);
        }
        spent += members[i].job.work - job->work;
    }
    job->work += spent;
    const Member *const stopped = team.first_stopped;
    if (stopped != NULL) {
        *job->error = stopped->error;
        job_stop(job, stopped->stop);
    }
    memory_free(job, members);
}
