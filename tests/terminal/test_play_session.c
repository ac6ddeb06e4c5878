/* What every game has: the ready screen, pauses, help, tips, new games and resuming. */
#include <string.h>

#include "modes/pipes/rules.h"
#include "terminal/play_hand.h"

static const char *const timed_modes[] = {"diamond", "sword"};

/* With no clock, where the game can do without. */
static Sitting *sit_at_ease(const Rules *rules, const char *flags)
{
    const char *lines = strcmp(rules->name, "sword") == 0 ? "seed 1\nuntimed yes" : "seed 1";
    Sitting *sitting = play_resume(sandbox_new(), play_record(rules->name, lines), flags);

    if (game_is_timed(&sitting->game))
        pty_send(sitting->pty, " ");
    play_wait_board(sitting);
    return sitting;
}

static bool has_no_tile(Pty *pty, const void *sitting)
{
    Rect board = play_grid(sitting).inside;

    for (int y = board.y; y < board.y + board.height; y++)
        for (int x = board.x; x < board.x + board.width; x++)
            if (pty_cell(pty, x, y).background != PTY_DEFAULT_COLOR)
                return false;
    return true;
}

static void wait_hidden(Sitting *sitting, const char *reason)
{
    pty_wait_for(sitting->pty, reason);
    pty_wait_until(sitting->pty, has_no_tile, sitting, "the board to be hidden");
}

static void nothing_is_shown_or_played_until_the_player_is_ready(void **state)
{
    for (int i = 0; i < COUNT_OF(timed_modes); i++) {
        Sitting *sitting = play_resume(*state, play_record(timed_modes[i], "seed 1"), "");

        wait_hidden(sitting, "Ready");
        play_wait_prose(sitting->pty, mode_view(sitting->game.setup.rules)->goal);
        pty_send(sitting->pty, "11xt" PTY_LEFT);
        play_quit(sitting);
        play_wait_saved(sitting, "seed 1");
        assert_int_equal(sitting->game.played, 0);
    }
}

static void a_pause_hides_the_board_and_takes_no_move(void **state)
{
    for (int i = 0; i < COUNT_OF(timed_modes); i++) {
        Sitting *sitting = play_resume(*state, play_record(timed_modes[i], "seed 1"), "");

        pty_send(sitting->pty, " ");
        play_turn(sitting, BY_DIGITS);
        pty_send(sitting->pty, "p");
        wait_hidden(sitting, "Paused");
        pty_send(sitting->pty, "11x" PTY_LEFT "p");
        pty_wait_gone(sitting->pty, "Paused");
        play_wait_recorded(sitting);

        play_click_on(sitting->pty, "pause");
        wait_hidden(sitting, "Paused");
        pty_click(sitting->pty, play_point(sitting, (Cell){2, 5}));
        pty_wait_gone(sitting->pty, "Paused");
        play_quit(sitting);
        play_wait_recorded(sitting);
    }
}

static void the_clock_runs_down_only_outside_a_pause(void **state)
{
    Sitting *sitting = play_resume(*state, play_record("diamond", "seed 1\n20900 wait"), "");

    play_wait_figure(sitting->pty, "time", 40);
    play_quit(sitting);
    play_wait_saved(sitting, "wait");
    assert_int_equal(sitting->game.state.clock, 20900);

    sitting->pty = play_start(*state, "diamond");
    wait_hidden(sitting, "Paused");
    pty_send(sitting->pty, " ");
    play_wait_line(sitting->pty, "time +3[0-9]");
    play_wait_saved(sitting, "\n21000 wait");
}

static void help_gives_the_rules_and_returns_to_the_game(void **state)
{
    (void)state;
    for (int i = 0; i < MODE_COUNT; i++) {
        Sitting *sitting = sit_at_ease(mode_at(i), "");

        pty_send(sitting->pty, "?");
        play_wait_prose(sitting->pty, harness_format("%.200s", mode_view(mode_at(i))->rules));
        pty_send(sitting->pty, PTY_ESCAPE);
        if (game_is_timed(&sitting->game)) {
            wait_hidden(sitting, "Paused");
            pty_send(sitting->pty, " ");
        }
        play_wait_board(sitting);
    }
}

