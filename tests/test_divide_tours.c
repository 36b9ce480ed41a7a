/* The knight's tour constructions. solve_with() verifies every tour that they build. */
#include "support/support.h"

#include "engines/divide/tour/tour.h"

static void assert_solved(Job *job, const Puzzle *puzzle) {
    assert_int_equal(solve_with(job, &DIVIDE_TOURS, NULL, puzzle), VERDICT_SOLVED);
}

TEST(every_even_square_has_a_closed_tour) {
    for (int side = 6; side <= 200; side += 2) {
        assert_solved(job, puzzle_of(job, "{kind: tour, board: %d, closed: true}", side));
    }
}

TEST(a_tour_starts_anywhere) {
    for (int spot = 0; spot < 14 * 14; spot++) {
        assert_solved(
            job, puzzle_of(job, "{kind: tour, board: 14, start: [%d, %d]}", spot / 14, spot % 14));
    }
}

TEST(other_puzzles_are_declined) {
    static const char *const RULES[] = {"moves: king", "wrap: both", "holes: [c3, c4]",
                                        "clues: {5: c3}", "start: a1, end: a2"};
    for (size_t i = 0; i < COUNT_OF(RULES); i++) {
        assert_non_null(
            DIVIDE_TOURS.declines(puzzle_of(job, "{kind: tour, board: 8, %s}", RULES[i])));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_even_square_has_a_closed_tour),
        cmocka_unit_test(a_tour_starts_anywhere),
        cmocka_unit_test(other_puzzles_are_declined),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
