#include "store/broadcast.h"

#include <unistd.h>

#include "store/load.h"

void broadcast_start(Broadcast *broadcast, const Store *store, const Rules *rules, int record)
{
    if (!*store->shared)
        return;
    broadcast->store = store;
    broadcast->entry = entry_for(store, ENTRY_LIVE, &(Result){.rules = rules});
    broadcast->entry.figure = (uint64_t)getpid();
    broadcast->fd = entry_create(store, &broadcast->entry, record);
    broadcast->size = broadcast->fd >= 0 ? lseek(broadcast->fd, 0, SEEK_CUR) : 0;
}

bool broadcast_append(Broadcast *broadcast, const char *bytes, size_t count)
{
    broadcast->size += (off_t)count;
    if (broadcast->size > HOST_RECORD_MAX || !file_write(broadcast->fd, bytes, count))
        broadcast_stop(broadcast);
    return broadcast->fd >= 0;
}

void broadcast_stop(Broadcast *broadcast)
{
    if (broadcast->fd >= 0)
        entry_remove(broadcast->store, &broadcast->entry);
    file_close(&broadcast->fd);
}
