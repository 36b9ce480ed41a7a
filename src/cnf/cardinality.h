/* Clauses that bound how many of some literals hold. */
#ifndef CNF_CARDINALITY_H
#define CNF_CARDINALITY_H

#include "cnf/cnf.h"

/* Either bound may exceed the number of literals, and `least` may exceed `most`. */
void cnf_between(Cnf *cnf, Literals literals, size_t least, size_t most);

static inline void cnf_exactly(Cnf *cnf, Literals literals, size_t count) {
    cnf_between(cnf, literals, count, count);
}

static inline void cnf_exactly_one(Cnf *cnf, Literals literals) {
    cnf_between(cnf, literals, 1, 1);
}

#endif
