/* Races between real processes, which share nothing but the shared folder. */
#include <limits.h>
#include <signal.h>
#include <unistd.h>

#include "core/racing.h"
#include "core/record/reader.h"
#include "modes/modes.h"
#include "terminal/link_play.h"
#include "terminal/play_sitting.h"

enum { STRANGER = 61000 };

/* A play account's player, or with NULL its guest. */
static Pty *visit(const Sandbox *box, const char *player, const char *words)
{
    return pty_launch(
        box, &(Launch){.words = player ? harness_format("host --player %s", player) : "host",
                       .env = LIST(harness_format("SSH_ORIGINAL_COMMAND=%s", words))});
}

static int count_tickets(const Sandbox *box)
{
    return sandbox_list(box, harness_format("%s/*/lobby/*", box->shared)).count;
}

static void start_race(Pty *one, Pty *other)
{
    pty_wait_for(one, "Say when you are ready");
    pty_wait_for(other, "Say when you are ready");
    pty_send(one, " ");
    pty_send(other, " ");
    pty_wait_for(one, "discard");
    pty_wait_for(other, "discard");
}

static const char *race_of(const Sandbox *box, const char *player)
{
    return sandbox_read(box,
                        harness_format(SANDBOX_STATE "/players/%s/current/pipes-race.qdr", player));
}

static bool has_outcomes(Pty *pty, const void *context)
{
    const char *const *wanted = context;
    const Listing games = sandbox_list(&(Sandbox){.home = ""}, wanted[0]);

    (void)pty;
    return games.count > 0 &&
           strstr(sandbox_read(&(Sandbox){.home = ""}, games.paths[0]), wanted[1]);
}

static void wait_outcomes(Pty *pty, const Sandbox *box, const char *player, const char *outcomes)
{
    pty_wait_until(
        pty, has_outcomes,
        LIST(sandbox_path(box, harness_format(SANDBOX_STATE "/players/%s/games/*", player)),
             harness_format("\noutcomes %s\n", outcomes)),
        "the race's outcomes");
}

static void type_the_bots_moves(Pty *pty, const char *record, int points)
{
    MoveList moves = {0};
    Error error;
    Game game;

    assert_true(record_parse(record, &game, NULL, &error));
    while (racing_progress(&game) < points && game.state.status == STATUS_PLAYING)
        mode_take_turn(&game, &moves);
    for (const Move *move = moves.items; move < moves.items + moves.count; move++)
        pty_send(pty, strcmp(rules_verb(game.setup.rules, move->verb)->name, "place") == 0
                          ? harness_format("%d%d ", move->column + 1, move->row + 1)
                          : "x");
    game_free(&game);
    LIST_FREE(&moves);
}

static void take_the_lead(Pty *pty, const char *record, Pty *rival)
{
    type_the_bots_moves(pty, record, 500);
    play_wait_line(rival, " (━)+►");
}

static void both_podiums_are_one_though_the_date_jumps(void **state)
{
    sandbox_make_shared(*state);
    sandbox_set_date(*state, "2020-12-25T12:00:00Z");

    Pty *ada = visit(*state, "ada", "race pipes"), *bob = visit(*state, "bob", "race pipes");
    start_race(ada, bob);

    const char *record = race_of(*state, "ada");
    sandbox_set_date(*state, "2020-12-25T12:01:00Z");
    type_the_bots_moves(ada, record, INT_MAX);
    pty_wait_for(ada, "The race goes on");
    type_the_bots_moves(bob, record, INT_MAX);
    wait_outcomes(ada, *state, "ada", "won");
    wait_outcomes(bob, *state, "bob", "lost");

    Error error;
    Game game;
    assert_true(record_parse(
        sandbox_read(*state, sandbox_list(*state, SANDBOX_STATE "/players/ada/games/*").paths[0]),
        &game, NULL, &error));
    assert_int_equal(game.state.status, STATUS_WON);

    const int tenths = (int)(game.state.clock / 100);
    const char *time = harness_format("%d:%02d.%d", tenths / 600, tenths / 10 % 60, tenths % 10);
    game_free(&game);
    pty_wait_for(ada, "rematch");
    pty_wait_for(bob, "rematch");
    pty_wait_for(ada, time);
    pty_wait_for(bob, time);
    play_wait_line(bob, "ada@[a-z]* wins");
    pty_send(ada, "r");
    pty_wait_for(bob, "wants to race pipes");
}

