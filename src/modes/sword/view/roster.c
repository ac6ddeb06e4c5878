#include "modes/sword/view/roster.h"

#include "core/rules.h"
#include "core/text.h"
#include "modes/sword/view/sprites.h"

enum { INDENT = SMALL_SPRITE_WIDTH + 2, SPRITE_PITCH = SMALL_SPRITE_HEIGHT + 1 };

static int count_living(const Army *army, UnitKind kind)
{
    int count = 0;

    for (int i = 0; i < army->size; i++)
        count += army->units[i].kind == kind && army->units[i].hit_points > 0;
    return count;
}

/* "ogre ×2   −3 life", with what is special about it if there is a second line. */
static void draw_entry(Canvas *canvas, Rect area, const Army *army, UnitKind kind)
{
    int count = count_living(army, kind);
    Label strike = {"friend"};

    if (area.height > 1) {
        unit_sprite_draw(canvas, area.x, area.y, (Pose){.kind = kind});
        canvas_text(canvas, area.x + INDENT, area.y + 1, FAINT, unit_trait(kind));
        area.x += INDENT;
        area.width -= INDENT;
    }

    int end = canvas_text(canvas, area.x, area.y, BOLD(unit_ink(kind)), unit_type(kind)->name);
    if (count > 1)
        canvas_print(canvas, end + 1, area.y, PLAIN, "×%d", count);
    else if (unit_is_boss(kind))
        canvas_text(canvas, end + 1, area.y, BOLD(INK_BAD), "boss");
    if (kind != UNIT_MONK)
        strike =
            label_of("−%d%s", army_strike(army, kind), area.width > PANEL_WIDTH / 2 ? " life" : "");
    canvas_text(canvas, area.x + area.width - glyph_count(strike.text), area.y, FAINT, strike.text);
}

void roster_draw(Panel *panel, const Army *army)
{
    UnitKind kinds[ARMY_MAX];
    int count = 0;

    /* The later kinds are the more dangerous. */
    for (UnitKind kind = UNIT_KIND_COUNT - 1; kind >= UNIT_IMP; kind--)
        if (kind != UNIT_MONK && count_living(army, kind) > 0)
            kinds[count++] = kind;
    if (army_has_monk(army))
        kinds[count++] = UNIT_MONK;
    if (count > 0 && panel_rows_left(panel) >= count * SPRITE_PITCH) {
        for (int i = 0; i < count; i++) {
            panel_gap(panel);
            draw_entry(panel->canvas, panel_take_rows(panel, SMALL_SPRITE_HEIGHT), army, kinds[i]);
        }
        return;
    }
    if (panel_rows_left(panel) > (count + 2) / 2)
        panel_gap(panel);
    for (int i = 0; i < count && panel_rows_left(panel) > 0; i++) {
        bool is_pair = count - i > panel_rows_left(panel) && !unit_is_boss(kinds[i]);
        Rect line = panel_take_rows(panel, 1);

        if (is_pair) {
            int half = line.width / 2 - 1;

            draw_entry(panel->canvas, (Rect){line.x, line.y, half, 1}, army, kinds[i++]);
            line = (Rect){line.x + line.width - half, line.y, half, 1};
        }
        draw_entry(panel->canvas, line, army, kinds[i]);
    }
}
