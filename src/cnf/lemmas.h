/* Reading a proof as PicoSAT writes it: a heading, and then a line of literals for each lemma. */
#ifndef CNF_LEMMAS_H
#define CNF_LEMMAS_H

#include "cnf/cnf.h"

/* It starts with only `lemmas` set. */
typedef struct {
    LiteralList *lemmas;
    bool is_past_heading, is_negative, has_digits;
    Literal number;
} LemmaReader;

/* Takes the next bytes, which may end anywhere. It judges nothing: that is for verify_proof(). */
void lemmas_read(Job *job, LemmaReader *reader, const char *bytes, size_t length);

#endif
