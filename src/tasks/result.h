/* What a task found out. Everything in it has been checked, and is ready to be shown. */
#ifndef TASKS_RESULT_H
#define TASKS_RESULT_H

#include "encodings/encoding.h"
#include "engines/engine.h"
#include "puzzle/certificate.h"

/* Strongest first. */
typedef enum { EVIDENCE_CERTIFICATE, EVIDENCE_PROOF, EVIDENCE_THEOREM, EVIDENCE_SEARCH } Evidence;

/* Givens that no solution has all of. */
typedef struct {
    const size_t *givens;
    size_t count;
    bool is_minimal; /* without any one of them, the others could be kept */
} Conflict;

typedef struct {
    Evidence evidence;
    const char *text;
    const Certificate *certificate;
    Conflict conflict;
} Reason;

/* One to export, with its encoding and key, or one that was refuted, with its proof. */
typedef struct {
    Cnf cnf;
    const Encoding *encoding;
    const void *key;
    Literals lemmas;
} Formula;

/* One engine's attempt at a puzzle. */
typedef struct {
    const char *engine; /* NULL if there was no attempt */
    const char *encoding;
    Cardinality cardinality;
    Verdict verdict;
    Stop stop;
    bool is_skipped;
    const char *remark; /* why the verdict is unknown */
    double seconds;
    Stats stats;

    const Solution *solution; /* when solved, unless it only counted */
    Reason reason;            /* when impossible */
    const Formula *formula;   /* only if it was asked for */
    bool has_count, has_distinct;
    Natural count, distinct;
    uint32_t symmetries; /* that `distinct` allows for, or 0 if they were not needed */
    uint64_t found;      /* solutions seen so far: a lower bound if it was stopped */
} Run;

typedef enum {
    QUESTION_SOLVE,
    QUESTION_LIST, /* the end of a list; each solution in it is a QUESTION_SOLVE with a number */
    QUESTION_COUNT,
    QUESTION_COMPARE,
    QUESTION_VERIFY,
    QUESTION_SHOW,
    QUESTION_ENCODE
} Question;

typedef struct {
    const Run *runs;
    size_t run_count;
    bool counts;
    bool agree;
    bool checked_expectation;
    const char *unmet; /* how the runs differ from `expect`, or NULL */
} Comparison;

typedef struct {
    Question question;
    const Puzzle *puzzle;
    pk_verdict verdict;
    Run run;
    Run cross_check;
    uint64_t number; /* of a listed solution, from 1 */
    Comparison comparison;
    const char *fault; /* of an answer that was checked, or NULL */
} Result;

#endif
