#include "terminal/play_hand.h"

/* Puts a game of pipes, finished by the bot, among the past ones. */
static const char *file_game(const Sandbox *box, const char *name, const char *lines)
{
    const char *record = play_record_by_bot(play_record("pipes", lines), 0);

    sandbox_write(box, harness_format(SANDBOX_STATE "/games/%s.qdr", name), record);
    return record;
}

static int score_of(const char *record)
{
    return (int)play_imagine(NULL, record)->game.state.score;
}

static void the_best_come_first_and_each_replays(void **state)
{
    const char *worse =
        file_game(*state, "a", "seed 1\norigin random\n1 discard\n2 discard\n3 discard");
    const char *better = file_game(*state, "b", "seed 1\norigin random");
    const WindowSize windows[] = {USUAL_WINDOW, SMALLEST_WINDOW};

    assert_true(score_of(better) > score_of(worse));
    for (int i = 0; i < COUNT_OF(windows); i++) {
        Sitting *sitting = play_imagine(*state, worse);
        Pty *pty = play_menu_open(*state, "scores", windows[i]);

        play_wait_line(pty, " 1 .* %d ", score_of(better));
        play_wait_line(pty, " 2 .* %d ", score_of(worse));
        pty_wait_for(pty, "2 played");

        play_press(pty, PTY_DOWN PTY_ENTER PTY_END, "the end");
        sitting->pty = pty;
        play_wait_board(sitting);
        play_press(pty, "q", "2 played");
    }
}

static void each_set_of_options_has_its_own_table(void **state)
{
    int usual = score_of(file_game(*state, "a", "seed 1\norigin random"));
    int large = score_of(file_game(*state, "b", "seed 1\norigin random\nsize 5"));
    Pty *pty = play_menu_open(*state, "scores", USUAL_WINDOW);

    play_wait_line(pty, " 1 .* %d ", usual);
    play_wait_prose(pty, harness_format("%d size 5 1 %d", usual, large));
}

static void unranked_and_unfinished_games_are_kept_apart(void **state)
{
    int score = score_of(file_game(*state, "a", "seed 1"));

    sandbox_write(*state, SANDBOX_STATE "/games/b.qdr", play_record("pipes", "seed 2\n5 discard"));

    Pty *pty = play_menu_open(*state, "scores", USUAL_WINDOW);
    pty_wait_for(pty, "Nothing here");
    play_click_on(pty, "recent");
    play_wait_line(pty, "%d .*unranked", score);
    pty_wait_for(pty, "unfinished");
    pty_wait_for(pty, "1 played");
}

static void dailies_are_listed_by_their_date(void **state)
{
    int score =
        score_of(file_game(*state, "a", "seed 20240229\norigin daily\ndate 2024-03-01T00:10:00Z"));
    Pty *pty = play_menu_open(*state, "scores", USUAL_WINDOW);

    play_wait_line(pty, " 1 .* %d ", score);
    pty_send(pty, "xx");
    play_wait_line(pty, "^[^0-9]*2024-02-29 +%d", score);
    pty_wait_for(pty_start(*state, "scores pipes"), "2024-02-29");
}

static void keys_and_clicks_turn_to_another_game(void **state)
{
    sandbox_write(*state, SANDBOX_STATE "/games/a.qdr",
                  play_record_by_bot(play_record("get47", "seed 1\norigin random"), 0));

    Pty *pty = play_menu_open(*state, "scores", USUAL_WINDOW);
    play_wait_line(pty, " 1 .* [0-9]+ moves"); /* it opens on the game most played */
    play_press(pty, PTY_LEFT, "Nothing here");
    pty_send(pty, PTY_RIGHT);
    play_wait_line(pty, " 1 .* [0-9]+ moves");
    play_press(pty, PTY_LEFT PTY_LEFT, "Nothing here");
    play_click_on(pty, "get47");
    play_wait_line(pty, " 1 .* [0-9]+ moves");
}

static void the_chart_says_what_it_shows(void **state)
{
    file_game(*state, "a", "seed 1\norigin random\n1 discard");
    file_game(*state, "b", "seed 1\norigin random");

    Pty *pty = play_menu_open(*state, "scores", USUAL_WINDOW);
    play_wait_prose(pty, "your last 2 games average 1585");
    pty_wait_for(pty, "0 of 60 puzzles");
}

static void a_long_game_has_the_same_time_here_as_in_the_command(void **state)
{
    file_game(*state, "a", "seed 1\norigin random\n3700000 discard");
    play_wait_line(play_menu_open(*state, "scores", USUAL_WINDOW), " 1:01:5[0-9] ");
    play_wait_line(pty_start(*state, "scores pipes"), " 1:01:5[0-9] ");
}

static void a_long_list_scrolls(void **state)
{
    enum { GAMES = 28 };

    for (int day = 1; day <= GAMES; day++)
        file_game(
            *state, harness_format("%02d", day),
            harness_format("seed 1\nboard 1114/6117/5114/111.\ndate 2024-02-%02dT10:00:00Z", day));

    Pty *pty = play_menu_open(*state, "scores", SMALLEST_WINDOW);
    play_press(pty, PTY_TAB PTY_TAB PTY_TAB, "2024-02-28");
    play_press(pty, "\033[6~\033[6~\033[6~", "2024-02-01");
    pty_wait_gone(pty, "2024-02-28");
    play_press(pty, PTY_HOME, "2024-02-28");
}

static void a_record_that_has_gone_is_reported(void **state)
{
    file_game(*state, "a", "seed 1\norigin random");

    Pty *pty = play_menu_open(*state, "scores", USUAL_WINDOW);
    pty_wait_for(pty, "1 played");
    assert_int_equal(remove(sandbox_path(*state, SANDBOX_STATE "/games/a.qdr")), 0);
    play_press(pty, PTY_ENTER, "no record");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(the_best_come_first_and_each_replays),
        sandboxed_test(each_set_of_options_has_its_own_table),
        sandboxed_test(unranked_and_unfinished_games_are_kept_apart),
        sandboxed_test(dailies_are_listed_by_their_date),
        sandboxed_test(keys_and_clicks_turn_to_another_game),
        sandboxed_test(the_chart_says_what_it_shows),
        sandboxed_test(a_long_game_has_the_same_time_here_as_in_the_command),
        sandboxed_test(a_long_list_scrolls),
        sandboxed_test(a_record_that_has_gone_is_reported),
    };

    return run_side_by_side(tests);
}
