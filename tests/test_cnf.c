#include "support/support.h"

#include "base/bits.h"
#include "cnf/cardinality.h"
#include "cnf/solver.h"

static Literals all_of(Cnf *cnf, Variables block) {
    Literal *items = NEW(cnf->job, Literal, block.count);
    for (uint32_t i = 0; i < block.count; i++) {
        items[i] = variable_at(block, i);
    }
    return (Literals){items, block.count};
}

TEST(constants_never_reach_the_formula) {
    Cnf cnf = {.job = job};
    const Variables x = cnf_variables(&cnf, "x", 2);
    CLAUSE(&cnf, variable_at(x, 0), ALWAYS);
    CLAUSE(&cnf, NEVER, -variable_at(x, 1), variable_at(x, 0));
    CLAUSE(&cnf, NEVER);
    const Literal expected[] = {-2, 1, 0, 0};
    assert_int_equal(cnf.clause_count, 2);
    assert_int_equal(cnf.literals.count, COUNT_OF(expected));
    assert_memory_equal(cnf.literals.items, expected, sizeof expected);
}

TEST(blocks_are_numbered_in_order) {
    Cnf cnf = {.job = job};
    assert_int_equal(cnf_variables(&cnf, "none", 0).count, 0);
    assert_int_equal(cnf_variables(&cnf, "x", 3).first, 1);
    assert_int_equal(cnf_auxiliary(&cnf), 4);
    assert_int_equal(cnf_variables(&cnf, "y", 2).first, 5);
    assert_int_equal(cnf.variable_count, 6);
    assert_string_equal(cnf.blocks.items[2].name, "y");
}

typedef struct {
    uint32_t size, least, most;
} Bounds;

/* The models, cut down to the counted variables, must be just the sets of an allowed size. */
static void check_sets(Job *job, const Bounds *bounds, Cardinality cardinality) {
    Cnf cnf = {.job = job, .cardinality = cardinality};
    const Variables x = cnf_variables(&cnf, "x", bounds->size);
    cnf_between(&cnf, all_of(&cnf, x), bounds->least, bounds->most);
    Solver *solver = solver_new(&cnf, 0);
    Literal *differs = NEW(job, Literal, x.count);
    uint32_t found = 0;
    for (const bool *model; (model = solver_solve(solver)) != NULL; found++) {
        uint32_t size = 0;
        for (uint32_t i = 0; i < x.count; i++) {
            size += model[variable_at(x, i)];
            differs[i] = model[variable_at(x, i)] ? -variable_at(x, i) : variable_at(x, i);
        }
        assert_in_range(size, bounds->least, bounds->most);
        cnf_clause(&cnf, (Literals){differs, x.count});
    }
    uint32_t allowed = 0;
    for (uint32_t set = 0; set < 1U << x.count; set++) {
        allowed += bounds->least <= bits_count(set) && bits_count(set) <= bounds->most;
    }
    assert_int_equal(found, allowed);
}

static void check_every_set(Job *job, void *bounds) {
    for (Cardinality cardinality = 0; cardinality < CARDINALITY_COUNT; cardinality++) {
        check_sets(job, bounds, cardinality);
    }
}

TEST(every_small_bound_allows_just_its_sets) {
    for (uint32_t size = 0; size <= 9; size++) {
        for (uint32_t least = 0; least <= size + 1; least++) {
            for (uint32_t most = 0; most <= size + 1; most++) {
                job_scoped(job, check_every_set, &(Bounds){size, least, most});
            }
        }
    }
}

TEST(longer_lists_allow_just_their_sets) {
    for (uint32_t size = 10; size <= 18; size++) {
        job_scoped(job, check_every_set, &(Bounds){size, 0, 1});
        job_scoped(job, check_every_set, &(Bounds){size, 1, 1});
        job_scoped(job, check_every_set, &(Bounds){size, 2, 2});
        job_scoped(job, check_every_set, &(Bounds){size, size - 2, size - 1});
    }
}

/* Fixes `held` variables, spread over the list, as true and the others as false. */
static bool allows(Job *job, Bounds bounds, uint32_t held) {
    enum { STRIDE = 7919 }; /* a prime, so it visits every place */
    Cnf cnf = {.job = job};
    const Variables x = cnf_variables(&cnf, "x", bounds.size);
    for (uint32_t i = 0; i < x.count; i++) {
        const Literal variable = variable_at(x, i * STRIDE % x.count);
        CLAUSE(&cnf, i < held ? variable : -variable);
    }
    cnf_between(&cnf, all_of(&cnf, x), bounds.least, bounds.most);
    return solver_solve(solver_new(&cnf, 0)) != NULL;
}

TEST(large_bounds_are_sharp) {
    static const Bounds CASES[] = {{500, 1, 1}, {500, 2, 2}, {300, 17, 40}, {301, 150, 150}};
    for (const Bounds *bounds = CASES; bounds < CASES + COUNT_OF(CASES); bounds++) {
        assert_false(allows(job, *bounds, bounds->least - 1));
        assert_true(allows(job, *bounds, bounds->least));
        assert_true(allows(job, *bounds, bounds->most));
        assert_false(allows(job, *bounds, bounds->most + 1));
    }
}

TEST(two_of_eight_has_its_documented_size) {
    Cnf cnf = {.job = job};
    cnf_exactly(&cnf, all_of(&cnf, cnf_variables(&cnf, "x", 8)), 2);
    assert_int_equal(cnf.variable_count, 8 + 2);
    assert_int_equal(cnf.clause_count, 38);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(constants_never_reach_the_formula),
        cmocka_unit_test(blocks_are_numbered_in_order),
        cmocka_unit_test(every_small_bound_allows_just_its_sets),
        cmocka_unit_test(longer_lists_allow_just_their_sets),
        cmocka_unit_test(large_bounds_are_sharp),
        cmocka_unit_test(two_of_eight_has_its_documented_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
