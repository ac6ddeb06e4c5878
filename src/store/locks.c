#include "store/locks.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

bool lock_set(int fd, off_t byte, short type)
{
    struct flock lock = {.l_type = type, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};

    return fcntl(fd, F_SETLK, &lock) == 0 || (errno != EAGAIN && errno != EACCES);
}

bool lock_within(int fd, off_t byte, int milliseconds)
{
    for (int waited = 0; !lock_set(fd, byte, F_WRLCK); waited++) {
        if (waited == milliseconds)
            return false;
        poll(NULL, 0, 1);
    }
    return true;
}

bool lock_find(int fd, off_t first, off_t count, struct flock *found)
{
    *found =
        (struct flock){.l_type = F_RDLCK, .l_whence = SEEK_SET, .l_start = first, .l_len = count};
    /* The BSDs also report flock(2), which any reader can take, as held by process -1. */
    return fcntl(fd, F_GETLK, found) == 0 && found->l_type == F_WRLCK && found->l_pid != -1;
}
