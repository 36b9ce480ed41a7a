/* Colours for pieces, so that no two that touch have the same. */
#ifndef OUTPUT_PALETTE_H
#define OUTPUT_PALETTE_H

#include "output/view.h"

/* Sets the colour of every patch that has a piece. */
void palette_apply(Job *job, const View *view);

#endif
