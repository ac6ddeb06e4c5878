#include "ui/play/advice.h"

#include "core/text.h"
#include "puzzle/puzzles.h"
#include "store/saves/scouting.h"
#include "ui/confirm.h"

/* Gives no moves if there is something to say instead. */
static Plan plan_puzzle(const Game *game, Message *notice)
{
    Advice advice = puzzle_advise(game);

    if (advice.outcome == UNSOLVABLE)
        message_set(notice, INK_BAD, "This puzzle has no solution");
    else if (advice.outcome == GAVE_UP)
        message_set(notice, INK_BAD, "No tip: there is too much to search");
    else if (advice.undos > 0)
        message_set(notice, INK_ACCENT, "Tip: no win from here; undo %d move%s", advice.undos,
                    text_plural(advice.undos));
    return advice.plan;
}

/* What a tip would cost, as the end of a question, or NULL. */
static const char *cost_of_tip(const Game *game)
{
    if (why_unranked(game) == RANKED)
        return "take a tip and leave the game unranked";
    if (setup_is_puzzle(&game->setup) && game->tips == 0 &&
        (game->setup.par > 0 || game->setup.rules->has_free_moves))
        return "take a tip and give up gold";
    return NULL;
}

void advice_show(Session *session, const Input *input)
{
    Player *player = &session->player;
    const Game *game = &player->game;

    if (scouting_forbids_help(&player->ui->store, &game->setup, day_today())) {
        message_set(&player->ui->notice, INK_ACCENT, "No tips here: this is a daily's deal");
        return;
    }
    if ((cost_of_tip(game) && !confirm(player->ui, input, cost_of_tip(game))) ||
        !session_move(session, (Move){.verb = VERB_TIP}))
        return;
    player->tip = (Tip){.from = game->state};
    if (setup_is_puzzle(&game->setup))
        player->tip.plan = plan_puzzle(game, &player->ui->notice);
    else
        player->tip.plan = mode_plan(game);

    Move first = player->tip.plan.moves[0];
    Arguments arguments = rules_verb(game->setup.rules, first.verb)->arguments;
    if (arguments != TAKES_NOTHING)
        player->control = (Control){.cursor = move_cell(first)};
    if (arguments == TAKES_CELL_AND_TILE)
        player->control =
            (Control){.cursor = move_cell(first), .in_hand = first.tile, .insists = true};
}
