/* The second is what ncurses 5.7, as in macOS, takes for the first. */
#define NCURSES_WIDECHAR 1
#define _XOPEN_SOURCE_EXTENDED 1 /* NOLINT(bugprone-reserved-identifier) */
#define NCURSES_NOMACROS 1

#include "ui/terminal/terminal.h"
#include "ui/draw/foreign.h"

#include <curses.h>
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/ioctl.h>
#include <term.h>
#include <termios.h>
#include <unistd.h>

#include "core/text.h"

/* Presses, then drags, then SGR reports; a terminal takes the last of these that it knows. */
#define MOUSE_ON "\033[?1000h\033[?1002h\033[?1006h"
#define MOUSE_OFF "\033[?1006l\033[?1002l\033[?1000l"
#define PASTE_ON "\033[?2004h"
#define PASTE_OFF "\033[?2004l"
#define WHERE_IS_CURSOR "\033[6n"
#define WHAT_IS_BACKGROUND "\033]11;?\033\\"

/* A cell takes about 100 bytes, and any visitor can claim a window of any size. */
enum { WIDTH_MAX = 512, HEIGHT_MAX = 256, USUAL_WIDTH = 80, USUAL_HEIGHT = 24 };
/* To fill the last cell, curses may step back a column; with only one, it sends stray memory. */
enum { WIDTH_MIN = 2 };
enum { PAIRS_MAX = 256 };
/* Where queries are made, from 0. F3 with a modifier sends what looks like an answer from row 0. */
enum { TAG_ROW = 1, WIDTH_ROW = 2 };

typedef enum { TERMINAL_FIT, TERMINAL_TOO_DUMB, TERMINAL_UNKNOWN } Description;

static struct {
    SCREEN *screen;
    bool is_utf8, wants_mouse, is_given_back;
    Coloring coloring;
    Mark *shown; /* what curses has been given; glyph 0 where it must be given again */
    size_t shown_count;
    bool lacks_pairs;
    short pair_count;
    Paint pairs[PAIRS_MAX];
} terminal;

static bool is_set(const char *variable)
{
    const char *value = getenv(variable);

    return value && *value;
}

static bool asks_for_utf8(void)
{
    const char *name = getenv(is_set("LC_ALL")     ? "LC_ALL"
                              : is_set("LC_CTYPE") ? "LC_CTYPE"
                                                   : "LANG");

    for (; name && *name; name++)
        if (strncasecmp(name, "utf-8", 5) == 0 || strncasecmp(name, "utf8", 4) == 0)
            return true;
    return false;
}

