#include "ui/view/offer.h"

#include <string.h>

#include "core/text.h"
#include "ui/view/boons.h"

enum { WIDE_BODY = 76, CARD_GAP = 2, TEXT_ROWS = 4, REMARK_ROWS = 2, LIST_INDENT = 2 };

/* A card has a frame, a picture, a name, a sentence and a remark. */
enum { CARD_ROWS = 2 + SPRITE_ROWS + 1 + TEXT_ROWS + REMARK_ROWS, LARGE_CARD_ROWS = CARD_ROWS + 4 };

/* A wide page also has a heading, the pass, what is held and what is coming, and the news. */
enum { OTHER_ROWS = 2 + SPRITE_ROWS + 1, MOST_AIR = 3 };

typedef struct {
    int id, place;
    const Boon *boon;
    Label title;
    Message sentence;
    Label change; /* if it is held already */
    Ink ink;
    bool is_selected, is_passed_over;
} Card;

static bool has_summit(const OfferPage *offer)
{
    return rules_have_summit(offer->rules);
}

static Card card_at(const OfferPage *offer, int place)
{
    int id = offer->state->climb.offer[place];
    const Boon *boon = &offer->rules->climb->boons[id];
    int held = climb_held(offer->state, id);
    Card card = {.id = id, .place = place, .boon = boon, .title = boons_title(boon, held + 1)};

    card.is_selected = place == offer->selection.place;
    card.is_passed_over = offer->is_settled && !card.is_selected;
    card.ink = card.is_passed_over ? INK_FAINT : boons_ink(mode_view(offer->rules), boon);
    card.sentence = boons_sentence(boon, held + 1);
    if (held > 0)
        card.change = boon->upgrade.to ? label_of("%s → %s", boon->upgrade.from, boon->upgrade.to)
                                       : (Label){"It adds to what you hold."};
    return card;
}

/* "upgrade", or the family; and the key. */
static Label describe_card(const Canvas *canvas, const OfferPage *offer, const Card *card)
{
    const char *const *families = offer->rules->climb->families;

    Label words = label_of("%s", has_summit(offer) && climb_held(offer->state, card->id) ? "upgrade"
                                 : families ? families[card->boon->family]
                                            : "");
    if (card->boon->key != BOON_KEY_NONE)
        text_append(words.text, sizeof words.text, "%skey %s", *words.text ? " · " : "",
                    keymap_label(canvas->keys, boons_action(card->boon)).text);
    return words;
}

/* The price matters more than the change, which the sentence has too. Returns the rows taken. */
static int draw_words(Canvas *canvas, Rect area, const Card *card)
{
    const char *parts[] = {card->sentence.text, card->change.text,
                           card->boon->price ? card->boon->price : ""};
    const Ink inks[] = {INK_PLAIN, INK_GOOD, INK_BAD};
    int rows = 0;

    for (int i = 0; i < COUNT_OF(parts); i++)
        rows += canvas_wrap(NULL, (Rect){.width = area.width}, PLAIN, parts[i]);
    if (rows > area.height)
        parts[1] = "";
    rows = 0;
    for (int i = 0; i < COUNT_OF(parts); i++)
        rows += canvas_wrap(canvas, (Rect){area.x, area.y + rows, area.width, area.height - rows},
                            card->is_passed_over ? FAINT : STYLE(inks[i]), parts[i]);
    return rows;
}

