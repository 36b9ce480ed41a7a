/* Literals that are functions of others. Constants are folded, so a gate may cost nothing. */
#ifndef CNF_GATES_H
#define CNF_GATES_H

#include "cnf/cnf.h"

Literal gate_or(Cnf *cnf, Literals inputs);
Literal gate_xor(Cnf *cnf, Literal a, Literal b);
/* At least two of the three. */
Literal gate_majority(Cnf *cnf, Literal a, Literal b, Literal c);

static inline Literal gate_both(Cnf *cnf, Literal a, Literal b) {
    return -gate_or(cnf, LITERALS(-a, -b));
}

static inline void cnf_equate(Cnf *cnf, Literal a, Literal b) {
    CLAUSE(cnf, -a, b);
    CLAUSE(cnf, a, -b);
}

static inline bool literal_holds(const bool *model, Literal literal) {
    return literal == ALWAYS ||
           (literal != NEVER && (literal > 0 ? model[literal] : !model[-literal]));
}

#endif
