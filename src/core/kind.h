/* The kinds of game, and all that depends on which kind a game is. */
#ifndef CORE_KIND_H
#define CORE_KIND_H

#include "core/rules.h"

#define DAILY_PUZZLE_NAME "daily"

typedef enum {
    KIND_ORDINARY,
    KIND_DAILY, /* a day's puzzle or minute; before version 3, an ordinary game on the day's seed */
    KIND_PRACTICE, /* a day's game, when it is not the attempt that counts */
    KIND_PUZZLE,
    KIND_CLIMB,
    KIND_RACE,
    KIND_COUNT,
} Kind;

/* Where the key for a new game leads. */
typedef enum { LEADS_TO_ANOTHER, LEADS_TO_NEXT_DAILY, LEADS_TO_NEXT_PUZZLE } Sequel;

typedef struct {
    const char *name; /* on the screen, and in a waiting game's file name; "" if ordinary */
    bool can_rank;
    bool can_pause;
    bool can_be_watched; /* not a race, in which a rival could copy from the whole board */
    Sequel sequel;
} KindInfo;

/* A game's kind follows from its header alone. */
Kind setup_kind(const Setup *setup);

const KindInfo *kind_info(Kind kind);

static inline bool kind_is_of_a_day(Kind kind)
{
    return kind == KIND_DAILY || kind == KIND_PRACTICE;
}

#endif
