#include <ctype.h>
#include <string.h>

#include "core/text.h"
#include "ui/draw/confetti.h"
#include "ui/draw/lettering.h"
#include "ui/race/words.h"
#include "ui/screens/race.h"

enum {
    STEPS = 3,
    STEP_WIDTH = 12,
    PODIUM_ROWS = 7, /* the highest step and its name */
    TABLE_WIDTH = 38,
    NAME_WIDTH = 10,
    FRAME_TIME = 60,
    LOOK_EVERY = 500,
};

typedef struct {
    const Race *race;
    const Wins *wins;
    const Racer *order[RACERS_MAX];
    int frame;
    Message rematch;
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
        text_format(headline.text, sizeof headline.text, "%s %s",
                    is_own_win(race) ? "You" : racer_label(race, winner, 2 * NAME_WIDTH).text,
                    is_own_win(race) ? "win!" : "wins");
    return headline;
}

/* How close it was between the player and the winner or, for a winner, the next. */
static Label write_margin(const Podium *podium)
{
    const Race *race = podium->race;
    const Racer *first = podium->order[0];
    const Racer *other =
        race->own && race->own != first ? race->own : podium->order[race->count > 1];
    Label margin = {""};

    if (other->status == RACER_FINISHED && other->place > 1) {
        int tenths = (int)((racer_time(other) - racer_time(first) + 99) / 100);

        text_format(margin.text, sizeof margin.text, "by %s",
                    racing_count_tenths(tenths, "second").text);
    } else if (first->status != RACER_FINISHED) {
        margin = (Label){"nobody reached the line"};
    }
    return margin;
}

/* The steps rise a row with each frame. */
static void draw_step(Canvas *canvas, const Podium *podium, const Racer *racer, int x, int floor)
{
    static const Ink metals[STEPS] = {INK_GOLD, INK_METAL, INK_LEATHER};
    static const int heights[STEPS] = {PODIUM_ROWS - 1, 4, 3};
    int height = min_int(heights[racer->place - 1], podium->frame);
    Rect step = {x, floor - height, STEP_WIDTH, height};
    Style face = STYLE(INK_DARK, .ground = metals[racer->place - 1]);

    canvas_center(canvas, step, step.y - 1, BOLD(racer_ink(podium->race, racer)), "%s",
                  racer_label(podium->race, racer, STEP_WIDTH - 1).text);
    canvas_fill(canvas, step, face, ' ');
    if (height > 2) {
        canvas_center(canvas, step, step.y + 1, face, "%s", race_place(racer->place).text);
        canvas_center(canvas, step, step.y + 2, face, "%s", racer_result(podium->race, racer).text);
    }
}

static Rect draw_steps(Canvas *canvas, const Podium *podium, Rect area)
{
    static const int columns[STEPS] = {1, 0, 2};
    int count = min_int(STEPS, podium->race->count);
    Rect steps = rect_centered(area, count * (STEP_WIDTH + 1) - 1, PODIUM_ROWS);

    steps.y = area.y;
    for (int i = 0; i < count; i++)
        draw_step(canvas, podium, podium->order[i],
                  steps.x + min_int(columns[i], count - 1) * (STEP_WIDTH + 1),
                  steps.y + PODIUM_ROWS);
    return steps;
}

static void draw_table(Canvas *canvas, const Podium *podium, Rect table)
{
    const Race *race = podium->race;

    for (int i = 0; i < race->count; i++) {
        const Racer *racer = podium->order[i];
        Ink ink = racer_ink(race, racer);
        Label wins = racing_count(wins_of(podium->wins, racer->name), "win");
        int y = table.y + i;
        int x =
            canvas_print(canvas, table.x, y, racer == race->own ? BOLD(ink) : STYLE(ink), "%d %-*s",
                         racer->place, NAME_WIDTH, racer_label(race, racer, NAME_WIDTH).text);

        x = canvas_text(canvas, x + 1, y, PLAIN, racer_result(race, racer).text);
        canvas_text(canvas, x + 1, y, FAINT, racer_excuse(racer));
        canvas_text(canvas, table.x + table.width - glyph_count(wins.text), y,
                    wins_of(podium->wins, racer->name) > 0 ? BOLD(INK_PLAIN) : FAINT, wins.text);
    }
}

