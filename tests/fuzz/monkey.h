/* A player who starts any command, and then types, clicks and resizes at random. */
#ifndef FUZZ_MONKEY_H
#define FUZZ_MONKEY_H

#include "core/rng.h"
#include "harness/pty.h"

typedef struct {
    const Sandbox *box;
    Rng *rng;
    Pty *pty; /* NULL between two commands */
    int bursts_left;
} Monkey;

/* Sends a burst of events and waits until it is drawn, or the program has left. Returns how many.
 */
int monkey_act(Monkey *monkey);

/* Ends its command, which must exit as it should. */
void monkey_leave(Monkey *monkey);

/* The record that a monkey plays on from, or replays. The test must have written it. */
const char *monkey_record_name(int mode);

#endif
