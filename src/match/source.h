/* Where a game's moves come from. */
#ifndef MATCH_SOURCE_H
#define MATCH_SOURCE_H

#include "core/model.h"

typedef enum { SOURCE_KEYBOARD, SOURCE_RECORD, SOURCE_FEED, SOURCE_BOT } SourceKind;

/* The skill of the game's strongest player, which `solve` uses. */
#define SKILL_BEST SKILL_COUNT

/* Fill in `kind` and the fields for that kind. */
typedef struct {
    SourceKind kind;

    /* A record's or a feed's, from the first. The list stays the caller's. */
    const MoveList *moves;
    /* A feed's: adds to `moves` without blocking, and returns whether more may come. */
    bool (*poll)(void *feed);
    void *feed;

    /* A keyboard's: when the game next needs a `wait`, if that can be before its deadline. */
    PlayTime (*next_wait)(const Game *game);

    /* A bot's. Two of one skill play alike unless their characters differ. */
    Skill skill;
    uint64_t character;

    /* The rest is private. A bot plays a turn ahead, in a game of its own. */
    Game ahead;
    MoveList planned;
} Source;

/* Comes before any other call. */
void source_open(Source *source, const Setup *setup);
void source_close(Source *source);

/*
 * The move that follows those which `game` has played, if it is known yet. A keyboard knows only
 * the `wait` for the clock's next change, which is saved so that a watcher needs no clock.
 */
bool source_peek(Source *source, const Game *game, Move *move);

#endif
