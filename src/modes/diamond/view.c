#include "modes/diamond/view.h"

#include <inttypes.h>

#include "core/text.h"
#include "modes/diamond/rules.h"
#include "modes/groups_view.h"
#include "ui/view/banner.h"
#include "ui/view/frame.h"

enum { SECOND = 1000 };
enum { WARNING_SECONDS = 20, HURRY_SECONDS = 10 };

static const Hint keys[] = {{ACTION_SELECT, "clear"}};

/* It starts in their top row and rises through the clearing and the fall. */
void diamond_draw_tag(Canvas *canvas, const Scene *scene, Ink ink, const char *text)
{
    int risen = scene->frame + (scene_plays(scene, EVENT_FELL) ? 1 : 0);

    FOR_EACH_CELL (cell, &scene->state->board) {
        if (cells_have(&scene->event->cells, cell)) {
            tiles_draw_tag(canvas, &scene->grid, grid_center_x(&scene->grid, cell.column),
                           grid_center_y(&scene->grid, cell.row) - risen, ink, text);
            return;
        }
    }
}

static void draw_praise(Canvas *canvas, const Scene *scene)
{
    const char *praise = diamond_praise(cells_count(&scene->event->cells));

    if (!praise)
        return;
    Label tag = label_of(" %s! ", praise);
    diamond_draw_tag(canvas, scene, INK_LIGHT, tag.text);
}

static void draw_board(Canvas *canvas, const Scene *scene)
{
    groups_draw_board(canvas, scene, 2, DIAMOND(scene->state)->level);
    if (scene_plays(scene, EVENT_CLEARED) || scene_plays(scene, EVENT_FELL))
        draw_praise(canvas, scene);
}

static int seconds_left(const State *state)
{
    return (diamond_time_left(state) + SECOND - 1) / SECOND;
}

static Ink clock_ink(const State *state)
{
    int seconds = seconds_left(state);

    return seconds <= HURRY_SECONDS ? INK_BAD : seconds <= WARNING_SECONDS ? INK_ACCENT : INK_WATER;
}

/* The player's eyes are on the board, so its lower edge is the clock. The last seconds throb. */
void diamond_draw_frame(Canvas *canvas, const Scene *scene)
{
    Rect edge = rect_inset(scene->grid.inside, -1, 0);
    int seconds = seconds_left(scene->state);
    int most = max_int(DIAMOND_LEVEL_TIME, DIAMOND(scene->state)->time_most) / SECOND;
    bool throbs = seconds <= HURRY_SECONDS && seconds % 2 == 0;

    frame_draw_numbered(canvas, scene);
    canvas_fill(canvas,
                (Rect){edge.x, edge.y + edge.height, (seconds * edge.width + most - 1) / most,
                       scene->grid.size.below},
                STYLE(clock_ink(scene->state)),
                throbs                        ? u'█'
                : canvas->is_ascii            ? u'━'
                : scene->grid.size.height > 1 ? u'▀'
                                              : u'▄');
}

void diamond_draw_time(Panel *panel, const State *state)
{
    int seconds = seconds_left(state);

    panel_figure(panel, "time", seconds <= WARNING_SECONDS ? clock_ink(state) : INK_PLAIN, "%d s",
                 seconds);
}

void diamond_draw_meter(Panel *panel, const State *state, int goal)
{
    panel_headline(panel, "score", INK_PLAIN, state->score, 0);
    panel_gap(panel);
    panel_meter(panel, "meter", INK_WATER, min_int(DIAMOND(state)->meter, goal), goal);
}

static void draw_panel(Panel *panel, const Scene *scene)
{
    diamond_draw_meter(panel, scene->state, DIAMOND_METER_FULL);
    panel_gap(panel);
    diamond_draw_time(panel, scene->state);
    panel_figure(panel, "level", INK_PLAIN, "%d", DIAMOND(scene->state)->level);
}

static void draw_icon(Canvas *canvas, int x, int y)
{
    tiles_draw_row(canvas, x, y, FACE_GEM, "253");
}

static int draw_legend(Canvas *canvas, int x, int y)
{
    return groups_draw_legend(canvas, x, y, "2111344", "Gems that touch merge into one shape.");
}

static void preview(const Scene *scene, Message *message)
{
    int size = groups_size_in_hand(scene);

    if (scene->tip)
        groups_preview_tip(scene, message);
    else if (size == 1)
        message_set(message, INK_FAINT, "A lone gem would drain the meter");
    else if (size > 1)
        message_set(message, INK_PLAIN, "These %d would add %d to the meter", size,
                    diamond_meter_gain(DIAMOND(scene->state)->level, size));
}

static void narrate(const Event *event, Message *message)
{
    const Diamond *diamond = DIAMOND(&event->state);
    int size = cells_count(&event->cells);

    if (event->kind == EVENT_LEVEL)
        banner_narrate_level(event, "Level", diamond->level, message);
    else if (event->kind != EVENT_CLEARED)
        return;
    else if (size == 1 && diamond->meter == 0)
        message_set(message, INK_BAD, "A lone gem: the meter is empty");
    else if (size == 1)
        message_set(message, INK_BAD, "A lone gem took %d off the meter", DIAMOND_LONE_COST);
    else if (diamond_praise(size))
        message_set(message, INK_GOOD, "%s! +%d", diamond_praise(size), event->gain);
    else
        message_set(message, INK_GOOD, "Cleared %d: +%d", size, event->gain);
}

static Timing timing(const Event *event)
{
    Timing usual = tiles_timing(event);

    /* Slow enough for the praise to be read. */
    if (usual.frames > 0 && diamond_praise(cells_count(&event->cells)))
        usual.frame_time = 200 / usual.frames;
    return usual;
}

static PlayTime next_beat(const State *state)
{
    return state->clock + (PlayTime)((diamond_time_left(state) - 1) % SECOND + 1);
}

static Label verdict(const State *state)
{
    return groups_verdict(DIAMOND(state)->level);
}

const View diamond_view = {
    .goal = "Fill the meter within a minute by clearing groups of like gems. Lone gems drain it.",
    .rules = "Fill the meter to 1000 within 60 seconds, level after level. The bar under the "
             "board is the time left.\n\n"
             "Clearing a gem takes all the gems of its kind that touch it, edge to edge. Larger "
             "groups fill the meter faster, and each level fills it more slowly. A lone gem takes "
             "30 off.\n\n"
             "A group of n scores 10 × n × (n − 1). Each second left over scores 10 × the level."
             "\n\nFor speed, click a gem or type its column and then its row: 35 clears column 3, "
             "row 5.",
    .keys = keys,
    .key_count = COUNT_OF(keys),
    .sizes = tile_sizes,
    .size_count = TILE_SIZE_COUNT,
    .strip_rows = 2,
    .clears_on_aim = true,
    .draw_frame = diamond_draw_frame,
    .draw_board = draw_board,
    .draw_panel = draw_panel,
    .draw_icon = draw_icon,
    .draw_legend = draw_legend,
    .handle = groups_handle,
    .preview = preview,
    .narrate = narrate,
    .timing = timing,
    .next_beat = next_beat,
    .verdict = verdict,
};
