#include "ui/play/ending.h"

#include <inttypes.h>

#include "core/climb.h"
#include "core/text.h"
#include "store/host/tables.h"
#include "ui/past.h"
#include "ui/view/medals.h"
#include "ui/view/view.h"

static bool is_won_cleanly(const Result *result)
{
    return result->status == STATUS_WON && result_is_clean(result);
}

void ending_open(Ending *ending, const Game *game)
{
    *ending =
        (Ending){.game = game, .result = result_of(game), .match = match_new(CLOCK_FLAT_OUT, 0, 0)};
    game_start(&ending->bot, &game->setup);
}

void ending_close(Ending *ending)
{
    match_free(&ending->match);
    game_free(&ending->bot);
    LIST_FREE(&ending->bot_moves);
}

static const char *explain_unranked(const Game *game)
{
    static const char *const reasons[] = {
        [RANKED] = NULL,
        [UNRANKED_GUEST] = "unranked: a guest",
        [UNRANKED_TIP] = "unranked: a tip was shown",
        [UNRANKED_KIND] = "unranked: practice",
        [UNRANKED_HAND_BUILT] = "unranked: built by hand",
        [UNRANKED_CHOSEN_SEED] = "unranked: a chosen seed",
        [UNRANKED_LOST] = "unranked: not won",
    };

    return reasons[why_unranked(game)];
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
    else if (place > 1 && !result_is_clean(&own) && result_is_clean(rival))
        text_format(words, LABEL_SIZE, "#%d, with over %d undos", place, FREE_UNDOS);
    else if (place > 1)
        text_format(words, LABEL_SIZE, own.rank > 0 ? "#%d; best: %s" : "#%d; your best is %s",
                    place, result_standing(rival).text);
    else if (result_is_clean(&own) && !result_is_clean(rival))
        text_format(words, LABEL_SIZE, "Your best within %d undos", FREE_UNDOS);
    else if (own.rank > 0)
        text_format(words, LABEL_SIZE, "Your best climb yet");
    else if (result_figure(rival) == result_figure(&own))
        text_format(words, LABEL_SIZE, "Your best, on %s",
                    own.undos < rival->undos ? "undos" : "time");
    else
        text_format(words, LABEL_SIZE, "Your best was %s", result_headline(rival).text);
}

/* If the game is the player's entry in a table that has others too, its place there says more. */
static void find_host_place(Ending *ending, const Store *store)
{
    const Result *own = &ending->result;
    Day day = result_day(own);
    Rows rows = host_tables(store, own->rules, day);
    int place = 0, others = 0;

    for (const Row *row = rows.items; row < rows.items + rows.count; row++) {
        if (row->is_own && (day || result_compare(&row->result, own) == 0))
            place = row->place;
        others += !row->is_own && (day || result_shares_table(&row->result, own));
    }
    if (place > 0 && others > 0)
        ending->standing = label_of("#%d on this host%s", place,
                                    !day                 ? ""
                                    : day == day_today() ? " today"
                                                         : " that day");
    LIST_FREE(&rows);
}

static void find_standing(Ending *ending, const Ui *ui)
{
    const char *unranked = explain_unranked(ending->game);

    if (unranked)
        text_format(ending->standing.text, sizeof ending->standing.text, "%s", unranked);
    else if (past_is_ready(ui) && !result_day(&ending->result))
        find_place(ending, &ui->history.games);
    if (!unranked && past_is_ready(ui))
        find_host_place(ending, &ui->store);
    ending->has_standing = unranked || past_is_ready(ui);
}

static bool keep_bot_move(void *owner, Move move)
{
    Ending *ending = owner;

    if (game_play(&ending->bot, move, NULL))
        return false;
    LIST_ADD(&ending->bot_moves, move);
    return true;
}

bool ending_awaits_bot(const Ending *ending)
{
    return ending->wants_bot && (ending->match.count == 0 || !match_is_over(&ending->match));
}

void ending_work(Ending *ending, const Ui *ui)
{
    if (!ending->has_standing)
        find_standing(ending, ui);
    if (!ending_awaits_bot(ending))
        return;
    if (ending->match.count == 0)
        match_add(&ending->match, (Lane){.game = &ending->bot,
                                         .source = {SOURCE_BOT, .skill = SKILL_BEST},
                                         .play = keep_bot_move,
                                         .owner = ending});
    match_run(&ending->match, ui->now);
}

static const char *triumph_of(const Ending *ending)
{
    const Game *game = ending->game;
    const Rules *rules = game->setup.rules;

    if (result_medal(&ending->result) == MEDAL_GOLD)
        return "Gold!";
    if (rules_have_summit(rules) && game->state.status == STATUS_WON)
        return "Summit!";
    if (rules->triumph && is_won_cleanly(&ending->result) && rules->triumph(&game->state))
        return rules->triumph(&game->state);
    return ending->is_best ? "Best yet" : NULL;
}

static void add_distance(ResultCard *card, const Result *result, Medal medal)
{
    int64_t gap =
        imaxabs(medal_figure(result->rules, result->options, medal) - result_figure(result));

    if (rules_have_summit(result->rules) && medal == MEDAL_GOLD)
        result_card_add_line(card, PLAIN, "gold needs a win at rank %d", GOLD_RANK);
    else if (rules_have_summit(result->rules))
        result_card_add_line(card, PLAIN, "%s needs %s", medal_name(medal),
                             medal == MEDAL_BRONZE ? "a boss beaten" : "the summit");
    else if (result->rules->ranking == RANK_BY_SCORE)
        result_card_add_line(card, PLAIN, "%" PRId64 " short of %s", gap, medal_name(medal));
    else
        result_card_add_line(card, PLAIN, "%" PRId64 " move%s fewer for %s", gap, text_plural(gap),
                             medal_name(medal));
}

static void add_medal(ResultCard *card, const Result *result)
{
    Medal won = result_medal(result);
    Medal reached = result_reached(result);

    if (!medal_is_offered(result->rules, result->options))
        return;
    if (won != MEDAL_NONE)
        result_card_add_medal(card, won);
    if (won == reached && won != MEDAL_GOLD)
        add_distance(card, result, won + 1);
    else if (won != reached && result->undos > FREE_UNDOS)
        result_card_add_line(card, PLAIN, "no %s: over %d undos", medal_name(reached), FREE_UNDOS);
    else if (won != reached)
        result_card_add_line(card, PLAIN, "%s, had it been ranked", medal_name(reached));
}

ResultCard ending_card(const Ending *ending)
{
    const Result *result = &ending->result;
    const char *triumph = triumph_of(ending);
    bool is_won = result->status == STATUS_WON;
    ResultCard card = {.mood = is_won ? MOOD_WON : MOOD_PLAIN,
                       .title = is_won ? "You won!" : "Game over",
                       .figure = result_figure(result),
                       .unit = result->rules->ranking == RANK_BY_SCORE ? "point" : "move",
                       .undos = result->undos};

    if (triumph) {
        card.mood = MOOD_TRIUMPH;
        card.title = triumph;
    }
    if (!is_won || result->rank == 0)
        result_card_add_line(&card, BOLD(INK_PLAIN), "%s",
                             mode_view(result->rules)->verdict(&ending->game->state).text);
    add_medal(&card, result);
    if (*ending->standing.text || !ending->has_standing)
        result_card_add_line(&card, ending->is_best ? BOLD(INK_GOOD) : FAINT, "%s",
                             ending->standing.text);
    return card;
}