static void a_tip_is_shown_and_noted_but_not_made(void **state)
{
    (void)state;
    for (int i = 0; i < MODE_COUNT; i++) {
        Sitting *sitting = sit_at_ease(mode_at(i), "--no-animation");
        Move advice = play_advice(sitting).moves[0];

        play_press(sitting->pty, "t", "Tip:");
        pty_wait_for(sitting->pty, "unranked");
        if (rules_verb(mode_at(i), advice.verb)->arguments != TAKES_NOTHING)
            play_wait_line(sitting->pty, "Tip:.* %d %d", advice.column + 1, advice.row + 1);
        play_wait_saved(sitting, " tip\n");
        assert_int_equal(sitting->game.tips, 1);
        assert_int_equal(sitting->game.moves, 0);

        play_turn(sitting, BY_DIGITS);
        pty_wait_gone(sitting->pty, "Tip:");
    }
}

static void a_tip_may_be_to_discard_and_escape_puts_it_away(void **state)
{
    Sitting *sitting = play_resume(
        *state, play_record("pipes", "seed 1\nboard 1114/6117/5114/11..\nsupply 217"), "");

    play_press(sitting->pty, "t", "Tip: discard");
    pty_send(sitting->pty, PTY_ESCAPE);
    pty_wait_gone(sitting->pty, "Tip:");
}

/* All the keys of many turns arrive while the first turn's animation is running. */
static void no_animation_swallows_a_key(void **state)
{
    enum { TURNS = 12 };

    (void)state;
    for (int i = 0; i < MODE_COUNT; i++) {
        for (Hand hand = BY_ARROWS; hand <= BY_CLICKS; hand += BY_CLICKS - BY_ARROWS) {
            Sitting *sitting = sit_at_ease(mode_at(i), "");
            const State *now = &sitting->game.state;

            for (int turn = 0; turn < TURNS && now->status == STATUS_PLAYING; turn++) {
                Plan plan = play_advice(sitting);

                for (int move = 0; move < plan.count; move++)
                    play_send_move(sitting, plan.moves[move], hand);
            }
            play_wait_recorded(sitting);
        }
    }
}

static void a_game_resumes_where_it_was_left(void **state)
{
    (void)state;
    for (int i = 0; i < MODE_COUNT; i++) {
        const Rules *rules = mode_at(i);
        Sitting *sitting = sit_at_ease(rules, "--no-animation");

        play_turn(sitting, BY_ARROWS);
        play_quit(sitting);
        sitting->pty = play_start(sitting->box, rules->long_name ? rules->long_name : rules->name);
        sitting->control = (Control){0};
        if (game_is_timed(&sitting->game)) {
            wait_hidden(sitting, "Paused");
            pty_send(sitting->pty, " ");
        }
        play_wait_board(sitting);
        play_turn(sitting, BY_ARROWS);
    }
}

static void undo_reaches_back_past_a_resume(void **state)
{
    Sitting *sitting = play_resume(*state, play_record("pipes", "seed 1\n5 place 2 2"), "");

    pty_wait_for(sitting->pty, "Continued");
    play_move(sitting, (Move){.verb = VERB_UNDO}, BY_ARROWS);
    play_wait_board(sitting);
    assert_int_equal(sitting->game.moves, 0);
}

