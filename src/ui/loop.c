#include "ui/loop.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

#include "core/text.h"
#include "ui/terminal/signals.h"
#include "ui/terminal/terminal.h"

/* Even a flood of input lets a frame through this often. */
enum { LONGEST_WITHOUT_FRAME = 100 };

void ui_apply_settings(Ui *ui)
{
    terminal_set_theme((Theme)ui->settings.values[SETTING_THEME]);
    terminal_set_mouse(ui_setting(ui, SETTING_MOUSE));
    ui->canvas.is_ascii = ui_setting(ui, SETTING_ASCII) || !terminal_is_utf8();
    ui->canvas.has_color = terminal_depth() != DEPTH_NONE;
    ui->canvas.has_shades = terminal_depth() == DEPTH_256;
    ui->canvas.keys = &ui->settings.keys;
}

const char *ui_open(Ui *ui)
{
    terminal_wait_for_foreground();
    signals_install();

    const char *error = terminal_open(ui->store.is_hosted);
    if (error)
        return error;
    terminal_fit(&ui->canvas);
    ui_apply_settings(ui);
    ui->now = ui->active_at = ui->waiting_since = instant_now();
    return NULL;
}

void ui_close(Ui *ui)
{
    signals_allow(true);
    terminal_close();
    canvas_free(&ui->canvas);
    fputs(ui->exit_text, stdout);
    fflush(stdout);
    signals_pass_on_end();
}

void ui_ring(const Ui *ui)
{
    if (ui_setting(ui, SETTING_BELL))
        terminal_ring();
}

void ui_add_exit_line(Ui *ui, const char *line)
{
    char shown[LINE_SIZE];

    text_format(shown, sizeof shown, "%s", line);
    if (ui->canvas.is_ascii)
        glyphs_to_ascii(shown);
    text_append(ui->exit_text, sizeof ui->exit_text, "%s\n", shown);
}

static bool is_too_small(const Canvas *canvas)
{
    return canvas->width < SCREEN_MIN_WIDTH || canvas->height < SCREEN_MIN_HEIGHT;
}

static void draw_frame(Canvas *canvas, DrawScreen *draw, void *screen)
{
    char text[LINE_SIZE];

    canvas_clear(canvas);
    if (!is_too_small(canvas)) {
        draw(canvas, screen);
        return;
    }
    text_format(text, sizeof text, "Need %dx%d\nThe window is too small: it is %dx%d.",
                SCREEN_MIN_WIDTH, SCREEN_MIN_HEIGHT, canvas->width, canvas->height);
    canvas_wrap(canvas, page_area(canvas, 24, 6), PLAIN, text);
}

static bool give(InputKind kind, Input *input)
{
    *input = (Input){.kind = kind, .action = ACTION_NONE, .item = NO_ITEM};
    return true;
}

static bool take_signal(Ui *ui, Input *input)
{
    bool was_stopped = signals_take(SIGNAL_CONTINUE);

    if (signals_take(SIGNAL_END)) {
        ui->is_closing = true;
        return false;
    }
    if (signals_take(SIGNAL_SUSPEND)) {
        ui->must_suspend = true; /* once the screen has stopped its clock */
        return give(INPUT_HIDDEN, input);
    }
    if (was_stopped)
        terminal_resume();
    if (signals_take(SIGNAL_RESIZE) || was_stopped) {
        terminal_fit(&ui->canvas);
        return give(was_stopped || is_too_small(&ui->canvas) ? INPUT_HIDDEN : INPUT_WAKE, input);
    }
    return signals_take(SIGNAL_TAKEN_OVER) && give(INPUT_WAKE, input);
}

/* Touching the terminal from the background would stop the process where no kill can end it. */
static void suspend(Ui *ui)
{
    ui->must_suspend = false;
    terminal_leave();
    do {
        signals_stop_process();
        ui->is_closing = signals_take(SIGNAL_END);
    } while (signals_take(SIGNAL_CONTINUE) && !ui->is_closing && terminal_is_in_background());
    if (ui->is_closing)
        return;
    terminal_resume();
    terminal_fit(&ui->canvas);
}