static bool can_letter(const Canvas *canvas, const char *words, int width)
{
    for (const char *at = words; *at; at++)
        if (!isalpha((unsigned char)*at) && !strchr(" !", *at))
            return false;
    return !canvas->is_ascii && lettering_width(words) <= width;
}

static void draw(Canvas *canvas, void *screen)
{
    const Podium *podium = screen;
    const Race *race = podium->race;
    Rect page = page_area(canvas, PAGE_WIDTH, PAGE_HEIGHT);
    Label headline = write_headline(race), aside = {""};
    Hints hints = {0};
    int spare = page.height - 2 - 2 - PODIUM_ROWS - race->count;
    bool is_large = spare >= SPRITE_ROWS + 1 && can_letter(canvas, headline.text, page.width);
    int headline_rows = is_large ? SPRITE_ROWS : 1;
    int air = spare - headline_rows >= 2;
    int y = page.y + 1 + (spare - headline_rows - air) / 2;

    text_format(aside.text, sizeof aside.text, "your race %d", podium->wins->races);
    if (race->own)
        hints_add(&hints, ACTION_RETRY, "rematch");
    hints_add(&hints, ACTION_QUIT, "leave");
    page_draw_title(canvas, page, race->setup.rules->name, aside.text);
    page_draw_keys(canvas, page, &hints);
    if (is_large)
        lettering_draw(canvas, rect_centered(page, lettering_width(headline.text), 1).x, 2 * y,
                       STYLE(racer_ink(race, podium->order[0])), headline.text);
    else
        canvas_center(canvas, page, y, BOLD(INK_PLAIN), "%s", headline.text);
    if (*podium->rematch.text)
        canvas_center(canvas, page, y + headline_rows, BOLD(podium->rematch.ink), "%s",
                      podium->rematch.text);
    else
        canvas_center(canvas, page, y + headline_rows, FAINT, "%s", write_margin(podium).text);

    Rect steps =
        draw_steps(canvas, podium, (Rect){page.x, y + headline_rows + 1 + air, page.width, 0});
    Rect table = rect_centered(page, TABLE_WIDTH, race->count);
    table.y = steps.y + PODIUM_ROWS + 1;
    draw_table(canvas, podium, table);
    canvas_focus(canvas, table.x, y);
    if (is_own_win(race)) {
        Rect middle = {table.x - 1, y, table.width + 2, table.y + table.height - y};

        confetti_draw(
            canvas, &(Confetti){rect_inset(page, 0, 1), {middle}, page.x + page.width / 2, steps.y},
            podium->frame);
    }
}

static Instant next_frame(const Podium *podium, Instant opened_at)
{
    return podium->frame < CONFETTI_FRAMES ? opened_at + (Instant)(podium->frame + 1) * FRAME_TIME
                                           : NEVER;
}

RaceEnd podium_screen(Ui *ui, const Race *race, const Wins *wins, const RacePlan *plan)
{
    Podium podium = {.race = race, .wins = wins};
    Instant opened_at = ui->now;
    Instant look_at = plan && plan->tell_of_rematch ? opened_at : NEVER;
    Input input;

    race_order(race, podium.order);
    if (!ui_setting(ui, SETTING_ANIMATION) || link_is_slow(&ui->link))
        podium.frame = CONFETTI_FRAMES;
    while (ui_next(ui, draw, &podium, earlier(look_at, next_frame(&podium, opened_at)), &input)) {
        if (plan && plan->tell_of_rematch && ui->now >= look_at) {
            podium.rematch = plan->tell_of_rematch(plan->context);
            look_at = ui->now + LOOK_EVERY;
        }
        if (input_goes_back(&input))
            return RACE_LEFT;
        if (input.action == ACTION_RETRY && race->own)
            return RACE_REMATCH;
        podium.frame = max_int(podium.frame,
                               (int)earlier((ui->now - opened_at) / FRAME_TIME, CONFETTI_FRAMES));
    }
    return RACE_CUT_OFF;
}
