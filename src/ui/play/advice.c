#include "ui/play/advice.h"

#include "core/text.h"
#include "puzzle/puzzles.h"
#include "ui/confirm.h"
#include "ui/past.h"

static void show_move(Player *player, Plan plan)
{
    Move first = plan.moves[0];
    Arguments arguments = rules_verb(player->game.setup.rules, first.verb)->arguments;

    player->tip = (Tip){.from = player->game.state, .plan = plan};
    if (arguments != TAKES_NOTHING)
        player->control = (Control){.cursor = move_cell(first)};
    if (arguments == TAKES_CELL_AND_TILE)
        player->control =
            (Control){.cursor = move_cell(first), .in_hand = first.tile, .insists = true};
}

/* Where a turn is several moves, all but the last are made, so one key follows any puzzle's tip. */
static Plan steer(Session *session, Plan plan)
{
    const Rules *rules = session->player.game.setup.rules;
    Plan rest = {0};

    for (int i = 0; i < plan.count; i++)
        if (rest.count > 0 || !rules->turn_verb || plan.moves[i].verb == rules->turn_verb ||
            !session_move(session, plan.moves[i]))
            plan_add(&rest, plan.moves[i]);
    return rest;
}

/* The best medal that `verb` would put out of reach, unless the player holds it already. */
static Medal medal_at_stake(const Player *player, uint8_t verb)
{
    const Game *game = &player->game;
    const Setup *setup = &game->setup;
    Medal now = medal_of_puzzle(setup->rules, game->tips, game->nudges, 1, setup->par);
    Medal then = medal_of_puzzle(setup->rules, game->tips + (verb == VERB_TIP), 1, 1, setup->par);
    Medal held = past_is_ready(player->ui) && setup->origin != ORIGIN_DAILY
                     ? progress_medal(&player->ui->history, setup)
                     : MEDAL_NONE;

    return now > then && now > held ? now : MEDAL_NONE;
}

/* The nudge comes with the question, so the move takes just one more press. */
static void offer_move(Player *player, const Input *input)
{
    Ui *ui = player->ui;
    bool has_cost = medal_at_stake(player, VERB_TIP) != MEDAL_NONE;

    confirm_ask(ui, input);
    message_set(&ui->notice, INK_ACCENT, "%s again shows the move%s",
                keymap_label(&ui->settings.keys, ACTION_TIP).text, has_cost ? ", for bronze" : "");
}

static void advise_in_puzzle(Session *session, const Input *input)
{
    Player *player = &session->player;
    Ui *ui = player->ui;
    bool has_nudge = player_nudge(player) || tip_for(&player->tip, &player->game.state);

    if (!has_nudge && medal_at_stake(player, VERB_HINT) != MEDAL_NONE &&
        !confirm(ui, input, "take a tip and give up gold"))
        return;

    Advice advice = puzzle_advise(&player->game);
    if (advice.outcome == UNSOLVABLE) {
        message_set(&ui->notice, INK_BAD, "This puzzle cannot be won");
    } else if (!*advice.nudge.words) {
        message_set(&ui->notice, INK_BAD, "No tip: there is too much to search");
    } else if (has_nudge && advice.plan.count > 0) {
        if ((medal_at_stake(player, VERB_TIP) == MEDAL_NONE ||
             confirm(ui, input, "see the move, for bronze")) &&
            session_move(session, (Move){.verb = VERB_TIP})) {
            player->nudge = (Nudge){0};
            show_move(player, steer(session, advice.plan));
        }
    } else if (has_nudge || session_move(session, (Move){.verb = VERB_HINT})) {
        player->nudge = advice.nudge;
        player->tip = (Tip){.from = player->game.state};
        if (advice.plan.count > 0)
            offer_move(player, input);
    }
}

void advice_show(Session *session, const Input *input)
{
    Player *player = &session->player;
    const Game *game = &player->game;

    if (setup_is_puzzle(&game->setup))
        advise_in_puzzle(session, input);
    else if ((why_unranked(game) != RANKED ||
              confirm(player->ui, input, "take a tip and leave the game unranked")) &&
             session_move(session, (Move){.verb = VERB_TIP}))
        show_move(player, mode_plan(game));
}
