/* Every ink on every ground, so an ink that is added is checked with no change here. */
#include "ui/draw/theme.h"
#include "unit/playing.h"

enum { BLACK = 0, YELLOW = 3, BLUE = 4, CYAN = 6, WHITE = 7, OWN = COLOR_OF_TERMINAL };

static const Rgb black = {0, 0, 0}, white = {255, 255, 255};

/* Plain ones; then those of One Dark, Nord, Ubuntu and both of Solarized; and the worst grey. */
static const Rgb pages[] = {{0, 0, 0},    {255, 255, 255}, {40, 44, 52},    {46, 52, 64},
                            {48, 10, 36}, {0, 43, 54},     {253, 246, 227}, {117, 117, 117}};

static Coloring on_page(Theme theme, Rgb page)
{
    return (Coloring){theme, DEPTH_256, true, page};
}

static int fill_of(const Coloring *coloring, int ink)
{
    return theme_paint(coloring, STYLE((uint8_t)ink), u'█').foreground;
}

static int hundredths(Rgb a, Rgb b)
{
    return (int)(100 * color_contrast(a, b) + 0.5);
}

TEST(contrast_is_as_wcag_defines_it)
{
    assert_int_equal(hundredths(black, white), 2100);
    assert_int_equal(hundredths(white, color_rgb(243)), 454);
    assert_int_equal(hundredths(white, (Rgb){119, 119, 119}), 448);
    assert_int_equal(hundredths(color_rgb(196), white), 400);
    assert_int_equal(hundredths(color_rgb(21), white), 859);
    assert_int_equal(hundredths(color_rgb(233), black), 112);
}

TEST(every_ink_has_known_colors)
{
    for (Theme theme = 0; theme < THEME_MONO; theme++) {
        for (int ink = INK_PLAIN + 1; ink < INK_COUNT; ink++) {
            const Coloring dark = on_page(theme, black), light = on_page(theme, white);
            int unknown = fill_of(&(Coloring){.theme = theme, .depth = DEPTH_256}, ink);

            assert_in_range(fill_of(&dark, ink), FIRST_KNOWN_COLOR, COLOR_COUNT - 1);
            assert_in_range(fill_of(&light, ink), FIRST_KNOWN_COLOR, COLOR_COUNT - 1);
            assert_true(unknown == OWN || (unknown >= FIRST_KNOWN_COLOR && unknown < COLOR_COUNT));
            assert_true(fill_of(&(Coloring){.theme = theme, .depth = DEPTH_8}, ink) <= WHITE);
        }
    }
}

/* The terminal's own foreground is the player's choice, and is left on the page and its surfaces.
 */
static void assert_all_writing_is_legible(Coloring coloring)
{
    for (int ink = 0; ink < INK_COUNT; ink++) {
        for (int ground = 0; ground < INK_COUNT; ground++) {
            Paint paint =
                theme_paint(&coloring, STYLE((uint8_t)ink, .ground = (uint8_t)ground), 'a');

            if (paint.foreground == OWN) {
                assert_true(ground == INK_PLAIN || ground == INK_SURFACE || ground == INK_RAISED);
            } else if (paint.background != OWN || coloring.knows_page) {
                Rgb behind = paint.background == OWN ? coloring.page : color_rgb(paint.background);

                if (color_contrast(color_rgb(paint.foreground), behind) < 4.5)
                    fail_msg("ink %d cannot be read on ink %d", ink, ground);
            }
        }
    }
}

TEST(all_writing_reaches_four_and_a_half_to_one)
{
    for (Theme theme = 0; theme < THEME_MONO; theme++) {
        assert_all_writing_is_legible((Coloring){.theme = theme, .depth = DEPTH_256});
        for (int i = 0; i < COUNT_OF(pages); i++)
            assert_all_writing_is_legible(on_page(theme, pages[i]));
    }
}