static void one_who_returns_after_the_winner_has_gone_is_second(void **state)
{
    sandbox_make_shared(*state);

    Pty *ada = visit(*state, "ada", "race pipes"), *bob = visit(*state, "bob", "race pipes");
    pty_wait_for(ada, "bob@");
    pty_send(ada, PTY_UP);
    play_wait_line(bob, "regular +bot");
    start_race(ada, bob);

    const char *record = race_of(*state, "ada");
    pty_signal(bob, SIGKILL);
    pty_wait_exit(bob);
    type_the_bots_moves(ada, record, INT_MAX);
    pty_wait_for(ada, "The race goes on");
    pty_send(ada, "q");
    assert_int_equal(pty_wait_exit(ada), 0);

    bob = visit(*state, "bob", "race pipes");
    pty_wait_for(bob, "discard");
    type_the_bots_moves(bob, record, INT_MAX);
    play_wait_line(bob, "ada@[a-z]* wins");
    wait_outcomes(bob, *state, "bob", "lost,won");
    wait_outcomes(visit(*state, "ada", ""), *state, "ada", "won,won");
}

static void two_race_drop_out_come_back_and_go_again(void **state)
{
    sandbox_make_shared(*state);

    Pty *ada = visit(*state, "ada", "race pipes"), *old = visit(*state, "bob", "race pipes");
    start_race(ada, old);
    pty_send(old, "xx");
    link_wait_discards(old, 2);

    Pty *watcher = visit(*state, NULL, "watch ada");
    pty_wait_for(watcher, "watching a race");
    pty_wait_for(watcher, "bob@");

    Pty *bob = visit(*state, "bob", "race pipes");
    link_wait_discards(bob, 2);
    assert_int_equal(pty_wait_exit(old), 0);
    pty_send(bob, "x");
    link_wait_discards(bob, 3);
    pty_signal(bob, SIGKILL);
    pty_wait_exit(bob);
    bob = visit(*state, "bob", "race pipes");
    link_wait_discards(bob, 3);

    take_the_lead(ada, race_of(*state, "ada"), bob);
    play_press(ada, "qq", "The race goes on");
    pty_send(ada, "q");
    assert_int_equal(pty_wait_exit(ada), 0);
    pty_wait_for(bob, "gave up");
    pty_send(bob, "qq");
    pty_wait_for(bob, "rematch");
    pty_wait_for(watcher, "nobody reached the line");
    play_wait_line(bob, "ada@[a-z]* wins");
    play_wait_line(watcher, "ada@[a-z]* wins");
    assert_false(pty_shows(watcher, "your"));

    ada = visit(*state, "ada", "");
    pty_wait_for(ada, "You were 1st in your pipes race");
}

static void a_rematch_keeps_the_bots_and_invites_an_onlooker(void **state)
{
    sandbox_make_shared(*state);

    Pty *ada = visit(*state, "ada", "race pipes"), *bob = visit(*state, "bob", "race pipes");
    pty_wait_for(ada, "bob@");
    pty_send(ada, PTY_UP);
    play_wait_line(bob, "regular +bot");
    start_race(ada, bob);

    Pty *cy = visit(*state, "cy", "watch ada");
    pty_wait_for(cy, "watching a race");
    play_press(ada, "qq", "The race goes on");
    play_press(bob, "qq", "rematch");
    pty_wait_for(ada, "rematch");
    pty_wait_for(cy, "r join");
    play_press(bob, "r", "regular");
    pty_send(ada, "r");
    pty_wait_for(cy, "The next race starts in");
    pty_send(cy, "r");
    play_wait_line(cy, "against (ada|bob)@[a-z]*, (ada|bob)@[a-z]* and regular");
}

