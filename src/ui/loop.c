#include "ui/loop.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "core/text.h"
#include "ui/input/layout.h"
#include "ui/terminal/signals.h"
#include "ui/terminal/terminal.h"

/* Even a flood of input lets a frame through this often. */
enum { LONGEST_WITHOUT_FRAME = 100 };

void ui_apply_settings(Ui *ui)
{
    bool needs_ascii = ui_setting(ui, SETTING_ASCII) || !terminal_is_utf8() || ui->has_wide_glyphs;

    terminal_set_theme((Theme)ui->settings.values[SETTING_THEME]);
    terminal_set_mouse(ui_setting(ui, SETTING_MOUSE));
    ui->canvas.is_console = !needs_ascii && terminal_is_console();
    ui->canvas.is_ascii = ui->settings.keys.is_ascii = needs_ascii || ui->canvas.is_console;
    ui->canvas.has_color = terminal_depth() != DEPTH_NONE;
    ui->canvas.has_shades = terminal_depth() == DEPTH_256;
    ui->canvas.keys = &ui->settings.keys;
    if (ui_setting(ui, SETTING_PUBLIC))
        presence_begin(&ui->presence, &ui->store, NULL);
    else
        presence_end(&ui->presence);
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
    decoder_init(&ui->keyboard.decoder, getenv("ESCDELAY"));
    link_init(&ui->link);
    ui->now = ui->active_at = ui->waiting_since = instant_now();
    return NULL;
}

static void take_answer(Ui *ui, const Input *answer)
{
    int tag = terminal_answer_tag(answer);

    if (tag != NO_TAG)
        link_note_answer(&ui->link, answer->at, tag);
    if (terminal_answer_is_wide(answer)) {
        ui->has_wide_glyphs = true;
        ui_apply_settings(ui);
        terminal_fit(&ui->canvas);
    }
}

/* The next of the player's inputs that have been read. The terminal's own are dealt with here. */
static bool take_input(Ui *ui, Input *input)
{
    if (ui->has_peeked) {
        ui->has_peeked = false;
        *input = ui->peeked;
        return true;
    }
    while (keyboard_next(&ui->keyboard, input)) {
        if (input->kind == INPUT_ANSWER)
            take_answer(ui, input);
        else if (input->kind == INPUT_BACKGROUND)
            terminal_set_background(input->color);
        else
            return true;
    }
    return false;
}

/* An answer that came after the terminal was given back would land on the shell's prompt. */
static void collect_answers(Ui *ui)
{
    Instant since = instant_now();
    Instant deadline;
    Input input;

    do {
        while (take_input(ui, &input)) {
            /* It is too late for keys. */
        }
        deadline = link_parting_deadline(&ui->link, since);
    } while (instant_now() < deadline && signals_wait_undisturbed(STDIN_FILENO, deadline) &&
             !terminal_is_in_background() && keyboard_read(&ui->keyboard));
    link_forget(&ui->link);
}

