/* The board: its size or picture, then its labels, then the holes, which labels may name. */
#include "spec/picture.h"
#include "spec/reader.h"
#include "spec/syntax.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef LIST(Spot) Spots;

typedef struct {
    Reader *reader;
    const char *cells, *holes; /* the legend's characters */
    Spots *hole_spots;
} Drawing;

static const char LEGEND_HINT[] = "write it as {cell: \"0\", hole: \".\"}, with the quotes";

static bool legend_has(const char *characters, const Glyph *glyph) {
    uint32_t character = 0;
    if (*characters == '\0' ||
        text_decode(glyph->text, glyph->length, &character) != glyph->length) {
        return false;
    }
    char wanted[5] = {0};
    memcpy(wanted, glyph->text, glyph->length);
    return strstr(characters, wanted) != NULL;
}

/* Reads a string or list of characters, none of which may be among `taken`. */
static const char *read_characters(Job *job, const Node *node, const char *taken) {
    enum { MOST_BYTES = 256 };
    Text characters = {0};
    const Items items = node != NULL && node_is_blank(node) ? (Items){node, 1} : value_items(node);
    for (size_t i = 0; i < items.count; i++) {
        const Node *item = &items.items[i];
        const size_t length = strlen(item->text);
        const bool has_odd_quotes = length > 3 && syntax_hint(item->text, NULL) != NULL;
        if (length == 0 || characters.length + length > MOST_BYTES || has_odd_quotes ||
            strpbrk(item->text, " \t\n") != NULL) {
            value_refuse(job, item, "an entry of `legend`", "a few visible characters",
                         LEGEND_HINT);
        }
        for (Glyph glyph = {.text = item->text}; *glyph.text != '\0'; glyph.text += glyph.length) {
            uint32_t character = 0;
            glyph.length = MAX(text_decode(glyph.text, strlen(glyph.text), &character), 1);
            if (legend_has(taken, &glyph)) {
                refuse(job, item->place, LEGEND_HINT, "%s cannot be both a cell and a hole",
                       value_quoted(job, glyph.text, glyph.length));
            }
        }
        text_add(job, &characters, "%s", item->text);
    }
    return text_of(&characters);
}

static void read_legend(Job *job, const Node *node, Drawing *drawing) {
    static const char *const keys[] = {"cell", "hole"};
    const Node *values[COUNT_OF(keys)];
    if (node->kind != NODE_MAP) {
        value_refuse(job, node, "`legend`", "a mapping", LEGEND_HINT);
    }
    value_fields(job, node, keys, COUNT_OF(keys), values);
    drawing->cells = read_characters(job, values[0], "");
    drawing->holes = read_characters(job, values[1], drawing->cells);
}

static void add_drawn_clue(Job *job, Reader *reader, const Glyph *glyph) {
    uint64_t step = 0;
    for (size_t i = 0; i < glyph->length; i++) {
        step = MIN(step * 10 + (uint64_t)(glyph->text[i] - '0'), BOARD_MAX_VOLUME + 1);
    }
    if (step == 0) {
        refuse(job, glyph->place,
               "for an empty cell write '.', or say what 0 means with legend: {cell: \"0\"}",
               "a number in the picture is a step, and steps count from 1, not 0");
    }
    PUSH(job, &reader->clues, (Clue){step, glyph->square, glyph->place});
}

static void draw_square(Job *job, const Glyph *glyph, void *data) {
    Drawing *drawing = data;
    const Puzzle *puzzle = drawing->reader->puzzle;
    if (legend_has(drawing->cells, glyph)) {
        return;
    }
    if (legend_has(drawing->holes, glyph) || glyph_is_among(glyph, "#xX*-")) {
        PUSH(job, drawing->hole_spots, board_spot(&puzzle->board, glyph->square));
    } else if (glyph_is_number(glyph) && puzzle->kind == KIND_TOUR) {
        add_drawn_clue(job, drawing->reader, glyph);
    } else if (!glyph_is_among(glyph, "._")) {
        const char *hint =
            "draw cells as '.' and holes as '#', or name other characters in `legend`";
        refuse(job, glyph->place, syntax_hint(text_copy(job, glyph->text, glyph->length), hint),
               "%s has no meaning in the picture of %s",
               value_quoted(job, glyph->text, glyph->length),
               glyph_is_number(glyph) ? "a tiling" : "a board");
    }
}

/* Someone who draws the board itself in '#' uses '.' for the rest of its bounding box. Then the
 * holes are the majority, or at least many and in none of the corners, as with a cross. */
static bool looks_inverted(const Board *board, const Spots *holes) {
    bool has_corner = false;
    for (size_t i = 0; i < holes->count && !has_corner; i++) {
        const Square square = board_square(board, holes->items[i]);
        has_corner = (square.row == 0 || square.row == board->rows - 1) &&
                     (square.column == 0 || square.column == board->columns - 1);
    }
    return (has_corner ? 2 : 3) * holes->count > board_volume(board);
}

