#include "cli/arcade/share.h"

#include <errno.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/arcade/spawn.h"
#include "cli/output.h"
#include "store/arcade/door.h"
#include "store/migrate.h"

enum { COMMON_MODE = S_ISVTX | S_IRWXU | S_IRWXG | S_IRWXO };

static bool make_common(const char *path)
{
    struct stat status;

    if (lstat(path, &status) != 0)
        spawn(WORDS("install", "-d", "-m", "1777", path), NULL, NULL);
    return (*path == '/' && stat(path, &status) == 0 && status.st_uid == 0 &&
            status.st_mode == (S_IFDIR | COMMON_MODE)) ||
           output_refuse("--share needs %s to be a folder of root's, with mode 1777", path);
}

/* The old copy goes only when the new one is on the disk, so a second try finishes the first. */
static bool move_entries(const ArcadePlan *plan, const char *to)
{
    Store old, new;

    if (!identity_become(plan->account) || !layout_enter(plan->dir.text, &(Path){""}))
        return false;
    store_open_hosted(&old, NULL);
    setenv("QUADRILLE_SHARED", to, true);
    store_open_hosted(&new, NULL);
    if (notes_lock(&old, LOCK_TO_CHANGE, LOCK_PATIENCE) < 0 || !door_dismiss_all(&old) ||
        !migrate_store(&old))
        return false;

    HostAccount source = shared_self(&old), target = shared_join(&new);
    Path entries = shared_own_path(&source, ""), place = shared_own_path(&target, "");
    if (!*source.folder)
        return true;
    if (!spawn(WORDS("cp", "-a", path_in(entries.text, ".").text, place.text), NULL, NULL))
        return false;
    sync();
    file_remove_tree(entries.text);
    return true;
}

static bool is_same_folder(const char *one, const char *other)
{
    struct stat a, b;

    return stat(one, &a) == 0 && stat(other, &b) == 0 && a.st_ino == b.st_ino &&
           a.st_dev == b.st_dev;
}

bool share_arrange(const ArcadePlan *plan)
{
    Path link = path_in(plan->dir.text, ARCADE_COMMON),
         own = path_in(plan->dir.text, ARCADE_SHARED);
    const char *wanted = plan->common ? plan->common : own.text;
    int status;

    if (plan->common && !make_common(plan->common))
        return false;
    if (is_same_folder(lstat(link.text, &(struct stat){0}) == 0 ? link.text : own.text, wanted))
        return true;
    output_line("The arcade's scores move to %s.", wanted);
    fflush(stdout);

    pid_t child = fork();
    if (child == 0)
        _exit(move_entries(plan, wanted) ? EXIT_SUCCESS : EXIT_FAILURE);
    return (child > 0 && waitpid(child, &status, 0) == child && status == 0 &&
            (unlink(link.text) == 0 || errno == ENOENT) &&
            (!plan->common || symlink(wanted, link.text) == 0)) ||
           output_refuse("cannot move the arcade's scores to %s", wanted);
}
