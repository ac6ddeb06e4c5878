#include "terminal/link_play.h"

#include <ctype.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/text.h"

const Opening link_openings[OPENING_COUNT] = {
    {"pipes --seed 1", "l ", SAVED_GAME("pipes"), "place 2 1"},
    {"get47 --seed 1", "jjj l", SAVED_GAME("get47"), "swap 1 4 right"},
    {"diamond --seed 1", " 14", SAVED_GAME("diamond"), "clear 1 4"},
    {"cluster --seed 1", "13", SAVED_GAME("cluster"), "clear 1 3"},
    {"sword --seed 1", "  ", SAVED_GAME("sword"), "launch"},
};

Pty *link_start(const Sandbox *box, const char *words)
{
    return link_launch(box, &(Launch){.words = words});
}

Pty *link_launch(const Sandbox *box, const Launch *launch)
{
    Pty *pty = pty_launch(box, launch);

    pty_wait_for(pty, KEY_BAR);
    return pty;
}

Pty *link_play_opening(const Opening *opening, Launch launch)
{
    const Sandbox *box = sandbox_new();

    launch.words = opening->words;

    Pty *pty = link_launch(box, &launch);
    link_play(pty, opening->keys, box, opening->path, opening->moves);
    return pty;
}

typedef struct {
    char *moves;
    long clock;
} Saved;

static Saved read_saved(const Sandbox *box, const char *path)
{
    char *text = sandbox_has(box, path) ? sandbox_read(box, path) : harness_alloc(1);
    const size_t size = strlen(text) + 1;
    Saved saved = {.moves = harness_alloc(size)};
    char *rest = NULL;

    for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        if (!isdigit((unsigned char)*line))
            continue;
        saved.clock = strtol(line, &line, 10);
        if (strcmp(line, " wait") != 0)
            text_append(saved.moves, size, "%s%s", *saved.moves ? ", " : "", line + (*line == ' '));
    }
    return saved;
}

const char *link_moves(const Sandbox *box, const char *path)
{
    return read_saved(box, path).moves;
}

long link_clock(const Sandbox *box, const char *path)
{
    return read_saved(box, path).clock;
}

typedef struct {
    const Sandbox *box;
    const char *path;
    size_t length;
} Growth;

static bool has_grown(Pty *pty, const void *context)
{
    const Growth *growth = context;

    (void)pty;
    return strlen(link_moves(growth->box, growth->path)) >= growth->length;
}

void link_play(Pty *pty, const char *keys, const Sandbox *box, const char *path, const char *moves)
{
    pty_send(pty, keys);
    pty_wait_until(pty, has_grown, &(Growth){box, path, strlen(moves)}, moves);
    assert_string_equal(link_moves(box, path), moves);
}

static bool shows_discards(Pty *pty, const void *count)
{
    const char *label = strstr(pty_text(pty), "discards");

    return label && strtol(label + strlen("discards"), NULL, 10) == *(const int *)count;
}

void link_wait_discards(Pty *pty, int count)
{
    pty_wait_until(pty, shows_discards, &count, harness_format("%d discards", count));
}

void link_finish_pipes(Pty *pty)
{
    for (int cell = 0; cell < 16; cell++)
        pty_send(pty, harness_format("%d%d ", 1 + cell % 4, 1 + cell / 4));
    pty_send(pty, "h"); /* any key cuts the water short */
    pty_wait_for(pty, "again");
}

static bool has_cleared(Pty *pty, const void *unused)
{
    (void)unused;
    return strstr(pty->bytes, "\033[H\033[2J") || strstr(pty->bytes, "\033[H\033[J");
}

void link_repaint(Pty *pty)
{
    pty_mark(pty);
    pty_send(pty, PTY_CTRL_L);
    pty_wait_until(pty, has_cleared, NULL, "the screen to be cleared");
    pty_wait_for(pty, KEY_BAR);
}

static bool reads(Pty *pty, const void *text)
{
    return strcmp(pty_text(pty), text) == 0;
}

void link_wait_screen(Pty *pty, const char *text)
{
    pty_wait_until(pty, reads, text, harness_format("this screen:\n%s", text));
}

static const char *letters_of(const char *text)
{
    char *letters = harness_alloc(strlen(text) + 1);

    for (char *end = letters; *text; text++)
        if (isalnum((unsigned char)*text))
            *end++ = *text;
    return letters;
}

bool link_says(Pty *pty, const char *words)
{
    return strstr(letters_of(pty_text(pty)), letters_of(words)) != NULL;
}

static bool says(Pty *pty, const void *words)
{
    return link_says(pty, words);
}

void link_wait_says(Pty *pty, const char *words)
{
    pty_wait_until(pty, says, words, harness_format("\"%s\"", words));
}

Pty *link_shell(const Sandbox *box)
{
    Pty *pty = pty_launch(box, &(Launch){.program = "sh", .words = "-i", .env = LIST("PS1=$ ")});

    pty_wait_for(pty, "$ ");
    return pty;
}

void link_stall(const Pty *pty, bool is_stalled)
{
    const char *name = ptsname(pty->fd);
    const int device = harness_check(name ? open(name, O_RDWR | O_NOCTTY) : -1, "pty");

    harness_check(tcflow(device, is_stalled ? TCOOFF : TCOON), "tcflow");
    close(device);
}

void link_pass_time(int milliseconds)
{
    for (const double end = harness_now() + milliseconds; harness_now() < end;)
        pty_pump_all(1);
}

static bool has_answered_repaint(Pty *pty, const void *unused)
{
    const char *frame = strstr(pty->bytes, KEY_BAR);

    (void)unused;
    return pty->is_mute || (frame && strstr(frame, "\033[6n") && pty->answers.size == 0);
}

/* The second repaint shows that the answer to the first was read. */
void link_await_answers(Pty *pty)
{
    for (int i = 0; i < 2; i++) {
        link_repaint(pty);
        pty_wait_until(pty, has_answered_repaint, NULL, "the terminal to answer");
    }
}

/* A clock waits for the terminal's answer. */
void link_advance(Pty *pty, Sandbox *box, int milliseconds)
{
    link_await_answers(pty);
    sandbox_advance_clock(box, milliseconds);
    link_repaint(pty);
}

const char *link_repeat(const char *text, int count)
{
    const size_t length = strlen(text);
    char *all = harness_alloc(length * (size_t)count + 1);

    for (int i = 0; i < count; i++)
        memcpy(all + length * (size_t)i, text, length + 1);
    return all;
}

void link_assert_contains(const char *text, const char *part)
{
    if (!strstr(text, part))
        harness_fail("\"%s\" is not in:\n%s", part, text);
}

void link_assert_one_line(const char *text, const char *part)
{
    link_assert_contains(text, part);
    assert_string_equal(text + strcspn(text, "\n"), "\n");
}
