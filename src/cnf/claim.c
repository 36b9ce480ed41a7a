#include "cnf/claim.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

static const char MISMATCH[] =
    "the model must be for the formula that `encode` writes with the same file and options";

typedef struct {
    const Cnf *cnf;
    Place place;
    Claim claim;
    bool *is_given; /* for each variable */
    bool is_bare;   /* its values have no `v` */
    bool has_values, has_ended;
} Reader;

static void take_literal(Reader *reader, long literal) {
    Job *const job = reader->cnf->job;
    const unsigned long variable = literal < 0 ? -(unsigned long)literal : (unsigned long)literal;
    if (reader->has_ended) {
        refuse(job, reader->place, "keep one model in each file",
               "more values follow the model's final 0");
    }
    if (variable > reader->cnf->variable_count) {
        refuse(job, reader->place, MISMATCH,
               "the model has variable %lu, but the formula has only %u", variable,
               reader->cnf->variable_count);
    }
    if (reader->is_given[variable] && reader->claim.model[variable] != (literal > 0)) {
        refuse(job, reader->place, MISMATCH, "the model makes variable %lu both true and false",
               variable);
    }
    reader->is_given[variable] = reader->has_values = true;
    reader->claim.model[variable] = literal > 0;
    reader->has_ended = literal == 0;
    job_spend(job, 3);
}

static void read_values(Reader *reader, const char *line, const char *at) {
    for (at += strspn(at, " \t\r"); *at != '\n' && *at != '\0'; at += strspn(at, " \t\r")) {
        char *end;
        const long literal = strtol(at, &end, 10);
        reader->place.column = (uint32_t)(at - line) + 1;
        if (strchr("-0123456789", *at) == NULL || end == at || strchr(" \t\r\n", *end) == NULL) {
            refuse(reader->cnf->job, reader->place,
                   "values are whole numbers, negative for false, and end with 0",
                   "the model has something that is not a number");
        }
        take_literal(reader, literal);
        at = end;
    }
}

static bool is_line(const char *line, const char *words) {
    const size_t length = strlen(words);
    return strncasecmp(line, words, length) == 0 &&
           strchr("\n", line[length + strspn(line + length, " \t\r")]) != NULL;
}

static void read_line(Reader *reader, const char *line) {
    static const struct {
        const char *words;
        ClaimKind kind;
    } VERDICTS[] = {{"s SATISFIABLE", CLAIM_SATISFIABLE}, {"s UNSATISFIABLE", CLAIM_UNSATISFIABLE},
                    {"s UNKNOWN", CLAIM_UNKNOWN},         {"SAT", CLAIM_SATISFIABLE},
                    {"UNSAT", CLAIM_UNSATISFIABLE},       {"INDET", CLAIM_UNKNOWN}};
    for (size_t i = 0; i < COUNT_OF(VERDICTS); i++) {
        if (is_line(line, VERDICTS[i].words)) {
            if (reader->claim.kind != CLAIM_NOTHING && reader->claim.kind != VERDICTS[i].kind) {
                refuse(reader->cnf->job, reader->place, "keep one result in each file",
                       "this verdict contradicts an earlier one");
            }
            reader->claim.kind = VERDICTS[i].kind;
            reader->is_bare = strcmp(VERDICTS[i].words, "SAT") == 0;
            return;
        }
    }
    if (line[0] == 'v' && strchr(" \t", line[1]) != NULL) {
        read_values(reader, line, line + 1);
    } else if (reader->is_bare && !reader->has_ended) {
        read_values(reader, line, line);
    }
}

/* A solver may leave out variables that do not matter, so those count as false. */
static void check_model(const Reader *reader, Place whole) {
    const Cnf *const cnf = reader->cnf;
    if (!reader->has_ended) {
        refuse(cnf->job, whole, "save the solver's whole output, with its `v` lines",
               reader->has_values ? "the model is truncated: its final 0 is missing"
                                  : "the output says satisfiable, but has no model");
    }
    uint32_t missing = 0;
    for (uint32_t variable = 1; variable <= cnf->variable_count; variable++) {
        missing += !reader->is_given[variable];
    }
    uint64_t clause = 1;
    bool holds = false;
    for (size_t i = 0; i < cnf->literals.count; i++) {
        const Literal literal = cnf->literals.items[i];
        if (literal == 0 && !holds) {
            refuse(cnf->job, whole, MISMATCH, "the model is wrong: it does not satisfy clause %s%s",
                   text_number(cnf->job, clause),
                   missing > 0 ? text_format(cnf->job, ", and it lacks %s",
                                             text_counted(cnf->job, missing, "variable"))
                               : "");
        }
        clause += literal == 0;
        holds = literal != 0 && (holds || reader->claim.model[abs(literal)] == (literal > 0));
    }
    job_spend(cnf->job, cnf->literals.count / 4);
}

Claim claim_of(const Cnf *cnf, const Source *output) {
    const size_t count = (size_t)cnf->variable_count + 1;
    Reader reader = {.cnf = cnf,
                     .place = {.source = output},
                     .claim.model = NEW(cnf->job, bool, count),
                     .is_given = NEW(cnf->job, bool, count)};
    for (const char *line = output->text; *line != '\0'; line += *line == '\n') {
        reader.place = (Place){output, reader.place.line + 1, 1};
        read_line(&reader, line + strspn(line, " \t"));
        line += strcspn(line, "\n");
        job_spend(cnf->job, 5);
    }
    if (reader.claim.kind == CLAIM_NOTHING && reader.has_values) {
        reader.claim.kind = CLAIM_SATISFIABLE;
    }
    if (reader.claim.kind == CLAIM_SATISFIABLE) {
        check_model(&reader, (Place){.source = output});
    }
    memory_free(cnf->job, reader.is_given);
    return reader.claim;
}
