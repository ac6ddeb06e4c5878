#include "ui/view/boons.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "core/text.h"

enum { CARD_GAP = 2, TEXT_ROWS = 4, NARROW_CARD_ROWS = 4, WIDE_BODY = 66 };

/* A card's frame, name, sentence and blank lines; and what stands above and below the cards. */
enum { CARD_ROWS = TEXT_ROWS + 4, ROWS_ABOVE = 3, ROWS_BELOW = 3 };

static Label name_with_count(const Boon *boon, int count)
{
    Label name = {""};

    text_format(name.text, sizeof name.text, count > 1 ? "%s(%d)" : "%s", boon->name, count);
    return name;
}

void boons_list_held(const Climb *climb, const State *state, int width, char text[LINE_SIZE])
{
    enum { MORE_WIDTH = sizeof " +9" - 1 };
    int unlisted = 0;

    for (int i = 0; i < climb->boon_count; i++)
        unlisted += climb_held(state, i) > 0;
    *text = '\0';
    for (int i = 0; i < climb->boon_count; i++) {
        Label name = name_with_count(&climb->boons[i], climb_held(state, i));
        int needed = glyph_count(text) + (*text != '\0') + glyph_count(name.text);

        if (climb_held(state, i) > 0 && needed + (unlisted > 1 ? MORE_WIDTH : 0) <= width) {
            text_append(text, LINE_SIZE, "%s%s", *text ? " " : "", name.text);
            unlisted--;
        }
    }
    if (unlisted > 0)
        text_append(text, LINE_SIZE, " +%d", unlisted);
}

/* Wraps as much of the list as fits in `area`. */
static void wrap_held(Canvas *canvas, Rect area, const Climb *climb, const State *state)
{
    Rect unseen = {area.x, area.y, area.width, 0};
    int room = area.width * area.height;
    char list[LINE_SIZE];

    do
        boons_list_held(climb, state, room--, list);
    while (room > 0 && canvas_wrap(canvas, unseen, PLAIN, list) > area.height);
    canvas_wrap(canvas, area, STYLE(INK_ACCENT), list);
}

void boons_draw_held(Panel *panel, const Climb *climb, const State *state)
{
    enum { MOST_ROWS = 4 };
    Rect unseen = {0, 0, panel->area.width, 0};
    int left = panel_rows_left(panel);
    char list[LINE_SIZE];

    boons_list_held(climb, state, LINE_SIZE, list);
    if (panel->is_strip || !*list || left < 1)
        return;

    int rows = min_int(canvas_wrap(panel->canvas, unseen, PLAIN, list), min_int(left, MOST_ROWS));
    if (left > rows)
        panel_heading(panel, "boons");
    wrap_held(panel->canvas, panel_take_rows(panel, rows), climb, state);
}

int boons_explain_held(Canvas *canvas, Rect area, const Climb *climb, const State *state)
{
    enum { NAME_WIDTH = BOON_NAME_MAX + 3 };
    Rect words = {area.x + NAME_WIDTH, area.y, area.width - NAME_WIDTH, TEXT_ROWS};

    for (int i = 0; i < climb->boon_count; i++) {
        if (climb_held(state, i) == 0)
            continue;
        canvas_text(canvas, area.x, words.y, STYLE(INK_ACCENT),
                    name_with_count(&climb->boons[i], climb_held(state, i)).text);
        words.y += canvas_wrap(canvas, words, PLAIN, climb->boons[i].text);
    }
    return words.y - area.y;
}

typedef struct {
    const Boon *boon;
    const Sprite *picture;
    int number, held;
    Ink ink;
    bool is_selected, is_passed_over;
} Card;

static Card card_at(const Offer *offer, int place)
{
    static const Sprite gem = {"..#..", ".###.", "#####", ".###.", "..#.."};
    int boon = offer->state->climb.offer[place];
    bool is_selected = place == offer->selected;

    return (Card){
        .boon = &offer->climb->boons[boon],
        .picture = offer->pictures ? &offer->pictures[boon] : &gem,
        .number = place + 1,
        .held = climb_held(offer->state, boon) + (offer->is_taken && is_selected),
        .ink = (Ink)(INK_TILE + boon % TILE_INKS),
        .is_selected = is_selected,
        .is_passed_over = offer->is_taken && !is_selected,
    };
}

/* The frame has the card's number and, if the boon can be taken again, how often it has been. */
static void draw_frame(Canvas *canvas, Rect area, const Card *card)
{
    Style style = card->is_selected ? BOLD(INK_ACCENT) : FAINT;

    canvas_box(canvas, area, style);
    canvas_print(canvas, area.x + 2, area.y,
                 card->is_selected ? STYLE(INK_DARK, .ground = INK_ACCENT) : STYLE(INK_ACCENT),
                 " %d ", card->number);
    if (card->held > 0 && card->boon->most > 1) {
        Label count = {""};

        text_format(count.text, sizeof count.text, " held %d/%d ", card->held, card->boon->most);
        canvas_text(canvas, area.x + area.width - 2 - glyph_count(count.text), area.y, FAINT,
                    count.text);
    }
    if (card->is_selected)
        canvas_focus(canvas, area.x + 3, area.y);
    canvas_add_button(canvas, area, ACTION_SELECT, card->number - 1);
}

static Label title_of(const Card *card)
{
    const char *name = card->boon->name;
    Label title = {""};

    text_format(title.text, sizeof title.text, card->is_selected ? "► %c%s ◄" : "%c%s",
                toupper((unsigned char)*name), name + 1);
    return title;
}

