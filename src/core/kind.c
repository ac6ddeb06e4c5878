#include "core/kind.h"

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

static bool is_a_days_deal(const Setup *setup)
{
    return setup->seed >= DAY_FIRST && setup->seed <= DAY_LAST && !setup_is_hand_built(setup) &&
           options_are_default(setup->rules, setup->options);
}

Kind setup_kind(const Setup *setup)
{
    if (setup_is_race(setup))
        return KIND_RACE;
    if (setup_is_puzzle(setup))
        return KIND_PUZZLE;
    if (setup_is_climb(setup))
        return KIND_CLIMB;
    if (setup->origin == ORIGIN_RANDOM || !is_a_days_deal(setup))
        return KIND_ORDINARY;
    return setup->origin == ORIGIN_DAILY ? KIND_DAILY : KIND_PRACTICE;
}

const KindInfo *kind_info(Kind kind)
{
    return &kinds[kind];
}
