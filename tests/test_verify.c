/* The verifier accepts sound answers and names the fault in each sort of damaged one. */
#include "support/support.h"

#include "base/random.h"
#include "verify/verify.h"

#include <string.h>

/* Each character of `grid` is the step of its square, from 'a'. Rows end in '/' and layers in '|'.
 */
static Solution tour_of(Job *job, const char *grid) {
    Step *steps = NEW(job, Step, strlen(grid));
    size_t count = 0;
    Square at = {0};
    for (const char *mark = grid; *mark != '\0'; mark++) {
        if (*mark >= 'a' && *mark <= 'z') {
            steps[*mark - 'a'].at = at;
            count++;
        }
        at = *mark == '|'   ? (Square){0, 0, at.layer + 1}
             : *mark == '/' ? (Square){at.row + 1, 0, at.layer}
                            : (Square){at.row, at.column + 1, at.layer};
    }
    return (Solution){.steps = steps, .step_count = count};
}

/* Each letter of `grid` is one placement, of the piece whose index is that digit of `pieces`. */
static Solution tiling_of(Job *job, const char *grid, const char *pieces) {
    const uint32_t count = (uint32_t)strlen(pieces);
    Figure *figures = NEW(job, Figure, count);
    Step *steps = NEW(job, Step, count);
    for (uint32_t i = 0; i < count; i++) {
        Square *cells = NEW(job, Square, strlen(grid));
        uint32_t size = 0;
        Square at = {0};
        for (const char *mark = grid; *mark != '\0'; mark++) {
            if (*mark == 'a' + (int)i) {
                cells[size++] = at;
            }
            at = *mark == '|'   ? (Square){0, 0, at.layer + 1}
                 : *mark == '/' ? (Square){at.row + 1, 0, at.layer}
                                : (Square){at.row, at.column + 1, at.layer};
        }
        figures[i] = (Figure){(uint32_t)(pieces[i] - '0'), size, cells};
        steps[i].figure = i;
    }
    return (Solution){
        .figures = figures, .figure_count = count, .steps = steps, .step_count = count};
}

/* `fault` is part of the expected fault, or NULL for a sound answer. */
static void expect(Job *job, const Puzzle *puzzle, Solution solution, const char *fault) {
    const char *found = verify_solution(job, puzzle, &solution);
    assert_contains(found != NULL ? found : "(sound)", fault != NULL ? fault : "(sound)");
}

static void expect_tour(Job *job, const char *rules, const char *grid, const char *fault) {
    expect(job, puzzle_of(job, "{kind: tour, %s}", rules), tour_of(job, grid), fault);
}

static void expect_tiling(Job *job, const char *rules, const char *grid, const char *pieces,
                          const char *fault) {
    expect(job, puzzle_of(job, "{kind: tiling, %s}", rules), tiling_of(job, grid, pieces), fault);
}

static const char OPEN_3X4[] = "adgj/lkbe/cfih";
static const char RING_3X3[] = "adg/f.b/che";

TEST(sound_tours_pass) {
    expect_tour(job, "board: 1x1", "a", NULL);
    expect_tour(job, "board: 3x4", "adgj/libe/cfkh", NULL);
    expect_tour(job, "board: 3x3, holes: b2, closed: true", RING_3X3, NULL);
    expect_tour(job, "board: 3x3, holes: b2, start: a3, end: b1, clues: {4: b3}", RING_3X3, NULL);
    expect_tour(job, "board: 2x2, moves: king, closed: true", "ac/db", NULL);
    expect_tour(job, "board: 2x2x2, moves: wazir, closed: true", "ab/dc|hg/ef", NULL);
    expect_tour(job, "board: 1x11, moves: [wazir, [0, 10]], closed: true", "abcdefghijk", NULL);
}

TEST(damaged_tours_fail) {
    expect_tour(job, "board: 3x4", OPEN_3X4,
                "step 9 goes from d1 [2, 3] to c1 [2, 2], which is not");
    expect_tour(job, "board: 3x4", "adgj/.ibe/cfkh", "only 11 of 12 cells: it misses a2");
    expect_tour(job, "board: 3x4", "", "only 0 of 12");
    expect_tour(job, "board: 3x4, closed: true", "adgj/libe/cfkh", "not closed");
    expect_tour(job, "board: 3x4, holes: b2", "adgj/libe/cfkh",
                "step 9 is on b2 [1, 1], which is a hole");
    expect_tour(job, "board: 3x3", "adgj/libe/cfkh", "step 5 is at [1, 3], which is off the board");
    expect_tour(job, "board: 3x4, start: b2", "adgj/libe/cfkh", "must start on b2");
    expect_tour(job, "board: 3x4, end: b2", "adgj/libe/cfkh", "must end on b2");
    expect_tour(job, "board: 1x6, moves: wazir, clues: {4: e1}", "abcdef", "its clue is on e1");
    expect_tour(job, "board: 1x2, moves: wazir, closed: true", "ab", "at least three");
    expect_tour(job, "board: 1x3x2, moves: wazir", "abc|dfe", "step 4 goes");
}