static void draw_card(Canvas *canvas, Rect area, const OfferPage *offer, const Card *card)
{
    Rect picture = {area.x, area.y + 1, area.width, area.height - CARD_ROWS + SPRITE_ROWS};
    bool lacks_picture = canvas->is_ascii && picture.height < SPRITE_PIXELS;
    int name_y = picture.y + (lacks_picture ? 1 : picture.height);
    Label kind = describe_card(canvas, offer, card);

    canvas_box(canvas, area, card->is_selected ? BOLD(INK_ACCENT) : STYLE(INK_FRAME));
    if (!offer->selection.is_replacing) {
        canvas_print(canvas, area.x + 2, area.y, STYLE(INK_ACCENT), " %d ", card->place + 1);
        canvas_add_button(canvas, area, ACTION_SELECT, card->place);
    }
    if (*kind.text)
        canvas_center(canvas, area, area.y + area.height - 1, STYLE(card->ink), " %s ", kind.text);
    boons_draw_picture(canvas, picture, card->ink,
                       mode_view(offer->rules)->boon_pictures[card->id]);
    canvas_center(canvas, area, name_y, BOLD(card->ink), "%s", card->title.text);
    if (card->is_selected && !offer->selection.is_replacing)
        list_mark(canvas, area.x + (area.width - glyph_count(card->title.text)) / 2 - LIST_INDENT,
                  name_y);
    draw_words(canvas, (Rect){area.x + 2, name_y + 1, area.width - 4, TEXT_ROWS + REMARK_ROWS},
               card);
}

/* Begins a numbered row, which takes a second click. Returns the column after its number. */
static int begin_row(Canvas *canvas, Rect row, int item, bool is_selected)
{
    canvas_add_button(canvas, row, is_selected ? ACTION_SELECT : ACTION_NONE, item);
    if (is_selected)
        list_mark(canvas, row.x, row.y);
    return canvas_print(canvas, row.x + LIST_INDENT, row.y, STYLE(INK_ACCENT), "%d ", item + 1);
}

static void draw_pass(Canvas *canvas, Rect row, const OfferPage *offer)
{
    bool is_selected = offer->selection.place == PLACE_OF_PASS;
    int x = begin_row(canvas, row, PLACE_OF_PASS, is_selected);

    x = canvas_text(canvas, x, row.y, is_selected ? BOLD(INK_ACCENT) : PLAIN, "Pass");
    canvas_print(canvas, x, row.y, is_selected ? PLAIN : FAINT, " for %s",
                 offer->rules->climb->pass_text);
}

/* Each slot has `pitch` rows. With only one, the selected slot has two more, for its sentence. */
static void draw_slots(Canvas *canvas, Rect row, const OfferPage *offer, int pitch)
{
    enum { NAME_WIDTH = BOON_NAME_MAX + 3 };

    for (int i = 0; i < SLOT_COUNT; i++, row.y += row.height) {
        const BoonSlot *slot = &offer->state->climb.slots[i];
        const Boon *boon = &offer->rules->climb->boons[slot->boon];
        int held = climb_held(offer->state, slot->boon);
        bool is_selected = i == offer->selection.slot;
        Ink ink = boons_ink(mode_view(offer->rules), boon);

        row.height = pitch == 1 && is_selected ? 3 : pitch;

        int x = begin_row(canvas, row, i, is_selected);
        Rect words = pitch > 1 ? (Rect){x + NAME_WIDTH, row.y, 0, pitch}
                               : (Rect){x, row.y + 1, 0, row.height - 1};

        words.width = row.x + row.width - words.x;
        canvas_text(canvas, x, row.y, BOLD(ink), boons_title(boon, held).text);
        canvas_text(canvas, pitch > 1 ? x : x + NAME_WIDTH, row.y + (pitch > 1), STYLE(ink),
                    boons_earnings(boon, slot).text);
        canvas_wrap(canvas, words, is_selected ? PLAIN : FAINT, boons_sentence(boon, held).text);
        if (pitch > 1 && is_selected && boon->price)
            canvas_print(canvas, x, row.y + (SLOT_COUNT - i) * pitch, STYLE(INK_BAD), "%s: %s",
                         boons_title(boon, 1).text, boon->price);
    }
}

/* As it will be with the selected boon, since taking or giving one up may change it. */
static Label reserve_after(const OfferPage *offer, Selection selection)
{
    const View *view = mode_view(offer->rules);
    State after = *offer->state;
    bool is_on_card = selection.place != NO_ITEM && selection.place < after.climb.offer_count;
    int boon = is_on_card ? after.climb.offer[selection.place] : NO_BOON;

    if (boon != NO_BOON && !climb_needs_room(&after, boon))
        climb_put_boon(&after, NO_BOON, boon);
    else if (boon != NO_BOON && selection.is_replacing && selection.slot != NO_ITEM)
        climb_put_boon(&after, after.climb.slots[selection.slot].boon, boon);
    return view->reserve ? view->reserve(&after) : (Label){""};
}

