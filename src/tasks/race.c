/* The race is judged by work counted, not by the clock, so the same engine wins on every machine.
 * A racer that finishes sets a mark, and the other goes on until it passes that mark. Each has a
 * thread, since an engine cannot be resumed in any other way; when only one may run at a time, the
 * racer that is ahead waits. */
#include "tasks/race.h"

#include "base/parallel.h"
#include "tasks/lookout.h"

/* How far a racer may lead before it waits: enough to make the cost of switching small. */
#define TURN_LENGTH (2 * WORK_PER_MILLISECOND)

#define LAST_CHANCE (1000 * WORK_PER_MILLISECOND)

typedef struct Race Race;

typedef struct {
    Race *race;
    Order order;
    uint64_t position; /* its handicap and work so far */
    uint64_t last_work;
    bool is_running, is_waiting, has_ended;
    Arena kept;
    Run run;
    pk_error error;
} Racer;

struct Race {
    Racer racers[2];
    bool takes_turns;
    uint64_t mark; /* the position at which a racer ended the question */
    pthread_mutex_t lock;
    pthread_cond_t changed;
};

static Racer *other_of(const Racer *racer) {
    Racer *const racers = racer->race->racers;
    return racer == &racers[0] ? &racers[1] : &racers[0];
}

/* The favourite never waits for a rival that has not arrived, in case that got no thread. */
static bool must_wait(const Racer *racer, bool is_starting) {
    const Racer *const other = other_of(racer);
    if (other->has_ended || (racer == racer->race->racers && !other->is_running)) {
        return false;
    }
    if (is_starting && racer->position > other->position) {
        return true;
    }
    return racer->race->takes_turns && racer->position > other->position + TURN_LENGTH;
}

static void advance(Racer *racer, const Job *job) {
    racer->position += job->work - racer->last_work;
    racer->last_work = job->work;
}

/* Returns whether the racer can still win. */
static bool keep_pace(Racer *racer, const Job *job, bool is_starting) {
    Race *const race = racer->race;
    Racer *const other = other_of(racer);
    pthread_mutex_lock(&race->lock);
    racer->is_running = true;
    advance(racer, job);
    const bool waits = must_wait(racer, is_starting);
    if (other->is_waiting &&
        (waits || (!race->takes_turns && racer->position >= other->position))) {
        other->is_waiting = false;
        pthread_cond_broadcast(&race->changed);
    }
    racer->is_waiting = waits;
    while (racer->is_waiting && !other->has_ended) {
        pthread_cond_wait(&race->changed, &race->lock);
    }
    const bool can_win = racer->position <= race->mark;
    pthread_mutex_unlock(&race->lock);
    return can_win;
}

static void on_poll(Job *job, void *racer) {
    if (!keep_pace(racer, job, false)) {
        job_stop(job, STOP_WORK);
    }
}

static void run_order(Job *job, void *data) {
    Racer *const racer = data;
    arena_use(job, &racer->kept);
    racer->run = run_with_lookout(job, &racer->order);
}

static void run_racer(Job *job, uint32_t index, void *data) {
    Race *const race = data;
    Racer *const racer = &race->racers[index];
    racer->last_work = job->work;
    job->is_silent |= index > 0;
    job->on_poll = on_poll;
    job->on_poll_data = racer;
    if (keep_pace(racer, job, true) && job_attempt(job, WORK_UNLIMITED, run_order, racer)) {
        racer->run.stop = job->stop;
    }
    racer->error = *job->error;

    pthread_mutex_lock(&race->lock);
    advance(racer, job);
    racer->has_ended = true;
    if (run_is_final(&racer->run)) {
        race->mark = racer->run.verdict == VERDICT_UNKNOWN ? 0 : MIN(race->mark, racer->position);
    } else if (racer->order.engine->search == NULL) {
        /* A count that outgrows memory when merged is most unlikely to end when listed. */
        race->mark = MIN(race->mark, 2 * racer->position + LAST_CHANCE);
    }
    pthread_cond_broadcast(&race->changed);
    pthread_mutex_unlock(&race->lock);
}

/* An error outranks a verdict, a verdict a limit that ends the question, and that any other. */
static int rank_of(const Run *run) {
    if (stop_is_error(run->stop)) {
        return 3;
    }
    return run->verdict != VERDICT_UNKNOWN ? 2 : run_is_final(run);
}

static Racer *winner_of(Race *race) {
    Racer *const favourite = &race->racers[0], *const rival = &race->racers[1];
    const int lead = rank_of(&rival->run) - rank_of(&favourite->run);
    const bool is_sooner =
        rival->run.verdict != VERDICT_UNKNOWN && rival->position < favourite->position;
    return lead > 0 || (lead == 0 && is_sooner) ? rival : favourite;
}

Run race(Job *job, const Order *favourite, const Order *rival, uint64_t handicap) {
    Race race = {.racers = {{.order = *favourite}, {.order = *rival, .position = handicap}},
                 .takes_turns = favourite->threads == 1,
                 .mark = WORK_UNLIMITED,
                 .lock = PTHREAD_MUTEX_INITIALIZER,
                 .changed = PTHREAD_COND_INITIALIZER};
    for (size_t i = 0; i < COUNT_OF(race.racers); i++) {
        race.racers[i].race = &race;
        race.racers[i].order.threads = 1;
    }
    const uint64_t work_before = job->work;
    parallel_run(job, COUNT_OF(race.racers), run_racer, &race);
    Racer *const winner = winner_of(&race);
    /* How far the loser got depends on timing, and must not decide anything later. */
    job->work = work_before + winner->position;
    *job->error = winner->error;
    arena_merge(job->arena, &winner->kept);
    arena_release(job, &other_of(winner)->kept);
    if (winner->run.engine == NULL) {
        job_stop(job, winner->run.stop);
    }
    winner->run.found = MAX(
        winner->run.found,
        winner->run.has_count || favourite->goal != GOAL_COUNT ? 0 : other_of(winner)->run.found);
    return winner->run;
}
