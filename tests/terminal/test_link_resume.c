/* However a process ends, and whatever is left on disk, the game comes back. */
#include <signal.h>
#include <string.h>

#include "terminal/link_play.h"

#define PIPES SAVED_GAME("pipes")
#define HEADER "quadrille 1\nmode pipes\nseed 1\n"
#define ELSEWHERE "went on elsewhere"

/* Each process is struck as soon as it has shown one more move. */
static void resume_after(const Sandbox *box, void (*strike)(Pty *), int status)
{
    enum { ROUNDS = 5 };
    Pty *pty = link_start(box, "pipes --seed 1");

    for (int round = 1; round <= ROUNDS; round++) {
        pty_send(pty, "x");
        link_wait_discards(pty, round);
        strike(pty);
        assert_int_equal(pty_wait_exit(pty), status);
        pty = link_start(box, "pipes");
        link_wait_discards(pty, round);
    }
    link_finish_pipes(pty);

    const Listing games = sandbox_list(box, SANDBOX_STATE "/games/*.qdr");
    assert_int_equal(games.count, 1);
    link_assert_contains(capture_run(box, harness_format("verify %s", games.paths[0])).out,
                         harness_format("moves %d\n", ROUNDS + 16));
}

static void hang_up(Pty *pty)
{
    pty_signal(pty, SIGHUP);
    pty_hang_up(pty);
}

static void terminate(Pty *pty)
{
    pty_signal(pty, SIGTERM);
}

static void interrupt(Pty *pty)
{
    pty_send(pty, PTY_CTRL_C);
}

static void kill_outright(Pty *pty)
{
    pty_signal(pty, SIGKILL);
}

static void a_hangup_loses_nothing(void **state)
{
    resume_after(*state, hang_up, 128 + SIGHUP);
}

static void sigterm_loses_nothing(void **state)
{
    resume_after(*state, terminate, 128 + SIGTERM);
}

static void ctrl_c_loses_nothing(void **state)
{
    resume_after(*state, interrupt, 128 + SIGINT);
}

static void kill_9_loses_nothing(void **state)
{
    resume_after(*state, kill_outright, 128 + SIGKILL);
}

static void every_game_survives_a_kill_during_its_animation(void **state)
{
    for (int i = 0; i < OPENING_COUNT; i++) {
        const Opening *opening = &link_openings[i];
        const char *mode =
            harness_format("%.*s", (int)strcspn(opening->words, " "), opening->words);
        Pty *pty = link_start(*state, opening->words);

        link_play(pty, opening->keys, *state, opening->path, opening->moves);
        kill_outright(pty);
        pty_wait_exit(pty);
        pty = link_start(*state, mode);
        assert_true(link_says(pty, "seed 1"));
        assert_string_equal(link_moves(*state, opening->path), opening->moves);
        assert_int_equal(link_says(pty, "Paused"), *opening->keys == ' ');
    }
}

static void a_kill_in_a_flood_of_moves_leaves_a_sound_record(void **state)
{
    for (int round = 0; round < 10; round++) {
        Pty *pty = link_start(*state, "pipes");

        pty_send(pty, link_repeat("x", 1000));
        link_pass_time(round);
        kill_outright(pty);
        pty_wait_exit(pty);
        assert_int_equal(capture_run(*state, "verify " PIPES).status, 0);
    }
    assert_int_equal(sandbox_list(*state, SANDBOX_STATE "/current/*").count, 1);
}

static void a_torn_last_line_costs_that_line_alone(void **state)
{
    static const char whole[] = HEADER "10 place 1 1\n20 discard\n";
    static const char last[] = "30 place 4 4";

    for (int length = 1; length < (int)strlen(last); length++) {
        sandbox_write(*state, PIPES, harness_format("%s%.*s", whole, length, last));

        Pty *pty = link_start(*state, "pipes");
        link_play(pty, "21 ", *state, PIPES, "place 1 1, discard, place 2 1");
        pty_send(pty, "q");
        assert_int_equal(pty_wait_exit(pty), 0);
    }
}

static void zeros_left_by_a_power_cut_cost_no_earlier_move(void **state)
{
    static const char torn[512] = HEADER "10 place 1 1\n20 disc";

    sandbox_write_bytes(*state, PIPES, torn, sizeof torn);
    link_play(link_start(*state, "pipes"), "21 ", *state, PIPES, "place 1 1, place 2 1");
}

