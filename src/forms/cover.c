/* Lowers a tiling to exact cover. Every orientation of every piece is tried with its first cell on
 * every free cell, which meets each placement once unless the board wraps. */
#include "forms/cover.h"

#include "base/random.h"
#include "forms/supplies.h"
#include "puzzle/shape.h"

#include <stdlib.h>
#include <string.h>

#define NO_CELL UINT32_MAX

typedef struct {
    Job *job;
    const Board *board;
    uint32_t *cell_at; /* of each spot, or NO_CELL */
    Square *squares;
    uint32_t cell_count;
    Supply *supplies;
    uint32_t supply_count;
    LIST(Figure) figures;
    Option *options;
    uint32_t option_count;
    uint32_t *option_cells;
    uint32_t entry_count; /* of option_cells */
    uint32_t *seen;       /* on a wrapped board, a hash table of option numbers plus one */
    size_t seen_mask;
} Builder;

/* Indices have 32 bits, so a form that outgrows them fits in no amount of memory. */
static void expect_room(Job *job, double indices, double bytes) {
    memory_expect(job, bytes);
    if (indices >= UINT32_MAX) {
        job_stop(job, STOP_MEMORY);
    }
}

/* Marks holes and placed pieces as taken. Returns false if two of the pieces overlap. */
static bool take_squares(Builder *builder, const Tiling *tiling) {
    const Board *board = builder->board;
    for (size_t i = 0; i < board->hole_count; i++) {
        builder->cell_at[board->holes[i]] = NO_CELL;
    }
    for (size_t i = 0; i < tiling->placed_count; i++) {
        const Placed *placed = &tiling->placed[i];
        for (uint32_t k = 0; k < tiling->pieces[placed->piece].size; k++) {
            uint32_t *cell = &builder->cell_at[board_spot(board, placed->cells[k])];
            if (*cell == NO_CELL) {
                return false;
            }
            *cell = NO_CELL;
        }
    }
    return true;
}

static void number_cells(Builder *builder) {
    const Board *board = builder->board;
    uint32_t *cell = builder->cell_at;
    for (int32_t layer = 0; layer < board->layers; layer++) {
        for (int32_t row = 0; row < board->rows; row++) {
            for (int32_t column = 0; column < board->columns; column++, cell++) {
                if (*cell != NO_CELL) {
                    *cell = builder->cell_count++;
                    builder->squares[*cell] = (Square){row, column, layer};
                }
            }
            job_spend(builder->job, 1 + (uint64_t)board->columns / 4);
        }
    }
}

/* At most how many places an orientation has. */
static double places_for(const Builder *builder, const Figure *figure) {
    const Board *board = builder->board;
    Square reach = {0};
    for (uint32_t i = 0; i < figure->size; i++) {
        const Square offset = figure->offsets[i];
        reach = (Square){MAX(reach.row, offset.row), MAX(reach.column, offset.column),
                         MAX(reach.layer, offset.layer)};
    }
    const double rows = board->wraps_rows ? board->rows : MAX(board->rows - reach.row, 0);
    const double columns =
        board->wraps_columns ? board->columns : MAX(board->columns - reach.column, 0);
    return MIN(rows * columns * MAX(board->layers - reach.layer, 0), builder->cell_count);
}

static void list_orientations(Builder *builder, const Tiling *tiling) {
    for (uint32_t i = 0; i < tiling->piece_count; i++) {
        const Piece *piece = &tiling->pieces[i];
        const Orientations turned = piece_orientations(builder->job, builder->board, piece);
        for (uint32_t k = 0; k < turned.count; k++) {
            PUSH(builder->job, &builder->figures, (Figure){i, piece->size, turned.cells[k]});
        }
    }
}

static void reserve_options(Builder *builder, bool has_gaps) {
    double options = has_gaps ? builder->cell_count : 0;
    double entries = options;
    uint32_t largest = 0; /* a placement is tried in the room after the last option */
    for (size_t i = 0; i < builder->figures.count; i++) {
        const Figure *figure = &builder->figures.items[i];
        const double places = places_for(builder, figure);
        options += places;
        entries += places * figure->size;
        largest = MAX(largest, figure->size);
    }
    expect_room(builder->job, entries + largest,
                options * sizeof(Option) + 2 * entries * sizeof(uint32_t));
    builder->options = NEW(builder->job, Option, (size_t)options);
    builder->option_cells = NEW(builder->job, uint32_t, (size_t)entries + largest);
    if (builder->board->wraps_rows || builder->board->wraps_columns) {
        while ((double)builder->seen_mask < 1.5 * options) {
            builder->seen_mask = 2 * builder->seen_mask + 1;
        }
        builder->seen = NEW(builder->job, uint32_t, builder->seen_mask + 1);
    }
}

