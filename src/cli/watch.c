#include <stdlib.h>

#include "cli/interactive.h"
#include "cli/output.h"
#include "cli/run.h"

int run_watch(const Invocation *invocation)
{
    Ui ui;

    interactive_open_store(invocation, &ui.store);
    if (!*ui.store.shared)
        return output_fail(EXIT_FAILURE, "this host has no shared folder, so there is nothing to "
                                         "watch; quadrille-arcade(7) tells how to make one");
    if (!interactive_begin(invocation, &ui))
        return EXIT_FAILURE;
    if (!past_await(&ui))
        return interactive_end(&ui, NEXT_LEAVE);
    if (invocation->operand)
        watch_player(&ui, invocation->operand);
    return interactive_end(&ui, players_screen(&ui, false));
}
