#include "harness/fixture.h"

static void the_daily_follows_the_date_of_the_sandbox(void **state)
{
    sandbox_set_date(*state, "2031-02-28T12:00:00Z");

    Pty *pty = pty_start(*state, "pipes --daily");

    pty_wait_for(pty, "2031-02-28");
}

static void the_date_moves_under_a_running_program(void **state)
{
    sandbox_set_date(*state, "2031-02-28T12:00:00Z");

    Pty *pty = pty_start(*state, "");
    const PtyPoint daily = pty_wait_for(pty, "daily");

    sandbox_set_date(*state, "2031-03-01T12:00:00Z");
    pty_click(pty, daily);
    pty_wait_for(pty, "2031-03-01");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(the_daily_follows_the_date_of_the_sandbox),
        sandboxed_test(the_date_moves_under_a_running_program),
    };

    return run_side_by_side(tests);
}
