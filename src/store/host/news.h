/*
 * What others have done that concerns the player. Whoever does such a thing leaves a line in their
 * own account's folder, in news/MARK for one player (see shared_mark) or in news/all:
 *
 *     TIME DEED @PLAYER GAME FORM FINGERPRINT
 *
 * A line only says where to look. It is news if the entry that it points to replays and bears it
 * out, so news goes when its entry is taken down.
 */
#ifndef STORE_HOST_NEWS_H
#define STORE_HOST_NEWS_H

#include "store/row.h"

typedef enum { DEED_PASSED, DEED_SUMMIT, DEED_GHOST, DEED_SOLVED, DEED_COUNT } Deed;

enum { NEWS_MAX = 12, NEWS_DAYS = 30 };

typedef struct {
    Deed deed;
    int64_t time;
    Row row; /* the game in question; after a race with the player's ghost, the racer's best */
} NewsItem;

/* Set `since`, and zero the rest. */
typedef struct {
    int64_t since; /* only what is later counts */
    int count;
    NewsItem items[NEWS_MAX]; /* the latest first */
    uint32_t checksum;        /* of the lines that they came from */
} HostNews;

/* Tells those whom a finished game concerns, before it is published. It enters a solution too. */
void news_send(const Store *store, const Game *game, int record);

/* It replays nothing unless the lines have changed. */
void news_update(HostNews *news, const Store *store);

/* The time of the latest news that the player has been shown, which their own folder keeps. */
int64_t news_seen(const Store *store);
void news_note_seen(const Store *store, const HostNews *news);

#endif
