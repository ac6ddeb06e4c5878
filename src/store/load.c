#include "store/load.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

enum { BLOCK_SIZE = 4096 };

static size_t block_of(off_t left)
{
    return left < BLOCK_SIZE ? (size_t)left : BLOCK_SIZE;
}

bool load_more(Reader *reader, int fd, off_t end)
{
    char bytes[BLOCK_SIZE];

    for (off_t at; (at = (off_t)reader->bytes) < end;) {
        ssize_t count = pread(fd, bytes, block_of(end - at), at);

        if (count <= 0)
            return error_set(&reader->error, 0, "%s", strerror(count < 0 ? errno : EIO));
        if (!reader_feed(reader, bytes, (size_t)count))
            return false;
    }
    return true;
}

bool load_record(int fd, off_t size, Game *game, MoveList *moves, Error *error)
{
    Reader reader;

    reader_init(&reader, game, moves);
    if (load_more(&reader, fd, size) && reader_finish(&reader))
        return true;
    *error = reader.error;
    game_free(game);
    if (moves)
        LIST_FREE(moves);
    return false;
}

/* A power cut can leave a block of NULs anywhere, and nothing after it can be replayed. */
static off_t end_of_whole_lines(int fd, off_t size)
{
    char bytes[BLOCK_SIZE];
    off_t end = 0;

    for (off_t at = 0; at < size; at += BLOCK_SIZE) {
        ssize_t count = pread(fd, bytes, block_of(size - at), at);

        for (ssize_t i = 0; i < count; i++) {
            if (bytes[i] == '\0')
                return end;
            if (bytes[i] == '\n' || bytes[i] == '\r')
                end = at + i + 1;
        }
    }
    return end;
}

bool load_torn_record(int fd, off_t *size, Game *game, MoveList *moves, Error *error)
{
    if (load_record(fd, *size, game, moves, error))
        return true;

    off_t whole = *size <= RECORD_BYTES_MAX ? end_of_whole_lines(fd, *size) : 0;
    if (whole == 0 || whole == *size || !load_record(fd, whole, game, moves, error))
        return false;
    *size = whole;
    return true;
}

bool load_is_newer(int fd)
{
    Reader reader;
    Game game;

    reader_init(&reader, &game, NULL);
    load_more(&reader, fd, BLOCK_SIZE);
    reader_finish(&reader);
    game_free(&game);
    return reader.error.is_newer;
}