void ui_close(Ui *ui)
{
    presence_end(&ui->presence);
    collect_answers(ui);
    signals_begin_write(ui_idle_deadline(ui));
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

void ui_copy(const Ui *ui, const char *text)
{
    signals_begin_write(ui_idle_deadline(ui));
    terminal_copy(text);
    signals_end_write();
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

static void draw_call(Canvas *canvas, const Call *call)
{
    Rect row = {0, 0, canvas->width, 1};
    Style style = STYLE(call->words.ink, .looks = LOOK_REVERSE);

    canvas_fill(canvas, row, style, ' ');
    canvas_center(canvas, row, row.y, style, "%s", call->words.text);
    canvas_add_button(canvas, row, ACTION_ACCEPT, NO_ITEM);
}

static void draw_frame(Ui *ui, DrawScreen *draw, void *screen)
{
    Canvas *canvas = &ui->canvas;
    char text[LINE_SIZE];

    canvas_clear(canvas);
    /* A ground between tiles costs eleven bytes at every gap. */
    canvas->has_surfaces = terminal_has_surfaces() && !link_is_slow(&ui->link);
    if (!is_too_small(canvas)) {
        draw(canvas, screen);
        if (*ui->call.words.text)
            draw_call(canvas, &ui->call);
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
    if (was_stopped) {
        link_forget(&ui->link);
        terminal_resume();
    }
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
    collect_answers(ui);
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

/* Finds what a key or a click means. False if the screen is not to see it. */
static bool interpret(Ui *ui, DrawScreen *draw, void *screen, Input *input)
{
    ui_note_activity(ui);
    link_note_input(&ui->link, ui->now);
    if (input->kind == INPUT_REPAINT) {
        terminal_fit(&ui->canvas);
        return false;
    }
    if (input->kind == INPUT_KEY)
        input->action = keymap_action(&ui->settings.keys, input->key);
    else if (input->kind != INPUT_PASTE && !ui_setting(ui, SETTING_MOUSE))
        return false;
    if (is_too_small(&ui->canvas))
        return input->action == ACTION_QUIT;
    if (input->kind == INPUT_PRESS) {
        /* Earlier input of the same read may have changed the screen since it was drawn. */
        draw_frame(ui, draw, screen);

        const Button *button = canvas_button_at(&ui->canvas, input->x, input->y);
        if (button) {
            input->action = button->action;
            input->item = button->item;
        }
    }
    if (input->action == ACTION_ACCEPT && ui->call.can_accept) {
        ui->call.is_accepted = true;
        return give(INPUT_HIDDEN, input);
    }
    if (input_is_deliberate(input))
        ui->notice.text[0] = '\0';
    ui->presses += input_is_deliberate(input) || input->kind == INPUT_WHEEL;
    if (input->action == ACTION_NONE && layout_is_unknown(input->key))
        message_set(&ui->notice, INK_ACCENT, "Switch your keyboard to a Latin layout.");
    return true;
}

static bool take_link_news(Ui *ui, Input *input)
{
    bool has_news = ui->link.has_news;

    ui->link.has_news = false;
    return has_news && give(INPUT_WAKE, input);
}

/* Returns whether it got any bytes. */
static bool read_terminal(Ui *ui, Instant deadline)
{
    bool has_read = signals_wait(STDIN_FILENO, deadline) && keyboard_read(&ui->keyboard);

    ui->is_closing |= ui->keyboard.is_gone;
    return has_read;
}

bool ui_peek(Ui *ui, Instant deadline, Input *input)
{
    while (!take_input(ui, input))
        if (instant_now() >= deadline || !read_terminal(ui, deadline))
            return false;
    ui->peeked = *input;
    ui->has_peeked = true;
    return true;
}

static void greet(Ui *ui)
{
    terminal_greet(!ui->canvas.is_ascii);
    link_note_greeting(&ui->link, instant_now());
    ui->has_greeted = true;
}

static void present(Ui *ui, DrawScreen *draw, void *screen)
{
    draw_frame(ui, draw, screen);
    signals_begin_write(ui_idle_deadline(ui));
    if (!ui->has_greeted)
        greet(ui);

    int bytes = terminal_present(&ui->canvas);
    if (link_note_frame(&ui->link, instant_now(), bytes, ui->is_timed))
        terminal_ask(ui->link.tag);
    signals_end_write();
}

/* Returns when to offer the frame again, which is NEVER if it was sent. */
static Instant offer_frame(Ui *ui, DrawScreen *draw, void *screen)
{
    Instant held_until = link_holds_until(&ui->link, ui->now);

    if (held_until > ui->now)
        return held_until;
    present(ui, draw, screen);
    return NEVER;
}

static bool has_more_input(Ui *ui)
{
    return ui->now - ui->waiting_since < LONGEST_WITHOUT_FRAME && read_terminal(ui, ui->now);
}

/* Returns whether a deadline has given an input. The loop may need to wake before the screen. */
static bool sleep_until(Ui *ui, Instant deadline, Instant own_deadline, Input *input)
{
    Decoder *decoder = &ui->keyboard.decoder;
    Instant idle_at = ui_idle_deadline(ui);

    decoder->expects_answer_until = link_expects_answer_until(&ui->link);
    own_deadline = earlier(own_deadline, call_deadline(&ui->call));
    own_deadline = earlier(own_deadline, link_deadline(&ui->link, ui->is_timed));
    own_deadline = earlier(own_deadline, earlier(idle_at, decoder_deadline(decoder)));

    bool has_read = read_terminal(ui, earlier(deadline, own_deadline));
    ui->now = ui->waiting_since = instant_now();
    if (has_read)
        return false;
    if (ui->now >= idle_at) {
        ui_add_exit_line(ui, "You were idle for a while, so your seat was freed. Come back soon.");
        ui->is_closing = true;
        return false;
    }
    if (link_note_silence(&ui->link, ui->now)) {
        signals_begin_write(idle_at);
        terminal_ask(ui->link.tag);
        signals_end_write();
    }
    return decoder_expire(decoder, ui->now, input) ||
           (ui->now >= deadline && give(INPUT_WAKE, input));
}

static bool find_input(Ui *ui, DrawScreen *draw, void *screen, Instant deadline, Input *input)
{
    while (!ui->is_closing) {
        ui->now = instant_now();
        if (take_signal(ui, input))
            return true;
        if (ui->call.look && ui->now >= ui->call.look_at)
            ui->call.look(ui);

        bool has_input = take_input(ui, input) || take_link_news(ui, input);
        if (!has_input && !has_more_input(ui) && !ui->is_closing) {
            Instant offer_at = offer_frame(ui, draw, screen);

            has_input = !ui->link.has_news && sleep_until(ui, deadline, offer_at, input);
        }
        if (has_input && (input->kind == INPUT_WAKE || interpret(ui, draw, screen, input)))
            return !ui->is_closing;
    }
    return false;
}

static bool answer_call(Ui *ui)
{
    Instant since = ui->now;

    ui->call.is_accepted = false;
    ui->call.answer(ui);
    ui->now = instant_now();
    ui->call.time_away += ui->now - since;
    return !ui->is_closing;
}

bool ui_next(Ui *ui, DrawScreen *draw, void *screen, Instant deadline, Input *input)
{
    if (ui->call.is_accepted)
        return !ui->call.ends_screens && answer_call(ui) && give(INPUT_HIDDEN, input);
    if (ui->must_suspend && !ui->is_closing)
        suspend(ui);

    bool has_input = find_input(ui, draw, screen, deadline, input);
    ui->is_timed = false;
    return has_input;
}
