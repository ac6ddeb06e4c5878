#include "fuzz/monkey.h"

#include <signal.h>
#include <string.h>

#include "modes/modes.h"
#include "ui/draw/canvas.h"

#define PICK(monkey, array) ((array)[rng_below((monkey)->rng, COUNT_OF(array))])

/* Any byte after Esc that is no key tells it from the start of a sequence. */
#define LONE_ESCAPE "\033\001"

enum { BURST_MAX = 24, BURSTS_MAX = 80, SIGNALLED = 128, X10_COLUMNS = 222, WHEEL_UP = 64 };

static int roll(const Monkey *monkey, int bound)
{
    return rng_below(monkey->rng, bound);
}

const char *monkey_record_name(int mode)
{
    return harness_format("%s-nearly-over.qdr", mode_at(mode)->name);
}

static const char *any_options(const Monkey *monkey, const Rules *rules)
{
    const char *words = rules->name;

    for (int i = 0; i < rules->option_count; i++) {
        const Option *option = &rules->options[i];
        int value = option->min + roll(monkey, option->max - option->min + 1);

        if (option->kind != OPTION_SWITCH)
            words = harness_format("%s --%s %s", words, option->name,
                                   option_format(option, value).text);
        else if (value)
            words = harness_format("%s --%s", words, option->name);
    }
    return words;
}

static const char *any_command(const Monkey *monkey)
{
    int mode = roll(monkey, MODE_COUNT);
    const char *name = mode_at(mode)->name;
    const char *const commands[] = {
        "",
        "",
        "",
        "host",
        "host --player ape",
        sandbox_has(monkey->box, monkey->box->shared) ? "watch" : "",
        name,
        any_options(monkey, mode_at(mode)),
        harness_format("%s --daily", name),
        harness_format("%s --climb", name),
        harness_format("%s --lesson", name),
        harness_format("race %s --bot expert", name),
        harness_format("race %s", monkey_record_name(mode)),
        harness_format("play %s", monkey_record_name(mode)),
        harness_format("replay %s", monkey_record_name(mode)),
    };

    return PICK(monkey, commands);
}

static bool has_cleared_or_left(Pty *pty, const void *unused)
{
    (void)unused;
    return strstr(pty->bytes, "\033[H\033[2J") || strstr(pty->bytes, "\033[H\033[J") ||
           child_has_ended(pty->child);
}

static void wait_for_frame(Pty *pty)
{
    pty_wait_until(pty, has_cleared_or_left, NULL, "a frame");
    while (pty_pump(pty, 0)) {
        /* The rest of it may be waiting. */
    }
    pty_mark(pty);
}

/* Single keys would seldom get past a list's first rows. */
static void go_down_list(const Monkey *monkey)
{
    static const char *const choices[] = {"", " ", " ", "o"};

    for (int rows = roll(monkey, MODE_COUNT + 5); rows > 0; rows--)
        pty_send(monkey->pty, PTY_DOWN);
    pty_send(monkey->pty, PICK(monkey, choices));
}

/* From the menu: a game's map, and a new puzzle or a copy of the chosen one. */
static void go_to_editor(const Monkey *monkey)
{
    for (int rows = roll(monkey, MODE_COUNT); rows > 0; rows--)
        pty_send(monkey->pty, PTY_DOWN);
    pty_send(monkey->pty, roll(monkey, 2) ? PTY_RIGHT " n" : PTY_RIGHT " e");
}

static void start(Monkey *monkey)
{
    static const char *const terms[] = {"xterm-256color", "xterm-256color", "xterm", "screen"};
    static const char *const flags[] = {"", "", "", "--ascii", "--no-animation", "--theme mono"};
    const char *command = any_command(monkey);
    /* The shell takes the hangup, so that the program finds its terminal gone, and exits. */
    const char *script = harness_format("trap : HUP INT; \"$QUADRILLE\" %s %s; exit $?", command,
                                        PICK(monkey, flags));
    Launch launch = {.program = "sh", .args = LIST("-c", script), .term = PICK(monkey, terms)};

    /* Left alone, its settings would soon have no key in its place. */
    if (roll(monkey, 3) == 0)
        sandbox_write(monkey->box, SANDBOX_CONFIG, "");
    monkey->pty = pty_launch(monkey->box, &launch);
    monkey->pty->protocol = roll(monkey, 4) ? PTY_SGR : PTY_X10;
    monkey->bursts_left = 1 + roll(monkey, BURSTS_MAX);
    wait_for_frame(monkey->pty);
    if (!*command && roll(monkey, 2))
        go_to_editor(monkey);
    else
        go_down_list(monkey);
}

static void go_elsewhere(const Monkey *monkey)
{
    pty_send(monkey->pty, "q");
    go_down_list(monkey);
}

