#include "cli/run.h"

#include <stdio.h>

#include "cli/output.h"
#include "cli/usage.h"
#include "cli/visitor.h"

static int run_local(const Invocation *invocation)
{
    static int (*const runners[COMMAND_COUNT])(const Invocation *) = {
        [COMMAND_PLAY] = run_play,   [COMMAND_VERIFY] = run_verify, [COMMAND_REPLAY] = run_replay,
        [COMMAND_SOLVE] = run_solve, [COMMAND_SCORES] = run_scores, [COMMAND_WATCH] = run_watch,
    };

    if (invocation->wants_help) {
        usage_print(invocation->command, invocation->rules);
        return output_finish();
    }
    if (invocation->wants_version) {
        puts("quadrille " QUADRILLE_VERSION);
        return output_finish();
    }
    if (invocation->command)
        return runners[invocation->command - commands](invocation);
    return invocation->rules ? run_mode(invocation) : run_menu(invocation);
}

/* `host` stands for whatever its visitor has asked for. */
int run(const Invocation *invocation)
{
    const char *words = getenv("SSH_ORIGINAL_COMMAND");
    VisitorRequest request;

    if (invocation->command != &commands[COMMAND_HOST] || invocation->wants_help ||
        invocation->wants_version)
        return run_local(invocation);
    if (!visitor_parse(&request, words ? words : ""))
        return output_fail(EXIT_USAGE, "%s", request.invocation.error);
    visitor_apply_host(&request, invocation);
    return run_local(&request.invocation);
}
