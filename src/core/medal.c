#include "core/medal.h"

#include "core/climb.h"

const char *medal_name(Medal medal)
{
    static const char *const names[] = {"none", "bronze", "silver", "gold"};

    return names[medal];
}

static bool is_only_untimed(const Rules *rules, const int options[OPTIONS_MAX])
{
    int untimed[OPTIONS_MAX];

    if (!rules->untimed_option)
        return false;
    rules_default_options(rules, untimed);
    untimed[rules->untimed_option - rules->options] = 1;
    return options_compare(rules, options, untimed) == 0;
}

int medal_figure(const Rules *rules, const int options[OPTIONS_MAX], Medal medal)
{
    if (rules->form == FORM_MINUTE)
        return options[MINUTE_OPTION_GOLD] * rules->medals[medal - MEDAL_BRONZE] / 100;
    if (options_are_default(rules, options))
        return rules->medals[medal - MEDAL_BRONZE];
    return is_only_untimed(rules, options) ? rules->untimed_medals[medal - MEDAL_BRONZE] : 0;
}

bool medal_is_offered(const Rules *rules, const int options[OPTIONS_MAX])
{
    if (rules_have_summit(rules))
        return options_are_default(rules, options) || is_only_untimed(rules, options);
    return medal_figure(rules, options, MEDAL_BRONZE) > 0;
}

static bool reaches(const Rules *rules, const int options[OPTIONS_MAX], int64_t figure, Medal medal)
{
    return rules->ranking == RANK_BY_SCORE ? figure >= medal_figure(rules, options, medal)
                                           : figure <= medal_figure(rules, options, medal);
}

Medal medal_earned(const Rules *rules, const int options[OPTIONS_MAX], int64_t figure)
{
    Medal medal = medal_figure(rules, options, MEDAL_GOLD) > 0 ? MEDAL_GOLD : MEDAL_NONE;

    while (medal != MEDAL_NONE && !reaches(rules, options, figure, medal))
        medal--;
    return medal;
}

Medal medal_of_climb(int bosses_beaten, int rank)
{
    if (bosses_beaten < ACT_COUNT)
        return bosses_beaten > 0 ? MEDAL_BRONZE : MEDAL_NONE;
    return rank >= GOLD_RANK ? MEDAL_GOLD : MEDAL_SILVER;
}

Medal medal_next(const Rules *rules, const int options[OPTIONS_MAX], int64_t figure)
{
    if (rules->ranking == RANK_BY_FEWEST_MOVES)
        return medal_earned(rules, options, figure + 1);

    Medal earned = medal_earned(rules, options, figure);
    return medal_figure(rules, options, MEDAL_GOLD) > 0 && earned != MEDAL_GOLD ? earned + 1
                                                                                : MEDAL_NONE;
}

Medal medal_of_puzzle(const Rules *rules, uint32_t tips, uint32_t nudges, uint32_t moves, int par)
{
    if (tips > 0)
        return MEDAL_BRONZE;
    return nudges == 0 && (rules->has_free_moves || moves <= (uint32_t)par) ? MEDAL_GOLD
                                                                            : MEDAL_SILVER;
}
