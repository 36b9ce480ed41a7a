/* Every engine, in the order in which `compare` lists them. */
#include "engines/engine.h"

static const Engine *const ENGINES[] = {
    NULL,
};

const Engine *engine_at(size_t index) {
    return index < COUNT_OF(ENGINES) ? ENGINES[index] : NULL;
}
