/* The moves that boons add to get47 and diamond, by key and by mouse. */
#include <stdio.h>
#include <string.h>

#include "core/text.h"
#include "harness/fixture.h"

/* Resumes a frozen climb just after it has taken `boon`. */
static Pty *resume_with(const Sandbox *box, const char *game, const char *boon)
{
    char record[1 << 14] = "";
    char line[128] = "";
    FILE *file = fopen(harness_format("tests/records/%s-climb.qdr", game), "r");

    assert_non_null(file);
    while (!strstr(line, harness_format(" boon %s\n", boon))) {
        assert_non_null(fgets(line, sizeof line, file));
        text_append(record, sizeof record, "%s", line);
    }
    fclose(file);
    sandbox_write(box, harness_format(SANDBOX_STATE "/current/%s-climb.qdr", game), record);
    return pty_start(box, harness_format("%s --climb --no-animation", game));
}

static void assert_saved(Pty *pty, const Sandbox *box, const char *game, const char *move)
{
    pty_send(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    assert_non_null(strstr(
        sandbox_read(box, harness_format(SANDBOX_STATE "/current/%s-climb.qdr", game)), move));
}

static void a_nudge_acts_on_the_cursors_tile_and_is_counted(void **state)
{
    Pty *pty = resume_with(*state, "get47", "nudge");

    pty_wait_for(pty, "z nudge");
    pty_send(pty, PTY_RIGHT "z");
    pty_wait_gone(pty, "z nudge");
    pty_send(pty, "z");
    pty_wait_for(pty, "You have no nudge left in this level");
    assert_saved(pty, *state, "get47", " nudge 2 1\n");
}

static void a_pluck_can_be_clicked_in_the_key_bar(void **state)
{
    Pty *pty = resume_with(*state, "get47", "pluck");

    pty_wait_for(pty, "u pluck");
    pty_send(pty, "77");
    pty_click(pty, pty_wait_for(pty, "u pluck"));
    assert_saved(pty, *state, "get47", " pluck 7 7\n");
}

static void a_sift_is_counted(void **state)
{
    Pty *pty = resume_with(*state, "diamond", "sieve");

    pty_wait_for(pty, "Paused");
    pty_send(pty, " ");
    pty_wait_for(pty, "x sieve");
    pty_send(pty, "xxx");
    pty_wait_for(pty, "no use left");
    assert_saved(pty, *state, "diamond", " sift\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(a_nudge_acts_on_the_cursors_tile_and_is_counted),
        sandboxed_test(a_pluck_can_be_clicked_in_the_key_bar),
        sandboxed_test(a_sift_is_counted),
    };

    return run_side_by_side(tests);
}
