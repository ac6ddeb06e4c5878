/* Keeping a player from learning a daily's deal before the attempt that counts. */
#ifndef STORE_SAVES_SCOUTING_H
#define STORE_SAVES_SCOUTING_H

#include "store/history/history.h"

/* Whether the player has played that day's seed in any other game, past or waiting. */
bool scouting_has_seen(const History *history, const Rules *rules, Day day);

/* Whether tips and the bot's game are kept from this player, as they would give a daily away. */
bool scouting_forbids_help(const Store *store, const Setup *setup, Day today);

#endif
