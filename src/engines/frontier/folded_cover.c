#include "engines/frontier/folded_cover.h"

typedef struct {
    const Cover *cover;
    const Symmetry *symmetry;
    const uint32_t *cell_images;
    uint32_t *orbit_sizes; /* of each leading cell */
    uint32_t *last_option; /* for each leading cell: the last one that touched it, plus one */
} Folder;

static uint32_t image_of(Job *job, const Folder *folder, uint32_t option) {
    return folder->symmetry == NULL ? option
                                    : cover_option_image(job, folder->cover, folder->symmetry,
                                                         folder->cell_images, option);
}

static void fold_option(Job *job, const Folder *folder, uint32_t option, FoldedCover *folded) {
    const Cover *const cover = folder->cover;
    Terrain *const terrain = &folded->terrain;
    Draw draw = {folded->supply_leaders[cover->options[option].supply], 0};
    const Indices cells = cover_cells_of(cover, option);
    uint64_t laid = 0, covered = 0;
    uint32_t member = option;
    do {
        draw.amount += cover->options[member].supply == draw.supply;
        laid += cells.count;
        member = image_of(job, folder, member);
    } while (member > option);
    if (member < option || draw.amount > cover->supplies[draw.supply].most) {
        return;
    }
    for (uint32_t i = 0; i < cells.count; i++) {
        const uint32_t leader = terrain->leaders[cells.items[i]];
        if (folder->last_option[leader] != option + 1) {
            folder->last_option[leader] = option + 1;
            covered += folder->orbit_sizes[leader];
            PUSH(job, &terrain->tied, leader);
        }
    }
    if (covered == laid) {
        PUSH(job, &terrain->tie_ends, (uint32_t)terrain->tied.count);
        PUSH(job, &folded->draws, draw);
    } else {
        terrain->tied.count = terrain_tie_start(terrain, terrain->tie_ends.count);
    }
}

FoldedCover cover_folded(Job *job, const Cover *cover, const Symmetry *symmetry) {
    const Folder folder = {
        cover, symmetry, symmetry ? cover_cell_images(job, cover, symmetry) : NULL,
        NEW(job, uint32_t, cover->cell_count), NEW(job, uint32_t, cover->cell_count)};
    uint32_t *const supply_images = NEW(job, uint32_t, cover->supply_count);
    for (uint32_t i = 0; i < cover->supply_count; i++) {
        supply_images[i] = symmetry ? cover_supply_image(cover, symmetry, i) : i;
    }
    FoldedCover folded = {
        .terrain = {.board = &cover->puzzle->board,
                    .squares = cover->squares,
                    .cell_count = cover->cell_count,
                    .item_count = cover->cell_count,
                    .leaders = orbit_leaders(job, folder.cell_images, cover->cell_count)},
        .supply_leaders = orbit_leaders(job, supply_images, cover->supply_count)};
    for (uint32_t cell = 0; cell < cover->cell_count; cell++) {
        folder.orbit_sizes[folded.terrain.leaders[cell]]++;
    }
    for (uint32_t option = 0; option < cover->option_count; option++) {
        fold_option(job, &folder, option, &folded);
        job_spend(job, 3);
    }
    return folded;
}
