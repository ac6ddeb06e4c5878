#include "ui/screens/lobby_page.h"

#include "core/text.h"
#include "ui/race/invitation.h"
#include "ui/race/words.h"
#include "ui/view/view.h"

enum { COLUMN_WIDTH = SCREEN_MIN_WIDTH - 4, NAME_WIDTH = 13 };

static void draw_seat(Canvas *canvas, Rect row, Style style, const char *name, const char *state)
{
    bool is_ready = strcmp(state, "ready") == 0;

    canvas_text(canvas, row.x, row.y, style, race_shorten(name, NAME_WIDTH).text);
    canvas_text(canvas, row.x + row.width - glyph_count(state), row.y,
                is_ready ? STYLE(INK_GOOD) : FAINT, state);
}

/* Returns the row after the last. */
static int draw_seats(Canvas *canvas, const Lobby *lobby, Rect row)
{
    static const char *const states[] = {
        [STANCE_ONLOOKING] = "watching", [STANCE_AWAY] = "playing",  [STANCE_PRESENT] = "not ready",
        [STANCE_READY] = "ready",        [STANCE_PLEDGED] = "ready", [STANCE_RACING] = "racing"};
    Rival bot = rival_new(RIVAL_BOT, skill_names[lobby->own.bots.skill]);
    int end = row.y + RACERS_MAX - lobby_bot_count(lobby);

    for (size_t i = 0; i < lobby->tickets.count && row.y < end; i++) {
        const Ticket *ticket = &lobby->tickets.items[i];
        bool is_own = rival_equals(&ticket->person, &lobby->own.person);
        /* Someone who is alone has nobody to be ready for. */
        bool is_alone = is_own && ticket->stance == STANCE_PRESENT &&
                        lobby->seated + lobby_bot_count(lobby) == 1;

        if (!ticket->is_held)
            continue;
        draw_seat(canvas, row, is_own ? BOLD(INK_ACCENT) : BOLD(INK_PLAIN),
                  is_own ? "you" : ticket->person.name,
                  room_can_open(lobby->store) && !is_alone ? states[ticket->stance] : "");
        if (ticket->rules != lobby_game(lobby))
            canvas_print(canvas, row.x + NAME_WIDTH + 1, row.y, PLAIN, "%s %s",
                         is_own ? "want" : "wants", ticket->rules->name);
        if (is_own)
            canvas_focus(canvas, row.x, row.y);
        row.y++;
    }
    for (int i = 0; i < lobby_bot_count(lobby); i++, row.y++)
        draw_seat(canvas, row, PLAIN, rival_name(&bot, i).text,
                  room_can_open(lobby->store) ? "ready" : "");
    return row.y;
}

static bool has_seat(const Lobby *lobby)
{
    for (int i = 0; i < min_int(lobby->seated, RACERS_MAX); i++)
        if (rival_equals(&lobby->tickets.items[i].person, &lobby->own.person))
            return true;
    return false;
}

static Message describe_wait(const Ui *ui)
{
    const Lobby *lobby = &ui->lobby;
    bool is_ready = lobby->own.stance >= STANCE_READY;
    Message words = {0};

    if (lobby->ready >= RACERS_MAX && !has_seat(lobby))
        message_set(&words, INK_PLAIN, "This race is full; yours is next");
    else if (is_ready && lobby->starts_at - LOBBY_SETTLE <= ui->now)
        message_set(&words, INK_GOOD, "On your marks");
    else if (lobby->starts_at != NEVER)
        message_set(&words, INK_ACCENT, "Starting in %d%s", invitation_seconds_left(ui),
                    is_ready ? "" : ", with or without you");
    else if (lobby->seated + lobby_bot_count(lobby) < 2)
        message_set(&words, INK_PLAIN, "Waiting for a rival");
    else if (is_ready && lobby->rival_count == 1)
        message_set(&words, INK_PLAIN, "Waiting for %s",
                    race_shorten(lobby->rival->person.name, NAME_WIDTH).text);
    else if (room_can_open(&ui->store))
        message_set(&words, INK_PLAIN,
                    is_ready ? "Waiting for the others" : "Say when you are ready");
    return words;
}

