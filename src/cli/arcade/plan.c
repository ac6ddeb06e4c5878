#include "cli/arcade/plan.h"

#include <arpa/inet.h>
#include <errno.h>
#include <netinet/in.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "cli/arcade/seal.h"
#include "cli/arcade/spawn.h"
#include "cli/output.h"
#include "core/text.h"

/* What sshd or the shell would act on, even inside quotes. */
#define SPECIAL "\"'\\`$%#"

enum { DIR_LENGTH_MAX = 512, USER_LENGTH_MAX = 32, HOST_LENGTH_MAX = 253 };

static bool can_be_quoted(const char *path)
{
    Path defused;

    text_format(defused.text, sizeof defused.text, "%s", path);
    text_defuse(defused.text);
    return !strpbrk(path, SPECIAL) && strcmp(path, defused.text) == 0;
}

static bool choose_dir(ArcadePlan *plan, const char *dir)
{
    Path here = {""};

    if (*dir != '/' && !getcwd(here.text, sizeof here.text))
        return output_refuse("cannot tell where %s is: %s", dir, strerror(errno));
    if (!text_format(plan->dir.text, DIR_LENGTH_MAX, "%s%s%s", here.text, *here.text ? "/" : "",
                     dir))
        return output_refuse("--dir is too long");
    for (size_t end = strlen(plan->dir.text); end > 1 && plan->dir.text[end - 1] == '/';)
        plan->dir.text[--end] = '\0';
    return can_be_quoted(plan->dir.text) ||
           output_refuse("the path of --dir may hold no control character and none of %s", SPECIAL);
}

static bool is_numeric(int family, const char *address)
{
    return inet_pton(family, address, &(struct in6_addr){0}) == 1;
}

/* sshd's IPv6 sockets take no IPv4, so two words stand for an address of each. */
static bool add_address(ArcadePlan *plan, const char *word)
{
    bool is_all = strcmp(word, "all") == 0;

    if (is_all || strcmp(word, "localhost") == 0) {
        plan->addresses[plan->address_count++] = is_all ? "0.0.0.0" : "127.0.0.1";
        word = is_all ? "::" : "::1";
    }
    plan->addresses[plan->address_count++] = word;
    return is_numeric(AF_INET, word) || is_numeric(AF_INET6, word) ||
           output_refuse(
               "--listen must be an address such as 127.0.0.1, or all or localhost, not %s",
               text_quote(word).text);
}

static bool choose_public_address(ArcadePlan *plan, const char *given)
{
    size_t length = is_numeric(AF_INET6, given)
                        ? strlen(given)
                        : strspn(given, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                        "0123456789.-_");
    uint64_t port = (uint64_t)plan->port;
    bool has_port = given[length] == ':' && text_to_number(given + length + 1, UINT16_MAX, &port);

    plan->public_port = (int)port;
    return (length > 0 && port > 0 && (has_port || !given[length]) &&
            text_format(plan->public_host.text, HOST_LENGTH_MAX + 1, "%.*s", (int)length, given)) ||
           output_refuse("--address must be a name such as example.org or example.org:22, not %s",
                         text_quote(given).text);
}

/* sshd must be started by its whole path. */
static bool choose_sshd(ArcadePlan *plan, const char *given)
{
    char folders[] = SYSTEM_PATH;

    if (given)
        return (*given == '/' && access(given, X_OK) == 0 &&
                text_format(plan->sshd.text, sizeof plan->sshd.text, "%s", given)) ||
               output_refuse("--sshd must be the whole path of a program, not %s", given);
    for (char *rest = folders, *folder; !*plan->sshd.text && (folder = strsep(&rest, ":"));)
        if (access(path_in(folder, "sshd").text, X_OK) == 0)
            plan->sshd = path_in(folder, "sshd");
    return true;
}

static bool check_user(const char *user)
{
    size_t length = strspn(user, "abcdefghijklmnopqrstuvwxyz0123456789_-");

    return (*user >= 'a' && *user <= 'z' && !user[length] && length <= USER_LENGTH_MAX) ||
           output_refuse("--user must be a letter and then a-z, 0-9, _ or -, not %s",
                         text_quote(user).text);
}

static bool anyone_can_run(Path path)
{
    struct stat status;

    for (char *slash; (slash = strrchr(path.text, '/')); *slash = '\0')
        if (stat(path.text, &status) != 0 || !(status.st_mode & S_IXOTH))
            return false;
    return true;
}

static bool choose_program(ArcadePlan *plan)
{
    if (readlink("/proc/self/exe", plan->self.text, sizeof plan->self.text - 1) < 0)
        return output_refuse("cannot find this program: /proc/self/exe: %s", strerror(errno));
    plan->program = can_be_quoted(plan->self.text) && anyone_can_run(plan->self)
                        ? plan->self
                        : path_in(plan->dir.text, ARCADE_PROGRAM);
    return true;
}

