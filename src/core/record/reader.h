/* Reads a record in pieces of any size, playing each move as it comes. */
#ifndef CORE_RECORD_READER_H
#define CORE_RECORD_READER_H

#include "core/game.h"
#include "core/record/header.h"
#include "core/record/record.h"

enum { RECORD_LINE_MAX = 4096, RECORD_BYTES_MAX = 32 * 1024 * 1024 };

typedef enum { READING_VERSION, READING_HEADER, READING_MOVES, READING_FAILED } ReaderStage;

typedef struct {
    Game *game;
    MoveList *moves; /* gets each move, unless NULL */
    Events *events;  /* gets what the latest moves did, unless NULL */
    ReaderStage stage;
    Error error;
    uint32_t line; /* the one being read */
    size_t bytes, length;
    bool after_return;
    char text[RECORD_LINE_MAX + 1];
    Header header;
} Reader;

/* Zeroes `game`. Whatever happens next, the caller frees `game` and `moves`. */
void reader_init(Reader *reader, Game *game, MoveList *moves);

/* Each of these returns false, with reader->error set, once the record is known to be invalid. */

/* A last line without its end is kept until more comes. */
bool reader_feed(Reader *reader, const char *bytes, size_t count);

/* Feeds everything up to the end of the file. */
bool reader_feed_file(Reader *reader, int fd);

/* Ends the input, reading a last line that lacks its newline. */
bool reader_finish(Reader *reader);

/* Forgets a last line that lacks its newline, as one torn by a crash. Returns its length. */
size_t reader_drop_partial_line(Reader *reader);

/* The whole of a file, or of a string, at once. */
bool record_read(int fd, Game *game, MoveList *moves, Error *error);
bool record_parse(const char *text, Game *game, MoveList *moves, Error *error);

#endif
