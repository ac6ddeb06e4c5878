#include <stdlib.h>

#include "cli/interactive.h"
#include "cli/run.h"
#include "modes/modes.h"

static StartKind kind_of_start(const Invocation *invocation)
{
    if (invocation->wants_daily)
        return invocation->wants_new ? START_DAILY_NEW : START_DAILY;
    if (invocation->wants_new)
        return START_FRESH;
    if (invocation->puzzle)
        return START_PUZZLE;
    return invocation->has_seed || invocation_has_options(invocation) ? START_SAME : START_ANY;
}

int run_mode(const Invocation *invocation)
{
    Start start = start_for(kind_of_start(invocation), invocation->rules);
    Ui ui;

    invocation_apply(invocation, &start.setup);
    if (invocation->puzzle)
        start.slot = SLOT_PUZZLE;
    if (!interactive_begin(invocation, &ui))
        return EXIT_FAILURE;
    if (invocation->wants_lesson &&
        !lesson_screen(&ui, mode_form(invocation->rules, FORM_ORDINARY)))
        return interactive_end(&ui, NEXT_LEAVE);
    return interactive_end(&ui, play_screen(&ui, &start));
}
