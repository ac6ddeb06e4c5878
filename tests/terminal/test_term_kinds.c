/* Kinds of terminal, and the locales that come with them. */
#include <string.h>

#include "terminal/link_play.h"
#include "terminal/play_sitting.h"
#include "ui/view/tiles.h"

static const char *first_screen(Launch launch)
{
    launch.words = "get47 --seed 1";
    return harness_format("%s", pty_text(link_launch(sandbox_new(), &launch)));
}

static void every_common_term_plays_every_game(void **state)
{
    static const char *const terms[] = {"xterm", "xterm-256color", "tmux-256color", "screen",
                                        "putty", "linux",          "vt100"};

    (void)state;
    for (int i = 0; i < COUNT_OF(terms); i++) {
        for (int game = 0; game < OPENING_COUNT; game++) {
            Pty *pty = link_play_opening(&link_openings[game], (Launch){.term = terms[i]});

            assert_true(link_says(pty, "seed 1"));
            pty_send(pty, "q");
            assert_int_equal(pty_wait_exit(pty), 0);
        }
    }
}

static const char *whole_output(const char *term)
{
    Pty *pty = link_launch(sandbox_new(), &(Launch){.words = "get47 --seed 1", .env = LIST(term)});

    pty_send(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    return pty->bytes;
}

static void an_unknown_term_plays_as_xterm_256color(void **state)
{
    const char *usual = whole_output("TERM=xterm-256color");

    (void)state;
    assert_string_equal(whole_output("TERM=xterm-of-tomorrow"), usual);
    assert_string_equal(whole_output("TERM="), usual);
    assert_string_equal(whole_output("TERM"), usual);

    /* Some systems know these two. */
    link_play_opening(&link_openings[0], (Launch){.term = "xterm-kitty"});
    link_play_opening(&link_openings[0], (Launch){.term = "xterm-ghostty"});
}

static void assert_refused(const Sandbox *box, const char *variable, bool is_remote)
{
    const Launch launch = {.words = "pipes", .term = "dumb", .env = LIST(variable)};
    const Capture piped = capture_launch(box, &(Launch){.words = "pipes", .env = launch.env});
    Pty *dumb = pty_launch(box, &launch);

    assert_int_equal(piped.status, 1);
    assert_string_equal(piped.out, "");
    link_assert_one_line(piped.err, "no terminal");
    assert_int_equal(strstr(piped.err, "ssh -t") != NULL, is_remote);

    assert_int_equal(pty_wait_exit(dumb), 1);
    link_assert_one_line(dumb->bytes, "TERM");
    assert_null(strchr(dumb->bytes, '\033'));
    assert_int_equal(strstr(dumb->bytes, "ssh -t") != NULL, is_remote);
    assert_false(sandbox_has(box, SAVED_GAME("pipes")));
}

static void a_dumb_terminal_or_none_gets_one_line(void **state)
{
    assert_refused(*state, "SSH_CONNECTION", false);
}

static void under_ssh_that_line_says_to_use_t(void **state)
{
    assert_refused(*state, "SSH_CONNECTION=127.0.0.1 50000 127.0.0.1 22", true);
}

static bool is_ascii(const char *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (bytes[i] & 0x80)
            return false;
    return true;
}

static void lines_are_drawn_whatever_is_wrong_with_a_utf8_locale(void **state)
{
    const Launch launches[] = {
        {.locale = "xx_XX.UTF-8"},
        {.locale = "xx_XX.utf8"},
        {.env = LIST("LANG", "LC_CTYPE=UTF-8")},
        {.env = LIST("LC_TIME=nonsense")},
        {.locale = "C", .env = LIST("LC_ALL=xx_XX.UTF-8")},
    };
    const char *usual = first_screen((Launch){0});

    (void)state;
    assert_false(is_ascii(usual, strlen(usual)));
    for (int i = 0; i < COUNT_OF(launches); i++)
        assert_string_equal(first_screen(launches[i]), usual);
}

static void other_locales_look_like_the_ascii_option(void **state)
{
    const Launch launches[] = {
        {.locale = "C"},
        {.locale = "xx_XX.ISO-8859-1"},
        {.env = LIST("LANG")},
        {.env = LIST("LC_ALL=POSIX")},
    };
    const char *plain = first_screen((Launch){.args = LIST("--ascii")});

    (void)state;
    for (int i = 0; i < COUNT_OF(launches); i++)
        assert_string_equal(first_screen(launches[i]), plain);
}

static void assert_only_ascii_was_sent(Pty *pty)
{
    pty_send(pty, PTY_CTRL_C);
    pty_wait_exit(pty);
    assert_true(is_ascii(pty->bytes, pty->byte_count));
}

static void only_ascii_is_sent(void **state)
{
    const Launch launches[] = {{.locale = "C"}, {.args = LIST("--ascii")}};

    for (int i = 0; i < COUNT_OF(launches); i++) {
        Launch daily = launches[i];

        assert_only_ascii_was_sent(link_launch(*state, &launches[i]));
        for (int game = 0; game < OPENING_COUNT; game++) {
            Pty *pty = link_play_opening(&link_openings[game], launches[i]);

            pty_send(pty, "?");
            pty_wait_gone(pty, "seed 1");
            assert_only_ascii_was_sent(pty);
        }

        /* A daily leaves its card in the terminal afterwards. */
        Sandbox *box = sandbox_new();
        sandbox_set_date(box, "2026-03-02T12:00:00Z");
        sandbox_write(box, SANDBOX_STATE "/games/a.qdr",
                      play_record_by_bot(play_daily("pipes", 20260302, ""), 0));
        daily.words = "daily";

        Pty *pty = link_launch(box, &daily);
        pty_send(pty, "q");
        pty_wait_for(pty, "[+++] pipes");
        assert_only_ascii_was_sent(pty);
    }
}

static void the_linux_console_gets_only_glyphs_that_it_has(void **state)
{
    static const char has[] = "─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩╬█░▒■▲▼•·°±«»←↑→↓≈≤≥";

    (void)state;
    for (int game = 0; game < OPENING_COUNT; game++) {
        Pty *pty = link_play_opening(&link_openings[game], (Launch){.term = "linux"});

        assert_false(is_ascii(pty->bytes, pty->byte_count));
        for (const char *at = pty->bytes; *at;) {
            const char *start = at;

            if (glyph_next(&at) >= 0x80)
                link_assert_contains(has, harness_format("%.*s", (int)(at - start), start));
        }
    }
}

static void all_seven_gems_differ_on_the_linux_console(void **state)
{
    Canvas canvas = {.is_ascii = true, .is_console = true};
    Glyph seen[TILE_INKS];

    (void)state;
    canvas_resize(&canvas, 4, 1);
    for (int gem = 0; gem < TILE_INKS; gem++) {
        tile_draw(&canvas, canvas_bounds(&canvas), FACE_GEM, (Tile)(gem + 1), TILE_RESTING);
        seen[gem] = canvas.marks[2].glyph;
        assert_true(seen[gem] != ' ' && seen[gem] != '?');
        for (int other = 0; other < gem; other++)
            assert_int_not_equal(seen[gem], seen[other]);
    }
    canvas_free(&canvas);
}

/* mosh and screen drop CSI n b, though TERM promises it. */
static void a_run_is_never_sent_as_a_repeat(void **state)
{
    for (int game = 0; game < OPENING_COUNT; game++) {
        Pty *pty =
            link_launch(*state, &(Launch){.words = link_openings[game].words, .locale = "C"});

        for (const char *at = pty->bytes; (at = strstr(at, "\033[")); at++)
            assert_int_not_equal(at[2 + strspn(at + 2, "0123456789")], 'b');
    }
}

/* Screens that differ only in one pipe, which is on the board or next in the queue. */
static void assert_pipes_differ(const Sandbox *box, Launch launch, const char *before,
                                const char *after)
{
    static const char pipes[] = "123456789ab";
    const char *screens[sizeof pipes];

    launch.words = "play one.qdr --ascii --theme mono";
    for (int i = 0; pipes[i]; i++) {
        sandbox_write(
            box, "one.qdr",
            harness_format("quadrille 1\nmode pipes\nseed 1\n%s%c%s\n", before, pipes[i], after));
        screens[i] = harness_format("%s", pty_text(link_launch(box, &launch)));
        for (int other = 0; other < i; other++)
            assert_string_not_equal(screens[i], screens[other]);
    }
}

static void all_eleven_pipes_differ_in_ascii(void **state)
{
    const Launch sizes[] = {{0}, {.columns = 40, .rows = 20}};
    const char *large = harness_format("size 8\nboard %s.......", link_repeat("......../", 7));

    for (int i = 0; i < COUNT_OF(sizes); i++) {
        assert_pipes_differ(*state, sizes[i], "board ..../..../..", "./....");
        assert_pipes_differ(*state, sizes[i], large, "");
        assert_pipes_differ(*state, sizes[i], "supply 1", "11");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(every_common_term_plays_every_game),
        sandboxed_test(an_unknown_term_plays_as_xterm_256color),
        sandboxed_test(a_dumb_terminal_or_none_gets_one_line),
        sandboxed_test(under_ssh_that_line_says_to_use_t),
        sandboxed_test(lines_are_drawn_whatever_is_wrong_with_a_utf8_locale),
        sandboxed_test(other_locales_look_like_the_ascii_option),
        sandboxed_test(only_ascii_is_sent),
        sandboxed_test(the_linux_console_gets_only_glyphs_that_it_has),
        sandboxed_test(all_seven_gems_differ_on_the_linux_console),
        sandboxed_test(a_run_is_never_sent_as_a_repeat),
        sandboxed_test(all_eleven_pipes_differ_in_ascii),
    };

    return run_side_by_side(tests);
}
