#include "modes/sword/climb/waves.h"

#include "modes/sword/rules.h"

/* A foe's hit points are shown as one figure. */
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
    [TOUGHER] = {5, 4, "From now on, every foe takes one more hit."},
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
    return wave % SWORD_BOSS_EVERY == 0;
}

/* Past the table, the bosses come round again, each after the last three waves that have none. */
static int listed_as(int wave)
{
    if (wave <= LISTED || has_boss(wave))
        return (wave - 1) % LISTED + 1;
    return LISTED - SWORD_BOSS_EVERY + wave % SWORD_BOSS_EVERY;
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
