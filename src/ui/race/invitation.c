#include "ui/race/invitation.h"

#include "store/lobby/race_copy.h"
#include "ui/race/words.h"

/* In milliseconds. */
enum {
    LOOK_IN_COMPANY = 100,
    LOOK_ALONE = 400,
    LOOK_FROM_AFAR = 1000,
    LOOK_FROM_MENU = 2000,
    CALL_SHOWN = 30000, /* since it covers part of a game, and nobody need answer it */
    KNOCK_EVERY = 8000,
    IDLE_WARNING = 60000,
};

enum { NAME_WIDTH = 14, CALLER_WIDTH = 10 };

static bool is_waiting(const Lobby *lobby)
{
    return lobby->own.stance >= STANCE_AWAY && lobby->own.stance <= STANCE_READY;
}

/*
 * Only a question shows that a client has frozen, but a still screen should send nothing. So one
 * who sees a waiting player knocks, and only then does that player's process ask its terminal.
 */
static void check_clients(Ui *ui)
{
    Call *call = &ui->call;

    if (ui->lobby.rival && (!call->has_rival || ui->now >= call->knocked_at + KNOCK_EVERY)) {
        room_knock(&ui->store);
        call->knocked_at = ui->now;
    }
    if (ui->lobby.has_knock && is_waiting(&ui->lobby) &&
        ui->now >= ui->link.asked_at + KNOCK_EVERY / 4)
        ui->link.wants_round_trip = true;
}

static void write_call(Ui *ui)
{
    const Ticket *own = &ui->lobby.own, *rival = ui->lobby.rival;
    Call *call = &ui->call;
    bool was_silent = !*call->words.text;
    Instant warn_at = ui_idle_deadline(ui) - earlier(IDLE_WARNING, ui->idle_limit / 2);

    call->can_accept = rival && own->stance == STANCE_AWAY &&
                       ui->now < later(rival->since, own->since) + CALL_SHOWN;
    if (is_waiting(&ui->lobby) && ui->now >= warn_at)
        message_set(&call->words, INK_BAD, "Still there? Any key keeps your seat.");
    else if (call->can_accept)
        message_set(&call->words, INK_ACCENT, "Race %s at %s?  %s accept",
                    race_shorten(rival->person.name, CALLER_WIDTH).text, rival->rules->name,
                    keymap_label(&ui->settings.keys, ACTION_ACCEPT).text);
    else
        call->words = (Message){0};
    if ((was_silent && *call->words.text) || (rival && !call->has_rival && is_waiting(&ui->lobby)))
        ui_ring(ui);
}

static int time_between_looks(const Lobby *lobby)
{
    if (lobby->own.stance == STANCE_AWAY || lobby->own.stance == STANCE_RACING)
        return LOOK_FROM_AFAR;
    return lobby->seated > 1 || lobby->starts_at != NEVER ? LOOK_IN_COMPANY : LOOK_ALONE;
}

static void look(Ui *ui)
{
    Lobby *lobby = &ui->lobby;
    bool was_in = lobby->own.stance != STANCE_OUT;

    lobby_update(lobby, ui->now, ui->link.health != LINK_SILENT);
    if (was_in && lobby->failure)
        message_set(&ui->notice, INK_BAD, "%s", lobby->failure);
    check_clients(ui);
    write_call(ui);
    ui->call.has_rival = lobby->rival != NULL;
    ui->call.look = lobby->own.stance != STANCE_OUT && room_can_open(&ui->store) ? look : NULL;
    ui->call.look_at = ui->now + time_between_looks(lobby);
}

void invitation_set_stance(Ui *ui, Stance stance)
{
    ui->now = instant_now();
    lobby_set_stance(&ui->lobby, stance, ui->now);
    look(ui);
}

Message invitation_words(const Lobby *lobby)
{
    Message words = {0};
    const Ticket *rival = lobby->rival;

    if (lobby->rival_count > 1)
        message_set(&words, INK_GOOD, "%d are waiting to race", lobby->rival_count);
    else if (rival)
        message_set(&words, INK_GOOD, "%s wants to race %s",
                    race_shorten(rival->person.name, NAME_WIDTH).text, rival->rules->name);
    return words;
}

int invitation_seconds_left(const Ui *ui)
{
    return (int)(later(ui->lobby.starts_at - ui->now, 1) + 999) / 1000;
}

static void describe(Invitation *invitation, const Ui *ui)
{
    const Lobby *lobby = &ui->lobby;
    const Setup *own = &invitation->own_race;
    const Ticket *missed = lobby_missed_race(lobby, ui->now);
    bool is_cut_off = own->rules && race_copy_clock(&ui->store, own, ui->now) < racing_limit(own);

    invitation->news = (Message){0};
    invitation->deed = NULL;
    if (is_cut_off || missed) {
        invitation->rules = is_cut_off ? own->rules : missed->rules;
        invitation->deed = "rejoin";
        message_set(&invitation->news, INK_ACCENT, "Your %s race is still on",
                    invitation->rules->name);
    } else if (lobby->rival) {
        invitation->rules = lobby->rival->rules;
        invitation->deed = "join";
        if (!ui->call.can_accept)
            invitation->news = invitation_words(lobby);
    } else if (lobby->own.stance == STANCE_AWAY) {
        invitation->rules = lobby->own.rules;
        invitation->deed = "lobby";
        message_set(&invitation->news, INK_FAINT, "You will be told when a rival comes");
    }
}

void invitation_update(Invitation *invitation, Ui *ui)
{
    if (ui->now < invitation->look_at)
        return;
    invitation->look_at = room_can_open(&ui->store) ? ui->now + LOOK_FROM_MENU : NEVER;
    look(ui);
    describe(invitation, ui);
}