bool plan_make(ArcadePlan *plan, const Invocation *invocation)
{
    const char *const *given = invocation->texts;
    const char *shared = getenv("QUADRILLE_SHARED");

    *plan = (ArcadePlan){
        .user = given[TEXT_USER] ? given[TEXT_USER] : ARCADE_USER,
        .port = invocation->port ? invocation->port : ARCADE_PORT,
        .limits = invocation->limits,
        .is_sealed = true,
    };
    if (invocation->wants_share)
        plan->common = shared && *shared ? shared : QUADRILLE_SHARED_DIR;
    for (int i = 0; i < max_int(invocation->listen_count, 1); i++)
        if (!add_address(plan, invocation->listen[i] ? invocation->listen[i] : ARCADE_ADDRESS))
            return false;
    return choose_dir(plan, given[TEXT_DIR] ? given[TEXT_DIR] : ARCADE_DIR) &&
           (!given[TEXT_ADDRESS] || choose_public_address(plan, given[TEXT_ADDRESS])) &&
           check_user(plan->user) && choose_program(plan) && choose_sshd(plan, given[TEXT_SSHD]);
}

bool plan_has_guests(const ArcadePlan *plan)
{
    return plan->is_sealed && strcmp(plan->user, GUEST_USER) != 0;
}

/* An sshd that is too old for a line, or was built without it, names the line in its complaint. */
static bool offer(const ArcadePlan *plan, FILE *out, const char *keyword, const char *value)
{
    Said said = {""};

    Label line = label_of("%s %s", keyword, value);
    spawn(WORDS(plan->sshd.text, "-t", "-f", "/dev/null", "-h", "/dev/null", "-o", line.text), NULL,
          &said);
    return !strstr(said.text, keyword) && fprintf(out, "%s\n", line.text) > 0;
}

static void write_visit(const ArcadePlan *plan, FILE *out)
{
    fprintf(out,
            "\n# Every visitor runs this, and gets nothing else.\n"
            "ForceCommand exec '%s' host --by-key",
            plan->program.text);
    for (int i = 0; i < LIMIT_COUNT; i++)
        fprintf(out, " --%s %d", host_limits[i].name, plan->limits[i]);
    fprintf(out,
            " --dir '%s'\n"
            "AcceptEnv LANG LC_ALL LC_CTYPE NO_COLOR\n"
            "DisableForwarding yes\n"
            "AllowAgentForwarding no\n"
            "AllowTcpForwarding no\n"
            "AllowStreamLocalForwarding no\n"
            "X11Forwarding no\n"
            "PermitTunnel no\n"
            "PermitUserEnvironment no\n"
            "PermitUserRC no\n"
            "PrintMotd no\n"
            "PrintLastLog no\n",
            plan->dir.text);
}

/*
 * A banner comes before sshd knows whether there is a key. The seal's PAM asks no question, so with
 * it a visitor who has none goes straight in as a guest, and the right names need no directions.
 */
static void write_names(const ArcadePlan *plan, FILE *out)
{
    bool has_pam = plan_has_guests(plan) && offer(plan, out, "UsePAM", "yes");
    Path banner = path_in(plan->dir.text, ARCADE_BANNER);
    bool has_banner = access(banner.text, F_OK) == 0;

    fprintf(out, "\nMatch User %s\n", plan->user);
    if (has_pam)
        fputs("    AuthenticationMethods publickey keyboard-interactive\n"
              "    KbdInteractiveAuthentication yes\n",
              out);
    if (has_banner || has_pam)
        fprintf(out, "    Banner \"%s\"\n", has_banner ? banner.text : "none");
    if (plan_has_guests(plan))
        fprintf(out,
                "Match User " GUEST_USER "\n"
                "    AuthenticationMethods none\n"
                "    PasswordAuthentication yes\n"
                "    PermitEmptyPasswords yes\n"
                "    Banner \"%s\"\n",
                has_banner ? banner.text : "none");
}

void plan_write_config(const ArcadePlan *plan, FILE *out)
{
    fprintf(out, "# `quadrille arcade serve` writes this afresh whenever it starts.\nPort %d\n",
            plan->port);
    for (int i = 0; i < plan->address_count; i++)
        fprintf(out,
                strchr(plan->addresses[i], ':') ? "ListenAddress [%s]:%d\n"
                                                : "ListenAddress %s:%d\n",
                plan->addresses[i], plan->port);
    fprintf(out,
            "HostKey \"%s/" ARCADE_HOST_KEY "\"\n"
            "Banner \"%s/" ARCADE_DIRECTIONS "\"\n"
            "PidFile none\n"
            "\n# Any key opens this one account, and the game is told which key it was.\n"
            "AllowUsers %s%s\n"
            "PermitRootLogin no\n"
            "AuthenticationMethods publickey\n"
            "PasswordAuthentication no\n"
            "KbdInteractiveAuthentication no\n"
            "AuthorizedKeysFile none\n"
            "TrustedUserCAKeys none\n"
            "AuthorizedKeysCommand /bin/echo restrict,pty %%t %%k\n"
            "AuthorizedKeysCommandUser %s\n"
            "ExposeAuthInfo yes\n",
            plan->dir.text, plan->dir.text, plan->user, plan_has_guests(plan) ? " " GUEST_USER : "",
            plan->user);
    write_visit(plan, out);
    fputs("\n# A crowd may log in at once, and make mistakes, but nobody may linger.\n"
          "MaxStartups 100:30:200\n"
          "MaxSessions 4\n"
          "LoginGraceTime 60\n"
          "ClientAliveInterval 15\n"
          "ClientAliveCountMax 3\n",
          out);
    offer(plan, out, "PerSourceMaxStartups", "50");
    offer(plan, out, "UnusedConnectionTimeout", "30");
    offer(plan, out, "PerSourcePenalties", "no");
    write_names(plan, out);
}
