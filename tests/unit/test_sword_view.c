/* Every frame of sword's animations, at every size and on every kind of terminal. */
#include "core/reader.h"
#include "modes/sword/rules.h"
#include "ui/play/stage.h"
#include "unit/playing.h"

/* The next launch draws the sword on seven foes, and the archer that it spares then strikes. */
static const char BATTLE[] = "quadrille 1\nmode sword\nseed 1\nuntimed yes\n"
                             "board ...../...../...../...../.a..a/...../f..K./.i..m/O..O./..i..\n"
                             "supply 5134212345\n"
                             "0 left\n0 launch\n0 right\n0 right\n0 launch\n0 left\n0 launch\n"
                             "0 launch\n";

static bool shows(const Canvas *canvas, const char *text)
{
    for (int start = 0; start < canvas->width * canvas->height; start++) {
        const char *rest = text;
        int at = start;

        while (at < canvas->width * canvas->height &&
               canvas->marks[at++].glyph == glyph_next(&rest))
            if (!*rest)
                return true;
    }
    return false;
}

/* Returns how many frames show `text`. */
static int count_frames(Canvas *canvas, const char *text)
{
    static Animation animation;
    static Events events;
    Keymap keys;
    Game game;
    Error error;
    int count = 0;

    keymap_reset(&keys);
    canvas->keys = &keys;
    events.count = 0;
    assert_true(record_parse(BATTLE, &game, NULL, &error));
    assert_null(game_play(&game, (Move){.verb = SWORD_LAUNCH}, &events));
    animation_start(&animation, mode_view(game.setup.rules), &events, 0, true);
    while (animation_is_running(&animation)) {
        canvas_clear(canvas);
        stage_draw(canvas, &(Stage){.game = &game, .animation = &animation});
        count += shows(canvas, text);
        animation_advance(&animation, animation_deadline(&animation));
    }
    canvas->keys = NULL;
    game_free(&game);
    return count;
}

TEST(damage_rises_from_a_cut_and_every_glyph_has_a_likeness)
{
    static const Rect windows[] = {{0, 0, 40, 20}, {0, 0, 72, 24},  {0, 0, 80, 24},
                                   {0, 0, 80, 36}, {0, 0, 120, 40}, {0, 0, 120, 50}};

    for (int i = 0; i < COUNT_OF(windows); i++) {
        Canvas canvas = {.has_color = true, .has_shades = true};

        canvas_resize(&canvas, windows[i].width, windows[i].height);
        assert_in_range(count_frames(&canvas, " -1 "), 8, 20);
        canvas.is_ascii = true;
        canvas.has_color = canvas.has_shades = false;
        assert_int_equal(count_frames(&canvas, "?"), 0);
        canvas_free(&canvas);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(damage_rises_from_a_cut_and_every_glyph_has_a_likeness),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
