/* The boons and bosses of each revision of get47's climb. */
#ifndef MODES_GET47_CLIMB_TABLES_H
#define MODES_GET47_CLIMB_TABLES_H

#include "modes/get47/climb/rules.h"

extern const char *const get47_families[];
extern const Boon get47_first_boons[GET47_SCOUT], get47_boons[GET47_BOON_COUNT];
extern const Boss get47_bosses[GET47_BOSS_COUNT];

#endif
