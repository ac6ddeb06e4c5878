/* The boons, bosses and hardships of each revision of diamond's climb. */
#ifndef MODES_DIAMOND_CLIMB_TABLES_H
#define MODES_DIAMOND_CLIMB_TABLES_H

#include "modes/diamond/climb/clears.h"

enum { DIAMOND_BLAST_FAMILY, DIAMOND_STREAK_FAMILY, DIAMOND_MASS_FAMILY, DIAMOND_MINE_FAMILY };

extern const char *const diamond_families[];
extern const Boon diamond_first_boons[DIAMOND_RELAY], diamond_boons[DIAMOND_BOON_COUNT];
extern const Boss diamond_bosses[DIAMOND_BOSS_COUNT];

#endif
