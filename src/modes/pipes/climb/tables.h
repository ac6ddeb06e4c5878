/* The boons and bosses of each revision of pipes' climb. */
#ifndef MODES_PIPES_CLIMB_TABLES_H
#define MODES_PIPES_CLIMB_TABLES_H

#include "modes/pipes/climb/state.h"

enum { PIPES_THRIFT = 3 }; /* the family whose boons also raise the stock of discards */

extern const char *const pipes_families[];
extern const Boon pipes_first_boons[PIPES_BOON_WELD], pipes_boons[PIPES_BOON_COUNT];
extern const Boss pipes_bosses[PIPES_BOSS_COUNT];

#endif
