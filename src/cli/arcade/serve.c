/* `arcade serve` gets everything ready, starts sshd and stays to look after it. */
#include <errno.h>
#include <grp.h>
#include <pwd.h>
#include <unistd.h>

#include "cli/arcade/folder.h"
#include "cli/arcade/listener.h"
#include "cli/arcade/probe.h"
#include "cli/arcade/seal.h"
#include "cli/arcade/share.h"
#include "cli/arcade/tools.h"
#include "cli/output.h"
#include "core/text.h"
#include "store/arcade/door.h"

#define ACCOUNT_COMMENT "quadrille arcade"

enum { SSH_PORT = 22 };

/*
 * sshd runs the game through the account's shell, and refuses a password of "!" as locked. A group
 * that already has the name may have rights, so the account then gets nobody's group.
 */
static bool find_account(ArcadePlan *plan, bool was_chosen)
{
    if (!getpwnam(plan->user) &&
        spawn(WORDS("useradd", "--system", getgrnam(plan->user) ? "--gid=65534" : "--user-group",
                    "--no-create-home", "--home-dir", "/", "--shell", "/bin/sh", "--password", "*",
                    "--comment", ACCOUNT_COMMENT, plan->user),
              NULL, NULL))
        printf("Made the account %s.\n", plan->user);

    const struct passwd *account = getpwnam(plan->user);
    if (!account)
        return output_refuse("cannot make the account %s", plan->user);
    if (account->pw_uid == 0 || account->pw_gid == 0)
        return output_refuse("%s has root's powers; choose another --user", plan->user);
    plan->account = (Identity){account->pw_uid, account->pw_gid};
    return was_chosen || strcmp(account->pw_gecos, ACCOUNT_COMMENT) == 0 ||
           output_refuse("the account %s may be someone's own; name one with --user", plan->user);
}

static bool try_account(const ArcadePlan *plan)
{
    if (!spawn(WORDS("test", "-w", path_in(plan->dir.text, ARCADE_STATE).text), &plan->account,
               &(Said){""}))
        return output_refuse(
            "%s cannot reach %s: a folder above it is private; choose another --dir", plan->user,
            plan->dir.text);
    if (spawn(WORDS("test", "-w", plan->program.text), &plan->account, &(Said){""}))
        return output_refuse("%s could change %s, which root runs; give it to root", plan->user,
                             plan->program.text);
    if (strcmp(plan->program.text, plan->self.text) != 0)
        output_line("%s cannot reach %s, so it gets a copy.", plan->user, plan->self.text);
    return true;
}

static bool seal(ArcadePlan *plan)
{
    Seal result = seal_enter(plan->user, plan->account);

    if (result == SEAL_FAILED)
        return output_refuse("cannot seal the arcade's sshd: %s", strerror(errno));
    plan->is_sealed = result == SEAL_MADE;
    if (!plan->is_sealed)
        printf("This system allows no mount namespace (%s), so:\n"
               "  - there are no guests, and every visitor needs a key;\n"
               "  - its sshrc, hosts.deny, nologin and /tmp apply to the arcade;\n"
               "  - `last` shows visitors' addresses to its users.\n",
               strerror(errno));
    mkdir(SSHD_FOLDER, 0755);
    return true;
}

/* What follows "ssh" for that user. Without --address, it is a guess at what others can reach. */
static Path destination(const ArcadePlan *plan, const char *user)
{
    const char *first = plan->addresses[0];
    bool is_anywhere = strcmp(first, "0.0.0.0") == 0 || strcmp(first, "::") == 0;
    int port = *plan->public_host.text ? plan->public_port : plan->port;
    Path host = plan->public_host, words = {""};

    if (!*host.text && (!is_anywhere || gethostname(host.text, sizeof host.text - 1) != 0))
        text_format(host.text, sizeof host.text, "%s", first);
    if (port != SSH_PORT)
        text_format(words.text, sizeof words.text, "-p %d ", port);
    text_append(words.text, sizeof words.text, "%s@%s", user, host.text);
    return words;
}

static bool write_signs(const ArcadePlan *plan)
{
    return folder_write(plan, ARCADE_PUBLIC_ADDRESS, "%s",
                        *plan->public_host.text ? destination(plan, plan->user).text : "") &&
           folder_write(plan, ARCADE_DIRECTIONS, "Players come in as %s@, with an SSH key. %s\n",
                        plan->user,
                        plan_has_guests(plan) ? "Anyone can play as " GUEST_USER "@."
                                              : "To make one: ssh-keygen -t ed25519");
}

static void announce(const ArcadePlan *plan)
{
    const char *only = plan->address_count == 1 ? plan->addresses[0] : "";
    Said key = {""};
    Store store;

    spawn(WORDS("ssh-keygen", "-l", "-f", path_in(plan->dir.text, ARCADE_HOST_KEY).text), NULL,
          &key);
    printf("\nThe arcade is open until you press Ctrl-C. Players come in with:\n\n    ssh %s\n\n",
           destination(plan, plan->user).text);
    if (plan_has_guests(plan))
        printf("and those who have no SSH key with:\n\n    ssh %s\n\n",
               destination(plan, GUEST_USER).text);
    if (strcmp(only, ARCADE_ADDRESS) == 0)
        puts("Only this machine can reach it; --listen all lets the world in.");
    else if (!*plan->public_host.text)
        puts("With --address NAME, the cards that players share say how to come here.");
    if (strcmp(only, "::") == 0)
        puts("Only IPv6 can reach it; --listen all takes IPv4 too.");
    printf("Its name and message of the day go in %s/" ARCADE_WELCOME "\n", plan->dir.text);
    printf("`quadrille arcade --help` lists the operator's tools%s.\n",
           strcmp(plan->dir.text, ARCADE_DIR) == 0 ? "" : "; give them the same --dir");
    printf("On a first visit, ssh asks players to confirm this key:\n%s\n\n", key.text);
    layout_enter(plan->dir.text, &(Path){""});
    store_open_hosted(&store, NULL);
    if (door_is_closed(&store))
        puts("But its doors are closed, and nobody gets in until `quadrille arcade open`.");
    fflush(stdout);
}

int arcade_serve(const Invocation *invocation)
{
    ArcadePlan plan;

    if (!plan_make(&plan, invocation))
        return EXIT_USAGE;
    if (geteuid() != 0)
        return output_fail(EXIT_FAILURE,
                           "only root's sshd can give out terminals; run it with sudo");
    if (!*plan.sshd.text)
        return output_fail(
            EXIT_FAILURE, "there is no sshd; install OpenSSH's server (on Debian, openssh-server)");
    umask(S_IWGRP | S_IWOTH);
    setenv("PATH", SYSTEM_PATH, true);
    if (!listener_try_ports(&plan) || !find_account(&plan, invocation->texts[TEXT_USER] != NULL) ||
        !folder_prepare(&plan) || !try_account(&plan) || !share_arrange(&plan) || !seal(&plan) ||
        !write_signs(&plan) || !probe_prepare(&plan) || !folder_configure(&plan) ||
        !listener_start(&plan))
        return EXIT_FAILURE;
    announce(&plan);
    return listener_tend(&plan);
}

int arcade_config(const Invocation *invocation)
{
    ArcadePlan plan;

    if (!plan_make(&plan, invocation))
        return EXIT_USAGE;
    plan_write_config(&plan, stdout);
    return output_finish();
}