/* What there is to do meanwhile, as far as there is room. */
static void draw_offers(Canvas *canvas, const LobbyPage *page, Rect area)
{
    const Lobby *lobby = &page->ui->lobby;
    bool is_idle = lobby->starts_at == NEVER;
    Label bot, ghost = {"race your best game"};
    Hints offers = {0};

    text_format(bot.text, sizeof bot.text, "race the %s bot", skill_names[lobby->own.bots.skill]);
    if (*page->ghost.player && !page->ghost.is_own)
        text_format(ghost.text, sizeof ghost.text, "race %.*s's ghost",
                    (int)strcspn(page->ghost.player, "@"), page->ghost.player);
    if (page->is_new)
        hints_add(&offers, ACTION_LESSON, "new here? take the lesson");
    if (is_idle && lobby_bot_count(lobby) == 0)
        hints_add(&offers, ACTION_SPECIAL, bot.text);
    if (is_idle && *page->ghost.file)
        hints_add(&offers, ACTION_REPLAY, ghost.text);
    if (is_idle && room_can_open(lobby->store))
        hints_add(&offers, ACTION_MENU, "play something else meanwhile");
    for (int i = 0; i < min_int(offers.count, area.height); i++)
        hint_draw(canvas, area.x, area.y + i, offers.items[i]);
}

static Hints list_keys(const Ui *ui, int width)
{
    const Lobby *lobby = &ui->lobby;
    bool has_host = room_can_open(&ui->store), has_bots = lobby_bot_count(lobby) > 0;
    Hints hints = {0};

    hints_add(&hints, ACTION_SELECT,
              !has_host                           ? "race"
              : lobby->own.stance >= STANCE_READY ? "cancel"
                                                  : "ready");
    if (has_host || width >= PAGE_WIDTH)
        hints_add(&hints, ACTION_NEW, "game");
    hints_add(&hints, ACTION_UP, "bots");
    if (has_bots || lobby->seated == 1)
        hints_add(&hints, ACTION_LEFT, "skill");
    if (has_host)
        hints_add(&hints, ACTION_OPTIONS, "room");
    hints_add(&hints, ACTION_QUIT, ui->has_menu ? "back" : "quit");
    return hints;
}

/* A wide page has the rules beside the racers, since the countdown is too short to read them. */
static Rect draw_game(Canvas *canvas, Rect body, const Setup *race)
{
    bool is_wide = body.width >= PAGE_WIDTH;
    Rect column = is_wide ? (Rect){body.x, body.y, COLUMN_WIDTH, body.height}
                          : rect_centered(body, COLUMN_WIDTH, body.height);
    int x = column.x + ICON_WIDTH + 2;

    mode_view(race->rules)->draw_icon(canvas, column.x, column.y);
    canvas_text(canvas, x, column.y, BOLD(INK_PLAIN), race->rules->name);
    canvas_text(canvas, x, column.y + 1, PLAIN, race_goal(race).text);
    column.y += ICON_HEIGHT + 1;
    if (!is_wide)
        return column;
    canvas_text(canvas, x, column.y - 1, PLAIN, race_terms(race).text);
    column.y++;
    canvas_wrap(canvas, column, FAINT, racing_of(race)->rule);
    return (Rect){body.x + body.width - COLUMN_WIDTH, body.y, COLUMN_WIDTH, body.height};
}

void lobby_page_draw(Canvas *canvas, void *page)
{
    const Ui *ui = ((LobbyPage *)page)->ui;
    const Lobby *lobby = &ui->lobby;
    Setup race = racing_setup(lobby_game(lobby), 0);
    Message wait = describe_wait(ui);
    Hints hints = list_keys(ui, canvas->width);
    Label aside = {""};

    if (*lobby->room)
        aside = label_of("room %.20s", lobby->room);

    Rect body = page_draw(canvas, SHORT_PAGE_HEIGHT, "race", aside.text, &hints);
    Rect column = draw_game(canvas, body, &race);
    int end = body.y + body.height + 1;

    column.y = draw_seats(canvas, lobby, column) + 1;
    if (*wait.text)
        canvas_text(canvas, column.x, min_int(column.y, end - 1), STYLE(wait.ink), wait.text);
    column.y += *wait.text ? 2 : 0;
    column.height = end - column.y - (*ui->notice.text != '\0');
    draw_offers(canvas, page, column);
    page_draw_note(canvas, body, &ui->notice);
}
