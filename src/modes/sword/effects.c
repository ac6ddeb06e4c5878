#include "modes/sword/effects.h"

#include "modes/sword/rules.h"
#include "modes/sword/unit_view.h"
#include "modes/sword/weapon.h"
#include "ui/draw/sprite.h"
#include "ui/view/banner.h"

/* What happens to a unit, in frames from when the blade meets it. */
enum { FLASH_ENDS = 2, SPLIT_ENDS = 5, WOUND_FRAMES = 8 };

enum { FLIGHT_FRAMES = 4, STRIKE_FRAMES = 8 };

Timing effects_timing(const Event *event)
{
    switch (event->kind) {
    case SWORD_LOCKED:
        return (Timing){.frames = 1, .frame_time = 90};
    case SWORD_DRAWN:
        return (Timing){.frames = SWING_STEPS + (cells_count(&event->cells) > 0 ? WOUND_FRAMES : 0),
                        .frame_time = 55,
                        .stops_clock = true};
    case SWORD_STRUCK:
        return (Timing){
            .frames = STRIKE_FRAMES, .frame_time = 65, .stops_clock = true, .rings_bell = true};
    case EVENT_LEVEL:
        return banner_timing();
    default:
        return (Timing){0};
    }
}

static int frames_since_blade(const Scene *scene, Cell cell)
{
    const Grid *grid = &scene->grid;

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

        unit_draw_body(canvas, (Rect){halves[i].x, cell.y, cell.width, cell.height}, unit, false);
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

static void draw_cut_unit(Canvas *canvas, const Scene *scene, const Unit *unit)
{
    const Board *well = &scene->state->board;
    Rect cell = grid_cell(&scene->grid, unit_cell(unit));
    int age = frames_since_blade(scene, unit_cell(unit));
    Unit after = *unit;

    after.hit_points -= (uint8_t)sword_damage(well, unit);
    if (age < 0 || after.hit_points == unit->hit_points) {
        unit_draw(canvas, cell, unit, unit_is_pinned(unit, well));
    } else if (age < FLASH_ENDS) {
        canvas_fill(canvas, cell, STYLE(INK_PLAIN, .ground = age == 0 ? INK_GOLD : INK_BAD), ' ');
        unit_draw_body(canvas, cell, unit, false);
    } else if (after.hit_points > 0) {
        unit_draw(canvas, cell, &after, false);
    } else if (age < SPLIT_ENDS) {
        draw_halves(canvas, cell, unit, age - FLASH_ENDS + 1);
    } else if (age < WOUND_FRAMES) {
        draw_shards(canvas, cell, unit, age - SPLIT_ENDS);
    }
}

static void draw_rising_number(Canvas *canvas, const Scene *scene, const Unit *unit)
{
    Rect cell = grid_cell(&scene->grid, unit_cell(unit));
    int age = frames_since_blade(scene, unit_cell(unit));
    int damage = sword_damage(&scene->state->board, unit);

    if (damage > 0 && age > 0 && age <= WOUND_FRAMES)
        canvas_center(canvas, cell, cell.y - 1 - age / 3,
                      STYLE(INK_LIGHT, .ground = INK_BAD, .looks = LOOK_BOLD), " -%d ", damage);
}

/* Large figures need three lines above the scabbard. */
static void draw_headline(Canvas *canvas, const Grid *grid, Ink ink, int gain)
{
    if (SCABBARD_ROWS * grid->size.height > SPRITE_ROWS)
        sprite_draw_gain(canvas, grid->inside, grid->inside.y, ink, gain);
    else
        canvas_center(canvas, grid->inside, grid->inside.y, BOLD(ink), "%+d", gain);
}

void effects_draw_cut(Canvas *canvas, const Scene *scene)
{
    const Army *army = &SWORD(scene->state)->army;
    const Grid *grid = &scene->grid;
    Rect clip = canvas_clip(canvas, grid->inside);
    int since_swing = scene->frame - SWING_STEPS;

    for (int i = 0; i < army->size; i++)
        if (army->units[i].hit_points > 0)
            draw_cut_unit(canvas, scene, &army->units[i]);
    for (int i = 0; i < army->size; i++)
        draw_rising_number(canvas, scene, &army->units[i]);
    if (since_swing >= 0 && scene->event->gain > 0 && !setup_is_puzzle(scene->setup))
        draw_headline(canvas, grid, INK_GOLD_SHADE, scene->event->gain);
    canvas->clip = clip;
    if (since_swing < 0)
        swing_draw(canvas, grid, scene->frame);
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

void effects_draw_strike(Canvas *canvas, const Scene *scene)
{
    const Army *army = &SWORD(scene->state)->army;
    const Grid *grid = &scene->grid;

    for (const Unit *unit = army->units; unit < army->units + army->size; unit++) {
        Rect cell = grid_cell(grid, unit_cell(unit));

        if (unit->hit_points == 0)
            continue;
        if (cells_have(&scene->event->cells, unit_cell(unit))) {
            canvas_fill(canvas, cell, STYLE(INK_PLAIN, .ground = INK_BAD), ' ');
            unit_draw_body(canvas, cell, unit, true);
        } else {
            unit_draw(canvas, cell, unit, unit_is_pinned(unit, &scene->state->board));
        }
    }
    if (effects_show_wound(scene)) {
        draw_headline(canvas, grid, INK_BAD, -scene->event->loss);
        return;
    }
    for (const Unit *unit = army->units; unit < army->units + army->size; unit++)
        if (unit->hit_points > 0 && cells_have(&scene->event->cells, unit_cell(unit)))
            draw_bolt(canvas, scene, unit);
}
