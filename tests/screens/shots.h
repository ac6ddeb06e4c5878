/* The screens that are kept as files, and how to reach each. */
#ifndef SCREENS_SHOTS_H
#define SCREENS_SHOTS_H

#include <stdbool.h>

/* The terminals on which a screen is taken, besides the usual one. */
typedef enum {
    ALSO_SMALL = 1 << 0,
    ALSO_LARGE = 1 << 1,
    ALSO_8_COLORS = 1 << 2,
    ALSO_NO_COLOR = 1 << 3,
    ALSO_ASCII = 1 << 4,
} Also;

typedef struct {
    const char *name;
    const char *words; /* the command's arguments */
    const char *keys;
    unsigned also;
    const char *record; /* in tests/records/; the command finds it as game.qdr */
    int moves;          /* how many of its moves are kept; 0 for all */
    bool has_past;      /* the home has the first release's games, and there is a shared folder */
    bool has_neighbour; /* who is playing in public */
} Shot;

extern const Shot shots[];
extern const int shot_count;

#endif