static void two_who_want_different_games_meet(void **state)
{
    sandbox_make_shared(*state);

    Pty *ada = visit(*state, "ada", "race sword"), *bob = visit(*state, "bob", "race get47");
    play_wait_line(ada, "bob@.* wants get47");
    play_wait_line(bob, "ada@.* wants sword");
    pty_send(ada, " ");
    pty_wait_for(bob, "First to 6 waves");
    play_press(bob, " ", "against ada@");
    pty_wait_for(ada, "against bob@");
    assert_true(pty_shows(bob, "sword"));
}

static void one_who_names_no_game_wants_that_of_whoever_waits(void **state)
{
    sandbox_make_shared(*state);
    pty_wait_for(visit(*state, "ada", "race sword"), "Waiting for a rival");
    pty_wait_for(visit(*state, "bob", "race"), "First to 6 waves");
    pty_wait_for(visit(*state, "cy", "race --room attic"), "First to 3500 points");
}

static void one_who_waits_is_called_from_a_timed_game_which_goes_on_waiting(void **state)
{
    const char *saved = SANDBOX_STATE "/players/ada/current/diamond.qdr";

    sandbox_make_shared(*state);
    sandbox_write(*state, saved, "quadrille 3\nmode diamond\nseed 1\n1000 wait\n");

    Pty *ada = visit(*state, "ada", "race sword");
    pty_wait_for(ada, "meanwhile");
    play_press(ada, "m", "You will be told");
    play_press(ada, " ", "Paused");
    play_press(ada, " ", "p pause");

    Pty *bob = visit(*state, "bob", "race pipes");
    play_wait_line(bob, "ada@.* playing");
    play_wait_line(ada, "Race bob.* at pipes\\? +Tab accept");
    assert_true(pty_shows(ada, "p pause"));
    play_press(ada, PTY_TAB, "Waiting for bob");

    const char *record = sandbox_read(*state, saved);
    pty_send(bob, " ");
    pty_wait_for(ada, "against bob@");
    pty_wait_for(bob, "against ada@");
    play_wait_line(visit(*state, "cy", "watch"), "ada@.* racing at");
    pty_send(bob, "qq");
    play_press(ada, "qq", "rematch");
    play_press(ada, "q", "Paused");
    assert_string_equal(sandbox_read(*state, saved), record);
}

static void a_call_ends_the_race_with_a_bot_that_passed_the_time(void **state)
{
    sandbox_make_shared(*state);

    Pty *ada = visit(*state, "ada", "race pipes");
    pty_wait_for(ada, "x race the regular bot");
    play_press(ada, "x", "against regular");

    Pty *bob = visit(*state, "bob", "race cluster");
    play_click_on(ada, "Tab accept");
    play_wait_line(bob, "ada@.*  ready");
    play_press(bob, " ", "against ada@");
    pty_wait_for(ada, "against bob@");
    assert_true(pty_shows(ada, "cluster"));
}

static void the_next_player_to_beat_is_one_key_away_as_a_ghost(void **state)
{
    sandbox_make_shared(*state);
    sandbox_write(*state, SANDBOX_STATE "/players/bob/games/a.qdr",
                  play_record_by_bot(play_record("pipes", "seed 7\norigin random"), 0));

    Pty *bob = visit(*state, "bob", "race pipes");
    pty_wait_for(bob, "v race your best game");
    pty_send(bob, "q");
    pty_wait_exit(bob);

    Pty *ada = visit(*state, "ada", "race pipes");
    pty_wait_for(ada, "v race bob's ghost");
    play_press(ada, "v", "against bob's ghost");
    link_assert_contains(race_of(*state, "ada"), "\nrivals ghost:bob@");
}

/* A resize wakes the program without counting as a key. */
static void pass_time(Pty *pty, Sandbox *box, int milliseconds)
{
    sandbox_advance_clock(box, milliseconds);
    pty_signal(pty, SIGWINCH);
}

static void one_who_waits_is_warned_before_being_dropped_as_idle(void **state)
{
    sandbox_make_shared(*state);
    sandbox_stop_clock(*state);

    Pty *ada = visit(*state, "ada", "race pipes");
    pty_wait_for(ada, "Waiting for a rival");
    link_advance(ada, *state, 0);
    pass_time(ada, *state, 850000);
    pty_wait_for(ada, "Still there?");
    play_press(ada, " ", "cancel");
    pass_time(ada, *state, 100000);
    pty_wait_gone(ada, "Still there?");
    pty_send(ada, "q");
    assert_int_equal(pty_wait_exit(ada), 0);
    assert_false(link_says(ada, "idle"));
}

