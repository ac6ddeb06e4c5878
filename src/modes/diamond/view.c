#include "core/text.h"
#include "modes/diamond/rules.h"
#include "modes/groups_view.h"
#include "ui/view/frame.h"

enum { SECOND = 1000, HURRY_SECONDS = 10 };

static const Hint keys[] = {{ACTION_SELECT, "clear"}};

/* The praise starts in the group's top row and rises through the clearing and the fall. */
static void draw_praise(Canvas *canvas, const Scene *scene)
{
    const CellSet *cells = &scene->event->cells;
    const char *praise = diamond_praise(cells_count(cells));
    int risen = scene->frame + (scene_plays(scene, EVENT_FELL) ? 1 : 0);
    Label tag;

    if (!praise)
        return;
    text_format(tag.text, sizeof tag.text, " %s! ", praise);
    FOR_EACH_CELL (cell, &scene->state->board) {
        if (cells_have(cells, cell)) {
            tiles_draw_tag(canvas, &scene->grid, grid_center_x(&scene->grid, cell.column),
                           grid_center_y(&scene->grid, cell.row) - risen, INK_WATER, tag.text);
            return;
        }
    }
}

static void draw_board(Canvas *canvas, const Scene *scene)
{
    groups_draw_board(canvas, scene, 2, DIAMOND(scene->state)->level);
    if (scene_plays(scene, EVENT_CLEARED) || scene_plays(scene, EVENT_FELL))
        draw_praise(canvas, scene);
}

static void draw_panel(Panel *panel, const Scene *scene)
{
    const Diamond *diamond = DIAMOND(scene->state);
    int seconds = (diamond_time_left(scene->state) + SECOND - 1) / SECOND;
    Label figure;

    text_format(figure.text, sizeof figure.text, "%d s", seconds);
    panel_meter(panel, "time", seconds <= HURRY_SECONDS ? INK_BAD : INK_WATER, seconds,
                DIAMOND_LEVEL_TIME / SECOND, figure.text);
    panel_gap(panel);
    text_format(figure.text, sizeof figure.text, "%d/%d",
                min_int(diamond->meter, DIAMOND_METER_FULL), DIAMOND_METER_FULL);
    panel_meter(panel, "meter", INK_GOOD, diamond->meter, DIAMOND_METER_FULL, figure.text);
    groups_draw_figures(panel, scene->state, diamond->level);
}

static void draw_icon(Canvas *canvas, int x, int y)
{
    tiles_draw_row(canvas, x, y, FACE_GEM, "253");
}

static int draw_legend(Canvas *canvas, int x, int y)
{
    return groups_draw_legend(canvas, x, y, "1234567");
}

static void preview(const Scene *scene, Message *message)
{
    int size = groups_begin_preview(scene, message);

    text_append(message->text, sizeof message->text, "meter %+d",
                diamond_meter_gain(DIAMOND(scene->state)->level, size));
}

static void narrate(const Event *event, Message *message)
{
    int size = cells_count(&event->cells);

    if (event->kind == EVENT_LEVEL)
        groups_narrate_level(event, DIAMOND(&event->state)->level, message);
    else if (event->kind == EVENT_CLEARED && size == 1)
        message_set(message, INK_BAD, "A lone gem cost %d", DIAMOND_LONE_COST);
    else if (event->kind == EVENT_CLEARED && diamond_praise(size))
        message_set(message, INK_GOOD, "%s! +%d", diamond_praise(size), event->gain);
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
    .goal = "Fill the meter within a minute by clearing groups of matching gems. A lone gem costs.",
    .rules = "Fill the meter to 1000 within 60 seconds, level after level.\n\n"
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
    .strip_rows = 3,
    .frame_top = 1,
    .draw_frame = frame_draw_numbered,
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
