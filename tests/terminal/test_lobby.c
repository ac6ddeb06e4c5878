/* Races between real processes, which share nothing but the shared folder. */
#include <limits.h>
#include <signal.h>
#include <unistd.h>

#include "core/racing.h"
#include "core/record/reader.h"
#include "modes/modes.h"
#include "terminal/link_play.h"
#include "terminal/play_look.h"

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
    return sandbox_list(box, harness_format("%s/*.qdt", box->shared)).count;
}

static void start_race(Pty *one, Pty *other)
{
    pty_wait_for(one, "Say when you are ready");
    pty_wait_for(other, "Say when you are ready");
    pty_send(one, " ");
    pty_send(other, " ");
    pty_wait_for(one, "give up");
    pty_wait_for(other, "give up");
    pty_wait_gone(one, "board's");
    pty_wait_gone(other, "board's");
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
    type_the_bots_moves(pty, record, 1);
    pty_wait_for(rival, "2 you");
}

static void both_podiums_show_the_time_that_the_record_proves(void **state)
{
    sandbox_make_shared(*state);

    Pty *ada = visit(*state, "ada", "race pipes"), *bob = visit(*state, "bob", "race pipes");
    start_race(ada, bob);
    type_the_bots_moves(
        ada, sandbox_read(*state, SANDBOX_STATE "/players/ada/current/pipes-race.qdr"), INT_MAX);
    pty_wait_for(ada, "The others are still racing");
    play_wait_line(bob, "1 ada.*█ +[0-9]:[0-9]");
    pty_send(bob, "qq");
    pty_wait_for(ada, "rematch");
    pty_wait_for(bob, "rematch");

    Error error;
    Game game;
    assert_true(record_parse(sandbox_read(*state, SANDBOX_STATE "/players/ada/races/pipes.qdr"),
                             &game, NULL, &error));
    assert_int_equal(game.state.status, STATUS_WON);

    const int tenths = (int)(game.state.clock / 100);
    const char *time = harness_format("%d:%02d.%d", tenths / 600, tenths / 10 % 60, tenths % 10);
    game_free(&game);
    play_wait_line(ada, "1 you +%s +1 win", time);
    play_wait_line(bob, "1 ada[^ ]* +%s +1 win", time);
    pty_send(ada, "r");
    play_wait_line(bob, "ada.* is waiting for you");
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

    take_the_lead(ada, sandbox_read(*state, SANDBOX_STATE "/players/ada/current/pipes-race.qdr"),
                  bob);
    play_press(ada, "qq", "The others are still racing");
    pty_send(ada, "q");
    assert_int_equal(pty_wait_exit(ada), 0);
    pty_wait_for(bob, "has left");
    pty_send(bob, "qq");
    pty_wait_for(bob, "rematch");
    pty_wait_for(watcher, "nobody reached the line");
    pty_wait_for(bob, "1 ada@");
    pty_wait_for(watcher, "1 ada@");
    pty_wait_for(watcher, "2 bob@");

    pty_send(bob, "r");
    pty_wait_for(bob, "Waiting for a rival");
    ada = visit(*state, "ada", "race pipes");
    pty_wait_for(bob, "1 win");
    pty_wait_for(ada, "Say when you are ready");
    pty_send(ada, " ");
    pty_wait_for(ada, "give up");
    pty_wait_for(bob, "give up");
}

static void a_rematch_keeps_everyone_and_the_bots(void **state)
{
    sandbox_make_shared(*state);

    Pty *ada = visit(*state, "ada", "race pipes"), *bob = visit(*state, "bob", "race pipes");
    pty_wait_for(ada, "bob@");
    pty_send(ada, PTY_UP);
    pty_wait_for(bob, "bot 1");
    start_race(ada, bob);
    play_press(ada, "qq", "The others are still racing");
    pty_wait_for(bob, "(left)");
    play_press(bob, "qq", "rematch");
    pty_wait_for(ada, "rematch");
    play_press(bob, "r", "bot 1");
    pty_wait_for(ada, "The next race starts in");
    pty_send(ada, "r");
    pty_wait_for(bob, "give up");
    play_wait_line(bob, "ada@[a-z]* .*►");
    play_wait_line(bob, "bot 1 .*►");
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
    assert_true(pty_shows(one, "#61001") && pty_shows(other, "#61000"));
    assert_string_equal(sandbox_read(homes[0], SAVED_GAME("pipes-race")),
                        sandbox_read(homes[1], SAVED_GAME("pipes-race")));
    take_the_lead(one, sandbox_read(homes[0], SAVED_GAME("pipes-race")), other);
}

static void a_lobby_outlives_its_opener_and_keeps_to_its_room(void **state)
{
    sandbox_make_shared(*state);

    Pty *opener = visit(*state, "ada", "race pipes --room Attic");
    pty_wait_for(opener, "private race");

    Pty *outsider = visit(*state, "eve", "race pipes");
    Pty *guest = visit(*state, NULL, "race pipes --room attic");
    Pty *bob = visit(*state, "bob", "race pipes --room attic");
    pty_wait_for(outsider, "Waiting for a rival");
    pty_wait_for(bob, "ada@");
    pty_wait_for(bob, "guest#");
    pty_signal(opener, SIGKILL);
    pty_wait_gone(bob, "ada@");
    pty_send(bob, PTY_UP PTY_RIGHT);
    play_wait_line(guest, "bot 1 +expert");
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
    pty_wait_for(visit(*state, "bob", "race sword --room attic"), "private race");

    Pty *ada = visit(*state, "ada", "race pipes");
    pty_wait_for(ada, "open race");

    Pty *menu = visit(*state, "cy", "");
    pty_wait_for(menu, "is waiting to race pipes");
    pty_send(ada, "q");
    pty_wait_gone(menu, "waiting to race");
}

static void one_key_in_the_menu_joins_a_race_and_goes_back_into_it(void **state)
{
    sandbox_make_shared(*state);

    Pty *ada = visit(*state, "ada", "race pipes"), *bob = visit(*state, "bob", "");
    pty_wait_for(bob, "r join");
    pty_send(bob, "r");
    play_decline_lesson(bob);
    start_race(ada, bob);
    pty_send(bob, "xx");
    link_wait_discards(bob, 2);
    pty_signal(bob, SIGKILL);
    pty_wait_exit(bob);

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
        sandboxed_test(two_race_drop_out_come_back_and_go_again),
        sandboxed_test(both_podiums_show_the_time_that_the_record_proves),
        sandboxed_test(a_rematch_keeps_everyone_and_the_bots),
        sandboxed_test(two_users_race_on_one_seed),
        sandboxed_test(a_lobby_outlives_its_opener_and_keeps_to_its_room),
        sandboxed_test(the_menu_says_who_is_waiting_in_the_open),
        sandboxed_test(one_key_in_the_menu_joins_a_race_and_goes_back_into_it),
        sandboxed_test(a_room_that_cannot_be_is_refused),
    };

    return run_side_by_side(tests);
}