static void a_call_that_is_not_answered_leaves_the_screen(void **state)
{
    sandbox_make_shared(*state);
    sandbox_stop_clock(*state);

    Pty *ada = visit(*state, "ada", "race pipes"), *bob = visit(*state, "bob", "race pipes");
    pty_wait_for(ada, "meanwhile");
    pty_wait_for(bob, "meanwhile");
    play_press(ada, "m", "Tab accept");
    for (int i = 0; i < 16; i++) {
        link_advance(bob, *state, 0);
        link_advance(ada, *state, 2000);
    }
    pty_wait_gone(ada, "Tab accept");
    pty_wait_for(ada, "wants to race pipes");
}

static bool has_renewed_ticket(Pty *pty, const void *context)
{
    const char *const *ticket = context;

    (void)pty;
    return strcmp(sandbox_read(&(Sandbox){.home = ""}, ticket[0]), ticket[1]) != 0;
}

static void wait_renewal(Pty *pty, const Sandbox *box)
{
    const char *path = sandbox_list(box, harness_format("%s/*/lobby/*", box->shared)).paths[0];

    pty_wait_until(pty, has_renewed_ticket, LIST(path, sandbox_read(box, path)), "a new sign");
}

static void a_lobby_is_silent_alone_and_a_frozen_client_goes_once_it_is_seen(void **state)
{
    sandbox_make_shared(*state);

    Pty *ada = visit(*state, "ada", "race pipes");
    pty_wait_for(ada, "take the lesson");
    wait_renewal(ada, *state);
    pty_mark(ada);
    for (int i = 0; i < 6; i++)
        wait_renewal(ada, *state);
    assert_int_equal(ada->byte_count, 0);
    ada->is_mute = true;

    Pty *menu = visit(*state, "bob", "");
    pty_wait_for(menu, "wants to race pipes");
    pty_wait_gone(menu, "wants to race");
}

static void a_private_room_is_entered_from_the_menu(void **state)
{
    sandbox_make_shared(*state);

    Pty *ada = visit(*state, "ada", ""), *bob = visit(*state, "bob", "race pipes --room Attic");
    play_click_on(ada, "race");
    play_click_on(ada, "o room");
    pty_wait_for(ada, "private room");
    play_press(ada, "attic" PTY_ENTER, "bob@");
    pty_wait_for(bob, "ada@");
    play_press(ada, "o" PTY_ENTER, "Waiting for a rival");
}

static void two_users_race_on_one_seed(void **state)
{
    if (geteuid() != 0)
        skip();
    sandbox_make_shared(*state);

    const Sandbox *homes[] = {sandbox_new_neighbour(*state, STRANGER),
                              sandbox_new_neighbour(*state, STRANGER + 1)};
    Pty *one = pty_start(homes[0], "race pipes"), *other = pty_start(homes[1], "race pipes");
    start_race(one, other);
    assert_true(pty_shows(one, "_61001") && pty_shows(other, "_61000"));

    char *record = sandbox_read(homes[0], SAVED_GAME("pipes-race"));
    strstr(record, "player:_61001")[strlen("player:_6100")] = '0';
    assert_string_equal(record, sandbox_read(homes[1], SAVED_GAME("pipes-race")));
    take_the_lead(one, sandbox_read(homes[0], SAVED_GAME("pipes-race")), other);
}

