/* Running another program as the SAT solver. */
#ifndef CNF_OUTSIDE_H
#define CNF_OUTSIDE_H

#include "cnf/claim.h"

/* The command is split into words at spaces, except within quotes; no shell sees it. The formula is
 * its standard input, and /dev/stdin is added as a last word unless it has that already. Refuses a
 * solver that cannot be started, crashes, or gives no verdict or a wrong model. */
Claim outside_solve(const Cnf *cnf, const char *command);

#endif
