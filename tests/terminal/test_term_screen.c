/* What the loop offers a screen. This program is its own subject: given a word, it is a screen. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "terminal/link_play.h"
#include "ui/loop.h"

enum { GROUNDS = 12 };

static char own_path[PATH_MAX];

typedef struct {
    char heard[LINE_SIZE];
    int round; /* each key shows other pairs of colours */
} Echo;

static Style style_at(int round, int x)
{
    return STYLE((uint8_t)(INK_DARK + x), .ground = (uint8_t)(INK_TILE + round));
}

static void draw(Canvas *canvas, void *screen)
{
    const Echo *echo = screen;

    for (int x = 0; INK_DARK + x < INK_COUNT; x++)
        canvas_put(canvas, x, 0, style_at(echo->round, x), u'▀');
    canvas_text(canvas, 0, 1, PLAIN, echo->heard);
    canvas_print(canvas, 0, 2, PLAIN, "round %d; " KEY_BAR, echo->round);
}

/* Tells what it hears, and copies what is pasted. */
static int run_screen(void)
{
    static const char *const gestures[INPUT_BACKGROUND] = {
        [INPUT_PRESS] = "press", [INPUT_DRAG] = "drag", [INPUT_RELEASE] = "release"};
    static Ui ui;
    Echo echo = {"", 0};
    Input input;

    settings_reset(&ui.settings);
    if (ui_open(&ui))
        return EXIT_FAILURE;
    while (ui_next(&ui, draw, &echo, NEVER, &input)) {
        if (input.kind == INPUT_PASTE)
            ui_copy(&ui, input.text);
        else if (gestures[input.kind])
            text_append(echo.heard, LINE_SIZE, "%s %d,%d ", gestures[input.kind], input.x, input.y);
        else if (action_is_arrow(input.action))
            text_append(echo.heard, LINE_SIZE, "%s%s ", input.is_shifted ? "shift-" : "",
                        action_info(input.action)->help);
        echo.round += input.action == ACTION_SELECT;
    }
    ui_close(&ui);
    return EXIT_SUCCESS;
}

static Pty *start(const Sandbox *box)
{
    return link_launch(box, &(Launch){.program = own_path, .words = "screen"});
}

static void a_paste_arrives_whole_and_a_copy_leaves_in_base64(void **state)
{
    Pty *pty = start(*state);

    pty_send(pty, PTY_PASTE("f") PTY_PASTE("fo") PTY_PASTE("foo") PTY_PASTE("Q ~~?>?\r\n"));
    pty_wait_for_bytes(pty, "\033]52;c;Zg==\033\\");
    pty_wait_for_bytes(pty, "\033]52;c;Zm8=\033\\");
    pty_wait_for_bytes(pty, "\033]52;c;Zm9v\033\\");
    pty_wait_for_bytes(pty, "\033]52;c;USB+fj8+Pw==\033\\");
}

static void a_drag_and_shifted_arrows_arrive(void **state)
{
    Pty *pty = start(*state);

    pty_mouse(pty, PTY_PRESS, 0, (PtyPoint){3, 4});
    pty_mouse(pty, PTY_MOTION, 0, (PtyPoint){5, 4});
    pty_mouse(pty, PTY_RELEASE, 0, (PtyPoint){5, 6});
    pty_send(pty, "\033[1;2A" PTY_UP);
    pty_wait_for(pty, "press 3,4 drag 5,4 release 5,6 shift-up up");
}

/* curses has 256 pairs, and these rounds show twice as many. */
static void colors_stay_right_however_many_have_been_shown(void **state)
{
    Pty *pty = start(*state);

    for (int round = 1; round < GROUNDS; round++) {
        pty_send(pty, " ");
        pty_wait_for(pty, harness_format("round %d;", round));
        for (int x = 0; INK_DARK + x < INK_COUNT; x++) {
            Paint paint = theme_paint(&(Coloring){.depth = DEPTH_256}, style_at(round, x), u'▀');

            assert_int_equal(pty_cell(pty, x, 0).foreground, paint.foreground);
            assert_int_equal(pty_cell(pty, x, 0).background, paint.background);
        }
    }
}

int main(int argc, char *argv[])
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(a_paste_arrives_whole_and_a_copy_leaves_in_base64),
        sandboxed_test(a_drag_and_shifted_arrows_arrive),
        sandboxed_test(colors_stay_right_however_many_have_been_shown),
    };

    if (argc > 1)
        return run_screen();
    if (!realpath(argv[0], own_path))
        return EXIT_FAILURE;
    return run_side_by_side(tests);
}