static void a_lobby_outlives_its_opener_and_keeps_to_its_room(void **state)
{
    sandbox_make_shared(*state);

    Pty *opener = visit(*state, "ada", "race pipes --room Attic");
    pty_wait_for(opener, "room ");

    Pty *outsider = visit(*state, "eve", "race pipes");
    Pty *guest = visit(*state, NULL, "race pipes --room attic");
    Pty *bob = visit(*state, "bob", "race pipes --room attic");
    pty_wait_for(outsider, "Waiting for a rival");
    pty_wait_for(bob, "ada@");
    pty_wait_for(bob, "guest.");
    pty_signal(opener, SIGKILL);
    pty_wait_gone(bob, "ada@");
    pty_send(bob, PTY_UP PTY_RIGHT);
    play_wait_line(guest, "expert +bot");
    assert_false(pty_shows(bob, "eve@") || pty_shows(outsider, "bob@"));

    Pty *again = visit(*state, "eve", "race pipes");
    pty_wait_exit(outsider);
    assert_true(link_says(outsider, "from another terminal"));
    pty_wait_for(again, "Waiting for a rival");

    Pty *const left[] = {again, guest, bob};
    for (int i = 0; i < COUNT_OF(left); i++) {
        pty_send(left[i], "q");
        assert_int_equal(pty_wait_exit(left[i]), 0);
    }
    assert_int_equal(count_tickets(*state), 0);
}

static void the_menu_says_who_is_waiting_in_the_open(void **state)
{
    sandbox_make_shared(*state);
    pty_wait_for(visit(*state, "bob", "race sword --room attic"), "room ");

    Pty *ada = visit(*state, "ada", "race pipes");
    pty_wait_for(ada, "Waiting for a rival");

    Pty *menu = visit(*state, "cy", "");
    pty_wait_for(menu, "wants to race pipes");
    pty_send(ada, "q");
    pty_wait_gone(menu, "wants to race");
}

static void one_key_in_the_menu_joins_a_race_and_goes_back_into_it(void **state)
{
    sandbox_make_shared(*state);
    sandbox_set_date(*state, "2020-12-25T12:00:00Z");

    Pty *ada = visit(*state, "ada", "race pipes"), *bob = visit(*state, "bob", "");
    pty_wait_for(bob, "r join");
    pty_send(bob, "r");
    start_race(ada, bob);
    pty_send(bob, "xx");
    link_wait_discards(bob, 2);
    pty_signal(bob, SIGKILL);
    pty_wait_exit(bob);

    /* By the date, the race would be over. */
    sandbox_set_date(*state, "2020-12-25T12:10:00Z");
    bob = visit(*state, "bob", "");
    pty_wait_for(bob, "Your pipes race is still on");
    pty_send(bob, "r");
    link_wait_discards(bob, 2);
}

static void a_room_that_cannot_be_is_refused(void **state)
{
    link_assert_one_line(capture_run(*state, "race pipes --room attic").err, "shared folder");
    link_assert_one_line(capture_run(*state, "race pipes --room a/b").err, "letters, digits");
    link_assert_one_line(capture_run(*state, "race pipes --room a --bot novice").err,
                         "leave out --bot");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(both_podiums_are_one_though_the_date_jumps),
        sandboxed_test(one_who_returns_after_the_winner_has_gone_is_second),
        sandboxed_test(two_race_drop_out_come_back_and_go_again),
        sandboxed_test(a_rematch_keeps_the_bots_and_invites_an_onlooker),
        sandboxed_test(two_who_want_different_games_meet),
        sandboxed_test(one_who_names_no_game_wants_that_of_whoever_waits),
        sandboxed_test(one_who_waits_is_called_from_a_timed_game_which_goes_on_waiting),
        sandboxed_test(a_call_ends_the_race_with_a_bot_that_passed_the_time),
        sandboxed_test(the_next_player_to_beat_is_one_key_away_as_a_ghost),
        sandboxed_test(one_who_waits_is_warned_before_being_dropped_as_idle),
        sandboxed_test(a_call_that_is_not_answered_leaves_the_screen),
        sandboxed_test(a_lobby_is_silent_alone_and_a_frozen_client_goes_once_it_is_seen),
        sandboxed_test(a_private_room_is_entered_from_the_menu),
        sandboxed_test(two_users_race_on_one_seed),
        sandboxed_test(a_lobby_outlives_its_opener_and_keeps_to_its_room),
        sandboxed_test(the_menu_says_who_is_waiting_in_the_open),
        sandboxed_test(one_key_in_the_menu_joins_a_race_and_goes_back_into_it),
        sandboxed_test(a_room_that_cannot_be_is_refused),
    };

    return run_side_by_side(tests);
}
