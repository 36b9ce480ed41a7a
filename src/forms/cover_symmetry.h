/* What a symmetry of a tiling puzzle does to its cover. */
#ifndef FORMS_COVER_SYMMETRY_H
#define FORMS_COVER_SYMMETRY_H

#include "forms/cover.h"
#include "puzzle/symmetry.h"

/* The cell that each cell becomes. */
uint32_t *cover_cell_images(Job *job, const Cover *cover, const Symmetry *symmetry);

uint32_t cover_supply_image(const Cover *cover, const Symmetry *symmetry, uint32_t supply);

/* `cell_images` are those of the symmetry. */
uint32_t cover_option_image(Job *job, const Cover *cover, const Symmetry *symmetry,
                            const uint32_t *cell_images, uint32_t option);

#endif
