#include "store/veil.h"

#include "store/history.h"

bool veil_covers(const Store *viewer, const Result *game, Day today)
{
    if (game->seed == today)
        return !history_daily_is_done(viewer, game->rules, today);
    /* Tomorrow's can be played ahead by its seed, or begun after the viewer read the date. */
    return game->seed > today && game->seed <= DAY_LAST && day_before((Day)game->seed) == today;
}
