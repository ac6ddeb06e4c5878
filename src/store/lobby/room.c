#include "store/lobby/room.h"

#include <ctype.h>
#include <unistd.h>

#include "core/racing.h"
#include "core/text.h"
#include "modes/modes.h"
#include "store/hash.h"

/* One account's flood of files can crowd out only its own. The seats bound this account's. */
enum { TICKETS_AN_ACCOUNT = 200 };

bool room_is_name(const char *name)
{
    size_t length =
        strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-");

    return length > 0 && length <= ROOM_NAME_MAX && !name[length];
}

/* Bots may play differently in every version. */
uint32_t room_mark(const char *name, const Rival *person)
{
    char text[TICKET_SIZE];

    text_format(text, sizeof text, "%s %s " QUADRILLE_VERSION " %d", name, person->name,
                RACE_LIMIT);
    for (char *at = text; *at != ' '; at++)
        *at = (char)tolower((unsigned char)*at);
    for (int i = 0; i < MODE_COUNT; i++)
        text_append(text, sizeof text, " %d %d", rules_revision(mode_at(i)),
                    mode_racing(mode_at(i))->line);
    return hash_text(text);
}

static bool read_ticket(const HostAccount *account, int folder, const char *file, Instant now,
                        Ticket *ticket)
{
    int fd = *file == '@' ? shared_open_in(folder, file, account->owner, &(struct stat){0}) : -1;
    char text[TICKET_SIZE] = "";

    if (fd < 0)
        return false;
    *ticket = (Ticket){.person = ticket_person(account->store, account->owner, file + 1),
                       .is_held = held_by(fd, 0, 1) != HELD_BY_NOBODY};

    bool is_sound = pread(fd, text, sizeof text - 1, 0) > 0 && ticket_parse(ticket, text);
    file_close(&fd);
    /* A pledge outlasts its process for a moment, so that the race starts and can be rejoined. */
    if (ticket->is_held || (is_sound && ticket->stance >= STANCE_PLEDGED &&
                            llabs(now - ticket->alive_at) < TICKET_FRESH))
        return is_sound;
    if (account->owner == geteuid())
        unlinkat(folder, file, 0);
    return false;
}

static int64_t read_account(const HostAccount *account, const char *name, Instant now,
                            Tickets *tickets)
{
    DIR *folder = shared_open_folder(account, LOBBY_FOLDER);
    struct stat status = {0};
    Ticket ticket;
    int count = 0;

    if (folder)
        fstat(dirfd(folder), &status);
    for (const char *file; (file = file_next_name(&folder));) {
        if (account->owner != geteuid() && ++count > TICKETS_AN_ACCOUNT) {
            closedir(folder);
            break;
        }
        if (read_ticket(account, dirfd(folder), file, now, &ticket) &&
            ticket.room == room_mark(name, &ticket.person))
            LIST_ADD(tickets, ticket);
    }
    return (int32_t)status.st_mtime;
}

int64_t room_read(const Store *store, const char *name, Instant now, Tickets *tickets)
{
    HostAccounts accounts = shared_accounts(store);
    int64_t knocks = 0;

    for (size_t i = 0; i < accounts.count; i++)
        knocks += read_account(&accounts.items[i], name, now, tickets);
    LIST_FREE(&accounts);
    return knocks;
}

void room_knock(const Store *store)
{
    HostAccount self = shared_join(store);

    shared_make_parents(&self, LOBBY_FOLDER "/");
    utimensat(AT_FDCWD, shared_own_path(&self, LOBBY_FOLDER).text, NULL, 0);
}

bool ticket_is_racing(const Ticket *ticket)
{
    return ticket_is_live(ticket, instant_now()) && ticket->stance == STANCE_RACING &&
           ticket->terms.racers.count > 0;
}

void room_add_racers(const Store *store, Rows *rows)
{
    Tickets tickets = {0};

    room_read(store, "", instant_now(), &tickets);
    for (size_t i = 0; i < tickets.count; i++) {
        const Ticket *ticket = &tickets.items[i];
        Row row = {.result = {ticket->rules, .race_line = mode_racing(ticket->rules)->line}};

        text_format(row.player, sizeof row.player, "%s", ticket->person.name);
        text_format(row.file, sizeof row.file, "%s", ticket->person.name);
        if (!ticket_is_racing(ticket))
            continue;

        /* One who was called from a game has left that waiting. */
        size_t at = 0;
        while (at < rows->count && strcmp(rows->items[at].player, row.player) != 0)
            at++;
        if (at < rows->count)
            rows->items[at] = row;
        else
            LIST_ADD(rows, row);
    }
    LIST_FREE(&tickets);
}
