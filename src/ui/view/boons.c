#include "ui/view/boons.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "core/text.h"

Label boons_capitalize(const char *name)
{
    Label title = {""};

    text_format(title.text, sizeof title.text, "%c%s", toupper((unsigned char)*name), name + 1);
    return title;
}

Label boons_title(const Boon *boon, int held)
{
    Label title = boons_capitalize(boon->name);

    if (held > 1)
        text_append(title.text, sizeof title.text, boon->upgrade ? "+" : " ×%d", held);
    return title;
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

Label boons_earnings(const Boon *boon, const BoonSlot *slot)
{
    Label words = {""};

    if (boon->earns && slot->earned != 0) {
        int length = (int)strlen(boon->earns);

        length -= abs(slot->earned) == 1 && boon->earns[length - 1] == 's';
        text_format(words.text, sizeof words.text, "%+" PRId32 " %.*s", slot->earned, length,
                    boon->earns);
    } else if (slot->times > 0) {
        text_format(words.text, sizeof words.text, slot->times == 1 ? "once" : "%d times",
                    slot->times);
    }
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
                canvas_fill(canvas, (Rect){large.x + 2 * column, large.y + row, 2, 1}, STYLE(ink),
                            u'█');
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

int boons_draw_names(Canvas *canvas, Rect area, const Climb *climb, const View *view,
                     const State *state)
{
    int held[BOONS_MAX];
    int count = list_held(climb, state, held);
    int y = area.y;

    if (count == 0)
        return 0;

    int x = canvas_text(canvas, area.x, y, FAINT, "Yours");
    for (int i = 0; i < count; i++) {
        const Boon *boon = &climb->boons[held[i]];
        Label title = boons_title(boon, climb_held(state, held[i]));

        if (++x + glyph_count(title.text) > area.x + area.width) {
            x = area.x;
            y++;
        }
        if (y == area.y + area.height)
            return area.height;
        x = canvas_text(canvas, x, y, STYLE(boons_ink(view, boon)), title.text);
    }
    return y - area.y + 1;
}

int boons_draw_boss(Canvas *canvas, Rect area, const Climb *climb, const View *view,
                    const State *state)
{
    enum { WORDS_WIDTH = 38, FACE_WIDTH = PICTURE_WIDTH_MAX + 2 };
    const Boss *boss = &climb->bosses[state->climb.boss];
    int level = state->climb.level + (state->climb.offer_count > 0);
    bool is_here = level % ACT_LEVELS == 0;

    if (area.width >= FACE_WIDTH + WORDS_WIDTH && !canvas->is_ascii) {
        boons_draw_picture(canvas, (Rect){area.x, area.y, PICTURE_WIDTH_MAX, SPRITE_ROWS}, INK_BAD,
                           view->boss_faces[state->climb.boss]);
        area = (Rect){area.x + FACE_WIDTH, area.y, area.width - FACE_WIDTH, area.height};
    }

    int x = canvas_text(canvas, area.x, area.y, is_here ? BOLD(INK_BAD) : BOLD(INK_PLAIN),
                        boons_capitalize(boss->name).text);
    canvas_print(canvas, x, area.y, FAINT, ", boss of level %d", climb_act_of(level) * ACT_LEVELS);
    area = (Rect){area.x, area.y + 1, area.width, area.height - 1};
    return 1 + canvas_wrap(canvas, area, is_here ? PLAIN : FAINT, boss->text);
}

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
        if (!climb_held(state, i))
            continue;

        Label name = name_with_count(&climb->boons[i], climb_held(state, i));
        int needed = glyph_count(text) + (*text != '\0') + glyph_count(name.text);

        if (needed + (unlisted > 1 ? MORE_WIDTH : 0) <= width) {
            text_append(text, LINE_SIZE, "%s%s", *text ? " " : "", name.text);
            unlisted--;
        }
    }
    if (unlisted > 0)
        text_append(text, LINE_SIZE, " +%d", unlisted);
}

int boons_explain_held(Canvas *canvas, Rect area, const Climb *climb, const State *state)
{
    enum { NAME_WIDTH = BOON_NAME_MAX + 3, MOST_ROWS = 4 };
    Rect words = {area.x + NAME_WIDTH, area.y, area.width - NAME_WIDTH, MOST_ROWS};
    int held[BOONS_MAX];

    for (int i = 0, count = list_held(climb, state, held); i < count; i++) {
        const Boon *boon = &climb->boons[held[i]];

        canvas_text(canvas, area.x, words.y, BOLD(INK_PLAIN),
                    boons_title(boon, climb_held(state, held[i])).text);
        words.y += canvas_wrap(canvas, words, PLAIN, boon->text);
        if (boon->upgrade && climb_held(state, held[i]) > 1)
            words.y += canvas_wrap(canvas, words, STYLE(INK_GOOD), boon->upgrade);
        if (boon->price)
            words.y += canvas_wrap(canvas, words, STYLE(INK_BAD), boon->price);
    }
    return words.y - area.y;
}

/* A boon that has just fired is lit, with what it earned; any other has its uses. */
static void draw_slot(Canvas *canvas, Rect cell, const Rules *rules, const State *state,
                      const BoonSlot *slot)
{
    const Boon *boon = &rules->climb->boons[slot->boon];
    int uses = climb_uses_left(state, slot->boon);
    Ink ink = boon->uses > 0 && uses == 0 && !slot->has_fired ? INK_FAINT
                                                              : boons_ink(mode_view(rules), boon);
    Style style = STYLE(ink, .looks = slot->has_fired ? LOOK_REVERSE : 0);
    Rect clip = canvas_clip(canvas, cell);
    int x = canvas_text(canvas, cell.x, cell.y, style,
                        boons_title(boon, climb_held(state, slot->boon)).text);

    if (slot->just_earned != 0)
        canvas_print(canvas, x + 1, cell.y, BOLD(ink), "%+" PRId32, slot->just_earned);
    else if (boon->uses > 0)
        canvas_print(canvas, x + 1, cell.y, FAINT, "%d", uses);
    canvas->clip = clip;
}

void boons_draw_panel(Panel *panel, const Rules *rules, const State *state)
{
    enum { COLUMNS = 2, MOST_ROWS = 4 };
    const ClimbState *progress = &state->climb;
    int rows = (progress->slot_count + COLUMNS - 1) / COLUMNS;
    Rect area = panel_take_rows(panel, 0);

    if (panel->is_strip)
        return;
    if (!rules_have_summit(rules)) {
        area.height = min_int(panel_rows_left(panel), MOST_ROWS);
        if (area.height > 0)
            panel_take_rows(panel, boons_draw_names(panel->canvas, area, rules->climb,
                                                    mode_view(rules), state));
        return;
    }
    area.width /= COLUMNS;
    for (int i = 0; i < progress->slot_count; i++)
        draw_slot(panel->canvas,
                  (Rect){area.x + i % COLUMNS * area.width, area.y + i / COLUMNS, area.width, 1},
                  rules, state, &progress->slots[i]);
    panel_take_rows(panel, rows);
    area = panel_take_rows(panel, 0);
    area.height = panel_rows_left(panel);
    panel_take_rows(panel,
                    boons_draw_boss(panel->canvas, area, rules->climb, mode_view(rules), state));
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
