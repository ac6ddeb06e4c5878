/* The ladders of get47 and sword teach what their chapters say. */
#include "modes/get47/puzzle/ideas.h"
#include "modes/get47/puzzle/rules.h"
#include "modes/sword/puzzle/ideas.h"
#include "modes/sword/puzzle/rules.h"
#include "playing.h"
#include "puzzle/ladder.h"

static bool fits(const Course *course, Syllabus syllabus, const Setup *setup)
{
    Budget budget = INT32_MAX;

    return course_fits(course, syllabus, setup, &budget);
}

static void check_ladder(const Rules *rules, const Course *course)
{
    for (int number = 1; number <= LADDER_LENGTH; number++) {
        Setup setup;

        assert_true(ladder_puzzle(rules, number, &setup));
        if (!fits(course, course->chapters[chapter_of(number) - 1], &setup))
            fail_msg("%s %s does not keep to its chapter", rules->name, setup.puzzle);
    }
}

TEST(each_puzzle_needs_its_chapters_idea_and_no_later_one)
{
    check_ladder(&get47_puzzle_rules, &get47_course);
    check_ladder(&sword_puzzle_rules, &sword_course);
}

/* `rows` are the lowest three, and the swap comes after the `earlier` moves. */
static Ideas get47_ideas(int target, const char *rows, const char *earlier, Cell cell,
                         Direction direction)
{
    Game *game = playing_start(
        "mode get47\npuzzle test\ntarget %d\nboard ......./......./......./......./%s\n%s", target,
        rows, earlier);

    assert_true(get47_can_swap(&game->state.board, cell, direction));
    return get47_course.ideas_of(&game->state, &game->setup,
                                 &(Plan){1, {get47_swap(cell, direction)}}, ~0U);
}

TEST(the_ideas_of_a_swap_are_told_apart)
{
    const Cell third = {2, 6};

    assert_int_equal(get47_ideas(47, "......./......./5535...", "", third, RIGHT), 0);
    assert_int_equal(get47_ideas(47, "......./..5..../5535...", "", (Cell){2, 5}, DOWN),
                     GET47_LONG_RUN);
    assert_int_equal(get47_ideas(47, "..5..../..5..../..35...", "", third, RIGHT),
                     GET47_SUBTRACTING);
    assert_int_equal(get47_ideas(47, "......./.33..../5535...", "", third, RIGHT), GET47_CASCADE);
    assert_int_equal(get47_ideas(15, "......./.33..../5535...", "", third, RIGHT), GET47_LUCK);
    assert_int_equal(
        get47_ideas(47, "......./.22..../55352..", "0 swap 3 7 right", (Cell){3, 6}, RIGHT),
        GET47_SETTING_UP);
}

TEST(an_idea_is_needed_only_if_there_is_no_win_without_it)
{
    const char *header = "mode sword\npuzzle test\npar 4\nboard "
                         "...../...../...../...../...../...../...../...../..f../.....";
    const Syllabus needed = {.needs = SWORD_FULL_ROW};
    const Syllabus spared = {.not_required = SWORD_FULL_ROW};

    assert_true(fits(&sword_course, needed, &playing_start("%s\nsupply 5432", header)->setup));
    assert_false(fits(&sword_course, spared, &playing_start("%s\nsupply 5432", header)->setup));
    /* These are enough to draw twice. */
    assert_false(fits(&sword_course, needed, &playing_start("%s\nsupply 543254", header)->setup));
}

TEST(get47s_targets_vary)
{
    for (int first = 1; first <= LADDER_LENGTH; first += CHAPTER_LENGTH) {
        int uses[100] = {0};

        for (int number = first; number < first + CHAPTER_LENGTH; number++) {
            Setup setup;

            assert_true(ladder_puzzle(&get47_rules, number, &setup));
            assert_in_range(setup.options[GET47_OPTION_TARGET], 1, COUNT_OF(uses) - 1);
            assert_in_range(++uses[setup.options[GET47_OPTION_TARGET]], 1, CHAPTER_LENGTH / 2);
        }
    }
}

static int count_clocks(int life, const char *units)
{
    return sword_count_clocks(
        &playing_start("mode sword\npuzzle test\npar 6\nlife %d\nsupply 123451\n"
                       "board ...../...../...../...../...../...../...../...../...../%s",
                       life, units)
             ->setup);
}

TEST(a_clock_is_a_pacer_or_a_count_that_could_kill)
{
    assert_int_equal(count_clocks(10, "aaimf"), 1);
    assert_int_equal(count_clocks(2, "aaimf"), 3);
    assert_int_equal(count_clocks(1, "iiOm."), 0);
}

TEST(no_puzzle_of_sword_has_more_than_two_clocks)
{
    for (int number = 1; number <= LADDER_LENGTH; number++) {
        Setup setup;

        assert_true(ladder_puzzle(&sword_rules, number, &setup));
        assert_in_range(sword_count_clocks(&setup), 0, 2);
    }
}

TEST(a_ramp_runs_from_a_chapters_first_puzzle_to_its_last)
{
    assert_int_equal(ramp_at((Ramp){10, 28}, 21), 10);
    assert_int_equal(ramp_at((Ramp){10, 28}, 24), 16);
    assert_int_equal(ramp_at((Ramp){10, 28}, 30), 28);
}

TEST(each_halving_of_a_chance_is_ten_of_surprise)
{
    assert_int_equal(survey_surprise(7, 7), 0);
    assert_int_equal(survey_surprise(1, 8), 30);
    assert_int_equal(survey_surprise(SURVEY_CERTAIN / 32, SURVEY_CERTAIN), 50);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_puzzle_needs_its_chapters_idea_and_no_later_one),
        cmocka_unit_test(the_ideas_of_a_swap_are_told_apart),
        cmocka_unit_test(an_idea_is_needed_only_if_there_is_no_win_without_it),
        cmocka_unit_test(get47s_targets_vary),
        cmocka_unit_test(a_clock_is_a_pacer_or_a_count_that_could_kill),
        cmocka_unit_test(no_puzzle_of_sword_has_more_than_two_clocks),
        cmocka_unit_test(a_ramp_runs_from_a_chapters_first_puzzle_to_its_last),
        cmocka_unit_test(each_halving_of_a_chance_is_ten_of_surprise),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
