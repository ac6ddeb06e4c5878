/* A record's header lines, turned into a Setup. They may come in any order. */
#ifndef CORE_RECORD_HEADER_H
#define CORE_RECORD_HEADER_H

#include "core/error.h"
#include "core/rules.h"

enum { HEADER_LINES_MAX = 24, HEADER_WORD_SIZE = 128 };

typedef struct {
    uint32_t line;
    char key[40], value[HEADER_WORD_SIZE];
} HeaderLine;

/* What a line means depends on the mode and its options, so all are kept until the last. */
typedef struct {
    int format; /* from the record's first line */
    int count;
    HeaderLine lines[HEADER_LINES_MAX];
    char supply[SUPPLY_MAX + 1]; /* these two values are too long for a HeaderLine */
    Rivals rivals;
} Header;

bool header_add(Header *header, uint32_t line, const char *key, const char *value, Error *error);

/* Reads one tile, in either case. Tiles before `first` are not allowed. */
bool header_read_tile(const char *symbols, int first, char symbol, uint32_t line, Tile *tile,
                      Error *error);

/* Whether a setup can be played, given that its board has the right shape and tiles. */
bool setup_check(const Setup *setup, Flaw *flaw);

/* A missing line is blamed on `last_line`. */
bool header_to_setup(const Header *header, uint32_t last_line, Setup *setup, Error *error);

#endif
