/* Every frame of sword's animations, at every size and on every kind of terminal. */
#include "core/record/reader.h"
#include "modes/sword/climb/boons.h"
#include "modes/sword/climb/waves.h"
#include "modes/sword/rules.h"
#include "modes/sword/view/sprites.h"
#include "ui/play/stage.h"
#include "unit/playing.h"

/* The next launch draws the sword on seven foes, and the archer that it spares then strikes. */
static const char BATTLE[] = "quadrille 1\nmode sword\nseed 1\nuntimed yes\n"
                             "board ...../...../...../...../.a..a/...../f..K./.i..m/O..O./..i..\n"
                             "supply 5134212345\n"
                             "0 left\n0 launch\n0 right\n0 right\n0 launch\n0 left\n0 launch\n"
                             "0 launch\n";

/* With every boon, this launch burns, draws, pierces, echoes, bursts, dazes and heals. */
static const char CLIMB[] = "quadrille 2\nmode sword\nseed 1\nclimb yes\nuntimed yes\n"
                            "board ...../...../...../.i.../.iW../.OO../OiO../...OS/...../.....\n"
                            "supply 11111\n0 launch\n0 launch\n0 launch\n";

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
static int count_frames(Canvas *canvas, const char *record, const char *text)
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
    assert_true(record_parse(record, &game, NULL, &error));
    if (setup_is_climb(&game.setup)) {
        memset(game.state.climb.held, 1, COUNT_OF(sword_first_boons));
        SWORD(&game.state)->life = 5;
    }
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
    static const Rect windows[] = {{0, 0, 40, 16}, {0, 0, 72, 24},  {0, 0, 80, 24},
                                   {0, 0, 80, 36}, {0, 0, 120, 40}, {0, 0, 120, 50}};

    for (int i = 0; i < COUNT_OF(windows); i++) {
        Canvas canvas = {.has_color = true, .has_shades = true};

        canvas_resize(&canvas, windows[i].width, windows[i].height);
        assert_in_range(count_frames(&canvas, BATTLE, " -1 "), 8, 20);
        canvas.is_ascii = true;
        canvas.has_color = canvas.has_shades = false;
        assert_int_equal(count_frames(&canvas, BATTLE, "?"), 0);
        assert_int_equal(count_frames(&canvas, CLIMB, "?"), 0);
        canvas_free(&canvas);
    }
}

TEST(each_boons_blow_is_named_as_it_falls)
{
    static const char *const words[] = {" burn ", "pierce +", "echo +", "burst +",
                                        "dazed",  "enraged",  "heal 1"};
    Canvas canvas = {.has_color = true, .has_shades = true};

    canvas_resize(&canvas, 80, 24);
    for (int i = 0; i < COUNT_OF(words); i++)
        if (count_frames(&canvas, CLIMB, words[i]) == 0)
            fail_msg("no frame shows \"%s\"", words[i]);
    canvas_free(&canvas);
}

TEST(the_panel_of_a_late_level_has_every_foe_the_boss_and_the_whole_strike)
{
    static const char *const words[] = {"shade boss", "ogre ×2",    "fox ×2", "archer ×3",
                                        "imp",        "in 4 moves", "−9"};
    Canvas canvas = {.has_color = true, .has_shades = true};
    Keymap keys;
    Game game;
    Error error;

    keymap_reset(&keys);
    canvas.keys = &keys;
    canvas_resize(&canvas, 80, 24);
    assert_true(record_parse("quadrille 2\nmode sword\nseed 1\nclimb yes\nuntimed yes\n", &game,
                             NULL, &error));
    game.state.climb.level = SWORD(&game.state)->wave = 16;
    memset(game.state.climb.held, 1, COUNT_OF(sword_first_boons));
    game.state.climb.held[SWORD_BURN] = 0;
    SWORD(&game.state)->army = climb_wave_army(16, &game.state.dealer.rng);
    stage_draw(&canvas, &(Stage){.game = &game});
    for (int i = 0; i < COUNT_OF(words); i++)
        if (!shows(&canvas, words[i]))
            fail_msg("the panel lacks \"%s\"", words[i]);
    game_free(&game);
    canvas_free(&canvas);
}

TEST(every_kind_of_foe_has_a_trait_that_fits)
{
    for (UnitKind kind = UNIT_IMP; kind < UNIT_KIND_COUNT; kind++)
        assert_in_range(glyph_count(unit_trait(kind)), 1, TRAIT_WIDTH);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(damage_rises_from_a_cut_and_every_glyph_has_a_likeness),
        cmocka_unit_test(each_boons_blow_is_named_as_it_falls),
        cmocka_unit_test(the_panel_of_a_late_level_has_every_foe_the_boss_and_the_whole_strike),
        cmocka_unit_test(every_kind_of_foe_has_a_trait_that_fits),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
