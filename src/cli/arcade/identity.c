#include "cli/arcade/identity.h"

#include <fcntl.h>
#include <grp.h>
#include <pwd.h>
#include <string.h>
#include <unistd.h>

#include "core/text.h"
#include "store/files.h"

bool identity_become(Identity identity)
{
    return setgroups(0, NULL) == 0 && setgid(identity.group) == 0 && setuid(identity.user) == 0;
}

/* The folder's own group may well be root's. */
static Identity identity_of_user(uid_t user)
{
    const struct passwd *account = getpwuid(user);

    return (Identity){user, account ? account->pw_gid : (gid_t)user};
}

Identity identity_of_path(const char *path)
{
    int folder = open(*path == '/' ? "/" : ".", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    char *rest = NULL;
    uid_t owner = 0;
    struct stat status;
    Path steps;

    text_format(steps.text, sizeof steps.text, "%s", path);
    for (const char *step = strtok_r(steps.text, "/", &rest);
         step && fstatat(folder, step, &status, AT_SYMLINK_NOFOLLOW) == 0;
         step = strtok_r(NULL, "/", &rest)) {
        bool is_roots_link = S_ISLNK(status.st_mode) && status.st_uid == 0;
        int next = openat(folder, step,
                          O_RDONLY | O_DIRECTORY | O_CLOEXEC | (is_roots_link ? 0 : O_NOFOLLOW));

        if (is_roots_link)
            fstat(next, &status);
        if (status.st_uid != 0)
            owner = status.st_uid;
        file_close(&folder);
        folder = next;
    }
    file_close(&folder);
    return identity_of_user(owner);
}
