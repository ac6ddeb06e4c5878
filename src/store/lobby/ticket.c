#include "store/lobby/ticket.h"

#include <inttypes.h>
#include <time.h>

#include "core/digest.h"
#include "core/text.h"
#include "modes/modes.h"

/* It leaves room for sums. */
#define WALL_TIME_MAX (INT64_MAX / 4)

enum { WORDS_BEFORE_IDS = 5, WORDS_MAX = WORDS_BEFORE_IDS + ROSTER_MAX, GUEST_NUMBERS = 1000 };
enum { START_APART_MAX = 60 /* seconds from the pledge */ };

typedef enum {
    PART_MODE,
    PART_MARK,
    PART_ROOM,
    PART_OWNER,
    PART_PLAYER,
    PART_JOINED,
    PART_PROMISE,
    PART_COUNT
} Part;

void ticket_format_name(Ticket *ticket, const char *room)
{
    TicketFile *entry = &ticket->entry;
    char rest[TICKET_NAME_SIZE];
    Label tag = {"open"};

    text_format(rest, sizeof rest, "%ju.", (uintmax_t)entry->owner);
    if (entry->process)
        text_append(rest, sizeof rest, "+%" PRIu64, entry->process);
    else
        text_append(rest, sizeof rest, "@%s", entry->player);
    text_append(rest, sizeof rest, ".%" PRId64 ".%" PRIu64, ticket->joined_at, ticket->promise);
    if (*room)
        text_format(tag.text, sizeof tag.text, "%" PRIu64, digest_of("%s %s", rest, room));
    text_format(entry->name, sizeof entry->name, "%s" TICKET_MARK "%s.%s.qdt", ticket->rules->name,
                tag.text, rest);
    ticket->id = digest_of("%s", entry->name);
}

static bool parse_time(const char *word, WallTime *time)
{
    uint64_t number = 0;
    bool is_time = text_to_number(word, WALL_TIME_MAX, &number);

    *time = (WallTime)number;
    return is_time;
}

static bool parse_player(const char *word, TicketFile *entry)
{
    if (*word == '+')
        return text_to_number(word + 1, UINT64_MAX, &entry->process);
    return *word++ == '@' && (!*word || store_is_player_name(word)) &&
           text_format(entry->player, sizeof entry->player, "%s", word);
}

bool ticket_parse_name(Ticket *ticket, const char *name, const char *room)
{
    char copy[TICKET_NAME_SIZE], *rest = copy, *parts[PART_COUNT];
    uint64_t owner;

    *ticket = (Ticket){0};
    if (!text_format(copy, sizeof copy, "%s", name))
        return false;
    for (int i = 0; i < PART_COUNT; i++)
        parts[i] = strsep(&rest, ".");
    if (!rest || strcmp(rest, "qdt") != 0)
        return false;
    ticket->rules = mode_named(parts[PART_MODE]);
    if (!ticket->rules || !text_to_number(parts[PART_OWNER], UINT32_MAX, &owner) ||
        !parse_player(parts[PART_PLAYER], &ticket->entry) ||
        !parse_time(parts[PART_JOINED], &ticket->joined_at) ||
        !text_to_number(parts[PART_PROMISE], UINT64_MAX, &ticket->promise))
        return false;
    ticket->entry.owner = (uid_t)owner;
    if (!room)
        return text_format(ticket->entry.name, sizeof ticket->entry.name, "%s", name);
    ticket_format_name(ticket, room);
    return strcmp(ticket->entry.name, name) == 0;
}

static bool parse_bots(char *const words[2], int most, Bots *bots)
{
    uint64_t count;
    int skill;

    if (!text_to_number(words[0], (uint64_t)most, &count) ||
        !option_parse(&skill_option, words[1], &skill) || skill >= SKILL_COUNT)
        return false;
    *bots = (Bots){(int)count, (Skill)skill};
    return true;
}

