/* The places that a command line can reach, and what may be typed at each. */
#ifndef PACKAGING_CONTEXT_H
#define PACKAGING_CONTEXT_H

#include "cli/commands.h"
#include "cli/flags.h"

enum { WORDS_MAX = 32, CONTEXTS_MAX = 128 };

typedef struct {
    const char *name, *summary;
} Word;

typedef struct {
    char path[128]; /* the words that lead here: "quadrille solve MODE" */
    Flags flags;
    int word_count;
    Word words[WORDS_MAX]; /* those to offer next */
    bool takes_file, takes_player;
} Context;

/* The first is the bare command. */
typedef struct {
    int count;
    Context items[CONTEXTS_MAX];
} Contexts;

void contexts_list(Contexts *contexts);

#endif
