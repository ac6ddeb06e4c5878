#include "ui/view/banner.h"

#include "core/text.h"
#include "ui/draw/lettering.h"

enum { UNROLL_FRAMES = 3, COUNT_FRAMES = 6, LEVEL_FRAMES = 20, FRAME_TIME = 60 };

/* A board of fewer rows has no room for the large word. */
enum { TALL_BOARD = 12 };

static const char large_word[] = "clear!";

/* Covers the frame's sides too. Returns the rows to write on. */
static Rect draw_ribbon(Canvas *canvas, const Grid *grid, int rows)
{
    Rect ribbon = rect_centered(grid->inside, grid->inside.width + 2, rows + 2);
    Rect middle = rect_inset(ribbon, 0, 1);

    canvas_fill(canvas, ribbon, STYLE(INK_GOOD), u'━');
    canvas_fill(canvas, middle, PLAIN, ' ');
    return middle;
}

static int line_count(const char *detail)
{
    return *detail ? 2 : 1;
}

void banner_draw(Canvas *canvas, const Grid *grid, const char *headline, const char *detail)
{
    Rect ribbon = draw_ribbon(canvas, grid, line_count(detail));

    canvas_center(canvas, ribbon, ribbon.y, BOLD(INK_GOOD), "%s", headline);
    canvas_center(canvas, ribbon, ribbon.y + 1, PLAIN, "%s", detail);
}

static void draw_large(Canvas *canvas, const Grid *grid, const char *headline, const char *detail)
{
    Rect ribbon = draw_ribbon(canvas, grid, SPRITE_ROWS + 1 + line_count(detail));
    int x = ribbon.x + (ribbon.width - lettering_width(large_word)) / 2;

    lettering_draw(canvas, x, 2 * ribbon.y + 1, STYLE(INK_GOOD, .looks = LOOK_WRITING), large_word);
    canvas_center(canvas, ribbon, ribbon.y + SPRITE_ROWS + 1, BOLD(INK_PLAIN), "%s", headline);
    canvas_center(canvas, ribbon, ribbon.y + SPRITE_ROWS + 2, PLAIN, "%s", detail);
}

void banner_draw_level(Canvas *canvas, const Scene *scene, const char *noun, int level)
{
    const Grid *grid = &scene->grid;
    Rect frame = rect_inset(grid->inside, -1, -1);
    int rolled_up = max_int(0, UNROLL_FRAMES - 1 - scene->frame) * frame.width / UNROLL_FRAMES;
    int counted = min_int(scene->frame + 1, COUNT_FRAMES);
    int bonus = scene->event->gain;
    Label detail = {""};

    Label headline = label_of("%s %d complete", noun, level);
    if (bonus > 0)
        detail = label_of("bonus +%d", max_int(1, bonus * counted / COUNT_FRAMES));

    Rect clip = canvas_clip(canvas, rect_inset(frame, rolled_up / 2, 0));
    if (grid->inside.height >= TALL_BOARD && !canvas->is_ascii)
        draw_large(canvas, grid, headline.text, detail.text);
    else
        banner_draw(canvas, grid, headline.text, detail.text);
    canvas->clip = clip;
}

void banner_narrate_level(const Event *event, const char *noun, int level, Message *message)
{
    message_set(message, INK_GOOD, "%s %d complete", noun, level);
    if (event->gain > 0)
        text_append(message->text, sizeof message->text, ": bonus +%d", event->gain);
}

Timing banner_timing(void)
{
    return (Timing){
        .frames = LEVEL_FRAMES, .frame_time = FRAME_TIME, .stops_clock = true, .rings_bell = true};
}