static bool locale_is_utf8(void)
{
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

/*
 * Returns whether the terminal takes UTF-8. It sets LC_CTYPE alone, since one bad category fails
 * LC_ALL, and a client's locale is often missing. curses gets a UTF-8 locale even to draw ASCII:
 * in any other it sends a run of one character as CSI n b, which mosh and screen drop.
 */
bool terminal_adopt_locale(void)
{
    bool takes_utf8 = setlocale(LC_CTYPE, "") ? locale_is_utf8() : asks_for_utf8();

    if (!locale_is_utf8() && !setlocale(LC_CTYPE, "C.UTF-8"))
        setlocale(LC_CTYPE, "en_US.UTF-8");
    return takes_utf8 && locale_is_utf8();
}

static void send_now(const char *sequence)
{
    fputs(sequence, stdout);
    fflush(stdout);
}

static void set_line_modes(void)
{
    struct termios modes;

    cbreak();
    noecho();
    nonl();
    if (tcgetattr(STDIN_FILENO, &modes) == 0) {
        /* Ctrl-S would freeze the screen, and a flush on Ctrl-C would cut a sequence in two. */
        modes.c_iflag &= ~(tcflag_t)(IXON | ISTRIP);
        modes.c_lflag = (modes.c_lflag & ~(tcflag_t)IEXTEN) | NOFLSH;
        tcsetattr(STDIN_FILENO, TCSANOW, &modes);
        def_prog_mode();
    }
}

/* On coming back from Ctrl-Z, curses would send this capability and reset the player's palette. */
static void keep_palette(void)
{
    char name[] = "oc"; /* an old curses takes no const */
    char *reset = tigetstr(name);

    if (reset)
        *reset = '\0';
}

static ColorDepth start_colors(void)
{
    if (!has_colors() || start_color() == ERR || COLORS < 8)
        return DEPTH_NONE;
    use_default_colors();
    /* More than 256 means direct colour, where only the first eight numbers are a palette. */
    return COLORS == 256 ? DEPTH_256 : DEPTH_8;
}

bool terminal_is_in_background(void)
{
    pid_t foreground = tcgetpgrp(STDIN_FILENO);

    return foreground > 0 && foreground != getpgrp();
}

void terminal_wait_for_foreground(void)
{
    if (terminal_is_in_background())
        tcdrain(STDIN_FILENO); /* harmless, but job control stops whoever calls it */
}

static int pin_length(const char *variable, int length)
{
    char text[16];

    text_format(text, sizeof text, "%d", length);
    setenv(variable, text, true);
    return length;
}

/*
 * curses measures the window itself when it starts and after Ctrl-Z, and allocates for whatever it
 * finds, unless LINES and COLUMNS are set. ssh -tt with no terminal of its own reports 0x0.
 */
static Rect pin_size(void)
{
    struct winsize size;

    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_row == 0 || size.ws_col == 0)
        size = (struct winsize){.ws_col = USUAL_WIDTH, .ws_row = USUAL_HEIGHT};
    return (Rect){0, 0, pin_length("COLUMNS", clamp_int(size.ws_col, WIDTH_MIN, WIDTH_MAX)),
                  pin_length("LINES", min_int(size.ws_row, HEIGHT_MAX))};
}

/* Asked before curses starts: a newterm that fails leaks, and one that works writes. */
static Description look_up(char *type)
{
    int is_found = 0; /* also for a printing terminal, which setupterm refuses */

    if (type && *type)
        setupterm(type, STDOUT_FILENO, &is_found);
    if (is_found != 1)
        return TERMINAL_UNKNOWN;

    bool can_move_cursor = cursor_address != NULL;
    del_curterm(cur_term);
    return can_move_cursor ? TERMINAL_FIT : TERMINAL_TOO_DUMB;
}

const char *terminal_open(bool is_hosted)
{
    bool is_remote =
        is_hosted || is_set("SSH_CONNECTION") || is_set("SSH_CLIENT") || is_set("SSH_TTY");
    char *type = getenv("TERM"); /* an old curses takes no const */
    char usual_type[] = "xterm-256color";

    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return is_remote ? "there is no terminal to play on; connect with ssh -t"
                         : "there is no terminal to play on; run it in one, without a pipe";

    pin_size();

    Description description = look_up(type);
    if (description == TERMINAL_TOO_DUMB)
        return is_remote
                   ? "this terminal cannot move its cursor; set TERM=xterm and connect with ssh -t"
                   : "this terminal cannot move its cursor; try another, or set TERM=xterm";

    terminal.is_utf8 = terminal_adopt_locale();
    terminal.screen = newterm(description == TERMINAL_UNKNOWN ? usual_type : type, stdout, stdin);
    if (!terminal.screen)
        return "this system does not describe your terminal; install ncurses-base, or set TERM";
    set_line_modes();
    repeat_char = NULL; /* ncurses 5 sends CSI n b in any locale, and only it heeds this */
    keep_palette();
    typeahead(-1);
    /* Until it has been left once, ncurses writes at each cursor motion: dozens of packets. */
    endwin();
    doupdate();
    terminal.coloring.depth = start_colors();
    curs_set(0);
    send_now(PASTE_ON);
    return NULL;
}

void terminal_leave(void)
{
    if (terminal.is_given_back)
        return;
    terminal.is_given_back = true;
    send_now(terminal.wants_mouse ? MOUSE_OFF PASTE_OFF : PASTE_OFF);
    /* Clicks still on their way would land on the shell's prompt. */
    tcflush(STDIN_FILENO, TCIFLUSH);
    endwin();
}

