/* Takes the best group that it notices. A large group catches the eye more often than a pair. */
#include "core/model.h"
#include "modes/diamond/climb/rules.h"
#include "modes/groups.h"

/* A bomb is as easy to see as a group of this size. */
enum { BLAST_SIZE = 5 };

static const struct {
    int time;    /* milliseconds a clear */
    int notices; /* percent, for each gem of a group */
    int slips;   /* percent of clicks that land on some other gem */
} skills[SKILL_COUNT] = {{2500, 8, 4}, {1500, 14, 2}, {800, 24, 1}};

/* In a climb, a clear is also worth the streak that it keeps and the blast that it leaves. */
static int worth_of(const Sight *sight, Bits group)
{
    enum { STREAK_WORTH = 4, LEFT_WORTH = 5 };

    if (!setup_is_climb(&sight->setup))
        return bits_count(group);

    Clear clear = diamond_weigh_clear(&sight->state, bits_cell(group));
    return clear.worth + clear.streak * (STREAK_WORTH + (clear.leaves ? LEFT_WORTH : 0));
}

static Cell any_gem(Sight *sight, Bits rocks)
{
    Cell cell;

    do {
        cell.column = rng_below(&sight->rng, DIAMOND_SIZE);
        cell.row = rng_below(&sight->rng, DIAMOND_SIZE);
    } while (rocks & bits_of(cell));
    return cell;
}

/* Sifting pays most once the streak is at its top, and is no use if the time is up. */
static bool wants_to_sift(Sight *sight)
{
    enum { LAST_CHANCE = 20000, REMEMBERS = 2 };
    const State *state = &sight->state;

    return diamond_sifts_left(state) > 0 &&
           (DIAMOND(state)->streak == diamond_top_streak(state) ||
            diamond_time_left(state) < LAST_CHANCE) &&
           model_chance(sight, REMEMBERS * skills[sight->skill].notices);
}

static Move choose(Sight *sight)
{
    int notices = skills[sight->skill].notices;
    Bits by_tile[DIAMOND_PRISM + 1] = {0};
    Bits choices[BOARD_MAX_CELLS];
    Bits best = 0;
    int best_worth = 0;

    bits_sort_tiles(&sight->state.board, by_tile);

    Bits live = by_tile[DIAMOND_BOMB] | by_tile[DIAMOND_CROSS] | by_tile[DIAMOND_PRISM];
    int count = groups_list(by_tile, DIAMOND_KINDS, choices);
    for (Bits rest = live; rest; rest &= rest - 1)
        choices[count++] = bits_first(rest);
    for (int i = 0; i < count; i++) {
        int size = (choices[i] & live) ? BLAST_SIZE : bits_count(choices[i]);
        int worth = !best || model_chance(sight, size * notices) ? worth_of(sight, choices[i]) : 0;

        if (worth > best_worth) {
            best = choices[i];
            best_worth = worth;
        }
    }
    if (!best || model_chance(sight, skills[sight->skill].slips))
        return move_at(DIAMOND_CLEAR, any_gem(sight, by_tile[DIAMOND_ROCK]));
    if (bits_count(best) < BLAST_SIZE && wants_to_sift(sight))
        return (Move){.verb = DIAMOND_SIFT};
    return move_at(DIAMOND_CLEAR, bits_cell(best));
}

static void plan(Sight *sight, Turn *turn)
{
    plan_add(&turn->plan, choose(sight));
    turn->think = model_time(sight, skills[sight->skill].time);
}

static int rate_boon(const State *state, int boon)
{
    static const int worths[DIAMOND_BOON_COUNT] = {
        [DIAMOND_FUSE] = 70,  [DIAMOND_POWDER] = 70,  [DIAMOND_ARSENAL] = 45,
        [DIAMOND_SAND] = 55,  [DIAMOND_RAINBOW] = 45, [DIAMOND_GRACE] = 70,
        [DIAMOND_FEVER] = 60, [DIAMOND_CORNERS] = 75, [DIAMOND_CARAT] = 50,
        [DIAMOND_MINER] = 45, [DIAMOND_SIEVE] = 65,
    };

    (void)state;
    return worths[boon];
}

const Model diamond_model = {.plan = plan, .rate_boon = rate_boon};
