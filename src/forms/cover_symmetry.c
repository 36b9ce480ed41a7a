#include "forms/cover_symmetry.h"

uint32_t *cover_cell_images(Job *job, const Cover *cover, const Symmetry *symmetry) {
    uint32_t *images = NEW(job, uint32_t, cover->cell_count);
    for (uint32_t cell = 0; cell < cover->cell_count; cell++) {
        images[cell] = cover_cell_at(cover, symmetry_apply(symmetry, cover->squares[cell]));
        job_spend(job, 4);
    }
    return images;
}

uint32_t cover_supply_image(const Cover *cover, const Symmetry *symmetry, uint32_t supply) {
    return supply < cover->puzzle->tiling.piece_count ? symmetry->pieces[supply] : supply;
}

uint32_t cover_option_image(Job *job, const Cover *cover, const Symmetry *symmetry,
                            const uint32_t *cell_images, uint32_t option) {
    const uint32_t supply = cover_supply_image(cover, symmetry, cover->options[option].supply);
    const Indices cells = cover_cells_of(cover, option);
    uint32_t *images = NEW(job, uint32_t, cells.count);
    for (uint32_t i = 0; i < cells.count; i++) {
        images[i] = cell_images[cells.items[i]];
    }
    const uint32_t image = cover_option_on(job, cover, supply, images);
    memory_free(job, images);
    if (image == COVER_NONE) {
        report_bug(job, "a symmetry of the puzzle maps a placement to none");
    }
    return image;
}
