#include <stdlib.h>

#include "cli/interactive.h"

int run_mode(const Invocation *invocation)
{
    bool is_fresh =
        invocation->wants_new || invocation->has_seed || invocation_has_options(invocation);
    Start start;
    Ui ui;

    start_init(&start,
               invocation->wants_daily ? START_DAILY
               : is_fresh              ? START_FRESH
                                       : START_RESUME,
               invocation->rules);
    invocation_apply(invocation, &start.setup);
    if (!interactive_begin(invocation, &ui))
        return EXIT_FAILURE;
    if (invocation->wants_lesson && !lesson_screen(&ui, invocation->rules))
        return interactive_end(&ui, NEXT_LEAVE);
    return interactive_end(&ui, play_screen(&ui, &start));
}
