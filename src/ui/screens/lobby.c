#include "ui/screens/lobby.h"

#include "core/text.h"
#include "store/lobby/lobby.h"
#include "ui/race/entrants.h"
#include "ui/race/invitation.h"
#include "ui/race/words.h"
#include "ui/screens/race.h"
#include "ui/view/view.h"

enum { LOOK_EVERY = 150, LOBBY_HEIGHT = 20, COLUMN_WIDTH = SCREEN_MIN_WIDTH - 2, NAME_WIDTH = 20 };

typedef struct {
    Ui *ui;
    Lobby lobby;
    Setup usual; /* for its line and its limit */
    Entrants entrants;
    Wins wins;
} LobbyScreen;

static bool is_ready(const Lobby *lobby)
{
    return lobby->own.ticket.ready_at != 0;
}

/* `readiness` is NULL for one who is not ready. */
static void draw_seat(Canvas *canvas, Rect row, Style style, const char *name,
                      const char *readiness, int wins)
{
    bool is_set = readiness != NULL;
    const char *state = is_set ? readiness : "not yet";
    int x = canvas_print(canvas, row.x + 2, row.y, style, "%.*s", NAME_WIDTH, name);

    canvas_put(canvas, row.x, row.y, is_set ? STYLE(INK_GOOD) : FAINT, is_set ? u'●' : u'○');
    if (wins > 0)
        canvas_print(canvas, x + 1, row.y, STYLE(INK_GOLD_SHADE), "(%s)",
                     racing_count(wins, "win").text);
    canvas_text(canvas, row.x + row.width - glyph_count(state), row.y,
                is_set ? BOLD(INK_GOOD) : FAINT, state);
}

static void draw_seats(Canvas *canvas, const LobbyScreen *screen, Rect box)
{
    const Seating *seating = &screen->lobby.seating;
    Rect row = rect_inset(box, 2, 1);

    canvas_outline(canvas, box, STYLE(INK_FRAME));
    for (int i = 0; i < ROSTER_MAX; i++, row.y++) {
        int bot = i - seating->present;

        if (bot < 0) {
            Label name = ticket_holder(&screen->ui->store, seating->seats[i]);
            bool is_own = ticket_is_same_person(seating->seats[i], &screen->lobby.own.ticket);

            draw_seat(canvas, row, is_own ? BOLD(INK_ACCENT) : BOLD(INK_PLAIN),
                      is_own ? "you" : name.text, i < seating->ready ? "ready" : NULL,
                      wins_of(&screen->wins, name.text));
            if (is_own)
                canvas_focus(canvas, row.x, row.y);
        } else if (bot < seating->bots.count) {
            Label name = entrants_bot_name(bot);

            draw_seat(canvas, row, STYLE(INK_TEAL), name.text, skill_names[seating->bots.skill],
                      wins_of(&screen->wins, name.text));
        } else {
            canvas_put(canvas, row.x, row.y, FAINT, u'·');
        }
    }
}

/* Rounded up, and never under 1. */
static int seconds_until(WallTime start)
{
    WallTime left = start - wall_now();

    return left > 0 ? (int)(left / 1000) + 1 : 1;
}

static Message describe_wait(const Lobby *lobby)
{
    const Seating *seating = &lobby->seating;
    bool is_in = roster_has(&seating->roster, lobby->own.ticket.id);
    WallTime left = seating->starts_at == NEVER ? NEVER : seating->starts_at - wall_now();
    Message words = {0};

    if (!is_in && seating->ready >= ROSTER_MAX)
        message_set(&words, INK_ACCENT, "This race is full; yours is next");
    else if (is_in && (lobby->own.ticket.pledged_at || left <= LOBBY_SETTLE))
        message_set(&words, INK_GOOD, "On your marks");
    else if (left != NEVER)
        message_set(&words, INK_ACCENT, "Starting in %d, %s", seconds_until(seating->starts_at),
                    is_in ? "with all who are ready" : "with or without you");
    else if (seating->present + seating->bots.count < 2)
        message_set(&words, INK_PLAIN, "Waiting for a rival, or add a bot");
    else
        message_set(&words, INK_PLAIN, "%s",
                    is_ready(lobby) ? "Waiting for the others" : "Say when you are ready");
    return words;
}

static Hints list_keys(const LobbyScreen *screen)
{
    const Lobby *lobby = &screen->lobby;
    Hints hints = {0};

    hints_add(&hints, ACTION_SELECT, is_ready(lobby) ? "wait" : "ready");
    hints_add(&hints, ACTION_UP, "bots");
    if (lobby->seating.bots.count > 0)
        hints_add(&hints, ACTION_LEFT, "skill");
    hints_add(&hints, ACTION_QUIT, screen->ui->has_menu ? "back" : "quit");
    return hints;
}

static void draw(Canvas *canvas, void *context)
{
    const LobbyScreen *screen = context;
    const Room *room = &screen->lobby.room;
    const Setup *usual = &screen->usual;
    Message wait = describe_wait(&screen->lobby);
    Hints hints = list_keys(screen);
    Label aside = {"open race"};

    if (*room->name)
        text_format(aside.text, sizeof aside.text, "private race · %.14s", room->name);

    Rect body = page_draw(canvas, LOBBY_HEIGHT, room->rules->name, aside.text, &hints);
    Rect column = rect_centered(body, COLUMN_WIDTH, body.height);
    Rect box = {column.x, column.y + ICON_HEIGHT + 1, column.width, ROSTER_MAX + 2};
    int x = column.x + ICON_WIDTH + 3;

    mode_view(room->rules)->draw_icon(canvas, column.x + 1, column.y);
    canvas_text(canvas, x, column.y, BOLD(INK_ACCENT), race_goal(usual).text);
    canvas_text(canvas, x, column.y + 1, PLAIN, race_terms(usual).text);
    draw_seats(canvas, screen, box);
    canvas_center(canvas, column, box.y + box.height, BOLD(wait.ink), "%s", wait.text);
    page_draw_note(canvas, body, &screen->ui->notice);
}

