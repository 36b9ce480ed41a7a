#include "cnf/dimacs.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { BUFFER_BYTES = 1 << 14, LONGEST_LITERAL = 12 };

static char *put_literal(char *at, Literal literal) {
    char digits[LONGEST_LITERAL];
    size_t count = 0;
    for (Literal rest = abs(literal); count == 0 || rest > 0; rest /= 10) {
        digits[count++] = (char)('0' + rest % 10);
    }
    if (literal < 0) {
        *at++ = '-';
    }
    while (count > 0) {
        *at++ = digits[--count];
    }
    *at = literal == 0 ? '\n' : ' ';
    return at + 1;
}

void dimacs_write_clauses(Job *job, Literals literals, ByteWriter *write, void *data) {
    char buffer[BUFFER_BYTES];
    for (size_t i = 0; i < literals.count;) {
        char *at = buffer;
        while (i < literals.count && at < buffer + BUFFER_BYTES - LONGEST_LITERAL) {
            at = put_literal(at, literals.items[i++]);
        }
        write(buffer, (size_t)(at - buffer), data);
        job_spend(job, BUFFER_BYTES / 8);
    }
}

void dimacs_write(Job *job, const Cnf *cnf, ByteWriter *write, void *data) {
    char header[64];
    const int length = snprintf(header, sizeof header, "p cnf %" PRIu32 " %" PRIu64 "\n",
                                cnf->variable_count, cnf->clause_count);
    write(header, (size_t)length, data);
    dimacs_write_clauses(job, literals_in(&cnf->literals), write, data);
}
