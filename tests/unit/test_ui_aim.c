/* A first digit: when its column is marked, and when it is forgotten. */
#include "ui/play/control.h"
#include "unit/playing.h"

static void type_digit(Control *control, char digit, Instant at)
{
    const State state = {.board = board_empty(7, 7)};
    const Input input = {.kind = INPUT_KEY, .key = (Key)digit, .action = ACTION_NONE, .at = at};

    control_expire(control, at);
    control_handle(control, mode_view(mode_named("cluster")), &state, &(Grid){0}, &input);
}

static void a_column_is_marked_only_when_the_second_digit_is_slow(void **state)
{
    Control control = {0};

    (void)state;
    type_digit(&control, '4', 1000);
    assert_int_equal(control.aimed_column, 4);
    assert_false(control.is_aim_marked);
    assert_int_equal(control_deadline(&control), 1300);

    control_expire(&control, 1300);
    assert_true(control.is_aim_marked);
    assert_int_equal(control_deadline(&control), 3000);

    control_expire(&control, 3000);
    assert_int_equal(control.aimed_column, 0);
    assert_true(control_deadline(&control) == NEVER);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_column_is_marked_only_when_the_second_digit_is_slow),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