/* The picture is cut out of a plate of the boon's own colour, which is brightest when selected. */
static void draw_picture(Canvas *canvas, Rect plate, const Card *card)
{
    const char *const *rows = *card->picture;
    int width = (int)strlen(rows[0]);
    Ink ground = card->is_selected ? card->ink : card->ink - INK_TILE + INK_TILE_SHADE;
    Style style = STYLE(INK_DARK, .ground = card->is_passed_over ? INK_PLATE : ground);
    Rect large = rect_centered(plate, 2 * width, SPRITE_PIXELS);

    canvas_fill(canvas, plate, style, ' ');
    if (plate.height <= SPRITE_PIXELS) {
        sprite_draw(canvas, plate.x + (plate.width - width) / 2, 2 * plate.y + 1, style, rows);
        return;
    }
    for (int row = 0; row < SPRITE_PIXELS; row++)
        for (int column = 0; column < width; column++)
            if (rows[row][column] == '#')
                canvas_fill(canvas, (Rect){large.x + 2 * column, large.y + row, 2, 1}, PLAIN, ' ');
}

static void draw_wide_card(Canvas *canvas, Rect area, const Card *card)
{
    Rect plate = {area.x + 2, area.y + 1, area.width - 4, area.height - CARD_ROWS};
    Rect words = {plate.x, plate.y + plate.height + 2, plate.width, TEXT_ROWS};

    draw_frame(canvas, area, card);
    draw_picture(canvas, plate, card);
    canvas_center(canvas, area, words.y - 1,
                  card->is_passed_over ? FAINT : BOLD(card->is_selected ? INK_ACCENT : INK_PLAIN),
                  "%s", title_of(card).text);
    canvas_wrap(canvas, words, card->is_passed_over ? FAINT : PLAIN, card->boon->text);
}

static void draw_narrow_card(Canvas *canvas, Rect area, const Card *card)
{
    draw_frame(canvas, area, card);
    canvas_print(canvas, area.x + 5, area.y,
                 card->is_passed_over ? FAINT : STYLE(INK_DARK, .ground = card->ink), " %s ",
                 title_of(card).text);
    canvas_wrap(canvas, rect_inset(area, 2, 1), card->is_passed_over ? FAINT : PLAIN,
                card->boon->text);
}

/* Both return the row after the cards. */
static int draw_side_by_side(Canvas *canvas, Rect area, const Offer *offer)
{
    int count = offer->state->climb.offer_count;
    int pitch = (area.width + CARD_GAP) / OFFER_SIZE;
    Rect card = rect_centered(area, count * pitch - CARD_GAP, area.height);

    card.width = pitch - CARD_GAP;
    for (int i = 0; i < count; i++, card.x += pitch) {
        Card content = card_at(offer, i);

        draw_wide_card(canvas, card, &content);
    }
    return area.y + area.height;
}

static int draw_stacked(Canvas *canvas, Rect area, const Offer *offer)
{
    area.height = NARROW_CARD_ROWS;
    for (int i = 0; i < offer->state->climb.offer_count; i++, area.y += area.height) {
        Card content = card_at(offer, i);

        draw_narrow_card(canvas, area, &content);
    }
    return area.y;
}

static void draw_outlook(Canvas *canvas, Rect area, const Offer *offer)
{
    int next = offer->state->climb.level + 1;
    const char *news = offer->climb->news(next);
    char line[LINE_SIZE];

    if (news) {
        text_format(line, sizeof line, "Level %d: %s", next, news);

        Rect words = rect_centered(area, min_int(area.width, glyph_count(line)), area.height);
        int rows = canvas_wrap(canvas, words, STYLE(INK_WATER), line);

        area = (Rect){area.x, area.y + rows, area.width, area.height - rows};
    }
    boons_list_held(offer->climb, offer->state, area.width - glyph_count("You hold: "), line);
    if (*line && area.height > 0)
        canvas_center(canvas, area, area.y, FAINT, "You hold: %s", line);
}

static bool offers_one_held(const Offer *offer)
{
    const ClimbState *progress = &offer->state->climb;

    for (int i = 0; i < progress->offer_count; i++)
        if (climb_held(offer->state, progress->offer[i]) > 0)
            return true;
    return false;
}

void boons_draw_offer(Canvas *canvas, Rect body, const Offer *offer)
{
    enum { SMALL_PLATE = SPRITE_ROWS + 1, LARGE_PLATE = SPRITE_PIXELS + 2 };
    int spare = body.height - ROWS_ABOVE - ROWS_BELOW - CARD_ROWS;
    bool is_wide = body.width >= WIDE_BODY && spare >= SMALL_PLATE;
    int cards = !is_wide               ? OFFER_SIZE * NARROW_CARD_ROWS
                : spare >= LARGE_PLATE ? CARD_ROWS + LARGE_PLATE
                                       : CARD_ROWS + SMALL_PLATE;
    int air = body.height > cards + ROWS_ABOVE + ROWS_BELOW - 1;
    Rect used = rect_centered(body, body.width, cards + ROWS_ABOVE + ROWS_BELOW - 1 + air);
    Rect area = {used.x, used.y + ROWS_ABOVE - 1 + air, used.width, cards};

    canvas_center(canvas, used, used.y, BOLD(INK_GOOD), "Level %d complete · score %" PRId64,
                  offer->state->climb.level, offer->state->score);
    canvas_center(canvas, used, used.y + 1, PLAIN, "%s",
                  offers_one_held(offer) ? "Take a boon; one taken again adds up"
                                         : "Take a boon for the rest of the climb");

    int y = is_wide ? draw_side_by_side(canvas, area, offer) : draw_stacked(canvas, area, offer);
    y += is_wide;
    draw_outlook(canvas, (Rect){used.x, y, used.width, used.y + used.height - y}, offer);
}
