/* Models by propagation and search. */
#ifndef ENGINES_BACKTRACK_MODEL_MODEL_H
#define ENGINES_BACKTRACK_MODEL_MODEL_H

#include "engines/engine.h"

extern const Engine BACKTRACK_MODELS;

#endif
