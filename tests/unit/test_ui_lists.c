/* Tabs and the list of games, when there is no room for them all. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include "ui/draw/tabs.h"
#include "ui/view/game_list.h"

static int open_canvas(void **state)
{
    static Canvas canvas;

    canvas.is_ascii = true;
    canvas_resize(&canvas, SCREEN_MIN_WIDTH, SCREEN_MIN_HEIGHT);
    *state = &canvas;
    return 0;
}

static int close_canvas(void **state)
{
    canvas_free(*state);
    return 0;
}

static Label line_of(const Canvas *canvas, int y)
{
    Label line = {""};

    for (int x = 0; x < canvas->width; x++)
        line.text[x] = (char)canvas->marks[y * canvas->width + x].glyph;
    return line;
}

static void a_sixth_tab_is_whole_or_behind_an_arrow(void **state)
{
    static const char *const names[] = {"pipes", "get47", "diamond", "cluster", "sword", "sixth"};
    Canvas *canvas = *state;
    Tabs tabs = {names, COUNT_OF(names), 0, .action = ACTION_RIGHT};

    assert_int_equal(tabs_draw(canvas, (Rect){0, 0, canvas->width, 1}, &tabs), 0);
    tabs.chosen = 5;
    assert_int_equal(tabs_draw(canvas, (Rect){0, 1, canvas->width, 1}, &tabs), 33);
    assert_string_equal(line_of(canvas, 0).text, " pipes  get47  diamond  cluster  sword >");
    assert_string_equal(line_of(canvas, 1).text, "< get47  diamond  cluster  sword  sixth ");
    assert_int_equal(canvas_button_at(canvas, 39, 0)->item, 5);
    assert_int_equal(canvas_button_at(canvas, 0, 1)->item, 0);
}

static void the_games_scroll_to_the_chosen_one_and_count_the_rest(void **state)
{
    Canvas *canvas = *state;
    GameList list = {{0, 0, canvas->width, 7}, ICON_HEIGHT, .selected = 2};

    game_list_draw(canvas, &list);
    assert_non_null(strstr(line_of(canvas, 0).text, "^ 1 more"));
    assert_non_null(strstr(line_of(canvas, 1).text, "  get47"));
    assert_non_null(strstr(line_of(canvas, 4).text, "> diamond"));
    assert_non_null(strstr(line_of(canvas, 6).text, "v 2 more"));
    assert_int_equal(canvas_button_at(canvas, 20, 4)->item, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_sixth_tab_is_whole_or_behind_an_arrow, open_canvas,
                                        close_canvas),
        cmocka_unit_test_setup_teardown(the_games_scroll_to_the_chosen_one_and_count_the_rest,
                                        open_canvas, close_canvas),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
