#include "terminal/play_look.h"

#include <regex.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "modes/modes.h"
#include "ui/draw/lettering.h"

enum { ASK_AGAIN_MS = 300 };

typedef struct {
    const char *words;
    Ink ink;
} InkedWords;

typedef struct {
    const char *label, *digits, *pattern;
} Figure;

/* A burst of keys confirms nothing and is ignored as a game ends, so single presses follow it. */
static void back_out(void *thing)
{
    Pty *pty = thing;
    const double deadline = harness_now() + PATIENCE_MS;

    for (const char *keys = "qqqqqq";
         !child_has_ended(pty->child) && write(pty->fd, keys, strlen(keys)) > 0; keys = "q") {
        const double again_at = harness_now() + ASK_AGAIN_MS;

        while (!child_wait(pty->child, 1) && harness_now() < again_at)
            pty_pump(pty, 0);
        if (harness_now() > deadline)
            pty_fail(pty, "the quit key does not end it");
    }
}

Pty *play_launch_as(const Sandbox *box, const Launch *launch)
{
    Pty *pty = pty_launch(box, launch);

    harness_defer(back_out, pty);
    return pty;
}

Pty *play_launch(const Sandbox *box, const char *words, WindowSize size)
{
    return play_launch_as(box,
                          &(Launch){.words = words, .columns = size.columns, .rows = size.rows});
}

Pty *play_start(const Sandbox *box, const char *words)
{
    return play_launch(box, words, USUAL_WINDOW);
}

void play_press(Pty *pty, const char *keys, const char *answer)
{
    pty_send(pty, keys);
    pty_wait_for(pty, answer);
}

void play_see_move(Pty *pty)
{
    play_press(pty, "tt", "again shows the move");
    play_press(pty, "t", "Tip");
}

void play_click_on(Pty *pty, const char *words)
{
    pty_click(pty, pty_wait_for(pty, words));
}

static bool has_line(Pty *pty, const void *pattern)
{
    regex_t expression;

    assert_int_equal(regcomp(&expression, pattern, REG_EXTENDED | REG_NEWLINE | REG_NOSUB), 0);

    bool is_found = regexec(&expression, pty_text(pty), 0, NULL, 0) == 0;
    regfree(&expression);
    return is_found;
}

void play_wait_line(Pty *pty, const char *format, ...)
{
    char pattern[LINE_SIZE];
    va_list list;

    va_start(list, format);
    vsnprintf(pattern, sizeof pattern, format, list);
    va_end(list);
    pty_wait_until(pty, has_line, pattern, pattern);
}

/* Whether the number stands under the label in large figures, with nothing after it. */
static bool has_headline(Pty *pty, const Figure *figure)
{
    const char *digits = figure->digits;
    PtyPoint at = pty_find(pty, figure->label);
    Canvas wanted = {0};
    bool is_same = at.x >= 0 && at.y + SPRITE_ROWS < pty->rows;

    canvas_resize(&wanted, lettering_width(digits) + 1, SPRITE_ROWS);
    lettering_draw(&wanted, 0, 1, PLAIN, digits);
    for (int i = 0; is_same && i < wanted.width * wanted.height; i++)
        is_same = at.x + wanted.width < pty->columns &&
                  pty_cell(pty, at.x + i % wanted.width, at.y + 1 + i / wanted.width).character ==
                      wanted.marks[i].glyph;
    is_same = is_same && pty_cell(pty, at.x + wanted.width + 1, at.y + 1).character == ' ';
    canvas_free(&wanted);
    return is_same;
}

static bool has_figure(Pty *pty, const void *context)
{
    const Figure *figure = context;

    return has_line(pty, figure->pattern) || has_headline(pty, figure);
}

void play_wait_figure(Pty *pty, const char *label, long long number)
{
    Figure figure = {label, harness_format("%lld", number),
                     harness_format("%s +%lld([^0-9]|$)", label, number)};

    pty_wait_until(pty, has_figure, &figure, figure.pattern);
}

static bool has_prose(Pty *pty, const void *text)
{
    const char *rest = pty_text(pty);

    for (const char *word = text; rest && *word; word += strspn(word, " \n")) {
        char wanted[LINE_SIZE];
        int length = (int)strcspn(word, " \n");

        snprintf(wanted, sizeof wanted, "%.*s", length, word);
        rest = strstr(rest, wanted);
        if (rest)
            rest += length;
        word += length;
    }
    return rest != NULL;
}

void play_wait_prose(Pty *pty, const char *text)
{
    pty_wait_until(pty, has_prose, text, text);
}

int play_color(Ink ink)
{
    return theme_paint(&(Coloring){.depth = DEPTH_256}, STYLE(ink), u'█').foreground;
}

static bool has_inked_words(Pty *pty, const void *context)
{
    const InkedWords *wanted = context;
    PtyPoint at = pty_find(pty, wanted->words);

    return at.x >= 0 && pty_cell(pty, at.x, at.y).foreground == play_color(wanted->ink);
}

void play_wait_ink(Pty *pty, const char *words, Ink ink)
{
    pty_wait_until(pty, has_inked_words, &(InkedWords){words, ink},
                   harness_format("\"%s\" in colour %d", words, play_color(ink)));
}

Pty *play_menu(const Sandbox *box, const char *flags, WindowSize size)
{
    Pty *pty = play_launch(box, flags, size);

    play_wait_menu(pty);
    return pty;
}

void play_wait_menu(Pty *pty)
{
    play_wait_prose(pty, "daily scores settings quit");
}

static int menu_place(const char *entry)
{
    static const char *const places[] = {"scores", "settings", "players"};

    for (int i = 0; i < COUNT_OF(places); i++)
        if (strcmp(places[i], entry) == 0)
            return MODE_COUNT + i;
    return mode_index(mode_named(entry));
}

void play_menu_go_to(Pty *pty, const char *entry)
{
    pty_send(pty, PTY_HOME);
    if (strcmp(entry, "daily") == 0)
        pty_send(pty, PTY_UP PTY_UP);
    else
        for (int i = menu_place(entry); i > 0; i--)
            pty_send(pty, PTY_DOWN);
}

void play_decline_lesson(Pty *pty)
{
    pty_wait_for(pty, "Just play");
    pty_send(pty, PTY_DOWN " ");
}

Pty *play_menu_open(const Sandbox *box, const char *entry, WindowSize size)
{
    Pty *pty = play_menu(box, "--no-animation", size);

    play_menu_go_to(pty, entry);
    pty_send(pty, PTY_ENTER);
    return pty;
}
