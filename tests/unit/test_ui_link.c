#include "playing.h"
#include "ui/terminal/link.h"

enum { START = 100000, SCREEN = 3000, MOVE = 1400, TICK = 20 };

static void answer_oldest(Link *link, Instant now)
{
    link_note_answer(link, now, link->queries[0].tag);
}

/* A link whose greeting and first screen have been answered. `now` is then the time. */
static Link measured(Instant round_trip, int bytes_a_second, Instant *now)
{
    Link link;

    link_init(&link);
    link_note_greeting(&link, START);
    assert_true(link_note_frame(&link, START, SCREEN, false));
    answer_oldest(&link, START + round_trip);
    *now = START + round_trip + SCREEN * 1000 / bytes_a_second;
    answer_oldest(&link, *now);
    if (link_note_frame(&link, *now, 0, false))
        answer_oldest(&link, *now += round_trip);
    return link;
}

static Link fast(Instant round_trip, Instant *now)
{
    return measured(round_trip, 1000000, now);
}

/* Wakes as the loop would while a clock runs, with no answers. Returns when it has that health. */
static Instant time_of(Link *link, LinkHealth health)
{
    Instant now = 0;

    while (link->health != health) {
        assert_in_range(link_deadline(link, true), now + 1, NEVER - 1);
        now = link_deadline(link, true);
        link_note_silence(link, now);
        link_note_frame(link, now, 0, true);
    }
    return now;
}

static bool holds(const Link *link, Instant now)
{
    return link_holds_until(link, now) > now;
}

TEST(a_mute_terminal_is_asked_twice_and_never_waited_for)
{
    Link link;
    int queries = 1;

    link_init(&link);
    link_note_greeting(&link, START);
    for (Instant now = START; now < START + 60000; now += 100) {
        assert_false(holds(&link, now));
        link_await_frame(&link);
        queries += link_note_frame(&link, now, MOVE, true);
        link_note_silence(&link, now);
        assert_false(link_awaits_frame(&link) || link_is_slow(&link));
        assert_true(link.health == LINK_LIVE && link_deadline(&link, true) == NEVER);
    }
    assert_int_equal(queries, 2);
    assert_in_range(link_parting_deadline(&link, START + 60000), START, START + 3000);
}

TEST(a_still_screen_asks_nothing_and_does_not_wake)
{
    for (int speed = 2400; speed < 1000000; speed *= 10) {
        Instant now;
        Link link = measured(50, speed, &now);

        assert_false(link_note_frame(&link, now + 5000, 0, false));
        assert_true(link_deadline(&link, false) == NEVER);
        assert_int_equal(link_parting_deadline(&link, now), now);
    }
}

TEST(a_running_clock_asks_with_its_own_ticks)
{
    Instant now;
    Link link = fast(20, &now);

    for (Instant tick = START + 1000; tick < START + 10000; tick += 1000) {
        assert_true(link_deadline(&link, true) > tick);
        assert_true(link_note_frame(&link, tick, TICK, true));
        answer_oldest(&link, tick + 20);
        assert_false(link_note_frame(&link, tick + 20, 0, true));
    }
}

/* The worst time for a freeze is just after a query has got through. */
TEST(a_freeze_is_late_within_two_seconds_and_silent_within_three)
{
    for (Instant round_trip = 0; round_trip <= 300; round_trip += 100) {
        Instant now;
        Link link = fast(round_trip, &now);

        assert_in_range(time_of(&link, LINK_LATE), START, START + 2000);
        assert_in_range(time_of(&link, LINK_SILENT), START + 2000, START + 3000);
        assert_true(link.has_news && link_deadline(&link, true) == NEVER);
    }
}

TEST(a_long_link_drops_no_frames)
{
    enum { FRAME_TIME = 30, FRAMES_IN_FLIGHT = 10, ROUND_TRIP = FRAME_TIME * FRAMES_IN_FLIGHT };
    Instant now;
    Link link = fast(ROUND_TRIP, &now);

    for (int frame = 0; frame < 100; frame++, now += FRAME_TIME) {
        if (frame > FRAMES_IN_FLIGHT)
            answer_oldest(&link, now - frame % 3 * 10L);
        link_note_silence(&link, now);
        assert_false(holds(&link, now) || link_is_slow(&link));
        assert_true(link_note_frame(&link, now, MOVE, false));
    }
}

TEST(a_slow_link_takes_one_frame_at_a_time_and_stays_live)
{
    Instant now;
    Link link = measured(300, 2400, &now);
    Instant answer = now + 300 + 6000 * 1000 / 2400;

    assert_true(link_is_slow(&link) && !holds(&link, now));
    assert_true(link_note_frame(&link, now, 6000, true));
    for (; now < answer; now += 10) {
        link_note_silence(&link, now);
        assert_true(holds(&link, now) && link.health == LINK_LIVE);
    }
    answer_oldest(&link, now);
    assert_false(holds(&link, now));
}

TEST(one_hitch_is_not_a_slow_link_and_one_quick_answer_ends_it)
{
    Instant now;
    Link link = fast(20, &now);

    for (int i = 0; i < 3; i++)
        link_note_frame(&link, now += 30, MOVE, false);
    now += 1000;
    for (int i = 0; i < 3; i++)
        answer_oldest(&link, now);
    assert_false(link_is_slow(&link));
    link_note_frame(&link, now, MOVE, false);
    answer_oldest(&link, now += 600);
    assert_true(link_is_slow(&link));
    link_note_frame(&link, now, MOVE, false);
    answer_oldest(&link, now + 30);
    assert_false(link_is_slow(&link));
}

