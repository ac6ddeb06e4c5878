#include "ui/view/result_card.h"

#include <assert.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#include "core/text.h"
#include "ui/draw/confetti.h"
#include "ui/draw/lettering.h"
#include "ui/view/medals.h"

enum { COUNT_FRAMES = 12, RIBBON_ROWS = SPRITE_ROWS + 1, CHOICE_INDENT = 6, CONFETTI_REACH = 8 };

#define RIBBON STYLE(INK_DARK, .ground = INK_GOLD)

void result_card_add_line(ResultCard *card, Style style, const char *format, ...)
{
    va_list list;

    assert(card->line_count < RESULT_CARD_LINES);

    CardLine *line = &card->lines[card->line_count++];
    line->style = style;
    va_start(list, format);
    vsnprintf(line->words.text, sizeof line->words.text, format, list);
    va_end(list);
}

void result_card_add_medal(ResultCard *card, Medal medal)
{
    result_card_add_line(card, medal_band(medal), "  %s %s medal  ", medal_pips(medal),
                         medal_name(medal));
}

int result_card_last_frame(const ResultCard *card)
{
    return card->mood == MOOD_TRIUMPH ? max_int(CONFETTI_FRAMES, COUNT_FRAMES) : COUNT_FRAMES;
}

static Ink ink_of(Mood mood)
{
    static const Ink inks[] = {
        [MOOD_PLAIN] = INK_ACCENT, [MOOD_WON] = INK_GOOD, [MOOD_TRIUMPH] = INK_GOLD_SHADE};

    return inks[mood];
}

/* Takes the place of the card's top edge. The title is written small too, for screen readers. */
static void draw_ribbon(Canvas *canvas, Rect box, const char *title)
{
    int width = lettering_width(title);
    Rect ribbon = {box.x, box.y + 1, box.width, SPRITE_ROWS};

    canvas_fill(canvas, (Rect){box.x, box.y, box.width, 1}, STYLE(INK_GOLD),
                canvas->is_ascii ? '=' : u'▄');
    canvas_fill(canvas, ribbon, RIBBON, ' ');
    if (canvas->is_ascii || width > box.width - 2)
        canvas_center(canvas, box, ribbon.y + 1, RIBBON, "* * *  %s  * * *", title);
    else
        lettering_draw(canvas, box.x + (box.width - width) / 2, 2 * ribbon.y, RIBBON, title);
    if (!canvas->is_ascii)
        canvas_center(canvas, box, box.y + box.height - 1, BOLD(INK_GOLD_SHADE), " %s ", title);
}

/* The count slows as it nears the figure. A few moves are not worth counting. */
static void draw_figure(Canvas *canvas, const ResultCard *card, Rect box, int y, int digit_rows,
                        int frame)
{
    int left = card->figure < COUNT_FRAMES ? 0 : max_int(0, COUNT_FRAMES - frame);
    int64_t figure = card->figure - card->figure * left * left / COUNT_FRAMES / COUNT_FRAMES;
    Ink ink = ink_of(card->mood);
    Label undos = {""};

    if (card->undos > 0)
        undos = label_of(", %" PRIu32 " undo%s", card->undos, text_plural(card->undos));
    if (digit_rows > 0)
        sprite_draw_number(canvas, rect_inset(box, 1, 0), y, ink, figure);
    canvas_center(canvas, box, y + digit_rows, digit_rows > 0 ? PLAIN : BOLD(ink),
                  "%" PRId64 " %s%s%s", figure, card->unit, text_plural(figure), undos.text);
}

void result_card_draw(Canvas *canvas, const ResultCard *card, Rect place, Rect page, Rect board,
                      int frame)
{
    bool is_triumph = card->mood == MOOD_TRIUMPH;
    /* A short window does without the ribbon, and then without the large digits. */
    int rows = 3 + card->line_count + card->choices.count;
    int digit_rows = !canvas->is_ascii && rows + SPRITE_ROWS <= page.height ? SPRITE_ROWS : 0;
    bool has_ribbon = is_triumph && rows + digit_rows + RIBBON_ROWS - 1 <= page.height;
    int head_rows = has_ribbon ? RIBBON_ROWS : 1;

    rows += digit_rows + head_rows - 1;

    int air = clamp_int(page.height - rows, 0, 2); /* above the figure, and above the choices */
    Rect box = rect_centered(place, RESULT_CARD_WIDTH, rows + air);

    box.y = max_int(page.y, min_int(box.y, page.y + page.height - box.height));
    canvas_box(canvas, box, STYLE(ink_of(card->mood)));
    if (has_ribbon)
        draw_ribbon(canvas, box, card->title);
    else
        canvas_center(canvas, box, box.y, BOLD(ink_of(card->mood)), " %s ", card->title);

    int y = box.y + head_rows + (air > 0);
    draw_figure(canvas, card, box, y, digit_rows, frame);
    y += digit_rows;
    canvas_focus(canvas, box.x + 1, y++);
    for (int i = 0; i < card->line_count; i++)
        canvas_center(canvas, box, y++, card->lines[i].style, "%s", card->lines[i].words.text);
    y += air > 1;
    for (int i = 0; i < card->choices.count; i++)
        hint_draw(canvas, box.x + CHOICE_INDENT, y++, card->choices.items[i]);
    if (is_triumph)
        confetti_draw(canvas,
                      &(Confetti){.over = rect_inset(page, -CONFETTI_REACH, 0),
                                  .avoid = {box, board},
                                  .from_x = box.x + box.width / 2,
                                  .from_y = box.y + 1},
                      frame);
}
