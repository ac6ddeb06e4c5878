#include "core/rivals.h"

#include <strings.h>

#include "core/model.h"

static const char *const kind_names[RIVAL_KIND_COUNT] = {"player", "bot", "ghost"};

Rival rival_new(RivalKind kind, const char *name)
{
    Rival rival = {.kind = kind};

    for (int i = 0; i < RIVAL_NAME_SIZE - 1 && name[i]; i++) {
        bool is_plain = name[i] > ' ' && name[i] <= '~' && !strchr("#,", name[i]);

        rival.name[i] = (char)(is_plain ? name[i] : '_');
    }
    return rival;
}

bool rival_equals(const Rival *a, const Rival *b)
{
    return a->kind == b->kind && strcmp(a->name, b->name) == 0;
}

void rivals_add(Rivals *rivals, Rival rival)
{
    if (rivals->count < RACERS_MAX)
        rivals->items[rivals->count++] = rival;
}

int rivals_find(const Rivals *rivals, const Rival *rival)
{
    for (int i = 0; i < rivals->count; i++)
        if (rival_equals(&rivals->items[i], rival))
            return i;
    return -1;
}

int rivals_count(const Rivals *rivals, RivalKind kind)
{
    int count = 0;

    for (int i = 0; i < rivals->count; i++)
        count += rivals->items[i].kind == kind;
    return count;
}

RivalsText rivals_format(const Rivals *rivals)
{
    RivalsText list = {""};

    for (const Rival *rival = rivals->items; rival < rivals->items + rivals->count; rival++)
        text_append(list.text, sizeof list.text, "%s%s%s%s", *list.text ? "," : "",
                    kind_names[rival->kind], *rival->name ? ":" : "", rival->name);
    return list;
}

static bool parse_rival(char *word, Rivals *rivals)
{
    const char *kind_name = strsep(&word, ":"), *name = word ? word : "";
    RivalKind kind = RIVAL_PLAYER;
    int skill;

    while (kind < RIVAL_KIND_COUNT && strcasecmp(kind_name, kind_names[kind]) != 0)
        kind++;

    Rival rival = rival_new(kind, name);
    if (kind == RIVAL_KIND_COUNT || rivals->count == RACERS_MAX || strcmp(rival.name, name) != 0)
        return false;
    if (kind == RIVAL_PLAYER && (!*name || rivals_find(rivals, &rival) >= 0))
        return false;
    if (kind == RIVAL_BOT) {
        if (!option_parse(&skill_option, name, &skill))
            return false;
        rival = rival_new(kind, skill_names[skill]);
    }
    rivals_add(rivals, rival);
    return true;
}

bool rivals_parse(const char *text, Rivals *rivals)
{
    RivalsText copy;
    bool is_valid = text_format(copy.text, sizeof copy.text, "%s", text);

    *rivals = (Rivals){0};
    for (char *rest = copy.text; is_valid && rest;)
        is_valid = parse_rival(strsep(&rest, ","), rivals);
    return is_valid;
}

RivalsText placing_format(Placing placing, int count)
{
    RivalsText list = {""};

    for (int i = 0; i < count; i++)
        text_append(list.text, sizeof list.text, "%s%s", i > 0 ? "," : "",
                    placing.won >> i & 1    ? "won"
                    : placing.lost >> i & 1 ? "lost"
                                            : "tied");
    return list;
}

bool placing_parse(const char *text, int count, Placing *placing)
{
    Placing read = {.place = 1};
    const char *word = text;

    for (int i = 0; i < count; i++) {
        bool is_lost = strncasecmp(word, "lost", strlen("lost")) == 0;

        read.won |= (uint32_t)(strncasecmp(word, "won", strlen("won")) == 0) << i;
        read.lost |= (uint32_t)is_lost << i;
        read.place += is_lost;
        word += strcspn(word, ",");
        word += *word == ',';
    }
    *placing = read;
    return count > 0 && strcasecmp(text, placing_format(read, count).text) == 0;
}

Label rival_name(const Rival *rival, int twins)
{
    Label name = {"ghost"};

    if (rival->kind != RIVAL_GHOST)
        name = label_of("%s%s", rival->name, rival->kind == RIVAL_BOT ? " bot" : "");
    else if (*rival->name)
        name = label_of("%.*s's ghost", (int)strcspn(rival->name, "@"), rival->name);
    if (twins > 0)
        text_append(name.text, sizeof name.text, " %d", twins + 1);
    return name;
}

Label rivals_name(const Rivals *rivals, int width)
{
    int bots = rivals_count(rivals, RIVAL_BOT), count = 0;
    Label names[RACERS_MAX], list = {""};

    for (const Rival *rival = rivals->items; rival < rivals->items + rivals->count; rival++)
        if (rival->kind != RIVAL_BOT || bots == 1)
            names[count++] = rival_name(rival, 0);
    if (bots > 1)
        text_format(names[count++].text, LABEL_SIZE, "%d bots", bots);
    for (int i = 0; i < count; i++) {
        const char *before = i == 0 ? "" : i + 1 < count ? ", " : " and ";

        text_append(list.text, sizeof list.text, "%s%s", before, names[i].text);
    }
    if ((int)strlen(list.text) > width)
        text_format(list.text, sizeof list.text, "%d rival%s", rivals->count,
                    text_plural(rivals->count));
    return list;
}
