/* Files that must be read, and what they must be read as. */
#include "support/support.h"

#include "puzzle/shape.h"
#include "spec/spec.h"
#include "verify/verify.h"

#include <inttypes.h>
#include <string.h>

/* The board with its clues, as "1.../..#.//....". */
static const char *drawn(Job *job, const Puzzle *puzzle) {
    const Board *board = &puzzle->board;
    Text text = {0};
    for (Spot spot = 0; spot < board_volume(board); spot++) {
        const Square square = board_square(board, spot);
        const char *mark = board_is_hole(board, spot) ? "#" : ".";
        for (size_t i = 0; i < puzzle->tour.clue_count; i++) {
            if (square_equal(puzzle->tour.clues[i].square, square)) {
                mark = text_number(job, puzzle->tour.clues[i].step);
            }
        }
        text_add(job, &text, "%s%s",
                 spot == 0 || square.column > 0 ? ""
                 : square.row > 0               ? "/"
                                                : "//",
                 mark);
    }
    return text_of(&text);
}

static void assert_boards(Job *job, const char *expected, const char *const *files, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const char *found = drawn(job, puzzle_of(job, "kind: tour\n%s", files[i]));
        if (strcmp(found, expected) != 0) {
            fail_msg("read %s, not %s, from\n%s", found, expected, files[i]);
        }
    }
}

TEST(sizes_put_rows_first) {
    static const char *const flat[] = {
        "board: 2x3",         "board: 2 X 3",
        "board: 2×3",         "board: [2, 3]",
        "board: '2x3' # ...", "board: {Columns: 3, rows: 2}",
        "board: 2x3x1",       "board:\n- 2\n- 3",
        "board:\n  2x3\n",    "board: [2, 3]\nlegend: {cell: o}",
    };
    assert_boards(job, ".../...", flat, COUNT_OF(flat));
    static const char *const solid[] = {"board: 1x2x2", "board: [1, 2, 2]",
                                        "board: {rows: 1, columns: 2, layers: 2}",
                                        "board: |\n  ..\n\n\n  ..\n", "board: ['..', '', '..']"};
    assert_boards(job, "..//..", solid, COUNT_OF(solid));
    assert_string_equal(drawn(job, puzzle_of(job, "{kind: tour, board: 2}")), "../..");
    assert_string_equal(drawn(job, puzzle_of(job, "{kind: tour, board: 2, legend: {hole: o}}")),
                        "../..");
}

TEST(pictures_and_squares_have_many_spellings) {
    static const char *const files[] = {
        "board: |\n  #.1\n  ..#",
        "board: |\n  x_1  \n  ..*\n\n",
        "board: |-\n\n  - . 1\n  . . X\n",
        "board: |\n  #\t.\t1\n  .\t.\t#\n# the start is at the top\n",
        "board: |  # 2x3\n  #.1\n  ..#\n# ------\n##########\n#\n# 2x3\nclosed: no",
        "board: |\n  # . 1\n  . . #\n# одна доска.\n",
        "board:\n  - '#.1'\n  # - '...'\n  - \"..#\"  # .\n",
        "board:\n  - x.1 # top\n  - ..x # 2\n",
        "board: ['# . 1', '. . #']",
        "board: \"#.1\\n..#\\n\"",
        "board: '#.1\n\n  ..#\n\n  '",
        "board: |\n  .01\n  00.\nlegend: {cell: '0', hole: '.'}",
        "board: |\n  ░█1\n  ██ø\nlegend: {cell: █, hole: [░, ø]}",
        "board:\n- 211\n- 112\nlegend: {cell: 1, hole: 2}\nstart: c2",
        "board: 2x3\nholes: [a2, C1, a2]\nstart: [0, 2]",
        "board: 2x3\nholes: [[0, 0], {row: 1, column: 2}]\nclues: {1: c2}\nstart: c2",
        "board: ['#..', '...']\nholes: [1, 2]\nstart: [0, 2, 0]",
        "board: ['#.1', '...']\nholes: c1\nend: null\nclues:\n",
        "board: 2x3\nlabels: |\n  Jan # a1\n  # 5 6\nholes: [jan, 6]\nstart: A1",
        "board: 2x3\nlabels: |\n  0 # #\n  # # 1\nholes: ['0', '1']\nstart: c2",
        "board: 2x3\nlabels: |\n  7 # #\n  # # 9\nholes: [7, 9]\nstart: c2",
    };
    assert_boards(job, "#.1/..#", files, COUNT_OF(files));
}

