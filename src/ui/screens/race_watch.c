/* Watching a race. The boards are shown only as racers see one another's, so nobody can copy. */
#include "core/seed.h"
#include "core/text.h"
#include "ui/race/entrants.h"
#include "ui/race/rivals.h"
#include "ui/race/sketches.h"
#include "ui/screens/lobby.h"
#include "ui/screens/race.h"

enum { LOOK_EVERY = 100, NEWS_TIME = 2500 };

typedef struct {
    Match match;
    Race race;
    Entrants entrants;
    Sketches sketches;
    Message news;
    Instant news_ends;
} RaceWatch;

static bool find_running_heat(const Room *room, const Ticket *ticket, Heat *heat)
{
    return agreement_find_heat(&room->tickets, ticket, heat) && heat_is_running(heat, wall_now());
}

void race_watch_list(const Store *store, Rows *rows)
{
    Room room = {.store = store};
    Heat heat;

    room_read(&room, NULL, wall_now());
    for (size_t i = 0; i < room.tickets.count; i++) {
        const Ticket *ticket = &room.tickets.items[i];
        Row row = {.result.rules = ticket->rules};

        if (!ticket->is_held || !find_running_heat(&room, ticket, &heat))
            continue;
        text_format(row.player, sizeof row.player, "%s", ticket_holder(store, ticket).text);
        text_format(row.file, sizeof row.file, "%s", ticket->entry.name);
        LIST_ADD(rows, row);
    }
    room_close(&room);
}

bool race_watch_has(const Row *row)
{
    return ticket_parse_name(&(Ticket){0}, row->file, "");
}

static void draw(Canvas *canvas, void *screen)
{
    const RaceWatch *watch = screen;
    const Race *race = &watch->race;
    Hints hints = {0};

    hints_add(&hints, ACTION_QUIT, "back");

    Rect body = page_draw(canvas, PAGE_HEIGHT, race->setup.rules->name, "watching a race", &hints);
    Rect bars = {body.x, body.y + 2, body.width, race->count};
    Rect boards = {body.x, bars.y + bars.height + 1, body.width, body.height - bars.height - 4};

    canvas_text(canvas, body.x, body.y, BOLD(INK_PLAIN), race_goal(&race->setup).text);
    rivals_draw_clock(canvas, body.x + body.width, body.y, race);
    rivals_draw(canvas, bars, race);
    if (race->match->time >= 0 && sketches_draw(canvas, &watch->sketches, race, boards) > 0)
        canvas_text(canvas, boards.x, boards.y + boards.height, FAINT,
                    "Shuffled, so that nobody can copy");
    page_draw_note(canvas, body, &watch->news);
}

static void update(RaceWatch *watch, Ui *ui)
{
    match_run(&watch->match, ui->now);
    entrants_update(&watch->entrants);
    if (news_tell(&watch->race, race_update(&watch->race), &watch->news))
        watch->news_ends = ui->now + NEWS_TIME;
    else if (ui->now >= watch->news_ends)
        watch->news = (Message){0};
    sketches_update(&watch->sketches, &watch->race, ui->now);
    ui_note_activity(ui);
}

/* Returns whether the watcher stayed to the end. */
static bool run(RaceWatch *watch, Ui *ui)
{
    Input input;

    for (update(watch, ui); !race_is_over(&watch->race); update(watch, ui))
        if (!ui_next(ui, draw, watch, earlier(match_deadline(&watch->match), ui->now + LOOK_EVERY),
                     &input) ||
            input_goes_back(&input))
            return false;
    return true;
}

static void watch_heat(Ui *ui, const Room *room, const Heat *heat)
{
    RaceWatch watch = {.match = race_match(&heat->setup, ui->now)};
    Wins wins = {0};

    race_open(&watch.race, &watch.match, &heat->setup, "");
    entrants_open(&watch.entrants, &watch.race, room, heat, NULL);
    sketches_open(&watch.sketches, &watch.race, seed_random());
    if (run(&watch, ui)) {
        wins_add(&wins, &watch.race);
        podium_screen(ui, &watch.race, &wins, NULL);
    }
    match_free(&watch.match);
    race_close(&watch.race);
    entrants_close(&watch.entrants);
}

void race_watch_screen(Ui *ui, const Row *row)
{
    Room room = {.store = &ui->store, .rules = row->result.rules};
    Ticket named;
    Heat heat;

    ticket_parse_name(&named, row->file, "");
    room_read(&room, NULL, wall_now());

    const Ticket *ticket = tickets_with_id(&room.tickets, named.id);
    if (ticket && find_running_heat(&room, ticket, &heat))
        watch_heat(ui, &room, &heat);
    else
        message_set(&ui->notice, INK_BAD, "That race is over");
    room_close(&room);
}
