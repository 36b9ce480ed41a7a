/* The checker of certificates. It shares no logic with presolve, which finds them. */
#ifndef VERIFY_CERTIFICATE_H
#define VERIFY_CERTIFICATE_H

#include "puzzle/certificate.h"
#include "puzzle/puzzle.h"

/* The first fault in words, or NULL if the certificate proves that there is no solution. */
const char *verify_certificate(Job *job, const Puzzle *puzzle, const Certificate *certificate);

#endif
