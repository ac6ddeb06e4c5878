#include "cli/arcade/plan.h"

#include <arpa/inet.h>
#include <errno.h>
#include <netinet/in.h>
#include <string.h>
#include <unistd.h>

#include "cli/output.h"
#include "core/text.h"

/* What sshd or the shell would act on, even inside quotes. */
#define SPECIAL "\"'\\`$%#"

enum { DIR_LENGTH_MAX = 512, USER_LENGTH_MAX = 32 };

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

static bool choose_address(ArcadePlan *plan)
{
    struct sockaddr_in four = {.sin_family = AF_INET, .sin_port = htons((uint16_t)plan->port)};
    struct sockaddr_in6 six = {.sin6_family = AF_INET6, .sin6_port = four.sin_port};

    if (inet_pton(AF_INET, plan->address, &four.sin_addr) == 1)
        memcpy(&plan->socket, &four, plan->socket_size = sizeof four);
    else if (inet_pton(AF_INET6, plan->address, &six.sin6_addr) == 1)
        memcpy(&plan->socket, &six, plan->socket_size = sizeof six);
    else
        return output_refuse("--listen must be an address such as 127.0.0.1, 0.0.0.0 or ::, not %s",
                             text_quote(plan->address).text);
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

    *plan = (ArcadePlan){
        .user = given[TEXT_USER] ? given[TEXT_USER] : ARCADE_USER,
        .address = given[TEXT_LISTEN] ? given[TEXT_LISTEN] : ARCADE_ADDRESS,
        .port = invocation->port ? invocation->port : ARCADE_PORT,
        .limits = invocation->limits,
    };
    return choose_dir(plan, given[TEXT_DIR] ? given[TEXT_DIR] : ARCADE_DIR) &&
           choose_address(plan) && check_user(plan->user) && choose_program(plan);
}

static void write_visit(const ArcadePlan *plan, FILE *out)
{
    const char *dir = plan->dir.text;

    fprintf(out,
            "\n# Every visitor runs this, and gets nothing else.\n"
            "ForceCommand exec '%s' host --by-key",
            plan->program.text);
    for (int i = 0; i < LIMIT_COUNT; i++)
        fprintf(out, " --%s %d", host_limits[i].name, plan->limits[i]);
    fprintf(out,
            "\nSetEnv \"XDG_STATE_HOME=%s/" ARCADE_STATE "\""
            " \"QUADRILLE_SHARED=%s/" ARCADE_SHARED "\""
            " \"QUADRILLE_WELCOME=%s/" ARCADE_WELCOME "\"\n",
            dir, dir, dir);
    fputs("AcceptEnv LANG LC_ALL LC_CTYPE NO_COLOR\n"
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
          out);
}

void plan_write_config(const ArcadePlan *plan, FILE *out, bool is_recent)
{
    bool is_six = plan->socket.ss_family == AF_INET6;

    fprintf(out,
            "# `quadrille arcade serve` writes this afresh whenever it starts.\n"
            "Port %d\n"
            "ListenAddress %s%s%s:%d\n"
            "HostKey \"%s/" ARCADE_HOST_KEY "\"\n"
            "Banner \"%s/" ARCADE_BANNER "\"\n"
            "PidFile none\n",
            plan->port, is_six ? "[" : "", plan->address, is_six ? "]" : "", plan->port,
            plan->dir.text, plan->dir.text);
    fprintf(out,
            "\n# Any key opens this one account, and the game is told which key it was.\n"
            "AllowUsers %s\n"
            "PermitRootLogin no\n"
            "AuthenticationMethods publickey\n"
            "PasswordAuthentication no\n"
            "KbdInteractiveAuthentication no\n"
            "AuthorizedKeysFile none\n"
            "TrustedUserCAKeys none\n"
            "AuthorizedKeysCommand /bin/echo restrict,pty %%t %%k\n"
            "AuthorizedKeysCommandUser %s\n"
            "ExposeAuthInfo yes\n",
            plan->user, plan->user);
    write_visit(plan, out);
    fputs("\n# A crowd may log in at once, but nobody may linger.\n"
          "MaxStartups 100:30:200\n"
          "MaxSessions 4\n"
          "LoginGraceTime 60\n"
          "ClientAliveInterval 15\n"
          "ClientAliveCountMax 3\n",
          out);
    if (is_recent)
        fputs("PerSourceMaxStartups 50\n"
              "UnusedConnectionTimeout 30\n",
              out);
}
