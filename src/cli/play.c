/* play and replay: the two commands that put a record on the screen. */
#include <stdlib.h>

#include "cli/interactive.h"
#include "cli/record_file.h"

static int show_record(const Invocation *invocation, Next (*show)(Ui *, const RecordFile *))
{
    int status = EXIT_FAILURE;
    RecordFile file;
    Ui ui;

    if (!record_file_load(&file, invocation->operand, true))
        return EXIT_FAILURE;
    if (interactive_begin(invocation, &ui))
        status = interactive_end(&ui, show(&ui, &file));
    record_file_free(&file);
    return status;
}

static Next play_on(Ui *ui, const RecordFile *file)
{
    Start start = {START_FRESH, file->game.setup, &file->moves};

    start.setup.origin = ORIGIN_CHOSEN;
    return play_screen(ui, &start);
}

static Next watch_record(Ui *ui, const RecordFile *file)
{
    return replay_screen(ui, &file->game.setup, &file->moves, "");
}

int run_play(const Invocation *invocation)
{
    return show_record(invocation, play_on);
}

int run_replay(const Invocation *invocation)
{
    return show_record(invocation, watch_record);
}
