/* 256 colours, 8 and none, and the themes. */
#include <ctype.h>
#include <string.h>

#include "terminal/link_play.h"
#include "ui/draw/theme.h"

enum { BLACK = 0, BLUE = 4, WHITE = 7, PALETTE_SIZE = 256 };

typedef struct {
    bool is_used[PALETTE_SIZE];
    bool writes_on_background[PALETTE_SIZE]; /* on the terminal's own, which may be any */
    int highest;
} Palette;

static void note(Palette *palette, int color)
{
    assert_true(color < PALETTE_SIZE);
    if (color != PTY_DEFAULT_COLOR)
        palette->is_used[color] = true;
    palette->highest = max_int(palette->highest, color);
}

static Palette palette_of(const Opening *opening, Launch launch)
{
    Pty *pty = link_play_opening(opening, launch);
    Palette palette = {.highest = PTY_DEFAULT_COLOR};

    link_repaint(pty);
    for (int i = 0; i < pty->columns * pty->rows; i++) {
        const PtyCell cell = pty_cell(pty, i % pty->columns, i / pty->columns);

        note(&palette, cell.foreground);
        note(&palette, cell.background);
        if (cell.character < 0x80 && isalnum((int)cell.character) &&
            cell.foreground != PTY_DEFAULT_COLOR && cell.background == PTY_DEFAULT_COLOR)
            palette.writes_on_background[cell.foreground] = true;
    }
    pty_hang_up(pty);
    return palette;
}

static void assert_highest_color(Launch launch, int least, int most)
{
    for (int game = 0; game < OPENING_COUNT; game++) {
        const int highest = palette_of(&link_openings[game], launch).highest;

        assert_true(highest >= least && highest <= most);
    }
}

static void there_are_256_colors_where_they_can_be_had(void **state)
{
    (void)state;
    assert_highest_color((Launch){.term = "xterm-256color"}, 16, 255);
    assert_highest_color((Launch){.term = "tmux-256color", .env = LIST("NO_COLOR=")}, 16, 255);
}

static void there_are_8_colors_elsewhere(void **state)
{
    (void)state;
    assert_highest_color((Launch){.term = "xterm"}, 1, 7);
    assert_highest_color((Launch){.term = "screen", .args = LIST("--theme=colorblind")}, 1, 7);
}

static void there_are_none_if_none_are_wanted(void **state)
{
    const Launch launches[] = {
        {.term = "vt100"}, {.env = LIST("NO_COLOR=1")}, {.args = LIST("--theme=mono")}};

    (void)state;
    for (int i = 0; i < COUNT_OF(launches); i++)
        assert_highest_color(launches[i], PTY_DEFAULT_COLOR, PTY_DEFAULT_COLOR);
}

static void the_colorblind_theme_has_colors_of_its_own(void **state)
{
    const Palette usual = palette_of(&link_openings[2], (Launch){0});
    const Palette safe =
        palette_of(&link_openings[2], (Launch){.args = LIST("--theme=colorblind")});

    (void)state;
    assert_memory_not_equal(usual.is_used, safe.is_used, sizeof usual.is_used);
}

static void no_writing_vanishes_on_black_or_on_white(void **state)
{
    static const int extremes[] = {BLACK, BLUE, WHITE, 15, 16, 231, 232, 233, 234, 253, 254, 255};
    const Launch launches[] = {{.term = "xterm-256color"}, {.term = "xterm"}};

    (void)state;
    for (int i = 0; i < COUNT_OF(launches) * OPENING_COUNT; i++) {
        const Palette palette =
            palette_of(&link_openings[i % OPENING_COUNT], launches[i / OPENING_COUNT]);

        for (int extreme = 0; extreme < COUNT_OF(extremes); extreme++)
            assert_false(palette.writes_on_background[extremes[extreme]]);
    }
}

/* Boards that differ in one gem, far from the cursor, must read differently. */
static void without_color_every_gem_has_its_own_shape(void **state)
{
    static const char *const looks[] = {"--no-ascii", "--ascii"};
    enum { KINDS = 7 };

    for (int i = 0; i < COUNT_OF(looks); i++) {
        const char *screens[KINDS];

        for (int kind = 0; kind < KINDS; kind++) {
            sandbox_write(*state, "gem.qdr",
                          harness_format("quadrille 1\nmode diamond\nseed 1\nboard %s1212121%d\n",
                                         link_repeat("12345671/", 7), kind + 1));

            Pty *pty = pty_launch(
                *state, &(Launch){.words = "replay gem.qdr --theme mono", .args = LIST(looks[i])});
            pty_wait_for(pty, " q ");
            screens[kind] = harness_format("%s", pty_text(pty));
            for (int other = 0; other < kind; other++)
                assert_string_not_equal(screens[kind], screens[other]);
        }
    }
}

static void a_chosen_theme_wins_over_no_color(void **state)
{
    Launch launch = {.env = LIST("NO_COLOR=1"), .args = LIST("--theme=colorblind")};

    assert_in_range(palette_of(&link_openings[0], launch).highest, 16, 255);
    sandbox_write(*state, SANDBOX_CONFIG, "theme = default\n");

    Pty *pty = link_launch(*state, &(Launch){.words = "pipes", .env = launch.env});
    assert_non_null(strstr(pty->bytes, "38;5;"));
}

static bool has_accent_for(Pty *pty, const void *page)
{
    const Coloring coloring = {THEME_DEFAULT, DEPTH_256, true, *(const Rgb *)page};
    const PtyPoint key = pty_find(pty, "q " KEY_BAR);

    return key.x >= 0 && pty_cell(pty, key.x, key.y).foreground ==
                             theme_paint(&coloring, STYLE(INK_ACCENT), 'q').foreground;
}

static void the_colors_follow_the_background_whenever_it_is_told(void **state)
{
    Pty *pty = pty_start(*state, "pipes --seed 1");

    emulator_set_background(pty->emulator, "rgb:ffff/ffff/ffff");
    pty_wait_until(pty, has_accent_for, &(Rgb){255, 255, 255}, "the light palette");
    pty_send(pty, "2\033]11;rgb:11/11/11\a3 ");
    pty_wait_until(pty, has_accent_for, &(Rgb){17, 17, 17}, "the dark palette");
    link_play(pty, "", *state, SAVED_GAME("pipes"), "place 2 3");
}

static void the_background_is_not_asked_where_that_does_harm(void **state)
{
    static const char *const terms[] = {"xterm", "linux", "screen-256color", "vt100"};

    for (int i = 0; i < COUNT_OF(terms); i++) {
        Pty *pty = link_launch(*state, &(Launch){.term = terms[i]});

        assert_int_equal(strstr(pty->bytes, "\033]11") != NULL, i == 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(there_are_256_colors_where_they_can_be_had),
        sandboxed_test(there_are_8_colors_elsewhere),
        sandboxed_test(there_are_none_if_none_are_wanted),
        sandboxed_test(the_colorblind_theme_has_colors_of_its_own),
        sandboxed_test(no_writing_vanishes_on_black_or_on_white),
        sandboxed_test(without_color_every_gem_has_its_own_shape),
        sandboxed_test(a_chosen_theme_wins_over_no_color),
        sandboxed_test(the_colors_follow_the_background_whenever_it_is_told),
        sandboxed_test(the_background_is_not_asked_where_that_does_harm),
    };

    return run_side_by_side(tests);
}
