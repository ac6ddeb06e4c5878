#include "ui/view/climb_story.h"

#include "ui/view/boons.h"

enum { WORD_ROWS = 11, FACE_ROWS = SPRITE_ROWS + 2 };

/* The bosses in the order of their acts, in gold if they fell. */
static void draw_faces(Canvas *canvas, Rect area, const Game *game)
{
    const Climb *climb = game->setup.rules->climb;
    const ClimbState *progress = &game->state.climb;
    int first = (int)setup_opening(&game->setup).climb.boss;
    int width = area.width / ACT_COUNT;

    for (int boss = 0; boss < climb->boss_count; boss++) {
        bool is_beaten = progress->bosses_beaten >> boss & 1;
        int act = boss == first ? 1 : boss == progress->boss ? climb_act_of(progress->level) : 2;
        Rect face = {area.x + (act - 1) * width, area.y, width, SPRITE_ROWS};
        Ink ink = is_beaten ? INK_GOLD_SHADE : INK_BAD;

        if (!is_beaten && boss != progress->boss)
            continue;
        boons_draw_picture(canvas, face, ink, mode_view(game->setup.rules)->boss_faces[boss]);
        canvas_center(canvas, face, face.y + SPRITE_ROWS, STYLE(ink), "%s",
                      boons_capitalize(climb->bosses[boss].name).text);
    }
}

static void tell_end(Panel *panel, const Climb *climb, const State *state)
{
    const Boss *boss = &climb->bosses[state->climb.boss];
    Label name = boons_capitalize(boss->name);
    int rank = state->climb.rank;

    if (state->status == STATUS_WON) {
        panel_words(panel, INK_GOOD, "You reached the summit at rank %d.", rank);
        if (rank < RANK_COUNT)
            panel_words(panel, INK_FAINT, "Rank %d is open, and adds this:\n%s", rank + 1,
                        climb->hardships[rank + 1]);
    } else if (climb_boss_here(state) != NO_BOSS) {
        panel_words(panel, INK_BAD, "%s ended your climb.", name.text);
        panel_words(panel, INK_FAINT, "%s", boss->text);
    } else {
        panel_words(panel, INK_PLAIN, "You fell in level %d of %d.", state->climb.level,
                    SUMMIT_LEVEL);
        panel_words(panel, INK_FAINT, "%s was waiting in level %d.", name.text,
                    climb_act_of(state->climb.level) * ACT_LEVELS);
    }
}

void climb_story_draw(Canvas *canvas, Rect area, const Game *game)
{
    const Climb *climb = game->setup.rules->climb;
    const View *view = mode_view(game->setup.rules);
    const State *state = &game->state;
    const ClimbState *progress = &state->climb;
    bool has_faces = area.height >= WORD_ROWS + FACE_ROWS && !canvas->is_ascii;
    Panel panel = panel_begin(
        canvas, rect_centered(area, area.width, WORD_ROWS + has_faces * FACE_ROWS), false);

    if (has_faces)
        draw_faces(canvas, panel_take_rows(&panel, FACE_ROWS), game);
    tell_end(&panel, climb, state);
    panel_gap(&panel);
    if (progress->best_move > 0)
        panel_figure(&panel, "best move", INK_PLAIN, "%s, in level %d",
                     boons_count(progress->best_move, climb->move_unit).text,
                     progress->best_move_level);
    for (const BoonSlot *slot = progress->slots; slot < progress->slots + progress->slot_count;
         slot++) {
        const Boon *boon = &climb->boons[slot->boon];

        canvas_text(canvas, area.x, panel.y, STYLE(boons_ink(view, boon)),
                    boons_title(boon, climb_held(state, slot->boon)).text);
        panel_figure(&panel, "", slot->times > 0 ? INK_PLAIN : INK_FAINT, "%s",
                     boons_earnings(boon, slot).text);
    }
}
