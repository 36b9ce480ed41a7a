/* Reading `tiles` and `pieces`: the shapes that a tiling may use, and how many of each. */
#ifndef SPEC_SUPPLY_H
#define SPEC_SUPPLY_H

#include "spec/reader.h"

/* Fills in the tiling's pieces, and returns their indices by name. */
Names read_supply(Reader *reader);

#endif
