/* What happens when nothing does. This takes ten seconds, so it is a program of its own. */
#include "terminal/link_play.h"

enum { IDLE_PAUSE_MS = 10000, SETTLING_MS = 4000, STALLS_MAX = 3 };

/* Returns the play time since the last key. A busy machine can stall the link, so that is resumed.
 */
static long wait_for_idle_pause(Pty *pty, const Sandbox *box, const char *path)
{
    long resumed_at = 0;

    for (int stalls = 0; stalls <= STALLS_MAX; stalls++) {
        link_wait_says(pty, "Paused");
        link_repaint(pty);
        if (!link_says(pty, "stalled"))
            return link_clock(box, path) - resumed_at;
        resumed_at = link_clock(box, path);
        pty_send(pty, " ");
        pty_wait_gone(pty, "Paused");
    }
    pty_fail(pty, "the link stalls each time");
}

static void timed_games_pause_and_all_else_is_silent(void **state)
{
    static const char *const still[] = {"",        "pipes",   "get47",
                                        "cluster", "diamond", "sword --untimed"};
    static const Opening *const timed[] = {&link_openings[2], &link_openings[4]};
    Pty *silent[COUNT_OF(still)];
    Pty *running[COUNT_OF(timed)];

    for (int i = 0; i < COUNT_OF(still); i++)
        silent[i] = link_start(sandbox_new(), still[i]);
    for (int i = 0; i < COUNT_OF(timed); i++) {
        running[i] = link_start(*state, timed[i]->words);
        pty_send(running[i], " ");
    }
    link_pass_time(SETTLING_MS);
    for (int i = 0; i < COUNT_OF(still); i++)
        pty_mark(silent[i]);

    for (int i = 0; i < COUNT_OF(timed); i++) {
        const long idle = wait_for_idle_pause(running[i], *state, timed[i]->path);

        assert_in_range(idle, IDLE_PAUSE_MS / 2, IDLE_PAUSE_MS + 1000);
    }
    for (int i = 0; i < COUNT_OF(still); i++)
        assert_string_equal(silent[i]->bytes, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {sandboxed_test(timed_games_pause_and_all_else_is_silent)};

    return run_side_by_side(tests);
}
