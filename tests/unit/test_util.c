#include "playing.h"

#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

TEST(clamping_stops_at_the_ends_and_wrapping_goes_round)
{
    assert_int_equal(clamp_int(-1, 0, 4), 0);
    assert_int_equal(clamp_int(2, 0, 4), 2);
    assert_int_equal(clamp_int(5, 0, 4), 4);
    assert_int_equal(wrap_int(-6, 5), 4);
    assert_int_equal(wrap_int(5, 5), 0);
}

TEST(an_array_too_large_to_count_ends_the_program)
{
    int status = 0;

    fflush(NULL);

    pid_t child = fork();
    if (child == 0) {
        close(STDERR_FILENO);
        /* The product wraps round to 2 bytes, which realloc would grant. */
        free(resize_array(NULL, SIZE_MAX / 2 + 2, 2));
        _exit(EXIT_SUCCESS);
    }
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFEXITED(status));
    assert_int_equal(WEXITSTATUS(status), EXIT_FAILURE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clamping_stops_at_the_ends_and_wrapping_goes_round),
        cmocka_unit_test(an_array_too_large_to_count_ends_the_program),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