TEST(moves_cross_only_wrapped_edges) {
    expect_tour(job, "board: 1x5, moves: wazir, closed: true, wrap: columns", "abcde", NULL);
    expect_tour(job, "board: 1x5, moves: wazir, closed: true, wrap: rows", "abcde", "not closed");
    expect_tour(job, "board: 5x1, moves: wazir, closed: true, wrap: rows", "a/b/c/d/e", NULL);
    expect_tour(job, "board: 1x5, closed: true, wrap: both", "adbec", NULL);
    expect_tour(job, "board: 1x5, wrap: columns", "adbec", "step 2 goes");
    expect_tour(job, "board: 1x3, moves: [0, 7], closed: true, wrap: columns", "abc", NULL);
}

/* Long enough to cross batches, and to be checked almost wholly by the quick loop. */
TEST(any_one_changed_step_fails) {
    enum { SIDE = 50, CELLS = SIDE * SIDE };
    const Puzzle *puzzle = puzzle_of(job, "{kind: tour, board: %d, moves: wazir}", SIDE);
    Step *steps = NEW(job, Step, CELLS + 1);
    for (int32_t i = 0; i < CELLS; i++) {
        steps[i].at = (Square){i / SIDE, i / SIDE % 2 == 0 ? i % SIDE : SIDE - 1 - i % SIDE, 0};
    }
    const Solution solution = {.steps = steps, .step_count = CELLS};
    expect(job, puzzle, solution, NULL);
    steps[CELLS] = steps[CELLS - 2];
    expect(job, puzzle, (Solution){.steps = steps, .step_count = CELLS + 1}, "again");

    static const int32_t WILD[] = {-1, SIDE, INT32_MAX, INT32_MIN};
    Random random = {1};
    for (uint32_t trial = 0; trial < 600; trial++) {
        const uint32_t index = 2 + random_below(&random, CELLS - 2);
        const Square sound = steps[index].at;
        Square *at = &steps[index].at;
        int32_t *const coordinates[] = {&at->row, &at->column, &at->layer};
        if (trial % 4 == 3) {
            *at = steps[index - 2].at;
        } else {
            *coordinates[trial % 4] = WILD[random_below(&random, COUNT_OF(WILD))];
        }
        expect(job, puzzle, solution, text_format(job, "step %s ", text_number(job, index + 1)));
        *at = sound;
    }
}

TEST(the_supply_and_gaps_are_enforced) {
    expect_tiling(job, "board: 2x3, tiles: L-tromino", "aab/abb", "00", NULL);
    expect_tiling(job, "board: 2x3, pieces: L-tromino", "aab/abb", "00", "one too many");
    expect_tiling(job, "board: 2x3, pieces: domino", "...", "", "must be used 1 time");
    expect_tiling(job, "board: 2x3, pieces: [{name: domino, count: 2..3}], gaps: any", "a../a..",
                  "0", "used 1 time, but must be used at least 2 times");
    expect_tiling(job, "board: 2x3, tiles: L-tromino", "aa./a..", "0", "3 cells are not covered");
    expect_tiling(job, "board: 2x3, tiles: L-tromino, gaps: 2", "aa./a..", "0", "allows 2");
    expect_tiling(job, "board: 2x3, tiles: L-tromino, gaps: 3", "aa./a..", "0", NULL);
    expect_tiling(job, "board: 2x2, tiles: L-tromino", "aa/a.", "0", "b1 [1, 1] is not covered");
}

TEST(damaged_placements_fail) {
    const char *rules = "board: 2x3, tiles: L-tromino";
    expect_tiling(job, rules, "aaa/bbb", "00",
                  "placement 1 (L-tromino) on a2 [0, 0] does not have");
    expect_tiling(job, rules, "aab/.bb", "00", "has 2 cells, but that piece has 3");
    expect_tiling(job, rules, "aab/abb", "01", "placement 2 is not one of the puzzle's pieces");
    expect_tiling(job, rules, "aa.b/a.bb", "00", "covers [0, 3], which is off the board");
    expect_tiling(job, "board: 2x3, holes: b1, tiles: L-tromino", "aab/abb", "00", "is a hole");
}

TEST(pieces_turn_only_as_allowed) {
    const char *rules = "board: 3x3, gaps: any, tiles: L-tetromino";
    expect_tiling(job, rules, "aaa/..a", "0", NULL);
    expect_tiling(job, text_format(job, "%s, flip: no", rules), "aaa/..a", "0", "may take");
    expect_tiling(job, text_format(job, "%s, flip: no", rules), "a./a./aa", "0", NULL);
    expect_tiling(job, text_format(job, "%s, rotate: no", rules), "aaa/a..", "0", NULL);
    expect_tiling(job, text_format(job, "%s, rotate: no", rules), "..a/aaa", "0", "may take");
    rules = "board: 3x3, gaps: any, tiles: L-tetromino, rotate: no, flip: yes";
    expect_tiling(job, rules, "aaa/..a", "0", NULL);
    expect_tiling(job, rules, "a../aaa", "0", "may take");
    expect_tiling(job, "board: 3x3x2, gaps: any, tiles: L-tetromino", "aaa/..a", "0", NULL);
}

