#include "store/arcade/door.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <unistd.h>

#include "core/instant.h"
#include "core/text.h"
#include "store/host/seats.h"

/* In milliseconds. A game that is asked to end allows itself three seconds. */
enum { TIME_TO_LEAVE = 5000, LOOK_EVERY = 10 };

static Path closed_path(const Store *store)
{
    return path_in(store->account, "closed");
}

bool door_is_closed(const Store *store)
{
    return access(closed_path(store).text, F_OK) == 0;
}

DoorWords door_refusal(const Store *store)
{
    const char *name = store->player;
    AccountStatus status = *name ? account_status(store, name) : ACCOUNT_NONE;
    DoorWords words = {""}, why = {""};

    if (file_read_text(closed_path(store).text, why.text, sizeof why.text))
        text_format(words.text, sizeof words.text, "the arcade is closed for maintenance%s%s",
                    *why.text ? ": " : "; please come back later", why.text);
    else if (status == ACCOUNT_BANNED)
        text_format(words.text, sizeof words.text, "%s is banned from this arcade", name);
    else if (status == ACCOUNT_REMOVED)
        text_format(words.text, sizeof words.text, "%s was removed from this arcade", name);
    text_defuse(words.text);
    return words;
}

DoorWords door_parting(const Store *store)
{
    DoorWords words = door_refusal(store);

    if (!*words.text)
        file_read_text(path_in(store->state, "parting").text, words.text, sizeof words.text);
    text_defuse(words.text);
    return words;
}

static bool end_with(const Store *store, const char *name, int signal)
{
    Instant deadline = instant_now() + TIME_TO_LEAVE;

    for (seats_signal(store, name, signal); seat_is_held(store, name); poll(NULL, 0, LOOK_EVERY))
        if (instant_now() > deadline) {
            errno = EBUSY;
            return false;
        }
    return true;
}

static bool end_connections(const Store *store, const char *name)
{
    return end_with(store, name, SIGTERM) || end_with(store, name, SIGKILL);
}

bool door_dismiss(const Store *store, const char *name, const char *why)
{
    Path parting = account_path(store, name, "parting");

    if (seat_is_held(store, name) && account_status(store, name) == ACCOUNT_GOOD)
        note_write(parting.text, why);

    bool has_left = end_connections(store, name);
    int cause = errno;

    unlink(parting.text);
    errno = cause;
    return has_left;
}

bool door_dismiss_all(const Store *store)
{
    return end_connections(store, NULL);
}

bool door_close(const Store *store, const char *why)
{
    return note_write(closed_path(store).text, why) && door_dismiss_all(store);
}

bool door_open(const Store *store)
{
    return unlink(closed_path(store).text) == 0 || errno == ENOENT;
}
