#include "cli/arcade/seal.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

#ifdef __linux__
#include <linux/sched.h>
#include <sys/mount.h>
#include <sys/syscall.h>
#endif

#include "store/files.h"

/* Where the machine's own tree is seen from inside. */
#define OUTSIDE "/var/log/outside"

/* The first line that has a name or a UID counts, so the machine's own can follow as they are. */
static bool write_passwd(const char *user, Identity account)
{
    int theirs = open(OUTSIDE "/etc/passwd", O_RDONLY | O_CLOEXEC);
    int ours = open("/etc/passwd+", O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0644);
    unsigned long uid = account.user, gid = account.group;
    bool is_written = dprintf(ours, "%s:*:%lu:%lu::/:/bin/sh\n" GUEST_USER "::%lu:%lu::/:/bin/sh\n",
                              user, uid, gid, uid, gid) > 0 &&
                      file_copy(theirs, &(off_t){0}, ours) &&
                      rename("/etc/passwd+", "/etc/passwd") == 0;

    file_close(&theirs);
    file_close(&ours);
    return is_written;
}

void seal_refresh(const char *user, Identity account)
{
    struct stat theirs, ours;

    if (stat(OUTSIDE "/etc/passwd", &theirs) == 0 && stat("/etc/passwd", &ours) == 0 &&
        theirs.st_ctime >= ours.st_ctime)
        write_passwd(user, account);
}

#ifdef __linux__
/* These would change who gets in, or record who did. */
static bool is_hidden(const char *name)
{
    static const char *const hidden[] = {"ssh",     "sshd",   "hosts.allow", "hosts.deny",
                                         "nologin", "passwd", "passwd+",     "shadow",
                                         "pam.d",   "nscd",   "utmp"};

    for (int i = 0; i < COUNT_OF(hidden); i++)
        if (strcmp(name, hidden[i]) == 0)
            return true;
    return false;
}

static bool cover(const char *place, const char *options)
{
    return mount("arcade", place, "tmpfs", MS_NOSUID | MS_NODEV, options) == 0;
}

/* All else that is there now stays within reach, such as the libraries' cache and syslog. */
static bool cover_with_links(const char *place, const char *options)
{
    Path outside = path_in(OUTSIDE, "%s", place + 1);
    DIR *folder = cover(place, options) ? opendir(outside.text) : NULL;

    if (!folder)
        return false;
    for (const struct dirent *file; (file = readdir(folder));)
        if (strcmp(place, "/tmp") == 0 || !is_hidden(file->d_name))
            (void)!symlink(path_in(outside.text, "%s", file->d_name).text,
                           path_in(place, "%s", file->d_name).text);
    return closedir(folder) == 0;
}

/*
 * sshd has already judged the name and the key by the time that it asks PAM. It complains without
 * the two records of logins, which only root can read.
 */
static bool furnish(void)
{
    static const char rules[] = "auth required pam_permit.so\n"
                                "account required pam_permit.so\n"
                                "session required pam_permit.so\n";

    return file_replace("/var/log/lastlog", "", 0) && file_replace("/run/utmp", "", 0) &&
           file_replace("/etc/pam.d/sshd", rules, strlen(rules)) &&
           file_replace("/etc/pam.d/other", "", 0);
}

Seal seal_enter(const char *user, Identity account)
{
    if (syscall(SYS_unshare, CLONE_NEWNS) != 0 ||
        mount(NULL, "/", NULL, MS_REC | MS_SLAVE, NULL) != 0 ||
        !cover("/var/log", "mode=755,size=16m") || mkdir(OUTSIDE, 0755) != 0 ||
        mount("/", OUTSIDE, NULL, MS_REC | MS_BIND, NULL) != 0)
        return SEAL_FORBIDDEN;
    return cover_with_links("/tmp", "mode=1777,size=256m") &&
                   cover_with_links("/run", "mode=755") && cover_with_links("/etc", "mode=755") &&
                   write_passwd(user, account) && furnish()
               ? SEAL_MADE
               : SEAL_FAILED;
}
#else
Seal seal_enter(const char *user, Identity account)
{
    (void)user, (void)account;
    errno = ENOSYS;
    return SEAL_FORBIDDEN;
}
#endif