static bool parse_pledge(Ticket *ticket, char *const words[], int count)
{
    Roster *roster = &ticket->roster;

    for (int i = WORDS_BEFORE_IDS; i < count; i++) {
        uint64_t id;

        if (!text_to_number(words[i], UINT64_MAX, &id) || roster_has(roster, id))
            return false;
        roster->ids[roster->count++] = id;
    }
    return parse_time(words[1], &ticket->pledged_at) && ticket->pledged_at > 0 &&
           text_to_number(words[2], UINT64_MAX, &ticket->secret) &&
           ticket_promise(ticket->secret) == ticket->promise &&
           parse_bots(words + 3, ROSTER_MAX - roster->count, &roster->bots) &&
           roster_has(roster, ticket->id) && roster->count + roster->bots.count >= 2;
}

static bool parse_line(Ticket *ticket, char *line)
{
    char *words[WORDS_MAX];
    int count = text_split(line, words, WORDS_MAX);

    if (count == 0)
        return true;
    if (ticket->pledged_at)
        return count == 3 && strcmp(words[0], "race") == 0 &&
               text_to_number(words[1], UINT64_MAX, &ticket->seed) &&
               parse_time(words[2], &ticket->started) &&
               llabs(ticket->started - ticket->pledged_at / 1000) < START_APART_MAX;
    if (count == 2 && strcmp(words[0], "ready") == 0)
        return parse_time(words[1], &ticket->ready_at);
    if (count == 4 && strcmp(words[0], "bots") == 0)
        return parse_time(words[1], &ticket->bots_at) &&
               parse_bots(words + 2, ROSTER_MAX - 1, &ticket->bots);
    return count > WORDS_BEFORE_IDS && count <= WORDS_MAX && strcmp(words[0], "go") == 0 &&
           parse_pledge(ticket, words, count);
}

bool ticket_parse_head(Ticket *ticket, char *text)
{
    char *line = text;

    ticket->ready_at = ticket->bots_at = ticket->pledged_at = ticket->started = 0;
    ticket->roster = (Roster){0};
    for (char *end; !ticket->started && (end = strchr(line, '\n')); line = end + 1) {
        *end = '\0';
        if (!parse_line(ticket, line))
            return false;
    }
    ticket->head_size = (size_t)(line - text);
    return true;
}

Path ticket_path(const Store *store, const Ticket *ticket)
{
    return path_in(store->shared, "%s", ticket->entry.name);
}

uint64_t ticket_promise(uint64_t secret)
{
    return digest_of("secret %" PRIu64, secret);
}

bool ticket_is_same_person(const Ticket *a, const Ticket *b)
{
    return a->entry.owner == b->entry.owner && a->entry.process == b->entry.process &&
           strcmp(a->entry.player, b->entry.player) == 0;
}

Label ticket_holder(const Store *store, const Ticket *ticket)
{
    TicketFile entry = ticket->entry;
    Label name = {""};

    if (entry.process)
        text_format(entry.player, sizeof entry.player, "guest#%d",
                    (int)(entry.process % GUEST_NUMBERS));
    text_format(name.text, sizeof name.text, "%s",
                shared_row(store, entry.owner, entry.player, "").player);
    return name;
}

const Ticket *tickets_with_id(const Tickets *tickets, uint64_t id)
{
    for (size_t i = 0; i < tickets->count; i++)
        if (tickets->items[i].id == id)
            return &tickets->items[i];
    return NULL;
}

bool roster_has(const Roster *roster, uint64_t id)
{
    for (int i = 0; i < roster->count; i++)
        if (roster->ids[i] == id)
            return true;
    return false;
}

bool roster_equals(const Roster *a, const Roster *b)
{
    return a->count == b->count && a->bots.count == b->bots.count &&
           a->bots.skill == b->bots.skill &&
           memcmp(a->ids, b->ids, (size_t)a->count * sizeof *a->ids) == 0;
}

WallTime wall_now(void)
{
    struct timespec now;

    clock_gettime(CLOCK_REALTIME, &now);
    return (WallTime)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}
