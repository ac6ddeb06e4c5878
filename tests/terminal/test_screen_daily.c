#include "core/calendar.h"
#include "store/result.h"
#include "terminal/play_hand.h"

static Sitting *begin_daily(const Sandbox *box, const char *mode)
{
    const char *seed = harness_format("seed %u\n", (unsigned)play_today());
    Pty *pty = play_start(box, harness_format("%s --daily --no-animation", mode));
    Sitting *sitting = play_join(box, pty, mode, seed);

    play_wait_board(sitting);
    return sitting;
}

static void the_daily_is_dealt_from_the_date_and_resumed(void **state)
{
    Sitting *sitting = begin_daily(*state, "pipes");

    assert_int_equal(sitting->game.setup.origin, ORIGIN_DAILY);
    pty_wait_for(sitting->pty, day_format(play_today()).text);
    play_turn(sitting, BY_DIGITS);
    play_quit(sitting);
    assert_int_equal(begin_daily(*state, "pipes")->game.moves, 1);
}

static void the_daily_has_one_attempt(void **state)
{
    Sitting *sitting = begin_daily(*state, "pipes");

    play_turn(sitting, BY_DIGITS);
    play_quit(sitting);
    pty_wait_for(play_start(*state, "pipes --daily --new"), "one attempt");
    play_wait_saved(sitting, "place");
}

static void the_result_stays_in_the_terminal_with_its_command(void **state)
{
    Sitting *sitting = begin_daily(*state, "pipes");

    play_to_end(sitting);
    play_quit(sitting);

    Result result = result_of(&sitting->game);
    assert_false(pty_modes(sitting->pty).alternate_screen);
    play_wait_line(sitting->pty, "daily %s.*\n.*pipes: %s points", day_format(play_today()).text,
                   result_headline(&result).text);
    pty_wait_for(sitting->pty, harness_format("quadrille pipes --seed %u", (unsigned)play_today()));
}

static void only_the_first_finished_attempt_counts(void **state)
{
    Sitting *first = begin_daily(*state, "pipes");

    /* In reading order, with no thought, so that the bot can do better afterwards. */
    FOR_EACH_CELL (cell, &first->game.state.board)
        play_move(first, move_at(VERB_OWN, cell), BY_DIGITS);
    play_wait_result(first);
    play_quit(first);

    Pty *pty = play_start(*state, "pipes --daily --no-animation");
    pty_wait_for(pty, "practice");

    Sitting *second = play_join(*state, pty, "pipes", "seed");
    assert_int_equal(second->game.setup.seed, play_today());
    while (second->game.state.status == STATUS_PLAYING)
        play_send_move(second, play_advice(second).moves[0], BY_DIGITS);
    pty_wait_for(pty, "unranked");
    play_quit(second);
    play_wait_line(play_menu_open(*state, "daily", USUAL_WINDOW), "pipes +(done|●).*\n.* %d points",
                   (int)first->game.state.score);
}

static void the_menu_follows_todays_progress_and_the_streak(void **state)
{
    Day yesterday = day_before(play_today());
    const char *header = harness_format("seed %u\norigin daily\ndate %sT12:00:00Z",
                                        (unsigned)yesterday, day_format(yesterday).text);

    sandbox_write(*state, SANDBOX_STATE "/games/yesterday.qdr",
                  play_record_by_bot(play_record("get47", header), 0));

    Pty *pty = play_menu_open(*state, "daily", SMALLEST_WINDOW);
    play_wait_prose(pty, "diamond more streak 1 new in back");
    play_click_on(pty, "pipes");
    play_decline_lesson(pty);

    Sitting *sitting = play_join(*state, pty, "pipes", "origin daily");
    play_turn(sitting, BY_DIGITS);
    pty_send(pty, "q");
    play_wait_line(pty, "pipes +begun");
    pty_send(pty, PTY_ENTER);
    play_to_end(sitting);
    pty_send(pty, "q");
    play_wait_line(pty, "pipes +(done|●)");
    play_wait_line(pty, "diamond +to play");
    pty_send(pty, "q");
    play_wait_line(pty, "■···· streak 2");
}