TEST(a_round_trip_that_grows_is_not_slowness_for_long)
{
    Instant now;
    Link link = fast(10, &now);

    for (int move = 0; move < 4; move++) {
        link_note_frame(&link, now, MOVE, false);
        answer_oldest(&link, now += 400);
        if (link_note_frame(&link, now, 0, false))
            answer_oldest(&link, now += 400);
    }
    assert_false(link_is_slow(&link));
}

TEST(an_awaited_frame_goes_out_in_a_freeze_and_arrives_last)
{
    Instant now;
    Link link = fast(20, &now);

    now = time_of(&link, LINK_SILENT);
    link_await_frame(&link);
    assert_false(holds(&link, now));
    assert_true(link_note_frame(&link, now, MOVE, false));
    answer_oldest(&link, now += 60000);
    answer_oldest(&link, now);
    assert_true(link_awaits_frame(&link));
    answer_oldest(&link, now);
    assert_false(link_awaits_frame(&link) || link_expects_answer(&link));
}

TEST(answers_that_were_lost_are_given_up_once_keys_come_without_them)
{
    Instant now;
    Link link = fast(20, &now);

    now = time_of(&link, LINK_SILENT);
    link_note_input(&link, now += 60000);
    link_note_silence(&link, now + 1000);
    assert_int_equal(link.health, LINK_SILENT);
    now = time_of(&link, LINK_LIVE);
    assert_false(holds(&link, now) || link_expects_answer(&link));
    assert_true(link_note_frame(&link, now, MOVE, false));
    answer_oldest(&link, now + 20);
    assert_true(link.is_answering);
}

TEST(leaving_waits_for_answers_but_not_for_ever)
{
    Instant now;
    Link link = measured(50, 2400, &now);

    link_note_frame(&link, now, 6000, false);
    assert_in_range(link_parting_deadline(&link, now), now + 2550, now + LINK_LONGEST_PARTING);
    now += 60000;
    assert_in_range(link_parting_deadline(&link, now), now + 1000, now + 2000);
}

TEST(a_lost_answer_is_asked_for_again_before_the_link_is_silent)
{
    Instant now;
    Link link = fast(20, &now);

    assert_true(link_note_frame(&link, now += 1000, TICK, true));
    assert_false(link_note_silence(&link, now + 100));
    assert_true(link_note_silence(&link, now = link_deadline(&link, true)));
    assert_false(link_note_silence(&link, now + 10));
    assert_int_equal(link.health, LINK_LATE);
    link_note_answer(&link, now += 20, link.tag);
    assert_true(link.health == LINK_LIVE && link.round_trip == 20);
    assert_false(link_expects_answer(&link) || holds(&link, now) || link_is_slow(&link));
}

TEST(any_answer_settles_all_that_were_lost_before_it)
{
    Instant now;
    Link link = fast(20, &now);

    now = time_of(&link, LINK_SILENT);
    link_await_frame(&link);
    assert_true(link_note_frame(&link, now, MOVE, false));
    assert_true(link_note_frame(&link, now += 2000, TICK, false));
    link_note_answer(&link, now + 20, link.tag);
    assert_int_equal(link.health, LINK_LIVE);
    assert_false(link_awaits_frame(&link) || link_expects_answer(&link));
}

TEST(leaving_at_once_waits_for_a_first_answer_that_takes_seconds)
{
    Link link;

    link_init(&link);
    link_note_greeting(&link, START);
    link_note_frame(&link, START, SCREEN, false);
    assert_true(link_parting_deadline(&link, START + 500) > START + 2500);
    answer_oldest(&link, START + 2500);
    assert_true(link_parting_deadline(&link, START + 500) > START + 5000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mute_terminal_is_asked_twice_and_never_waited_for),
        cmocka_unit_test(a_still_screen_asks_nothing_and_does_not_wake),
        cmocka_unit_test(a_running_clock_asks_with_its_own_ticks),
        cmocka_unit_test(a_freeze_is_late_within_two_seconds_and_silent_within_three),
        cmocka_unit_test(a_long_link_drops_no_frames),
        cmocka_unit_test(a_slow_link_takes_one_frame_at_a_time_and_stays_live),
        cmocka_unit_test(one_hitch_is_not_a_slow_link_and_one_quick_answer_ends_it),
        cmocka_unit_test(a_round_trip_that_grows_is_not_slowness_for_long),
        cmocka_unit_test(an_awaited_frame_goes_out_in_a_freeze_and_arrives_last),
        cmocka_unit_test(answers_that_were_lost_are_given_up_once_keys_come_without_them),
        cmocka_unit_test(leaving_waits_for_answers_but_not_for_ever),
        cmocka_unit_test(a_lost_answer_is_asked_for_again_before_the_link_is_silent),
        cmocka_unit_test(any_answer_settles_all_that_were_lost_before_it),
        cmocka_unit_test(leaving_at_once_waits_for_a_first_answer_that_takes_seconds),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
