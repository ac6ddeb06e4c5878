#include "cli/run.h"

#include <stdio.h>

#include "cli/admit.h"
#include "cli/arcade/layout.h"
#include "cli/output.h"
#include "cli/usage.h"
#include "cli/visitor.h"
#include "core/text.h"
#include "store/arcade/log.h"

static int run_local(const Invocation *invocation)
{
    static int (*const runners[COMMAND_COUNT])(const Invocation *) = {
        [COMMAND_PLAY] = run_play,   [COMMAND_VERIFY] = run_verify, [COMMAND_REPLAY] = run_replay,
        [COMMAND_SOLVE] = run_solve, [COMMAND_SCORES] = run_scores, [COMMAND_WATCH] = run_watch,
        [COMMAND_RACE] = run_race,   [COMMAND_DAILY] = run_daily,
    };

    if (invocation->wants_help) {
        usage_print(invocation->command, invocation->rules);
        return output_finish();
    }
    if (invocation->wants_version) {
        puts("quadrille " QUADRILLE_VERSION);
        return output_finish();
    }
    if (command_is_under_arcade(invocation->command))
        return run_arcade(invocation);
    if (invocation->command)
        return runners[invocation->command - commands](invocation);
    return invocation->rules ? run_mode(invocation) : run_menu(invocation);
}

/* `host` stands for whatever its visitor has asked for. */
int run(const Invocation *invocation)
{
    const char *words = getenv("SSH_ORIGINAL_COMMAND");
    VisitorRequest request;
    Invocation *visit = &request.invocation;
    Newcomer newcomer;

    if (invocation->command != &commands[COMMAND_HOST] || invocation->wants_help ||
        invocation->wants_version)
        return run_local(invocation);
    admit_confine();
    if (invocation->texts[TEXT_DIR] && !layout_enter(invocation->texts[TEXT_DIR], &(Path){""}))
        return EXIT_FAILURE;
    if (invocation->is_by_key && words && strcmp(words, PROBE_WORD) == 0)
        return admit_answer_probe();
    if (!visitor_parse(&request, words ? words : "")) {
        Store store;

        admit_open_store(invocation, &store);
        log_event(&store, "words", store.player, text_quote(words ? words : "").text);
        return output_fail(EXIT_USAGE, "%s", visit->error);
    }
    if (visit->wants_help && !visit->command && !visit->rules) {
        usage_print_for_visitor();
        return output_finish();
    }
    visitor_apply_host(&request, invocation);
    if (!visit->wants_help && !visit->wants_version && !admit(visit, &newcomer))
        return output_fail(EXIT_FAILURE, "%s", visit->error);
    return run_local(visit);
}