TEST(numbers_may_be_aligned_either_way) {
    static const char *const files[] = {"board: |2\n   . 10  .  .  .\n  ",
                                        "board: |\n  .  10 .  .  .\n  ",
                                        "board: |\n  . 10 . . .\n  "};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        const Puzzle *puzzle = puzzle_of(job, "kind: tour\n%s 9 . . . 1\n", files[i]);
        assert_string_equal(drawn(job, puzzle), ".10.../9...1");
    }
}

TEST(columns_after_z_have_two_letters) {
    const Puzzle *puzzle = puzzle_of(job, "{kind: tour, board: 12x30, start: ab10, end: z1}");
    assert_true(square_equal(tour_start(puzzle)->square, (Square){2, 27, 0}));
    assert_true(square_equal(tour_end(puzzle)->square, (Square){11, 25, 0}));
    assert_int_equal(tour_end(puzzle)->step, 360);
}

TEST(two_steps_may_share_a_square) {
    const Puzzle *puzzle = puzzle_of(job, "{kind: tour, board: 5, clues: {7: a1, 3: a1}}");
    assert_int_equal(puzzle->tour.clue_count, 2);
    assert_int_equal(puzzle->tour.clues[0].step, 3);
}

static const char *decoded(Job *job, const char *bytes, size_t length) {
    return source_of_bytes(job, "file", bytes, length)->text;
}

TEST(every_way_of_saving_gives_the_same_text) {
    static const char windows[] = "\xEF\xBB\xBFö:\xC2\xA0𝄞\r\n\r\n";
    static const char mac[] = "ö: \xE2\x80\x8B𝄞\r\r";
    static const char little[] = "\xFF\xFE\xF6\0:\0 \0\x34\xD8\x1E\xDD\r\0\n\0\n\0";
    static const char big[] = "\xFE\xFF\0\xF6\0:\0 \xD8\x34\xDD\x1E\0\n\0\n";
    assert_string_equal(decoded(job, windows, sizeof windows - 1), "ö: 𝄞\n\n");
    assert_string_equal(decoded(job, mac, sizeof mac - 1), "ö: 𝄞\n\n");
    assert_string_equal(decoded(job, little, sizeof little - 1), "ö: 𝄞\n\n");
    assert_string_equal(decoded(job, big, sizeof big - 1), "ö: 𝄞\n\n");
}

TEST(moves_are_leaps_without_repeats) {
    const Tour *tour =
        &puzzle_of(job, "{kind: tour, board: 8, moves: [King, wazir, [-1, 4], [4, 1]]}")->tour;
    static const Leap leaps[] = {{{1, 0, 0}}, {{1, 1, 0}}, {{4, 1, 0}}};
    assert_int_equal(tour->leap_count, COUNT_OF(leaps));
    assert_memory_equal(tour->leaps, leaps, sizeof leaps);
    assert_string_equal(tour->mover, "king + [1, 4]");
    assert_true(tour_is_knights(&puzzle_of(job, "{kind: tour, board: 8}")->tour));
    assert_true(tour_is_knights(&puzzle_of(job, "{kind: tour, board: 8, moves: [1, 2]}")->tour));
}

TEST(the_other_keys_are_kept) {
    const Puzzle *puzzle =
        puzzle_of(job, "---\nKIND: Tour\nname: Y\ndescription: |\n  Round\nboard: 4\n"
                       "closed: YES\nwrap: columns\nexpect: {status: solved, "
                       "count: 123456789012345678901234567890}\n---\n");
    assert_string_equal(puzzle->name, "Y");
    assert_string_equal(puzzle->description, "Round");
    assert_true(puzzle->tour.closed && puzzle->board.wraps_columns && !puzzle->board.wraps_rows);
    assert_int_equal(puzzle->expect.verdict, VERDICT_SOLVED);
    assert_string_equal(natural_text(job, puzzle->expect.count), "123456789012345678901234567890");
    assert_true(puzzle->expect.has_count && !puzzle->expect.has_distinct);
}

