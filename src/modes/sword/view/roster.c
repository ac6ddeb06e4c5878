#include "modes/sword/view/roster.h"

#include "modes/sword/view/forecast.h"
#include "modes/sword/view/units.h"

enum { WORDS_INDENT = SMALL_SPRITE_WIDTH + 2, NAME_WIDTH = 10 };

/* The most dangerous first. */
static const UnitKind ranks[] = {UNIT_SHADE, UNIT_DRAGON, UNIT_GOLEM,  UNIT_WITCH, UNIT_KING,
                                 UNIT_OGRE,  UNIT_FOX,    UNIT_ARCHER, UNIT_IMP,   UNIT_MONK};

static int count_living(const Army *army, UnitKind kind)
{
    int count = 0;

    for (int i = 0; i < army->size; i++)
        count += army->units[i].kind == kind && army->units[i].hit_points > 0;
    return count;
}

static void draw_threat(Canvas *canvas, int x, int y, const State *state)
{
    const Army *army = &SWORD(state)->army;
    const Unit *first = NULL;
    int strikers = 0;

    for (const Unit *unit = army->units; unit < army->units + army->size; unit++) {
        if (!unit_is_living_foe(unit) || unit_is_pinned(unit, &state->board))
            continue;
        if (!first || unit->count < first->count) {
            first = unit;
            strikers = 0;
        }
        strikers += unit->count == first->count;
    }
    if (!first) {
        canvas_text(canvas, x, y, STYLE(INK_GOOD), army_foes(army) ? "every foe is pinned " : "");
        return;
    }

    Style style = first->count <= CLOSE_COUNT ? STYLE(INK_BAD) : PLAIN;
    if (strikers == 1)
        canvas_print(canvas, x, y, style, "%s strikes in %d ", unit_type(first->kind)->name,
                     first->count);
    else
        canvas_print(canvas, x, y, style, "%d foes strike in %d ", strikers, first->count);
}

static const char *habit_of(UnitKind kind)
{
    static const char *const tricks[] = {[UNIT_WITCH] = ", summons",
                                         [UNIT_GOLEM] = ", armored",
                                         [UNIT_DRAGON] = ", no pin",
                                         [UNIT_SHADE] = ", vengeful"};

    return unit_is_boss(kind) ? tricks[kind] : unit_type(kind)->paces ? ", paces" : "";
}

static void draw_entry(Canvas *canvas, Rect area, const Army *army, UnitKind kind, int count)
{
    const UnitType *type = unit_type(kind);
    bool has_sprite = area.height >= SMALL_SPRITE_HEIGHT;
    int x = area.x + (has_sprite ? WORDS_INDENT : 0);
    int end = canvas_text(canvas, x, area.y, BOLD(unit_ink(kind)), type->name);

    if (count > 1)
        canvas_print(canvas, end + 1, area.y, PLAIN, "×%d", count);
    else if (unit_is_boss(kind) && has_sprite)
        canvas_text(canvas, end + 1, area.y, STYLE(INK_LIGHT, .ground = INK_BAD), " boss ");
    if (has_sprite)
        unit_sprite_draw(canvas, area.x, area.y++, (Pose){.kind = kind});
    else
        x += NAME_WIDTH;
    if (kind == UNIT_MONK)
        canvas_text(canvas, x, area.y, FAINT, "a friend");
    else
        canvas_print(canvas, x, area.y, FAINT, "deals %d%s", army_strike(army, kind),
                     habit_of(kind));
}

void roster_draw(Canvas *canvas, Rect area, const Scene *scene)
{
    const Army *army = &SWORD(scene->state)->army;
    Forecast forecast = scene_has_piece(scene) ? forecast_launch(scene->state) : (Forecast){0};
    /* A draw frees the pinned, so whoever lives through it is the threat. */
    bool is_after_draw = forecast.draws && army_foes(&SWORD(&forecast.after)->army) > 0;
    int kinds = 0;

    if (area.height < 1)
        return;
    if (area.height > 1)
        canvas_fill(canvas, (Rect){area.x, area.y, area.width, 1}, STYLE(INK_FRAME), u'─');
    draw_threat(canvas, area.x, area.y, is_after_draw ? &forecast.after : scene->state);
    for (int i = 0; i < COUNT_OF(ranks); i++)
        kinds += count_living(army, ranks[i]) > 0;

    int pitch = clamp_int((area.height - 1) / max_int(kinds, 1), 1, SMALL_SPRITE_HEIGHT + 1);
    Rect entry = {area.x, area.y + 1 + (pitch > SMALL_SPRITE_HEIGHT), area.width, pitch};
    for (int i = 0; i < COUNT_OF(ranks) &&
                    entry.y + min_int(pitch, SMALL_SPRITE_HEIGHT) <= area.y + area.height;
         i++) {
        int count = count_living(army, ranks[i]);

        if (count > 0) {
            /* A boss gets its picture, unless that would push one of the others off the list. */
            bool has_room = area.y + area.height - entry.y >= SMALL_SPRITE_HEIGHT + kinds - 1;

            kinds--;
            entry.height =
                unit_is_boss(ranks[i]) && has_room ? max_int(pitch, SMALL_SPRITE_HEIGHT) : pitch;
            draw_entry(canvas, entry, army, ranks[i], count);
            entry.y += entry.height;
        }
    }
}
