/*
 * A ticket says what one person is doing in the lobby. It is one line, which only that person
 * writes, in the held file UID/lobby/@PLAYER:
 *
 *     GAME ROOM STANCE SINCE ALIVE BOTS SKILL ASKED [SEED DATE START RACERS]
 *
 * The last four are the terms of a race. All times but DATE are on the monotonic clock, which the
 * processes of one machine share and which nobody can set.
 */
#ifndef STORE_LOBBY_TICKET_H
#define STORE_LOBBY_TICKET_H

#include "core/instant.h"
#include "core/model.h"
#include "store/host/shared.h"

enum { TICKET_SIZE = RIVALS_TEXT_SIZE + 200, TICKET_FRESH = 5000 /* ms from its last sign */ };

/* The numbers are in the file. */
typedef enum {
    STANCE_OUT,       /* has no ticket */
    STANCE_ONLOOKING, /* is at a podium, and may want a rematch */
    STANCE_AWAY,      /* wants a race, and does something else meanwhile */
    STANCE_PRESENT,
    STANCE_READY,
    STANCE_PLEDGED, /* has written or copied terms */
    STANCE_RACING,
} Stance;

typedef struct {
    int count;
    Skill skill;
    Instant asked_at; /* the latest wish in a room stands */
} Bots;

typedef struct {
    uint64_t seed;
    int64_t date;
    Instant start;
    Rivals racers; /* all of them */
} Terms;

typedef struct {
    uint32_t room; /* see room_mark */
    const Rules *rules;
    Stance stance;
    Instant since;    /* of that stance */
    Instant alive_at; /* 0 while the terminal does not answer */
    Bots bots;
    Terms terms;

    /* These two come from the file, and not from its line. */
    Rival person;
    bool is_held;
} Ticket;

typedef LIST_OF(Ticket) Tickets;

/* Fills all of `text`, so that the line can be written over the last one. */
void ticket_format(const Ticket *ticket, char text[TICKET_SIZE]);

/* Cuts `text` up. False if it is damaged. */
bool ticket_parse(Ticket *ticket, char *text);

/* Whether its process is running, and its person can be reached. */
bool ticket_is_live(const Ticket *ticket, Instant now);

bool ticket_has_same_terms(const Ticket *a, const Ticket *b);

/* The race of its terms, in which all racers but `self`, which may be NULL, are the rivals. */
Setup ticket_setup(const Ticket *ticket, const Rival *self);

/* This process's PLAYER in the names of files. A guest's has the number of the process. */
Label ticket_own_player(const Store *store);

/* Who that player of that account is, and who this process's is. */
Rival ticket_person(const Store *store, uid_t owner, const char *player);
Rival ticket_self(const Store *store);

#endif
