/* The daily as a player meets it: its games, its page, its streak and its card. */
#include <string.h>

#include "store/result.h"
#include "terminal/play_hand.h"

#define NOON "2026-03-10T12:00:00Z"

enum { TODAY = 20260310 };

static int at_noon(void **state)
{
    fixture_setup(state);
    sandbox_set_date(*state, NOON);
    for (int i = 0; i < MODE_COUNT; i++)
        sandbox_write(*state, harness_format(SANDBOX_STATE "/lessons/%s", mode_at(i)->name), "");
    sandbox_write(*state, SANDBOX_STATE "/lessons/pipes-puzzle", "");
    return 0;
}

#define noon_test(test) cmocka_unit_test_setup_teardown(test, at_noon, fixture_teardown)

static Sitting *join_daily(const Sandbox *box, Pty *pty, const char *mode, Day day)
{
    Sitting *sitting = play_join(box, pty, mode, harness_format("seed %u\n", (unsigned)day));

    pty_wait_for(pty, "? help");
    return sitting;
}

static Sitting *begin_daily(const Sandbox *box, const char *mode, Day day)
{
    return join_daily(box, play_start(box, harness_format("%s --daily --no-animation", mode)), mode,
                      day);
}

/* Without a look at the record. */
static void send_solution(Sitting *sitting)
{
    while (sitting->game.state.status == STATUS_PLAYING)
        play_send_move(sitting, play_advice(sitting).moves[0], BY_DIGITS);
}

static void file_daily(const Sandbox *box, const char *mode, Day day, const char *lines)
{
    sandbox_write(box, harness_format(SANDBOX_STATE "/games/%u-%s.qdr", (unsigned)day, mode),
                  play_record_by_bot(play_daily(mode, day, lines), 0));
}

static const char *card_of(const Sandbox *box, const char *date)
{
    return capture_run(box, harness_format("daily --card --ascii %s", date)).out;
}

static void the_daily_is_the_one_that_solve_solves_and_it_survives_a_dropped_link(void **state)
{
    Sitting *sitting = begin_daily(*state, "get47", TODAY);
    Game *solved = &play_imagine(*state, capture_run(*state, "solve get47 --daily").out)->game;

    assert_int_equal(sitting->game.setup.origin, ORIGIN_DAILY);
    assert_int_equal(setup_fingerprint(&sitting->game.setup), setup_fingerprint(&solved->setup));
    assert_true(game_is_perfect(solved) && !game_is_ranked(solved));
    pty_wait_for(sitting->pty, "daily 2026-03-10");
    play_turn(sitting, BY_DIGITS);
    pty_hang_up(sitting->pty);
    pty_wait_exit(sitting->pty);
    pty_wait_for(play_start(*state, "get47 --daily --new"), "one attempt");
    play_wait_saved(sitting, "swap");
    assert_int_equal(sitting->game.moves, 1);
}

static void only_the_first_attempt_counts_and_a_restart_does_not_end_it(void **state)
{
    Sitting *first = begin_daily(*state, "cluster", TODAY);

    play_see_move(first->pty);
    play_wait_saved(first, "tip");
    play_turn(first, BY_DIGITS);
    pty_send(first->pty, "r");
    play_wait_saved(first, "restart");
    play_to_end(first);
    pty_wait_for(first->pty, "bronze medal");
    play_quit(first);
    pty_wait_for(first->pty, "●○○ cluster: ");

    Sitting *second = begin_daily(*state, "cluster", TODAY);
    pty_wait_for(second->pty, "Your first attempt stands");
    play_wait_saved(second, "seed");
    play_to_end(second);
    play_quit(second);
    assert_non_null(strstr(card_of(*state, ""), "[+--] cluster: "));
}

static void the_time_runs_only_while_the_board_is_in_sight(void **state)
{
    sandbox_stop_clock(*state);

    Sitting *sitting = begin_daily(*state, "get47", TODAY);
    sandbox_advance_clock(*state, 7000);
    play_press(sitting->pty, "p", "Paused");
    sandbox_advance_clock(*state, 30000);
    pty_send(sitting->pty, " ");
    pty_wait_gone(sitting->pty, "Paused");

    /* A look that ends with no move counts too. */
    sandbox_advance_clock(*state, 50000);
    play_quit(sitting);
    sandbox_advance_clock(*state, 40000);
    sitting = begin_daily(*state, "get47", TODAY);
    play_to_end(sitting);
    pty_wait_for(sitting->pty, "in 0:57");
}