static void draw_heading(Canvas *canvas, Rect row, const OfferPage *offer)
{
    Label now = reserve_after(offer, (Selection){.place = PLACE_OF_PASS});
    Label reserve = reserve_after(offer, offer->selection);
    bool changes = strcmp(now.text, reserve.text) != 0;

    if (changes && row.width >= WIDE_BODY)
        reserve = label_of("%s → %s", now.text, reserve.text);

    int x = row.x + row.width - glyph_count(reserve.text);
    int end = offer->selection.is_replacing
                  ? canvas_print(canvas, row.x, row.y, BOLD(INK_PLAIN), "Give up which for %s?",
                                 card_at(offer, offer->selection.place).title.text)
                  : canvas_print(canvas, row.x, row.y, BOLD(INK_PLAIN), "Take a boon into level %d",
                                 offer->state->climb.level + 1);

    if (x > end)
        canvas_text(canvas, x, row.y, changes ? BOLD(INK_ACCENT) : PLAIN, reserve.text);
}

/* Returns the rows that it takes. */
static int draw_held(Canvas *canvas, Rect area, const OfferPage *offer)
{
    WordFlow flow = flow_begin(canvas, area);
    Label words = {"You hold"};

    if (has_summit(offer))
        text_append(words.text, sizeof words.text, " %d of %d", offer->state->climb.slot_count,
                    SLOT_COUNT);
    if (offer->state->climb.level == 1 && !has_summit(offer))
        return 0;
    flow_add(&flow, FAINT, area.height > 2 ? words.text : "You hold");
    if (area.height > 2)
        flow.x = area.x + area.width;
    boons_add_names(&flow, offer->rules, offer->state);
    return flow.rows;
}

static void draw_news(Canvas *canvas, Rect area, const OfferPage *offer)
{
    const char *news = climb_news(offer->rules->climb, offer->state->climb.level + 1);
    Message words = {0};

    if (news)
        message_set(&words, INK_FAINT, "Next: %s", news);
    if (canvas_wrap(canvas, (Rect){.width = area.width}, PLAIN, words.text) <= area.height)
        canvas_wrap(canvas, area, FAINT, words.text);
}

static void draw_wide(Canvas *canvas, Rect body, const OfferPage *offer)
{
    int spare = body.height - OTHER_ROWS;
    int rows = spare >= LARGE_CARD_ROWS + MOST_AIR ? LARGE_CARD_ROWS : CARD_ROWS;
    int air = min_int(spare - rows, MOST_AIR);
    int pitch = (body.width + CARD_GAP) / OFFER_SIZE;
    Rect used = rect_centered((Rect){body.x, body.y, body.width, body.height + 1}, body.width,
                              rows + OTHER_ROWS + air);
    Rect area = {used.x, used.y + 1 + (air > 1), pitch - CARD_GAP, rows};
    Rect below = {used.x, area.y + rows + 1 + (air > 0), used.width, SPRITE_ROWS};

    draw_heading(canvas, used, offer);
    draw_news(canvas, (Rect){used.x, used.y + used.height - 1, used.width, 1}, offer);
    if (has_summit(offer))
        boons_draw_boss(canvas, (Rect){used.x + pitch, below.y, 2 * pitch - CARD_GAP, below.height},
                        offer->rules, offer->state);
    if (offer->selection.is_replacing) {
        Card card = card_at(offer, offer->selection.place);
        Rect list = {used.x + pitch - 1, area.y + 1, 2 * pitch - 1, rows};

        draw_card(canvas, area, offer, &card);
        draw_slots(canvas, list, offer, rows / SLOT_COUNT);
        return;
    }
    for (int i = 0; i < offer->state->climb.offer_count; i++, area.x += pitch) {
        Card card = card_at(offer, i);

        draw_card(canvas, area, offer, &card);
    }
    if (has_summit(offer)) {
        draw_pass(canvas, (Rect){used.x, area.y + rows, used.width, 1}, offer);
        below.width = pitch - CARD_GAP;
    }
    draw_held(canvas, below, offer);
}

