#include "store/saves/scouting.h"

#include "modes/modes.h"
#include "store/saves/slot.h"

/* Other options, and a climb, deal from the same numbers and so give away some of the daily. */
static bool shows_deal(const Result *game, const Rules *rules, Day day)
{
    return game->rules && game->seed == day && game->origin != ORIGIN_DAILY &&
           game->rules->form != FORM_PUZZLE && mode_index(game->rules) == mode_index(rules);
}

bool scouting_has_seen(const History *history, const Rules *rules, Day day)
{
    Result waiting;

    for (size_t i = 0; i < history->games.count; i++)
        if (shows_deal(&history->games.items[i].result, rules, day))
            return true;
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        const Rules *form = slot == SLOT_CLIMB ? mode_form(rules, FORM_CLIMB) : rules;

        if (form && slot != SLOT_PUZZLE && slot_peek(history->store, form, slot, &waiting) &&
            shows_deal(&waiting, rules, day))
            return true;
    }
    return false;
}

/* A user with a shell can ask `solve` anyway. */
bool scouting_forbids_help(const Store *store, const Setup *setup, Day today)
{
    return store->is_hosted && !setup_is_puzzle(setup) && setup->seed >= today &&
           setup->seed <= DAY_LAST;
}