static void a_puzzle_that_is_left_open_pauses(void **state)
{
    sandbox_stop_clock(*state);

    Sitting *sitting = begin_daily(*state, "get47", TODAY);
    sandbox_advance_clock(*state, 300000);
    play_press(sitting->pty, "l", "are you there?");
}

static void an_ordinary_game_on_the_days_seed_costs_nothing(void **state)
{
    Pty *pty = play_start(*state, "get47 --seed 20260310");
    Sitting *ordinary = join_daily(*state, pty, "get47", TODAY);

    play_turn(ordinary, BY_DIGITS);
    play_quit(ordinary);
    pty = play_start(*state, "get47 --daily --no-animation");
    pty_wait_for(pty, "daily 2026-03-10");
    send_solution(play_join(*state, pty, "get47", "origin daily"));
    pty_wait_for(pty, "gold medal");
    assert_non_null(strstr(card_of(*state, ""), "[+++] get47: "));
    assert_int_equal(sandbox_list(*state, SANDBOX_STATE "/current/*").count, 1);
}

static void the_fifth_result_leads_to_the_days_summary_and_its_card(void **state)
{
    for (int i = 0; i < MODE_COUNT; i++)
        sandbox_write(*state,
                      harness_format(SANDBOX_STATE "/current/%s-daily.qdr", mode_at(i)->name),
                      play_record_by_bot(play_daily(mode_at(i)->name, TODAY, ""), 1));

    Pty *pty = play_start(*state, "pipes --daily --no-animation");
    for (int i = 0; i < MODE_COUNT; i++) {
        pty_wait_for(pty, harness_format("· %s", mode_at(i)->name));

        Sitting *sitting = join_daily(*state, pty, mode_at(i)->name, TODAY);
        if (game_is_timed(&sitting->game))
            play_press(pty, " ", "p pause");
        play_to_end(sitting);
        pty_wait_for(pty, i + 1 < MODE_COUNT ? harness_format("next: %s", mode_at(i + 1)->name)
                                             : "see your day");
        pty_send(pty, "n");
    }
    pty_wait_for(pty, "All five done: 15 of 15 ● in ");
    play_press(pty, "c", "Copied");
    pty_wait_for_bytes(pty, "\033]52;c;cXVhZHJpbGxlIGRhaWx5IDIwMjYtMDMtMTA");
    pty_send(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    play_wait_line(pty, "quadrille daily 2026-03-10.*\n●●● pipes: .*\n●●● get47: ");
    assert_null(strstr(strstr(pty_text(pty), "streak 1") + 1, "streak 1"));
}

static void the_card_has_the_whole_day_and_any_day_has_one(void **state)
{
    file_daily(*state, "pipes", 20260309, "");
    file_daily(*state, "pipes", TODAY, "1 tip");
    file_daily(*state, "get47", TODAY, "60000 wait");
    file_daily(*state, "diamond", TODAY, "");
    file_daily(*state, "cluster", TODAY, "1 hint");

    const char *card = card_of(*state, "");
    assert_string_equal(card, "quadrille daily 2026-03-10\n"
                              "[+--] pipes: 0:13, with tip\n"
                              "[+++] get47: 3 moves, par 3, 1:03\n"
                              "[+++] diamond: 20160 points\n"
                              "[++-] cluster: 5 moves, par 5, 0:05, with tip\n"
                              "[---] sword: not played\n"
                              "total: 9 of 15 [+] in 1:31, streak 2\n");
    assert_string_equal(
        capture_launch(*state, &(Launch){.words = "daily --card", .env = LIST("LC_ALL=C")}).out,
        card);
    assert_non_null(strstr(capture_run(*state, "daily --card").out, "○○○ sword: not played"));
    assert_non_null(strstr(card_of(*state, "2026-03-09"), "2026-03-09\n[+++] pipes: "));
    assert_string_equal(card_of(*state, "20260309"), card_of(*state, "2026-03-09"));
    assert_non_null(strstr(capture_run(*state, "daily 2026-03-11").err, "has not begun"));
    assert_non_null(strstr(capture_run(*state, "daily --card 2026-02-30").err, "DATE must look"));

    /* In Los Angeles, the morning's games are yesterday's by the evening. */
    sandbox_set_date(*state, "2026-03-11T01:00:00Z");
    assert_string_equal(card_of(*state, ""), card);
}

static void an_arcades_card_ends_with_its_ssh_line(void **state)
{
    const Launch launch = {
        .words = "host --player ada",
        .env = LIST("SSH_ORIGINAL_COMMAND=daily --card", "QUADRILLE_ADDRESS=play@example.org")};

    assert_non_null(
        strstr(capture_launch(*state, &launch).out, "\nssh -t play@example.org daily\n"));
}

/* Los Angeles at 09:00, 09:00 and 18:00 on three days in a row. */
static void nobody_who_plays_daily_by_their_own_clock_loses_the_streak(void **state)
{
    file_daily(*state, "get47", 20261201, "");
    file_daily(*state, "get47", 20261202, "");
    sandbox_set_date(*state, "2026-12-04T02:00:00Z");

    Sitting *sitting = begin_daily(*state, "get47", 20261204);
    play_to_end(sitting);
    play_quit(sitting);
    pty_wait_for(sitting->pty, "streak 3");
}

static void the_menu_follows_todays_progress_and_the_streak(void **state)
{
    file_daily(*state, "get47", 20260309, "");

    Pty *pty = play_menu_open(*state, "daily", SMALLEST_WINDOW);
    play_wait_prose(pty, "diamond more streak 1 new in back");
    pty_send(pty, "j ");

    Sitting *sitting = play_join(*state, pty, "get47", "seed 20260310");
    play_turn(sitting, BY_DIGITS);
    pty_send(pty, "q");
    play_wait_line(pty, "get47 +begun");
    pty_send(pty, PTY_ENTER);
    play_to_end(sitting);
    pty_send(pty, "q");
    play_wait_line(pty, "get47 +●●●");
    play_wait_line(pty, "diamond +to play");
    pty_send(pty, "q");
    pty_wait_for(pty, "·■··· streak 2");
}

static void a_tipped_daily_says_so_in_every_list(void **state)
{
    file_daily(*state, "pipes", TODAY, "1 tip");
    pty_wait_for(play_menu_open(*state, "daily", SMALLEST_WINDOW), "with tip");

    Pty *pty = play_menu_open(*state, "scores", SMALLEST_WINDOW);
    play_click_on(pty, "dailies");
    play_wait_prose(pty, "2026-03-10 with tip");
    play_wait_line(pty_start(*state, "scores pipes"), "2026-03-10 +bronze");
}

static void a_daily_begun_before_midnight_comes_first(void **state)
{
    Sitting *sitting = begin_daily(*state, "get47", TODAY);

    play_turn(sitting, BY_DIGITS);
    play_quit(sitting);
    sandbox_set_date(*state, "2026-03-11T00:01:00Z");
    sitting = begin_daily(*state, "get47", TODAY);
    pty_wait_for(sitting->pty, "Your unfinished daily comes first");
    play_to_end(sitting);
    play_quit(sitting);
    play_wait_line(play_start(*state, ""), "streak:? 1");
    pty_wait_for(play_start(*state, "get47 --daily"), "daily 2026-03-11");
}

static void the_daily_page_starts_only_the_day_that_it_shows(void **state)
{
    Pty *pty = play_menu_open(*state, "daily", USUAL_WINDOW);

    play_wait_line(pty, "· the daily +2026-03-10");
    sandbox_set_date(*state, "2026-03-11T00:01:00Z");
    play_press(pty, " ", "2026-03-11");
    assert_int_equal(sandbox_list(*state, SANDBOX_STATE "/current/*").count, 0);
    assert_false(sandbox_has(*state, SANDBOX_STATE "/days")); /* the page waited for no puzzle */
    pty_send(pty, " ");
    play_join(*state, pty, "pipes", "seed 20260311");
}

static void the_daily_page_turns_at_midnight(void **state)
{
    sandbox_set_date(*state, "2026-03-01T23:59:58Z");
    play_wait_line(play_menu_open(*state, "daily", USUAL_WINDOW), "· the daily +2026-03-02");
}

static void a_daily_on_a_host_ends_with_its_place_among_the_others(void **state)
{
    sandbox_make_shared(*state);
    sandbox_write(*state, SANDBOX_STATE "/players/ada/games/daily.qdr",
                  play_record_by_bot(play_daily("get47", TODAY, ""), 0));

    Pty *ada = play_start(*state, "host --player ada");
    play_click_on(ada, "players");
    play_click_on(ada, "season");
    play_wait_line(ada, " 1 +ada@");

    Sitting *sitting = begin_daily(*state, "get47", TODAY);
    play_see_move(sitting->pty);
    play_wait_saved(sitting, "tip");
    play_to_end(sitting);
    pty_wait_for(sitting->pty, "#2 on this host today");
    play_wait_line(play_start(*state, "daily"), "get47 +●○○.*\n.* 2nd  ada[^ ]* ●●●");
}

static void a_guest_is_led_on_and_gets_a_card(void **state)
{
    const Launch launch = {.words = "host --no-animation",
                           .env = LIST("SSH_ORIGINAL_COMMAND=get47 --daily")};
    Sitting *sitting = play_imagine(*state, play_daily("get47", TODAY, ""));

    sitting->pty = play_launch_as(*state, &launch);
    pty_wait_for(sitting->pty, "daily 2026-03-10");
    send_solution(sitting);
    pty_wait_for(sitting->pty, "next: diamond");
    play_quit(sitting);
    pty_wait_for(sitting->pty, "●●● get47: ");
}

static void the_calendar_shows_past_days_and_plays_them_unranked(void **state)
{
    static const Day days[] = {20260226, 20260227, 20260228, 20260301, 20260309};

    for (int i = 0; i < COUNT_OF(days); i++)
        file_daily(*state, "get47", days[i], "");

    Pty *pty = play_start(*state, "daily --no-animation");
    pty_wait_for(pty, "streak 1 · best 4");
    play_wait_line(pty, " 2   3   4   5   6   7   8");
    play_click_on(pty, "9+");
    play_wait_line(pty, "the daily +2026-03-09");
    pty_wait_for(pty, " move");
    play_press(pty, "xkk", "February 2026");
    play_wait_line(pty, "the daily +2026-02-23");
    play_press(pty, ".l", "2026-03-10");
    play_press(pty, "hh ", "Space practise");
    play_press(pty, "j ", "practice 2026-03-08");
    play_to_end(join_daily(*state, pty, "get47", 20260308));
    pty_send(pty, "q");
    play_wait_line(pty, "get47 +●●●.*\n.*practice");
    pty_wait_for(pty, "streak 1 · best 4");
    assert_non_null(strstr(card_of(*state, "2026-03-08"), "get47: not played"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        noon_test(the_daily_is_the_one_that_solve_solves_and_it_survives_a_dropped_link),
        noon_test(only_the_first_attempt_counts_and_a_restart_does_not_end_it),
        noon_test(the_time_runs_only_while_the_board_is_in_sight),
        noon_test(a_puzzle_that_is_left_open_pauses),
        noon_test(an_ordinary_game_on_the_days_seed_costs_nothing),
        noon_test(the_fifth_result_leads_to_the_days_summary_and_its_card),
        noon_test(the_card_has_the_whole_day_and_any_day_has_one),
        noon_test(an_arcades_card_ends_with_its_ssh_line),
        noon_test(nobody_who_plays_daily_by_their_own_clock_loses_the_streak),
        noon_test(the_menu_follows_todays_progress_and_the_streak),
        noon_test(a_tipped_daily_says_so_in_every_list),
        noon_test(a_daily_begun_before_midnight_comes_first),
        noon_test(the_daily_page_starts_only_the_day_that_it_shows),
        noon_test(the_daily_page_turns_at_midnight),
        noon_test(a_daily_on_a_host_ends_with_its_place_among_the_others),
        noon_test(a_guest_is_led_on_and_gets_a_card),
        noon_test(the_calendar_shows_past_days_and_plays_them_unranked),
    };

    return run_side_by_side(tests);
}
