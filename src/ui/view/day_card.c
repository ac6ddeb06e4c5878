#include "ui/view/day_card.h"

#include "core/text.h"
#include "ui/view/medals.h"

/* The screen's "###" would be taken for a heading by many chats. */
static const char *const ascii_pips[] = {"[---]", "[+--]", "[++-]", "[+++]"};

Label day_total(const DayResults *results, bool is_ascii)
{
    Result total = {0};
    int pips = 0;

    for (const Result *result = results->counted; result < results->counted + MODE_COUNT;
         result++) {
        pips += result->rules ? (int)result_medal(result) : 0;
        total.time += result->rules ? result->time : 0;
    }
    return label_of("%d of %d %s in %s", pips, MODE_COUNT * MEDAL_GOLD, is_ascii ? "[+]" : "●",
                    result_duration(&total).text);
}

/* The pips come first, since nothing else lines up in a proportional font. */
static void add_game(DayCard *card, const char *name, const Result *result, bool is_ascii)
{
    Medal medal = result->rules ? result_medal(result) : MEDAL_NONE;
    Label aids = result->rules ? result_aids(result) : (Label){""};

    text_append(card->text, sizeof card->text, "%s %s: %s%s%s\n",
                is_ascii ? ascii_pips[medal] : medal_pips(medal), name,
                result->rules ? result_in_full(result).text : "not played", *aids.text ? ", " : "",
                aids.text);
}

/* The first line is also the command that opens that day. */
DayCard day_card(const DayResults *results, bool is_ascii)
{
    SshLine invitation = welcome_ssh_line("daily");
    DayCard card = {""};

    text_format(card.text, sizeof card.text, "quadrille daily %s\n", day_format(results->day).text);
    for (int i = 0; i < MODE_COUNT; i++)
        add_game(&card, mode_at(i)->name, &results->counted[i], is_ascii);
    text_append(card.text, sizeof card.text, "total: %s", day_total(results, is_ascii).text);
    if (results->streak.days > 0)
        text_append(card.text, sizeof card.text, ", streak %d", results->streak.days);
    text_append(card.text, sizeof card.text, "\n%s%s", invitation.text,
                *invitation.text ? "\n" : "");
    return card;
}
