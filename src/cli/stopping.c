#include "cli/stopping.h"

#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

static const double GRACE_SECONDS = 0.9, LONGEST_TIMER = 1e9;

static atomic_int interrupts;
static _Thread_local bool is_shielded;
static _Atomic(const char *) drafts[2]; /* of the result, and of a proof beside it */
static double started;

static double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static void on_watchdog(int number) {
    (void)number;
    for (size_t i = 0; i < COUNT_OF(drafts); i++) {
        const char *const draft = drafts[i];
        if (draft != NULL) {
            unlink(draft);
        }
    }
    const char *const message = interrupts > 0 ? "puzzlekit: error: interrupted\n"
                                               : "puzzlekit: error: the time limit was reached\n"
                                                 "hint: allow more with --timeout\n";
    /* The error stream may be the very pipe that has stalled. */
    if (poll(&(struct pollfd){.fd = STDERR_FILENO, .events = POLLOUT}, 1, 0) > 0) {
        (void)!write(STDERR_FILENO, message, strlen(message));
    }
    _exit(EXIT_UNKNOWN);
}

static void set_watchdog(double seconds) {
    const time_t whole = (time_t)seconds;
    const struct timeval delay = {whole, (suseconds_t)((seconds - (double)whole) * 1e6)};
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = on_watchdog}, NULL);
    setitimer(ITIMER_REAL, &(struct itimerval){.it_value = delay}, NULL);
}

static void on_interrupt(int number) {
    (void)number;
    if (interrupts++ == 0) {
        set_watchdog(GRACE_SECONDS);
    }
}

void stopping_start(double timeout) {
    started = seconds_now();
    /* Without SA_RESTART, so that a read from standard input ends too. */
    const struct sigaction interrupt = {.sa_handler = on_interrupt};
    sigaction(SIGINT, &interrupt, NULL);
    sigaction(SIGTERM, &interrupt, NULL);
    struct sigaction hangup;
    if (sigaction(SIGHUP, NULL, &hangup) == 0 && hangup.sa_handler != SIG_IGN) { /* as by nohup */
        sigaction(SIGHUP, &interrupt, NULL);
    }
    /* A limit on the size of files is then a failed write, which is cleaned up. */
    sigaction(SIGXFSZ, &(struct sigaction){.sa_handler = SIG_IGN}, NULL);
    if (timeout > 0 && timeout < LONGEST_TIMER) {
        set_watchdog(timeout + GRACE_SECONDS);
    }
}

double stopping_elapsed(void) {
    return seconds_now() - started;
}

bool stopping_was_interrupted(void) {
    return interrupts > 0;
}

bool stopping_is_due(void) {
    return interrupts > 0 && !is_shielded;
}

void stopping_shield(bool shields) {
    is_shielded = shields;
}

void stopping_guard(const char *draft) {
    drafts[drafts[0] != NULL] = draft;
}

void stopping_release(void) {
    drafts[drafts[1] != NULL] = NULL;
}