static void press_key(const Monkey *monkey)
{
    static const char *const usual[] = {PTY_LEFT, PTY_RIGHT, PTY_UP, PTY_DOWN, PTY_DOWN,
                                        "\033OC", " ",       " ",    PTY_ENTER};
    static const char *const rare[] = {"x",           "x",
                                       "z",           "u",
                                       "t",           "n",
                                       "p",           "?",
                                       "o",           "e",
                                       "r",           "v",
                                       "m",           "b",
                                       "f",           "c",
                                       "y",           PTY_HOME,
                                       PTY_END,       PTY_TAB,
                                       PTY_BACKSPACE, LONE_ESCAPE,
                                       LONE_ESCAPE,   "\033[15~",
                                       "é",           (PTY_PASTE("q q"))};
    int kind = roll(monkey, 20);

    if (kind < 13)
        pty_send(monkey->pty, PICK(monkey, usual));
    else if (kind < 15)
        pty_send(monkey->pty, (char[]){(char)('0' + roll(monkey, 10)), '\0'});
    else if (kind < 19)
        pty_send(monkey->pty, PICK(monkey, rare));
    else
        pty_send(monkey->pty, (char[]){(char)(' ' + roll(monkey, '~' - ' ' + 1)), '\0'});
}

/* Mostly where something is drawn. */
static PtyPoint any_point(const Monkey *monkey)
{
    const Pty *pty = monkey->pty;
    PtyPoint at;

    do {
        at.x = roll(monkey, min_int(pty->columns, X10_COLUMNS));
        at.y = roll(monkey, pty->rows);
    } while (pty_cell(pty, at.x, at.y).character == ' ' && roll(monkey, 8) > 0);
    return at;
}

static void use_mouse(const Monkey *monkey)
{
    static const int buttons[] = {0, 2, WHEEL_UP, WHEEL_UP + 1};
    Pty *pty = monkey->pty;
    PtyPoint at = any_point(monkey);
    int kind = roll(monkey, 10);

    if (kind < 6) {
        pty_click(pty, at);
    } else if (kind < 9) {
        PtyPoint to = any_point(monkey);

        pty_mouse(pty, PTY_PRESS, 0, at);
        pty_mouse(pty, PTY_MOTION, 0, (PtyPoint){(at.x + to.x) / 2, (at.y + to.y) / 2});
        pty_mouse(pty, PTY_RELEASE, 0, to);
    } else {
        PtyGesture gesture = (PtyGesture)roll(monkey, PTY_RELEASE + 1);

        pty_mouse(pty, gesture, PICK(monkey, buttons), at);
    }
}

static void resize(const Monkey *monkey)
{
    static const PtyPoint largest[] = {{1, 1}, {45, 22}, {90, 30}, {90, 30}, {130, 50}, {130, 50}};
    PtyPoint most = roll(monkey, 200) ? PICK(monkey, largest) : (PtyPoint){500, 200};
    PtyPoint least = most.x < 2 * SCREEN_MIN_WIDTH
                         ? (PtyPoint){1, 1}
                         : (PtyPoint){SCREEN_MIN_WIDTH, SCREEN_MIN_HEIGHT};
    int columns = least.x + roll(monkey, most.x - least.x + 1);

    pty_resize(monkey->pty, columns, least.y + roll(monkey, most.y - least.y + 1));
}

static void require_status(Monkey *monkey, int status, int other)
{
    Pty *pty = monkey->pty;

    monkey->pty = NULL;
    if (pty_wait_exit(pty) != status && pty->child->status != other)
        pty_fail(pty, "that is no proper end");
    pty_hang_up(pty);
}

/* A sanitizer looks for leaks only at an exit, so most runs end with the terminal's loss. */
void monkey_leave(Monkey *monkey)
{
    if (!monkey->pty)
        return;
    if (roll(monkey, 8) == 0) {
        pty_send(monkey->pty, PTY_CTRL_C);
        require_status(monkey, 0, SIGNALLED + SIGINT);
    } else {
        pty_hang_up(monkey->pty);
        require_status(monkey, 0, 0);
    }
}

int monkey_act(Monkey *monkey)
{
    if (monkey->pty && (monkey->bursts_left-- == 0 || child_has_ended(monkey->pty->child)))
        monkey_leave(monkey);
    if (!monkey->pty)
        start(monkey);

    Pty *pty = monkey->pty;
    bool is_cramped = pty->columns < SCREEN_MIN_WIDTH || pty->rows < SCREEN_MIN_HEIGHT;
    int count = 1 + roll(monkey, is_cramped ? 2 : BURST_MAX);

    for (int i = 0; i < count; i++) {
        int kind = roll(monkey, 200);

        if (kind == 0 || (is_cramped && kind < 100))
            resize(monkey);
        else if (kind == 1)
            go_elsewhere(monkey);
        else if (kind < 150)
            press_key(monkey);
        else
            use_mouse(monkey);
    }
    /* Ctrl-L shows that it has got this far. */
    pty_send(pty, PTY_CTRL_L);
    wait_for_frame(pty);
    return count;
}
