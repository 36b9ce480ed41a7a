/* Every engine, in the order in which `compare` lists them. */
#include "engines/engine.h"

#include "engines/backtrack/model/model.h"
#include "engines/backtrack/tiling/tiling.h"
#include "engines/backtrack/tour/tour.h"
#include "engines/divide/tiling/tiling.h"
#include "engines/divide/tour/tour.h"
#include "engines/frontier/frontier.h"
#include "engines/sat/sat.h"

static const Engine *const ENGINES[] = {
    &SAT_TOURS,
    &SAT_TILINGS,
    &BACKTRACK_TOURS,
    &BACKTRACK_TILINGS,
    &DIVIDE_TOURS,
    &DIVIDE_TILINGS,
    &FRONTIER_TOURS,
    &FRONTIER_TILINGS,
    &SAT_MODELS,
    &BACKTRACK_MODELS,
    NULL,
};

const Engine *engine_at(size_t index) {
    return index < COUNT_OF(ENGINES) ? ENGINES[index] : NULL;
}
