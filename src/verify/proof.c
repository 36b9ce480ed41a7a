/* Reverse unit propagation: a lemma holds if assuming it false makes the clauses so far contradict
 * themselves, one forced literal after another. Each clause watches two literals that are not
 * false, and is looked at only when one of those becomes so. */
#include "verify/proof.h"

#include "base/text.h"

#include <stdlib.h>

/* Twice the variable, plus one if it is negated. */
typedef uint32_t Code;

typedef struct {
    size_t clause; /* where it starts in `codes`; its first two are the watched ones */
    Code blocker;  /* if this is true, so is the clause */
} Watch;

typedef LIST(Watch) Watches;

typedef struct {
    Job *job;
    LIST(Code) codes; /* each clause followed by 0 */
    Watches *watches;
    bool *is_true;
    Code *trail;
    size_t trail_count, propagated;
    bool is_refuted;
} Checker;

static Code code_of(int32_t literal) {
    return literal < 0 ? 2 * -(uint32_t)literal + 1 : 2 * (uint32_t)literal;
}

/* Returns false if it is false already. */
static bool assign(Checker *checker, Code code) {
    if (!checker->is_true[code] && !checker->is_true[code ^ 1]) {
        checker->is_true[code] = true;
        checker->trail[checker->trail_count++] = code;
    }
    return checker->is_true[code];
}

/* Moves the clause's watch from the false literal to another. False if it has to stay. */
static bool move_watch(Checker *checker, Watch *watch, Code falsified) {
    Code *const clause = checker->codes.items + watch->clause;
    watch->blocker = clause[0] = clause[0] ^ clause[1] ^ falsified;
    clause[1] = falsified;
    for (Code *other = clause + 2; *other != 0 && !checker->is_true[clause[0]]; other++) {
        if (!checker->is_true[*other ^ 1]) {
            clause[1] = *other;
            *other = falsified;
            PUSH(checker->job, &checker->watches[clause[1]], *watch);
            return true;
        }
    }
    return false;
}

/* Returns false at a conflict. */
static bool propagate(Checker *checker) {
    while (checker->propagated < checker->trail_count) {
        const Code falsified = checker->trail[checker->propagated++] ^ 1;
        Watches *const watches = &checker->watches[falsified];
        job_spend(checker->job, 1 + watches->count / 2);
        for (size_t i = watches->count; i-- > 0;) {
            Watch *const watch = &watches->items[i];
            if (checker->is_true[watch->blocker]) {
                continue;
            }
            if (move_watch(checker, watch, falsified)) {
                *watch = watches->items[--watches->count];
            } else if (!assign(checker, watch->blocker)) {
                return false;
            }
        }
    }
    return true;
}

static void retract(Checker *checker, size_t trail_count) {
    while (checker->trail_count > trail_count) {
        checker->is_true[checker->trail[--checker->trail_count]] = false;
    }
    checker->propagated = trail_count;
}

/* Keeps the literals that are still open, each once. Assuming them false on the way finds repeats.
 */
static void add_clause(Checker *checker, const int32_t *literals) {
    const size_t first = checker->codes.count, settled = checker->trail_count;
    bool is_needed = true;
    for (; *literals != 0; literals++) {
        const Code code = code_of(*literals);
        if (!checker->is_true[code ^ 1]) {
            PUSH(checker->job, &checker->codes, code);
            is_needed &= assign(checker, code ^ 1);
        }
    }
    retract(checker, settled);
    const size_t length = checker->codes.count - first;
    job_spend(checker->job, 4 + length);
    if (is_needed && length >= 2) {
        const Code a = checker->codes.items[first], b = checker->codes.items[first + 1];
        PUSH(checker->job, &checker->codes, 0);
        PUSH(checker->job, &checker->watches[a], (Watch){first, b});
        PUSH(checker->job, &checker->watches[b], (Watch){first, a});
        return;
    }
    checker->is_refuted =
        is_needed &&
        (length == 0 || !assign(checker, checker->codes.items[first]) || !propagate(checker));
    checker->codes.count = first;
}

static bool is_implied(Checker *checker, const int32_t *literals) {
    const size_t settled = checker->trail_count;
    bool is_consistent = true;
    for (; *literals != 0; literals++) {
        is_consistent &= assign(checker, code_of(*literals) ^ 1);
    }
    is_consistent = is_consistent && propagate(checker);
    retract(checker, settled);
    return !is_consistent;
}

static bool is_well_formed(Clauses clauses, uint32_t variable_count) {
    for (size_t i = 0; i < clauses.count; i++) {
        if (llabs(clauses.literals[i]) > variable_count) {
            return false;
        }
    }
    return clauses.count == 0 || clauses.literals[clauses.count - 1] == 0;
}

static bool starts_clause(Clauses clauses, size_t at) {
    return at == 0 || clauses.literals[at - 1] == 0;
}

const char *verify_proof(Job *job, uint32_t variable_count, Clauses formula, Clauses lemmas) {
    if (!is_well_formed(formula, variable_count) || !is_well_formed(lemmas, variable_count)) {
        return "a clause is unfinished, or has a variable that the formula lacks";
    }
    const size_t code_count = 2 * (size_t)variable_count + 2;
    Checker checker = {.job = job,
                       .watches = NEW(job, Watches, code_count),
                       .is_true = NEW(job, bool, code_count),
                       .trail = NEW(job, Code, variable_count)};
    for (size_t at = 0; at < formula.count && !checker.is_refuted; at++) {
        if (starts_clause(formula, at)) {
            add_clause(&checker, formula.literals + at);
        }
    }
    for (size_t at = 0, number = 0; at < lemmas.count && !checker.is_refuted; at++) {
        if (starts_clause(lemmas, at)) {
            number++;
            if (!is_implied(&checker, lemmas.literals + at)) {
                return text_format(job, "lemma %zu does not follow", number);
            }
            add_clause(&checker, lemmas.literals + at);
        }
    }
    return checker.is_refuted ? NULL : "the lemmas do not lead to a contradiction";
}
