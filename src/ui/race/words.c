#include "ui/race/words.h"

#include <string.h>

#include "core/text.h"

enum { NEWS_NAME_WIDTH = 14 };

Ink racer_ink(const Race *race, const Racer *racer)
{
    return racer == race->own ? INK_ACCENT : INK_PLAIN;
}

Label race_shorten(const char *name, int width)
{
    const char *at = strchr(name, '@');

    if (at && (int)strlen(name) > width)
        return label_of("%.*s@", min_int(width - 1, (int)(at - name)), name);
    return label_of("%.*s", width, name);
}

Label racer_label(const Race *race, const Racer *racer, int width)
{
    const char *name = racer->name.text;

    if (racer == race->own)
        return (Label){"you"};
    /* "expert bot 2" becomes "bot 2", and "ada's ghost" becomes "ghost". */
    if (racer->rival.kind != RIVAL_PLAYER && glyph_count(name) > width && strchr(name, ' '))
        name = strchr(name, ' ') + 1;
    return race_shorten(name, width);
}

Label race_seconds(int seconds)
{
    return label_of("%d:%02d", seconds / 60, seconds % 60);
}

Label racer_result(const Race *race, const Racer *racer)
{
    if (racer->status != RACER_FINISHED)
        return racing_of(&race->setup)->describe(racer->progress);

    Label time = race_seconds((int)(racer_time(racer) / 1000));
    text_append(time.text, sizeof time.text, ".%d", (int)(racer_time(racer) % 1000 / 100));
    return time;
}

const char *racer_excuse(const Racer *racer)
{
    if (racer->status == RACER_AWAY)
        return "away";
    return racer->status == RACER_LEFT ? "quit" : racer->status == RACER_OUT ? "out" : "";
}

Label race_goal(const Setup *setup)
{
    return label_of("First to %s", racing_of(setup)->describe(setup->line).text);
}

Label race_terms(const Setup *setup)
{
    int tries = racing_tries(setup);

    return label_of("in %s, with %d %s", race_seconds(setup->limit).text, tries,
                    tries == 1 ? "try" : "tries");
}

static const char *verb_for(News news, bool is_own)
{
    if (news.kind == NEWS_NEAR)
        return is_own ? "are nearly there!" : "is nearly there!";
    if (news.kind == NEWS_FINISH)
        return is_own ? "finish" : "finishes";
    if (news.racer->status == RACER_AWAY)
        return "is away";
    if (news.racer->status == RACER_LEFT)
        return "gave up";
    if (news.racer->status == RACER_TIMED_OUT)
        return is_own ? "are out of time" : "is out of time";
    return is_own ? "are out" : "is out";
}

bool news_tell(const Race *race, News news, Message *message)
{
    if (news.kind == NEWS_NONE)
        return false;

    bool is_own = news.racer == race->own;
    message_set(message, racer_ink(race, news.racer), "%s %s",
                is_own ? "You" : racer_label(race, news.racer, NEWS_NAME_WIDTH).text,
                verb_for(news, is_own));
    if (news.kind == NEWS_FINISH)
        text_append(message->text, sizeof message->text, " %s in %s",
                    racing_place(news.racer->place).text, racer_result(race, news.racer).text);
    return true;
}
