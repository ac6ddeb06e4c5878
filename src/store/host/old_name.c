#include "store/host/old_name.h"

#include "core/text.h"
#include "modes/modes.h"

enum { MODE, TABLE, OWNER, PLAYER, OPTIONS, FIGURE, UNDOS, TIME, RANDOM, SUFFIX, PART_COUNT };
enum { NUMBERED_OPTIONS = 4 };

static bool parse_uint32(const char *word, uint32_t *number)
{
    uint64_t wide = 0;
    bool is_number = word && text_to_number(word, UINT32_MAX, &wide);

    *number = (uint32_t)wide;
    return is_number;
}

static bool parse_game(const char *mode, char *options, Result *stated)
{
    const Rules *rules = mode_named(mode);
    uint32_t values[NUMBERED_OPTIONS];

    for (int i = 0; i < NUMBERED_OPTIONS; i++)
        if (!parse_uint32(strsep(&options, "-"), &values[i]))
            return false;
    if (!rules || (options && strcmp(options, "climb=yes") != 0))
        return false;
    stated->rules = rules = mode_revision(options ? mode_form(rules, FORM_CLIMB) : rules, 1);
    rules_default_options(rules, stated->options);
    for (int i = 0; i < min_int(rules->option_count, NUMBERED_OPTIONS); i++) {
        if (values[i] > (uint32_t)rules->options[i].max)
            return false;
        stated->options[i] = (int)values[i];
    }
    return true;
}

bool old_name_parse(const char *name, OldName *old)
{
    char copy[FILE_NAME_SIZE], *rest = copy, *parts[PART_COUNT];
    uint64_t figure;
    uint32_t owner;

    if (!strchr(name, '@') || !text_format(copy, sizeof copy, "%s", name))
        return false;
    for (int i = 0; i < PART_COUNT; i++)
        parts[i] = strsep(&rest, ".");
    if (!parts[SUFFIX] || rest || !parse_uint32(parts[OWNER], &owner) ||
        !text_to_number(parts[FIGURE], UINT64_MAX, &figure) || figure == (uint64_t)INT64_MIN ||
        *parts[PLAYER]++ != '@' || (*parts[PLAYER] && !store_is_player_name(parts[PLAYER])))
        return false;
    /* Ranking looks at the score or at the moves, by the mode. */
    *old = (OldName){
        .owner = (uid_t)owner,
        .is_feed = strcmp(parts[TABLE], "live") == 0,
        .stated = {.score = (int64_t)figure, .moves = (uint32_t)figure, .is_ranked = true},
    };
    text_format(old->player, sizeof old->player, "%s", parts[PLAYER]);
    return (old->is_feed || strcmp(parts[TABLE], "best") == 0 ||
            parse_uint32(parts[TABLE], &old->day)) &&
           parse_game(parts[MODE], parts[OPTIONS], &old->stated) &&
           parse_uint32(parts[UNDOS], &old->stated.undos) &&
           parse_uint32(parts[TIME], &old->stated.time);
}