void terminal_resume(void)
{
    terminal.is_given_back = false;
    reset_prog_mode();
    send_now(terminal.wants_mouse ? MOUSE_ON PASTE_ON : PASTE_ON);
}

void terminal_close(void)
{
    terminal_leave();
    delscreen(terminal.screen);
    free(terminal.shown);
    memset(&terminal, 0, sizeof terminal);
}

bool terminal_is_utf8(void)
{
    return terminal.is_utf8;
}

bool terminal_is_console(void)
{
    return strncmp(termname(), "linux", strlen("linux")) == 0;
}

bool terminal_has_surfaces(void)
{
    return terminal.coloring.knows_page && terminal_depth() == DEPTH_256;
}

ColorDepth terminal_depth(void)
{
    return terminal.coloring.theme == THEME_MONO ? DEPTH_NONE : terminal.coloring.depth;
}

static void forget_frame(void)
{
    if (terminal.shown)
        memset(terminal.shown, 0, terminal.shown_count * sizeof(Mark));
}

void terminal_fit(Canvas *canvas)
{
    Rect window = pin_size();

    resize_term(window.height, window.width);
    canvas_resize(canvas, COLS, LINES);
    terminal.shown_count = (size_t)COLS * (size_t)LINES;
    terminal.shown = resize_array(terminal.shown, terminal.shown_count, sizeof(Mark));
    memcpy(terminal.shown, canvas->marks, terminal.shown_count * sizeof(Mark));
    wclear(stdscr);
}

void terminal_set_theme(Theme theme)
{
    if (theme != terminal.coloring.theme)
        forget_frame();
    terminal.coloring.theme = theme;
}

void terminal_set_background(Rgb color)
{
    terminal.coloring.knows_page = true;
    terminal.coloring.page = color;
    forget_frame();
}

void terminal_set_mouse(bool is_on)
{
    if (is_on != terminal.wants_mouse)
        send_now(is_on ? MOUSE_ON : MOUSE_OFF);
    terminal.wants_mouse = is_on;
}

/* OSC 52, which takes the text in base64. */
void terminal_copy(const char *text)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const size_t length = strlen(text);

    fputs("\033]52;c;", stdout);
    for (size_t at = 0; at < length; at += 3) {
        uint32_t group = 0;

        for (size_t i = 0; i < 3; i++)
            group = group << 8 | (at + i < length ? (unsigned char)text[at + i] : 0U);
        for (size_t i = 0; i < 4; i++)
            putchar(at + i <= length ? digits[group >> (18 - 6 * i) & 0x3F] : '=');
    }
    send_now("\033\\");
}

void terminal_ring(void)
{
    beep();
}

/*
 * Pairs are made as they are first needed. The terminal's own colours get one too, since curses
 * resets every attribute on its way back to pair 0, which costs bytes after each coloured run.
 */
static short pair_for(Paint paint)
{
    if (terminal_depth() == DEPTH_NONE)
        return 0;
    for (short pair = 1; pair <= terminal.pair_count; pair++)
        if (terminal.pairs[pair].foreground == paint.foreground &&
            terminal.pairs[pair].background == paint.background)
            return pair;
    terminal.lacks_pairs = terminal.pair_count + 1 >= min_int(PAIRS_MAX, COLOR_PAIRS);
    if (terminal.lacks_pairs)
        return 0;
    terminal.pairs[++terminal.pair_count] = paint;
    init_pair(terminal.pair_count, paint.foreground, paint.background);
    return terminal.pair_count;
}

static void put_mark(int x, int y, Mark mark)
{
    Paint paint = theme_paint(&terminal.coloring, mark.style, mark.glyph);
    attr_t attributes = (paint.looks & LOOK_BOLD ? A_BOLD : 0) |
                        (paint.looks & LOOK_REVERSE ? A_REVERSE : 0) |
                        (paint.looks & LOOK_DIM ? A_DIM : 0);
    const wchar_t *spelling = foreign_spelling(mark.glyph);
    cchar_t character;

    if (mark.glyph == GLYPH_SECOND_HALF)
        return;
    setcchar(&character, spelling ? spelling : (wchar_t[]){mark.glyph, L'\0'}, attributes,
             pair_for(paint), NULL);
    mvwadd_wchnstr(stdscr, y, x, &character, 1);
}

