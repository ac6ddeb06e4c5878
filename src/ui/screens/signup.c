#include <ctype.h>

#include "ui/draw/field.h"
#include "ui/draw/lettering.h"
#include "ui/screens/account.h"

/* Anyone can come this far, and holds a seat while they stay. */
enum { MINUTES_TO_SIGN_UP = 10 };
enum { TEXT_WIDTH = 60, BARE_HEIGHT = SPRITE_ROWS + 12 };

typedef struct {
    Ui *ui;
    bool wants_code;
    Field field;
} Signup;

static void draw_greeting(Canvas *canvas, Rect page)
{
    static const char word[] = "welcome";
    static const uint8_t tiles[] = {0, 5, 2, 3, 6, 1, 4};
    int x = page.x + (page.width - lettering_width(word)) / 2;

    if (canvas->is_ascii) {
        canvas_center(canvas, page, page.y + SPRITE_ROWS - 1, BOLD(INK_ACCENT), "W E L C O M E");
        return;
    }
    for (int i = 0; word[i]; i++) {
        const char letter[] = {word[i], '\0'};

        lettering_draw(canvas, x, 2 * page.y, STYLE(INK_TILE + tiles[i]), letter);
        x += lettering_width(letter) + 1;
    }
}

/* Centred if it is one line, and otherwise wrapped. */
static void draw_words(Canvas *canvas, Rect page, int y, int lines, Style style, const char *text)
{
    if (glyph_count(text) <= page.width)
        canvas_center(canvas, page, y, style, "%s", text);
    else
        canvas_wrap(canvas, (Rect){page.x, y, page.width, lines}, style, text);
}

static void draw(Canvas *canvas, void *screen)
{
    const Signup *signup = screen;
    const Welcome *welcome = &signup->ui->welcome;
    const Message *notice = &signup->ui->notice;
    Rect measure = {.width = min_int(TEXT_WIDTH, canvas->width)};
    int lines = canvas_wrap(canvas, measure, PLAIN, welcome->message);
    Rect page = page_area(canvas, TEXT_WIDTH, BARE_HEIGHT + lines + (lines > 0));
    /* In a small window, the message has the large letters' rows. */
    bool is_tight = page.height < BARE_HEIGHT + lines + (lines > 0);
    int y = page.y + page.height - 11 + is_tight, top = page.y + (is_tight ? 0 : SPRITE_ROWS);
    Field shown = signup->field;

    if (!is_tight)
        draw_greeting(canvas, page);
    canvas_center(canvas, page, top, BOLD(INK_PLAIN), "%sto %s", is_tight ? "Welcome " : "",
                  *welcome->name ? welcome->name : "quadrille");
    draw_words(canvas, page, top + 2, y - top - 2, STYLE(INK_GOLD_SHADE), welcome->message);
    for (char *at = shown.text; *at && signup->wants_code; at++)
        *at = (char)toupper((unsigned char)*at);
    canvas_center(canvas, page, y + 1, PLAIN, "%s",
                  signup->wants_code ? "Type your code" : "Choose your name");
    field_draw(canvas, page, y + 2, INK_ACCENT, shown.text);
    y += 2 + FIELD_HEIGHT;
    if (*notice->text)
        draw_words(canvas, page, y, 3, STYLE(notice->ink), notice->text);
    else if (signup->wants_code)
        draw_words(
            canvas, page, y, 3, FAINT,
            "Connect with your old key, choose your name in the menu, and then \"add a key\".");
    else
        draw_words(canvas, page, y, 1, FAINT, "Your SSH key will be all you need.");
    field_draw_keys(
        canvas, page,
        (FieldKeys){"join", signup->wants_code ? "choose a name" : "I have a code", "quit"});
}

static bool submit(Signup *signup, Newcomer *newcomer)
{
    Ui *ui = signup->ui;
    SignupResult result = (signup->wants_code ? signup_by_code : signup_by_name)(
        &ui->store, newcomer, signup->field.text);

    if (result != SIGNUP_DONE)
        message_set(&ui->notice, INK_BAD, "%s", signup_explain(result));
    return result == SIGNUP_DONE;
}

bool signup_screen(Ui *ui, Newcomer *newcomer)
{
    Instant deadline = ui->now + (Instant)MINUTES_TO_SIGN_UP * 60 * 1000;
    Signup signup = {.ui = ui};
    FieldEvent event = FIELD_NOTHING;
    bool is_done = false;
    Input input;

    while (!is_done && event != FIELD_ESCAPE && ui->now < deadline &&
           ui_next(ui, draw, &signup, deadline, &input)) {
        event = field_edit(&signup.field, &input);
        if (event == FIELD_TAB)
            signup = (Signup){.ui = ui, .wants_code = !signup.wants_code};
        else if (event == FIELD_REFUSED && !signup.wants_code)
            message_set(&ui->notice, INK_BAD, "A name is up to %d of a-z, 0-9, _ and -.",
                        FIELD_MAX);
        else if (event == FIELD_ENTER && *signup.field.text)
            is_done = submit(&signup, newcomer);
    }
    if (ui->now >= deadline)
        ui_add_exit_line(ui,
                         "You took a while to sign up, so your seat was freed. Come back soon.");
    return is_done;
}
