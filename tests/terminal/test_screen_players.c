/* The host as a place: who is on, the news, the season, a player's page and players' puzzles. */
#include "terminal/play_hand.h"

#define PUZZLE "quadrille 3\nmode cluster\npuzzle rude\nboard ..1..../222111.\n"
#define SOLUTION "1737"

static int with_host(void **state)
{
    fixture_setup(state);
    sandbox_make_shared(*state);
    sandbox_set_date(*state, "2026-03-02T12:00:00Z");
    return 0;
}

#define host_test(test) cmocka_unit_test_setup_teardown(test, with_host, fixture_teardown)

static const char *folder_of(const char *name)
{
    return harness_format(SANDBOX_STATE "/players/%s", name);
}

/* They know the games, and so are offered no lesson. */
static Pty *visit_in(const Sandbox *box, const char *name, const char *words, WindowSize size)
{
    for (int i = 0; i < MODE_COUNT; i++)
        sandbox_write(box, harness_format("%s/lessons/%s", folder_of(name), mode_at(i)->name), "");

    Pty *pty = play_launch_as(
        box, &(Launch){.words = harness_format("host --no-animation --player %s", name),
                       .env = LIST(harness_format("SSH_ORIGINAL_COMMAND=%s", words)),
                       .columns = size.columns,
                       .rows = size.rows});

    pty_wait_for(pty, " q ");
    return pty;
}

static Pty *visit(const Sandbox *box, const char *name, const char *words)
{
    return visit_in(box, name, words, USUAL_WINDOW);
}

static void leave(Pty *pty)
{
    pty_send(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
}

/* A ranked game of pipes, laid in reading order or else by the bot. */
static void play_pipes(const Sandbox *box, const char *name, bool is_good)
{
    const char *record = play_record("pipes", "seed 7\norigin random");
    Sitting *sitting = play_imagine(box, record);

    sitting->state = folder_of(name);
    sandbox_write(box, harness_format("%s/current/pipes.qdr", sitting->state), record);
    sitting->pty = visit(box, name, "pipes");
    if (is_good)
        play_to_end(sitting);
    else
        FOR_EACH_CELL (cell, &sitting->game.state.board)
            play_move(sitting, move_at(VERB_OWN, cell), BY_DIGITS);
    play_wait_result(sitting);
    play_quit(sitting);
}

static void the_menu_follows_who_is_on_and_one_key_watches(void **state)
{
    Pty *ada = visit(*state, "ada", ""), *bob = visit(*state, "bob", "");

    play_wait_line(ada, "bob@[^ ]* is on");
    play_press(bob, " ", "Others can watch your games");
    play_wait_line(ada, "bob@[^ ]* is playing pipes +v watch");
    play_press(ada, "v", "watching bob@");
    play_wait_line(bob, "ada@[^ ]* is watching");
    pty_resize(bob, SCREEN_MIN_WIDTH, SCREEN_MIN_HEIGHT);
    pty_wait_for(bob, "1 watching");
    play_press(ada, "q", "is playing pipes");
    pty_wait_gone(bob, "watching");
    pty_send(bob, "b");
    pty_wait_gone(ada, "bob@");
}

static void a_player_is_told_once_that_games_can_be_watched(void **state)
{
    Pty *pty = visit(*state, "ada", "pipes --seed 1");

    pty_wait_for(pty, "Others can watch your games");
    leave(pty);
    pty = visit(*state, "ada", "pipes --seed 2");
    play_press(pty, "x", "discards");
    play_wait_figure(pty, "discards", 1);
    assert_false(pty_shows(pty, "Others can watch"));
}

static void an_open_page_sends_nothing_until_something_changes(void **state)
{
    sandbox_stop_clock(*state);

    Pty *ada = visit(*state, "ada", "watch");
    pty_wait_for(ada, "Nobody is playing");
    while (pty_pump(ada, 300))
        continue;
    pty_mark(ada);
    sandbox_advance_clock(*state, 60000);
    pty_pump(ada, 2500);
    assert_int_equal(ada->byte_count, 0);
    visit(*state, "bob", "sword --seed 1");
    sandbox_advance_clock(*state, 60000);
    play_wait_line(ada, "bob@[^ ]* +playing sword");
}

static void news_waits_for_the_next_visit_and_one_key_answers_it(void **state)
{
    play_pipes(*state, "ada", false);
    play_pipes(*state, "bob", true);

    Pty *ada = visit_in(*state, "ada", "", SMALLEST_WINDOW);
    play_wait_line(ada, "bob@[^ ]* passed you at pipes +r");
    play_press(ada, "r", "To beat bob@");
    pty_send(ada, "q");
    play_wait_menu(ada);
    assert_false(pty_shows(ada, "passed you"));

    play_menu_go_to(ada, "players");
    play_press(ada, " l", "passed you at pipes");
    play_press(ada, "x", "Best games");
    play_wait_line(ada, "pipes +[0-9]+ .*1st");
    play_press(ada, " ", "replay of bob@");
}

static void the_season_leads_to_a_players_page(void **state)
{
    static const char *const days[] = {"20260228", "20260301", "20260302"};

    for (int i = 0; i < COUNT_OF(days); i++)
        sandbox_write(
            *state, harness_format("%s/games/%d.qdr", folder_of("ada"), i),
            play_record_by_bot(
                play_record("cluster", harness_format("seed %s\norigin daily", days[i])), 0));

    Pty *bob = visit(*state, "bob", "watch");
    play_click_on(bob, "season");
    play_wait_line(bob, "March 2026 +30 days left");
    visit(*state, "ada", "");
    play_wait_line(bob, "1 +ada@");
    pty_wait_for(bob, "Champions");
    play_wait_line(bob, "ada@.*February 2026");
    play_press(bob, " ", "this month");
    play_wait_line(bob, "streak +3 days");
    play_press(bob, "q", "Champions");
}

static void a_solved_puzzle_is_put_up_played_and_taken_down(void **state)
{
    sandbox_write(*state, "mine.qdr", PUZZLE);

    Pty *maker = play_start(*state, "play mine.qdr --no-animation");
    play_wait_line(maker, "par +2");
    assert_false(pty_shows(maker, "put it up"));
    play_press(maker, SOLUTION, "put it up");
    play_press(maker, "b", "It is up");
    pty_send(maker, "m");

    Pty *bob = visit(*state, "bob", "watch");
    play_click_on(bob, "puzzles");
    play_wait_line(bob, "cluster +unsolved");
    pty_send(bob, " ");
    play_wait_line(bob, "par +2");
    assert_false(pty_shows(bob, "rude"));
    play_press(bob, SOLUTION, "try again");
    assert_false(pty_shows(bob, "put it up"));
    play_press(bob, "q", "Solved by bob@");

    play_wait_line(maker, "bob@[^ ]* solved your cluster puzzle");
    play_press(maker, "r", "replay of bob@");
    pty_send(maker, "q");
    play_click_on(maker, "players");
    play_click_on(maker, "season");
    play_press(maker, "l", "take down");
    play_press(maker, "b", "again to take it down");
    play_press(maker, "b", "None yet");
    pty_wait_for(bob, "None yet");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        host_test(the_menu_follows_who_is_on_and_one_key_watches),
        host_test(a_player_is_told_once_that_games_can_be_watched),
        host_test(an_open_page_sends_nothing_until_something_changes),
        host_test(news_waits_for_the_next_visit_and_one_key_answers_it),
        host_test(the_season_leads_to_a_players_page),
        host_test(a_solved_puzzle_is_put_up_played_and_taken_down),
    };

    return run_side_by_side(tests);
}
