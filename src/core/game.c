#include "core/game.h"

#include "core/climb.h"
#include "core/racing.h"

void game_start(Game *game, const Setup *setup)
{
    *game = (Game){.setup = *setup, .state = setup_opening(setup)};
}

void game_free(Game *game)
{
    undo_free(&game->past);
}

static PlayTime deadline_of(const State *state, const Setup *setup)
{
    if (state->status != STATUS_PLAYING || climb_is_choosing(state) || !setup->rules->deadline)
        return PLAY_TIME_NEVER;
    return setup->rules->deadline(state, setup);
}

static bool is_racing(const State *state, const Setup *setup)
{
    return setup_is_race(setup) && state->status == STATUS_PLAYING;
}

static void run_clock(State *state, RaceState *race, const Setup *setup, PlayTime until,
                      Events *events)
{
    if (setup_is_race(setup) && until > racing_limit(setup))
        until = racing_limit(setup);
    for (PlayTime due; (due = deadline_of(state, setup)) <= until;) {
        state->clock = due;
        climb_begin_move(state);
        setup->rules->tick(state, setup, events);
        climb_end_move(state, setup, events);
        if (setup_is_race(setup)) {
            racing_judge(state, race, setup, false);
            if (state->status != STATUS_PLAYING)
                return;
        }
    }
    state->clock = until;
    if (is_racing(state, setup) && until == racing_limit(setup))
        state->status = STATUS_OVER;
}

/* Undo, redo and restart. */
static const char *retrace(Game *game, State *state, Move move)
{
    const Rules *rules = game->setup.rules;
    UndoStack *past = &game->past;

    if (!rules->has_undo)
        return "this game has no undo";
    if (move.verb == VERB_UNDO) {
        if (past->count == 0)
            return "there is nothing to undo";
        undo_step_back(past, undo_count_moves(past, rules, 1));
        game->undos++;
    } else if (move.verb == VERB_REDO) {
        if (!undo_step_forward(past))
            return "there is nothing to redo";
        game->undos--;
    } else {
        if (!setup_is_puzzle(&game->setup))
            return "only a puzzle can be restarted";
        if (undo_standing(past).steps == 0)
            return "the puzzle is at its start";
        undo_push(past, rules, &game->state, move);
    }

    PlayTime now = state->clock;
    MoveCount standing = undo_standing(past);

    *state = undo_position(past, &game->setup, past->count);
    state->clock = now;
    game->moves = standing.moves;
    game->turns = standing.turns;
    return NULL;
}

static const char *make_move(Game *game, State *state, RaceState *race, Move move, Events *events)
{
    const Rules *rules = game->setup.rules;

    if (move.verb == VERB_WAIT)
        return NULL;
    if (state->status != STATUS_PLAYING)
        return "the game ended before this move";
    if (move.verb >= VERB_BOON && move.verb <= VERB_PASS)
        return climb_choose(state, &game->setup, move, events);
    if (climb_is_choosing(state))
        return "a boon must be taken first";
    if (setup_is_race(&game->setup) && move.verb < VERB_OWN)
        return "a race has no undo and no tip";
    if (move.verb == VERB_TIP) {
        game->tips++;
        return NULL;
    }
    if (move.verb == VERB_HINT) {
        game->nudges += setup_is_puzzle(&game->setup);
        return setup_is_puzzle(&game->setup) ? NULL : "only a puzzle has nudges";
    }
    if (move.verb < VERB_OWN)
        return retrace(game, state, move);
    if (!board_has(&state->board, move_cell(move)))
        return "that cell is off the board";
    climb_begin_move(state);

    const char *refusal = rules->move(state, &game->setup, move, events);
    if (refusal)
        return refusal;
    climb_end_move(state, &game->setup, events);
    if (setup_is_race(&game->setup))
        racing_judge(state, race, &game->setup, rules_ends_turn(rules, move));
    else if (rules->has_undo)
        undo_push(&game->past, rules, &game->state, move);
    if (rules_is_mark(rules, move))
        return NULL;
    game->moves++;
    game->turns += rules_ends_turn(rules, move);
    return NULL;
}

const char *game_play(Game *game, Move move, Events *events)
{
    if (game->state.status != STATUS_PLAYING)
        return "the game has already ended";
    if (move.time < game->state.clock)
        return "this time is before the last move's";
    if (move.time > PLAY_TIME_MAX)
        return "a game cannot last over 1,000 hours";
    if (game->played == GAME_MOVES_MAX)
        return "a game cannot have over 1,000,000 moves";

    State next = game->state;
    RaceState race = game->race;
    int events_before = events ? events->count : 0;

    run_clock(&next, &race, &game->setup, move.time, events);
    const char *refusal = make_move(game, &next, &race, move, events);
    if (refusal) {
        if (events)
            events->count = events_before;
        return refusal;
    }
    game->state = next;
    game->race = race;
    game->played++;
    return NULL;
}

PlayTime game_deadline(const Game *game)
{
    PlayTime due = deadline_of(&game->state, &game->setup);
    PlayTime limit = racing_limit(&game->setup);

    return is_racing(&game->state, &game->setup) && limit < due ? limit : due;
}

bool game_is_timed(const Game *game)
{
    return game_deadline(game) != PLAY_TIME_NEVER;
}

Unranked why_unranked(const Game *game)
{
    const Setup *setup = &game->setup;

    if (setup->is_guest)
        return UNRANKED_GUEST;
    if (game->tips > 0 && !setup_is_puzzle(setup))
        return UNRANKED_TIP;
    if (!kind_info(setup_kind(setup))->can_rank)
        return UNRANKED_KIND;
    if (setup_is_hand_built(setup) && !setup_is_puzzle(setup))
        return UNRANKED_HAND_BUILT;
    if (setup->origin == ORIGIN_CHOSEN)
        return UNRANKED_CHOSEN_SEED;
    if (setup->rules->ranking == RANK_BY_FEWEST_MOVES && game->state.status == STATUS_OVER)
        return UNRANKED_LOST;
    return RANKED;
}

bool game_is_ranked(const Game *game)
{
    return game->state.status != STATUS_PLAYING && why_unranked(game) == RANKED;
}

const char *game_dead_end(const Game *game)
{
    const Rules *rules = game->setup.rules;

    if (game->state.status != STATUS_PLAYING || !rules->dead_end)
        return NULL;
    return rules->dead_end(&game->state, &game->setup);
}

bool game_is_perfect(const Game *game)
{
    return game->state.status == STATUS_WON && game->tips + game->nudges == 0 &&
           game->setup.par > 0 && game->turns <= (uint32_t)game->setup.par;
}
