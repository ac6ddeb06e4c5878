#include "ssh/accounts.h"

#include <unistd.h>

#ifdef __linux__
#include <linux/sched.h>
#include <sys/syscall.h>
#endif

#include "harness/capture.h"

static Capture try_script(const Sandbox *box, const char *script)
{
    const char *text = harness_format("PATH=$PATH:/usr/sbin:/sbin\n%s", script);

    return capture_launch(box, &(Launch){.program = "sh", .args = LIST("-ec", text)});
}

void run_script(const Sandbox *box, const char *script)
{
    const Capture run = try_script(box, script);

    if (run.status != 0)
        harness_fail("%s\nfailed: %s%s", script, run.out, run.err);
}

static bool enter_private_mounts(void)
{
#ifdef __linux__
    return syscall(SYS_unshare, CLONE_NEWNS) == 0;
#else
    return false;
#endif
}

static void uncover(void *box)
{
    try_script(box, "for place in $(tac covered); do umount -nl \"$place\"; done");
}

bool accounts_isolate(const Sandbox *box)
{
    static const char cover[] =
        "mount -n --make-rprivate /\n"
        "cover() { place=$1; shift; mount -n \"$@\" cover $place; echo $place >>covered; }\n"
        "mkdir layer\n"
        "cover layer -t tmpfs\n"
        "for top in etc var; do\n"
        "    mkdir layer/$top layer/$top.work; at=$PWD/layer/$top\n"
        "    cover /$top -t overlay -o lowerdir=/$top,upperdir=$at,workdir=$at.work\n"
        "done\n"
        "mkdir -p /var/empty\n" /* for an sshd that was built to use it */
        "cover /run -t tmpfs -o mode=755\n"
        "cover /var/log -t tmpfs -o mode=755\n";

    if (geteuid() != 0 || !enter_private_mounts())
        return false;
    harness_defer(uncover, (void *)box);
    return try_script(box, cover).status == 0;
}
