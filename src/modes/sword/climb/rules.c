#include "modes/sword/climb/rules.h"

#include "modes/sword/climb/waves.h"

enum { LIFE_A_VIGOR = 3 };

static const Boon boons[SWORD_BOON_COUNT] = {
    [SWORD_PIERCE] = {"pierce", "A block at the sword stabs every foe in its column.", .most = 2},
    [SWORD_BURN] = {"burn", "Gold burns the foe that it lands on, with no draw.", .most = 1},
    [SWORD_ECHO] = {"echo", "A draw that slays a foe cuts the covered ones a second time.",
                    .most = 1},
    [SWORD_BURST] = {"burst", "A slain foe bursts, and hits the foes next to it.", .most = 2},
    [SWORD_HOLD] = {"hold", "Put a piece aside, and swap it back in when it suits you.", .most = 1},
    [SWORD_MORTAR] = {"mortar", "A row with one gap left fills itself with steel.", .most = 1},
    [SWORD_GILD] = {"gild", "Every piece has one more block of gold.", .most = 1},
    [SWORD_PARRY] = {"parry", "Stop one strike in each level, and hit back.", .most = 2},
    [SWORD_THIRST] = {"thirst", "Heal 1 whenever one piece slays two foes or more.", .most = 1},
    [SWORD_DAZE] = {"daze", "A foe that a draw wounds waits two moves longer to strike.",
                    .most = 1},
    [SWORD_VIGOR] = {"vigor", "Gain 3 life now, and hold 3 more from here on.", .most = 6},
};

/* The first two are where the ordinary game has them, since its rules read them. */
static const Option options[] = {SWORD_LIFE_OPTION, SWORD_MIRRORS_OPTION, SWORD_UNTIMED_OPTION};

static const Verb verbs[] = {SWORD_VERBS, {"hold", TAKES_NOTHING}};

static void begin_level(State *state, const Setup *setup, Events *events)
{
    Sword *sword = SWORD(state);
    int full_life =
        setup->options[SWORD_OPTION_LIFE] + LIFE_A_VIGOR * climb_held(state, SWORD_VIGOR);

    (void)events;
    sword->life += (uint8_t)(full_life - sword->full_life);
    sword->full_life = (uint8_t)full_life;
    sword->parries = (uint8_t)climb_held(state, SWORD_PARRY);
    sword->wave = state->climb.level;
    sword->army = climb_wave_army(sword->wave, &state->dealer.rng);
    sword->pieces_used = 0;
    sword->hurt = false;
    state->board = board_empty(WELL_COLUMNS, WELL_ROWS);
    sword_bring_next_piece(state, setup);
}

static void launch(State *state, const Setup *setup, Events *events)
{
    Sword *sword = SWORD(state);

    sword->has_swapped = false;
    battle_land_piece(state, events);
    if (army_foes(&sword->army) > 0)
        battle_let_foes_act(state, events);
    if (sword->life == 0)
        state->status = STATUS_OVER;
    else if (army_foes(&sword->army) == 0)
        climb_complete_level(state, sword_reward_wave(state), events);
    else
        sword_bring_next_piece(state, setup);
}

static const char *swap(State *state, const Setup *setup)
{
    Sword *sword = SWORD(state);
    Tile taken = sword->put_aside;

    if (!sword_can_swap(state))
        return sword->has_swapped ? "this piece must be played first" : "that takes the hold boon";
    sword->has_swapped = true;
    sword->put_aside = sword->kind;
    if (taken == TILE_EMPTY)
        sword_bring_next_piece(state, setup);
    else
        sword_bring_piece(state, taken);
    return NULL;
}

static const char *make_move(State *state, const Setup *setup, Move move, Events *events)
{
    if (move.verb == SWORD_SWAP)
        return swap(state, setup);
    if (move.verb != SWORD_LAUNCH)
        return sword_move(state, setup, move, events);
    launch(state, setup, events);
    return NULL;
}

static Shape shape(const Setup *setup)
{
    Shape ordinary = sword_shape(setup);

    ordinary.symbols = UNIT_SYMBOLS_WITH_BOSSES;
    return ordinary;
}

static int list_facts(const State *state, Fact facts[FACTS_MAX])
{
    facts[0] = fact_number("life", SWORD(state)->life);
    return 1;
}

static const Climb climb = {boons, SWORD_BOON_COUNT, begin_level, .news = climb_wave_news};

const Rules sword_climb_rules = {
    .name = "sword",
    .form = FORM_CLIMB,
    .climb = &climb,
    .long_name = "sword-formula",
    .summary = "Slay waves and bosses, with boons",
    .options = options,
    .option_count = COUNT_OF(options),
    .untimed_option = &options[COUNT_OF(options) - 1],
    .verbs = verbs,
    .verb_count = COUNT_OF(verbs),
    .turn_verb = SWORD_LAUNCH,
    .medals = {3500, 25000, 60000},
    .untimed_medals = {7000, 40000, 60000},
    .symbols = ".12",
    .shape = shape,
    .check_board = sword_check_board,
    .start = sword_start,
    .move = make_move,
    .deadline = sword_deadline,
    .tick = sword_tick,
    .facts = list_facts,
};
