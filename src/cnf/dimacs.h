/* Formulas as DIMACS text. */
#ifndef CNF_DIMACS_H
#define CNF_DIMACS_H

#include "cnf/cnf.h"

typedef void ByteWriter(const char *bytes, size_t length, void *data);

/* The `p cnf` line and the clauses. */
void dimacs_write(Job *job, const Cnf *cnf, ByteWriter *write, void *data);

/* Clauses alone, each ending with 0, as in a proof. */
void dimacs_write_clauses(Job *job, Literals literals, ByteWriter *write, void *data);

#endif
