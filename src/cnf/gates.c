#include "cnf/gates.h"

#include <stdlib.h>

static bool is_constant(Literal literal) {
    return abs(literal) == ALWAYS;
}

Literal gate_or(Cnf *cnf, Literals inputs) {
    Literal last = NEVER;
    size_t open = 0;
    for (size_t i = 0; i < inputs.count; i++) {
        if (inputs.items[i] == ALWAYS) {
            return ALWAYS;
        }
        last = inputs.items[i] != NEVER ? inputs.items[i] : last;
        open += inputs.items[i] != NEVER;
    }
    if (open <= 1) {
        return last;
    }
    const Literal output = cnf_auxiliary(cnf);
    Literal *const clause = NEW(cnf->job, Literal, inputs.count + 1);
    for (size_t i = 0; i < inputs.count; i++) {
        clause[i] = inputs.items[i];
        CLAUSE(cnf, -inputs.items[i], output);
    }
    clause[inputs.count] = -output;
    cnf_clause(cnf, (Literals){clause, inputs.count + 1});
    memory_free(cnf->job, clause);
    return output;
}

Literal gate_xor(Cnf *cnf, Literal a, Literal b) {
    if (is_constant(a) || is_constant(b)) {
        return is_constant(a) ? (a == ALWAYS ? -b : b) : (b == ALWAYS ? -a : a);
    }
    const Literal output = cnf_auxiliary(cnf);
    CLAUSE(cnf, -a, -b, -output);
    CLAUSE(cnf, a, b, -output);
    CLAUSE(cnf, a, -b, output);
    CLAUSE(cnf, -a, b, output);
    return output;
}

Literal gate_majority(Cnf *cnf, Literal a, Literal b, Literal c) {
    const Literal inputs[] = {a, b, c, a, b};
    for (size_t i = 0; i < 3; i++) {
        if (is_constant(inputs[i])) {
            return inputs[i] == ALWAYS ? gate_or(cnf, (Literals){inputs + i + 1, 2})
                                       : gate_both(cnf, inputs[i + 1], inputs[i + 2]);
        }
    }
    const Literal output = cnf_auxiliary(cnf);
    for (size_t i = 0; i < 3; i++) {
        CLAUSE(cnf, -inputs[i], -inputs[i + 1], output);
        CLAUSE(cnf, inputs[i], inputs[i + 1], -output);
    }
    return output;
}