static bool styles_match(Style a, Style b)
{
    return a.ink == b.ink && a.ground == b.ground && a.looks == b.looks;
}

static bool marks_match(Mark a, Mark b)
{
    return a.glyph == b.glyph && styles_match(a.style, b.style);
}

/* curses writes to the descriptor itself, and keeps no count. */
static int guess_bytes(const Canvas *canvas, int at, int previous)
{
    enum { STEP_BYTES = 4, STYLE_BYTES = 16 };
    Mark mark = canvas->marks[at];

    return (mark.glyph < 0x80 ? 1 : 3) + (at == previous + 1 ? 0 : STEP_BYTES) +
           (styles_match(mark.style, canvas->marks[previous].style) ? 0 : STYLE_BYTES);
}

/* Returns where the next change is, from `at` on, or the number of marks if there is none. */
static int next_change(const Canvas *canvas, int at)
{
    enum { STRIDE = 16 };
    const Mark *shown = terminal.shown, *wanted = canvas->marks;
    int end = canvas->width * canvas->height;

    while (at < end && marks_match(shown[at], wanted[at])) {
        at++;
        /* Most of a frame is as it was. Padding that differs only slows this down. */
        /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison) */
        while (at + STRIDE <= end && memcmp(shown + at, wanted + at, STRIDE * sizeof(Mark)) == 0)
            at += STRIDE;
    }
    return at;
}

static int put_changes(const Canvas *canvas)
{
    int end = canvas->width * canvas->height;
    int bytes = 0;

    for (int at = next_change(canvas, 0), previous = 0; at < end;
         previous = at, at = next_change(canvas, at + 1)) {
        bytes += guess_bytes(canvas, at, previous);
        terminal.shown[at] = canvas->marks[at];
        put_mark(at % canvas->width, at / canvas->width, canvas->marks[at]);
    }
    return bytes;
}

int terminal_present(const Canvas *canvas)
{
    int bytes = put_changes(canvas);

    /* Earlier frames have used the pairs up, so this one starts them afresh. */
    if (terminal.lacks_pairs) {
        terminal.lacks_pairs = false;
        terminal.pair_count = 0;
        forget_frame();
        clearok(stdscr, TRUE);
        bytes = put_changes(canvas);
    }
    wmove(stdscr, canvas->focus_y, canvas->focus_x);
    wrefresh(stdscr);
    return bytes;
}

/*
 * The Linux console has no answer. GNU screen passes this query on but answers the cursor's itself,
 * so the answer could come after the last that is waited for. tmux may go by screen's name.
 */
static bool can_ask_background(void)
{
    bool is_screen = strncmp(termname(), "screen", strlen("screen")) == 0 && !is_set("TMUX");

    return terminal.coloring.depth != DEPTH_NONE && !terminal_is_console() && !is_screen;
}

/* The background goes first, so that no answer is left to come once the cursor's has. */
void terminal_greet(bool needs_width)
{
    if (can_ask_background())
        fputs(WHAT_IS_BACKGROUND, stdout);
    /* A line and a shape, since some terminals widen only one kind. They are erased at once. */
    printf("\033[%dH%s" WHERE_IS_CURSOR "\r\033[K", WIDTH_ROW + 1, needs_width ? "─■" : "");
    fflush(stdout);
}

void terminal_ask(int tag)
{
    printf("\033[%d;%dH" WHERE_IS_CURSOR "\033[%d;%dH", TAG_ROW + 1, tag + 1, getcury(stdscr) + 1,
           getcurx(stdscr) + 1);
    fflush(stdout);
}

int terminal_answer_tag(const Input *answer)
{
    if (answer->y == 0 && LINES > 1)
        return NO_TAG;
    return answer->y == WIDTH_ROW ? 0 : answer->x;
}

bool terminal_answer_is_wide(const Input *answer)
{
    return answer->y == WIDTH_ROW && (answer->x == 3 || answer->x == 4);
}