/* A twisted tetracube has 12 positions in a 2x2x2 box, and its mirror image has 12 more. */
TEST(a_chiral_piece_has_twelve_positions_in_space) {
    for (int flip = 0; flip < 2; flip++) {
        const Puzzle *puzzle =
            puzzle_of(job, "{kind: tiling, board: 2x2x2, flip: %s, tiles: [{shape: xx/x.//../x.}]}",
                      flip ? "yes" : "no");
        int positions = 0;
        for (int subset = 1; subset < 256; subset++) {
            Square cells[8];
            size_t count = 0;
            for (int i = 0; i < 8; i++) {
                if (subset >> i & 1) {
                    cells[count++] = (Square){i & 1, i >> 1 & 1, i >> 2};
                }
            }
            positions += verify_is_piece(job, &puzzle->board, puzzle->tiling.pieces, cells, count);
        }
        assert_int_equal(positions, flip ? 24 : 12);
    }
}

TEST(pieces_cross_only_wrapped_edges) {
    expect_tiling(job, "board: 1x4, tiles: domino, wrap: columns", "abba", "00", NULL);
    expect_tiling(job, "board: 1x4, tiles: domino, wrap: rows", "abba", "00", "shape");
    const Puzzle *ring = puzzle_of(job, "{kind: tiling, board: 1x2, tiles: I-tromino, wrap: both}");
    const Square overlapping[] = {{0, 0, 0}, {0, 1, 0}, {0, 2, 0}};
    assert_false(verify_is_piece(job, &ring->board, ring->tiling.pieces, overlapping, 3));
}

TEST(placed_pieces_must_be_there) {
    const char *rules = "board: 2x2, gaps: any, tiles: [domino, {name: twin, shape: xx}], "
                        "placed: [{piece: domino, cells: [a1, b1]}]";
    expect_tiling(job, rules, "aa/bb", "10", NULL);
    expect_tiling(job, rules, "aa/..", "0", "is missing");
    expect_tiling(job, rules, "ab/ab", "00", "has placed its own domino");
    expect_tiling(job, rules, "aa/bb", "01", "has placed its own domino");
    Solution twice = tiling_of(job, "../aa", "0");
    twice.steps = (const Step[2]){0};
    twice.step_count = 2;
    expect(job, puzzle_of(job, "{kind: tiling, %s}", rules), twice, "already covered");
    expect_tiling(job,
                  "board: 1x3, tiles: domino, placed: [{piece: domino, cells: [a1, b1]}, "
                  "{piece: domino, cells: [b1, c1]}]",
                  "aa.", "0", "overlap on b1");
}

/* One figure used over and over, which is the quick loop's case. */
TEST(any_one_changed_placement_fails) {
    enum { SIDE = 60, COUNT = SIDE * SIDE / 2 };
    const Puzzle *puzzle = puzzle_of(job, "{kind: tiling, board: %d, tiles: domino}", SIDE);
    const Figure figure = {0, 2, (const Square[]){{7, -3, 0}, {7, -4, 0}}};
    Step *steps = NEW(job, Step, COUNT);
    for (int32_t i = 0; i < COUNT; i++) {
        steps[i].at = (Square){2 * i / SIDE - 7, 2 * i % SIDE + 4, 0};
    }
    const Solution solution = {
        .figures = &figure, .figure_count = 1, .steps = steps, .step_count = COUNT};
    expect(job, puzzle, solution, NULL);
    expect(job,
           puzzle_of(job, "{kind: tiling, board: %d, pieces: [{name: domino, count: 9}]}", SIDE),
           solution, "placement 10 (domino) is one too many");

    static const int32_t WILD[] = {-8, SIDE + 3, INT32_MAX, INT32_MIN};
    Random random = {2};
    for (uint32_t trial = 0; trial < 600; trial++) {
        const uint32_t index = 1 + random_below(&random, COUNT - 1);
        Step *step = &steps[index];
        const Step sound = *step;
        int32_t *const coordinates[] = {&step->at.row, &step->at.column, &step->at.layer};
        if (trial % 5 < 3) {
            *coordinates[trial % 5] = WILD[random_below(&random, COUNT_OF(WILD))];
        } else if (trial % 5 == 3) {
            step->at.column--;
        } else {
            step->figure = trial % 2 == 0 ? 1 : UINT32_MAX;
        }
        expect(job, puzzle, solution,
               text_format(job, "placement %s ", text_number(job, index + 1)));
        *step = sound;
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sound_tours_pass),
        cmocka_unit_test(damaged_tours_fail),
        cmocka_unit_test(moves_cross_only_wrapped_edges),
        cmocka_unit_test(any_one_changed_step_fails),
        cmocka_unit_test(the_supply_and_gaps_are_enforced),
        cmocka_unit_test(damaged_placements_fail),
        cmocka_unit_test(pieces_turn_only_as_allowed),
        cmocka_unit_test(a_chiral_piece_has_twelve_positions_in_space),
        cmocka_unit_test(pieces_cross_only_wrapped_edges),
        cmocka_unit_test(placed_pieces_must_be_there),
        cmocka_unit_test(any_one_changed_placement_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