TEST(a_picture_keeps_its_ink_and_a_large_figure_does_not)
{
    const Coloring light = on_page(THEME_DEFAULT, white);
    Paint figure = theme_paint(&light, STYLE(INK_GOLD, .looks = LOOK_WRITING), u'█');

    assert_false(color_is_legible(color_rgb(fill_of(&light, INK_GOLD)), white));
    assert_true(color_is_legible(color_rgb(figure.foreground), white));

    Paint solid = theme_paint(&light, STYLE(INK_GOLD, .looks = LOOK_WRITING | LOOK_SOLID), u'█');
    assert_int_equal(solid.foreground, figure.foreground);
    assert_int_equal(solid.background, figure.foreground);
}

TEST(the_inks_for_words_and_the_tiles_need_no_mending)
{
    for (int i = 0; i < 2 * THEME_MONO; i++) {
        const Coloring coloring = on_page((Theme)(i / 2), i % 2 ? black : white);

        for (int ink = INK_FAINT; ink < INK_FRAME; ink++)
            assert_true(color_is_legible(color_rgb(fill_of(&coloring, ink)), coloring.page));
        for (int tile = 0; tile < TILE_INKS; tile++) {
            Rgb face = color_rgb(fill_of(&coloring, INK_TILE + tile));
            Rgb glow = color_rgb(fill_of(&coloring, INK_TILE_GLOW + tile));

            assert_true(color_is_legible(black, face));
            assert_true(color_contrast(glow, black) > color_contrast(face, black));
        }
    }
}

TEST(surfaces_and_lines_stand_further_and_further_off_any_page)
{
    static const Ink order[] = {INK_SURFACE, INK_RAISED, INK_GRID};

    for (int i = 0; i < COUNT_OF(pages); i++) {
        const Coloring coloring = on_page(THEME_DEFAULT, pages[i]);
        int last = 103;

        for (int step = 0; step < COUNT_OF(order); step++) {
            int contrast = hundredths(color_rgb(fill_of(&coloring, order[step])), pages[i]);

            assert_in_range(contrast, last + 1, 400);
            last = contrast;
        }
        assert_in_range(hundredths(color_rgb(fill_of(&coloring, INK_FRAME)), pages[i]), 150, 400);
    }
}

TEST(with_eight_colors_no_writing_is_blue_on_black_or_pale_on_white)
{
    for (int i = 0; i < 3 * THEME_MONO; i++) {
        bool is_light = i % 3 == 2;
        const Coloring coloring = {(Theme)(i / 3), DEPTH_8, i % 3 > 0, is_light ? white : black};

        for (int pair = 0; pair < INK_COUNT * INK_COUNT; pair++) {
            Style style = {(uint8_t)(pair / INK_COUNT), (uint8_t)(pair % INK_COUNT), 0};
            Paint paint = theme_paint(&coloring, style, 'a');
            int ink = paint.foreground;
            int ground = paint.background != OWN ? paint.background : is_light ? WHITE : BLACK;

            assert_int_not_equal(ink, ground);
            assert_false((ink == BLUE && ground == BLACK) || (ink == BLACK && ground == BLUE));
            assert_false(ground == WHITE && (ink == YELLOW || ink == CYAN));
        }
    }
}

TEST(without_colors_a_tile_is_reversed_and_a_surface_is_not)
{
    const Coloring mono = {.theme = THEME_MONO, .depth = DEPTH_256};

    assert_int_equal(theme_paint(&mono, STYLE(INK_DARK, .ground = INK_TILE), 'a').looks,
                     LOOK_REVERSE);
    assert_int_equal(theme_paint(&mono, STYLE(INK_GOOD, .ground = INK_RAISED), 'a').looks, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(contrast_is_as_wcag_defines_it),
        cmocka_unit_test(every_ink_has_known_colors),
        cmocka_unit_test(all_writing_reaches_four_and_a_half_to_one),
        cmocka_unit_test(a_picture_keeps_its_ink_and_a_large_figure_does_not),
        cmocka_unit_test(the_inks_for_words_and_the_tiles_need_no_mending),
        cmocka_unit_test(surfaces_and_lines_stand_further_and_further_off_any_page),
        cmocka_unit_test(with_eight_colors_no_writing_is_blue_on_black_or_pale_on_white),
        cmocka_unit_test(without_colors_a_tile_is_reversed_and_a_surface_is_not),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
