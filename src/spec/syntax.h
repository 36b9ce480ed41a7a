/* Looking at the source text to explain what went wrong with it. */
#ifndef SPEC_SYNTAX_H
#define SPEC_SYNTAX_H

#include "spec/source.h"

/* A hint about a word processor's quotes or dashes if the line at `text` has any, else `hint`. */
const char *syntax_hint(const char *text, const char *hint);

/* What libyaml says. */
typedef struct {
    const Source *source;
    const char *problem, *context;
    const char *at, *context_at; /* in the source's text */
    bool follows_block;          /* the last value read was a `|` block */
} SyntaxError;

_Noreturn void syntax_refuse(Job *job, const SyntaxError *error);

#endif
