/* Knight's tours by divide and conquer. */
#ifndef ENGINES_DIVIDE_TOUR_TOUR_H
#define ENGINES_DIVIDE_TOUR_TOUR_H

#include "engines/engine.h"

extern const Engine DIVIDE_TOURS;

#endif
