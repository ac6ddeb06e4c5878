#include "modes/sword/climb_waves.h"

#include "modes/sword/rules.h"

enum { LISTED = 16, HIT_POINTS_MAX = 9 };

/* From these waves on, and again after each such span, the foes grow tougher and quicker. */
enum { FIRST_TOUGHER = 9, FIRST_QUICKER = 13, SPAN = 8 };

static const struct {
    const char *units, *news;
} waves[LISTED + 1] = {
    [2] = {"iiia", "Archers stand high up, and are quick to strike."},
    [3] = {"Oiia", "An ogre takes three hits. A full row gives it two."},
    [4] = {"Wiia", "Boss: each strike of the witch summons an imp. Pin her."},
    [5] = {"ffiia", "Foxes pace from side to side, unless gold pins them."},
    [6] = {"OOfaam", "The monk is a friend. Spare him, and he heals you."},
    [7] = {"KOfii", "The king paces too, and takes six hits."},
    [8] = {"Gfaai", "Boss: a single hit cannot harm the golem. Fill its row."},
    [9] = {"Offaai", NULL},
    [10] = {"OOfaaim", NULL},
    [11] = {"Kffaaii", NULL},
    [12] = {"DOfaai", "Boss: gold cannot pin the dragon. Be quick."},
    [13] = {"OOffaai", NULL},
    [14] = {"KOffaam", NULL},
    [15] = {"KOOfaaii", NULL},
    [16] = {"SOOffaa", "Boss: the shade strikes at once if a draw misses it."},
};

/* How often something that first happens in wave `first` has happened by `wave`. */
static int times_by(int wave, int first)
{
    return wave < first ? 0 : 1 + (wave - first) / SPAN;
}

/* Past the table its last four waves come round again, and its four bosses in turn. */
static int boss_wave(int wave)
{
    return (wave - 1) % LISTED + 1;
}

Army climb_wave_army(int wave, Rng *rng)
{
    int listed =
        wave <= LISTED ? wave : LISTED - SWORD_BOSS_EVERY + (wave - 1) % SWORD_BOSS_EVERY + 1;
    bool has_boss = wave % SWORD_BOSS_EVERY == 0;
    Army army = {.haste = (uint8_t)min_int(times_by(wave, FIRST_QUICKER), UINT8_MAX)};
    char leader[] = {waves[has_boss ? boss_wave(wave) : listed].units[0], '\0'};

    army_muster(&army, leader, rng);
    army_muster(&army, waves[listed].units + 1, rng);
    for (int extra = wave - LISTED; extra > 0 && army.size < ARMY_MAX; extra -= SWORD_BOSS_EVERY)
        army_muster(&army, "f", rng);
    for (Unit *unit = army.units; unit < army.units + army.size; unit++)
        if (unit->kind != UNIT_MONK)
            unit->hit_points =
                (uint8_t)min_int(unit->hit_points + times_by(wave, FIRST_TOUGHER), HIT_POINTS_MAX);
    return army;
}

const char *climb_wave_news(int wave)
{
    if (times_by(wave, FIRST_TOUGHER) > times_by(wave - 1, FIRST_TOUGHER))
        return "From now on, every foe has a hit point more.";
    if (times_by(wave, FIRST_QUICKER) > times_by(wave - 1, FIRST_QUICKER))
        return "From now on, every foe strikes a turn sooner.";
    return wave <= LISTED || wave % SWORD_BOSS_EVERY == 0 ? waves[boss_wave(wave)].news : NULL;
}
