#include "tasks/candidates.h"

#include "base/text.h"
#include "puzzle/given.h"

const char *pattern_name(size_t pattern) {
    static const char *const NAMES[PATTERN_COUNT] = {"none",       "half-turn",  "quarter-turn",
                                                     "left-right", "top-bottom", "diagonal"};
    return pattern < PATTERN_COUNT ? NAMES[pattern] : NULL;
}

static void spell_out_steps(Job *job, Tour *tour, const Solution *solution) {
    Clue *const clues = NEW(job, Clue, solution->step_count);
    for (size_t i = 0; i < solution->step_count; i++) {
        clues[i] = (Clue){.step = i + 1, .square = solution->steps[i].at};
    }
    for (size_t i = 0; i < tour->clue_count; i++) {
        clues[tour->clues[i].step - 1] = tour->clues[i];
    }
    tour->clues = clues;
    tour->clue_count = solution->step_count;
}

static void spell_out_placements(Job *job, const Board *board, Tiling *tiling,
                                 const Solution *solution) {
    bool *const is_taken = NEW(job, bool, board_volume(board));
    LIST(Placed) placed = {0};
    for (size_t i = 0; i < tiling->placed_count; i++) {
        PUSH(job, &placed, tiling->placed[i]);
        for (uint32_t k = 0; k < tiling->pieces[tiling->placed[i].piece].size; k++) {
            is_taken[board_spot(board, tiling->placed[i].cells[k])] = true;
        }
    }
    for (const Step *step = solution->steps; step < solution->steps + solution->step_count;
         step++) {
        const Figure *const figure = &solution->figures[step->figure];
        Square *const cells = NEW(job, Square, figure->size);
        for (uint32_t k = 0; k < figure->size; k++) {
            cells[k] = figure_square(board, figure, step->at, k);
        }
        if (!is_taken[board_spot(board, cells[0])]) {
            PUSH(job, &placed, (Placed){.piece = figure->piece, .cells = cells});
        }
    }
    tiling->placed = placed.items;
    tiling->placed_count = placed.count;
}

static void spell_out_values(Job *job, Model *model, const Solution *solution) {
    bool *const is_given = NEW(job, bool, model->variable_count);
    LIST(Rule) rules = {0};
    for (const Rule *rule = model->rules; rule < model->rules + model->rule_count; rule++) {
        PUSH(job, &rules, *rule);
        if (rule->condition == NULL) {
            is_given[rule->variable] = true;
        }
    }
    for (uint32_t variable = 0; variable < model->variable_count; variable++) {
        if (!is_given[variable]) {
            PUSH(job, &rules, (Rule){.variable = variable, .value = solution->values[variable]});
        }
    }
    model->rules = rules.items;
    model->rule_count = rules.count;
}

const Puzzle *puzzle_spelling_out(Job *job, const Puzzle *puzzle, const Solution *solution) {
    Puzzle *const full = COPY(job, Puzzle, puzzle, 1);
    if (puzzle->kind == KIND_TOUR) {
        spell_out_steps(job, &full->tour, solution);
    } else if (puzzle->kind == KIND_TILING) {
        spell_out_placements(job, &full->board, &full->tiling, solution);
    } else {
        spell_out_values(job, &full->model, solution);
    }
    return full;
}

static Square image_in(const Board *frame, Pattern pattern, Square at) {
    const int32_t up = frame->rows - 1 - at.row, back = frame->columns - 1 - at.column;
    const Square images[PATTERN_COUNT] = {at,
                                          {up, back, at.layer},
                                          {at.column, up, at.layer},
                                          {at.row, back, at.layer},
                                          {up, at.column, at.layer},
                                          {at.column, at.row, at.layer}};
    return images[pattern];
}

/* A tour's board, or the last two dimensions of an array, whose first variable is `*first`. */
static Board frame_of(const Puzzle *full, size_t given, Spot *spot, uint32_t *first) {
    if (full->kind == KIND_TOUR) {
        *spot = board_spot(&full->board, full->tour.clues[given].square);
        return full->board;
    }
    const uint32_t variable = full->model.rules[given].variable;
    const Array *const array = model_array_of(&full->model, variable);
    const uint32_t axes = array->dimension_count;
    const uint32_t columns = axes > 0 ? array->sizes[axes - 1] : 1,
                   rows = axes > 1 ? array->sizes[axes - 2] : 1;
    *spot = variable - array->first;
    *first = array->first;
    return (Board){.rows = (int32_t)rows,
                   .columns = (int32_t)columns,
                   .layers = (int32_t)(array->count / rows / columns)};
}

size_t *pattern_rings(Job *job, const Puzzle *full, Pattern pattern) {
    const Place place = {.source = full->source};
    const size_t count = given_count(full);
    if (pattern != PATTERN_NONE && full->kind == KIND_TILING) {
        refuse(job, place, "leave out --symmetry",
               "placed pieces cannot follow a symmetric pattern, since the tiling itself is rarely "
               "symmetric");
    }
    size_t *const next = NEW(job, size_t, count);
    size_t *const given_on =
        NEW(job, size_t,
            full->kind == KIND_MODEL ? full->model.variable_count : board_volume(&full->board));
    for (size_t i = 0; i < 2 * count; i++) {
        const size_t given = i < count ? i : i - count;
        next[given] = given;
        if (pattern == PATTERN_NONE ||
            (full->kind == KIND_MODEL && full->model.rules[given].condition != NULL)) {
            continue;
        }
        Spot spot;
        uint32_t first = 0;
        const Board frame = frame_of(full, given, &spot, &first);
        const Square image = image_in(&frame, pattern, board_square(&frame, spot));
        if (!board_is_cell(&frame, image)) {
            refuse(job, place, "choose another --symmetry", "the %s does not have %s symmetry",
                   full->kind == KIND_TOUR ? "board" : "shape of an array", pattern_name(pattern));
        }
        /* The first round notes where each given is, and the second links them. */
        if (i < count) {
            given_on[first + spot] = given;
        } else {
            next[given] = given_on[first + board_spot(&frame, image)];
        }
    }
    return next;
}
