#include "ui/host/words.h"

#include <time.h>

typedef struct {
    const char *before, *after; /* the game's name */
    const char *answer;
} DeedWords;

static const DeedWords deeds[DEED_COUNT] = {
    [DEED_PASSED] = {"passed you at ", "", "play"},
    [DEED_SUMMIT] = {"reached ", "'s summit", "replay"},
    [DEED_GHOST] = {"raced your ", " ghost", "race"},
    [DEED_SOLVED] = {"solved your ", "", "replay"},
};

Label host_name_game(const Rules *rules)
{
    static const char *const forms[FORM_COUNT] = {"", " puzzle", " climb", ""};

    return label_of("%s%s", rules->name, forms[rules->form]);
}

Label host_name_activity(const Row *row)
{
    const Result *game = &row->result;
    Label words = {""};

    if (game->rules)
        words = label_of(
            "%s%s%s",
            game->race_line > 0                ? "racing at "
            : game->rules->form == FORM_CLIMB  ? "climbing "
            : game->origin == ORIGIN_DAILY     ? "playing the daily "
            : game->rules->form == FORM_PUZZLE ? "solving a "
                                               : "playing ",
            game->rules->name,
            game->rules->form == FORM_PUZZLE && game->origin != ORIGIN_DAILY ? " puzzle" : "");
    return words;
}

Label host_name_deed(const NewsItem *item)
{
    const Rules *rules = item->row.result.rules;

    return label_of("%s%s%s", deeds[item->deed].before,
                    item->deed == DEED_SUMMIT ? rules->name : host_name_game(rules).text,
                    deeds[item->deed].after);
}

const char *host_name_answer(Deed deed)
{
    return deeds[deed].answer;
}

Label host_name_age(int64_t seconds)
{
    int days = (int)(time(NULL) / SECONDS_A_DAY - seconds / SECONDS_A_DAY);

    return days > 1 ? label_of("%d days ago", days) : label_of(days == 1 ? "yesterday" : "today");
}
