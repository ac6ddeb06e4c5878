/* A race as seen by someone who is not moving in it: the bars, and then the podium. */
#include "core/text.h"
#include "match/outcomes.h"
#include "ui/draw/confetti.h"
#include "ui/draw/lettering.h"
#include "ui/past.h"
#include "ui/race/invitation.h"
#include "ui/race/rivals.h"
#include "ui/screens/race.h"

enum {
    STEPS = 3,
    WIDE_STEP = 16,
    NARROW_STEP = 12,
    LOWEST_STEP = 3, /* its top, its place and its result */
    HIGHEST_STEP = 5,
    LIST_WIDTH = 36,
    NAME_WIDTH = 12,
    FRAME_TIME = 60,
};

typedef struct {
    Ui *ui;
    Entrants *entrants;
    const Race *race;
    const Racer *order[RACERS_MAX];
    int record;  /* the player's, until it has its outcomes; then -1 */
    Label tally; /* against the nearest rival, in all races */
    bool has_tally;
    Message news;
    Instant ended_at; /* when the race was first over, or NEVER */
    int frame;
} Podium;

static bool is_own_win(const Race *race)
{
    return race->own && race_winner(race) == race->own;
}

static Label write_headline(const Race *race)
{
    const Racer *winner = race_winner(race);
    Label headline = {"Dead heat"};

    if (winner)
        headline = label_of(
            "%s %s", is_own_win(race) ? "You" : racer_label(race, winner, 2 * NAME_WIDTH).text,
            is_own_win(race) ? "win!" : "wins");
    return headline;
}

/* How close it was between the player and the winner or, for a winner, the next. */
static Message write_margin(const Podium *podium)
{
    const Race *race = podium->race;
    const Racer *first = podium->order[0];
    const Racer *other = race->own && race->own != first ? race->own : podium->order[1];
    Message margin = {0};

    if (!race_is_over(race)) {
        message_set(&margin, INK_FAINT, "so far; the race is on again");
    } else if (other->status == RACER_FINISHED && other->place > 1) {
        int tenths = (int)((racer_time(other) - racer_time(first) + 99) / 100);

        message_set(&margin, INK_FAINT, "by %s", racing_count_tenths(tenths, "second").text);
    } else if (first->status != RACER_FINISHED) {
        message_set(&margin, INK_FAINT, "nobody reached the line");
    }
    return margin;
}

static bool is_invited(const Ui *ui)
{
    return ui->lobby.own.stance == STANCE_ONLOOKING;
}

static Message write_note(const Podium *podium)
{
    const Ui *ui = podium->ui;
    Message note = is_invited(ui) ? invitation_words(&ui->lobby) : (Message){0};

    if (*ui->notice.text)
        return ui->notice;
    if (*note.text && ui->lobby.starts_at != NEVER)
        message_set(&note, INK_GOOD, "The next race starts in %d", invitation_seconds_left(ui));
    else if (!*note.text)
        message_set(&note, INK_FAINT, "%s", podium->tally.text);
    return note;
}

/* The name stands on top. The steps rise a row with each frame. */
static void draw_step(Canvas *canvas, const Podium *podium, const Racer *racer, Rect area)
{
    const Race *race = podium->race;
    int height = max_int(LOWEST_STEP, area.height - racer->place);
    Rect step = {area.x, area.y + area.height - min_int(height, podium->frame), area.width, height};
    Rect clip = canvas_clip(canvas, area);
    Style face = STYLE(INK_PLAIN, .ground = INK_RAISED);
    Label place = racing_place(racer->place);

    if (*racer_excuse(racer) && racer->place > 1)
        text_append(place.text, sizeof place.text, " (%s)", racer_excuse(racer));
    canvas_center(canvas, step, step.y - 1, BOLD(racer_ink(race, racer)), "%s",
                  racer_label(race, racer, step.width).text);
    canvas_fill(canvas, step, face, ' ');
    canvas_fill(canvas, (Rect){step.x, step.y, step.width, 1},
                STYLE(racer->place == 1 ? INK_ACCENT : INK_FRAME, .ground = INK_RAISED),
                canvas->is_ascii ? '=' : u'▀');
    canvas_center(canvas, step, step.y + 1, face, "%s", place.text);
    canvas_center(canvas, step, step.y + 2, face, "%s", racer_result(race, racer).text);
    canvas->clip = clip;
}

