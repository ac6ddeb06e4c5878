#include "core/kind.h"

#include <string.h>

#include "core/date.h"

static const KindInfo kinds[KIND_COUNT] = {
    // clang-format off
    /*                 name        ranks  pauses watched */
    [KIND_ORDINARY] = {"",         true,  true,  true,  LEADS_TO_ANOTHER},
    [KIND_DAILY]    = {"daily",    true,  true,  true,  LEADS_TO_NEXT_DAILY},
    [KIND_PRACTICE] = {"practice", false, true,  true,  LEADS_TO_NEXT_DAILY},
    [KIND_PUZZLE]   = {"puzzle",   false, true,  true,  LEADS_TO_NEXT_PUZZLE},
    [KIND_CLIMB]    = {"climb",    true,  true,  true,  LEADS_TO_ANOTHER},
    [KIND_RACE]     = {"race",     false, false, false, LEADS_TO_ANOTHER},
    // clang-format on
};

static bool is_of_a_day(const Setup *setup)
{
    if (!day_is_in_range(setup->seed))
        return false;
    if (setup->rules->form != FORM_ORDINARY)
        return setup_is_minute(setup) || strcmp(setup->puzzle, DAILY_PUZZLE_NAME) == 0;
    return setup->origin == ORIGIN_DAILY && !setup_is_hand_built(setup) &&
           options_are_default(setup->rules, setup->options);
}

Kind setup_kind(const Setup *setup)
{
    if (setup_is_race(setup))
        return KIND_RACE;
    if (is_of_a_day(setup))
        return setup->origin == ORIGIN_DAILY ? KIND_DAILY : KIND_PRACTICE;
    if (setup_is_puzzle(setup))
        return KIND_PUZZLE;
    return setup_is_climb(setup) ? KIND_CLIMB : KIND_ORDINARY;
}

const KindInfo *kind_info(Kind kind)
{
    return &kinds[kind];
}
