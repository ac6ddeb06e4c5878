/* Two digits: when the first is forgotten, and what a Space after them does. */
#include "ui/play/control.h"
#include "unit/playing.h"

/* Returns the number of moves that the key asks for. */
static int press(Control *control, const char *mode, char key, Instant at)
{
    const State state = {.board = board_empty(7, 7)};
    const Input input = {.kind = INPUT_KEY,
                         .key = (Key)key,
                         .action = key == ' ' ? ACTION_SELECT : ACTION_NONE,
                         .at = at};

    control_expire(control, at);
    return control_handle(control, mode_view(mode_named(mode)), &state, &(Grid){0}, &input).count;
}

static void a_first_digit_is_forgotten_after_two_seconds(void **state)
{
    Control control = {0};

    (void)state;
    press(&control, "cluster", '4', 1000);
    assert_int_equal(control.aimed_column, 4);
    assert_int_equal(control_deadline(&control), 3000);

    control_expire(&control, 3000);
    assert_int_equal(control.aimed_column, 0);
    assert_true(control_deadline(&control) == NEVER);
}

static void one_space_straight_after_two_digits_that_cleared_is_ignored(void **state)
{
    static const char *const modes[] = {"cluster", "diamond"};

    (void)state;
    for (int i = 0; i < COUNT_OF(modes); i++) {
        Control control = {0};

        assert_int_equal(press(&control, modes[i], '2', 1000), 0);
        assert_int_equal(press(&control, modes[i], '3', 1100), 1);
        assert_int_equal(press(&control, modes[i], ' ', 1200), 0);
        assert_int_equal(press(&control, modes[i], ' ', 1300), 1);

        press(&control, modes[i], '2', 2000);
        press(&control, modes[i], '3', 2100);
        assert_int_equal(press(&control, modes[i], ' ', 4100), 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_first_digit_is_forgotten_after_two_seconds),
        cmocka_unit_test(one_space_straight_after_two_digits_that_cleared_is_ignored),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
