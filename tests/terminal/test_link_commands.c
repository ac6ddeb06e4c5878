/* After a dropped link, the command that started a game resumes it; and history never holds it up.
 */
#include <signal.h>
#include <unistd.h>

#include "terminal/link_play.h"

#define PAST_GAMES SANDBOX_STATE "/games/*"

static void the_same_command_resumes_with_its_options_and_seed(void **state)
{
    const struct {
        Launch launch;
        const char *path, *move, *moves;
    } commands[] = {
        {{.words = "pipes --size 6"}, SAVED_GAME("pipes"), "discard", "discard, discard"},
        {{.words = "pipes --seed 42"}, SAVED_GAME("pipes"), "discard", "discard, discard"},
        {{.words = "sword --untimed"}, SAVED_GAME("sword"), "cw", "cw, cw"},
        {{.words = "play start.qdr"}, SAVED_GAME("get47"), "deal, deal", "deal, deal, deal"},
        {{.words = "host --player ada", .env = LIST("SSH_ORIGINAL_COMMAND=pipes --size 5")},
         SANDBOX_STATE "/players/ada/current/pipes.qdr",
         "discard",
         "discard, discard"},
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(commands); i++) {
        const Sandbox *box = sandbox_new();

        sandbox_write(box, "start.qdr", "quadrille 1\nmode get47\nseed 3\n5 deal\n");

        Pty *pty = link_launch(box, &commands[i].launch);
        link_play(pty, "x", box, commands[i].path, commands[i].move);
        pty_hang_up(pty);
        pty_wait_exit(pty);
        link_play(link_launch(box, &commands[i].launch), "x", box, commands[i].path,
                  commands[i].moves);
    }
}

static void new_gives_up_only_the_game_that_would_resume(void **state)
{
    static const char *const commands[] = {"pipes --size 5", "pipes --size 6",
                                           "pipes --size 6 --new"};

    for (int i = 0; i < COUNT_OF(commands); i++) {
        Pty *pty = link_start(*state, commands[i]);

        link_play(pty, "x", *state, i == 0 ? SAVED_GAME("pipes") : SAVED_GAME("pipes-2"),
                  "discard");
        pty_send(pty, "q");
        assert_int_equal(pty_wait_exit(pty), 0);
        assert_int_equal(sandbox_list(*state, PAST_GAMES).count, i == 2);
    }
}

/* Replaying all of these would take far longer than any wait of the harness. */
static void make_an_endless_history(const Sandbox *box)
{
    enum { MOVES = 20000, COPIES = 10000 };
    const char *first = sandbox_path(box, SANDBOX_STATE "/games/first.qdr");

    sandbox_write(
        box, first,
        harness_format("quadrille 1\nmode get47\nseed 1\n%s", link_repeat("1 deal\n", MOVES)));
    for (int i = 0; i < COPIES; i++)
        assert_int_equal(link(first, harness_format("%s-%d.qdr", first, i)), 0);
}

static void no_screen_waits_for_the_history(void **state)
{
    make_an_endless_history(*state);

    Pty *pty = link_start(*state, "");
    pty_send(pty, PTY_CTRL_C);
    assert_int_equal(pty_wait_exit(pty), 128 + SIGINT);

    link_play(link_start(*state, "pipes"), "x", *state, SAVED_GAME("pipes"), "discard");

    /* Whether the daily is done must be known first, so here a screen says what goes on. */
    pty = pty_start(*state, "cluster --daily");
    pty_wait_for(pty, "Reading your past games");
    pty_send(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
}

/* If each step back replayed the record, these would take far longer than the harness waits. */
static void a_held_key_steps_back_through_a_long_replay(void **state)
{
    sandbox_write(
        *state, "long.qdr",
        harness_format("quadrille 1\nmode get47\nseed 1\n%s", link_repeat("1 deal\n", 70000)));

    Pty *pty = pty_start(*state, "replay long.qdr");
    pty_wait_for(pty, "of 70000");
    pty_send(pty, harness_format(".%s", link_repeat("h", 1000)));
    pty_wait_for(pty, "69000 of 70000");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(the_same_command_resumes_with_its_options_and_seed),
        sandboxed_test(new_gives_up_only_the_game_that_would_resume),
        sandboxed_test(no_screen_waits_for_the_history),
        sandboxed_test(a_held_key_steps_back_through_a_long_replay),
    };

    return run_side_by_side(tests);
}
