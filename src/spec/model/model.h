/* Reading the parts of a model. */
#ifndef SPEC_MODEL_MODEL_H
#define SPEC_MODEL_MODEL_H

#include "spec/model/symbols.h"

typedef struct {
    Job *job;
    Symbols symbols;
    Model *model;
    LIST(Rule) rules;
    LIST(Fence) fences;
} ModelReader;

void read_givens(ModelReader *reader, const Node *node);

#endif
