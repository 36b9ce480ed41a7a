/* Tilings by L-trominoes, constructed in linear time and streamed. */
#ifndef ENGINES_DIVIDE_TILING_TILING_H
#define ENGINES_DIVIDE_TILING_TILING_H

#include "engines/engine.h"

extern const Engine DIVIDE_TILINGS;

#endif
