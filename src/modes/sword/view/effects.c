#include "modes/sword/view/effects.h"

#include "modes/sword/climb/battle.h"
#include "modes/sword/view/blocks.h"
#include "modes/sword/view/weapon.h"
#include "modes/sword/view/words.h"
#include "ui/draw/sprite.h"
#include "ui/view/banner.h"

/* What happens to a foe, in frames from when the blade meets it. */
enum { FLASH_ENDS = 2, SPLIT_ENDS = 5, WOUND_FRAMES = 8 };

enum { FLIGHT_FRAMES = 4, STRIKE_FRAMES = 8 };

/* A boon's blow shows for so many frames before it lands. */
enum { WIND_UP_FRAMES = 4 };

Timing effects_timing(const Event *event)
{
    switch (event->kind) {
    case SWORD_DRAWN:
    case SWORD_ECHOED:
        return (Timing){.frames = SWING_STEPS + (cells_count(&event->cells) > 0 ? WOUND_FRAMES : 0),
                        .frame_time = 55,
                        .stops_clock = true};
    case SWORD_STRUCK:
        return (Timing){
            .frames = STRIKE_FRAMES, .frame_time = 65, .stops_clock = true, .rings_bell = true};
    case SWORD_BURNED:
    case SWORD_PIERCED:
    case SWORD_BURSTED:
    case SWORD_CRUSHED:
    case SWORD_QUAKED:
    case SWORD_SCORCHED:
    case SWORD_PRICKED:
    case SWORD_PARRIED:
        return (Timing){
            .frames = WIND_UP_FRAMES + WOUND_FRAMES, .frame_time = 45, .stops_clock = true};
    case SWORD_DAZED:
    case SWORD_SUMMONED:
    case SWORD_PROVOKED:
    case SWORD_SMASHED:
    case SWORD_HEALED:
        return (Timing){.frames = 1, .frame_time = 400, .stops_clock = true};
    case SWORD_REINFORCED:
        return (Timing){.frames = 1, .frame_time = 900, .stops_clock = true};
    case EVENT_LEVEL:
        return banner_timing();
    default:
        return (Timing){0};
    }
}

static bool shows_blow(const Scene *scene)
{
    return scene->event && (scene->event->kind == SWORD_DRAWN || event_is_blow(scene->event));
}

bool effects_swing_sword(const Scene *scene)
{
    return scene_plays(scene, SWORD_DRAWN) || scene_plays(scene, SWORD_ECHOED);
}

static int damage_to(const Scene *scene, const Unit *unit)
{
    const Army *army = &SWORD(scene->state)->army;

    if (!scene_plays(scene, SWORD_DRAWN))
        return battle_harm(unit, &scene->event->cells, scene->event->loss);
    return unit->hit_points == 0
               ? 0
               : boons_cut(scene->state, 0).losses[army_at(army, unit_cell(unit)) - army->units];
}

static int frames_since_blade(const Scene *scene, Cell cell)
{
    const Grid *grid = &scene->grid;

    if (!effects_swing_sword(scene))
        return scene->frame - WIND_UP_FRAMES;
    return scene->frame -
           swing_step_at(grid, grid_center_x(grid, cell.column), grid_center_y(grid, cell.row));
}

bool effects_have_swept(const Scene *scene, Cell cell)
{
    return scene_plays(scene, SWORD_DRAWN) && frames_since_blade(scene, cell) >= 0;
}

bool effects_show_wound(const Scene *scene)
{
    return scene_plays(scene, SWORD_STRUCK) && scene->frame >= FLIGHT_FRAMES;
}

/* The top of the sprite slides one way along the cut, and the rest the other. */
static void draw_halves(Canvas *canvas, Rect cell, const Unit *unit, int shift)
{
    int cut = cell.height / 2;
    Rect halves[] = {{cell.x - shift, cell.y, cell.width, cut},
                     {cell.x + shift, cell.y + cut, cell.width, cell.height - cut}};

    for (int i = 0; i < COUNT_OF(halves); i++) {
        Rect clip = canvas_clip(canvas, halves[i]);

        foe_draw_body(canvas, (Rect){halves[i].x, cell.y, cell.width, cell.height}, unit, false);
        canvas->clip = clip;
    }
}

