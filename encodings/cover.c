/* cover: a tiling as a choice of placements.
 *
 * Variables  place(p)  placement p is used
 * Clauses    each cell lies under exactly one placement
 *            each limited supply has between its least and its most placements
 * Size       a variable for each placement, and about 5 clauses for each cell that it covers;
 *            L-trominoes take 4 variables and 67 clauses a cell
 *
 * Copies of a piece share their variables and are only counted, so the solver never tries the same
 * tiling with two copies exchanged. */
#include "encodings/encoding.h"

#include "base/text.h"
#include "cnf/cardinality.h"
#include "forms/cover.h"
#include "puzzle/shape.h"

enum { CLAUSES_PER_COVERING = 6 };

typedef struct {
    Cover cover;
    Literal *place;      /* of each option */
    uint32_t *option_of; /* each of those variables, from the first */
} Key;

/* Placements are numbered by their first cell, so that the solver works down the board. */
static void declare_variables(Cnf *cnf, Key *key) {
    const Cover *cover = &key->cover;
    const Variables block = cnf_variables(cnf, "place", cover->option_count);
    uint32_t count = 0;
    key->option_of = NEW(cnf->job, uint32_t, cover->option_count);
    key->place = NEW(cnf->job, Literal, cover->option_count);
    for (uint32_t cell = 0; cell < cover->cell_count; cell++) {
        const Indices over = cover_options_at(cover, cell);
        for (uint32_t i = 0; i < over.count; i++) {
            if (key->place[over.items[i]] == 0) {
                key->option_of[count] = over.items[i];
                key->place[over.items[i]] = variable_at(block, count++);
            }
        }
    }
}

static void cover_each_cell(Cnf *cnf, const Key *key) {
    LiteralList scratch = {0};
    for (uint32_t cell = 0; cell < key->cover.cell_count; cell++) {
        const Indices over = cover_options_at(&key->cover, cell);
        scratch.count = 0;
        for (uint32_t i = 0; i < over.count; i++) {
            PUSH(cnf->job, &scratch, key->place[over.items[i]]);
        }
        cnf_exactly_one(cnf, literals_in(&scratch));
    }
}

/* Refuses a huge board before its placements are listed. */
static void expect_placements(const Cnf *cnf, const Puzzle *puzzle) {
    double placements = 0, coverings = 0;
    for (uint32_t i = 0; i < puzzle->tiling.piece_count; i++) {
        const Piece *piece = &puzzle->tiling.pieces[i];
        const Orientations turned = piece_orientations(cnf->job, &puzzle->board, piece);
        for (uint32_t k = 0; k < turned.count && piece->most > 0; k++) {
            const Square box = shape_extent(turned.cells[k], piece->size);
            const double places = clear_places(&puzzle->board, box, piece->size);
            placements += places;
            coverings += places * piece->size;
        }
    }
    cnf_expect(cnf, placements, coverings * CLAUSES_PER_COVERING);
}

static void *encode(Cnf *cnf, const Puzzle *puzzle) {
    Key *key = NEW(cnf->job, Key, 1);
    const Cover *cover = &key->cover;
    expect_placements(cnf, puzzle);
    key->cover = cover_of(cnf->job, puzzle);
    cnf_expect(cnf, cover->option_count,
               (double)cover->first_at[cover->cell_count] * CLAUSES_PER_COVERING);
    declare_variables(cnf, key);
    cover_each_cell(cnf, key);
    for (uint32_t i = 0; i < cover->supply_count; i++) {
        const Supply *supply = &cover->supplies[i];
        if (supply->is_limited) {
            const Literals uses = {key->place + supply->first_option, supply->option_count};
            cnf_between(cnf, uses, supply->least, supply->most);
        }
    }
    return key;
}

static bool decode(Job *job, const void *untyped_key, const bool *model, SolutionReader *read,
                   void *data) {
    const Key *key = untyped_key;
    LIST(uint32_t) chosen = {0};
    for (uint32_t option = 0; option < key->cover.option_count; option++) {
        if (model[key->place[option]]) {
            PUSH(job, &chosen, option);
        }
    }
    const Solution tiling = cover_solution(job, &key->cover, chosen.items, chosen.count);
    return read(job, &tiling, data);
}

static const char *meaning(Job *job, const void *untyped_key, uint32_t index) {
    const Key *key = untyped_key;
    const Puzzle *puzzle = key->cover.puzzle;
    const uint32_t supply = key->cover.options[key->option_of[index]].supply;
    const Indices cells = cover_cells_of(&key->cover, key->option_of[index]);
    Text text = {0};
    text_add(job, &text, "%s",
             supply < puzzle->tiling.piece_count ? puzzle->tiling.pieces[supply].name : "(gap)");
    for (uint32_t i = 0; i < cells.count; i++) {
        text_add(job, &text, " %s",
                 board_square_code(job, &puzzle->board, key->cover.squares[cells.items[i]]));
    }
    return text_of(&text);
}

static Literal given(Cnf *cnf, void *untyped_key, const Puzzle *fuller, size_t index) {
    const Key *key = untyped_key;
    const Placed *placed = &fuller->tiling.placed[index];
    const uint32_t size = fuller->tiling.pieces[placed->piece].size;
    uint32_t *cells = NEW(cnf->job, uint32_t, size);
    for (uint32_t i = 0; i < size; i++) {
        cells[i] = cover_cell_at(&key->cover, placed->cells[i]);
    }
    const uint32_t option = cover_option_on(cnf->job, &key->cover, placed->piece, cells);
    return option != COVER_NONE ? key->place[option] : NEVER;
}

const Encoding COVER_ENCODING = {.name = "cover",
                                 .kind = KIND_TILING,
                                 .encode = encode,
                                 .decode = decode,
                                 .meaning = meaning,
                                 .given = given};
