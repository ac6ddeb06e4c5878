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
#include "modes/modes.h"
#include "store/arcade/disk.h"
#include "store/arcade/door.h"
#include "store/arcade/log.h"
#include "store/arcade/moderate.h"
#include "store/host/seats.h"

static Keyring given; /* what addkey has read */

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
        return output_refuse("%s has been removed; arcade unban undoes that", name);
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

static bool check_name(const char *name)
{
    return store_is_player_name(name) ||
           output_refuse("a name is 1 to %d of a-z, 0-9, _ and -, not %s", PLAYER_NAME_MAX,
                         text_quote(name).text);
}

bool arcade_read_keys(const char *path)
{
    char text[KEYS_AN_ACCOUNT * KEY_SIZE] = "";
    FILE *file = fopen(path, "r");
    size_t count = file ? fread(text, 1, sizeof text - 1, file) : 0;
    bool is_read =
        (file && !ferror(file)) || output_refuse("cannot read %s: %s", path, strerror(errno));

    if (file)
        fclose(file);
    if (!is_read)
        return false;
    if (strstr(text, "PRIVATE KEY") || strstr(text, "PuTTY-User-Key"))
        return output_refuse("%s is a private key; give the public one, which ends in .pub", path);
    if (strstr(text, "BEGIN SSH2"))
        return output_refuse("%s is not in OpenSSH's form; ssh-keygen -i -f converts it", path);
    keyring_parse(text, &given);
    for (int i = 0; i < given.count; i++)
        if (!key_is_whole(&given.items[i]))
            return output_refuse("key %d in %s is cut short or damaged", i + 1, path);
    return (given.count > 0 && !given.is_damaged && count < sizeof text - 1) ||
           output_refuse("%s must hold 1 to %d public keys, one a line", path, KEYS_AN_ACCOUNT);
}

static bool has_room_for_keys(const Store *store, const char *name)
{
    Keyring keys;
    Name owner;

    account_read_keys(store, name, &keys);
    for (int i = 0; i < given.count; i++)
        if (!account_find(store, &given.items[i], &owner))
            keys.count++;
        else if (strcmp(owner.text, name) != 0)
            return output_refuse("key %d is already %s's", i + 1, owner.text);
    return keys.count <= KEYS_AN_ACCOUNT ||
           output_refuse("an account holds at most %d keys; take some out of %s", KEYS_AN_ACCOUNT,
                         account_path(store, name, "keys").text);
}

int arcade_addkey(const Store *store, const Invocation *invocation)
{
    const char *name = invocation->operand;
    bool is_new = status_of(store, name) == ACCOUNT_NONE;

    if (!check_name(name))
        return EXIT_USAGE;
    if ((!is_new && !find_player(store, name)) || !has_room_for_keys(store, name))
        return EXIT_FAILURE;

    bool is_done = !is_new || account_create(store, name, &given.items[0]);
    for (int i = 0; i < given.count && is_done; i++)
        is_done = account_add_key(store, name, &given.items[i]);
    if (is_done) {
        disk_measure(store, name);
        log_event(store, is_new ? "invite" : "addkey", name, is_new ? "" : "operator");
    }
    return report(is_done, name, is_new ? "is a new player" : "can come in with that key");
}

int arcade_reserve(const Store *store, const Invocation *invocation)
{
    const char *name = invocation->operand;

    if (!check_name(name))
        return EXIT_USAGE;
    if (account_status(store, name) != ACCOUNT_NONE)
        return output_fail(EXIT_FAILURE, "the name %s is taken; rename its player first", name);

    bool is_done = account_set_name_state(store, name, NAME_RESERVED);
    if (is_done)
        log_event(store, "reserve", name, "");
    return report(is_done, name, "is reserved, until arcade unban");
}

int arcade_strike(const Store *store, const Invocation *invocation)
{
    const char *name = invocation->operand, *game = invocation->second_operand;

    if (!find_player(store, name))
        return EXIT_FAILURE;
    return report(moderate_strike(store, name, game ? mode_named(game) : NULL), name,
                  game ? "is off that game's tables, and may play on"
                       : "is off the tables, and may play on");
}

int arcade_rename(const Store *store, const Invocation *invocation)
{
    const char *from = invocation->operand, *to = invocation->second_operand;
    char outcome[NOTICE_SIZE];
    Keyring keys;

    if (!check_name(to))
        return EXIT_USAGE;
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

    if (status == ACCOUNT_NONE && store_is_player_name(name) &&
        account_name_state(store, name) != NAME_FREE) {
        log_event(store, "unban", name, "");
        return report(account_set_name_state(store, name, NAME_FREE), name, "is a free name again");
    }
    if (status != ACCOUNT_BANNED && status != ACCOUNT_REMOVED)
        return output_fail(EXIT_FAILURE, "%s is not banned", text_quote(name).text);

    bool comes_back = status == ACCOUNT_BANNED || moderate_has_kept_games(store, name);
    return report(moderate_unban(store, name), name,
                  comes_back ? "may come back" : "is a free name again");
}

static bool has_kept_games(const Store *store, const char *name)
{
    return store_is_player_name(name) && moderate_has_kept_games(store, name);
}

bool arcade_confirm_removal(const Store *store, const char *name)
{
    bool is_again = has_kept_games(store, name);
    char answer[8];

    if (!is_again && !find_player(store, name))
        return false;
    if (!isatty(STDIN_FILENO))
        return true;
    fprintf(stderr, is_again ? "Erase the games of %s now, for good? [y/N] " : "Remove %s? [y/N] ",
            name);
    return (fgets(answer, sizeof answer, stdin) && (*answer == 'y' || *answer == 'Y')) ||
           output_refuse("nothing was changed");
}

int arcade_remove(const Store *store, const Invocation *invocation)
{
    const char *name = invocation->operand;
    bool is_again = has_kept_games(store, name);

    if (!is_again && !find_player(store, name))
        return EXIT_FAILURE;

    bool is_done = (is_again ? moderate_erase_games : moderate_remove)(store, name);
    return report(is_done, name,
                  is_done && has_kept_games(store, name)
                      ? "is removed; for a month, arcade unban brings them back with their games"
                      : "is removed and their games are erased; arcade unban frees the name");
}

int arcade_close(const Store *store, const Invocation *invocation)
{
    const char *why = invocation->operand ? invocation->operand : "";

    log_event(store, "close", "", why);
    return report(door_close(store, why), "The arcade", "is closed and empty, until arcade open");
}

int arcade_open(const Store *store, const Invocation *invocation)
{
    (void)invocation;
    log_event(store, "open", "", "");
    return report(door_open(store), "The arcade", "is open");
}
