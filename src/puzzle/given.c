#include "puzzle/given.h"

#include "base/text.h"

#include <string.h>

size_t given_count(const Puzzle *puzzle) {
    return puzzle->kind == KIND_MODEL  ? puzzle->model.rule_count
           : puzzle->kind == KIND_TOUR ? puzzle->tour.clue_count
                                       : puzzle->tiling.placed_count;
}

const char *given_text(Job *job, const Puzzle *puzzle, size_t index) {
    if (puzzle->kind == KIND_MODEL) {
        return rule_text(job, &puzzle->model, &puzzle->model.rules[index]);
    }
    if (puzzle->kind == KIND_TOUR) {
        const Clue *const clue = &puzzle->tour.clues[index];
        return text_format(job, "step %s on %s", text_number(job, clue->step),
                           board_square_name(job, &puzzle->board, clue->square));
    }
    const Placed *const placed = &puzzle->tiling.placed[index];
    return text_format(job, "the %s placed on %s", puzzle->tiling.pieces[placed->piece].name,
                       board_square_name(job, &puzzle->board, placed->cells[0]));
}

Place given_place(const Puzzle *puzzle, size_t index) {
    return puzzle->kind == KIND_MODEL  ? puzzle->model.rules[index].place
           : puzzle->kind == KIND_TOUR ? puzzle->tour.clues[index].place
                                       : puzzle->tiling.placed[index].place;
}

static void *kept_items(Job *job, const void *items, size_t size, size_t *count,
                        const bool *is_kept) {
    char *const kept = memory_take(job, *count, size);
    size_t kept_count = 0;
    for (size_t i = 0; i < *count; i++) {
        if (is_kept[i]) {
            memcpy(kept + kept_count++ * size, (const char *)items + i * size, size);
        }
    }
    *count = kept_count;
    return kept;
}

const Puzzle *puzzle_keeping(Job *job, const Puzzle *puzzle, const bool *is_kept) {
    Puzzle *const part = COPY(job, Puzzle, puzzle, 1);
    if (puzzle->kind == KIND_TOUR) {
        part->tour.clues =
            kept_items(job, part->tour.clues, sizeof(Clue), &part->tour.clue_count, is_kept);
        part->tour.is_numbered = true;
    } else if (puzzle->kind == KIND_MODEL) {
        part->model.rules =
            kept_items(job, part->model.rules, sizeof(Rule), &part->model.rule_count, is_kept);
    } else {
        part->tiling.placed = kept_items(job, part->tiling.placed, sizeof(Placed),
                                         &part->tiling.placed_count, is_kept);
    }
    return part;
}
