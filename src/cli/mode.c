#include <stdlib.h>

#include "cli/interactive.h"
#include "cli/run.h"
#include "modes/modes.h"

static Resume resume_of(const Invocation *invocation)
{
    if (invocation->wants_daily)
        return RESUME_DAILY;
    return invocation->puzzle || invocation->has_seed || invocation_has_options(invocation)
               ? RESUME_SAME
               : RESUME_LATEST;
}

int run_mode(const Invocation *invocation)
{
    Start start = start_for(resume_of(invocation), invocation->rules);
    Ui ui;

    invocation_apply(invocation, &start.setup);
    start.gives_up = invocation->wants_new;
    if (!interactive_begin(invocation, &ui))
        return EXIT_FAILURE;
    if (invocation->wants_lesson && !lesson_screen(&ui, invocation->rules))
        return interactive_end(&ui, NEXT_LEAVE);
    return interactive_end(&ui, play_screen(&ui, &start));
}