TEST(overrides_replace_add_and_remove_keys) {
    const Source *source = puzzle_of(job, "{kind: tour, board: 8, start: h8}")->source;
    const char *const overrides[] = {"board=9", "Board=2x2", "holes=[0,1]", "start=null"};
    assert_string_equal(drawn(job, spec_read_puzzle(job, source, overrides, 4)), ".#/..");
}

TEST(a_board_drawn_in_hashes_looks_inverted) {
    static const char *const pictures[] = {"['###', '#.#', '###']", "['.#.', '###', '.#.']",
                                           "['...', '.#.', '...']", "['#.#', '...', '#.#']"};
    for (size_t i = 0; i < COUNT_OF(pictures); i++) {
        const Puzzle *puzzle = puzzle_of(job, "{kind: tour, board: %s}", pictures[i]);
        assert_int_equal(puzzle->board.looks_inverted, i < 2);
    }
}

/* Each piece as "name:size:least..most" and R or F if it may be rotated or flipped. */
static const char *supply_of(Job *job, const char *keys) {
    const Tiling *tiling = &puzzle_of(job, "kind: tiling\n%s", keys)->tiling;
    Text text = {0};
    for (const Piece *piece = tiling->pieces; piece < tiling->pieces + tiling->piece_count;
         piece++) {
        text_add(job, &text, "%s:%" PRIu32 ":%" PRIu64 "..%s%s%s ", piece->name, piece->size,
                 piece->least, piece->most == UNLIMITED ? "" : text_number(job, piece->most),
                 piece->rotate ? "R" : "", piece->flip ? "F" : "");
    }
    return text_of(&text);
}

TEST(the_supply_adds_up) {
    static const char *const cases[][2] = {
        {"board: 6\ntiles: l-TROMINO", "L-tromino:3:0..RF "},
        {"board: 6\npieces: [domino, {name: Domino, count: 1..3}]", "domino:2:2..4RF "},
        {"board: 6\ntiles: trominoes\npieces: I-tromino", "L-tromino:3:0..RF I-tromino:3:1..RF "},
        {"board: 6\npieces: {name: trominoes, count: 2}", "L-tromino:3:2..2RF I-tromino:3:2..2RF "},
        {"board: 6\npieces: [{shape: x}, {name: a, shape: x.x}, A]", "B:1:1..1RF a:2:2..2RF "},
        {"board: 6\npieces: [{shape: x}, A-soma]", "B:1:1..1RF A-soma:4:1..1RF "},
        {"board: 6\nrotate: no\ntiles: [domino, {shape: x, rotate: yes}]",
         "domino:2:0.. A:1:0..RF "},
        {"board: 6\nflip: yes\ntiles: {name: domino, rotate: no}", "domino:2:0..F "},
        {"board: 2x2x2\ntiles: [domino, {shape: x, flip: yes}]", "domino:2:0..R A:1:0..RF "},
        {"board: 6\ntiles: [{shape: &s xx/x.}, {shape: *s, flip: no}]", "A:3:0..RF B:3:0..R "},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(supply_of(job, cases[i][0]), cases[i][1]);
    }
}

TEST(shapes_have_many_spellings) {
    static const char *const shapes[] = {"xx/.x",       "'##/.#'",    "xx / .x  # L",
                                         ".../.XX/..X", "['##', .x]", "|\n    # #\n    . #"};
    static const Square cells[] = {{0, 0, 0}, {0, 1, 0}, {1, 1, 0}};
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        const Puzzle *puzzle =
            puzzle_of(job, "kind: tiling\nboard: 6\ntiles:\n  shape: %s", shapes[i]);
        assert_int_equal(puzzle->tiling.pieces[0].size, COUNT_OF(cells));
        assert_memory_equal(puzzle->tiling.pieces[0].cells, cells, sizeof cells);
    }
}

