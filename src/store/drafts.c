#include "store/drafts.h"

#include <unistd.h>

Path draft_path(const Store *store, const char *mode, int number)
{
    return path_in(store->state, "drafts/%s-%d", mode, number);
}

int draft_free_number(const Store *store, const char *mode)
{
    for (int number = 1; number <= DRAFTS_MAX; number++)
        if (access(draft_path(store, mode, number).text, F_OK) != 0)
            return number;
    return 0;
}

static void take(DraftFile *file, int number, int flags)
{
    file->path = draft_path(file->store, file->mode, number);
    file->fd = number > 0 ? file_create(file->path.text, flags) : -1;
    if (file->fd >= 0 && !held_lock(file->fd, 0, F_WRLCK))
        file_close(&file->fd);
}

DraftFile draft_hold(const Store *store, const char *mode, int number)
{
    DraftFile file = {.store = store, .mode = mode};

    take(&file, number, O_RDWR);
    return file;
}

bool draft_save(DraftFile *file, const char *line)
{
    if (!file_is_at(file->fd, file->path.text)) {
        file_close(&file->fd);
        take(file, draft_free_number(file->store, file->mode), O_RDWR | O_EXCL);
    }
    return pwrite(file->fd, line, strlen(line), 0) == (ssize_t)strlen(line);
}
