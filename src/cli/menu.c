#include <stdlib.h>

#include "cli/interactive.h"
#include "cli/run.h"

int run_menu(const Invocation *invocation)
{
    Ui ui;

    return interactive_begin(invocation, &ui) ? interactive_end(&ui, NEXT_MENU) : EXIT_FAILURE;
}
