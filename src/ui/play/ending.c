#include "ui/play/ending.h"

#include "core/text.h"
#include "ui/past.h"
#include "ui/view/view.h"

void ending_open(Ending *ending, const Game *game)
{
    *ending = (Ending){.game = game, .match = match_new(CLOCK_FLAT_OUT, 0, 0)};
    game_start(&ending->par, &game->setup);
}

void ending_close(Ending *ending)
{
    match_free(&ending->match);
    game_free(&ending->par);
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

/* The history has this very game too, which is no rival. */
static void find_place(Ending *ending, const PastGames *history)
{
    Result own = result_of(ending->game);
    const Result *rival = NULL; /* the best of the others */
    char *words = ending->standing.text;
    int place = 1;

    for (size_t i = 0; i < history->count; i++) {
        const Result *past = &history->items[i].result;

        if (!past->is_ranked || !result_shares_table(past, &own) || result_compare(past, &own) == 0)
            continue;
        place += result_compare(past, &own) < 0;
        if (!rival || result_compare(past, rival) < 0)
            rival = past;
    }
    ending->is_best = rival && place == 1;
    if (!rival)
        text_format(words, LABEL_SIZE, "a first result to beat");
    else if (place > 1)
        text_format(words, LABEL_SIZE, "#%d; your best is %s", place, result_headline(rival).text);
    else if (result_figure(rival) == result_figure(&own))
        text_format(words, LABEL_SIZE, "Your best, on %s",
                    own.undos < rival->undos ? "undos" : "time");
    else
        text_format(words, LABEL_SIZE, "Your best was %s", result_headline(rival).text);
}

static void find_standing(Ending *ending, const Ui *ui)
{
    const char *unranked = why_unranked(&ui->store, ending->game);

    if (unranked)
        text_format(ending->standing.text, sizeof ending->standing.text, "%s", unranked);
    else if (past_is_ready(ui))
        find_place(ending, &ui->history.games);
    ending->has_standing = unranked || past_is_ready(ui);
}

void ending_work(Ending *ending, const Ui *ui)
{
    if (!ending->has_standing)
        find_standing(ending, ui);
    if (ending->match.count == 0)
        match_add(&ending->match,
                  (Lane){&ending->par, .source = {SOURCE_BOT, .skill = SKILL_BEST}});
    match_run(&ending->match, ui->now);
    ending->has_par = match_is_over(&ending->match);
}

/* A game of fewest moves is perfect in par. Any other leaves it to its rules. */
static const char *triumph_of(const Ending *ending)
{
    const Game *game = ending->game;
    const Rules *rules = game->setup.rules;

    if (game->state.status != STATUS_WON || game->tips > 0)
        return NULL;
    if (rules->ranking == RANK_BY_FEWEST_MOVES)
        return ending->has_par && game->moves <= ending->par.moves ? "Perfect" : NULL;
    return rules->triumph ? rules->triumph(&game->state) : NULL;
}

ResultCard ending_card(const Ending *ending)
{
    const Game *game = ending->game;
    const Rules *rules = game->setup.rules;
    const char *triumph = triumph_of(ending);
    bool is_won = game->state.status == STATUS_WON;
    Result result = result_of(game);
    Result par = result_of(&ending->par);
    ResultCard card = {.mood = is_won ? MOOD_WON : MOOD_PLAIN,
                       .title = is_won ? "You won!" : "Game over",
                       .figure = result_figure(&result),
                       .unit = rules->ranking == RANK_BY_SCORE ? "point" : "move"};

    if (triumph || ending->is_best) {
        card.mood = MOOD_TRIUMPH;
        card.title = triumph ? triumph : "Best yet";
    }
    result_card_add_line(&card, BOLD(INK_PLAIN), "%s",
                         mode_view(rules)->verdict(&game->state).text);
    result_card_add_line(&card, PLAIN, "par %s, by the bot",
                         ending->has_par ? result_headline(&par).text : "...");
    result_card_add_line(&card, ending->is_best ? BOLD(INK_GOOD) : FAINT, "%s",
                         ending->standing.text);
    return card;
}
