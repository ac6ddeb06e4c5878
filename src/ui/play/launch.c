#include "ui/play/launch.h"

#include "core/util.h"

/* In milliseconds. */
enum {
    TOGETHER = 10,      /* no keyboard repeats this fast */
    REPEAT_GAP = 95,    /* most repeat in 25 to 40 and macOS in 90; a finger needs 100 */
    RELEASE_GAP = 190,  /* a held key must be silent so long before it can count again */
    FIRST_REPEAT = 800, /* X11 is the slowest to begin, at 660 */
    REACTION = 250,
};

/* Presses that come together show that the link holds keys back, so they wait longer. */
enum { WAITS_MAX = 3 };

bool launch_press(LaunchKey *key, Instant at)
{
    bool starts_run = at >= key->run_ends;
    Instant gap = at - key->pressed_at;

    key->pressed_at = at;
    key->run_ends = at + FIRST_REPEAT;
    if (starts_run) {
        key->is_held = false;
    } else if (key->waiting == 0) {
        key->waiting = !key->is_held || gap >= RELEASE_GAP;
        key->waiting_from = at;
    } else {
        key->is_held |= at - key->waiting_from > TOGETHER;
        key->waiting = key->is_held ? 0 : key->waiting + 1;
    }
    return starts_run;
}

void launch_interrupt(LaunchKey *key)
{
    key->run_ends = 0;
}

Instant launch_deadline(const LaunchKey *key)
{
    if (key->waiting == 0)
        return NEVER;
    return earlier(key->run_ends,
                   key->waiting_from + (Instant)REPEAT_GAP * min_int(key->waiting, WAITS_MAX));
}

bool launch_take_due(LaunchKey *key, Instant now)
{
    if (now < launch_deadline(key))
        return false;
    key->waiting--;
    return true;
}

bool launch_is_late(Instant at, Instant locked_at)
{
    return at < locked_at + REACTION;
}
