/* Tours by search, on any board and with any moves and clues. */
#ifndef ENGINES_BACKTRACK_TOUR_TOUR_H
#define ENGINES_BACKTRACK_TOUR_TOUR_H

#include "engines/engine.h"

extern const Engine BACKTRACK_TOURS;

#endif
