#include <inttypes.h>

#include "core/text.h"
#include "ui/draw/sprite.h"
#include "ui/screens/screens.h"

enum { CARD_WIDTH = 30, CARD_HEIGHT = 15, PAR_SLICE = 15 /* ms of the bot between two inputs */ };

typedef struct {
    Ui *ui;
    const Game *game;
    Game par; /* the bot, on the same seed */
    bool has_par, is_best, has_record, is_unsaved;
    bool shows_board; /* on a narrow screen, where the card covers it */
    Label standing;
} Ending;

void result_add_exit_lines(Ui *ui, const Game *game)
{
    const Setup *setup = &game->setup;
    Result result = result_of(game);
    char line[LINE_SIZE];

    if (setup->origin != ORIGIN_DAILY)
        return;
    text_format(line, sizeof line, "quadrille %s, %s: %s, %s%s", setup->rules->name,
                stage_name_seed(setup).text, result_headline(&result).text,
                mode_view(setup->rules)->verdict(&game->state).text,
                game->tips ? ", with tips" : "");
    ui_add_exit_line(ui, line);
    text_format(line, sizeof line,
                "Play it with --daily today, or any day with: quadrille %s --seed %" PRIu64,
                setup->rules->name, setup->seed);
    ui_add_exit_line(ui, line);
}

static const char *why_unranked(const Store *store, const Game *game)
{
    if (store_is_guest(store))
        return "unranked: a guest";
    if (game->tips > 0)
        return "unranked: a tip was shown";
    if (setup_is_hand_built(&game->setup))
        return "unranked: built by hand";
    return game_is_ranked(game) ? NULL : "unranked: a chosen seed";
}

static void find_standing(Ending *ending)
{
    const char *unranked = why_unranked(&ending->ui->store, ending->game);
    Result own = result_of(ending->game);
    const Result *best = &own;
    const PastGames *history = &ending->ui->history.games;
    int place = 1;
    int rivals = 0;

    if (unranked) {
        text_format(ending->standing.text, sizeof ending->standing.text, "%s", unranked);
        return;
    }
    if (!past_is_ready(ending->ui))
        return;
    for (size_t i = 0; i < history->count; i++) {
        const Result *past = &history->items[i].result;

        if (!past->is_ranked || !result_shares_table(past, &own))
            continue;
        rivals += result_compare(past, &own) != 0;
        place += result_compare(past, &own) < 0;
        best = result_compare(past, best) < 0 ? past : best;
    }
    ending->is_best = place == 1 && rivals > 0;
    if (place == 1)
        text_format(ending->standing.text, sizeof ending->standing.text, "%s",
                    rivals > 0 ? "Your best yet!" : "a first result to beat");
    else
        text_format(ending->standing.text, sizeof ending->standing.text, "#%d; your best is %s",
                    place, result_headline(best).text);
}

static void draw_figures(Canvas *canvas, const Ending *ending, Rect card)
{
    const Game *game = ending->game;
    const Rules *rules = game->setup.rules;
    bool is_won = game->state.status == STATUS_WON;
    bool counts_moves = rules->ranking == RANK_BY_FEWEST_MOVES;
    Label verdict = mode_view(rules)->verdict(&game->state);
    Result result = result_of(game);
    Result par = result_of(&ending->par);

    canvas_center(canvas, card, card.y - 1, BOLD(is_won ? INK_GOOD : INK_ACCENT), " %s ",
                  is_won ? "You won!" : "Game over");
    sprite_draw_number(canvas, card, card.y + 1, is_won ? INK_GOOD : INK_ACCENT,
                       result_figure(&result));
    canvas_center(canvas, card, card.y + 4, PLAIN, "%s%s", result_headline(&result).text,
                  counts_moves ? "" : " points");
    canvas_center(canvas, card, card.y + 5, BOLD(INK_PLAIN), "%s", verdict.text);
    if (game->setup.par > 0)
        canvas_center(canvas, card, card.y + 6, PLAIN, "par %d", game->setup.par);
    else if (!setup_is_puzzle(&game->setup))
        canvas_center(canvas, card, card.y + 6, PLAIN, "par %s, by the bot",
                      ending->has_par ? result_headline(&par).text : "...");
    canvas_center(canvas, card, card.y + 7, ending->is_best ? BOLD(INK_GOOD) : FAINT, "%s",
                  ending->standing.text);
}