static bool decode_waiting_bytes(Ui *ui, Input *input)
{
    Input decoded[2];
    int count = 0;

    if (ui->has_held_input) {
        ui->has_held_input = false;
        *input = ui->held_input;
        return true;
    }
    while (count == 0 && ui->bytes_used < ui->byte_count)
        count = decoder_feed(&ui->decoder, ui->bytes[ui->bytes_used++], ui->read_at, decoded);
    if (count > 0)
        *input = decoded[0];
    if (count > 1) {
        ui->held_input = decoded[1];
        ui->has_held_input = true;
    }
    return count > 0;
}

/* Finds what a key or a click means. False if the screen is not to see it. */
static bool interpret(Ui *ui, DrawScreen *draw, void *screen, Input *input)
{
    ui->active_at = ui->now;
    if (input->kind == INPUT_REPAINT) {
        terminal_fit(&ui->canvas);
        return false;
    }
    if (input->kind == INPUT_KEY)
        input->action = keymap_action(&ui->settings.keys, input->key);
    else if (!ui_setting(ui, SETTING_MOUSE))
        return false;
    if (is_too_small(&ui->canvas))
        return input->action == ACTION_QUIT;
    if (input->kind == INPUT_PRESS) {
        /* Earlier input of the same read may have changed the screen since it was drawn. */
        draw_frame(&ui->canvas, draw, screen);

        const Button *button = canvas_button_at(&ui->canvas, input->x, input->y);
        if (button) {
            input->action = button->action;
            input->item = button->item;
        }
    }
    if (input_is_deliberate(input))
        ui->notice.text[0] = '\0';
    return true;
}

/* Returns whether it got any bytes. */
static bool read_terminal(Ui *ui, Instant deadline)
{
    if (!signals_wait(STDIN_FILENO, deadline))
        return false;

    ssize_t count = read(STDIN_FILENO, ui->bytes, sizeof ui->bytes);
    if (count <= 0) {
        ui->is_closing = count == 0 || (errno != EINTR && errno != EAGAIN);
        return false;
    }
    ui->byte_count = (int)count;
    ui->bytes_used = 0;
    ui->read_at = instant_now();
    return true;
}

static void present(Ui *ui, DrawScreen *draw, void *screen)
{
    draw_frame(&ui->canvas, draw, screen);
    signals_allow(true);
    terminal_present(&ui->canvas);
    signals_allow(false);
}

static bool has_more_input(Ui *ui)
{
    return ui->now - ui->waiting_since < LONGEST_WITHOUT_FRAME && read_terminal(ui, ui->now);
}

/* Returns whether a deadline has given an input. */
static bool sleep_until(Ui *ui, Instant deadline, Input *input)
{
    Instant idle_at = ui->idle_limit ? ui->active_at + ui->idle_limit : NEVER;
    bool has_read =
        read_terminal(ui, earlier(earlier(deadline, idle_at), decoder_deadline(&ui->decoder)));

    ui->now = ui->waiting_since = instant_now();
    if (has_read)
        return false;
    if (ui->now >= idle_at) {
        ui_add_exit_line(ui, "You were idle for a while, so your seat was freed. Come back soon.");
        ui->is_closing = true;
        return false;
    }
    return decoder_expire(&ui->decoder, ui->now, input) ||
           (ui->now >= deadline && give(INPUT_WAKE, input));
}

bool ui_next(Ui *ui, DrawScreen *draw, void *screen, Instant deadline, Input *input)
{
    if (ui->must_suspend && !ui->is_closing)
        suspend(ui);
    while (!ui->is_closing) {
        ui->now = instant_now();
        if (take_signal(ui, input))
            return true;

        bool has_input = decode_waiting_bytes(ui, input);
        if (!has_input && !has_more_input(ui) && !ui->is_closing) {
            present(ui, draw, screen);
            has_input = sleep_until(ui, deadline, input);
        }
        if (has_input && (input->kind == INPUT_WAKE || interpret(ui, draw, screen, input)))
            return !ui->is_closing;
    }
    return false;
}