/* Writes the cells under a figure, and returns false if one of them is not free. */
static bool find_cells(const Builder *builder, const Figure *figure, Square at, uint32_t *cells) {
    const Board *board = builder->board;
    for (uint32_t i = 0; i < figure->size; i++) {
        Square square = square_sum(at, figure->offsets[i]);
        if (!board_contains(board, square)) {
            square = board_wrapped(board, square);
            if (!board_contains(board, square)) {
                return false;
            }
        }
        cells[i] = builder->cell_at[board_spot(board, square)];
        if (cells[i] == NO_CELL) {
            return false;
        }
    }
    return true;
}

/* Returns false if a cell comes twice, as when a piece wraps round onto itself. */
static bool sort_cells(Job *job, uint32_t *cells, uint32_t size) {
    for (uint32_t i = 1; i < size; i++) {
        const uint32_t cell = cells[i];
        uint32_t place = i;
        for (; place > 0 && cells[place - 1] > cell; place--) {
            cells[place] = cells[place - 1];
        }
        cells[place] = cell;
        job_spend(job, (i - place) / 8);
        if (place > 0 && cells[place - 1] == cell) {
            return false;
        }
    }
    return true;
}

/* Notes that the next option has these cells, unless one of the same piece has them already. */
static bool claim_cells(Builder *builder, const Figure *figure, const uint32_t *cells) {
    uint64_t hash = figure->piece;
    for (uint32_t i = 0; i < figure->size; i++) {
        hash = random_mix(hash << 1 ^ (uint64_t)cells[i] << 32);
    }
    size_t slot = hash & builder->seen_mask;
    for (; builder->seen[slot] != 0; slot = (slot + 1) & builder->seen_mask) {
        const Option *other = &builder->options[builder->seen[slot] - 1];
        if (other->supply == figure->piece && memcmp(builder->option_cells + other->first_cell,
                                                     cells, figure->size * sizeof *cells) == 0) {
            return false;
        }
    }
    builder->seen[slot] = builder->option_count + 1;
    return true;
}

/* Its cells are already written. */
static void add_option(Builder *builder, uint32_t supply, Step step) {
    builder->options[builder->option_count++] = (Option){supply, builder->entry_count, step};
    builder->entry_count += builder->supplies[supply].size;
    builder->supplies[supply].option_count++;
}

static void try_figure(Builder *builder, uint32_t index, Square first) {
    const Figure *figure = &builder->figures.items[index];
    uint32_t *cells = builder->option_cells + builder->entry_count;
    Square at = square_difference(first, figure->offsets[0]);
    job_spend(builder->job, 1 + figure->size / 2);
    if (!find_cells(builder, figure, at, cells)) {
        return;
    }
    if (builder->seen != NULL) {
        if (!sort_cells(builder->job, cells, figure->size) ||
            !claim_cells(builder, figure, cells)) {
            return;
        }
        at = board_wrapped(builder->board, at);
    }
    add_option(builder, figure->piece, (Step){at, index});
}

static void list_options(Builder *builder, const Tiling *tiling) {
    uint32_t end = 0;
    for (uint32_t supply = 0; supply < builder->supply_count; supply++) {
        const uint32_t start = end;
        while (end < builder->figures.count && builder->figures.items[end].piece == supply) {
            end++;
        }
        builder->supplies[supply].first_option = builder->option_count;
        for (uint32_t cell = 0; cell < builder->cell_count; cell++) {
            for (uint32_t figure = start; figure < end; figure++) {
                try_figure(builder, figure, builder->squares[cell]);
            }
            if (supply == tiling->piece_count) {
                builder->option_cells[builder->entry_count] = cell;
                add_option(builder, supply, (Step){builder->squares[cell], 0});
            }
        }
    }
}

/* A counting sort of the options by cell, filled backwards so that each list ascends. */
static void index_by_cell(Job *job, Cover *cover, uint32_t entry_count) {
    uint32_t *first_at = NEW(job, uint32_t, (size_t)cover->cell_count + 1);
    uint32_t *options_at = NEW(job, uint32_t, entry_count);
    for (uint32_t i = 0; i < entry_count; i++) {
        first_at[cover->option_cells[i]]++;
    }
    for (uint32_t cell = 0; cell < cover->cell_count; cell++) {
        first_at[cell + 1] += first_at[cell];
    }
    for (uint32_t option = cover->option_count; option-- > 0;) {
        const Indices cells = cover_cells_of(cover, option);
        for (uint32_t i = 0; i < cells.count; i++) {
            options_at[--first_at[cells.items[i]]] = option;
        }
        job_spend(job, 1 + cells.count / 4);
    }
    cover->first_at = first_at;
    cover->options_at = options_at;
}

