/* The clauses for each sort of constraint. `integers` has one for each unknown. */
#ifndef ENCODINGS_MODEL_RULES_H
#define ENCODINGS_MODEL_RULES_H

#include "encodings/model/integer.h"

typedef void RuleEncoder(Cnf *cnf, Integer *integers, const Constraint *constraint);

RuleEncoder encode_linear, encode_distinct, encode_product, encode_table, encode_runs;

/* Whether the sum is so related to 0, by adders: their size grows with the number of digits. */
Literal linear_in_binary(Cnf *cnf, Integer *integers, const Constraint *constraint);

/* All at once, or else only against a model that breaks it. The second says whether it holds. */
RuleEncoder encode_connected;
bool refine_connected(Cnf *cnf, Integer *integers, const Constraint *constraint, const bool *model);

#endif
