#include <string.h>

#include "store/result.h"
#include "terminal/play_hand.h"

#define NOON "2026-03-10T12:00:00Z"

/* Whatever the figures are, the bot's game of get47 is worth some medal. */
static const char *medal_of(const Sandbox *box, const char *record)
{
    Result result = result_of(&play_imagine(box, record)->game);

    assert_int_not_equal(result_medal(&result), MEDAL_NONE);
    return medal_name(result_medal(&result));
}

static const char *file_daily(const Sandbox *box, const char *mode, Day day, const char *lines)
{
    const char *record = play_record_by_bot(
        play_record(mode, harness_format("seed %u\norigin daily\n%s", (unsigned)day, lines)), 0);

    sandbox_write(box, harness_format(SANDBOX_STATE "/games/%u-%s.qdr", (unsigned)day, mode),
                  record);
    return record;
}

static Pty *finish_get47(const Sandbox *box, const char *lines)
{
    Sitting *sitting =
        play_resume(box, play_record_by_bot(play_record("get47", lines), 1), "--no-animation");

    play_to_end(sitting);
    return sitting->pty;
}

#define UNDO(time) #time " deal\n" #time " undo\n"

static void a_medal_takes_a_clean_ranked_game(void **state)
{
    static const struct {
        const char *lines, *words;
    } games[] = {
        {"seed 1\norigin random", "(gold|silver|bronze) medal"},
        {"seed 1\norigin random\n" UNDO(1) UNDO(2) UNDO(3), "moves, 3 undos.*\n.*\n.* medal"},
        {"seed 1\norigin random\n" UNDO(1) UNDO(2) UNDO(3) UNDO(4), "no [a-z]+: over 3 undos"},
        {"seed 1\norigin random\n1 tip", "had it been ranked"},
        {"seed 1", "[a-z]+, had it been ranked"},
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(games); i++) {
        Pty *pty = finish_get47(sandbox_new(), games[i].lines);

        play_wait_line(pty, "%s", games[i].words);
        assert_int_equal(pty_shows(pty, " medal"), i < 2);
    }
}

static void only_a_game_that_can_win_a_medal_shows_one(void **state)
{
    const int *medals = mode_named("cluster")->medals;

    pty_wait_for(play_start(*state, "cluster"), harness_format("aim: bronze at %d", medals[0]));
    pty_wait_for(play_launch(sandbox_new(), "get47", SMALLEST_WINDOW), "gold in");
    pty_wait_for(
        play_resume(sandbox_new(),
                    play_record("get47", "seed 1\norigin random\n" UNDO(1) UNDO(2) UNDO(3) UNDO(4)),
                    "")
            ->pty,
        "too many undos");

    pty_wait_for(play_start(sandbox_new(), "pipes --size 5"), "no medals with options");

    Pty *pty = play_start(sandbox_new(), "cluster --seed 1");
    pty_wait_for(pty, "q quit");
    assert_false(pty_shows(pty, "bronze"));
}

static void discards_put_a_medal_out_of_reach_in_pipes(void **state)
{
    Pty *pty = play_start(*state, "pipes --no-animation");

    pty_wait_for(pty, "aim: gold at");
    for (int i = 0; i < 54; i++) /* they cost more than a full board scores */
        pty_send(pty, "x");
    pty_wait_for(pty, "no medal within reach");
}

static void the_menu_shows_the_best_medal_of_a_game_and_of_its_climb(void **state)
{
    const char *solved = capture_run(*state, "solve get47 --climb --skill regular --seed 1").out;
    const char *seed = strstr(solved, "seed 1");
    const char *record =
        harness_format("%.*sorigin random\n%s", (int)(seed - solved), solved, seed);

    sandbox_write(*state, SANDBOX_STATE "/games/climb.qdr", record);
    file_daily(*state, "get47", 20260301, UNDO(1) UNDO(2));

    Pty *pty = play_menu(*state, "", USUAL_WINDOW);
    play_wait_line(pty, "[0-9]+ moves? ●(●|○){2}");
    pty_send(pty, "jll");

    Result result = result_of(&play_imagine(*state, record)->game);
    play_wait_line(pty, "three bosses.* %s ", result_standing(&result).text);
}

static void the_card_has_the_whole_day(void **state)
{
    sandbox_set_date(*state, NOON);
    file_daily(*state, "pipes", 20260309, "");
    file_daily(*state, "pipes", 20260310, "1 tip");

    const char *medal = medal_of(*state, file_daily(*state, "get47", 20260310, UNDO(1)));
    const char *card = capture_run(*state, "daily --card --ascii").out;

    assert_non_null(strstr(card, "quadrille daily 2026-03-10, 2-day streak\n[---] pipes: "));
    assert_non_null(strstr(card, " points, with tip\n[+"));
    assert_non_null(strstr(card, harness_format(" moves, %s, 1 undo\n"
                                                "[---] diamond: still to play\n"
                                                "[---] cluster: still to play\n"
                                                "[---] sword: still to play\n"
                                                "Play them today: quadrille daily\n"
                                                "Or on any day: quadrille pipes --seed 20260310\n",
                                                medal)));
    assert_string_equal(
        capture_launch(*state, &(Launch){.words = "daily --card", .env = LIST("LC_ALL=C")}).out,
        card);
    assert_non_null(strstr(capture_run(*state, "daily --card").out, "··· sword: still to play"));
}