/* Only the selected card has its sentence, unless there is room for all. Returns the next row. */
static int draw_card_rows(Canvas *canvas, Rect area, const OfferPage *offer)
{
    enum { WORD_ROWS = 3, ROWS_FOR_CARDS = OFFER_SIZE * (1 + WORD_ROWS), ROWS_BELOW = 7 };
    bool shows_all = area.height >= ROWS_FOR_CARDS + (has_summit(offer) ? ROWS_BELOW : 2);
    Rect row = area;

    for (int i = 0; i < offer->state->climb.offer_count; i++, row.y += row.height) {
        Card card = card_at(offer, i);
        Label kind = describe_card(canvas, offer, &card);

        row.height = shows_all || card.is_selected ? 1 + WORD_ROWS : 1;
        canvas_text(canvas, begin_row(canvas, row, i, card.is_selected), row.y, BOLD(card.ink),
                    card.title.text);
        canvas_text(canvas, row.x + row.width - glyph_count(kind.text), row.y, STYLE(card.ink),
                    kind.text);
        if (shows_all)
            canvas_add_button(canvas, row, ACTION_SELECT, i);
        draw_words(canvas,
                   (Rect){row.x + LIST_INDENT, row.y + 1, row.width - LIST_INDENT, row.height - 1},
                   &card);
    }
    /* The pass keeps its place, so that a second click finds it. */
    row = (Rect){area.x, area.y + (shows_all ? ROWS_FOR_CARDS : OFFER_SIZE + WORD_ROWS), area.width,
                 1};
    if (has_summit(offer))
        draw_pass(canvas, row, offer);
    return row.y + has_summit(offer);
}

static void draw_narrow(Canvas *canvas, Rect body, const OfferPage *offer)
{
    enum { HELD_ROWS = 2 };
    int bottom = body.y + body.height;
    int y = body.y + 1;

    draw_heading(canvas, body, offer);
    if (offer->selection.is_replacing) {
        Card card = card_at(offer, offer->selection.place);

        y +=
            draw_words(canvas, (Rect){body.x + LIST_INDENT, y, body.width - LIST_INDENT, 3}, &card);
        draw_slots(canvas, (Rect){body.x, y, body.width, SLOT_COUNT}, offer, 1);
        y += SLOT_COUNT + 2;
    } else {
        y = draw_card_rows(canvas, (Rect){body.x, y, body.width, bottom - y}, offer) + 1;
        y += draw_held(canvas, (Rect){body.x, y, body.width, HELD_ROWS}, offer);
    }
    if (has_summit(offer))
        y += boons_draw_boss(canvas, (Rect){body.x, y, body.width, bottom - y}, offer->rules,
                             offer->state);
    draw_news(canvas, (Rect){body.x, y, body.width, bottom - y}, offer);
}

void offer_draw(Canvas *canvas, Rect body, const OfferPage *offer)
{
    if (body.width >= WIDE_BODY && body.height >= CARD_ROWS + OTHER_ROWS)
        draw_wide(canvas, body, offer);
    else
        draw_narrow(canvas, body, offer);
}

Selection offer_selection_of(const State *state, Move move)
{
    const ClimbState *progress = &state->climb;
    Selection selection = {PLACE_OF_PASS, move.verb == VERB_REPLACE, NO_ITEM};

    for (int i = 0; i < progress->offer_count && move.verb != VERB_PASS; i++)
        if (progress->offer[i] == move.boon)
            selection.place = i;
    if (selection.is_replacing)
        selection.slot = (int)(climb_slot_of(state, move.given_up) - progress->slots);
    return selection;
}
