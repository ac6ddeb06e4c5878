#include "modes/sword/climb/rules.h"

#include "modes/sword/climb/waves.h"

enum { LIFE_A_VIGOR = 3, LIFE_A_BURN = 2 };
enum { LIFE_A_PASS = 3, LIFE_A_BOSS = 6 };

/* The first two are where the ordinary game has them, since its rules read them. */
static const Option options[] = {SWORD_LIFE_OPTION, SWORD_MIRRORS_OPTION, SWORD_UNTIMED_OPTION};

static const Verb verbs[] = {SWORD_VERBS, {"hold", TAKES_NOTHING}, {"draw", TAKES_NOTHING}};

/* Returns the life gained. */
static int heal(Sword *sword, int life)
{
    int gained = min_int(life, sword->full_life - sword->life);

    sword->life = (uint8_t)(sword->life + gained);
    return gained;
}

static void pass(State *state)
{
    heal(SWORD(state), LIFE_A_PASS);
}

/* The ordinary rules bring a plain piece. */
static void adapt_piece(State *state)
{
    SWORD(state)->piece = boons_piece(state, SWORD(state)->kind, SWORD(state)->has_swapped);
}

static void start(State *state, const Setup *setup)
{
    sword_start(state, setup);
    adapt_piece(state);
}

static void begin_wave(State *state)
{
    Sword *sword = SWORD(state);

    sword->army = climb_has_rank(state, 1) ? waves_muster(state)
                                           : climb_wave_army(sword->wave, &state->dealer.rng);
    sword->pieces_used = 0;
    sword->hurt = sword->is_enraged = false;
    boons_empty_well(state);
}

static void begin_level(State *state, const Setup *setup, Events *events)
{
    Sword *sword = SWORD(state);
    int price = climb_held(state, SWORD_PACT) + LIFE_A_BURN * climb_held(state, SWORD_BURN);
    int full_life = max_int(1, setup->options[SWORD_OPTION_LIFE] +
                                   LIFE_A_VIGOR * climb_held(state, SWORD_VIGOR) -
                                   (climb_has_rank(state, 1) ? price : 0));
    int gained = max_int(0, full_life - sword->full_life);

    (void)events;
    sword->full_life = (uint8_t)full_life;
    heal(sword, gained);
    sword->wave = state->climb.level;
    sword->waves_beaten = 0;
    begin_wave(state);
    sword_bring_next_piece(state, setup);
    adapt_piece(state);
}

static void end_wave(State *state, const Setup *setup, Events *events)
{
    Sword *sword = SWORD(state);
    bool is_last = sword->waves_beaten + 1 == waves_in_level(state);
    int life = sword->life;
    int bonus = battle_multiplier(state) * sword_reward_wave(state);

    sword->has_swapped = false;
    if (climb_held(state, SWORD_FOOTING) ||
        (!is_last && climb_has_rank(state, SWORD_RANK_LESS_REST)))
        sword->life =
            (uint8_t)min_int(sword->life, life + SWORD_MONK_HEALS * army_has_monk(&sword->army));
    if (climb_held(state, SWORD_PACT))
        climb_earn(state, SWORD_PACT, heal(sword, sword->full_life));
    if (!is_last) {
        state->score += bonus;
        sword->waves_beaten++;
        begin_wave(state);
        EMIT(events, state, .kind = SWORD_REINFORCED, .gain = bonus);
        sword_bring_next_piece(state, setup);
        adapt_piece(state);
        return;
    }
    if (climb_boss_here(state) != NO_BOSS)
        heal(sword, LIFE_A_BOSS);
    climb_complete_level(state, bonus, events);
}

static void launch(State *state, const Setup *setup, Events *events)
{
    Sword *sword = SWORD(state);

    sword->has_swapped = false;
    battle_land_piece(state, events);
    if (army_foes(&sword->army) > 0)
        battle_let_foes_act(state, events);
    if (sword->life == 0) {
        state->status = STATUS_OVER;
    } else if (army_foes(&sword->army) == 0) {
        end_wave(state, setup, events);
    } else {
        sword_bring_next_piece(state, setup);
        adapt_piece(state);
    }
}

static const char *lunge(State *state, const Setup *setup, Events *events)
{
    if (!sword_can_lunge(state))
        return "that takes a use of the lunge boon, and a foe to cut";
    climb_use(state, SWORD_LUNGE);
    battle_lunge(state, events);
    if (army_foes(&SWORD(state)->army) == 0)
        end_wave(state, setup, events);
    return NULL;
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
    adapt_piece(state);
    climb_fire(state, SWORD_HOLD);
    return NULL;
}

static const char *make_move(State *state, const Setup *setup, Move move, Events *events)
{
    if (move.verb == SWORD_SWAP)
        return swap(state, setup);
    if (move.verb == SWORD_DRAW)
        return lunge(state, setup, events);
    if (move.verb != SWORD_LAUNCH)
        return sword_move(state, setup, move, events);
    launch(state, setup, events);
    return NULL;
}

static Shape shape(const Setup *setup)
{
    Shape ordinary = sword_shape(setup);

    ordinary.symbols =
        rules_have_summit(setup->rules) ? UNIT_SYMBOLS_WITH_BOSSES : UNIT_SYMBOLS "WGDS";
    return ordinary;
}

static int list_facts(const State *state, Fact facts[FACTS_MAX])
{
    facts[0] = fact_number("life", SWORD(state)->life);
    return 1;
}

static const Climb first_climb = {sword_first_boons, COUNT_OF(sword_first_boons), begin_level,
                                  climb_wave_news, .families = sword_families};

static const Climb climb = {
    sword_boons,
    COUNT_OF(sword_boons),
    begin_level,
    waves_news,
    sword_families,
    .pool = 14,
    .bosses = sword_bosses,
    .boss_count = COUNT_OF(sword_bosses),
    .hardships = {[SWORD_RANK_ARCHER] = "From level 2, each wave has one more archer.",
                  [SWORD_RANK_OGRES] = "An ogre has 2 more hit points.",
                  [SWORD_RANK_BOSSES] = "A boss has 7 more hit points.",
                  [SWORD_RANK_LESS_REST] = "Only a level's last wave heals you.",
                  [SWORD_RANK_GUARD] = "Two more ogres guard each boss.",
                  [SWORD_RANK_AMBUSH] = "A level's later waves first strike sooner.",
                  [SWORD_RANK_HASTE] = "From level 11, foes strike a move sooner."},
    .pass_text = "healing, up to 3 life",
    .pass = pass,
    .move_unit = "hits",
};

#define EVERY_REVISION                                                                             \
    .name = "sword", .form = FORM_CLIMB, .long_name = "sword-formula",                             \
    .summary = "Slay waves and bosses, with boons", .options = options,                            \
    .option_count = COUNT_OF(options), .untimed_option = &options[COUNT_OF(options) - 1],          \
    .verbs = verbs, .verb_count = COUNT_OF(verbs), .turn_verb = SWORD_LAUNCH, .symbols = ".12",    \
    .shape = shape, .check_board = sword_check_board, .start = start, .move = make_move,           \
    .deadline = sword_deadline, .tick = sword_tick, .facts = list_facts

static const Rules first_revision = {EVERY_REVISION, .climb = &first_climb,
                                     .medals = {3500, 25000, 60000},
                                     .untimed_medals = {7000, 40000, 60000}};

const Rules sword_climb_rules = {EVERY_REVISION, .climb = &climb, .earlier = &first_revision};
