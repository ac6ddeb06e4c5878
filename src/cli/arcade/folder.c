#include "cli/arcade/folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdarg.h>
#include <string.h>
#include <unistd.h>

#include "cli/arcade/spawn.h"
#include "cli/output.h"
#include "core/text.h"

enum { PUBLIC_FOLDER = 0755, PRIVATE_FOLDER = 0700, PUBLIC_FILE = 0644, PRIVATE_FILE = 0600 };

static const char welcome[] =
    "# The first line is the arcade's name, and the rest is its message of the day.\n"
    "# They may have 36 and 140 bytes. Lines that begin with # are left out.\n";

static Identity new_owner; /* nftw passes no context */

static bool fail_at(const char *path)
{
    return output_refuse("cannot set up %s: %s", path, strerror(errno));
}

static bool can_change(Identity account, const struct stat *status)
{
    bool can_write =
        status->st_mode & S_IWOTH || (status->st_mode & S_IWGRP && status->st_gid == account.group);

    return status->st_uid == account.user ||
           (S_ISDIR(status->st_mode) && can_write && !(status->st_mode & S_ISVTX));
}

/* Whoever could swap a folder on the way could give root's sshd a configuration of their own. */
static bool make_safe_path(const char *path, Identity account)
{
    struct stat status;
    Path step;

    for (const char *end = path; *end;) {
        end += 1 + strcspn(end + 1, "/");
        text_format(step.text, sizeof step.text, "%.*s", (int)(end - path), path);
        if ((mkdir(step.text, PUBLIC_FOLDER) != 0 && errno != EEXIST) ||
            lstat(step.text, &status) != 0)
            return fail_at(step.text);
        if (can_change(account, &status))
            return output_refuse("the arcade's account could change %s, and so what sshd runs; "
                                 "give it to root with mode 755, or choose another --dir",
                                 step.text);
    }
    return true;
}

static bool is_empty(const char *dir)
{
    DIR *folder = opendir(dir);
    int count = 0;

    if (!folder)
        return false;
    for (const struct dirent *file; (file = readdir(folder));)
        count += strcmp(file->d_name, ".") != 0 && strcmp(file->d_name, "..") != 0 &&
                 strcmp(file->d_name, "lost+found") != 0;
    closedir(folder);
    return count == 0;
}

/* A sticky folder, such as /tmp, is for everyone's use and must not be taken over. */
static bool is_empty_or_arcade(const char *dir)
{
    struct stat status;

    return stat(dir, &status) == 0 && !(status.st_mode & S_ISVTX) &&
           (is_empty(dir) || (access(path_in(dir, ARCADE_STATE).text, F_OK) == 0 &&
                              access(path_in(dir, ARCADE_SHARED).text, F_OK) == 0));
}

static bool take_folder(const ArcadePlan *plan, Identity account)
{
    if (!make_safe_path(plan->dir.text, account))
        return false;

    char *real = realpath(plan->dir.text, NULL);
    if (!real)
        return fail_at(plan->dir.text);

    bool is_taken =
        make_safe_path(real, account) &&
        (is_empty_or_arcade(real) ||
         output_refuse("%s is neither empty nor an arcade; choose another --dir", real)) &&
        ((chown(real, 0, 0) == 0 && chmod(real, PUBLIC_FOLDER) == 0) || fail_at(real));

    free(real);
    return is_taken;
}

/* A file with a second name may be anyone's, so it is left for `arcade check` to point out. */
static int hand_over(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)place;
    if (kind == FTW_NS || (!S_ISDIR(status->st_mode) && status->st_nlink > 1))
        return 0;
    return lchown(path, new_owner.user, new_owner.group);
}

/* Only root may enter a restored copy while its owners change, so no link can be swapped in. */
static bool give_folder(Path path, Identity account)
{
    struct stat status;

    new_owner = account;
    if ((mkdir(path.text, PRIVATE_FOLDER) != 0 && errno != EEXIST) ||
        lstat(path.text, &status) != 0)
        return fail_at(path.text);
    if (!S_ISDIR(status.st_mode))
        return output_refuse("%s must be a folder, and no link", path.text);
    if (status.st_uid == account.user)
        return chmod(path.text, PRIVATE_FOLDER) == 0 || fail_at(path.text);
    return (chown(path.text, 0, 0) == 0 && chmod(path.text, PRIVATE_FOLDER) == 0 &&
            nftw(path.text, hand_over, OPEN_FOLDERS_MAX, FTW_PHYS | FTW_DEPTH) == 0) ||
           fail_at(path.text);
}

static bool take_file(Path path, mode_t mode)
{
    struct stat status;

    if (lstat(path.text, &status) != 0)
        return true;
    if (!S_ISREG(status.st_mode) || status.st_nlink > 1)
        return output_refuse("%s must be a plain file, and no link", path.text);
    return (chown(path.text, 0, 0) == 0 && chmod(path.text, mode) == 0) || fail_at(path.text);
}

