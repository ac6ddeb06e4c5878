/* The menu, and the options and help screens that it leads to. */
#include "terminal/play_hand.h"

static const WindowSize windows[] = {{80, 24}, {SCREEN_MIN_WIDTH, SCREEN_MIN_HEIGHT}, {200, 50}};

static void each_game_is_described_in_every_window(void **state)
{
    for (int size = 0; size < COUNT_OF(windows); size++) {
        Pty *pty = play_menu(*state, "", windows[size]);

        for (int i = 0; i < MODE_COUNT; i++) {
            play_menu_go_to(pty, mode_at(i)->name);
            play_wait_line(pty, "▸.*%s", mode_at(i)->name);
            play_wait_prose(pty, mode_at(i)->summary);
        }
    }
}

static void each_place_opens_by_a_click_and_leads_back(void **state)
{
    static const struct {
        const char *entry, *words;
    } places[] = {{"daily", "streak best"},
                  {"scores", "dailies"},
                  {"settings", "theme animation"},
                  {"players", "news season"}};

    sandbox_make_shared(*state);
    for (int size = 0; size < COUNT_OF(windows); size++) {
        Pty *pty = play_menu(*state, "", windows[size]);

        for (int i = 0; i < COUNT_OF(places); i++) {
            play_click_on(pty, places[i].entry);
            play_wait_prose(pty, places[i].words);
            play_click_on(pty, "q back");
            play_wait_menu(pty);
        }
        play_click_on(pty, "quit");
        assert_int_equal(pty_wait_exit(pty), 0);
    }
}

static void the_wheel_and_the_end_key_move_the_mark(void **state)
{
    Pty *pty = play_menu(*state, "", USUAL_WINDOW);

    pty_mouse(pty, PTY_PRESS, 65, (PtyPoint){0, 0});
    play_wait_line(pty, "▸.*get47");
    pty_send(pty, PTY_END);
    play_wait_line(pty, "▸ *settings"); /* there is no shared folder, so no watching */
}

static void left_and_right_choose_among_the_ways_that_a_game_has(void **state)
{
    for (int size = 0; size < COUNT_OF(windows); size++) {
        Pty *pty = play_menu(*state, "", windows[size]);

        play_press(pty, PTY_RIGHT " ", "pipes puzzles");
        play_press(pty, "qlll ", "start a new game");
        pty_send(pty, "q");
        play_menu_go_to(pty, "diamond"); /* which has no puzzles */
        pty_send(pty, "lll ");
        play_wait_prose(pty, "diamond options start a new game");
    }
}

static void one_key_plays_the_game_that_the_mark_comes_to(void **state)
{
    Pty *pty = play_menu(*state, "", USUAL_WINDOW);

    pty_send(pty, PTY_RIGHT PTY_DOWN " ");
    play_wait_line(pty, "get47.*new here");
}

static void a_click_opens_a_games_puzzles_whose_progress_is_shown(void **state)
{
    sandbox_write(*state, SANDBOX_STATE "/games/a.qdr",
                  capture_run(*state, "solve cluster --puzzle 2").out);

    Pty *pty = play_menu(*state, "", USUAL_WINDOW);
    assert_false(pty_shows(pty, "cluster   play"));
    play_click_on(pty, "cluster");
    play_wait_line(pty, "cluster +play +puzzles +climb");
    play_press(pty, PTY_RIGHT, "1 of 60");
    play_click_on(pty, "puzzles");
    pty_wait_for(pty, "cluster puzzles");
}

static void one_key_continues_the_latest_game(void **state)
{
    Sitting *sitting = play_save(*state, play_record("get47", "seed 1\n5 deal"));

    sitting->pty = play_menu(*state, "", USUAL_WINDOW);
    play_wait_line(sitting->pty, "▸ continue +get47 seed 1");
    pty_wait_for(sitting->pty, "1 move · unranked");
    pty_send(sitting->pty, " ");
    play_wait_board(sitting);
    pty_send(sitting->pty, "qjj");
    play_wait_line(sitting->pty, "get47 +continue +puzzles");
}

static void every_waiting_game_is_listed_and_can_be_given_up(void **state)
{
    enum { GAMES = 7 };

    for (int i = 1; i <= GAMES; i++)
        sandbox_write(*state, harness_format(SANDBOX_STATE "/current/get47-%d.qdr", i),
                      play_record("get47", harness_format("seed %d\n5 deal", i)));

    Pty *pty = play_menu(*state, "", SMALLEST_WINDOW);
    for (int i = GAMES; i > 1; i--) {
        pty_wait_for(pty, harness_format("get47 seed %d", i));
        pty_send(pty, PTY_RIGHT);
    }
    play_press(pty, "x", "Press x again");
    play_press(pty, "x", "under scores");
    assert_false(sandbox_has(*state, SANDBOX_STATE "/current/get47-1.qdr"));
    assert_int_equal(sandbox_list(*state, SANDBOX_STATE "/current/*").count, GAMES - 1);
}

static void every_way_in_offers_the_lesson_once(void **state)
{
    static const char *const commands[] = {"pipes --puzzle 1", "get47 --climb", "cluster --daily"};

    sandbox_set_date(*state, "2026-03-02T12:00:00Z");
    for (int i = 0; i < COUNT_OF(commands); i++) {
        Pty *pty = play_start(*state, commands[i]);

        pty_wait_for(pty, "Press e for a short lesson");
        play_press(pty, "e", "lesson 1 of");
        play_press(pty, "n", "? help");
        pty = play_start(*state, commands[i]);
        pty_wait_for(pty, "? help");
        assert_false(pty_shows(pty, "lesson"));
    }
    play_press(play_menu(*state, "", USUAL_WINDOW), "jjjjjl  ", "new here");
}