Cover cover_of(Job *job, const Puzzle *puzzle) {
    const Tiling *tiling = &puzzle->tiling;
    const double volume = (double)board_volume(&puzzle->board);
    /* Nearly every cell starts an option: refuse now what would be refused after numbering. */
    expect_room(job, volume,
                volume * sizeof(uint32_t) +
                    (double)board_cell_count(&puzzle->board) * (sizeof(Square) + sizeof(Option)));
    Builder builder = {.job = job, .board = &puzzle->board};
    list_orientations(&builder, tiling);
    builder.cell_at = NEW(job, uint32_t, (size_t)volume);
    builder.squares = NEW(job, Square, (size_t)board_cell_count(&puzzle->board));
    const bool is_sound = take_squares(&builder, tiling);
    if (is_sound) {
        number_cells(&builder);
    } else {
        builder.cell_count = 1;
    }
    builder.supplies = supplies_for(job, tiling, builder.cell_count);
    builder.supply_count = supplies_count(tiling);
    reserve_options(&builder, tiling->gaps > 0);
    if (is_sound) {
        list_options(&builder, tiling);
    }
    memory_free(job, builder.seen);
    memory_free(job, builder.cell_at);
    for (size_t i = 0; i < tiling->placed_count; i++) {
        const Placed *placed = &tiling->placed[i];
        PUSH(job, &builder.figures,
             (Figure){placed->piece, tiling->pieces[placed->piece].size, placed->cells});
    }
    Cover cover = {.puzzle = puzzle,
                   .cell_count = builder.cell_count,
                   .squares = builder.squares,
                   .supplies = builder.supplies,
                   .supply_count = builder.supply_count,
                   .options = builder.options,
                   .option_count = builder.option_count,
                   .option_cells = builder.option_cells,
                   .figures = builder.figures.items,
                   .figure_count = (uint32_t)builder.figures.count};
    index_by_cell(job, &cover, builder.entry_count);
    return cover;
}

bool cover_area_adds_up(const Cover *cover) {
    for (uint32_t i = 0; i < cover->supply_count; i++) {
        if (cover->supplies[i].least > cover->supplies[i].most) {
            return false;
        }
    }
    return true;
}

uint32_t cover_cell_at(const Cover *cover, Square square) {
    const Square *found =
        bsearch(&square, cover->squares, cover->cell_count, sizeof square, square_compare);
    return found != NULL ? (uint32_t)(found - cover->squares) : COVER_NONE;
}

uint32_t cover_option_on(Job *job, const Cover *cover, uint32_t supply, uint32_t *cells) {
    const uint32_t size = cover->supplies[supply].size;
    if (!sort_cells(job, cells, size) || cells[size - 1] == COVER_NONE) {
        return COVER_NONE;
    }
    const Indices candidates = cover_options_at(cover, cells[0]);
    job_spend(job, 1 + candidates.count / 4);
    for (const uint32_t *option = candidates.items; option < candidates.items + candidates.count;
         option++) {
        if (cover->options[*option].supply == supply &&
            memcmp(cover_cells_of(cover, *option).items, cells, size * sizeof *cells) == 0) {
            return *option;
        }
    }
    return COVER_NONE;
}

Solution cover_solution(Job *job, const Cover *cover, const uint32_t *options, size_t count) {
    const Tiling *tiling = &cover->puzzle->tiling;
    Step *steps = NEW(job, Step, tiling->placed_count + count);
    size_t step_count = 0;
    /* The figure of a placed piece holds its squares, which are offsets from the corner. */
    for (size_t i = cover->figure_count - tiling->placed_count; i < cover->figure_count; i++) {
        steps[step_count++] = (Step){.figure = (uint32_t)i};
    }
    for (size_t i = 0; i < count; i++) {
        const Option *option = &cover->options[options[i]];
        if (option->supply < tiling->piece_count) {
            steps[step_count++] = option->step;
        }
    }
    return (Solution){.figures = cover->figures,
                      .figure_count = cover->figure_count,
                      .steps = steps,
                      .step_count = step_count};
}
