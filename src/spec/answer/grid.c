/* Grids come from programs, spreadsheets and fingers. Two commas or tabs in a row may be padding or
 * an empty square, and a row with no separator may have a character for each square. The board's
 * width tells which: each row is cut in the first way that gives it the right length. */
#include "spec/answer/grid.h"

#include "spec/syntax.h"
#include "spec/value.h"

#include <inttypes.h>
#include <string.h>

typedef LIST(Field) Fields;

typedef struct {
    Job *job;
    const Puzzle *puzzle;
    const Source *source;
    Fields squares, row;
    size_t rows, first_width;
    bool is_ragged;
    const char *misfit; /* the first line whose length is not the board's */
    size_t misfit_width;
} Cutting;

bool grid_is_blank(Field field) {
    if (field.length == 2 && memcmp(field.text, "-1", 2) == 0) {
        return true;
    }
    for (size_t i = 0; i < field.length; i++) {
        if (strchr(".#_-*", field.text[i]) == NULL) {
            return false;
        }
    }
    return true;
}

static Field without_quotes(Field word) {
    const bool is_quoted =
        word.length >= 2 && word.text[0] == '"' && word.text[word.length - 1] == '"';
    return is_quoted ? (Field){word.text + 1, word.length - 2} : word;
}

/* Cuts at every separator, keeping empty fields. Returns how many are not empty. */
static size_t cut_fields(Job *job, const char *line, Fields *row) {
    const bool has_punctuation = strcspn(line, ",;\n") < strcspn(line, "\n");
    size_t filled = 0;
    bool awaits_field = true;
    row->count = 0;
    for (const char *at = line; *at != '\0' && *at != '\n';) {
        const size_t length = strcspn(at, " \t,;\n");
        if (length > 0) {
            const Field word = without_quotes((Field){at, length});
            PUSH(job, row, word);
            filled += word.length > 0;
            awaits_field = false;
        } else if (*at == ',' || *at == ';' || (*at == '\t' && !has_punctuation)) {
            if (awaits_field) {
                PUSH(job, row, (Field){at, 0});
            }
            awaits_field = true;
        }
        at += MAX(length, 1);
        job_spend(job, 2);
    }
    if (awaits_field && row->count > 0) {
        PUSH(job, row, (Field){line, 0});
    }
    return filled;
}

static void drop_empty_fields(Fields *row) {
    size_t kept = 0;
    for (size_t i = 0; i < row->count; i++) {
        if (row->items[i].length > 0) {
            row->items[kept++] = row->items[i];
        }
    }
    row->count = kept;
}

static void cut_characters(Job *job, Fields *row) {
    const Field word = row->items[0];
    row->count = 0;
    for (size_t at = 0, length = 0; at < word.length; at += length) {
        uint32_t character = 0;
        length = MAX(text_decode(word.text + at, word.length - at, &character), 1);
        PUSH(job, row, (Field){word.text + at, length});
        job_spend(job, 1);
    }
}

/* Whether the row in hand is a row of the board with only holes from this column on. */
static bool has_only_holes(const Cutting *cutting, size_t column) {
    const Board *board = &cutting->puzzle->board;
    const Spot first = (Spot)cutting->rows * (Spot)board->columns;
    while (column < (size_t)board->columns && first < board_volume(board) &&
           board_is_hole(board, first + column)) {
        column++;
    }
    return column == (size_t)board->columns;
}

static void fit_row(Cutting *cutting, size_t filled, const char *line) {
    const size_t columns = (size_t)cutting->puzzle->board.columns;
    Fields *row = &cutting->row;
    while (row->count > columns && row->items[row->count - 1].length == 0) {
        row->count--;
    }
    if (filled >= columns) {
        drop_empty_fields(row);
    }
    /* A lone word may be a whole row, unless the row has room for nothing else. */
    if (row->count == 1 && columns > 1 &&
        (row->items[0].length == columns || !has_only_holes(cutting, 1))) {
        cut_characters(cutting->job, row);
    }
    /* Editors trim the separators of holes at the end of a line. */
    if (row->count < columns && has_only_holes(cutting, row->count)) {
        while (row->count < columns) {
            PUSH(cutting->job, row, (Field){line, 0});
        }
    }
}

