#include "ui/draw/canvas.h"
#include "unit/playing.h"

static Canvas canvas;

static void begin(int width, int height)
{
    canvas_free(&canvas);
    canvas_resize(&canvas, width, height);
}

/* `rows` has a '/' after each. */
static void assert_shows(const char *rows)
{
    for (int y = 0; y < canvas.height; y++) {
        for (int x = 0; x < canvas.width; x++)
            assert_int_equal(canvas.marks[y * canvas.width + x].glyph, glyph_next(&rows));
        assert_int_equal(*rows++, '/');
    }
    assert_string_equal(rows, "");
}

TEST(text_takes_a_cell_for_each_character)
{
    begin(6, 2);
    assert_int_equal(canvas_print(&canvas, 1, 0, STYLE(INK_DARK, .ground = INK_GOOD), "é←%d", 7),
                     4);
    canvas_center(&canvas, canvas_bounds(&canvas), 1, PLAIN, "★★");
    assert_shows(" é←7  /  ★★  /");
    assert_int_equal(canvas_ground_at(&canvas, 3, 0), INK_GOOD);
    assert_int_equal(canvas_ground_at(&canvas, 4, 0), INK_PLAIN);
    assert_int_equal(canvas_ground_at(&canvas, 7, -1), INK_PLAIN);
}

TEST(no_control_character_gets_onto_it)
{
    begin(10, 1);
    canvas_text(&canvas, 0, 0, PLAIN, "\033\n\177\xC2\x9B\x9B\xC0\x9Bx\xE2\x94");
    assert_shows("??????x?? /");
}

TEST(nothing_is_drawn_off_the_edge_or_outside_the_clip)
{
    begin(4, 3);
    canvas_text(&canvas, -2, 0, PLAIN, "abcdefgh");
    canvas_text(&canvas, 0, -1, PLAIN, "no");
    canvas_text(&canvas, 0, 3, PLAIN, "no");

    Rect whole = canvas_clip(&canvas, (Rect){1, 1, 9, 9});
    canvas_clip(&canvas, (Rect){0, 0, 3, 2});
    canvas_fill(&canvas, (Rect){-5, -5, 20, 20}, PLAIN, '#');
    canvas.clip = whole;
    canvas_put(&canvas, 3, 2, PLAIN, '.');
    assert_shows("cdef/ ## /   ./");
}

TEST(a_box_is_blank_inside_and_has_a_likeness_in_ascii)
{
    begin(4, 3);
    canvas_fill(&canvas, canvas_bounds(&canvas), PLAIN, '#');
    canvas_box(&canvas, canvas_bounds(&canvas), PLAIN);
    assert_shows("╭──╮/│  │/╰──╯/");
    canvas.is_ascii = true;
    canvas_box(&canvas, canvas_bounds(&canvas), PLAIN);
    canvas_text(&canvas, 1, 1, PLAIN, "→é");
    assert_shows("+--+/|>?|/+--+/");
}

TEST(a_string_comes_down_to_ascii_in_place)
{
    char text[] = "←2 × é→";

    assert_int_equal(glyph_count(text), 7);
    glyphs_to_ascii(text);
    assert_string_equal(text, "<2 x ?>");
}

TEST(text_wraps_at_spaces_and_cuts_only_a_long_word)
{
    begin(5, 5);
    assert_int_equal(canvas_wrap(&canvas, canvas_bounds(&canvas), PLAIN, "ab cé f\n\nabcdefg"), 5);
    assert_shows("ab cé/f    /     /abcde/fg   /");
}

TEST(wrapping_counts_the_lines_that_do_not_fit)
{
    begin(3, 2);
    assert_int_equal(canvas_wrap(&canvas, (Rect){0, 0, 3, 1}, PLAIN, "ab cd ef"), 3);
    assert_int_equal(canvas_wrap(&canvas, (Rect){0, 0, 0, 0}, PLAIN, "xyz"), 3);
    assert_shows("ab /   /");
}

TEST(the_last_button_is_on_top_and_the_clip_cuts_it)
{
    begin(6, 2);
    canvas_add_button(&canvas, (Rect){0, 0, 4, 1}, ACTION_SELECT, 1);
    canvas_clip(&canvas, (Rect){0, 0, 5, 1});
    canvas_add_button(&canvas, (Rect){2, 0, 4, 2}, ACTION_QUIT, 2);
    assert_int_equal(canvas_button_at(&canvas, 1, 0)->item, 1);
    assert_int_equal(canvas_button_at(&canvas, 2, 0)->action, ACTION_QUIT);
    assert_null(canvas_button_at(&canvas, 5, 0));
    assert_null(canvas_button_at(&canvas, 2, 1));
    canvas_clear(&canvas);
    assert_null(canvas_button_at(&canvas, 1, 0));
    assert_int_equal(canvas.clip.width, 6);
}

TEST(buttons_past_the_limit_are_dropped)
{
    begin(1, 1);
    for (int i = 0; i <= BUTTONS_MAX; i++)
        canvas_add_button(&canvas, canvas_bounds(&canvas), ACTION_SELECT, i);
    assert_int_equal(canvas_button_at(&canvas, 0, 0)->item, BUTTONS_MAX - 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_takes_a_cell_for_each_character),
        cmocka_unit_test(no_control_character_gets_onto_it),
        cmocka_unit_test(nothing_is_drawn_off_the_edge_or_outside_the_clip),
        cmocka_unit_test(a_box_is_blank_inside_and_has_a_likeness_in_ascii),
        cmocka_unit_test(a_string_comes_down_to_ascii_in_place),
        cmocka_unit_test(text_wraps_at_spaces_and_cuts_only_a_long_word),
        cmocka_unit_test(wrapping_counts_the_lines_that_do_not_fit),
        cmocka_unit_test(the_last_button_is_on_top_and_the_clip_cuts_it),
        cmocka_unit_test(buttons_past_the_limit_are_dropped),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
