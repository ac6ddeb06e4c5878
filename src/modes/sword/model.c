/*
 * Notices some of the places for the piece, and judges each roughly. The better players then try
 * the next piece on the few that look best.
 */
#include "core/model.h"
#include "modes/sword/climb/rules.h"
#include "modes/sword/tactics.h"

enum { TURNS_MAX = 3 * BEAM_TURNS_MAX, EASILY_WEIGHED = 10 };

typedef struct {
    int think, pace; /* in milliseconds */
    int notices;     /* percent of the places */
    int error;       /* in thousandths of a life */
    int pondered;    /* places on which the next piece is tried */
} Player;

static const Player players[SKILL_COUNT] = {
    [SKILL_NOVICE] = {2400, 330, 50, 500, 0},
    [SKILL_REGULAR] = {1800, 230, 80, 200, 0},
    [SKILL_EXPERT] = {1300, 150, 100, 40, 5},
};

/* With no clock a player looks twice as long, and overlooks and misjudges half as much. */
static Player unhurried(Player player)
{
    player.think *= 2;
    player.notices += (100 - player.notices) / 2;
    player.error /= 2;
    return player;
}

typedef struct {
    const Plan *turn;
    int64_t value;
} Choice;

/* The previews are on the screen, but what is left in the bag is not. */
static void look(const State *state, const Setup *setup, Sight *sight)
{
    Sword *sword = SWORD(&sight->state);

    (void)state;
    (void)setup;
    sword->in_bag = 0;
    memset(sword->bag, 0, sizeof sword->bag);
}

static State after(const State *state, const Setup *setup, const Plan *turn)
{
    State next = *state;

    for (int i = 0; i < turn->count; i++)
        setup->rules->move(&next, setup, turn->moves[i], NULL);
    return next;
}

static int64_t judge_with_next_piece(const Sight *sight, const Plan *turn)
{
    State first = after(&sight->state, &sight->setup, turn);
    Plan turns[BEAM_TURNS_MAX];
    int count = first.status == STATUS_PLAYING ? sword_list_drops(&first, &sight->state, turns) : 0;
    int64_t best = count > 0 ? INT64_MIN : sword_judge(&first, &sight->state, &sight->setup);

    for (int i = 0; i < count; i++) {
        State second = after(&first, &sight->setup, &turns[i]);
        int64_t value = sword_judge(&second, &sight->state, &sight->setup);

        best = value > best ? value : best;
    }
    return best;
}

/* Keeps the best first, and of two that are worth the same the earlier. */
static void insert(Choice choices[], int count, Choice choice)
{
    for (; count > 0 && choices[count - 1].value < choice.value; count--)
        choices[count] = choices[count - 1];
    choices[count] = choice;
}

/* Adds the drops that could follow a boon's move, or that move alone if it ends the level. */
static int list_turns_after(const Sight *sight, uint8_t verb, Plan turns[BEAM_TURNS_MAX])
{
    Plan first = {1, {{.verb = verb}}};
    State state = after(&sight->state, &sight->setup, &first);
    int count = sword_list_drops(&state, &sight->state, turns);

    for (int i = 0; i < count; i++) {
        Plan drop = turns[i];

        turns[i] = first;
        for (int move = 0; move < drop.count; move++)
            plan_add(&turns[i], drop.moves[move]);
    }
    if (count == 0)
        turns[count++] = first;
    return count;
}

static int list_turns(const Sight *sight, Plan turns[TURNS_MAX])
{
    int count = sword_list_drops(&sight->state, &sight->state, turns);

    if (sword_can_swap(&sight->state))
        count += list_turns_after(sight, SWORD_SWAP, turns + count);
    if (sword_can_lunge(&sight->state))
        count += list_turns_after(sight, SWORD_DRAW, turns + count);
    return count;
}

/* The more that the foes could take before they die, the more a misjudgement costs. */
static int error_of(const Player *player, const Army *army)
{
    int hit_points = 0;

    for (int i = 0; i < army->size; i++)
        hit_points += army->units[i].hit_points;
    return player->error * max_int(hit_points, EASILY_WEIGHED) / EASILY_WEIGHED;
}

static Plan choose(Sight *sight, const Player *player)
{
    Plan turns[TURNS_MAX];
    Choice choices[TURNS_MAX];
    int count = list_turns(sight, turns);
    int error = error_of(player, &SWORD(&sight->state)->army);
    int noticed = 0;

    choices[0].turn = &turns[0];
    for (int i = 0; i < count; i++) {
        if (i > 0 && !model_chance(sight, player->notices))
            continue;

        State next = after(&sight->state, &sight->setup, &turns[i]);
        int64_t value = sword_judge(&next, &sight->state, &sight->setup);
        insert(choices, noticed++, (Choice){&turns[i], value + rng_below(&sight->rng, error)});
    }
    for (int i = 0; i < min_int(noticed, player->pondered); i++) {
        Choice choice = {choices[i].turn, judge_with_next_piece(sight, choices[i].turn)};

        choice.value += rng_below(&sight->rng, error);
        insert(choices, i, choice);
    }
    return *choices[0].turn;
}

static bool has_same_piece(const State *planned, const State *now)
{
    return now->status == STATUS_PLAYING && !climb_is_choosing(now) &&
           SWORD(now)->wave == SWORD(planned)->wave &&
           SWORD(now)->pieces_used == SWORD(planned)->pieces_used;
}

static void plan(Sight *sight, Turn *turn)
{
    Player player =
        sword_is_untimed(&sight->setup) ? unhurried(players[sight->skill]) : players[sight->skill];
    const Sword *sword = SWORD(&sight->state);
    /* A piece that has been in play a while was thought about already. */
    bool is_fresh = sight->state.clock + SWORD_HOVER_TIME == sword->hover_ends;

    if (sword->wave > SWORD_LAST_WAVE_TRIED)
        plan_add(&turn->plan, (Move){.verb = SWORD_LAUNCH});
    else
        turn->plan = choose(sight, &player);
    turn->think = model_time(sight, is_fresh ? player.think : 2 * player.pace);
    turn->pace = model_time(sight, player.pace);
    turn->holds = has_same_piece;
}

static int rate_pass(const State *state)
{
    return 4 * min_int(SWORD(state)->full_life - SWORD(state)->life, 6);
}

extern const BoonRating sword_ratings[];

const Model sword_model = {
    .look = look, .plan = plan, .ratings = sword_ratings, .rate_pass = rate_pass};
