/* play and replay: the two commands that put a record on the screen. */
#include <stdlib.h>

#include "cli/interactive.h"
#include "cli/output.h"
#include "cli/record_file.h"
#include "cli/run.h"

static int show_record(const Invocation *invocation, bool is_replay)
{
    RecordFile file;
    Ui ui;

    /* A visitor's word must never open a file. */
    if (!(invocation->is_hosted ? record_file_from_code(&file, invocation->operand)
                                : record_file_load(&file, invocation->operand, true)))
        return EXIT_FAILURE;
    if (!is_replay && setup_is_race(&file.game.setup)) {
        record_file_free(&file);
        return output_fail(EXIT_FAILURE, "a race cannot be played on; try race or replay");
    }
    if (!interactive_begin(invocation, &ui)) {
        record_file_free(&file);
        return EXIT_FAILURE;
    }

    Start start = start_from(RESUME_SAME, &file.game.setup, file.moves);
    start.gives_up = invocation->wants_new;
    if (!is_replay && setup_is_puzzle(&start.setup))
        puzzle_prove(&ui, &start.setup);
    game_free(&file.game);

    bool plays = !is_replay || replay_screen(&ui, &start, NULL);
    return interactive_end(&ui, plays ? play_screen(&ui, &start) : NEXT_LEAVE);
}

int run_play(const Invocation *invocation)
{
    return show_record(invocation, false);
}

int run_replay(const Invocation *invocation)
{
    return show_record(invocation, true);
}