static void handle(LobbyScreen *screen, Action action)
{
    Lobby *lobby = &screen->lobby;
    Bots bots = lobby->seating.bots;

    if (action == ACTION_SELECT) {
        lobby_set_ready(lobby, !is_ready(lobby), wall_now());
    } else if (action == ACTION_UP || action == ACTION_DOWN) {
        bots.count = clamp_int(bots.count + (action == ACTION_UP ? 1 : -1), 0, ROSTER_MAX - 1);
        lobby_set_bots(lobby, bots, wall_now());
    } else if (action == ACTION_LEFT || action == ACTION_RIGHT) {
        bots.skill =
            (Skill)wrap_int((int)bots.skill + (action == ACTION_RIGHT ? 1 : -1), SKILL_COUNT);
        lobby_set_bots(lobby, bots, wall_now());
    }
}

/* Returns whether a race has been agreed. */
static bool wait_for_race(LobbyScreen *screen)
{
    Lobby *lobby = &screen->lobby;
    Ui *ui = screen->ui;
    Input input;

    while (lobby->state == LOBBY_WAITING) {
        int present = lobby->seating.present;

        if (!ui_next(ui, draw, screen, ui->now + LOOK_EVERY, &input) || ui_goes_back(ui, &input))
            return false;
        handle(screen, input.action);
        lobby_update(lobby, wall_now());
        if (present == 1 && lobby->seating.present > 1)
            ui_ring(ui);
    }
    return lobby->state == LOBBY_RACING;
}

static void add_rivals(void *context, Race *race)
{
    LobbyScreen *screen = context;
    const Lobby *lobby = &screen->lobby;

    entrants_open(&screen->entrants, race, &lobby->room, &lobby->heat, &lobby->own.ticket);
}

static void follow(void *context, Race *race, const MoveList *own_moves)
{
    LobbyScreen *screen = context;

    lobby_publish(&screen->lobby, own_moves, race->own->has_left);
    entrants_update(&screen->entrants);
    screen->ui->is_closing |= screen->lobby.state == LOBBY_TAKEN;
}

static Message tell_of_rematch(void *context)
{
    Lobby *lobby = &((LobbyScreen *)context)->lobby;
    Message news = {0};
    int count;

    room_read(&lobby->room, &lobby->own.ticket, wall_now());

    const Ticket *first = invitation_find_first(&lobby->room, wall_now(), &count);
    if (!first)
        return news;

    WallTime start =
        agreement_seat(&lobby->room.tickets, first, &lobby->own.ticket.roster, wall_now())
            .starts_at;
    if (start != NEVER)
        message_set(&news, INK_ACCENT, "The next race starts in %d", seconds_until(start));
    else if (count > 1)
        message_set(&news, INK_GOOD, "%d are waiting to race again", count);
    else
        message_set(&news, INK_GOOD, "%.*s is waiting for you", NAME_WIDTH,
                    ticket_holder(lobby->room.store, first).text);
    return news;
}

/* Returns whether the player wants another. */
static bool run_race(LobbyScreen *screen)
{
    Lobby *lobby = &screen->lobby;
    Label name = ticket_holder(&screen->ui->store, &lobby->own.ticket);
    RacePlan plan = {.setup = lobby->heat.setup,
                     .own_name = name.text,
                     .own_moves = &lobby->own_moves,
                     .add_rivals = add_rivals,
                     .follow = follow,
                     .tell_of_rematch = tell_of_rematch,
                     .context = screen};
    int races = screen->wins.races;
    RaceEnd end = race_screen(screen->ui, &plan, &screen->wins);

    entrants_close(&screen->entrants);
    if (screen->wins.races > races)
        lobby_end_race(lobby, end == RACE_REMATCH);
    return end == RACE_REMATCH;
}

static void explain_end(Ui *ui, LobbyState state)
{
    const char *news = state == LOBBY_TAKEN ? "You have joined this race from another terminal."
                                            : "The shared folder has no room for a race.";

    if (ui->has_menu && !ui->is_closing)
        message_set(&ui->notice, INK_BAD, "%s", news);
    else if (!*ui->exit_text)
        ui_add_exit_line(ui, news);
}

void lobby_screen(Ui *ui, const Rules *rules, const char *room)
{
    LobbyScreen screen = {.ui = ui};

    if (!room_can_open(&ui->store)) {
        race_alone_screen(ui, rules);
        return;
    }
    setup_init(&screen.usual, rules, 0);
    racing_set_up(&screen.usual);
    lobby_open(&screen.lobby, &ui->store, rules, room);
    while (wait_for_race(&screen))
        if (!run_race(&screen))
            break;
    if (screen.lobby.state == LOBBY_TAKEN || screen.lobby.state == LOBBY_FAILED)
        explain_end(ui, screen.lobby.state);
    lobby_close(&screen.lobby);
}
