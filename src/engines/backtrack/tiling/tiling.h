/* The `backtrack` engine for tilings. */
#ifndef ENGINES_BACKTRACK_TILING_TILING_H
#define ENGINES_BACKTRACK_TILING_TILING_H

#include "engines/engine.h"

extern const Engine BACKTRACK_TILINGS;

#endif
