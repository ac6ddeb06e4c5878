/* Watching a race. All race on one seed, so no board is shown, and nobody can copy one. */
#include "core/text.h"
#include "ui/race/invitation.h"
#include "ui/screens/lobby.h"
#include "ui/screens/race.h"

static void watch_race(Ui *ui, const Ticket *ticket)
{
    Match match = match_new(CLOCK_STEADY, ui->now - ticket->terms.start, ui->now);
    Setup setup = ticket_setup(ticket, NULL);
    Entrants entrants;

    entrants_open(&entrants, &ui->store, &match, &setup, NULL, NULL);

    bool joins = podium_screen(ui, &entrants, -1);
    match_free(&match);
    entrants_close(&entrants);
    if (joins)
        lobby_screen(ui, lobby_game(&ui->lobby), true);
    else if (ui->lobby.own.stance == STANCE_ONLOOKING)
        invitation_set_stance(ui, STANCE_OUT);
}

void race_watch_screen(Ui *ui, const Row *row)
{
    Tickets tickets = {0};
    size_t at = 0;

    room_read(&ui->store, "", instant_now(), &tickets);
    while (at < tickets.count && strcmp(tickets.items[at].person.name, row->player) != 0)
        at++;
    if (at < tickets.count && ticket_is_racing(&tickets.items[at]))
        watch_race(ui, &tickets.items[at]);
    else
        message_set(&ui->notice, INK_BAD, "That race is over");
    LIST_FREE(&tickets);
}
