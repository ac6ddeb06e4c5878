#include "core/medal.h"

const char *medal_name(Medal medal)
{
    static const char *const names[] = {"none", "bronze", "silver", "gold"};

    return names[medal];
}

static bool has_medals(const Rules *rules)
{
    return rules->medals[0] > 0;
}

bool medal_is_offered(const Rules *rules, const int options[OPTIONS_MAX])
{
    return has_medals(rules) && options_are_default(rules, options);
}

int medal_figure(const Rules *rules, Medal medal)
{
    return rules->medals[medal - MEDAL_BRONZE];
}

static bool reaches(const Rules *rules, int64_t figure, Medal medal)
{
    return rules->ranking == RANK_BY_SCORE ? figure >= medal_figure(rules, medal)
                                           : figure <= medal_figure(rules, medal);
}

Medal medal_earned(const Rules *rules, int64_t figure)
{
    Medal medal = has_medals(rules) ? MEDAL_GOLD : MEDAL_NONE;

    while (medal != MEDAL_NONE && !reaches(rules, figure, medal))
        medal--;
    return medal;
}

Medal medal_next(const Rules *rules, int64_t figure)
{
    if (rules->ranking == RANK_BY_FEWEST_MOVES)
        return medal_earned(rules, figure + 1);

    Medal earned = medal_earned(rules, figure);
    return has_medals(rules) && earned != MEDAL_GOLD ? earned + 1 : MEDAL_NONE;
}
