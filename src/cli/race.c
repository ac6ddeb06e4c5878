#include "ui/screens/race.h"

#include <stdlib.h>

#include "cli/interactive.h"
#include "cli/output.h"
#include "cli/record_file.h"
#include "cli/run.h"
#include "ui/screens/lobby.h"

static int race_record(const Invocation *invocation)
{
    RecordFile file;
    int status = EXIT_FAILURE;
    Ui ui;

    if (!record_file_load(&file, invocation->operand, true))
        return EXIT_FAILURE;

    Ghost ghost = {.setup = file.game.setup, .moves = file.moves};
    const char *refusal = ghost_prepare(&ghost);
    if (refusal) {
        Error error;

        error_set(&error, 0, "%s", refusal);
        output_error(invocation->operand, &error);
    } else if (interactive_begin(invocation, &ui)) {
        race_ghost(&ui, &ghost, "");
        status = interactive_end(&ui, NEXT_LEAVE);
    }
    record_file_free(&file);
    return status;
}

int run_race(const Invocation *invocation)
{
    Ui ui;

    if (invocation->operand)
        return race_record(invocation);
    if (!interactive_begin(invocation, &ui))
        return EXIT_FAILURE;
    if (invocation->skill == UNSET && *ui.store.shared && !ui.store.shared_error)
        lobby_screen(&ui, invocation->rules, "");
    else if (invocation->skill == UNSET)
        race_alone_screen(&ui, invocation->rules);
    else
        race_bot(&ui, invocation->rules, (Skill)invocation->skill);
    return interactive_end(&ui, NEXT_LEAVE);
}
