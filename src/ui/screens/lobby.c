#include "ui/screens/lobby.h"

#include "core/text.h"
#include "store/host/tables.h"
#include "ui/draw/field.h"
#include "ui/race/invitation.h"
#include "ui/screens/lobby_page.h"
#include "ui/screens/race.h"
#include "ui/screens/screens.h"

/* The host's next player to beat, or else the player's own best game. */
static Row choose_ghost(const Ui *ui, const Rules *rules)
{
    Rows host = host_tables(&ui->store, rules, 0), own = stats_tables(&ui->history, rules);
    Row ghost = {0};

    if (own.count > 0 && options_are_default(rules, own.items->result.options))
        ghost = own.items[0];
    for (const Row *row = host.items; host.count > 0 && row < host.items + host.count; row++) {
        if (row->is_own || !options_are_default(rules, row->result.options))
            break;
        ghost = *row;
    }
    LIST_FREE(&host);
    LIST_FREE(&own);
    return ghost;
}

static void find_offers(LobbyPage *page)
{
    Ui *ui = page->ui;
    const Rules *rules = lobby_game(&ui->lobby);

    if (page->rules == rules || !past_is_ready(ui))
        return;
    page->rules = rules;
    page->is_new = lesson_is_new(ui, rules) && stats_played(&ui->history, rules) == 0;
    page->ghost = choose_ghost(ui, rules);
}

static void draw_room(Canvas *canvas, void *screen)
{
    const Field *field = screen;
    Rect page = page_area(canvas, PAGE_WIDTH, SHORT_PAGE_HEIGHT);
    int y = page.y + page.height / 2 - 4;

    page_draw_title(canvas, page, "private room", "");
    canvas_center(canvas, page, y, PLAIN, "Give your friends the same name.");
    field_draw(canvas, page, y + 2, INK_ACCENT, field->text);
    if (!*field->text)
        canvas_center(canvas, page, y + 3 + FIELD_HEIGHT, FAINT, "With no name, anyone can join.");
    field_draw_keys(canvas, page, (FieldKeys){"go", NULL, "back"});
}

static void choose_room(Ui *ui)
{
    FieldEvent event = FIELD_NOTHING;
    Field field = {0};
    Input input;

    invitation_set_stance(ui, STANCE_PRESENT);
    while (event != FIELD_ENTER && event != FIELD_ESCAPE &&
           ui_next(ui, draw_room, &field, NEVER, &input))
        event = field_edit(&field, &input);
    if (event == FIELD_ENTER && ui->lobby.own.stance == STANCE_PRESENT) {
        text_format(ui->lobby.room, sizeof ui->lobby.room, "%s", field.text);
        invitation_set_stance(ui, STANCE_PRESENT);
    }
}

/* The player takes on the game that the lobby shows. */
static void get_ready(Ui *ui)
{
    ui->lobby.own.rules = lobby_game(&ui->lobby);
    invitation_set_stance(ui, STANCE_READY);
}

static const Rules *game_of_call(const Lobby *lobby)
{
    return lobby->rival ? lobby->rival->rules : lobby->own.rules;
}

/* The player is called back from any of these as from any other screen. */
static void pass_time(LobbyPage *page, Action action)
{
    Ui *ui = page->ui;
    Lobby *lobby = &ui->lobby;
    const Rules *rules = lobby_game(lobby);
    bool had_menu = ui->has_menu;
    Bots bots = lobby->own.bots;

    invitation_set_stance(ui, STANCE_AWAY);
    ui->call.ends_screens = ui->has_menu = true;
    bots.count = max_int(1, bots.count);
    if (action == ACTION_LESSON)
        lesson_screen(ui, rules);
    else if (action == ACTION_REPLAY)
        race_row(ui, &page->ghost);
    else
        race_bots(ui, rules, bots);
    ui->call.ends_screens = false;
    ui->has_menu = had_menu;
    *page = (LobbyPage){.ui = ui};
    if (ui->call.is_accepted)
        lobby->own.rules = game_of_call(lobby);
    if (lobby->own.stance != STANCE_OUT)
        invitation_set_stance(ui, ui->call.is_accepted ? STANCE_READY : STANCE_PRESENT);
    ui->call.is_accepted = false;
}

static void change_bots(Ui *ui, Action action)
{
    Bots *bots = &ui->lobby.own.bots;
    int more = (action == ACTION_UP) - (action == ACTION_DOWN);
    int better = (action == ACTION_RIGHT) - (action == ACTION_LEFT);

    bots->count = clamp_int(bots->count + more, !room_can_open(&ui->store), RACERS_MAX - 1);
    bots->skill = (Skill)wrap_int((int)bots->skill + better, SKILL_COUNT);
    bots->asked_at = ui->now;
    ui->call.look_at = ui->now;
}