static void read_drawing(Job *job, const Node *node, Drawing *drawing) {
    Reader *reader = drawing->reader;
    Board *board = &reader->puzzle->board;
    const Picture picture = picture_of(job, node, PICTURE_BOARD);
    board->rows = picture.rows;
    board->columns = picture.columns;
    board->layers = picture.layers;
    picture_read(job, &picture, draw_square, drawing);
    board->looks_inverted =
        reader->values[KEY_LEGEND] == NULL && looks_inverted(board, drawing->hole_spots);
    memory_free(job, picture.lines.items);
}

typedef struct {
    Names *names;
    LIST(Label) labels;
} Labelling;

static void add_label(Job *job, const Glyph *glyph, void *data) {
    Labelling *labelling = data;
    if (glyph_is_among(glyph, "#")) {
        return;
    }
    const char *name = text_copy(job, glyph->text, glyph->length);
    if (names_find(labelling->names, name) != NAME_UNKNOWN) {
        refuse(job, glyph->place, "give each square its own label, or '#' for none",
               "the label %s is repeated", value_quoted(job, name, glyph->length));
    }
    names_put(job, labelling->names, name, labelling->labels.count);
    PUSH(job, &labelling->labels, (Label){name, glyph->square});
}

static const char *size_text(Job *job, int32_t rows, int32_t columns, int32_t layers) {
    const char *flat = text_format(job, "%" PRId32 "x%" PRId32, rows, columns);
    return layers == 1 ? flat : text_format(job, "%sx%" PRId32, flat, layers);
}

static void read_labels(Reader *reader, const Node *node) {
    Job *job = reader->job;
    Board *board = &reader->puzzle->board;
    const Picture picture = picture_of(job, node, PICTURE_WORDS);
    if (picture.rows != board->rows || picture.columns != board->columns ||
        picture.layers != board->layers) {
        refuse(job, node->place,
               "in a '|' block, indent every row alike and write a word or '#' for every square",
               "the labels are %s, but the board is %s",
               size_text(job, picture.rows, picture.columns, picture.layers),
               size_text(job, board->rows, board->columns, board->layers));
    }
    Labelling labelling = {.names = &reader->labels};
    picture_read(job, &picture, add_label, &labelling);
    board->labels = labelling.labels.items;
    board->label_count = labelling.labels.count;
}

/* Adds the listed holes to those of the picture, which are in order already. */
static void read_holes(Reader *reader, Spots *holes) {
    Board *board = &reader->puzzle->board;
    const Items listed = read_square_list(reader, reader->values[KEY_HOLES]);
    for (size_t i = 0; i < listed.count; i++) {
        PUSH(reader->job, holes, board_spot(board, read_square(reader, &listed.items[i])));
    }
    for (const Square *hole = reader->added_holes.items;
         hole < reader->added_holes.items + reader->added_holes.count; hole++) {
        if (!board_contains(board, *hole)) {
            refuse(reader->job, board->place, "vary the hole within the smallest board",
                   "the hole [%d, %d] is off the board", hole->row, hole->column);
        }
        PUSH(reader->job, holes, board_spot(board, *hole));
    }
    if (holes->count > 0) {
        qsort(holes->items, holes->count, sizeof(Spot), compare_words);
    }
    for (size_t i = 0; i < holes->count; i++) {
        if (i == 0 || holes->items[i] != holes->items[i - 1]) {
            holes->items[board->hole_count++] = holes->items[i];
        }
    }
    board->holes = holes->items;
}

static void read_wrap(Job *job, const Node *node, Board *board) {
    enum { COLUMNS, ROWS, BOTH };
    static const char *const words[] = {[COLUMNS] = "columns", [ROWS] = "rows", [BOTH] = "both"};
    const size_t wrap = value_keyword(job, node, "`wrap`", words, COUNT_OF(words));
    board->wraps_columns = wrap != ROWS;
    board->wraps_rows = wrap != COLUMNS;
}

void read_board(Reader *reader) {
    Job *job = reader->job;
    Board *board = &reader->puzzle->board;
    const Node *const *values = reader->values;
    Spots holes = {0};
    Drawing drawing = {reader, "", "", &holes};
    board->place = values[KEY_BOARD]->place;
    if (values[KEY_LEGEND] != NULL) {
        read_legend(job, values[KEY_LEGEND], &drawing);
    }
    const bool draws_digits = strpbrk(drawing.cells, "0123456789") != NULL ||
                              strpbrk(drawing.holes, "0123456789") != NULL;
    if (is_size(values[KEY_BOARD], draws_digits)) {
        read_size(job, values[KEY_BOARD], board);
    } else {
        reader->is_drawn = true;
        read_drawing(job, values[KEY_BOARD], &drawing);
    }
    if (values[KEY_LABELS] != NULL) {
        read_labels(reader, values[KEY_LABELS]);
    }
    if (values[KEY_WRAP] != NULL) {
        read_wrap(job, values[KEY_WRAP], board);
    }
    read_holes(reader, &holes);
}