static void an_unreadable_game_is_set_aside_and_reported(void **state)
{
    static const char *const broken[] = {
        HEADER "10 place 9 9\n20 discard\n",
        "\033[2J\377 not a record\n",
    };

    for (int i = 0; i < COUNT_OF(broken); i++) {
        sandbox_write(*state, PIPES, broken[i]);

        Pty *pty = link_start(*state, i == 0 ? "pipes --new" : "pipes");
        link_wait_says(pty, "could not be read");
        link_play(pty, "x", *state, PIPES, "discard");
        pty_send(pty, "q");
        pty_wait_exit(pty);
    }

    const Listing aside = sandbox_list(*state, SANDBOX_STATE "/current/pipes-*");
    assert_int_equal(aside.count, COUNT_OF(broken));
    for (int i = 0; i < COUNT_OF(broken); i++)
        assert_string_equal(sandbox_read(*state, aside.paths[i]), broken[i]);
}

static Pty *start_with_a_discard(const Sandbox *box)
{
    Pty *pty = link_start(box, "pipes --seed 1");

    link_play(pty, "x", box, PIPES, "discard");
    return pty;
}

static void a_new_process_takes_the_game_over(void **state)
{
    Pty *old = start_with_a_discard(*state);
    Pty *new = link_start(*state, "pipes");

    assert_int_equal(pty_wait_exit(old), 0);
    assert_true(link_says(old, ELSEWHERE));
    link_play(new, " ", *state, PIPES, "discard, place 1 1");
}

static void a_stopped_process_writes_nothing_after_a_takeover(void **state)
{
    Pty *old = start_with_a_discard(*state);

    pty_signal(old, SIGSTOP);
    pty_send(old, "xx44 ");

    Pty *new = link_start(*state, "pipes");
    link_play(new, " ", *state, PIPES, "discard, place 1 1");
    pty_signal(old, SIGCONT);
    assert_int_equal(pty_wait_exit(old), 0);
    assert_true(link_says(old, ELSEWHERE));
    link_play(new, "x", *state, PIPES, "discard, place 1 1, discard");
}

static void a_process_stuck_on_a_dead_link_holds_nobody_up(void **state)
{
    Pty *old = link_start(*state, "diamond --seed 1");

    link_await_answers(old);
    link_stall(old, true);
    link_play(old, " 14", *state, SAVED_GAME("diamond"), "clear 1 4");

    Pty *new = link_start(*state, "diamond");
    assert_true(link_says(new, "Paused"));
    link_play(new, " 11", *state, SAVED_GAME("diamond"), "clear 1 4, clear 1 1");
    link_stall(old, false);
    assert_int_equal(pty_wait_exit(old), 0);
    assert_true(link_says(old, ELSEWHERE));
    assert_int_equal(capture_run(*state, "verify " SAVED_GAME("diamond")).status, 0);
}

static void a_new_game_elsewhere_files_the_old_one(void **state)
{
    Pty *old = start_with_a_discard(*state);
    Pty *new = link_start(*state, "pipes --new");

    assert_int_equal(pty_wait_exit(old), 0);
    assert_true(link_says(new, "unfinished game"));
    link_play(new, " ", *state, PIPES, "place 1 1");

    const Listing games = sandbox_list(*state, SANDBOX_STATE "/games/*.qdr");
    assert_int_equal(games.count, 1);
    assert_string_equal(link_moves(*state, games.paths[0]), "discard");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(a_hangup_loses_nothing),
        sandboxed_test(sigterm_loses_nothing),
        sandboxed_test(ctrl_c_loses_nothing),
        sandboxed_test(kill_9_loses_nothing),
        sandboxed_test(every_game_survives_a_kill_during_its_animation),
        sandboxed_test(a_kill_in_a_flood_of_moves_leaves_a_sound_record),
        sandboxed_test(a_torn_last_line_costs_that_line_alone),
        sandboxed_test(zeros_left_by_a_power_cut_cost_no_earlier_move),
        sandboxed_test(an_unreadable_game_is_set_aside_and_reported),
        sandboxed_test(a_new_process_takes_the_game_over),
        sandboxed_test(a_stopped_process_writes_nothing_after_a_takeover),
        sandboxed_test(a_process_stuck_on_a_dead_link_holds_nobody_up),
        sandboxed_test(a_new_game_elsewhere_files_the_old_one),
    };

    return run_side_by_side(tests);
}
