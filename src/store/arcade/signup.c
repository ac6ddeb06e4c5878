#include "store/arcade/signup.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "core/text.h"
#include "store/arcade/codes.h"
#include "store/arcade/disk.h"
#include "store/arcade/log.h"
#include "store/arcade/moderate.h"
#include "store/arcade/rates.h"
#include "store/host/seats.h"

enum { MINUTE = 60, HOUR = 60 * MINUTE, QUICK_REFUSALS = 10 };

typedef SignupResult Way(const Store *store, Newcomer *newcomer, const char *typed);

static bool is_reserved(const char *name)
{
    static const char *const reserved[] = {"admin",     "guest", "operator",
                                           "quadrille", "root",  "you"};

    for (int i = 0; i < COUNT_OF(reserved); i++)
        if (strcmp(name, reserved[i]) == 0)
            return true;
    return false;
}

static SignupResult failure(void)
{
    return errno == ENOSPC || errno == EDQUOT ? SIGNUP_NO_DISK : SIGNUP_FAILED;
}

static bool has(const Store *store, const char *name, const char *file)
{
    return access(account_path(store, name, file).text, F_OK) == 0;
}

/* Only an account that has never played goes. Those whom `--player` names have no keys here. */
static void expire_if_due(const Store *store, const char *name)
{
    if (has(store, name, "games") || has(store, name, "current") || has(store, name, "results") ||
        !has(store, name, "keys") || account_last_visit(store, name) > time(NULL) - GRACE_SECONDS ||
        account_status(store, name) != ACCOUNT_GOOD || seat_is_held(store, name))
        return;
    code_withdraw(store, name);
    if (account_erase(store, name))
        log_event(store, "expire", name, "");
}

/* Looks at every account, so it comes only after the rate has allowed a sign-up. */
static SignupResult find_room(const Store *store, const Newcomer *newcomer, const char *name)
{
    Names names = accounts_list(store);
    bool clashes = seat_names_clash(name, "");
    bool needs_room = newcomer->max_accounts > 0 && names.count >= (size_t)newcomer->max_accounts;

    for (size_t i = 0; i < names.count; i++) {
        if (needs_room)
            expire_if_due(store, names.items[i].text);
        clashes |= seat_names_clash(name, names.items[i].text);
    }
    LIST_FREE(&names);
    moderate_erase_overdue(store);
    disk_recount(store);
    names = accounts_list(store);

    bool is_full = names.count >= (size_t)newcomer->max_accounts || disk_is_short(store);
    LIST_FREE(&names);
    return is_full ? SIGNUP_FULL : clashes ? SIGNUP_TAKEN : SIGNUP_DONE;
}

static SignupResult take_name(const Store *store, Newcomer *newcomer, const char *name)
{
    Rate rate = {"signups", HOUR, rate_for_one_address(newcomer->max_an_hour),
                 newcomer->max_an_hour};

    if (!store_is_player_name(name) || !isalnum((unsigned char)*name))
        return SIGNUP_BAD_NAME;
    if (is_reserved(name) || account_status(store, name) != ACCOUNT_NONE ||
        account_name_state(store, name) != NAME_FREE)
        return SIGNUP_TAKEN;
    if (!rate_allows(store, rate))
        return errno ? failure() : SIGNUP_TOO_FAST;

    SignupResult room = find_room(store, newcomer, name);
    if (room != SIGNUP_DONE)
        return room;
    if (!account_create(store, name, &newcomer->key))
        return failure();
    disk_measure(store, name);
    text_format(newcomer->name.text, sizeof newcomer->name.text, "%s", name);
    log_event(store, "signup", name, "");
    return SIGNUP_DONE;
}

static SignupResult take_code(const Store *store, Newcomer *newcomer, const char *code)
{
    const char *name = newcomer->name.text;
    Keyring keys;

    if (!rate_allows(store, (Rate){"tries", MINUTE, CODE_TRIES_A_MINUTE, INT_MAX}))
        return errno ? failure() : SIGNUP_TOO_MANY_TRIES;
    if (!code_redeem(store, code, &newcomer->name) || account_status(store, name) != ACCOUNT_GOOD)
        return SIGNUP_BAD_CODE;
    account_read_keys(store, name, &keys);
    if (keys.count == KEYS_AN_ACCOUNT)
        return SIGNUP_TOO_MANY_KEYS;
    if (!account_add_key(store, name, &newcomer->key))
        return failure();
    log_event(store, "addkey", name, "code");
    return SIGNUP_DONE;
}

static SignupResult sign_up(const Store *store, Newcomer *newcomer, Way *way, const char *typed)
{
    int lock = notes_lock(store, LOCK_TO_CHANGE, LOCK_PATIENCE);
    SignupResult result = failure();

    if (lock >= 0 && account_find(store, &newcomer->key, &newcomer->name))
        result = SIGNUP_DONE;
    else if (lock >= 0)
        result = way(store, newcomer, typed);
    file_close(&lock);
    if (result == SIGNUP_DONE)
        return result;
    log_event(store, "refuse", "", signup_explain(result));
    /* Otherwise a stream of Enters would fill the log and keep the lock from everyone else. */
    if (++newcomer->refusals > QUICK_REFUSALS)
        sleep(1);
    return result;
}

SignupResult signup_by_name(const Store *store, Newcomer *newcomer, const char *name)
{
    return sign_up(store, newcomer, take_name, name);
}

SignupResult signup_by_code(const Store *store, Newcomer *newcomer, const char *code)
{
    return sign_up(store, newcomer, take_code, code);
}

const char *signup_explain(SignupResult result)
{
    static const char *const sentences[] = {
        [SIGNUP_DONE] = "Welcome.",
        [SIGNUP_BAD_NAME] = "A name starts with a letter or a digit.",
        [SIGNUP_TAKEN] = "That name is taken. Try another.",
        [SIGNUP_TOO_FAST] = "Too many have signed up just now. Please try again in an hour.",
        [SIGNUP_FULL] = "Sorry, the arcade is full: it has no room for new players.",
        [SIGNUP_BAD_CODE] = "That code is wrong, used or too old.",
        [SIGNUP_TOO_MANY_TRIES] = "Too many codes have been tried. Please wait a minute.",
        [SIGNUP_TOO_MANY_KEYS] = "That account has all the keys that it can hold.",
        [SIGNUP_NO_DISK] = "The arcade's disk is full, so it cannot save your account.",
        [SIGNUP_FAILED] = "The arcade cannot save your account. Please try again later.",
    };

    return sentences[result];
}
