/* Whom a race is against, and how it came out against each. */
#ifndef CORE_RIVALS_H
#define CORE_RIVALS_H

#include "core/text.h"

enum {
    RACERS_MAX = 8,
    RIVAL_NAME_SIZE = 56,
    RIVALS_TEXT_SIZE = RACERS_MAX * (RIVAL_NAME_SIZE + sizeof "player:"),
};

typedef enum { RIVAL_PLAYER, RIVAL_BOT, RIVAL_GHOST, RIVAL_KIND_COUNT } RivalKind;

typedef struct {
    RivalKind kind;
    /* As the host's tables have it. A bot's is its skill. A ghost's is its owner's, or "". */
    char name[RIVAL_NAME_SIZE];
} Rival;

typedef struct {
    int count;
    Rival items[RACERS_MAX];
} Rivals;

typedef struct {
    char text[RIVALS_TEXT_SIZE];
} RivalsText;

/* All zeroes until the race is decided. Bit n stands for rival n; one in neither set tied. */
typedef struct {
    uint32_t place, won, lost;
} Placing;

/* What a record cannot hold of the name becomes '_'. */
Rival rival_new(RivalKind kind, const char *name);

bool rival_equals(const Rival *a, const Rival *b);

/* Does nothing if there is no room. */
void rivals_add(Rivals *rivals, Rival rival);

/* Its index, or -1. */
int rivals_find(const Rivals *rivals, const Rival *rival);

int rivals_count(const Rivals *rivals, RivalKind kind);

/* "player:ada,bot:expert,ghost:bob" */
RivalsText rivals_format(const Rivals *rivals);
bool rivals_parse(const char *text, Rivals *rivals);

/* "ada", "ada's ghost", or "expert bot 2" for a bot that has a twin before it. */
Label rival_name(const Rival *rival, int twins);

/* "ada, bob and 2 bots", or "4 rivals" if that is wider than `width`. */
Label rivals_name(const Rivals *rivals, int width);

/* "won,lost,tied", with a word for each of `count` rivals. */
RivalsText placing_format(Placing placing, int count);
bool placing_parse(const char *text, int count, Placing *placing);

#endif
