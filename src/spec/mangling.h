/* Catching pictures that YAML changes without a word. */
#ifndef SPEC_MANGLING_H
#define SPEC_MANGLING_H

#include "spec/picture.h"

/* Refuses a scalar whose rows were joined, or cut short by a comment. */
void mangling_check_scalar(Job *job, const Node *node);
/* Refuses a comment next to the scalar that would pass for a row of the picture. */
void mangling_check_comments(Job *job, const Node *node, const Picture *picture);

#endif
