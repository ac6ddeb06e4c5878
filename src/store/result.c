#include "store/result.h"

#include <inttypes.h>
#include <string.h>

#include "core/climb.h"
#include "core/racing.h"
#include "core/text.h"

Result result_of(const Game *game)
{
    Result result = {
        .rules = game->setup.rules,
        .seed = game->setup.seed,
        .fingerprint = setup_is_puzzle(&game->setup) ? setup_fingerprint(&game->setup) : 0,
        .origin = game->setup.origin,
        .started = game->setup.started,
        .status = game->state.status,
        .score = game->state.score,
        .moves = game->turns,
        .undos = game->undos,
        .tips = game->tips,
        .nudges = game->nudges,
        .par = (uint32_t)game->setup.par,
        .time = game->state.clock,
        .rank = game->setup.rank,
        .level = game->state.climb.level,
        .bosses = game->state.climb.bosses_beaten,
        .race_line = game->setup.line,
        .placing = game->placing,
        .is_ranked = game_is_ranked(game),
    };

    memcpy(result.options, game->setup.options, sizeof result.options);
    for (int boon = 0; boon < BOONS_MAX; boon++)
        result.boons |= (uint32_t)(climb_held(&game->state, boon) > 0) << boon;
    return result;
}

bool result_is_clean(const Result *result)
{
    /* In a puzzle undo shows nothing that was hidden. */
    return result->tips == 0 && (result->undos <= FREE_UNDOS || result->rules->form == FORM_PUZZLE);
}

Medal result_reached(const Result *result)
{
    if (rules_have_summit(result->rules) && medal_is_offered(result->rules, result->options))
        return medal_of_climb(count_bits(result->bosses), result->rank);
    return medal_earned(result->rules, result->options, result_figure(result));
}

Medal result_medal(const Result *result)
{
    if (result->rules->form == FORM_PUZZLE && result->status == STATUS_WON)
        return medal_of_puzzle(result->rules, result->tips, result->nudges, result->moves,
                               (int)result->par);
    if (result->rules->form == FORM_MINUTE && result->status != STATUS_PLAYING && result->tips == 0)
        return result_reached(result);
    return result->is_ranked && result_is_clean(result) ? result_reached(result) : MEDAL_NONE;
}

RankKey result_key(const Result *result)
{
    int64_t figure = result->rules->ranking == RANK_BY_SCORE ? -result->score : result->moves;

    /* On the day of an upgrade these share a table with whole games, and must come first. */
    if (rules_make_dailies(result->rules))
        return (RankKey){{-1 - (int)result_medal(result),
                          result->rules->has_free_moves ? 0 : figure, result->time}};
    /* Any rank can be tried, so a rank counts only among climbs that beat as many bosses. */
    if (rules_have_summit(result->rules))
        return (RankKey){{-count_bits(result->bosses), -result->rank, figure, result->time}};
    return (RankKey){{!result_is_clean(result), figure, result->undos, result->time}};
}

int rank_key_compare(const RankKey *a, const RankKey *b)
{
    for (int i = 0; i < RANK_KEY_PARTS; i++)
        if (a->parts[i] != b->parts[i])
            return ORDER(a->parts[i], b->parts[i]);
    return 0;
}

int result_compare(const Result *a, const Result *b)
{
    RankKey first = result_key(a), second = result_key(b);

    return rank_key_compare(&first, &second);
}

int result_compare_in_tables(const Result *a, const Result *b)
{
    int order = options_compare(a->rules, a->options, b->options);

    return order ? order : result_compare(a, b);
}

bool result_shares_table(const Result *a, const Result *b)
{
    return a->rules == b->rules && options_compare(a->rules, a->options, b->options) == 0;
}

Day result_day(const Result *result)
{
    bool is_daily =
        result->origin == ORIGIN_DAILY && day_is_in_range(result->seed) &&
        (result->rules->form == FORM_ORDINARY ? options_are_default(result->rules, result->options)
                                              : rules_make_dailies(result->rules));

    return is_daily ? (Day)result->seed : 0;
}

int64_t result_figure(const Result *result)
{
    return result->rules->ranking == RANK_BY_SCORE ? result->score : result->moves;
}

Label result_headline(const Result *result)
{
    Label label;

    if (result->race_line > 0)
        label = result->placing.place > 0 ? racing_place((int)result->placing.place) : (Label){"-"};
    else if (result->rules->has_free_moves)
        label = result_duration(result);
    else if (result->rules->ranking == RANK_BY_SCORE)
        label = label_of("%" PRId64, result->score);
    else
        label = label_of("%" PRIu32 " move%s", result->moves, text_plural(result->moves));
    return label;
}

Label result_standing(const Result *result)
{
    Label label = result_headline(result);

    if (result->rank > 0)
        label = label_of(result->status == STATUS_WON ? "rank %d summit" : "rank %d level %d",
                         result->rank, result->level);
    return label;
}

Label result_boons(const Result *result)
{
    const Climb *climb = result->rules->climb;
    Label names = {""};

    for (int i = 0; rules_have_summit(result->rules) && i < climb->boon_count; i++)
        if (result->boons >> i & 1 && climb->boons[i].name)
            text_append(names.text, sizeof names.text, "%s%s", *names.text ? " " : "",
                        climb->boons[i].name);
    return names;
}

Label result_in_units(const Result *result)
{
    Label label = result_headline(result);

    if (result->rules->ranking == RANK_BY_SCORE)
        text_append(label.text, sizeof label.text, " point%s", text_plural(result->score));
    return label;
}

Label result_in_full(const Result *result)
{
    Label label = result_in_units(result);

    if (result->rules->form == FORM_PUZZLE && !result->rules->has_free_moves)
        text_append(label.text, sizeof label.text, ", par %" PRIu32 ", %s", result->par,
                    result_duration(result).text);
    return label;
}

Label result_aids(const Result *result)
{
    Label label = {""};

    if (result->undos > 0 && result->rules->form != FORM_PUZZLE)
        label = label_of("%s%" PRIu32 " undo%s", result->tips > 0 ? "tip, " : "", result->undos,
                         text_plural(result->undos));
    else if (result->tips + result->nudges > 0)
        label = label_of("with tip");
    return label;
}

DateText result_date(const Result *result)
{
    if (result_day(result))
        return day_format(result_day(result));
    return result->started ? day_format(day_of(result->started)) : (DateText){"-"};
}

Label result_duration(const Result *result)
{
    unsigned seconds = result->time / 1000;
    Label label;

    if (seconds >= 3600)
        label = label_of("%u:%02u", seconds / 3600, seconds / 60 % 60);
    else
        label = label_of("%u", seconds / 60);
    text_append(label.text, sizeof label.text, ":%02u", seconds % 60);
    return label;
}
