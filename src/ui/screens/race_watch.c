/* Watching a race. All race on one seed, so no board is shown, and nobody can copy one. */
#include "core/text.h"
#include "ui/race/invitation.h"
#include "ui/race/rivals.h"
#include "ui/screens/lobby.h"
#include "ui/screens/race.h"
#include "ui/view/view.h"

enum { LOOK_EVERY = 100 };

typedef struct {
    Match match;
    Entrants entrants;
    Message news;
} RaceWatch;

static bool is_in_race(const Ticket *ticket)
{
    return ticket_is_live(ticket, instant_now()) && ticket->stance == STANCE_RACING &&
           ticket->terms.racers.count > 0;
}

void race_watch_list(const Store *store, Rows *rows)
{
    Tickets tickets = {0};

    room_read(store, "", instant_now(), &tickets);
    for (size_t i = 0; i < tickets.count; i++) {
        const Ticket *ticket = &tickets.items[i];
        Row row = {.result = {ticket->rules, .race_line = mode_racing(ticket->rules)->line}};

        text_format(row.player, sizeof row.player, "%s", ticket->person.name);
        text_format(row.file, sizeof row.file, "%s", ticket->person.name);
        if (is_in_race(ticket))
            LIST_ADD(rows, row);
    }
    LIST_FREE(&tickets);
}

static void draw(Canvas *canvas, void *screen)
{
    const RaceWatch *watch = screen;
    const Race *race = &watch->entrants.race;
    Hints hints = {1, {{ACTION_QUIT, "back"}}};
    Rect body =
        page_draw(canvas, SHORT_PAGE_HEIGHT, race->setup.rules->name, "watching a race", &hints);
    int x = body.x + ICON_WIDTH + 2;

    mode_view(race->setup.rules)->draw_icon(canvas, body.x, body.y);
    canvas_text(canvas, x, body.y, BOLD(INK_PLAIN), race_goal(&race->setup).text);
    rivals_draw_clock(canvas, x + glyph_count("4:00"), body.y + 1, race, false);
    rivals_draw(canvas, (Rect){body.x, body.y + ICON_HEIGHT + 1, body.width, RACERS_MAX}, race);
    page_draw_note(canvas, body, &watch->news);
}

/* At the podium the watcher has a ticket, so that a rematch waits a moment for them. */
static bool run(RaceWatch *watch, Ui *ui)
{
    const Race *race = &watch->entrants.race;
    Ticket *own = &ui->lobby.own;
    Input input;

    do {
        match_run(&watch->match, ui->now);
        news_tell(race, entrants_update(&watch->entrants), &watch->news);
        ui_note_activity(ui);
    } while (!race_is_over(race) &&
             ui_next(ui, draw, watch, earlier(match_deadline(&watch->match), ui->now + LOOK_EVERY),
                     &input) &&
             !input_goes_back(&input));
    if (!race_is_over(race))
        return false;
    if (own->stance == STANCE_OUT && room_can_open(&ui->store)) {
        own->rules = race->setup.rules;
        invitation_set_stance(ui, STANCE_ONLOOKING);
    }
    return podium_screen(ui, &watch->entrants, -1);
}

static void watch_race(Ui *ui, const Ticket *ticket)
{
    RaceWatch watch = {.match = match_new(CLOCK_STEADY, ui->now - ticket->terms.start, ui->now)};
    Setup setup = ticket_setup(ticket, NULL);

    entrants_open(&watch.entrants, &ui->store, &watch.match, &setup, NULL, NULL);

    bool joins = run(&watch, ui);
    match_free(&watch.match);
    entrants_close(&watch.entrants);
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
    if (at < tickets.count && is_in_race(&tickets.items[at]))
        watch_race(ui, &tickets.items[at]);
    else
        message_set(&ui->notice, INK_BAD, "That race is over");
    LIST_FREE(&tickets);
}
