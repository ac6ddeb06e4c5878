#include "match/wins.h"

#include <string.h>

#include "core/text.h"

static int find(const Wins *wins, const char *name)
{
    int index = 0;

    while (index < wins->count && strcmp(wins->winners[index].name, name) != 0)
        index++;
    return index;
}

void wins_add(Wins *wins, const Race *race)
{
    const Racer *winner = race_winner(race);
    int index = winner ? find(wins, winner->name) : WINNERS_MAX;

    wins->races++;
    if (index == WINNERS_MAX)
        return;
    wins->count = max_int(wins->count, index + 1);
    text_format(wins->winners[index].name, RACER_NAME_SIZE, "%s", winner->name);
    wins->winners[index].wins++;
}

int wins_of(const Wins *wins, const char *name)
{
    int index = find(wins, name);

    return index < wins->count ? wins->winners[index].wins : 0;
}
