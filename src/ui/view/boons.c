#include "ui/view/boons.h"

#include <ctype.h>
#include <string.h>

#include "core/text.h"

Label boons_capitalize(const char *name)
{
    return label_of("%c%s", toupper((unsigned char)*name), name + 1);
}

Label boons_title(const Boon *boon, int held)
{
    Label title = boons_capitalize(boon->name);

    if (held > 1)
        text_append(title.text, sizeof title.text, boon->upgrade.to ? "+" : " ×%d", held);
    return title;
}

Message boons_sentence(const Boon *boon, int held)
{
    const char *from = held > 1 && boon->upgrade.to ? strstr(boon->text, boon->upgrade.from) : NULL;
    Message sentence;

    if (from)
        message_set(&sentence, INK_PLAIN, "%.*s%s%s", (int)(from - boon->text), boon->text,
                    boon->upgrade.to, from + strlen(boon->upgrade.from));
    else
        message_set(&sentence, INK_PLAIN, "%s", boon->text);
    return sentence;
}

Ink boons_ink(const View *view, const Boon *boon)
{
    return view->family_inks ? view->family_inks[boon->family] : INK_PLAIN;
}

Action boons_action(const Boon *boon)
{
    static const Action actions[] = {ACTION_NONE, ACTION_SPECIAL, ACTION_REVERSE, ACTION_UNDO,
                                     ACTION_REDO};

    return actions[boon->key];
}

Label boons_count(int count, const char *unit)
{
    int length = (int)strlen(unit);

    length -= abs(count) == 1 && unit[length - 1] == 's';
    return label_of("%d %.*s", count, length, unit);
}

Label boons_earnings(const Boon *boon, const BoonSlot *slot)
{
    Label words = {"not used"};

    if (boon->earns && slot->earned != 0)
        words = label_of("%s%s", slot->earned > 0 ? "+" : "",
                         boons_count(slot->earned, boon->earns).text);
    else if (slot->times > 0)
        words = label_of(slot->times == 1 ? "used once" : "%d times", slot->times);
    return words;
}

void boons_draw_picture(Canvas *canvas, Rect area, Ink ink, const Sprite picture)
{
    int width = (int)strlen(picture[0]);
    Rect large = rect_centered(area, 2 * width, SPRITE_PIXELS);

    if (area.height < SPRITE_PIXELS) {
        if (!canvas->is_ascii)
            sprite_draw(canvas, area.x + (area.width - width) / 2, 2 * area.y, STYLE(ink), picture);
        return;
    }
    for (int row = 0; row < SPRITE_PIXELS; row++)
        for (int column = 0; column < width; column++)
            if (picture[row][column] == '#')
                canvas_fill(canvas, (Rect){large.x + 2 * column, large.y + row, 2, 1},
                            STYLE(INK_PLAIN, .ground = ink == INK_PLAIN ? INK_STRONG : ink), ' ');
}

/* The boons held, in the order of their slots or else of their table. Returns their number. */
static int list_held(const Climb *climb, const State *state, int held[BOONS_MAX])
{
    int count = 0;

    for (; count < state->climb.slot_count; count++)
        held[count] = state->climb.slots[count].boon;
    for (int i = 0; i < climb->boon_count && state->climb.slot_count == 0; i++)
        if (climb_held(state, i))
            held[count++] = i;
    return count;
}

/* A boon is lit when it has just fired, and faint once its uses are spent. */
static Style style_of(const Rules *rules, const State *state, int id)
{
    const Boon *boon = &rules->climb->boons[id];
    const BoonSlot *slot = climb_slot_of(state, id);
    Ink ink = boons_ink(mode_view(rules), boon);

    if (state->climb.offer_count > 0)
        return STYLE(ink);
    if (slot && slot->has_fired)
        return STYLE(ink, .looks = LOOK_REVERSE);
    return boon->uses > 0 && climb_uses_left(state, id) == 0 ? FAINT : STYLE(ink);
}

void boons_add_names(WordFlow *flow, const Rules *rules, const State *state)
{
    int held[BOONS_MAX];

    for (int i = 0, count = list_held(rules->climb, state, held); i < count; i++)
        flow_add(flow, style_of(rules, state, held[i]),
                 boons_title(&rules->climb->boons[held[i]], climb_held(state, held[i])).text);
}

int boons_draw_boss(Canvas *canvas, Rect area, const Rules *rules, const State *state)
{
    enum { WORDS_WIDTH = 36, FACE_WIDTH = PICTURE_WIDTH_MAX + 2 };
    const Boss *boss = &rules->climb->bosses[state->climb.boss];
    int level = state->climb.level + (state->climb.offer_count > 0);
    bool is_here = level % ACT_LEVELS == 0;
    bool has_face = area.width >= FACE_WIDTH + WORDS_WIDTH && !canvas->is_ascii;

    if (has_face) {
        boons_draw_picture(canvas, (Rect){area.x, area.y, PICTURE_WIDTH_MAX, SPRITE_ROWS}, INK_BAD,
                           mode_view(rules)->boss_faces[state->climb.boss]);
        area = (Rect){area.x + FACE_WIDTH, area.y, area.width - FACE_WIDTH, area.height};
    }

    int x = canvas_text(canvas, area.x, area.y, BOLD(is_here ? INK_BAD : INK_PLAIN),
                        boons_capitalize(boss->name).text);
    canvas_print(canvas, x, area.y, FAINT, is_here ? ", boss of level %d" : " comes at level %d",
                 climb_act_of(level) * ACT_LEVELS);
    area = (Rect){area.x, area.y + 1, area.width, area.height - 1};
    return max_int(has_face * SPRITE_ROWS,
                   1 + canvas_wrap(canvas, area, is_here ? PLAIN : FAINT, boss->text));
}

