/* A clock runs only while the terminal's answers say that its board can be seen. */
#include "terminal/link_play.h"

#define DIAMOND SAVED_GAME("diamond")

/* The pause comes within three seconds, of which the clock counts less. */
enum { FREEZE_MS = 3500, MOST_LOST_MS = 2000 };

/* The output fits in the pty's buffer, so no write blocks; so it is behind sshd. */
static void a_freeze_pauses_and_what_was_typed_blind_is_dropped(void **state)
{
    Pty *pty = link_start(*state, "diamond --seed 1");
    const double start = harness_now();

    link_play(pty, " 14", *state, DIAMOND, "clear 1 4");
    link_repaint(pty);
    pty->is_stalled = true;

    const long played = (long)(harness_now() - start);
    link_pass_time(FREEZE_MS);
    pty_send(pty, " 11nn");
    pty_click(pty, (PtyPoint){20, 10});
    pty->is_stalled = false;
    link_wait_says(pty, "Paused: the link stalled");
    link_repaint(pty);
    assert_true(link_says(pty, "stalled"));
    assert_in_range(link_clock(*state, DIAMOND), 0, played + MOST_LOST_MS);
    link_play(pty, " 11", *state, DIAMOND, "clear 1 4, clear 1 1");
}

static void a_clock_starts_once_its_board_has_arrived(void **state)
{
    Pty *pty = link_start(*state, "diamond --seed 1");

    link_repaint(pty);
    pty->is_stalled = true;
    pty_send(pty, " ");
    link_pass_time(500);
    pty_send(pty, "14q");
    pty->is_stalled = false;
    assert_int_equal(pty_wait_exit(pty), 0);
    assert_int_equal(link_clock(*state, DIAMOND), 0);
}

static bool has_run_a_while(Pty *pty, const void *box)
{
    if (link_says(pty, "Paused"))
        pty_fail(pty, "the game paused");
    return link_clock(box, DIAMOND) >= 2000;
}

static void neither_a_mute_terminal_nor_a_slow_link_pauses(void **state)
{
    const Sandbox *boxes[] = {*state, sandbox_new()};
    Pty *ptys[COUNT_OF(boxes)];

    for (int i = 0; i < COUNT_OF(boxes); i++) {
        ptys[i] = pty_start(boxes[i], "diamond --seed 1");
        ptys[i]->is_mute = i == 0;
        ptys[i]->bytes_a_second = 2400;
        ptys[i]->round_trip = 300;
        pty_wait_for(ptys[i], KEY_BAR);
        link_play(ptys[i], " 14", boxes[i], DIAMOND, "clear 1 4");
    }
    for (int i = 0; i < COUNT_OF(boxes); i++)
        pty_wait_until(ptys[i], has_run_a_while, boxes[i], "the clock to run");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(a_freeze_pauses_and_what_was_typed_blind_is_dropped),
        sandboxed_test(a_clock_starts_once_its_board_has_arrived),
        sandboxed_test(neither_a_mute_terminal_nor_a_slow_link_pauses),
    };

    return run_side_by_side(tests);
}