static void draw_listed(Canvas *canvas, const Race *race, const Racer *racer, int x, int y)
{
    x = canvas_text(canvas, x, y, FAINT, racing_place(racer->place).text) + 1;
    canvas_text(canvas, x, y, BOLD(racer_ink(race, racer)),
                racer_label(race, racer, NAME_WIDTH).text);
    x = canvas_text(canvas, x + NAME_WIDTH + 1, y, PLAIN, racer_result(race, racer).text);
    if (*racer_excuse(racer))
        canvas_print(canvas, x + 1, y, FAINT, "(%s)", racer_excuse(racer));
}

/* The first three stand on steps, and the rest are listed beneath. Returns where the steps are. */
static Rect draw_racers(Canvas *canvas, const Podium *podium, Rect area)
{
    static const int columns[STEPS] = {1, 0, 2};
    const Race *race = podium->race;
    int count = min_int(STEPS, race->count);
    int width = count * (WIDE_STEP + 1) <= area.width ? WIDE_STEP : NARROW_STEP;
    Rect steps = rect_centered(area, count * (width + 1) - 1, area.height);

    for (int i = 0; i < count; i++)
        draw_step(canvas, podium, podium->order[i],
                  (Rect){steps.x + columns[i] * (width + 1), steps.y, width, steps.height});
    for (int i = count; i < race->count; i++)
        draw_listed(canvas, race, podium->order[i], rect_centered(area, LIST_WIDTH, 0).x,
                    steps.y + steps.height + 1 + i - count);
    return steps;
}

static const char *aside_of(const Race *race)
{
    return race->own ? "race" : "watching a race";
}

static void draw_running(Canvas *canvas, const Podium *podium)
{
    const Race *race = podium->race;
    Hints hints = {1, {{ACTION_QUIT, "leave"}}};
    Rect body =
        page_draw(canvas, SHORT_PAGE_HEIGHT, race->setup.rules->name, aside_of(race), &hints);

    rivals_draw_page(canvas, body, race);
    page_draw_note(canvas, body, &podium->news);
}

static bool can_go_again(const Podium *podium)
{
    return podium->ended_at != NEVER && (podium->race->own || is_invited(podium->ui));
}

static Hints list_keys(const Podium *podium)
{
    const Ui *ui = podium->ui;
    bool is_same_game = !is_invited(ui) || lobby_game(&ui->lobby) == podium->race->setup.rules;
    Hints hints = {0};

    if (can_go_again(podium))
        hints_add(&hints, ACTION_RETRY, podium->race->own && is_same_game ? "rematch" : "join");
    hints_add(&hints, ACTION_QUIT, "leave");
    return hints;
}

static void draw_ended(Canvas *canvas, const Podium *podium)
{
    const Race *race = podium->race;
    Rect page = page_area(canvas, PAGE_WIDTH, PAGE_HEIGHT);
    Label headline = write_headline(race);
    Message margin = write_margin(podium), note = write_note(podium);
    Hints hints = list_keys(podium);
    /* The title, headline, margin, names, a gap, the note and the key bar take a row each. */
    int listed = max_int(0, race->count - STEPS), spare = page.height - 7 - listed;
    int height = min_int(HIGHEST_STEP, spare);
    bool is_large = spare - height > SPRITE_ROWS && is_own_win(race) && !canvas->is_ascii;
    int rows = is_large ? SPRITE_ROWS : 1, air = spare - height - rows + 1;
    int y = page.y + 1 + air / 2;

    page_draw_title(canvas, page, race->setup.rules->name, aside_of(race));
    page_draw_keys(canvas, page, &hints);
    if (is_large)
        lettering_draw(canvas, rect_centered(page, lettering_width(headline.text), 1).x, 2 * y,
                       STYLE(racer_ink(race, podium->order[0])), headline.text);
    else
        canvas_center(canvas, page, y, BOLD(racer_ink(race, podium->order[0])), "%s",
                      headline.text);
    canvas_center(canvas, page, y + rows, STYLE(margin.ink), "%s", margin.text);

    Rect steps = draw_racers(canvas, podium,
                             (Rect){page.x, y + rows + 1 + (air > 1), page.width, height + 1});
    Rect middle = rect_centered(page, max_int(steps.width, LIST_WIDTH) + 2, 0);
    int note_y =
        min_int(steps.y + steps.height + 1 + listed + (listed > 0), page.y + page.height - 2);

    canvas_center(canvas, page, note_y, STYLE(note.ink), "%s", note.text);
    canvas_focus(canvas, middle.x + 1, y);
    middle.y = y;
    middle.height = note_y + 1 - y;
    if (is_own_win(race))
        confetti_draw(
            canvas, &(Confetti){rect_inset(page, 0, 1), {middle}, page.x + page.width / 2, steps.y},
            podium->frame);
}

