#include "ui/screens/screens.h"
#include "ui/view/boons.h"

enum { COLUMN_GAP = 3, KEY_WIDTH = 12 };

typedef struct {
    const Rules *rules;
    const State *state; /* of the game in play, or NULL */
    bool has_watchers;
    int scroll, most_scroll;
} Help;

static int draw_key(Canvas *canvas, int x, int y, Action action, const char *label)
{
    canvas_text(canvas, x, y, STYLE(INK_ACCENT), keymap_labels(canvas->keys, action).text);
    canvas_text(canvas, x + KEY_WIDTH, y, PLAIN, label);
    return y + 1;
}

/* The four directions side by side, for each of their keys: "←↓↑→ hjkl aswd". */
static void draw_arrows(Canvas *canvas, int x, int y)
{
    static const Action order[] = {ACTION_LEFT, ACTION_DOWN, ACTION_UP, ACTION_RIGHT};

    for (int set = 0; set < KEYS_AN_ACTION; set++) {
        int start = x;

        for (int i = 0; i < COUNT_OF(order); i++)
            if (canvas->keys->keys[order[i]][set] != NO_KEY)
                x = canvas_text(
                    canvas, x, y, STYLE(INK_ACCENT),
                    key_label(canvas->keys->keys[order[i]][set], canvas->is_ascii).text);
        x += x > start;
    }
    canvas_text(canvas, x + 1, y, PLAIN, "move");
}

static int draw_button(Canvas *canvas, int x, int y, Action action, const char *label)
{
    canvas_add_button(canvas, (Rect){x, y, LEGEND_WIDTH, 1}, action, (int)action);
    return draw_key(canvas, x, y, action, label);
}

static int draw_keys(Canvas *canvas, const Help *help, int x, int y)
{
    const Rules *rules = help->rules;
    const View *view = mode_view(rules);
    bool is_puzzle = rules->form == FORM_PUZZLE;
    Hints keys = {0};

    draw_arrows(canvas, x, y++);
    if (rules_use_cells(rules)) {
        canvas_text(canvas, x, y, STYLE(INK_ACCENT), "two digits");
        canvas_text(canvas, x + KEY_WIDTH, y++, PLAIN,
                    view->clears_on_aim ? "clear column, row" : "go to column, row");
    }
    hints_add_all(&keys, view->keys, view->key_count);
    if (help->state && view->add_keys)
        view->add_keys(help->state, &keys);
    for (int i = 0; i < keys.count; i++)
        if (!action_is_arrow(keys.items[i].action))
            y = draw_key(canvas, x, y, keys.items[i].action, keys.items[i].label);
    if (rules->has_undo) {
        y = draw_button(canvas, x, y, ACTION_UNDO, "undo");
        y = draw_button(canvas, x, y, ACTION_REDO, "redo");
    }
    if (rules->deadline)
        y = draw_key(canvas, x, y, ACTION_PAUSE, "pause the clock");
    if (is_puzzle)
        y = draw_button(canvas, x, y, ACTION_RETRY, "restart");
    if (is_puzzle && help->state)
        y = draw_button(canvas, x, y, ACTION_COPY, "copy, to send");
    y = draw_button(canvas, x, y, ACTION_TIP, "tip");
    y = draw_button(canvas, x, y, ACTION_NEW, is_puzzle ? "next puzzle" : "new game");
    if (help->state)
        y = draw_button(canvas, x, y, ACTION_LESSON, "lesson");
    if (help->has_watchers)
        y = draw_button(canvas, x, y, ACTION_PUBLIC, "hide from watchers");
    return draw_key(canvas, x, y, ACTION_QUIT, "leave; it is kept");
}

/* The boss and the boons come first, as they are what a climber looks up. Returns the rows taken.
 */
static int draw_boons(Canvas *canvas, const Help *help, Rect area)
{
    int rows = help->state && help->rules->climb
                   ? boons_explain(canvas, area, help->rules, help->state)
                   : 0;

    return rows + (rows > 0);
}

static const char *puzzle_medals(const Rules *rules)
{
    return rules->has_free_moves
               ? "Gold is a win with no tip. A tip says where to look, for silver; a second shows "
                 "the move, for bronze."
               : "Gold is a win in par, the fewest moves, with no tip. A tip says where to look, "
                 "for silver; a second shows the move, for bronze.";
}

/* Returns the rows that it takes. */
static int draw_text(Canvas *canvas, const Help *help, Rect body, int top)
{
    const View *view = mode_view(help->rules);
    bool is_wide = body.width == PAGE_WIDTH;
    Rect clip = canvas_clip(canvas, body);
    int first = top + draw_boons(canvas, help, (Rect){body.x, top, body.width, 0});
    Rect words = {body.x, first, is_wide ? body.width - LEGEND_WIDTH - COLUMN_GAP : body.width,
                  INT16_MAX};
    int words_end = first + canvas_wrap(canvas, words, PLAIN, view->rules);

    words.y = words_end + 1;
    if (help->rules->form == FORM_PUZZLE)
        words_end = words.y + canvas_wrap(canvas, words, PLAIN, puzzle_medals(help->rules));
    else if (rules_have_summit(help->rules))
        words_end = words.y + canvas_wrap(canvas, words, PLAIN,
                                          "Every fourth level has a boss. Beat the third, at level "
                                          "12, and the climb is won.");

    int x = is_wide ? body.x + body.width - LEGEND_WIDTH : body.x;
    int y = is_wide ? first : words_end + 1;

    y += view->draw_legend(canvas, x, y) + 1;
    y = max_int(words_end, draw_keys(canvas, help, x, y));
    canvas->clip = clip;
    return y - top;
}

static void draw(Canvas *canvas, void *screen)
{
    enum { PAGE_LINES = 4 };
    Help *help = screen;
    Hints hints = {0};
    int rows = draw_text(canvas, help, page_area(canvas, PAGE_WIDTH, 0), 0);
    int height = min_int(max_int(rows + PAGE_LINES, PAGE_HEIGHT), canvas->height);

    help->most_scroll = max_int(0, rows + PAGE_LINES - height);
    help->scroll = min_int(help->scroll, help->most_scroll);
    if (help->most_scroll > 0)
        hints_add(&hints, ACTION_UP, "scroll");
    hints_add(&hints, ACTION_QUIT, "back");

    Rect body = page_draw(canvas, height, help->rules->name, "how to play", &hints);
    draw_text(canvas, help, body, body.y - help->scroll);
    if (help->scroll > 0)
        canvas_text(canvas, body.x, body.y - 1, FAINT, "↑ more");
    if (help->scroll < help->most_scroll)
        canvas_text(canvas, body.x, body.y + body.height, FAINT, "↓ more");
}

static Action run(Ui *ui, const Rules *rules, const State *state)
{
    enum { SCROLL_STEP = 3 };
    Help help = {.rules = rules, .state = state, .has_watchers = *ui->store.shared != '\0'};
    Input input;

    while (ui_next(ui, draw, &help, NEVER, &input)) {
        if (input.item != NO_ITEM)
            return input.action;
        if (input_goes_back(&input) || input.action == ACTION_HELP || input.action == ACTION_SELECT)
            break;
        help.scroll += SCROLL_STEP * ((input.action == ACTION_DOWN) - (input.action == ACTION_UP));
        help.scroll = clamp_int(help.scroll, 0, help.most_scroll);
    }
    return ACTION_NONE;
}

Action help_screen(Ui *ui, const Rules *rules)
{
    return run(ui, rules, NULL);
}

Action help_game_screen(Ui *ui, const Game *game)
{
    return run(ui, game->setup.rules, &game->state);
}
