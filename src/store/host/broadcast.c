#include "store/host/broadcast.h"

#include <unistd.h>

#include "store/load.h"

void broadcast_update(Broadcast *broadcast, const Rules *rules, int record)
{
    if (broadcast->fd >= 0) {
        if (!file_copy(record, &broadcast->copied, broadcast->fd) ||
            broadcast->copied > HOST_RECORD_MAX)
            broadcast_stop(broadcast);
    } else if (*broadcast->store->shared) {
        broadcast->entry = entry_for(broadcast->store, ENTRY_LIVE, &(Result){.rules = rules});
        broadcast->fd = entry_create(broadcast->store, &broadcast->entry, record);
        broadcast->copied = lseek(record, 0, SEEK_END);
    }
}

void broadcast_set_paused(const Broadcast *broadcast, bool is_paused)
{
    if (broadcast->fd >= 0)
        held_lock(broadcast->fd, FEED_PAUSE_BYTE, is_paused ? F_WRLCK : F_UNLCK);
}

void broadcast_stop(Broadcast *broadcast)
{
    if (broadcast->fd >= 0)
        entry_remove(broadcast->store, &broadcast->entry);
    file_close(&broadcast->fd);
}