static void draw(Canvas *canvas, void *screen)
{
    static const Hint choices[] = {
        {ACTION_NEW, "play again"},
        {ACTION_RETRY, "same seed again"},
        {ACTION_REPLAY, "watch the replay"},
        {ACTION_MENU, "menu"},
    };
    const Ending *ending = screen;
    Label seed = stage_name_seed(&ending->game->setup);
    Stage stage = {.game = ending->game,
                   .aside = seed.text,
                   .notice = &ending->ui->notice,
                   .is_unsaved = ending->is_unsaved,
                   .hides_panel = true};

    if (stage_layout(canvas, ending->game, false).is_narrow)
        hints_add(&stage.hints, ACTION_SPECIAL, ending->shows_board ? "result" : "board");
    hints_add(&stage.hints, ACTION_NEW, "play again");
    hints_add(&stage.hints, ACTION_HELP, "help");
    hints_add(&stage.hints, ACTION_QUIT, ending->ui->has_menu ? "back" : "quit");

    Layout layout = stage_draw(canvas, &stage);
    if (layout.is_narrow && ending->shows_board)
        return;

    Rect place = rect_inset(layout.page, 0, 1);
    if (layout.is_narrow)
        canvas_fill(canvas, (Rect){place.x, place.y, place.width, layout.panel.y - place.y}, PLAIN,
                    ' ');
    else
        place = (Rect){layout.panel.x - 1, layout.panel.y, CARD_WIDTH,
                       max_int(layout.panel.height, CARD_HEIGHT)};

    Rect card = card_draw(canvas, place, CARD_WIDTH, CARD_HEIGHT);
    draw_figures(canvas, ending, card);
    for (int i = 0, y = card.y + card.height - COUNT_OF(choices); i < COUNT_OF(choices); i++)
        if (choices[i].action != ACTION_REPLAY || ending->has_record)
            hint_draw(canvas, card.x + 4, y++, choices[i]);
}

static void work_on_par(Ending *ending)
{
    const Bot *bot = mode_bot(ending->par.setup.rules);
    Instant until = instant_now() + PAR_SLICE;

    while (!ending->has_par && instant_now() < until)
        ending->has_par = !bot_take_turn(bot, &ending->par, NULL);
}

/* Returns whether the screen is done with. */
static bool handle(const Session *session, const Input *input, Next *next, Start *start)
{
    Ui *ui = session->player.ui;

    switch (input->action) {
    case ACTION_NEW:
        *next = NEXT_NEW_GAME;
        return true;
    case ACTION_RETRY:
        *next = NEXT_SAME_SEED;
        return true;
    case ACTION_MENU:
        *next = NEXT_MENU;
        return true;
    case ACTION_REPLAY:
        if (!replay_file(ui, save_open_record(&session->save), "", start))
            return false;
        *next = NEXT_TAKE_OVER;
        return true;
    case ACTION_HELP:
        help_screen(ui, session->player.game.setup.rules);
        return false;
    default:
        return ui_goes_back(ui, input);
    }
}

Next result_screen(const Session *session, const Input *first, Start *start)
{
    Ui *ui = session->player.ui;
    Ending ending = {.ui = ui,
                     .game = &session->player.game,
                     .has_par = setup_is_puzzle(&session->player.game.setup),
                     .has_record = session->save.status == SAVE_FILED,
                     .is_unsaved = session->save.status == SAVE_BEHIND};
    Next next = NEXT_LEAVE;
    Input input;

    if (first && handle(session, first, &next, start))
        return next;
    find_standing(&ending);
    game_start(&ending.par, &ending.game->setup);
    while (ui_next(ui, draw, &ending, ending.has_par ? NEVER : ui->now, &input) &&
           !handle(session, &input, &next, start)) {
        ending.shows_board ^= input.action == ACTION_SPECIAL;
        if (input.kind == INPUT_WAKE)
            work_on_par(&ending);
    }
    game_free(&ending.par);
    return next;
}