int boons_explain(Canvas *canvas, Rect area, const Rules *rules, const State *state)
{
    enum { NAME_WIDTH = BOON_NAME_MAX + 3, MOST_ROWS = 4 };
    const Climb *climb = rules->climb;
    Rect words = {area.x + NAME_WIDTH, area.y, area.width - NAME_WIDTH, MOST_ROWS};
    int held[BOONS_MAX];

    if (rules_have_summit(rules))
        words.y +=
            (state->climb.slot_count > 0) +
            boons_draw_boss(canvas, (Rect){area.x, area.y, area.width, MOST_ROWS}, rules, state);
    for (int i = 0, count = list_held(climb, state, held); i < count; i++) {
        const Boon *boon = &climb->boons[held[i]];

        canvas_text(canvas, area.x, words.y, BOLD(boons_ink(mode_view(rules), boon)),
                    boons_title(boon, climb_held(state, held[i])).text);
        words.y += canvas_wrap(canvas, words, PLAIN,
                               boons_sentence(boon, climb_held(state, held[i])).text);
        if (boon->price)
            words.y += canvas_wrap(canvas, words, STYLE(INK_BAD), boon->price);
    }
    for (int rank = 2; rank <= state->climb.rank; rank++) {
        canvas_print(canvas, area.x, words.y, FAINT, "rank %d", rank);
        words.y += canvas_wrap(canvas, words, PLAIN, climb->hardships[rank]);
    }
    return words.y - area.y;
}

/* Its name, and then the uses that it has left or what it has just earned. */
static void draw_slot(Canvas *canvas, Rect cell, const Rules *rules, const State *state,
                      const BoonSlot *slot)
{
    const Boon *boon = &rules->climb->boons[slot->boon];
    Style style = style_of(rules, state, slot->boon);
    bool is_roomy = cell.width >= PANEL_WIDTH;
    Rect clip = canvas_clip(canvas, cell);
    int x = 1 + canvas_text(canvas, cell.x, cell.y, style,
                            boons_title(boon, climb_held(state, slot->boon)).text);

    if (boon->uses > 0)
        canvas_print(canvas, x, cell.y, FAINT, is_roomy ? "%d left" : "%d",
                     climb_uses_left(state, slot->boon));
    else if (boon->earns && slot->just_earned != 0)
        canvas_print(canvas, x, cell.y, BOLD(style.ink), "%s%s", slot->just_earned > 0 ? "+" : "",
                     boons_count(slot->just_earned, is_roomy ? boon->earns : " ").text);
    canvas_wrap(canvas, (Rect){cell.x + 2, cell.y + 1, cell.width - 2, cell.height - 1}, FAINT,
                boons_sentence(boon, climb_held(state, slot->boon)).text);
    canvas->clip = clip;
}

/* With more room the boons have a row each, and then their sentences too. */
void boons_draw_panel(Panel *panel, const Rules *rules, const State *state)
{
    enum { SENTENCE_ROWS = 3 };
    const ClimbState *progress = &state->climb;

    if (panel->is_strip) {
        if (rules_have_summit(rules))
            panel_figure(panel, "boss", climb_boss_here(state) == NO_BOSS ? INK_PLAIN : INK_BAD,
                         "%s", boons_capitalize(rules->climb->bosses[progress->boss].name).text);
        return;
    }

    Rect area = panel_take_rows(panel, 0);
    area.height = panel_rows_left(panel);
    if (!rules_have_summit(rules)) {
        WordFlow flow = flow_begin(panel->canvas, area);

        boons_add_names(&flow, rules, state);
        panel_take_rows(panel, flow.rows);
        return;
    }

    const char *rule = rules->climb->bosses[progress->boss].text;
    int room = area.height - 1 - canvas_wrap(NULL, (Rect){.width = area.width}, PLAIN, rule);
    int count = progress->slot_count;
    int columns = count < room ? 1 : 2;
    int pitch = panel->is_large && count * SENTENCE_ROWS <= room ? SENTENCE_ROWS : 1;
    int rows = (count + columns - 1) / columns * pitch;

    for (int i = 0, width = area.width / columns; i < count; i++)
        draw_slot(panel->canvas,
                  (Rect){area.x + i % columns * width, area.y + i / columns * pitch, width, pitch},
                  rules, state, &progress->slots[i]);
    panel_take_rows(panel, rows + (count > 0 && rows < room));
    area.y = panel->y;
    area.height = panel_rows_left(panel);
    panel_take_rows(panel, boons_draw_boss(panel->canvas, area, rules, state));
}

void boons_draw_title(Canvas *canvas, Rect page, const Rules *rules, const State *state)
{
    WordFlow flow = flow_begin(canvas, (Rect){page.x, page.y, page.width, 1});

    if (state->climb.rank > 0 && state->climb.slot_count == 0)
        return;
    canvas_fill(canvas, flow.area, PLAIN, ' ');
    boons_add_names(&flow, rules, state);
}

void boons_add_keys(const Climb *climb, const State *state, Hints *hints)
{
    for (int i = 0; i < climb->boon_count; i++) {
        const Boon *boon = &climb->boons[i];
        bool is_wanted = boon->key != BOON_KEY_NONE &&
                         (boon->uses > 0 ? climb_uses_left(state, i) : climb_held(state, i)) > 0;

        for (int hint = 0; hint < hints->count; hint++)
            is_wanted &= hints->items[hint].action != boons_action(boon);
        if (is_wanted)
            hints_add(hints, boons_action(boon), boon->name);
    }
}
