#include "cli/admit.h"

#include <errno.h>
#include <sys/resource.h>

#include "core/text.h"
#include "store/arcade/disk.h"
#include "store/arcade/door.h"
#include "store/arcade/log.h"
#include "store/arcade/moderate.h"
#include "store/arcade/rates.h"
#include "store/host/seats.h"

/* AddressSanitizer maps terabytes before the program starts. */
#ifdef __has_feature
#if __has_feature(address_sanitizer)
#define HAS_SHADOW_MEMORY
#endif
#endif
#ifdef __SANITIZE_ADDRESS__
#define HAS_SHADOW_MEMORY
#endif

enum { MEBIBYTE = 1024 * 1024, PROCESSOR_SECONDS = 900, SECONDS_TO_END = 5 };

static void lower_limit(int resource, rlim_t soft, rlim_t hard)
{
    struct rlimit limit;

    if (getrlimit(resource, &limit) == 0)
        setrlimit(resource, &(struct rlimit){limit.rlim_cur < soft ? limit.rlim_cur : soft,
                                             limit.rlim_max < hard ? limit.rlim_max : hard});
}

static bool is_set(const char *variable)
{
    const char *value = getenv(variable);

    return value && *value;
}

void admit_confine(void)
{
#ifndef HAS_SHADOW_MEMORY
#ifdef RLIMIT_AS /* OpenBSD has none */
    /* The address space has room for a system's whole archive of locales. */
    lower_limit(RLIMIT_AS, (rlim_t)512 * MEBIBYTE, (rlim_t)512 * MEBIBYTE);
#endif
    lower_limit(RLIMIT_DATA, (rlim_t)256 * MEBIBYTE, (rlim_t)256 * MEBIBYTE);
#endif
    lower_limit(RLIMIT_CPU, PROCESSOR_SECONDS, PROCESSOR_SECONDS + SECONDS_TO_END);
    lower_limit(RLIMIT_FSIZE, (rlim_t)16 * MEBIBYTE, (rlim_t)16 * MEBIBYTE);
    lower_limit(RLIMIT_CORE, 0, 0);
    /* Clients that send no locale, such as PuTTY and those on phones, nearly all take UTF-8. */
    if (!is_set("LC_ALL") && !is_set("LC_CTYPE") && !is_set("LANG"))
        setenv("LANG", "C.UTF-8", true);
}

void admit_open_store(const Invocation *visit, Store *store)
{
    store_open_hosted(store, visit->player);
    store->is_by_key = visit->is_by_key;
    if (visit->is_by_key)
        store->disk_limit = (int64_t)visit->limits[LIMIT_MAX_DISK] * MEBIBYTE;
}

static const char *who(const Invocation *visit)
{
    return visit->player ? visit->player : visit->is_by_key ? "(newcomer)" : "(guest)";
}

static bool refuse(Invocation *visit, const char *why)
{
    log_event("refused %s: %s", who(visit), why);
    text_format(visit->error, sizeof visit->error, "%s", why);
    return false;
}

static bool identify(Invocation *visit, Store *store, Newcomer *newcomer)
{
    *newcomer = (Newcomer){.max_accounts = visit->limits[LIMIT_MAX_ACCOUNTS],
                           .max_an_hour = visit->limits[LIMIT_MAX_SIGNUPS]};
    if (!key_read_proved(getenv("SSH_USER_AUTH"), &newcomer->key))
        return refuse(visit, "your SSH key is your account here, and none came with you; make one "
                             "with ssh-keygen -t ed25519 (the host needs ExposeAuthInfo yes)");

    bool is_known = account_find(store, &newcomer->key, &newcomer->name);
    visit->player = is_known ? newcomer->name.text : NULL;
    visit->newcomer = is_known ? NULL : newcomer;
    store_set_player(store, visit->player);
    return true;
}

static bool opens_screen(const Invocation *visit)
{
    return visit->command != &commands[COMMAND_SCORES] && !visit->wants_card;
}

/* Anyone can connect as a newcomer many times over, so one address gets only some of the seats. */
static bool take_seat(const Invocation *visit, const Store *store)
{
    int seats = visit->limits[LIMIT_MAX_PLAYERS];

    return seat_take(store, seats) &&
           (!visit->newcomer || seat_join_group(rate_address_group(), rate_for_one_address(seats)));
}

static bool let_in(Invocation *visit, const Store *store)
{
    DoorWords refusal = door_refusal(store);

    if (*refusal.text)
        return refuse(visit, refusal.text);
    if (opens_screen(visit) && !take_seat(visit, store))
        return refuse(visit, "sorry, the arcade is full just now; please come back soon");
    if (visit->player)
        account_note_visit(store, visit->player);
    log_event("login %s", who(visit));
    if (store->shared_error)
        log_event("%s", store->shared_error);
    return true;
}

/* The lock keeps a visitor from slipping in while they are being banned or renamed. */
bool admit(Invocation *visit, Newcomer *newcomer)
{
    bool needs_seat = opens_screen(visit);
    Store store;

    admit_open_store(visit, &store);
    moderate_recover(&store);

    int lock = needs_seat ? notes_lock(&store, LOCK_TO_READ, LOCK_PATIENCE) : -1;
    if (needs_seat && lock < 0 && errno == EWOULDBLOCK)
        return refuse(visit, "the arcade is busy just now; please come back soon");

    bool is_in = (!visit->is_by_key || identify(visit, &store, newcomer)) && let_in(visit, &store);
    file_close(&lock);
    return is_in;
}
