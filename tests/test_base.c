#include "support/support.h"

#include "base/parallel.h"

#include <string.h>

static void spend_for_ever(Job *job, void *data) {
    (void)data;
    for (;;) {
        NEW(job, char, 10)[0] = 1;
        job_spend(job, 100);
    }
}

TEST(an_attempt_ends_at_its_allowance_and_frees_its_memory) {
    const size_t left = memory_left(job);
    assert_int_equal(job_attempt(job, 1000, spend_for_ever, NULL), STOP_WORK);
    assert_int_equal(job->work, 1000);
    assert_int_equal(memory_left(job), left);
}

static void attempt_more_than_is_left(Job *job, void *inner) {
    *(Stop *)inner = job_attempt(job, 5000, spend_for_ever, NULL);
}

TEST(an_inner_attempt_cannot_outspend_the_outer) {
    Stop inner = STOP_NONE;
    job_attempt(job, 300, attempt_more_than_is_left, &inner);
    assert_int_equal(inner, STOP_WORK);
    assert_int_equal(job->work, 300);
}

static bool cancel(void *context, const char *progress) {
    (void)context;
    return strcmp(progress, "half way") != 0;
}

TEST(deadlines_and_monitors_stop_work) {
    Job late = *job;
    late.deadline = job_clock();
    assert_int_equal(job_attempt(&late, WORK_UNLIMITED, spend_for_ever, NULL), STOP_TIME);
    job->budget->monitor = cancel;
    job_progress(job, "half %s", "way");
    assert_int_equal(job_attempt(job, WORK_UNLIMITED, spend_for_ever, NULL), STOP_CANCELLED);
}

static void take(Job *job, void *count) {
    NEW(job, uint64_t, *(size_t *)count);
}

static void expect_a_petabyte(Job *job, void *data) {
    (void)data;
    memory_expect(job, 0x1p50);
}

TEST(too_much_memory_stops_the_job) {
    assert_int_equal(job_attempt(job, WORK_UNLIMITED, take, &(size_t){SIZE_MAX / 4}), STOP_MEMORY);
    assert_int_equal(job_attempt(job, WORK_UNLIMITED, take, &(size_t){1 << 30}), STOP_MEMORY);
    assert_int_equal(job_attempt(job, WORK_UNLIMITED, expect_a_petabyte, NULL), STOP_TOO_LARGE);
    assert_contains(job->error->message, "1 PB");
}

static void refuse_or_spend(Job *job, uint32_t index, void *data) {
    if (index == 0) {
        refuse(job, NOWHERE, "", "worker %u objects", index);
    }
    spend_for_ever(job, data);
}

static void run_three(Job *job, void *data) {
    parallel_run(job, 3, refuse_or_spend, data);
}

TEST(one_worker_stops_them_all) {
    assert_int_equal(job_attempt(job, WORK_UNLIMITED, run_three, NULL), STOP_REFUSED);
    assert_string_equal(job->error->message, "worker 0 objects");
}

TEST(naturals_pass_sixty_four_bits) {
    const Natural most = natural_of(job, UINT64_MAX);
    const Natural next = natural_sum(job, natural_of(job, 1), most);
    assert_string_equal(natural_text(job, next), "18446744073709551616");
    assert_string_equal(natural_text(job, natural_times(job, next, 1000000000)),
                        "18446744073709551616000000000");
    assert_string_equal(natural_text(job, (Natural){0}), "0");
    Natural parsed;
    assert_true(natural_parse(job, "0018446744073709551616", &parsed));
    assert_true(natural_equal(parsed, next));
    assert_false(natural_equal(parsed, most));
    assert_false(natural_parse(job, "12e3", &parsed));
}

TEST(integers_are_read_strictly) {
    int64_t value;
    assert_true(text_to_integer("-9223372036854775807", &value));
    assert_true(value == -INT64_MAX);
    const char *const bad[] = {"", "-", "+1", "1 ", "0x10", "9223372036854775808"};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_false(text_to_integer(bad[i], &value));
    }
}

TEST(misspellings_find_their_word) {
    const char *const keys[] = {"board", "closed", "holes"};
    assert_string_equal(text_nearest("Borad", keys, 3), "board");
    assert_string_equal(text_nearest("hole", keys, 3), "holes");
    assert_null(text_nearest("pieces", keys, 3));
}

TEST(control_characters_and_bad_bytes_are_replaced) {
    assert_string_equal(text_printable(job, "a\033[1m\té\xC2\x9B\xFF"), "a?[1m é??");
    char cut[3];
    text_copy_printable(cut, sizeof cut, "aé", 3);
    assert_string_equal(cut, "a");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_attempt_ends_at_its_allowance_and_frees_its_memory),
        cmocka_unit_test(an_inner_attempt_cannot_outspend_the_outer),
        cmocka_unit_test(deadlines_and_monitors_stop_work),
        cmocka_unit_test(too_much_memory_stops_the_job),
        cmocka_unit_test(one_worker_stops_them_all),
        cmocka_unit_test(naturals_pass_sixty_four_bits),
        cmocka_unit_test(integers_are_read_strictly),
        cmocka_unit_test(misspellings_find_their_word),
        cmocka_unit_test(control_characters_and_bad_bytes_are_replaced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
