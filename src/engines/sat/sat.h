/* The engines that compile a puzzle to CNF and hand it to a SAT solver. */
#ifndef ENGINES_SAT_SAT_H
#define ENGINES_SAT_SAT_H

#include "engines/engine.h"

extern const Engine SAT_TOURS, SAT_TILINGS, SAT_MODELS;

#endif