static void a_tipped_daily_says_so_in_every_list(void **state)
{
    const char *header = "seed 20260301\norigin daily\ndate 2026-03-01T10:00:00Z\n1 tip";

    sandbox_set_date(*state, "2026-03-01T12:00:00Z");
    sandbox_write(*state, SANDBOX_STATE "/games/a.qdr",
                  play_record_by_bot(play_record("pipes", header), 0));
    pty_wait_for(play_menu_open(*state, "daily", SMALLEST_WINDOW), "points, with tip");

    Pty *pty = play_menu_open(*state, "scores", SMALLEST_WINDOW);
    play_click_on(pty, "dailies");
    play_wait_prose(pty, "2026-03-01 unranked with tip");
    play_wait_line(pty_start(*state, "scores pipes"), "2026-03-01 +unranked: tip");
}

static void the_daily_and_the_ordinary_game_are_both_kept(void **state)
{
    const char *record = play_record("pipes", "seed 5\n1 discard");

    play_save(*state, record);

    Sitting *sitting = begin_daily(*state, "pipes");
    play_turn(sitting, BY_DIGITS);
    play_press(sitting->pty, "n", "seed 5");
    play_quit(sitting);
    assert_string_equal(sandbox_read(*state, SANDBOX_STATE "/current/pipes.qdr"), record);
    assert_int_equal(begin_daily(*state, "pipes")->game.moves, 1);
}

static void a_daily_begun_before_midnight_comes_first(void **state)
{
    sandbox_set_date(*state, "2026-03-01T23:58:00Z");

    Sitting *sitting = play_join(*state, play_start(*state, "pipes --daily --no-animation"),
                                 "pipes", "seed 20260301");
    play_turn(sitting, BY_DIGITS);
    pty_hang_up(sitting->pty);
    pty_wait_exit(sitting->pty);

    sandbox_set_date(*state, "2026-03-02T00:01:00Z");
    sitting->pty = play_start(*state, "pipes --daily --no-animation");
    pty_wait_for(sitting->pty, "daily 2026-03-01");
    play_to_end(sitting);
    pty_wait_for(sitting->pty, "next daily: pipes");
    play_press(sitting->pty, "n", "daily 2026-03-02");
    play_quit(sitting);
    play_wait_line(play_start(*state, ""), "streak:? 1");
}

static void the_daily_page_starts_only_the_day_that_it_shows(void **state)
{
    sandbox_set_date(*state, "2026-03-01T23:00:00Z");

    Pty *pty = play_menu_open(*state, "daily", USUAL_WINDOW);
    play_wait_line(pty, "· the daily +2026-03-01");
    sandbox_set_date(*state, "2026-03-02T00:01:00Z");
    play_press(pty, " ", "2026-03-02");
    assert_int_equal(sandbox_list(*state, SANDBOX_STATE "/current/*").count, 0);
    pty_send(pty, " ");
    play_decline_lesson(pty);
    play_join(*state, pty, "pipes", "seed 20260302");
}

static void the_daily_page_turns_at_midnight(void **state)
{
    sandbox_set_date(*state, "2026-03-01T23:59:58Z");
    play_wait_line(play_menu_open(*state, "daily", USUAL_WINDOW), "· the daily +2026-03-02");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(the_daily_is_dealt_from_the_date_and_resumed),
        sandboxed_test(the_daily_has_one_attempt),
        sandboxed_test(the_result_stays_in_the_terminal_with_its_command),
        sandboxed_test(only_the_first_finished_attempt_counts),
        sandboxed_test(the_menu_follows_todays_progress_and_the_streak),
        sandboxed_test(a_tipped_daily_says_so_in_every_list),
        sandboxed_test(the_daily_and_the_ordinary_game_are_both_kept),
        sandboxed_test(a_daily_begun_before_midnight_comes_first),
        sandboxed_test(the_daily_page_starts_only_the_day_that_it_shows),
        sandboxed_test(the_daily_page_turns_at_midnight),
    };

    return run_side_by_side(tests);
}
