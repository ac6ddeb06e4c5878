#include "ui/view/day_card.h"

#include "core/text.h"
#include "ui/view/medals.h"

/* The screen's "###" would be taken for a heading by many chats. */
static const char *const ascii_pips[] = {"[---]", "[+--]", "[++-]", "[+++]"};

/* The pips come first, since nothing else lines up in a proportional font. */
static void add_game(DayCard *card, const char *name, const Result *result, bool is_ascii)
{
    const char *separator = is_ascii ? ", " : " · ";
    Medal medal = result->rules ? result_medal(result) : MEDAL_NONE;
    Label aids = result_aids(result);

    text_append(card->text, sizeof card->text, "%s %s: %s",
                is_ascii        ? ascii_pips[medal]
                : result->rules ? medal_pips(medal)
                                : "···",
                name, result->rules ? result_in_units(result).text : "still to play");
    if (medal != MEDAL_NONE)
        text_append(card->text, sizeof card->text, "%s%s", separator, medal_name(medal));
    text_append(card->text, sizeof card->text, "%s%s\n", *aids.text ? separator : "", aids.text);
}

DayCard day_card(const DayResults *results, bool is_ascii)
{
    const char *example = NULL;
    DayCard card = {""};

    text_format(card.text, sizeof card.text, "quadrille daily %s", day_format(results->day).text);
    if (results->streak > 1)
        text_append(card.text, sizeof card.text, "%s%d-day streak", is_ascii ? ", " : " · ",
                    results->streak);
    text_append(card.text, sizeof card.text, "\n");
    for (int i = 0; i < MODE_COUNT; i++) {
        add_game(&card, mode_at(i)->name, &results->counted[i], is_ascii);
        if (!example && results->counted[i].rules)
            example = mode_at(i)->name;
    }
    text_append(card.text, sizeof card.text,
                "Play them today: quadrille daily\nOr on any day: quadrille %s --seed %u\n",
                example ? example : mode_at(0)->name, (unsigned)results->day);
    return card;
}
