/* Races that need no host: against bots, or against a record's ghost. */
#include <ctype.h>
#include <time.h>

#include "core/seed.h"
#include "store/saves/waiting.h"
#include "ui/screens/race.h"

static bool is_same_race(const Setup *saved, const Setup *wanted, const Ghost *ghost)
{
    if (rivals_count(&saved->rivals, RIVAL_GHOST) == 0)
        return !ghost;
    return ghost && saved->rules == wanted->rules && saved->seed == wanted->seed &&
           saved->line == wanted->line && setup_fingerprint(saved) == setup_fingerprint(wanted);
}

/* Such a race cannot wait, so a person's call that is accepted ends it. */
static void race_again_and_again(Ui *ui, Setup setup, const Ghost *ghost)
{
    bool ended_screens = ui->call.ends_screens;
    bool goes_again = true;
    Setup saved;

    ui->call.ends_screens = true;
    if (waiting_race(&ui->store, setup.rules, &saved) && is_same_race(&saved, &setup, ghost)) {
        setup.rivals = rivals_count(&saved.rivals, RIVAL_PLAYER) > 0 ? setup.rivals : saved.rivals;
        goes_again = race_screen(ui, &saved, 0, ghost);
    }
    while (goes_again) {
        setup.seed = ghost ? setup.seed : seed_random();
        setup.started = time(NULL) + RACE_COUNTDOWN / 1000;
        goes_again = race_screen(ui, &setup, instant_now() + RACE_COUNTDOWN, ghost);
    }
    ui->call.ends_screens = ended_screens;
}

void race_bots(Ui *ui, const Rules *rules, Bots bots)
{
    Setup setup = racing_setup(rules, 0);

    for (int i = 0; i < bots.count; i++)
        rivals_add(&setup.rivals, rival_new(RIVAL_BOT, skill_names[bots.skill]));
    race_again_and_again(ui, setup, NULL);
}

void race_ghost(Ui *ui, const Ghost *ghost, const char *owner)
{
    Setup setup = ghost->race;

    rivals_add(&setup.rivals, rival_new(RIVAL_GHOST, owner));
    race_again_and_again(ui, setup, ghost);
}

void race_row(Ui *ui, const Row *row)
{
    const char *refusal = "there is no record of this game to race";
    int fd = row_open_record(&ui->store, row);
    Ghost ghost = {0};
    Game game = {0};
    Error error;

    if (fd >= 0 && record_read(fd, &game, &ghost.moves, &error)) {
        ghost.setup = game.setup;
        refusal = ghost_prepare(&ghost);
    }
    file_close(&fd);
    game_free(&game);
    if (refusal)
        message_set(&ui->notice, INK_BAD, "%c%s", toupper((unsigned char)*refusal), refusal + 1);
    else
        race_ghost(ui, &ghost, row->is_own ? "" : row->player);
    LIST_FREE(&ghost.moves);
}
