#include "ui/play/launch.h"
#include "unit/playing.h"

enum { START = 100000, LATER = 10000 };

static LaunchKey key;
static int launches;

static void begin(void)
{
    key = (LaunchKey){0};
    launches = 0;
}

/* Both return the launches so far. */
static int wait_until(Instant time)
{
    while (launch_take_due(&key, START + time))
        launches++;
    return launches;
}

static int press(Instant time)
{
    wait_until(time);
    launches += launch_press(&key, START + time);
    return launches;
}

/* A keyboard, and a link that delays each key by up to `jitter` and may stall once. */
typedef struct {
    int delay, period, length, jitter, stall_from, stall_length;
} Hold;

/* Returns when the last repeat arrived. */
static Instant hold(Hold how, Rng *rng)
{
    Instant arrival = 0;

    press(0);
    for (int sent = how.delay; sent <= how.length; sent += how.period) {
        int due = sent + rng_below(rng, how.jitter + 1);

        if (due >= how.stall_from && due < how.stall_from + how.stall_length)
            due = how.stall_from + how.stall_length;
        arrival = max_int((int)arrival, due);
        press(arrival);
    }
    return arrival;
}

static int between(Rng *rng, int low, int high)
{
    return low + rng_below(rng, high - low + 1);
}

TEST(a_hold_of_any_length_launches_two_at_most)
{
    Rng rng = {1};

    for (int delay = 250; delay <= 660; delay += 10) {
        for (int period = 11; period <= 90; period++) {
            for (int length = 0; length < 1500; length += period) {
                begin();
                hold((Hold){.delay = delay, .period = period, .length = length}, &rng);
                assert_in_range(wait_until(LATER), 1, 2);
            }
        }
    }
}

TEST(so_does_a_hold_that_the_link_jitters_and_stalls)
{
    Rng rng = {2};

    for (int i = 0; i < 20000; i++) {
        Hold how = {.delay = between(&rng, 250, 660), .length = 1500};

        how.period = between(&rng, 25, 40);
        how.jitter = between(&rng, 0, 50);
        how.stall_from = between(&rng, 200, 1000);
        /* First repeats that come together, with silence after them, are like a script's keys. */
        how.stall_length = how.period - how.jitter > 10 ? between(&rng, 0, 400) : 0;
        begin();
        hold(how, &rng);
        assert_in_range(wait_until(LATER), 1, 2);
    }
}

TEST(repeats_that_come_in_bunches_are_still_a_hold)
{
    begin();
    press(0);
    for (int time = 600; time <= 3000; time += 200)
        for (int i = 0; i < 6; i++)
            press(time);
    assert_int_equal(wait_until(LATER), 1);
}

TEST(every_tap_of_a_quick_player_counts_within_a_tenth_of_a_second)
{
    Rng rng = {3};
    Instant time = 0;

    begin();
    for (int taps = 1; taps <= 1000; taps++, time += between(&rng, 100, 1000)) {
        press(time);
        assert_int_equal(wait_until(time + 95), taps);
    }
}

TEST(a_first_press_and_one_after_another_key_count_at_once)
{
    begin();
    assert_int_equal(press(0), 1);
    assert_int_equal(launch_deadline(&key), NEVER);
    launch_interrupt(&key);
    assert_int_equal(press(30), 2);
    assert_int_equal(press(830), 3);
}

TEST(a_script_that_waits_for_each_launch_gets_them_all)
{
    for (int think = 0; think < 1000; think++) {
        Instant time = 0;

        begin();
        for (int sent = 1; sent <= 10; sent++, time += think) {
            if (press(time) < sent)
                time = launch_deadline(&key) - START;
            assert_int_equal(wait_until(time), sent);
        }
    }
}

TEST(presses_of_one_read_all_count)
{
    for (int count = 1; count <= 40; count++) {
        begin();
        for (int i = 0; i < count; i++)
            press(0);
        assert_int_equal(wait_until(300), count);
    }
}

TEST(another_key_lets_those_that_wait_go_first)
{
    begin();
    press(0);
    press(0);
    assert_int_equal(press(0), 1);
    launch_interrupt(&key);
    assert_int_equal(wait_until(0), 3);
}

TEST(a_tap_after_a_hold_counts)
{
    Rng rng = {4};

    begin();

    Instant end = hold((Hold){.delay = 500, .period = 33, .length = 1500}, &rng);
    assert_int_equal(press(end + 200), 1);
    assert_int_equal(wait_until(end + 300), 2);
}

TEST(a_launch_is_late_for_a_quarter_of_a_second)
{
    assert_true(launch_is_late(START - 20, START));
    assert_true(launch_is_late(START + 46, START));
    assert_true(launch_is_late(START + 249, START));
    assert_false(launch_is_late(START + 250, START));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hold_of_any_length_launches_two_at_most),
        cmocka_unit_test(so_does_a_hold_that_the_link_jitters_and_stalls),
        cmocka_unit_test(repeats_that_come_in_bunches_are_still_a_hold),
        cmocka_unit_test(every_tap_of_a_quick_player_counts_within_a_tenth_of_a_second),
        cmocka_unit_test(a_first_press_and_one_after_another_key_count_at_once),
        cmocka_unit_test(a_script_that_waits_for_each_launch_gets_them_all),
        cmocka_unit_test(presses_of_one_read_all_count),
        cmocka_unit_test(another_key_lets_those_that_wait_go_first),
        cmocka_unit_test(a_tap_after_a_hold_counts),
        cmocka_unit_test(a_launch_is_late_for_a_quarter_of_a_second),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
