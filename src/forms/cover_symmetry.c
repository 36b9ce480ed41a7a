#include "forms/cover_symmetry.h"

#include <stdlib.h>

uint32_t *cover_cell_images(Job *job, const Cover *cover, const Symmetry *symmetry) {
    uint32_t *images = NEW(job, uint32_t, cover->cell_count);
    for (uint32_t cell = 0; cell < cover->cell_count; cell++) {
        const Square image = symmetry_apply(symmetry, cover->squares[cell]);
        const Square *found =
            bsearch(&image, cover->squares, cover->cell_count, sizeof image, square_compare);
        images[cell] = (uint32_t)(found - cover->squares);
        job_spend(job, 4);
    }
    return images;
}

uint32_t cover_supply_image(const Cover *cover, const Symmetry *symmetry, uint32_t supply) {
    return supply < cover->puzzle->tiling.piece_count ? symmetry->pieces[supply] : supply;
}

static bool covers_images(Indices cover, Indices cells, const uint32_t *images) {
    for (uint32_t i = 0; i < cells.count; i++) {
        uint32_t k = 0;
        while (k < cover.count && cover.items[k] != images[cells.items[i]]) {
            k++;
        }
        if (k == cover.count) {
            return false;
        }
    }
    return true;
}

uint32_t cover_option_image(Job *job, const Cover *cover, const Symmetry *symmetry,
                            const uint32_t *cell_images, uint32_t option) {
    const uint32_t supply = cover_supply_image(cover, symmetry, cover->options[option].supply);
    const Indices cells = cover_cells_of(cover, option);
    const Indices candidates = cover_options_at(cover, cell_images[cells.items[0]]);
    job_spend(job, 1 + candidates.count / 4);
    for (uint32_t i = 0; i < candidates.count; i++) {
        if (cover->options[candidates.items[i]].supply == supply &&
            covers_images(cover_cells_of(cover, candidates.items[i]), cells, cell_images)) {
            return candidates.items[i];
        }
    }
    report_bug(job, "a symmetry of the puzzle maps a placement to none");
}