static void help_scrolls_to_its_keys_in_every_window(void **state)
{
    for (int size = 0; size < COUNT_OF(windows); size++) {
        Pty *pty = play_menu(*state, "", windows[size]);

        for (int i = 0; i < MODE_COUNT; i++) {
            play_menu_go_to(pty, mode_at(i)->name);
            pty_send(pty, "?");
            play_wait_prose(pty, harness_format("%.60s", mode_view(mode_at(i))->rules));
            play_press(pty, "jjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjj", "new game");
            pty_send(pty, "q");
            play_wait_menu(pty);
        }
    }
}

static void help_says_which_way_there_is_more(void **state)
{
    Pty *pty = play_menu(*state, "", SMALLEST_WINDOW);

    play_press(pty, "?", "↓ more");
    assert_false(pty_shows(pty, "↑ more"));
    play_press(pty, "jjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjj", "↑ more");
    pty_wait_gone(pty, "↓ more");
}

static Pty *open_options(const Sandbox *box, const char *mode, WindowSize size)
{
    Pty *pty = play_menu(box, "", size);

    sandbox_write(box, harness_format(SANDBOX_STATE "/lessons/%s", mode), "");
    play_menu_go_to(pty, mode);
    play_press(pty, "o", "start a new game");
    return pty;
}

static void every_option_of_every_game_can_be_changed(void **state)
{
    for (int i = 0; i < MODE_COUNT; i++) {
        const Rules *rules = mode_at(i);

        if (rules->option_count == 0)
            continue;

        Pty *pty = open_options(*state, rules->name, windows[i % 2]);
        for (int row = 0; row < rules->option_count; row++)
            pty_send(pty, PTY_RIGHT PTY_DOWN);
        pty_send(pty, PTY_ENTER);

        const Sitting *sitting = play_join(*state, pty, rules->name, "origin random");
        for (int row = 0; row < rules->option_count; row++) {
            const Option *option = &rules->options[row];

            assert_int_equal(sitting->game.setup.options[row],
                             option->initial == option->max ? option->min : option->initial + 1);
        }
    }
}

static void an_option_is_changed_by_clicks(void **state)
{
    Pty *pty = open_options(*state, "pipes", USUAL_WINDOW);

    play_click_on(pty, "←  4");
    play_click_on(pty, "←  8");
    play_click_on(pty, "start a new game");
    play_join(*state, pty, "pipes", "size 7");
}

static void a_number_can_be_typed(void **state)
{
    Pty *pty = open_options(*state, "get47", USUAL_WINDOW);

    pty_send(pty, "103" PTY_BACKSPACE "0" PTY_ENTER);
    play_join(*state, pty, "get47", "target 100");
}

static void leaving_the_options_starts_nothing(void **state)
{
    Pty *pty = open_options(*state, "sword", USUAL_WINDOW);

    pty_send(pty, PTY_RIGHT PTY_ESCAPE);
    play_wait_menu(pty);
    assert_false(sandbox_has(*state, SANDBOX_STATE "/current/sword.qdr"));
}

static void a_new_game_is_confirmed_and_has_the_waiting_ones_options(void **state)
{
    Sitting *sitting = play_save(*state, play_record("pipes", "seed 1\nsize 6\n5 discard"));

    sitting->pty = play_menu(*state, "", USUAL_WINDOW);
    play_press(sitting->pty, "jn", "again");
    play_wait_recorded(sitting);
    pty_send(sitting->pty, "n");
    play_wait_saved(sitting, "origin random");
    assert_int_equal(sitting->game.state.board.columns, 6);
}

static void a_game_that_was_never_touched_is_not_resumed(void **state)
{
    Sitting *sitting = play_save(*state, play_record("pipes", "seed 5\nsize 6"));

    sandbox_write(*state, SANDBOX_STATE "/lessons/pipes", "");
    sitting->pty = play_menu(*state, "", USUAL_WINDOW);
    pty_send(sitting->pty, " ");
    play_wait_saved(sitting, "origin random");
    assert_int_equal(sitting->game.state.board.columns, 4);
}

static void the_lesson_can_be_declined_by_a_click(void **state)
{
    Pty *pty = play_menu(*state, "", USUAL_WINDOW);

    play_click_on(pty, "cluster");
    play_wait_line(pty, "▸ cluster");
    play_click_on(pty, "cluster");
    pty_wait_for(pty, "Just play");
    play_click_on(pty, "Just play");
    play_wait_board(play_join(*state, pty, "cluster", "origin random"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(each_game_is_described_in_every_window),
        sandboxed_test(each_place_opens_by_a_click_and_leads_back),
        sandboxed_test(the_wheel_and_the_end_key_move_the_mark),
        sandboxed_test(left_and_right_choose_among_the_ways_that_a_game_has),
        sandboxed_test(one_key_plays_the_game_that_the_mark_comes_to),
        sandboxed_test(a_click_opens_a_games_puzzles_whose_progress_is_shown),
        sandboxed_test(one_key_continues_the_latest_game),
        sandboxed_test(every_waiting_game_is_listed_and_can_be_given_up),
        sandboxed_test(every_way_in_offers_the_lesson_once),
        sandboxed_test(help_scrolls_to_its_keys_in_every_window),
        sandboxed_test(help_says_which_way_there_is_more),
        sandboxed_test(every_option_of_every_game_can_be_changed),
        sandboxed_test(an_option_is_changed_by_clicks),
        sandboxed_test(a_number_can_be_typed),
        sandboxed_test(leaving_the_options_starts_nothing),
        sandboxed_test(a_new_game_is_confirmed_and_has_the_waiting_ones_options),
        sandboxed_test(a_game_that_was_never_touched_is_not_resumed),
        sandboxed_test(the_lesson_can_be_declined_by_a_click),
    };

    return run_side_by_side(tests);
}
