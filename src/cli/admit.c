#include "cli/admit.h"

#include <errno.h>
#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>

#include "cli/output.h"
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

#define NO_PROOF                                                                                   \
    "sshd did not say which key you have: it needs ExposeAuthInfo yes, and room in /tmp"

enum { GUEST_NICENESS = 10 };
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

static bool refuse(Invocation *visit, const Store *store, const char *why)
{
    log_event(store, "refuse", store->player, why);
    text_format(visit->error, sizeof visit->error, "%s", why);
    return false;
}

/* Whoever sshd has let in without a key is a guest. */
static bool identify(Invocation *visit, Store *store, Newcomer *newcomer)
{
    *newcomer = (Newcomer){.max_accounts = visit->limits[LIMIT_MAX_ACCOUNTS],
                           .max_an_hour = visit->limits[LIMIT_MAX_SIGNUPS]};

    KeyProof proof = key_read_proved(getenv("SSH_USER_AUTH"), &newcomer->key);
    if (proof != PROOF_OF_KEY)
        return proof == PROOF_WITHOUT_KEY || refuse(visit, store, NO_PROOF);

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

/* Anyone can come as a guest or a newcomer many times, so one address gets only some seats. */
static bool take_seat(const Invocation *visit, const Store *store)
{
    int seats = visit->limits[LIMIT_MAX_PLAYERS], share = rate_for_one_address(seats);

    if (!visit->is_by_key || visit->player)
        return seat_take(store, seats);
    if (visit->newcomer)
        return seat_take(store, seats) && seat_join_group(rate_address_group(), share);
    setpriority(PRIO_PROCESS, 0, GUEST_NICENESS);
    return seat_take_spare(store, share) &&
           seat_join_group(ADDRESS_GROUPS + rate_address_group(), rate_for_one_address(share));
}

static bool let_in(Invocation *visit, const Store *store)
{
    DoorWords refusal = door_refusal(store);

    if (*refusal.text)
        return refuse(visit, store, refusal.text);
    if (opens_screen(visit) && !take_seat(visit, store))
        return refuse(visit, store, "sorry, the arcade is full just now; please come back soon");
    if (visit->player)
        account_note_visit(store, visit->player);
    log_event(store, "login", store->player,
              visit->player     ? ""
              : visit->newcomer ? "newcomer"
                                : "guest");
    if (store->shared_error)
        log_event(store, "fault", store->player, store->shared_error);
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
        return refuse(visit, &store, "the arcade is busy just now; please come back soon");

    bool is_in = (!visit->is_by_key || identify(visit, &store, newcomer)) && let_in(visit, &store);
    file_close(&lock);
    return is_in;
}

int admit_answer_probe(void)
{
    Store store;

    store_open_hosted(&store, NULL);
    if (key_read_proved(getenv("SSH_USER_AUTH"), &(PublicKey){""}) != PROOF_OF_KEY)
        return output_fail(EXIT_FAILURE, NO_PROOF);
    if (!isatty(STDOUT_FILENO))
        return output_fail(EXIT_FAILURE, "sshd gave no terminal");
    if (!file_make_parents(store.seats) || access(store.account, W_OK) != 0)
        return output_fail(EXIT_FAILURE, "cannot write the players' folder: %s", strerror(errno));
    puts(PROBE_ANSWER);
    return output_finish();
}
