/* Letting a play account's visitor in. */
#ifndef CLI_ADMIT_H
#define CLI_ADMIT_H

#include "cli/invocation.h"

/* What `arcade check` asks for after the host's name, and what it is told if a player could play.
 */
#define PROBE_WORD "probe"
#define PROBE_ANSWER "a player can get in"

/* Bounds this process's memory, processor time and files, and settles its locale. */
void admit_confine(void);

/*
 * Finds whose key it is, if the host goes by keys, and takes a seat unless the visit needs none.
 * `newcomer` must last as long as the visit. False, with the visit's error, to turn them away.
 */
bool admit(Invocation *visit, Newcomer *newcomer);

/* Answers that word, and returns the exit status. It takes no seat and is not logged. */
int admit_answer_probe(void);

/* The visitor's store. */
void admit_open_store(const Invocation *visit, Store *store);

#endif
