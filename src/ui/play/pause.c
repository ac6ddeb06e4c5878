#include "ui/play/pause.h"

#include "core/climb.h"
#include "core/text.h"
#include "ui/draw/lettering.h"
#include "ui/view/view.h"

enum { GOAL_WIDTH = 34 };

bool pause_offers_untimed(const Game *game)
{
    return game->played == 0 && game->setup.rules->untimed_option &&
           game->setup.origin != ORIGIN_DAILY;
}

Setup pause_untimed_setup(const Game *game)
{
    Setup setup = game->setup;

    setup.options[setup.rules->untimed_option - setup.rules->options] = true;
    return setup;
}

void pause_add_hints(Hints *hints, const Game *game)
{
    hints_add(hints, ACTION_SELECT, game->played == 0 ? "start" : "continue");
    if (pause_offers_untimed(game))
        hints_add(hints, ACTION_UNTIMED, "untimed");
}

static void draw_button(Canvas *canvas, Rect board, int y, Style style, Hint hint)
{
    Label words = label_of(" %s to %s ", keymap_label(canvas->keys, hint.action).text, hint.label);

    Rect button = rect_centered((Rect){board.x, y, board.width, 1}, glyph_count(words.text), 1);
    canvas_text(canvas, button.x, y, style, words.text);
    canvas_add_button(canvas, button, hint.action, NO_ITEM);
}

/* Takes `rows` out of what is spare if it can, and returns how many it took. */
static int claim_rows(int *spare, int rows)
{
    if (*spare < rows)
        return 0;
    *spare -= rows;
    return rows;
}

/* A new game's goal, or what is new in a climb's level; or NULL. */
static const char *words_for(const Game *game)
{
    const Rules *rules = game->setup.rules;

    if (game->played == 0)
        return mode_view(rules)->goal;
    return rules->climb ? climb_news(rules->climb, game->state.climb.level) : NULL;
}

void pause_draw(Canvas *canvas, const Game *game, const char *reason, Rect board)
{
    bool is_new = game->played == 0;
    bool has_offer = pause_offers_untimed(game);
    const char *words = words_for(game);
    const char *name = game->setup.rules->name;
    Rect goal = rect_centered(board, min_int(board.width - 2, GOAL_WIDTH), 0);

    goal.height = words ? canvas_wrap(canvas, goal, PLAIN, words) : 0;

    /* The words come first. What room is left goes to blank lines, and then to large letters. */
    int spare = board.height - 2 - goal.height - has_offer;
    bool can_letter = is_new && !canvas->is_ascii && lettering_width(name) + 2 <= board.width;
    int lower_gap = claim_rows(&spare, 1);
    int upper_gap = claim_rows(&spare, words != NULL);
    int word_rows = claim_rows(&spare, can_letter ? SPRITE_ROWS + 1 : 0);
    int offer_gap = claim_rows(&spare, has_offer);
    int y = board.y + spare / 2;

    canvas_add_button(canvas, board, ACTION_SELECT, NO_ITEM);
    if (word_rows > 0)
        lettering_draw(canvas, board.x + (board.width - lettering_width(name)) / 2, 2 * y + 1,
                       STYLE(INK_STRONG, .looks = LOOK_WRITING), name);
    y += word_rows;
    canvas_center(canvas, board, y, BOLD(INK_PLAIN), "%s", reason);
    canvas_focus(canvas, board.x, y);
    goal.y = y + 1 + upper_gap;
    if (words)
        canvas_wrap(canvas, goal, PLAIN, words);
    y = goal.y + goal.height + lower_gap;
    draw_button(canvas, board, y, STYLE(INK_ACCENT, .looks = LOOK_REVERSE),
                (Hint){ACTION_SELECT, is_new ? "start" : "continue"});
    if (has_offer)
        draw_button(canvas, board, y + 1 + offer_gap, FAINT,
                    (Hint){ACTION_UNTIMED, "play untimed"});
}
