/* A game as text, and how to write it. quadrille-record(5) gives the format. */
#ifndef CORE_RECORD_RECORD_H
#define CORE_RECORD_RECORD_H

#include <stdio.h>

#include "core/rules.h"

#define OUTCOMES_KEY "outcomes"

enum { FORMAT_LATEST = 3, MOVE_TEXT_SIZE = 48 };
enum { HEADER_TEXT_SIZE = SUPPLY_MAX + RIVALS_TEXT_SIZE + 512 };

extern const Option origin_option;
extern const Option direction_option;
extern const Option par_option;
extern const Option line_option, limit_option;
extern const Option climb_option, minute_option;
extern const Option revision_option, given_option;

/* Both end their text with a newline and return its length. */
size_t record_format_header(const Setup *setup, char text[HEADER_TEXT_SIZE]);
size_t record_format_move(const Rules *rules, Move move, char text[MOVE_TEXT_SIZE]);

/* Writes a whole record, and flushes it. `moves` may be NULL. False, with errno, on failure. */
bool record_write(FILE *file, const Setup *setup, const MoveList *moves);

#endif