static void a_result_leads_on_and_one_card_is_left(void **state)
{
    sandbox_set_date(*state, NOON);
    file_daily(*state, "get47", 20260310, "");

    Pty *pty = play_start(*state, "daily --no-animation");
    pty_wait_for(pty, "New games in 12h 0m");
    pty_send(pty, " ");
    play_decline_lesson(pty);
    play_to_end(play_join(*state, pty, "pipes", "origin daily"));
    pty_wait_for(pty, "next daily: diamond");
    play_press(pty, "n", "· diamond");
    play_decline_lesson(pty);
    pty_wait_for(pty, "daily 2026-03-10");
    play_press(pty, "q", "· the daily");
    pty_send(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    play_wait_line(pty,
                   "quadrille daily 2026-03-10.*\n.*pipes: [0-9]+ points.*\n.*get47: [0-9]+ move");
    assert_null(strstr(strstr(pty_text(pty), "Play them today") + 1, "Play them today"));
}

static void a_daily_on_a_host_ends_with_its_place_among_the_others(void **state)
{
    sandbox_set_date(*state, NOON);
    sandbox_make_shared(*state);
    sandbox_write(
        *state, SANDBOX_STATE "/players/ada/games/daily.qdr",
        play_record_by_bot(play_record("pipes", "seed 20260310\norigin daily\ndate " NOON), 0));

    Pty *ada = play_start(*state, "host --player ada");
    play_click_on(ada, "players");
    play_wait_line(ada, " 1 ada@");

    Sitting *sitting = play_imagine(*state, play_record("pipes", "seed 20260310"));
    sitting->pty = play_start(*state, "pipes --daily --no-animation");
    pty_wait_for(sitting->pty, "discards");
    FOR_EACH_CELL (cell, &sitting->game.state.board)
        play_send_move(sitting, move_at(VERB_OWN, cell), BY_DIGITS);
    pty_wait_for(sitting->pty, "#2 on this host today");
}

static void a_guest_is_led_on_and_gets_a_card_but_not_the_bot(void **state)
{
    const Launch launch = {.words = "host --no-animation",
                           .env = LIST("SSH_ORIGINAL_COMMAND=daily")};

    sandbox_set_date(*state, NOON);

    Sitting *sitting = play_imagine(*state, play_record("pipes", "seed 20260310"));
    sitting->pty = play_launch_as(*state, &launch);
    pty_wait_for(sitting->pty, "New games");
    pty_send(sitting->pty, " ");
    play_decline_lesson(sitting->pty);
    pty_wait_for(sitting->pty, "discards");
    FOR_EACH_CELL (cell, &sitting->game.state.board)
        play_send_move(sitting, move_at(VERB_OWN, cell), BY_DIGITS);
    pty_wait_for(sitting->pty, "next daily: get47");
    assert_false(pty_shows(sitting->pty, "the bot"));
    play_press(sitting->pty, "tq", "· the daily");
    play_quit(sitting);
    play_wait_line(sitting->pty, "○○○ pipes: %d points", (int)sitting->game.state.score);
}

static void the_calendar_shows_past_days_and_plays_them_unranked(void **state)
{
    static const Day days[] = {20260226, 20260227, 20260228, 20260301, 20260309};

    sandbox_set_date(*state, NOON);
    for (int i = 0; i < COUNT_OF(days); i++)
        file_daily(*state, "get47", days[i], "");

    Pty *pty = play_start(*state, "daily");
    pty_wait_for(pty, "streak 1 · best 4");
    play_wait_line(pty, " 2   3   4   5   6   7   8");
    play_click_on(pty, "9+");
    play_wait_line(pty, "the daily +2026-03-09");
    pty_wait_for(pty, " move");
    play_press(pty, "xkk", "February 2026");
    play_wait_line(pty, "the daily +2026-02-23");
    play_press(pty, ".l", "2026-03-10");
    play_press(pty, "h ", "Space practise");
    pty_send(pty, " ");
    play_decline_lesson(pty);
    pty_wait_for(pty, "practice 2026-03-09");
    pty_send(pty, "11");
    play_press(pty, "q", "· the daily");
    assert_true(sandbox_has(*state, SANDBOX_STATE "/current/pipes-practice.qdr"));
    assert_false(sandbox_has(*state, SANDBOX_STATE "/current/pipes-daily.qdr"));
}

static void scores_count_medals_and_show_the_average(void **state)
{
    for (Day day = 20260301; day <= 20260306; day++)
        file_daily(*state, "get47", day, day == 20260301 ? UNDO(1) UNDO(2) UNDO(3) UNDO(4) : "");

    Pty *pty = play_menu_open(*state, "scores", USUAL_WINDOW);
    play_wait_line(pty, "average [0-9]+ moves");
    play_wait_line(pty, "[1-5] (gold|silver|bronze)");
    play_wait_line(pty, " 6 +2026-03-01 +[0-9]+ moves? +4 undos");
    play_press(pty, PTY_END, "over 3, so it comes lower");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(a_medal_takes_a_clean_ranked_game),
        sandboxed_test(only_a_game_that_can_win_a_medal_shows_one),
        sandboxed_test(discards_put_a_medal_out_of_reach_in_pipes),
        sandboxed_test(the_menu_shows_the_best_medal_of_a_game_and_of_its_climb),
        sandboxed_test(the_card_has_the_whole_day),
        sandboxed_test(a_result_leads_on_and_one_card_is_left),
        sandboxed_test(a_daily_on_a_host_ends_with_its_place_among_the_others),
        sandboxed_test(a_guest_is_led_on_and_gets_a_card_but_not_the_bot),
        sandboxed_test(the_calendar_shows_past_days_and_plays_them_unranked),
        sandboxed_test(scores_count_medals_and_show_the_average),
    };

    return run_side_by_side(tests);
}