static void handle(LobbyPage *page, Action action)
{
    Ui *ui = page->ui;
    Ticket *own = &ui->lobby.own;
    bool has_host = room_can_open(&ui->store);

    if (action == ACTION_SELECT && own->stance == STANCE_PRESENT) {
        get_ready(ui);
    } else if (action == ACTION_SELECT || action == ACTION_NEW) {
        if (action == ACTION_NEW)
            own->rules = mode_at((mode_index(own->rules) + 1) % MODE_COUNT);
        invitation_set_stance(ui, STANCE_PRESENT);
    } else if (action_is_arrow(action)) {
        change_bots(ui, action);
    } else if (action == ACTION_OPTIONS && has_host) {
        choose_room(ui);
    } else if (action == ACTION_MENU && has_host) {
        invitation_set_stance(ui, STANCE_AWAY);
    } else if (action == ACTION_LESSON || action == ACTION_SPECIAL ||
               (action == ACTION_REPLAY && *page->ghost.file)) {
        pass_time(page, action);
    }
}

static void race(Ui *ui, const Setup *setup, Instant start)
{
    if (race_screen(ui, setup, start, NULL))
        get_ready(ui);
    else
        invitation_set_stance(ui, STANCE_OUT);
}

/* People are waiting in a race with them, whichever game the player has asked for now. */
static bool find_own_race(const Store *store, const Rules *rules, Setup *setup)
{
    return (waiting_race(store, NULL, setup) && rivals_count(&setup->rivals, RIVAL_PLAYER) > 0) ||
           (waiting_race(store, rules, setup) && rivals_count(&setup->rivals, RIVAL_GHOST) == 0);
}

static void enter(Ui *ui, const Rules *rules, bool is_ready)
{
    Lobby *lobby = &ui->lobby;
    Setup setup;

    if (lobby->own.bots.asked_at == 0)
        lobby->own.bots = (Bots){.count = !room_can_open(&ui->store), .skill = SKILL_REGULAR};
    if (!rules) {
        lobby_update(lobby, instant_now(), false);
        rules = lobby->rival ? lobby->rival->rules : mode_at(0);
    }
    lobby->own.rules = rules;
    if (!is_ready && find_own_race(&ui->store, rules, &setup)) {
        lobby_rejoin(lobby, &setup, ui->now);
        invitation_set_stance(ui, STANCE_RACING);
        race(ui, &setup, 0);
    } else {
        invitation_set_stance(ui, is_ready ? STANCE_READY : STANCE_PRESENT);
    }
}

static void run(LobbyPage *page)
{
    Ui *ui = page->ui;
    const Ticket *own = &ui->lobby.own;
    Input input;

    while (own->stance >= STANCE_PRESENT) {
        if (own->stance == STANCE_RACING) {
            Setup setup = ticket_setup(own, &own->person);

            race(ui, &setup, own->terms.start);
            *page = (LobbyPage){.ui = ui};
        } else if (own->stance == STANCE_READY && !room_can_open(&ui->store)) {
            pass_time(page, ACTION_SPECIAL);
        } else if (!past_next(ui, lobby_page_draw, page, call_deadline(&ui->call), &input) ||
                   ui_goes_back(ui, &input)) {
            invitation_set_stance(ui, STANCE_OUT);
        } else if (own->stance == STANCE_PRESENT || own->stance == STANCE_READY) {
            handle(page, input.action);
            find_offers(page);
        }
    }
}

/* The screen that was interrupted may be using the past games. */
static void answer_call(Ui *ui)
{
    bool had_menu = ui->has_menu, had_past = past_is_ready(ui);

    ui->has_menu = true;
    lobby_screen(ui, game_of_call(&ui->lobby), true);
    ui->has_menu = had_menu;
    if (had_past)
        history_read(&ui->history, -1);
}

bool lobby_screen(Ui *ui, const Rules *rules, bool is_ready)
{
    LobbyPage page = {.ui = ui};

    ui->call.answer = answer_call;
    enter(ui, rules, is_ready);
    run(&page);
    if (ui->lobby.own.stance == STANCE_AWAY)
        return true;
    if (ui->lobby.failure && !ui->has_menu)
        ui_add_exit_line(ui, ui->lobby.failure);
    lobby_close(&ui->lobby);
    return false;
}
