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

void broadcast_stop(Broadcast *broadcast)
{
    if (broadcast->fd >= 0)
        entry_remove(broadcast->store, &broadcast->entry);
    file_close(&broadcast->fd);
}