static void a_new_game_is_confirmed_and_keeps_the_options(void **state)
{
    Sitting *sitting = play_resume(*state, play_record("pipes", "seed 1\nsize 5\n5 discard"), "");

    play_press(sitting->pty, "n", "again");
    pty_send(sitting->pty, PTY_LEFT);
    pty_wait_gone(sitting->pty, "again");
    play_press(sitting->pty, "n", "again");
    play_wait_recorded(sitting);

    pty_send(sitting->pty, "n");
    play_wait_saved(sitting, "origin random");
    assert_int_equal(sitting->game.setup.options[PIPES_OPTION_SIZE], 5);
    assert_int_equal(sitting->game.moves, 0);
    play_wait_board(sitting);

    Listing past = sandbox_list(*state, SANDBOX_STATE "/games/*");
    assert_int_equal(past.count, 1);
    assert_non_null(strstr(sandbox_read(*state, past.paths[0]), "5 discard"));
}

static void options_ask_for_another_game(void **state)
{
    static const struct {
        const char *words, *line;
    } asks[] = {{"get47 --new", "origin random"},
                {"get47 --seed 77", "seed 77\n"},
                {"get47 --target 9", "target 9\n"}};

    for (int i = 0; i < COUNT_OF(asks); i++) {
        play_save(*state, play_record("get47", "seed 1\n5 deal"));

        Sitting *sitting =
            play_join(*state, play_start(*state, asks[i].words), "get47", asks[i].line);
        assert_int_equal(sitting->game.moves, 0);
        play_wait_board(sitting);
        play_quit(sitting);
    }
}

static void play_goes_on_from_a_file_and_leaves_it_alone(void **state)
{
    const char *record = play_record_by_bot(play_record("pipes", "seed 1\norigin random"), 2);

    sandbox_write(*state, "friend.qdr", record);

    Pty *pty = play_start(*state, "play friend.qdr --no-animation");
    Sitting *sitting = play_join(*state, pty, "pipes", "place");
    play_wait_board(sitting);
    play_wait_saved(sitting, "place");
    play_to_end(sitting);
    pty_wait_for(pty, "unranked");
    assert_string_equal(sandbox_read(*state, "friend.qdr"), record);
}

static bool has_rung(Pty *pty, const void *unused)
{
    (void)unused;
    return pty_modes(pty).bells > 0;
}

static void the_bell_rings_only_when_asked_for(void **state)
{
    Sitting *sitting = play_resume(*state, play_record("pipes", "seed 1"), "");

    play_press(sitting->pty, "u", "nothing to undo");
    play_quit(sitting);
    assert_false(has_rung(sitting->pty, NULL));

    sitting = play_resume(*state, play_record("pipes", "seed 1"), "--bell");
    pty_send(sitting->pty, "u");
    pty_wait_until(sitting->pty, has_rung, NULL, "the bell");
}

static void a_key_can_be_clicked_in_the_help(void **state)
{
    Sitting *sitting = play_resume(*state, play_record("pipes", "seed 1\n1 discard"), "");

    play_press(sitting->pty, "?", "q back");
    play_click_on(sitting->pty, "undo");
    play_wait_saved(sitting, "undo");
    assert_int_equal(sitting->game.moves, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(nothing_is_shown_or_played_until_the_player_is_ready),
        sandboxed_test(a_pause_hides_the_board_and_takes_no_move),
        sandboxed_test(the_clock_runs_down_only_outside_a_pause),
        sandboxed_test(help_gives_the_rules_and_returns_to_the_game),
        sandboxed_test(a_tip_is_shown_and_noted_but_not_made),
        sandboxed_test(a_tip_may_be_to_discard_and_escape_puts_it_away),
        sandboxed_test(no_animation_swallows_a_key),
        sandboxed_test(a_game_resumes_where_it_was_left),
        sandboxed_test(undo_reaches_back_past_a_resume),
        sandboxed_test(a_new_game_is_confirmed_and_keeps_the_options),
        sandboxed_test(options_ask_for_another_game),
        sandboxed_test(play_goes_on_from_a_file_and_leaves_it_alone),
        sandboxed_test(the_bell_rings_only_when_asked_for),
        sandboxed_test(a_key_can_be_clicked_in_the_help),
    };

    return run_side_by_side(tests);
}
