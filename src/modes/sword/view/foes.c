#include "modes/sword/view/foes.h"

#include "core/rules.h"
#include "core/text.h"
#include "modes/sword/view/blocks.h"

/* Labels are words in so many columns, signs in one fewer, and otherwise bare figures. */
enum { WORDS_WIDTH = 4, SIGNS_WIDTH = 3 };

/* A face that is one row high has a letter in place of the sprite. */
static int sprite_width(Rect face)
{
    if (face.width >= LARGE_SPRITE_WIDTH + WORDS_WIDTH && face.height >= LARGE_SPRITE_HEIGHT)
        return LARGE_SPRITE_WIDTH;
    return face.height > 1 ? SMALL_SPRITE_WIDTH : 1;
}

/* Without colour, a plate is the opposite of its ground. */
static Style plate(const Canvas *canvas, Ink ground, Ink color)
{
    if (!canvas->has_color && ground != INK_PLAIN)
        return BOLD(INK_PLAIN);
    return STYLE(INK_DARK, .ground = color);
}

void foe_draw_body(Canvas *canvas, Rect face, const Unit *unit, bool is_poised)
{
    Ink ground = canvas_ground_at(canvas, face.x, face.y);
    Pose pose = {unit->kind, sprite_width(face) == LARGE_SPRITE_WIDTH,
                 unit_type(unit->kind)->paces && !unit->faces_right, is_poised};

    if (face.height > 1)
        unit_sprite_draw(canvas, face.x, face.y, pose);
    else
        canvas_put(canvas, face.x, face.y, plate(canvas, ground, unit_ink(unit->kind)),
                   (Glyph)(UNIT_SYMBOLS_WITH_BOSSES)[unit->kind]);
}

static Label count_words(const Unit *unit, Outlook outlook, int width)
{
    Label words;

    if (width < SIGNS_WIDTH)
        words = label_of("%d", unit->count);
    else if (outlook.strikes)
        words = label_of("now");
    else if (outlook.is_pinned)
        words = label_of("(%d)", unit->count);
    else if (width >= WORDS_WIDTH)
        words = label_of("in %d", unit->count);
    else
        words = label_of("%s%d%s", outlook.step < 0 ? "←" : " ", unit->count,
                         outlook.step > 0 ? "→" : "");
    return words;
}

static Label health_words(const Unit *unit, Outlook outlook, int width)
{
    int left = unit->hit_points - outlook.loss;
    Label words = {""};

    if (left == 0 && (outlook.is_hit || unit->kind == UNIT_MONK || width < SIGNS_WIDTH))
        words = label_of("%s", width >= SIGNS_WIDTH ? "dies" : "×");
    else if (unit->kind == UNIT_MONK)
        return words;
    else if (width < SIGNS_WIDTH)
        words = label_of("%d", left);
    else if (width == SIGNS_WIDTH && unit->hit_points > 9)
        words = label_of("%s%d", outlook.loss > 0 ? "→" : "", left);
    else if (outlook.loss > 0)
        words = label_of("%d→%d", unit->hit_points, left);
    else
        words = label_of(width >= WORDS_WIDTH + (left > 9) ? "%d hp" : "%dhp", left);
    return words;
}

/* A word too long for `area` takes a column of the sprite. */
static void draw_label(Canvas *canvas, Rect area, Style style, Label words)
{
    canvas_text(canvas, area.x + min_int(0, area.width - glyph_count(words.text)), area.y, style,
                words.text);
}

/* What happens with the piece in play is on a plate: red if it is bad, or else like the cursor. */
void foe_draw(Canvas *canvas, Rect face, const Unit *unit, Outlook outlook)
{
    Ink ground = block_ink(outlook.cover);
    bool is_friend = unit->kind == UNIT_MONK;
    bool is_slain = outlook.is_hit && outlook.loss == unit->hit_points;
    Style own = STYLE(unit_ink_on(canvas, unit->kind, ground), .ground = ground);
    Rect count = {face.x + sprite_width(face), face.y, face.width - sprite_width(face), 1};
    Rect health = {count.x, face.y + 1, count.width, 1};

    if (face.height == 1) {
        health = (Rect){count.x + (is_slain || is_friend), face.y,
                        SIGNS_WIDTH + (is_slain || is_friend), 1};
        count = (Rect){face.x + face.width - 1, face.y, 1, 1};
    }
    canvas_fill(canvas, face, ground == INK_PLAIN ? PLAIN : own, ' ');
    foe_draw_body(canvas, face, unit, outlook.strikes);
    if (!is_friend && !is_slain)
        draw_label(canvas, count,
                   outlook.strikes       ? plate(canvas, ground, INK_ALARM)
                   : ground == INK_PLAIN ? PLAIN
                                         : own,
                   count_words(unit, outlook, count.width));
    if (is_friend && outlook.loss > 0)
        own = plate(canvas, ground, INK_ALARM);
    else if (outlook.is_hit)
        own = plate(canvas, ground, canvas->has_surfaces ? INK_STRONG : INK_LIGHT);
    draw_label(canvas, health, own, health_words(unit, outlook, health.width));
    if (count.width >= WORDS_WIDTH && outlook.step != 0)
        canvas_put(canvas, count.x + 1, face.y + 2, STYLE(INK_PLAIN, .ground = ground),
                   outlook.step < 0 ? u'←' : u'→');
}
