#include "ui/draw/sprite.h"
#include "unit/playing.h"

static const Palette PALETTE = {{INK_RED, INK_GOLD, INK_PLAIN}};

static Canvas canvas;

static void begin(int width, int height, bool has_color)
{
    canvas_free(&canvas);
    canvas_resize(&canvas, width, height);
    canvas.has_color = has_color;
}

static void assert_mark(int x, Glyph glyph, Ink ink, Ink ground)
{
    assert_int_equal(canvas.marks[x].glyph, glyph);
    assert_int_equal(canvas.marks[x].style.ink, ink);
    assert_int_equal(canvas.marks[x].style.ground, ground);
}

TEST(every_pattern_of_four_pixels_has_its_character)
{
    static const Drawing patterns = {
        {"..#..###..#..###..#..###..#..###", "........#.#.#.#..#.#.#.#########"}};
    const char *expected = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

    begin(drawing_width(&patterns), drawing_height(&patterns), true);
    assert_int_equal(canvas.width, 16);
    assert_int_equal(canvas.height, 1);
    drawing_draw(&canvas, 0, 0, &patterns, &PALETTE, false);
    for (int x = 0; x < canvas.width; x++)
        assert_int_equal(canvas.marks[x].glyph, glyph_next(&expected));
}

TEST(a_mirrored_drawing_turns_its_characters_too)
{
    begin(2, 1, true);
    drawing_draw(&canvas, 0, 0, &(Drawing){{"#.+.", "##.."}}, &PALETTE, true);
    assert_mark(0, u'▝', INK_GOLD, INK_PLAIN);
    assert_mark(1, u'▟', INK_RED, INK_PLAIN);
}

TEST(clear_pixels_keep_the_ground_and_a_third_colour_gives_way)
{
    begin(4, 1, true);
    canvas_fill(&canvas, canvas_bounds(&canvas), STYLE(INK_DARK, .ground = INK_STEEL), '_');
    drawing_draw(&canvas, 0, 0, &(Drawing){{"o.#.###+", "..o.++.."}}, &PALETTE, false);
    assert_mark(0, '_', INK_DARK, INK_STEEL);
    assert_mark(1, u'▘', INK_RED, INK_STEEL);
    assert_mark(2, u'▀', INK_RED, INK_GOLD);
    assert_mark(3, u'▀', INK_RED, INK_STEEL);
}

TEST(without_colour_two_inks_make_one_shape)
{
    begin(1, 1, false);
    drawing_draw(&canvas, 0, 0, &(Drawing){{"##", "++"}}, &PALETTE, false);
    assert_mark(0, u'█', INK_RED, INK_PLAIN);
}

TEST(a_gain_has_its_sign_even_in_plain_figures)
{
    begin(3, 3, true);
    sprite_draw_gain(&canvas, canvas_bounds(&canvas), 0, INK_GOOD, 40);
    for (int x = 0; x < canvas.width; x++)
        assert_int_equal(canvas.marks[canvas.width + x].glyph, "+40"[x]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pattern_of_four_pixels_has_its_character),
        cmocka_unit_test(a_mirrored_drawing_turns_its_characters_too),
        cmocka_unit_test(clear_pixels_keep_the_ground_and_a_third_colour_gives_way),
        cmocka_unit_test(without_colour_two_inks_make_one_shape),
        cmocka_unit_test(a_gain_has_its_sign_even_in_plain_figures),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
