#include "modes/sword/view/units.h"

enum { COUNT_WIDTH = 2 };

static bool has_large_sprite(Rect cell)
{
    return cell.width > LARGE_SPRITE_WIDTH + COUNT_WIDTH && cell.height >= LARGE_SPRITE_HEIGHT;
}

/* The badges go beneath the sprite if a line is left there, and otherwise beside it. */
static Rect sprite_area(Rect cell)
{
    bool is_large = has_large_sprite(cell);
    Rect area = {cell.x, cell.y, is_large ? LARGE_SPRITE_WIDTH : SMALL_SPRITE_WIDTH,
                 is_large ? LARGE_SPRITE_HEIGHT : SMALL_SPRITE_HEIGHT};

    if (cell.height < area.height)
        return (Rect){cell.x, cell.y, 1, 1};
    if (cell.height > area.height)
        area.x += (cell.width - area.width) / 2;
    return area;
}

void unit_draw_body(Canvas *canvas, Rect cell, const Unit *unit, bool is_poised)
{
    Rect area = sprite_area(cell);

    /* The aura is kept off blocks, which must not be mistaken for bare ground. */
    if (is_poised && canvas->has_shades && canvas_ground_at(canvas, area.x, area.y) == INK_PLAIN)
        canvas_fill(canvas, area, STYLE(INK_PLAIN, .ground = INK_RED_DEEP), ' ');

    Ink ground = canvas_ground_at(canvas, area.x, area.y);
    Style initial = ground == INK_PLAIN ? STYLE(INK_DARK, .ground = unit_ink(unit->kind))
                                        : unit_style_on(canvas, unit->kind, ground);

    if (ground != INK_PLAIN)
        canvas_fill(canvas, (Rect){area.x, area.y, area.width, area.height - 1}, initial, ' ');
    if (area.height == 1)
        canvas_put(canvas, area.x, area.y, initial, (Glyph)(UNIT_SYMBOLS_WITH_BOSSES)[unit->kind]);
    else
        unit_sprite_draw(canvas, area.x, area.y,
                         (Pose){unit->kind, has_large_sprite(cell),
                                unit_type(unit->kind)->paces && !unit->faces_right, is_poised});
}

/* On a block, a badge takes the sprite's ink, which shows there and spares a change of colour. */
static Style badge_style(const Canvas *canvas, Rect area, const Unit *unit, Ink ink)
{
    Ink ground = canvas_ground_at(canvas, area.x, area.y);

    return ground == INK_PLAIN ? STYLE(ink) : unit_style_on(canvas, unit->kind, ground);
}

/* A pip for each hit point, hollow if it is at risk; or a figure for what would be left. */
static void draw_pips(Canvas *canvas, Rect area, const Unit *unit, int loss)
{
    Style style = badge_style(canvas, area, unit, unit_ink(unit->kind));

    if (unit->hit_points <= area.width * area.height && area.width > 1 && !canvas->is_ascii) {
        for (int i = 0; i < unit->hit_points; i++)
            canvas_put(canvas, area.x + i % area.width, area.y + i / area.width, style,
                       i < unit->hit_points - loss ? u'●' : u'○');
        return;
    }
    if (area.width > 1)
        canvas_put(canvas, area.x++, area.y, style,
                   loss > 0           ? u'→'
                   : canvas->is_ascii ? 'h'
                                      : u'●');
    else
        loss = 0;
    canvas_print(canvas, area.x, area.y, style, "%d", unit->hit_points - loss);
}

static void draw_count(Canvas *canvas, Rect area, const Unit *unit, bool is_pinned)
{
    Style style = badge_style(canvas, area, unit, INK_PLAIN);
    bool paces = unit_type(unit->kind)->paces && !is_pinned;
    Glyph arrow = unit->faces_right ? u'►' : u'◄';

    if (unit->kind == UNIT_MONK)
        return;
    if (is_pinned)
        style = badge_style(canvas, area, unit, INK_GOLD_SHADE);
    else if (unit->count == POISED_COUNT)
        style = STYLE(INK_LIGHT, .ground = INK_BAD, .looks = LOOK_BOLD);
    else if (unit->count == CLOSE_COUNT)
        style = badge_style(canvas, area, unit, INK_BAD);

    /* With room for the figure alone, a pin or an arrow takes a corner of the sprite. */
    if (area.width < COUNT_WIDTH) {
        if (is_pinned || paces)
            canvas_put(canvas, area.x - 1, area.y, style, is_pinned ? u'◆' : arrow);
        canvas_print(canvas, area.x, area.y, style, "%d", unit->count);
        return;
    }

    int end =
        canvas_print(canvas, area.x, area.y, style, "%s%d", is_pinned ? "◆" : "†", unit->count);
    if (paces)
        canvas_put(canvas, end, area.y, style, arrow);
}

void unit_draw(Canvas *canvas, Rect cell, const Unit *unit, bool is_pinned)
{
    unit_draw_at_risk(canvas, cell, unit, is_pinned, 0);
}

void unit_draw_at_risk(Canvas *canvas, Rect cell, const Unit *unit, bool is_pinned, int loss)
{
    Rect sprite = sprite_area(cell);
    Rect count = {cell.x + sprite.width, cell.y, cell.width - sprite.width, 1};
    Rect pips = {count.x, cell.y + 1, max_int(1, count.width - 1), cell.height - 1};

    if (cell.height > sprite.height || cell.height == 1) {
        int y = cell.y + cell.height - 1;
        int x = cell.height == 1 ? count.x : cell.x + 1;

        count = (Rect){cell.x + cell.width - COUNT_WIDTH - 1, y, COUNT_WIDTH + 1, 1};
        count.x -= has_large_sprite(cell);
        pips = (Rect){x, y, count.x - x, 1};
    }
    if (cell.height == 1)
        canvas_fill(canvas, pips, badge_style(canvas, pips, unit, INK_PLAIN), ' ');
    unit_draw_body(canvas, cell, unit, unit->count == POISED_COUNT && !is_pinned);
    draw_pips(canvas, pips, unit, loss);
    draw_count(canvas, count, unit, is_pinned);
}
