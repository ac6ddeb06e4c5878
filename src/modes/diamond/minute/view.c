#include "modes/diamond/view.h"
#include "core/text.h"
#include "modes/diamond/minute/rules.h"
#include "modes/groups_view.h"

static void draw_panel(Panel *panel, const Scene *scene)
{
    panel_headline(panel, "score", INK_PLAIN, scene->state->score, 0);
    panel_gap(panel);
    diamond_draw_time(panel, scene->state);
    panel_figure(panel, "board", INK_PLAIN, "%d of %d", DIAMOND(scene->state)->level,
                 MINUTE_BOARDS);
}

static void preview(const Scene *scene, Message *message)
{
    int size = groups_size_in_hand(scene);

    if (scene->tip)
        groups_preview_tip(scene, message);
    else if (size > 1)
        message_set(message, INK_PLAIN, "These %d would score %d", size, diamond_points(size));
}

static void narrate(const Event *event, Message *message)
{
    if (event->kind == EVENT_DEALT)
        text_append(message->text, sizeof message->text, ", and a new board");
    else if (event->kind == EVENT_CLEARED)
        message_set(message, event->gain > 0 ? INK_GOOD : INK_FAINT, "Cleared %d: +%d",
                    cells_count(&event->cells), event->gain);
}

static Label verdict(const State *state)
{
    return diamond_time_left(state) > 0
               ? label_of("all %d boards played", MINUTE_BOARDS)
               : label_of("time ran out on board %d", DIAMOND(state)->level);
}

const View diamond_minute_view = {
    .goal = "Three boards in one minute. Large groups score far more, so clear the other colours "
            "and let one gather.",
    .rules = "Score all you can from three boards in 60 seconds. The bar under the board is the "
             "time left.\n\n"
             "Clearing a gem takes all the gems of its kind that touch it, edge to edge. The rest "
             "fall, and nothing refills. When no group of three is left, the next board comes.\n\n"
             "A group of n scores 10 × n × (n − 1), so 3 gems make 60 and 20 make 3800. A lone gem "
             "scores nothing, but may be in the way."
             "\n\nFor speed, click a gem or type its column and then its row: 35 clears column 3, "
             "row 5.",
    .draw_panel = draw_panel,
    .preview = preview,
    .narrate = narrate,
    .verdict = verdict,
};
