#include "cli/arcade/probe.h"

#include "cli/admit.h"
#include "cli/arcade/folder.h"

bool probe_prepare(const ArcadePlan *plan)
{
    const char *dir = plan->dir.text;
    char host_key[KEY_SIZE];

    file_read_text(path_in(dir, ARCADE_HOST_KEY ".pub").text, host_key, sizeof host_key);
    return folder_write(plan, ARCADE_PROBE_HOSTS, "* %s", host_key) &&
           folder_write(plan, ARCADE_PROBE_CONFIG,
                        "HostName %s\n"
                        "Port %d\n"
                        "User %s\n"
                        "IdentityFile \"%s/" ARCADE_PROBE_KEY "\"\n"
                        "UserKnownHostsFile \"%s/" ARCADE_PROBE_HOSTS "\"\n"
                        "GlobalKnownHostsFile /dev/null\n"
                        "IdentitiesOnly yes\n"
                        "IdentityAgent none\n"
                        "BatchMode yes\n"
                        "RequestTTY force\n"
                        "ConnectTimeout 10\n"
                        "ServerAliveInterval 5\n"
                        "LogLevel ERROR\n",
                        plan->addresses[0], plan->port, plan->user, dir, dir);
}

bool probe_gets_in(const char *dir, const Identity *as, Said *why_not)
{
    Path config = path_in(dir, ARCADE_PROBE_CONFIG);

    return spawn(WORDS("ssh", "-F", config.text, "arcade", PROBE_WORD), as, why_not) &&
           strstr(why_not->text, PROBE_ANSWER);
}
