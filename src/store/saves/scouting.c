#include "store/saves/scouting.h"

#include "modes/modes.h"
#include "store/saves/waiting.h"

/* Other options, and a climb, deal from the same numbers and so give away some of the daily. */
static bool shows_deal(const Result *game, const Rules *rules, Day day)
{
    return game->rules && game->seed == day && game->origin != ORIGIN_DAILY &&
           game->rules->form != FORM_PUZZLE && mode_index(game->rules) == mode_index(rules);
}

bool scouting_has_seen(const History *history, const Rules *rules, Day day)
{
    WaitingGames waiting = waiting_list(history->store, rules, NULL);
    bool has_seen = false;

    for (size_t i = 0; i < history->games.count; i++)
        has_seen |= shows_deal(&history->games.items[i].result, rules, day);
    for (size_t i = 0; i < waiting.count; i++)
        has_seen |= waiting.items[i].is_begun && shows_deal(&waiting.items[i].result, rules, day);
    LIST_FREE(&waiting);
    return has_seen;
}

/* A user with a shell can ask `solve` anyway. */
bool scouting_forbids_help(const Store *store, const Setup *setup, Day today)
{
    return store->is_hosted && !setup_is_puzzle(setup) && setup->seed >= today &&
           setup->seed <= DAY_LAST;
}
