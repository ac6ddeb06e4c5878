#include "store/lobby/ticket.h"

#include <inttypes.h>
#include <unistd.h>

#include "core/racing.h"
#include "core/text.h"
#include "modes/modes.h"

/* It leaves room for sums. */
#define TIME_MAX (INT64_MAX / 4)
#define DATE_MAX INT64_C(253402300799)

enum { WORDS_BEFORE_TERMS = 8, WORDS_WITH_TERMS = 12 };

void ticket_format(const Ticket *ticket, char text[TICKET_SIZE])
{
    const Terms *terms = &ticket->terms;

    memset(text, 0, TICKET_SIZE);
    text_format(text, TICKET_SIZE, "%s %" PRIu32 " %d %" PRId64 " %" PRId64 " %d %d %" PRId64,
                ticket->rules->name, ticket->room, (int)ticket->stance, ticket->since,
                ticket->alive_at, ticket->bots.count, (int)ticket->bots.skill,
                ticket->bots.asked_at);
    if (ticket->stance >= STANCE_PLEDGED && terms->racers.count > 0)
        text_append(text, TICKET_SIZE, " %" PRIu64 " %" PRId64 " %" PRId64 " %s", terms->seed,
                    terms->date, terms->start, rivals_format(&terms->racers).text);
    text_append(text, TICKET_SIZE, "\n");
}

bool ticket_parse(Ticket *ticket, char *text)
{
    static const uint64_t most[WORDS_WITH_TERMS - 1] = {
        0,        UINT32_MAX, STANCE_RACING, TIME_MAX, TIME_MAX, RACERS_MAX - 1, SKILL_COUNT - 1,
        TIME_MAX, UINT64_MAX, DATE_MAX,      TIME_MAX};
    uint64_t numbers[COUNT_OF(most)] = {0};
    char *words[WORDS_WITH_TERMS];
    Rivals *racers = &ticket->terms.racers;
    int count = text_split(strsep(&text, "\n"), words, WORDS_WITH_TERMS);

    if (count != WORDS_BEFORE_TERMS && count != WORDS_WITH_TERMS)
        return false;
    for (int i = 1; i < min_int(count, COUNT_OF(most)); i++)
        if (!text_to_number(words[i], most[i], &numbers[i]))
            return false;
    ticket->rules = mode_named(words[0]);
    ticket->room = (uint32_t)numbers[1];
    ticket->stance = (Stance)numbers[2];
    ticket->since = (Instant)numbers[3];
    ticket->alive_at = (Instant)numbers[4];
    ticket->bots = (Bots){(int)numbers[5], (Skill)numbers[6], (Instant)numbers[7]};
    ticket->terms = (Terms){numbers[8], (int64_t)numbers[9], .start = (Instant)numbers[10]};
    if (count == WORDS_BEFORE_TERMS)
        return ticket->rules && ticket->stance != STANCE_OUT;
    return ticket->rules && ticket->stance >= STANCE_PLEDGED && rivals_parse(words[11], racers) &&
           racers->count >= 2 && rivals_count(racers, RIVAL_GHOST) == 0 &&
           rivals_find(racers, &ticket->person) >= 0;
}

bool ticket_is_live(const Ticket *ticket, Instant now)
{
    return ticket->is_held && ticket->alive_at > 0 && llabs(now - ticket->alive_at) < TICKET_FRESH;
}

bool ticket_has_same_terms(const Ticket *a, const Ticket *b)
{
    return a->rules == b->rules && a->terms.seed == b->terms.seed &&
           a->terms.date == b->terms.date && a->terms.start == b->terms.start &&
           strcmp(rivals_format(&a->terms.racers).text, rivals_format(&b->terms.racers).text) == 0;
}

Setup ticket_setup(const Ticket *ticket, const Rival *self)
{
    const Rivals *racers = &ticket->terms.racers;
    Setup setup = racing_setup(ticket->rules, ticket->terms.seed);

    setup.started = ticket->terms.date;
    for (int i = 0; i < racers->count; i++)
        if (!self || !rival_equals(&racers->items[i], self))
            rivals_add(&setup.rivals, racers->items[i]);
    return setup;
}

Label ticket_own_player(const Store *store)
{
    Label player;

    if (store_is_guest(store))
        player = label_of("guest.%ld", (long)getpid());
    else
        player = label_of("%s", store->player);
    return player;
}

Rival ticket_person(const Store *store, uid_t owner, const char *player)
{
    return rival_new(RIVAL_PLAYER, shared_row(store, owner, player, "").player);
}

Rival ticket_self(const Store *store)
{
    return ticket_person(store, geteuid(), ticket_own_player(store).text);
}
