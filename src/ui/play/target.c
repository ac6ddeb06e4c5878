#include "ui/play/target.h"

#include "core/climb.h"
#include "core/text.h"
#include "store/result.h"
#include "ui/view/medals.h"
#include "ui/view/view.h"

/* It has no pips, which elsewhere mean a medal that has been won. */
static Target aim_at(const Setup *setup, Medal medal, const char *terms)
{
    Target target = {.style = medal_style(medal), .medal = medal};
    Label figure = medal_terms(setup->rules, setup->options, medal);

    target.brief = label_of("%s %s", medal_name(medal), terms ? terms : figure.text);
    target.words = label_of("%s%s", terms ? "" : "aim: ", target.brief.text);
    return target;
}

Target target_of(const Game *game, const State *shown)
{
    const Rules *rules = game->setup.rules;
    const int *options = game->setup.options;
    const View *view = mode_view(rules);
    Result result = result_of(game);
    Medal medal;

    /* A minute has its medal even if it is unranked. */
    if ((setup_is_minute(&game->setup) ? game->tips > 0 : why_unranked(game) != RANKED) ||
        setup_is_puzzle(&game->setup) || game->state.status != STATUS_PLAYING ||
        rules_have_summit(rules))
        return (Target){0};
    if (!medal_is_offered(rules, options))
        return (Target){FAINT, {"no medals with options"}, {"no medal"}, MEDAL_NONE};
    if (!result_is_clean(&result))
        return (Target){FAINT, {"too many undos for a medal"}, {"no medal"}, MEDAL_NONE};
    if (rules->ranking == RANK_BY_FEWEST_MOVES)
        medal = medal_next(rules, options, result.moves);
    else if (view->best_possible)
        medal = medal_earned(rules, options, view->best_possible(shown));
    else if (medal_earned(rules, options, shown->score) == MEDAL_GOLD)
        return aim_at(&game->setup, MEDAL_GOLD, "reached");
    else
        medal = medal_next(rules, options, shown->score);
    if (medal == MEDAL_NONE)
        return (Target){FAINT, {"no medal within reach"}, {"no medal"}, MEDAL_NONE};
    return aim_at(&game->setup, medal, NULL);
}