/* The numbers of free and of fixed polyominoes are OEIS A000105 and A001168. In space the flat
 * Soma pieces have 12, 24, 12 and 12 positions, the two screws 12 each and the branch 8. */
TEST(the_named_sets_are_complete) {
    static const struct {
        const char *name, *board;
        uint32_t free, fixed;
    } sets[] = {{"trominoes", "9", 2, 6},
                {"tetrominoes", "9", 5, 19},
                {"pentominoes", "9", 12, 63},
                {"hexominoes", "9", 35, 216},
                {"soma", "3x3x3", 7, 92}};
    for (size_t i = 0; i < COUNT_OF(sets); i++) {
        const Puzzle *puzzle =
            puzzle_of(job, "{kind: tiling, board: %s, pieces: %s}", sets[i].board, sets[i].name);
        const Piece *pieces = puzzle->tiling.pieces;
        assert_int_equal(puzzle->tiling.piece_count, sets[i].free);
        uint32_t fixed = 0;
        for (const Piece *piece = pieces; piece < pieces + sets[i].free; piece++) {
            fixed += piece_orientations(job, &puzzle->board, piece).count;
            for (const Piece *other = pieces; other < piece; other++) {
                assert_false(
                    verify_is_piece(job, &puzzle->board, piece, other->cells, other->size));
            }
        }
        assert_int_equal(fixed, sets[i].fixed);
    }
}

TEST(placed_pieces_may_overlap_and_cross_a_wrapped_edge) {
    const Tiling *tiling = &puzzle_of(job, "{kind: tiling, board: 2x4, wrap: both, gaps: any, "
                                           "tiles: [monomino, domino], placed: [{piece: Domino, "
                                           "cells: [a1, d1]}, {piece: monomino, cells: a1}]}")
                                ->tiling;
    assert_int_equal(tiling->placed_count, 2);
    assert_int_equal(tiling->placed[0].piece, 1);
    assert_true(square_equal(tiling->placed[0].cells[1], (Square){1, 3, 0}));
    assert_true(tiling->gaps == UNLIMITED);
}

static void read_calendar(Job *job, void *unused) {
    (void)unused;
    puzzle_of(job, "kind: tiling\nboard: &b |\n  ..#\n  ...\nlabels: ['a b #', 'c d e']\n"
                   "holes: [a]\ntiles: [trominoes, {shape: x}]\nplaced: {piece: A, cells: e}");
}

/* Under the sanitizers this also shows that libyaml's own memory is given back. */
static void a_stop_anywhere_frees_everything(void **state) {
    (void)state;
    Stop stop = STOP_MEMORY;
    for (size_t limit = 0; stop == STOP_MEMORY; limit += 16) {
        Budget budget = budget_of(limit);
        pk_error error = {0};
        Job job = job_of(&budget, &error);
        stop = job_attempt(&job, WORK_UNLIMITED, read_calendar, NULL);
        assert_int_equal(budget.memory_used, 0);
    }
    assert_int_equal(stop, STOP_NONE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sizes_put_rows_first),
        cmocka_unit_test(pictures_and_squares_have_many_spellings),
        cmocka_unit_test(numbers_may_be_aligned_either_way),
        cmocka_unit_test(columns_after_z_have_two_letters),
        cmocka_unit_test(two_steps_may_share_a_square),
        cmocka_unit_test(every_way_of_saving_gives_the_same_text),
        cmocka_unit_test(moves_are_leaps_without_repeats),
        cmocka_unit_test(the_other_keys_are_kept),
        cmocka_unit_test(overrides_replace_add_and_remove_keys),
        cmocka_unit_test(a_board_drawn_in_hashes_looks_inverted),
        cmocka_unit_test(the_supply_adds_up),
        cmocka_unit_test(shapes_have_many_spellings),
        cmocka_unit_test(the_named_sets_are_complete),
        cmocka_unit_test(placed_pieces_may_overlap_and_cross_a_wrapped_edge),
        cmocka_unit_test(a_stop_anywhere_frees_everything),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