static FILE *create(const ArcadePlan *plan, const char *name, mode_t mode)
{
    Path path = path_in(plan->dir.text, "%s", name);

    unlink(path.text);

    int fd = open(path.text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    FILE *file = fd < 0 ? NULL : fdopen(fd, "w");

    if (!file)
        fail_at(path.text);
    return file;
}

static bool finish(const ArcadePlan *plan, FILE *file)
{
    bool has_failed = fflush(file) != 0 || ferror(file) || fsync(fileno(file)) != 0;

    return (fclose(file) == 0 && !has_failed) || fail_at(plan->dir.text);
}

bool folder_write(const ArcadePlan *plan, const char *name, const char *format, ...)
{
    FILE *file = create(plan, name, PUBLIC_FILE);
    va_list list;

    if (!file)
        return false;
    va_start(list, format);
    vfprintf(file, format, list);
    va_end(list);
    return finish(plan, file);
}

bool folder_configure(const ArcadePlan *plan)
{
    Path config = path_in(plan->dir.text, ARCADE_CONFIG);
    FILE *file = create(plan, ARCADE_CONFIG, PRIVATE_FILE);
    Said said = {""};

    if (!file)
        return false;
    plan_write_config(plan, file);
    return finish(plan, file) &&
           (spawn(WORDS(plan->sshd.text, "-t", "-f", config.text), NULL, &said) ||
            output_refuse("sshd will not start with %s: %s", config.text, said.text));
}

/* The operator's own banner stays. Version 2 wrote one, which asked every visitor "Refused?". */
static bool take_banner(Path path)
{
    static const char old[] =
        "Your SSH key is your account here.\n"
        "Refused? Check the name before the @, or make a key: ssh-keygen -t ed25519\n";
    char text[sizeof old + 1];

    if (file_read_text(path.text, text, sizeof text) && strcmp(text, old) == 0)
        unlink(path.text);
    return take_file(path, PUBLIC_FILE);
}

/* The public half is made again from the private one, so the two always agree. */
static bool offer_key(const ArcadePlan *plan, const char *name)
{
    Path key = path_in(plan->dir.text, "%s", name), draft = path_in(plan->dir.text, "draft");
    Said said = {""};

    Label public_name = label_of("%s.pub", name);
    if (access(key.text, F_OK) != 0) {
        unlink(draft.text);
        spawn(
            WORDS("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-C", "arcade", "-f", draft.text),
            NULL, NULL);
        unlink(path_in(plan->dir.text, "draft.pub").text);
        file_move(draft.text, key.text);
    }
    return take_file(key, PRIVATE_FILE) &&
           (spawn(WORDS("ssh-keygen", "-y", "-P", "", "-f", key.text), NULL, &said) ||
            output_refuse("cannot use the key %s: %s", key.text, said.text)) &&
           folder_write(plan, public_name.text, "%s\n", said.text);
}

/* It is new at each start, so root never reads one that the account could have changed. */
static bool make_probe_key(const ArcadePlan *plan)
{
    Path key = path_in(plan->dir.text, ARCADE_PROBE_KEY);

    unlink(key.text);
    return offer_key(plan, ARCADE_PROBE_KEY) &&
           ((chmod(key.text, S_IRUSR) == 0 && chown(key.text, plan->account.user, 0) == 0) ||
            fail_at(key.text));
}

static bool copy_program(const ArcadePlan *plan)
{
    int self = open(plan->self.text, O_RDONLY | O_CLOEXEC);
    FILE *copy = create(plan, ARCADE_PROGRAM, PUBLIC_FOLDER);
    off_t copied = 0;
    bool is_copied =
        copy && (file_copy(self, &copied, fileno(copy)) || fail_at(plan->program.text));

    file_close(&self);
    return copy && finish(plan, copy) && is_copied;
}

bool folder_prepare(const ArcadePlan *plan)
{
    const char *dir = plan->dir.text;
    Identity account = plan->account;
    Path greeting = path_in(dir, ARCADE_WELCOME);

    return take_folder(plan, account) && give_folder(path_in(dir, ARCADE_STATE), account) &&
           give_folder(path_in(dir, ARCADE_SHARED), account) &&
           take_banner(path_in(dir, ARCADE_BANNER)) && take_file(greeting, PUBLIC_FILE) &&
           (access(greeting.text, F_OK) == 0 ||
            folder_write(plan, ARCADE_WELCOME, "%s", welcome)) &&
           offer_key(plan, ARCADE_HOST_KEY) && make_probe_key(plan) &&
           (strcmp(plan->program.text, plan->self.text) == 0 || copy_program(plan));
}
