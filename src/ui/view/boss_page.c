#include "ui/view/boss_page.h"

#include "core/rng.h"
#include "ui/draw/lettering.h"
#include "ui/view/boons.h"

enum { FALL_FRAMES = 24, SHAKE_FRAMES = 6, CRUMBLE_FRAMES = 8, FRAME_TIME = 80 };
enum { WORDS_WIDTH = 36, OTHER_ROWS = SPRITE_ROWS + 6 };

bool boss_falls_in(const Event *event)
{
    return event && event->kind == EVENT_LEVEL && climb_boss_here(&event->state) != NO_BOSS;
}

Timing boss_fall_timing(void)
{
    return (Timing){FALL_FRAMES, FRAME_TIME, .stops_clock = true};
}

/* From frame 1 it shakes. Then each pixel drops, in its own time, onto a heap in its column. */
static void draw_face(Canvas *canvas, Rect area, const Sprite face, int frame)
{
    int scale = area.height / SPRITE_PIXELS;
    int width = (int)strlen(face[0]);
    int x = rect_centered(area, 2 * scale * width, 0).x + (frame < SHAKE_FRAMES ? frame % 2 : 0);
    Rng rng = {0};

    for (int column = 0; column < width; column++) {
        int floor = area.height;

        for (int row = SPRITE_PIXELS - 1; row >= 0; row--) {
            int falling = frame - SHAKE_FRAMES - rng_below(&rng, CRUMBLE_FRAMES);
            Rect pixel = {x + 2 * scale * column, area.y + row * scale, 2 * scale, scale};

            if (face[row][column] != '#')
                continue;
            if (falling > 0) {
                floor -= floor == area.height || row == column % SPRITE_PIXELS;
                pixel.y = min_int(pixel.y + falling * falling, area.y + floor);
                pixel.height = 1;
            }
            canvas_fill(canvas, pixel, falling > 0 ? FAINT : STYLE(INK_PLAIN, .ground = INK_BAD),
                        falling > 0 ? u'▒' : ' ');
        }
    }
}

void boss_page_draw(Canvas *canvas, Rect body, const Scene *scene)
{
    const Rules *rules = scene->setup->rules;
    const ClimbState *progress = &scene->state->climb;
    const Boss *boss = &rules->climb->bosses[progress->boss];
    bool falls = boss_falls_in(scene->event);
    bool is_summit = progress->level == SUMMIT_LEVEL;
    int face_rows = SPRITE_PIXELS * (body.height >= 2 * SPRITE_PIXELS + OTHER_ROWS ? 2 : 1);
    Rect area = rect_centered(body, body.width, face_rows + OTHER_ROWS);
    const char *word = !falls ? boss->name : is_summit ? "summit!" : "beaten!";
    Label name = boons_capitalize(boss->name);
    int y = area.y + face_rows + 1;

    draw_face(canvas, (Rect){area.x, area.y, area.width, face_rows},
              mode_view(rules)->boss_faces[progress->boss], falls ? scene->frame : 0);
    if (!canvas->is_ascii && lettering_width(word) <= area.width)
        lettering_draw(canvas, rect_centered(area, lettering_width(word), 0).x, 2 * y,
                       STYLE(falls ? INK_GOOD : INK_STRONG, .looks = LOOK_WRITING), word);
    y += SPRITE_ROWS;
    canvas_focus(canvas, area.x, y);
    if (falls) {
        canvas_center(canvas, area, y, BOLD(INK_PLAIN), "%s has fallen", name.text);
        if (scene->event->gain > 0)
            canvas_center(canvas, area, y + 1, PLAIN, "bonus +%d", scene->event->gain);
        return;
    }
    canvas_center(canvas, area, y, BOLD(INK_PLAIN),
                  is_summit ? "%s guards the summit" : "%s guards level %d", name.text,
                  progress->level);
    area = rect_centered(area,
                         min_int(glyph_count(boss->text), max_int(WORDS_WIDTH, area.width - 4)), 2);
    area.y = y + 2;
    canvas_wrap(canvas, area, PLAIN, boss->text);
    canvas_add_button(canvas, body, ACTION_SELECT, NO_ITEM);
}
