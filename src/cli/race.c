#include "ui/screens/race.h"

#include <stdlib.h>

#include "cli/interactive.h"
#include "cli/output.h"
#include "cli/record_file.h"
#include "cli/run.h"
#include "core/text.h"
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
        output_refuse("%s: %s", invocation->operand, refusal);
    } else if (interactive_begin(invocation, &ui)) {
        race_ghost(&ui, &ghost, "");
        status = interactive_end(&ui, NEXT_LEAVE);
    }
    record_file_free(&file);
    return status;
}

int run_race(const Invocation *invocation)
{
    const char *room = invocation->texts[TEXT_ROOM];
    Ui ui;

    if (invocation->operand)
        return race_record(invocation);
    if (room) {
        interactive_open_store(invocation, &ui.store);
        if (!room_can_open(&ui.store))
            return output_fail(EXIT_FAILURE,
                               "a room needs the host's shared folder; see quadrille-arcade(7)");
    }
    if (!interactive_begin(invocation, &ui))
        return EXIT_FAILURE;
    if (invocation->skill != UNSET) {
        race_bots(&ui, invocation->rules, (Bots){1, .skill = (Skill)invocation->skill});
        return interactive_end(&ui, NEXT_LEAVE);
    }
    text_format(ui.lobby.room, sizeof ui.lobby.room, "%s", room ? room : "");
    return interactive_end(&ui,
                           lobby_screen(&ui, invocation->rules, false) ? NEXT_MENU : NEXT_LEAVE);
}
