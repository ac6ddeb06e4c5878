#include "modes/sword/climb/waves.h"

#include "modes/sword/climb/tables.h"
#include "modes/sword/rules.h"

enum { WAVES_MAX = 3, HASTE_LEVEL = 11 };

#define TOUGHER_NEWS "From now on, every foe takes one more hit."

/* A boss joins the units of its level. The first wave of all is the ordinary game's. */
static const struct {
    const char *waves[WAVES_MAX];
    int extra_hit_points;
    const char *news;
} levels[SUMMIT_LEVEL + 1] = {
    [1] = {{NULL, "iiii"}, 0, NULL},
    [2] = {{"iiiia", "iiiiaa"}, 0, "Archers stand high up, and are quick to strike."},
    [3] = {{"OOi", "Oiiiia", "OOiiia"}, 0, "An ogre takes three hits. A full row gives it two."},
    [4] = {{"OOiiia"}, 0, NULL},
    [5] = {{"iiiiiiaa", "OOOiia", "OOOiiiaa"}, 1, TOUGHER_NEWS},
    [6] = {{"fffiia", "OOffiiia", "OOffiiaam"},
           1,
           "Foxes pace unless pinned. Spare the monk, and he heals you."},
    [7] = {{"OOOOia", "Oiiiiiaa", "OOffiiia"}, 2, TOUGHER_NEWS},
    [8] = {{"Offiiaa"}, 2, NULL},
    [9] = {{"iiiiiiaa", "OOOffia", "KOOfiiiam"},
           3,
           "Every foe takes one more hit, and the king paces too."},
    [10] = {{"ffffiaa", "OOfiiiaa", "KOOfiiam"}, 4, TOUGHER_NEWS},
    [11] = {{"OOOiiiaa", "OOfffiia", "KKOfiiaa"}, 5, TOUGHER_NEWS},
    [12] = {{"OOfiaa"}, 5, NULL},
};

int waves_in_level(const State *state)
{
    int count = 1;

    while (climb_has_rank(state, 1) && count < WAVES_MAX && levels[state->climb.level].waves[count])
        count++;
    return count;
}

static int extra_hit_points(const State *state, UnitKind kind)
{
    /* What each act after the first adds to each boss. */
    static const int per_act[SWORD_BOSS_COUNT] = {10, 12, 5, 10, 7, 5, 2};
    int extra = levels[state->climb.level].extra_hit_points;

    if (unit_is_boss(kind))
        return extra + per_act[SWORD_BOSS(kind)] * (climb_act_of(state->climb.level) - 1) +
               7 * climb_has_rank(state, SWORD_RANK_BOSSES);
    return extra + 2 * (kind == UNIT_OGRE && climb_has_rank(state, SWORD_RANK_OGRES));
}

Army waves_muster(State *state)
{
    int level = state->climb.level;
    int boss = climb_boss_here(state);
    bool is_hasty = level >= HASTE_LEVEL && climb_has_rank(state, SWORD_RANK_HASTE);
    Rng *rng = &state->dealer.rng;
    Army army = {.haste = (uint8_t)(climb_held(state, SWORD_BRAND) + is_hasty),
                 .fury = (uint8_t)climb_held(state, SWORD_RAZOR),
                 .growth = (uint8_t)(climb_act_of(level) - 1)};

    if (boss != NO_BOSS)
        army_muster(&army, (char[]){(UNIT_SYMBOLS_WITH_BOSSES)[UNIT_WITCH + boss], '\0'}, rng);
    army_muster(&army, levels[level].waves[SWORD(state)->waves_beaten], rng);
    if (boss != NO_BOSS && climb_has_rank(state, SWORD_RANK_GUARD))
        army_muster(&army, "OO", rng);
    if (level > 1 && climb_has_rank(state, SWORD_RANK_ARCHER))
        army_muster(&army, "a", rng);
    if (climb_held(state, SWORD_RAGE))
        army_muster(&army, "i", rng);
    for (Unit *unit = army.units; unit < army.units + army.size; unit++) {
        if (unit->kind == UNIT_MONK)
            continue;
        unit->hit_points += (uint8_t)extra_hit_points(state, unit->kind);
        unit->count -= climb_has_rank(state, SWORD_RANK_AMBUSH) && SWORD(state)->waves_beaten > 0;
    }
    return army;
}

const char *waves_news(int level)
{
    return level <= SUMMIT_LEVEL ? levels[level].news : NULL;
}

/* The rest is revision 1. */
enum { LISTED = 16, HIT_POINTS_MAX = 9 };

static const struct {
    const char *units, *news;
} waves[LISTED + 1] = {
    [2] = {"iiiaa", "Archers stand high up, and are quick to strike."},
    [3] = {"OOiiaa", "An ogre takes three hits. A full row gives it two."},
    [4] = {"WOOiaa", "Boss: each strike of the witch summons an imp. Pin her."},
    [5] = {"OOiiiaa", NULL},
    [6] = {"OOiiaaa", NULL},
    [7] = {"OOfffaaa", "Foxes pace from side to side, unless gold pins them."},
    [8] = {"GOffaaai", "Boss: a single hit cannot harm the golem. Fill its row."},
    [9] = {"OOOffaaai", NULL},
    [10] = {"OOfffaaai", NULL},
    [11] = {"OOOffaaam", "The monk is a friend. Spare him, and he heals you."},
    [12] = {"DOOffaaai", "Boss: gold cannot pin the dragon. Be quick."},
    [13] = {"OOOfffaaa", NULL},
    [14] = {"OOfffaaam", NULL},
    [15] = {"KOOffaaai", "The king paces too, and is hard to slay."},
    [16] = {"SOOffaaai", "Boss: the shade strikes at once if a draw misses it."},
};

typedef enum { TOUGHER, FIERCER, QUICKER, GROWTH_COUNT } Growth;

/* No two of these fall on one wave, and none on a wave with news of its own. */
static const struct {
    int first, every;
    const char *news;
} growths[GROWTH_COUNT] = {
    [TOUGHER] = {5, 4, TOUGHER_NEWS},
    [FIERCER] = {6, 8, "From now on, every strike takes one more life."},
    [QUICKER] = {10, 8, "From now on, every foe strikes a move sooner."},
};

static uint8_t times_grown(Growth growth, int wave)
{
    int since = wave - growths[growth].first;

    return (uint8_t)(since < 0 ? 0 : 1 + since / growths[growth].every);
}

static bool has_boss(int wave)
{
    return wave % ACT_LEVELS == 0;
}

/* Past the table, the bosses come round again, each after the last three waves that have none. */
static int listed_as(int wave)
{
    if (wave <= LISTED || has_boss(wave))
        return (wave - 1) % LISTED + 1;
    return LISTED - ACT_LEVELS + wave % ACT_LEVELS;
}

Army climb_wave_army(int wave, Rng *rng)
{
    Army army = {.haste = times_grown(QUICKER, wave), .fury = times_grown(FIERCER, wave)};

    army_muster(&army, waves[listed_as(wave)].units, rng);
    for (Unit *unit = army.units; unit < army.units + army.size; unit++)
        if (unit->kind != UNIT_MONK)
            unit->hit_points =
                (uint8_t)min_int(unit->hit_points + times_grown(TOUGHER, wave), HIT_POINTS_MAX);
    return army;
}

const char *climb_wave_news(int wave)
{
    for (Growth growth = TOUGHER; growth < GROWTH_COUNT; growth++)
        if (times_grown(growth, wave) > times_grown(growth, wave - 1))
            return growths[growth].news;
    return wave <= LISTED || has_boss(wave) ? waves[listed_as(wave)].news : NULL;
}
