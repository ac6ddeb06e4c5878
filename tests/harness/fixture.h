/*
 * The harness under cmocka:
 *
 *     static void help_opens(void **state)
 *     {
 *         Pty *pty = pty_start(*state, "pipes --seed 1");
 *
 *         pty_wait_for(pty, "score");
 *         pty_send(pty, "?");
 *         ...
 *     }
 *
 *     const struct CMUnitTest tests[] = {sandboxed_test(help_opens)};
 *
 *     return run_side_by_side(tests);
 */
#ifndef HARNESS_FIXTURE_H
#define HARNESS_FIXTURE_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "harness/capture.h"
#include "harness/pty.h"
#include "harness/side_by_side.h"

/* Its state is a new Sandbox. Pass or fail, it leaves no process and no file behind. */
#define sandboxed_test(test) cmocka_unit_test_setup_teardown(test, fixture_setup, fixture_teardown)

/* Runs each test in a process of its own, so that their waits overlap. They can share no state. */
#define run_side_by_side(tests) side_by_side(fixture_run, COUNT_OF(tests), tests)

static inline bool fixture_run(int index, const void *tests)
{
    const struct CMUnitTest one[] = {((const struct CMUnitTest *)tests)[index]};

    return cmocka_run_group_tests(one, NULL, NULL) == 0;
}

static inline void fixture_fail(void)
{
    fail();
}

static inline int fixture_setup(void **state)
{
    harness_on_failure(fixture_fail);
    *state = sandbox_new();
    return 0;
}

static inline int fixture_teardown(void **state)
{
    (void)state;
    harness_cleanup();
    return 0;
}

#endif
