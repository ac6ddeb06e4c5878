/* Scores that count up, and a level's banner. */
#include "ui/play/animation.h"
#include "ui/view/banner.h"
#include "unit/playing.h"

static Animation animation;

static void start(const char *mode, Event event, bool is_shown)
{
    static Events events;

    events.count = 1;
    events.items[0] = event;
    animation_start(&animation, mode_view(mode_named(mode)), &events, 1000, is_shown);
}

static int uncounted_at(Instant now)
{
    Scene scene = {0};

    animation_advance(&animation, now);
    animation_apply(&animation, &scene);
    return scene.uncounted;
}

TEST(a_score_counts_up_and_then_the_screen_is_still)
{
    start("cluster", (Event){.kind = EVENT_CLEARED, .gain = 500}, true);
    assert_int_equal(uncounted_at(1000), 400);
    assert_int_equal(animation_deadline(&animation), 1080);
    assert_int_equal(uncounted_at(1080), 300);
    assert_int_equal(uncounted_at(1250), 100);
    /* The count outlasts the flash, but holds nothing up. */
    assert_false(animation_is_running(&animation));
    assert_int_equal(animation_deadline(&animation), 1320);
    assert_int_equal(uncounted_at(1320), 0);
    assert_true(animation_deadline(&animation) == NEVER);
}

TEST(a_run_down_counts_down)
{
    start("get47", (Event){.kind = EVENT_CLEARED, .gain = 6, .loss = 21}, true);
    assert_int_equal(uncounted_at(1000), -12);
}

TEST(a_key_or_no_animation_shows_the_whole_score_at_once)
{
    start("cluster", (Event){.kind = EVENT_CLEARED, .gain = 500}, true);
    animation_dismiss(&animation);
    assert_int_equal(uncounted_at(1000), 0);
    start("cluster", (Event){.kind = EVENT_CLEARED, .gain = 500}, false);
    assert_int_equal(uncounted_at(1000), 0);
    assert_true(animation_deadline(&animation) == NEVER);
}

static bool banner_has(int bonus, int frame, Glyph glyph)
{
    Canvas canvas = {0};
    Scene scene = {.event = &(Event){.kind = EVENT_LEVEL, .gain = bonus},
                   .frame = frame,
                   .grid.inside = {1, 1, 29, 14}};
    bool is_found = false;

    canvas_resize(&canvas, 31, 16);
    banner_draw_level(&canvas, &scene, "Level", 1);
    for (int i = 0; i < canvas.width * canvas.height; i++)
        is_found |= canvas.marks[i].glyph == glyph;
    canvas_free(&canvas);
    return is_found;
}

TEST(a_bonus_counts_up_on_the_banner)
{
    assert_false(banner_has(60, 2, '6'));
    assert_true(banner_has(60, 19, '6'));
}

TEST(no_bonus_is_not_mentioned)
{
    Message message;

    assert_false(banner_has(0, 19, '+'));
    banner_narrate_level(&(Event){.gain = 0}, "Wave", 3, &message);
    assert_string_equal(message.text, "Wave 3 complete");
    banner_narrate_level(&(Event){.gain = 40}, "Level", 2, &message);
    assert_string_equal(message.text, "Level 2 complete: bonus +40");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_score_counts_up_and_then_the_screen_is_still),
        cmocka_unit_test(a_run_down_counts_down),
        cmocka_unit_test(a_key_or_no_animation_shows_the_whole_score_at_once),
        cmocka_unit_test(a_bonus_counts_up_on_the_banner),
        cmocka_unit_test(no_bonus_is_not_mentioned),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