static void draw_shards(Canvas *canvas, Rect cell, const Unit *unit, int age)
{
    static const struct {
        int x, y;
        Glyph glyph;
    } shards[] = {{-3, -1, u'▚'}, {-1, -2, u'▝'}, {2, -2, u'▖'}, {3, -1, u'▞'},
                  {-2, 0, u'▗'},  {2, 0, u'▘'},   {-1, 1, u'▘'}, {1, 1, u'▗'}};
    bool is_last = age == WOUND_FRAMES - SPLIT_ENDS - 1;

    for (int i = 0; i < COUNT_OF(shards); i++)
        canvas_put(canvas, cell.x + cell.width / 3 + shards[i].x * (age + 2) / 2,
                   cell.y + cell.height / 2 + shards[i].y * cell.height / 3 + age / 2,
                   STYLE(unit_ink(unit->kind)), is_last ? u'·' : shards[i].glyph);
}

static void draw_flash(Canvas *canvas, Rect face, const Unit *unit, Ink ink, bool is_poised)
{
    canvas_fill(canvas, face, STYLE(INK_PLAIN, .ground = ink), ' ');
    foe_draw_body(canvas, face, unit, is_poised);
}

static void draw_cut_foe(Canvas *canvas, const Scene *scene, const Unit *unit, Outlook outlook)
{
    Rect face = block_face(&scene->grid, unit_cell(unit));
    int age = frames_since_blade(scene, unit_cell(unit));
    Unit after = *unit;

    after.hit_points -= (uint8_t)damage_to(scene, unit);
    if (effects_have_swept(scene, unit_cell(unit)))
        outlook = (Outlook){0};
    if (age < 0 || after.hit_points == unit->hit_points)
        foe_draw(canvas, face, unit, outlook);
    else if (age < FLASH_ENDS)
        draw_flash(canvas, face, unit, INK_RED_PALE, false);
    else if (after.hit_points > 0)
        foe_draw(canvas, face, &after, (Outlook){.cover = outlook.cover});
    else if (age < SPLIT_ENDS)
        draw_halves(canvas, face, unit, age - FLASH_ENDS + 1);
    else if (age < WOUND_FRAMES)
        draw_shards(canvas, face, unit, age - SPLIT_ENDS);
}

static bool is_striking(const Scene *scene, const Unit *unit)
{
    return scene_plays(scene, SWORD_STRUCK) && unit->hit_points > 0 &&
           cells_have(&scene->event->cells, unit_cell(unit));
}

bool effects_draw_foe(Canvas *canvas, const Scene *scene, const Unit *unit, Outlook outlook)
{
    Rect clip = canvas_clip(canvas, scene->grid.inside);

    if (shows_blow(scene))
        draw_cut_foe(canvas, scene, unit, outlook);
    else if (is_striking(scene, unit))
        draw_flash(canvas, block_face(&scene->grid, unit_cell(unit)), unit, INK_RED_PALE, true);
    canvas->clip = clip;
    return shows_blow(scene) || is_striking(scene, unit);
}

static void draw_rising_number(Canvas *canvas, const Scene *scene, const Unit *unit)
{
    Rect cell = grid_cell(&scene->grid, unit_cell(unit));
    int age = frames_since_blade(scene, unit_cell(unit));
    int damage = damage_to(scene, unit);

    if (damage > 0 && age > 0 && age <= WOUND_FRAMES)
        canvas_center(canvas, cell, cell.y - 1 - age / 3,
                      STYLE(INK_LIGHT, .ground = INK_BAD, .looks = LOOK_BOLD), " -%d ", damage);
}

/* Large figures need three lines above the sword. */
static void draw_headline(Canvas *canvas, const Grid *grid, Ink ink, int gain)
{
    if (SCABBARD_ROWS * grid->size.height > SPRITE_ROWS)
        sprite_draw_gain(canvas, grid->inside, grid->inside.y, ink, gain);
    else
        canvas_center(canvas, grid->inside, grid->inside.y, BOLD(ink), "%+d", gain);
}

/* A blade runs down the column from the sword. */
static void draw_thrust(Canvas *canvas, const Scene *scene, int column)
{
    const Grid *grid = &scene->grid;
    int x = grid_center_x(grid, column);
    int top = grid_cell(grid, (Cell){column, SCABBARD_ROWS}).y;
    int length = (grid->inside.y + grid->inside.height - top) * (scene->frame + 1) / WIND_UP_FRAMES;

    canvas_fill(canvas, (Rect){x, top, 1, length - 1}, STYLE(INK_STEEL_SHADE), u'█');
    canvas_put(canvas, x, top + length - 1, STYLE(INK_STEEL_SHADE), u'▼');
}

