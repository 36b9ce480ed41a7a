/* Every engine and encoding gives brute force's count on seeded random puzzles. */
#include "support/support.h"

#include "support/brute.h"
#include "support/random_puzzles.h"

#include <stdlib.h>

enum { PUZZLES = 1500, MOST_LISTED = 300 };

typedef struct {
    Kind kind;
    Random random;
    uint32_t solvable, impossible;
} Trial;

static void assert_count(const Puzzle *puzzle, const char *method, uint64_t got, uint64_t wanted) {
    if (got != wanted) {
        fail_msg("%s: %s gives %ju, not %ju", puzzle->source->text, method, (uintmax_t)got,
                 (uintmax_t)wanted);
    }
}

static void check_search(Job *job, const Engine *engine, const char *encoding, const Puzzle *puzzle,
                         uint64_t count) {
    const char *const method = encoding != NULL ? encoding : engine->name;
    assert_count(puzzle, method, solve_with(job, engine, encoding, puzzle) == VERDICT_SOLVED,
                 count > 0);
    if (!engine->finds_only_one && count <= MOST_LISTED) {
        assert_count(puzzle, method, list_with(job, engine, encoding, puzzle), count);
    }
}

static void check_engine(Job *job, const Engine *engine, const Puzzle *puzzle, uint64_t count) {
    if (engine->count != NULL) {
        assert_count(puzzle, engine->name, strtoull(count_with(job, engine, 1, puzzle), NULL, 10),
                     count);
    }
    if (engine->encoding == NULL && engine->search != NULL) {
        check_search(job, engine, NULL, puzzle, count);
    }
    for (size_t i = 0; engine->encoding != NULL && engine->encoding(puzzle, i) != NULL; i++) {
        check_search(job, engine, engine->encoding(puzzle, i), puzzle, count);
    }
}

static void try_one(Job *job, void *data) {
    Trial *const trial = data;
    const Puzzle *const puzzle =
        random_puzzle(job, &trial->random, trial->kind, trial->kind == KIND_TOUR ? 9 : 12);
    const uint64_t count = brute_count(job, puzzle, true);
    ++*(count > 0 ? &trial->solvable : &trial->impossible);
    const Engine *engine;
    for (size_t i = 0; (engine = engine_at(i)) != NULL; i++) {
        if (engine->kind == puzzle->kind && !(engine->declines && engine->declines(puzzle))) {
            check_engine(job, engine, puzzle, count);
        }
    }
}

static void run_trial(Job *job, Kind kind) {
    Trial trial = {.kind = kind, .random = {2}};
    for (int i = 0; i < PUZZLES; i++) {
        job_scoped(job, try_one, &trial);
    }
    assert_true(trial.solvable > PUZZLES / 8 && trial.impossible > PUZZLES / 8);
}

TEST(engines_agree_on_tours) {
    run_trial(job, KIND_TOUR);
}

TEST(engines_agree_on_tilings) {
    run_trial(job, KIND_TILING);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(engines_agree_on_tours),
        cmocka_unit_test(engines_agree_on_tilings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
