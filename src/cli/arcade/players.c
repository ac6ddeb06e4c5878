/* The tools that list the players and act on them, and those that work the doors. */
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "cli/arcade/tools.h"
#include "cli/output.h"
#include "core/date.h"
#include "core/text.h"
#include "store/arcade/disk.h"
#include "store/arcade/door.h"
#include "store/arcade/log.h"
#include "store/arcade/moderate.h"
#include "store/host/seats.h"

static int by_name(const void *left, const void *right)
{
    const Name *a = left, *b = right;

    return strcmp(a->text, b->text);
}

static const char *describe(const Store *store, const char *name)
{
    if (account_status(store, name) != ACCOUNT_GOOD)
        return "banned";
    return seat_is_held(store, name) ? "online" : "away";
}

int arcade_players(const Store *store, const Invocation *invocation)
{
    Names names = accounts_list(store);
    Keyring keys;

    (void)invocation;
    LIST_SORT(&names, by_name);
    if (isatty(STDOUT_FILENO))
        puts(names.count ? "name                  now     last visit  keys     KiB"
                         : "No players yet.");
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i].text;
        int64_t visit = account_last_visit(store, name);

        account_read_keys(store, name, &keys);
        printf("%-20s  %-6s  %-10s  %4d  %6" PRId64 "\n", name, describe(store, name),
               visit ? day_format(day_of(visit)).text : "-", keys.count,
               disk_noted(store, name) / 1024);
    }
    LIST_FREE(&names);
    return output_finish();
}

static AccountStatus status_of(const Store *store, const char *name)
{
    return store_is_player_name(name) ? account_status(store, name) : ACCOUNT_NONE;
}

static bool find_player(const Store *store, const char *name)
{
    AccountStatus status = status_of(store, name);

    if (status == ACCOUNT_REMOVED)
        return output_refuse("%s has been removed; arcade unban frees the name", name);
    return status != ACCOUNT_NONE ||
           output_refuse("there is no player %s; arcade players lists them", text_quote(name).text);
}

static int report(bool is_done, const char *name, const char *outcome)
{
    if (!is_done)
        return output_fail(EXIT_FAILURE, "cannot finish: %s; arcade check may tell why",
                           strerror(errno));
    output_line("%s %s.", name, outcome);
    return output_finish();
}

int arcade_rename(const Store *store, const Invocation *invocation)
{
    const char *from = invocation->operand, *to = invocation->second_operand;
    char outcome[NOTICE_SIZE];
    Keyring keys;

    if (!store_is_player_name(to))
        return output_fail(EXIT_USAGE, "a name is 1 to %d of a-z, 0-9, _ and -, not %s",
                           PLAYER_NAME_MAX, text_quote(to).text);
    if (!find_player(store, from))
        return EXIT_FAILURE;
    if (account_status(store, to) != ACCOUNT_NONE)
        return output_fail(EXIT_FAILURE, "the name %s is taken", to);
    account_read_keys(store, from, &keys);
    text_format(outcome, sizeof outcome, "is now %s%s", to,
                keys.count ? "" : "; change --player on their key's line too");
    return report(moderate_rename(store, from, to), from, outcome);
}

int arcade_ban(const Store *store, const Invocation *invocation)
{
    const char *name = invocation->operand;

    if (!find_player(store, name))
        return EXIT_FAILURE;
    return report(moderate_ban(store, name), name, "is banned, and off the tables");
}

int arcade_unban(const Store *store, const Invocation *invocation)
{
    const char *name = invocation->operand;
    AccountStatus status = status_of(store, name);

    if (status != ACCOUNT_BANNED && status != ACCOUNT_REMOVED)
        return output_fail(EXIT_FAILURE, "%s is not banned", text_quote(name).text);
    return report(moderate_unban(store, name), name,
                  status == ACCOUNT_BANNED ? "may come back" : "is a free name again");
}

int arcade_remove(const Store *store, const Invocation *invocation)
{
    const char *name = invocation->operand;

    if (!find_player(store, name))
        return EXIT_FAILURE;
    return report(moderate_remove(store, name), name,
                  "is removed; the name and its keys stay out until arcade unban");
}

int arcade_close(const Store *store, const Invocation *invocation)
{
    log_event("closing the doors");
    return report(door_close(store, invocation->operand ? invocation->operand : ""), "The arcade",
                  "is closed and empty, until arcade open");
}

int arcade_open(const Store *store, const Invocation *invocation)
{
    (void)invocation;
    log_event("opening the doors");
    return report(door_open(store), "The arcade", "is open");
}