/* Flames, sparks or the flash of a parry, which shift with each frame. */
static void draw_flicker(Canvas *canvas, const Scene *scene, Cell cell)
{
    bool is_fire = scene_plays(scene, SWORD_BURNED) || scene_plays(scene, SWORD_SCORCHED);
    Ink ink = is_fire ? INK_BAD : scene_plays(scene, SWORD_BURSTED) ? INK_ORANGE : INK_STEEL_SHADE;
    Rect area = block_face(&scene->grid, cell);
    const Unit *unit = army_at(&SWORD(scene->state)->army, cell);

    /* Sparks would make nonsense of a foe's labels, so the sprite stands alone. */
    if (unit)
        draw_flash(canvas, area, unit, canvas_ground_at(canvas, area.x, area.y), false);
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            if ((x + y + scene->frame) % 2 == 0)
                canvas_put(canvas, x, y, STYLE(ink, .ground = canvas_ground_at(canvas, x, y)),
                           is_fire ? u'▲' : u'×');
}

static void draw_wind_up(Canvas *canvas, const Scene *scene)
{
    FOR_EACH_CELL (cell, &scene->state->board) {
        if (!cells_have(&scene->event->cells, cell))
            continue;
        if (!scene_plays(scene, SWORD_PIERCED))
            draw_flicker(canvas, scene, cell);
        else if (cell.row == SCABBARD_ROWS)
            draw_thrust(canvas, scene, cell.column);
    }
}

static void draw_tags(Canvas *canvas, const Scene *scene)
{
    const char *word = scene->event ? sword_event_word(scene->event) : NULL;
    const Grid *grid = &scene->grid;
    Style style = STYLE(INK_DARK, .ground = INK_GOLD_SHADE);

    if (!word)
        return;
    if (scene_plays(scene, SWORD_HEALED))
        draw_headline(canvas, grid, INK_GOOD, scene->event->loss);
    if (event_is_blow(scene->event) || cells_count(&scene->event->cells) == 0) {
        canvas_center(canvas, grid->inside, grid_cell(grid, (Cell){0, SCABBARD_ROWS}).y - 1, style,
                      " %s ", word);
        return;
    }
    FOR_EACH_CELL (cell, &scene->state->board)
        if (cells_have(&scene->event->cells, cell))
            canvas_center(canvas, grid_cell(grid, cell), grid_cell(grid, cell).y - 1, style, "%s",
                          word);
}

static void draw_cut(Canvas *canvas, const Scene *scene)
{
    const Army *army = &SWORD(scene->state)->army;
    const Grid *grid = &scene->grid;
    Rect clip = canvas_clip(canvas, grid->inside);
    bool swings = effects_swing_sword(scene);
    int since_swing = scene->frame - (swings ? SWING_STEPS : WIND_UP_FRAMES);

    for (int i = 0; i < army->size; i++)
        draw_rising_number(canvas, scene, &army->units[i]);
    if (since_swing >= 0 && scene->event->gain > 0 && !setup_is_puzzle(scene->setup))
        draw_headline(canvas, grid, INK_GOLD_SHADE, scene->event->gain);
    canvas->clip = clip;
    if (since_swing < 0 && swings)
        swing_draw(canvas, grid, scene->frame);
    else if (since_swing < 0)
        draw_wind_up(canvas, scene);
}

/* A bolt flies from the foe up to the player, who stands above the well. */
static void draw_bolt(Canvas *canvas, const Scene *scene, const Unit *unit)
{
    static const Drawing bolt = {{"..##..", ".####.", "######", "..##..", "..##..", "..++.."}};
    static const Palette palette = {{INK_BAD, INK_ORANGE}};
    const Grid *grid = &scene->grid;
    Rect cell = grid_cell(grid, unit_cell(unit));
    int start = cell.y - drawing_height(&bolt);

    drawing_draw(canvas, cell.x + (cell.width - drawing_width(&bolt)) / 2 - 1,
                 start - (start - grid->inside.y) * scene->frame / (FLIGHT_FRAMES - 1), &bolt,
                 &palette, false);
}

void effects_draw(Canvas *canvas, const Scene *scene)
{
    const Army *army = &SWORD(scene->state)->army;

    if (shows_blow(scene))
        draw_cut(canvas, scene);
    if (effects_show_wound(scene))
        draw_headline(canvas, &scene->grid, INK_BAD, -scene->event->loss);
    else
        for (const Unit *unit = army->units; unit < army->units + army->size; unit++)
            if (is_striking(scene, unit))
                draw_bolt(canvas, scene, unit);
    draw_tags(canvas, scene);
}
