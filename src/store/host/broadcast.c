#include "store/host/broadcast.h"

#include <unistd.h>

#include "store/host/shared.h"
#include "store/load.h"

void broadcast_update(Broadcast *broadcast, int record)
{
    bool is_new = broadcast->fd < 0 && *broadcast->store->shared;

    if (is_new) {
        HostAccount self = shared_join(broadcast->store);

        broadcast->fd = shared_create(&self, '@', &broadcast->path);
        broadcast->copied = 0;
    }
    /* It is private until its header is whole. */
    if (broadcast->fd >= 0 && (lseek(record, 0, SEEK_END) > HOST_RECORD_MAX ||
                               !file_copy(record, &broadcast->copied, broadcast->fd) ||
                               (is_new && fchmod(broadcast->fd, PUBLIC_FILE) != 0)))
        broadcast_stop(broadcast);
}

void broadcast_set_paused(const Broadcast *broadcast, bool is_paused)
{
    if (broadcast->fd >= 0)
        held_lock(broadcast->fd, FEED_PAUSE_BYTE, is_paused ? F_WRLCK : F_UNLCK);
}

void broadcast_stop(Broadcast *broadcast)
{
    if (broadcast->fd >= 0)
        unlink(broadcast->path.text);
    file_close(&broadcast->fd);
}
