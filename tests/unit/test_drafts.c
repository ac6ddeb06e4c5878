/* Drafts: what they make of a puzzle, how they are stored, and how they are checked. */
#include <unistd.h>

#include "core/record/code.h"
#include "puzzle/ladder.h"
#include "ui/editor/checker.h"
#include "ui/editor/draft.h"

/* Last, since its `scene` is also the name of a parameter in those above. */
#include "store_scene.h"

static const Rules *puzzles_of(const char *name)
{
    return mode_form(mode_named(name), FORM_PUZZLE);
}

static Draft ladder_draft(const Rules *rules, int number)
{
    Setup puzzle;

    assert_true(ladder_puzzle(rules, number, &puzzle));
    return draft_of(rules, &puzzle);
}

static void every_ladder_puzzle_comes_back_from_a_stored_draft(void **state)
{
    (void)state;
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        const Rules *rules = mode_form(mode_at(mode), FORM_PUZZLE);
        DraftFile file = draft_hold(&scene.store, mode_at(mode)->name, 0);
        Setup puzzle, again;
        Flaw flaw;

        for (int number = 1; rules && ladder_puzzle(rules, number, &puzzle); number++) {
            Draft draft = draft_of(rules, &puzzle), read;

            assert_true(draft_write(&file, &draft));
            assert_true(draft_read(&scene.store, rules, 1, &read));
            assert_true(draft_equal(&draft, &read));
            assert_true(draft_finish(rules, &read, &again, &flaw));
            assert_string_equal(code_of(&again).text, code_of(&puzzle).text);
        }
        file_close(&file.fd);
    }
}

static void a_draft_that_is_held_goes_on_in_a_copy(void **state)
{
    const Rules *rules = puzzles_of("cluster");
    Draft one = ladder_draft(rules, 1), other = ladder_draft(rules, 2), read;
    DraftFile first = draft_hold(&scene.store, "cluster", 0);

    (void)state;
    assert_true(draft_write(&first, &one));

    DraftFile second = draft_hold(&scene.store, "cluster", 1);
    assert_true(draft_write(&second, &other));
    assert_true(draft_read(&scene.store, rules, 1, &read) && draft_equal(&read, &one));
    assert_true(draft_read(&scene.store, rules, 2, &read) && draft_equal(&read, &other));

    assert_int_equal(unlink(first.path.text), 0);
    assert_true(draft_write(&first, &one));
    assert_true(draft_read(&scene.store, rules, 1, &read) && draft_equal(&read, &one));
    file_close(&first.fd);
    file_close(&second.fd);
}

/* Whatever is still read can be checked, and what is not keeps its number. */
static void a_damaged_draft_does_no_harm(void **state)
{
    static const char *const names[] = {"pipes", "get47", "cluster", "sword"};
    static const char bytes[] = ".12347789av\n";
    Rng rng = {1};
    int refused = 0, taken = 0;

    (void)state;
    for (int i = 0; i < COUNT_OF(names); i++) {
        const Rules *rules = puzzles_of(names[i]);
        DraftFile file = draft_hold(&scene.store, rules->name, 0);
        Draft draft = ladder_draft(rules, 30), read;
        Setup puzzle;
        Flaw flaw;

        for (int round = 0; round < 200; round++) {
            assert_true(draft_write(&file, &draft));
            for (int count = 0; count < 2; count++)
                assert_int_equal(
                    pwrite(file.fd, &bytes[rng_below(&rng, sizeof bytes)], 1, rng_below(&rng, 90)),
                    1);
            if (!draft_read(&scene.store, rules, 1, &read))
                refused++;
            else if (draft_finish(rules, &read, &puzzle, &flaw))
                taken += puzzle_rate(&puzzle, &(Budget){100}).outcome != SOLVED;
            assert_int_equal(draft_free_number(&scene.store, rules->name), 2);
        }
        file_close(&file.fd);
    }
    assert_true(refused > 0 && taken > 0);
}

static void a_hard_puzzle_is_rated_in_the_background(void **state)
{
    const Rules *rules = puzzles_of("sword");
    Checker checker = {0};
    Setup puzzle;

    (void)state;
    for (int number = 1; !checker.child; number++) {
        assert_true(ladder_puzzle(rules, number, &puzzle));
        checker_start(&checker, &puzzle);
    }
    assert_false(checker.rating.is_measured);
    checker_start(&checker, &puzzle);
    while (checker_poll(&checker, 0) != NEVER)
        usleep(1000);
    assert_true(checker.rating.is_measured);
    assert_int_equal(checker.rating.par, puzzle.par);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENE_TEST(every_ladder_puzzle_comes_back_from_a_stored_draft),
        SCENE_TEST(a_draft_that_is_held_goes_on_in_a_copy),
        SCENE_TEST(a_damaged_draft_does_no_harm),
        cmocka_unit_test(a_hard_puzzle_is_rated_in_the_background),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
