#include <stdlib.h>
#include <string.h>

#include "cli/output.h"
#include "cli/visitor.h"

int run_host(const Invocation *invocation)
{
    const char *words = getenv("SSH_ORIGINAL_COMMAND");
    VisitorRequest request;
    Invocation *visit = &request.invocation;

    if (!visitor_parse(&request, words ? words : ""))
        return output_fail(EXIT_USAGE, "%s", visit->error);
    visit->is_hosted = true;
    visit->player = invocation->player;
    memcpy(visit->limits, invocation->limits, sizeof visit->limits);
    for (int i = 0; i < SETTING_COUNT; i++)
        if (visit->settings[i] == UNSET)
            visit->settings[i] = invocation->settings[i];
    return command_run(visit);
}
