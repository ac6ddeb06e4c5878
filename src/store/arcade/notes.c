#include "store/arcade/notes.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "core/instant.h"
#include "core/text.h"

enum { NUMBERS_SIZE = 64 };

int notes_lock(const Store *store, LockKind kind, int milliseconds)
{
    Instant deadline = instant_now() + milliseconds;
    int fd = open(store->account, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

    if (fd < 0 && errno == ENOENT && file_make_parents(store->seats))
        fd = open(store->account, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    while (fd >= 0 && flock(fd, LOCK_NB | (kind == LOCK_TO_READ ? LOCK_SH : LOCK_EX)) != 0) {
        if (errno == EWOULDBLOCK && instant_now() < deadline)
            poll(NULL, 0, 2);
        else
            file_close(&fd);
    }
    return fd;
}

/* The lock lets the draft have a fixed name, so that a process that dies leaves at most one. */
static bool replace(const char *path, const char *text, bool must_last)
{
    Path draft;

    if (!*path || !text_format(draft.text, sizeof draft.text, "%s.new", path))
        return false;
    unlink(draft.text);

    int fd = file_create(draft.text, O_WRONLY | O_EXCL);
    bool is_written = fd >= 0 && file_write(fd, text, strlen(text));

    file_close(&fd);
    return is_written && (must_last ? file_move(draft.text, path) : rename(draft.text, path) == 0);
}

bool note_write(const char *path, const char *text)
{
    return replace(path, text, true);
}

bool note_set_number(const char *path, int64_t number)
{
    return note_set_pair(path, (int64_t[]){number, 0});
}

void note_pair(const char *path, int64_t numbers[2])
{
    char text[NUMBERS_SIZE], *words[2];

    file_read_text(path, text, sizeof text);
    for (int i = 0, count = text_split(text, words, 2); i < 2; i++) {
        uint64_t number = 0;

        if (i < count)
            text_to_number(words[i], INT64_MAX / 2, &number);
        numbers[i] = (int64_t)number;
    }
}

int64_t note_number(const char *path)
{
    int64_t numbers[2];

    note_pair(path, numbers);
    return numbers[0];
}

bool note_set_pair(const char *path, const int64_t numbers[2])
{
    char text[NUMBERS_SIZE];

    text_format(text, sizeof text, "%" PRId64 " %" PRId64 "\n", numbers[0], numbers[1]);
    return replace(path, text, false);
}