static void check_numbers(const Cutting *cutting) {
    for (size_t i = 0; i < cutting->row.count; i++) {
        const Field field = cutting->row.items[i];
        int64_t number = 0;
        const bool is_cross = strspn(field.text, "xX") >= field.length;
        if (!is_cross && !grid_is_blank(field) &&
            !(field_to_integer(field, &number) && number >= 0)) {
            refuse(cutting->job, source_place(cutting->source, field.text),
                   syntax_hint(
                       field.text,
                       "write the grid alone, with no title, axes or borders: "
                       "a number on each cell and '#' on each hole; or save the answer as JSON"),
                   "%s is not a step number", value_quoted(cutting->job, field.text, field.length));
        }
    }
}

static void add_row(Cutting *cutting, const char *line) {
    const Board *board = &cutting->puzzle->board;
    const size_t width = cutting->row.count;
    if (cutting->puzzle->kind == KIND_TOUR) {
        check_numbers(cutting);
    }
    cutting->first_width = cutting->rows == 0 ? width : cutting->first_width;
    cutting->is_ragged |= width != cutting->first_width;
    if (width != (size_t)board->columns && cutting->misfit == NULL) {
        cutting->misfit = line;
        cutting->misfit_width = width;
    }
    cutting->rows++;
    for (size_t i = 0; i < width; i++) {
        PUSH(cutting->job, &cutting->squares, cutting->row.items[i]);
    }
}

static const char *fault_of_size(const Cutting *cutting) {
    Job *job = cutting->job;
    const Board *board = &cutting->puzzle->board;
    if (cutting->misfit != NULL && (cutting->is_ragged || cutting->rows == 1)) {
        refuse(job, source_place(cutting->source, cutting->misfit),
               "write the grid alone, with something on every square and '#' on each hole",
               "this row has %s, but the board has %s",
               text_counted(job, cutting->misfit_width, "square"),
               text_counted(job, (uint64_t)board->columns, "column"));
    }
    if (cutting->misfit == NULL && cutting->squares.count == board_volume(board)) {
        return NULL;
    }
    return text_format(
        job, "the grid has %s of %s, but the board has %s of %" PRId32,
        text_counted(job, cutting->rows, "row"), text_counted(job, cutting->first_width, "square"),
        text_counted(job, (uint64_t)board->rows * (uint64_t)board->layers, "row"), board->columns);
}

Grid grid_of(Job *job, const Puzzle *puzzle, const Source *source) {
    Cutting cutting = {.job = job, .puzzle = puzzle, .source = source};
    for (const char *line = source->text; *line != '\0';) {
        const size_t filled = cut_fields(job, line, &cutting.row);
        /* A line of bare separators is a row only where the board has nothing to write on. */
        if (filled > 0 || (cutting.row.count > 0 && has_only_holes(&cutting, 0))) {
            fit_row(&cutting, filled, line);
            add_row(&cutting, line);
        }
        line += strcspn(line, "\n");
        line += *line == '\n';
        job_spend(job, 1);
    }
    memory_free(job, cutting.row.items);
    const char *fault = fault_of_size(&cutting);
    return (Grid){fault == NULL ? cutting.squares.items : NULL, fault};
}

Answer answer_of_steps(Job *job, const Puzzle *puzzle, const Source *source) {
    const Board *board = &puzzle->board;
    const Grid grid = grid_of(job, puzzle, source);
    if (grid.squares == NULL) {
        return (Answer){.fault = grid.fault};
    }
    Numbering numbering = {0};
    for (Spot spot = 0; spot < board_volume(board); spot++) {
        int64_t number = 0;
        /* Programs often leave a 0 on each hole. */
        if (field_to_integer(grid.squares[spot], &number) &&
            (number > 0 || (number == 0 && !board_is_hole(board, spot)))) {
            PUSH(job, &numbering, (Numbered){number, board_square(board, spot), 0});
        }
        job_spend(job, 2);
    }
    memory_free(job, grid.squares);
    const Answer answer = answer_of_numbering(job, board, &numbering);
    memory_free(job, numbering.items);
    return answer;
}
