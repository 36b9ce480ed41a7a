#include "tasks/presolving.h"

#include "verify/certificate.h"

#define QUICK_ALLOWANCE (1000 * WORK_PER_MILLISECOND)
enum { QUICK_ALLOWANCE_PER_CELL = 300 };

typedef struct {
    const Puzzle *puzzle;
    Effort effort;
    uint64_t allowance;
    bool is_cut_short;
    Arena *keep;
    Run run;
} Presolving;

static void presolve_and_check(Job *job, void *data) {
    Presolving *const presolving = data;
    Arena *const scratch = job->arena;
    const Refutation refutation =
        presolve(job, presolving->puzzle, presolving->effort, presolving->allowance);
    presolving->is_cut_short = refutation.is_cut_short;
    if (refutation.text == NULL) {
        return;
    }
    const Certificate *const certificate = refutation.certificate;
    const char *const fault =
        certificate != NULL ? verify_certificate(job, presolving->puzzle, certificate) : NULL;
    if (fault != NULL) {
        report_bug(job, "presolve gave a wrong certificate: %s", fault);
    }
    arena_merge(presolving->keep, scratch);
    presolving->run.verdict = VERDICT_IMPOSSIBLE;
    presolving->run.has_count = true;
    presolving->run.reason =
        (Reason){.evidence = certificate != NULL ? EVIDENCE_CERTIFICATE : EVIDENCE_THEOREM,
                 .text = refutation.text,
                 .certificate = certificate};
}

Run run_presolve(Job *job, const Puzzle *puzzle, Effort effort, uint64_t allowance) {
    Presolving presolving = {.puzzle = puzzle,
                             .effort = effort,
                             .allowance = allowance,
                             .keep = job->arena,
                             .run.engine = "presolve"};
    Run *const run = &presolving.run;
    const double started = job_clock();
    run->stop = job_attempt(job, WORK_UNLIMITED, presolve_and_check, &presolving);
    run->seconds = job_clock() - started;
    if (run->verdict == VERDICT_UNKNOWN) {
        run->remark =
            run->stop == STOP_NONE ? "no quick argument rules it out" : remark_on(job, run->stop);
        run->stop = presolving.is_cut_short ? STOP_WORK : run->stop;
    }
    return *run;
}

Run run_quick_presolve(Job *job, const Puzzle *puzzle) {
    return run_presolve(job, puzzle, EFFORT_QUICK,
                        QUICK_ALLOWANCE +
                            QUICK_ALLOWANCE_PER_CELL * board_cell_count(&puzzle->board));
}