static void draw(Canvas *canvas, void *screen)
{
    const Podium *podium = screen;

    if (podium->ended_at == NEVER)
        draw_running(canvas, podium);
    else
        draw_ended(canvas, podium);
}

/* It is against the best of the people, or with none against the best of the rest. */
static void find_tally(Podium *podium)
{
    const Race *race = podium->race;
    bool has_people = rivals_count(&race->setup.rivals, RIVAL_PLAYER) > 0;
    const Racer *const *rival = podium->order;

    while (*rival == race->own || (has_people && (*rival)->rival.kind != RIVAL_PLAYER))
        rival++;

    HeadToHead tally = stats_against(&podium->ui->history, (*rival)->rival);
    podium->has_tally = true;
    if (tally.won + tally.lost > 1)
        podium->tally = label_of("Against %s: won %d, lost %d",
                                 racer_label(race, *rival, NAME_WIDTH).text, tally.won, tally.lost);
}

/* Racers and watchers keep a ticket here, so that a rematch waits a moment for them. */
static void await_rematch(Ui *ui, const Race *race)
{
    if (ui->lobby.own.stance != (race->own ? STANCE_RACING : STANCE_OUT))
        return;
    ui->lobby.own.rules = mode_form(race->setup.rules, FORM_ORDINARY);
    invitation_set_stance(ui, room_can_open(&ui->store) ? STANCE_ONLOOKING : STANCE_OUT);
}

static void update(Podium *podium)
{
    Ui *ui = podium->ui;
    const Race *race = podium->race;

    match_run(race->match, ui->now);
    news_tell(race, entrants_update(podium->entrants), &podium->news);
    race_order(race, podium->order);
    if (podium->ended_at == NEVER) {
        ui_note_activity(ui);
        if (!race_is_over(race))
            return;
        await_rematch(ui, race);
        podium->ended_at = ui->now;
    }
    podium->frame = max_int(
        podium->frame, (int)earlier((ui->now - podium->ended_at) / FRAME_TIME, CONFETTI_FRAMES));
    if (podium->record >= 0 && outcomes_write(podium->record, race)) {
        podium->record = -1;
        past_update(ui);
    }
    if (race->own && podium->record < 0 && !podium->has_tally && past_is_ready(ui))
        find_tally(podium);
}

static Instant deadline(const Podium *podium)
{
    bool is_moving = podium->ended_at != NEVER && podium->frame < CONFETTI_FRAMES;

    return earlier(earlier(match_deadline(podium->race->match), call_deadline(&podium->ui->call)),
                   is_moving ? podium->ended_at + (Instant)(podium->frame + 1) * FRAME_TIME
                             : NEVER);
}

bool podium_screen(Ui *ui, Entrants *entrants, int record)
{
    Podium podium = {ui, entrants, &entrants->race, .record = record, .ended_at = NEVER};
    bool goes_again = false;
    Input input;

    if (!ui_setting(ui, SETTING_ANIMATION) || link_is_slow(&ui->link))
        podium.frame = CONFETTI_FRAMES;
    if (podium.race->own)
        message_set(&podium.news, INK_FAINT, "The race goes on");
    update(&podium);
    while (!goes_again && past_next(ui, draw, &podium, deadline(&podium), &input) &&
           !input_goes_back(&input)) {
        goes_again = input.action == ACTION_RETRY && can_go_again(&podium);
        update(&podium);
    }
    if (podium.record >= 0) {
        outcomes_write(podium.record, podium.race);
        past_update(ui);
    }
    return goes_again;
}
