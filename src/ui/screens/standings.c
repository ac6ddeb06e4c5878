/* The host as a place: medal standings, yesterday's winners and who is playing. */
#include "store/host/standings.h"
#include "core/calendar.h"
#include "core/text.h"
#include "store/host/live.h"
#include "store/host/tables.h"
#include "ui/draw/tabs.h"
#include "ui/screens/lobby.h"
#include "ui/screens/screens.h"

/* A wide page has the last two beside the standings. */
typedef enum { PANE_TODAY, PANE_MONTH, PANE_WINNERS, PANE_PLAYING, PANE_COUNT } Pane;

enum { STANDINGS_WIDTH = 40, COUNT_WIDTH = 4, NAME_WIDTH = 8 };

typedef struct {
    Ui *ui;
    Pane pane;
    MedalCounts standings[PANE_MONTH + 1];
    Row winners[MODE_COUNT]; /* with no player if nobody finished that daily */
    Rows playing;
} Host;

static void draw_standings(Canvas *canvas, const MedalCounts *counts, Rect area)
{
    static const char *const headings[] = {"none", "bronze", "silver", "gold"};
    static const Ink inks[] = {INK_FAINT, INK_ACCENT, INK_PLAIN, INK_GOLD_SHADE};
    static const int columns[] = {0, 7, 14, 21}; /* from the right */
    int right = area.x + area.width;
    int last = area.y + area.height;

    for (Medal medal = MEDAL_BRONZE; medal <= MEDAL_GOLD; medal++)
        canvas_print(canvas, right - columns[medal], area.y, STYLE(inks[medal]), "%6s",
                     headings[medal]);
    if (counts->count == 0)
        canvas_text(canvas, area.x, area.y + 2, FAINT, "No daily yet. Be the first!");
    for (size_t i = 0; i < counts->count; i++) {
        const MedalCount *count = &counts->items[i];
        int y = area.y + 1 + (int)i + (count->place > TABLE_SIZE);

        /* In a short window, the player's own row takes the last line. */
        if (y > last && !count->is_own)
            continue;
        y = min_int(y, last);
        canvas_fill(canvas, (Rect){area.x, y, area.width, 1}, PLAIN, ' ');
        canvas_print(canvas, area.x, y, FAINT, "%3d", count->place);
        canvas_print(canvas, area.x + COUNT_WIDTH, y,
                     count->is_own ? BOLD(INK_GOOD) : BOLD(INK_PLAIN), "%.*s",
                     area.width - COUNT_WIDTH - columns[MEDAL_GOLD] + 2, count->player);
        for (Medal medal = MEDAL_BRONZE; medal <= MEDAL_GOLD; medal++)
            canvas_print(canvas, right - columns[medal] + 3, y,
                         count->medals[medal] ? STYLE(inks[medal]) : FAINT, "%3d",
                         count->medals[medal]);
    }
}

static void draw_winners(Canvas *canvas, const Host *host, Rect area)
{
    canvas_text(canvas, area.x, area.y, STYLE(INK_ACCENT), "Yesterday's winners");
    for (int i = 0; i < MODE_COUNT; i++) {
        const Row *winner = &host->winners[i];
        int y = area.y + 1 + i;

        canvas_text(canvas, area.x, y, FAINT, mode_at(i)->name);
        if (!*winner->player) {
            canvas_text(canvas, area.x + NAME_WIDTH, y, FAINT, "-");
            continue;
        }

        Label figure = result_headline(&winner->result);
        int length = glyph_count(figure.text);
        canvas_print(canvas, area.x + NAME_WIDTH, y, BOLD(INK_PLAIN), "%.*s",
                     area.width - NAME_WIDTH - length - 1, winner->player);
        canvas_text(canvas, area.x + area.width - length, y, PLAIN, figure.text);
    }
}

static void draw_playing(Canvas *canvas, const Rows *games, Rect area)
{
    int count = (int)games->count;
    int shown = count < area.height ? count : area.height - 2;

    canvas_text(canvas, area.x, area.y, STYLE(INK_ACCENT), "Playing now");
    for (int i = 0; i < shown; i++) {
        canvas_text(canvas, area.x, area.y + 1 + i, FAINT, games->items[i].result.rules->name);
        canvas_print(canvas, area.x + NAME_WIDTH, area.y + 1 + i, PLAIN, "%.*s",
                     area.width - NAME_WIDTH, games->items[i].player);
    }
    if (count == 0)
        canvas_text(canvas, area.x, area.y + 1, FAINT, "nobody, in public");
    else if (shown < count)
        canvas_print(canvas, area.x, area.y + 1 + shown, FAINT, "and %d more", count - shown);
}

static int pane_count(const Canvas *canvas)
{
    return canvas->width < PAGE_WIDTH ? PANE_COUNT : PANE_MONTH + 1;
}

static void draw(Canvas *canvas, void *screen)
{
    static const char *const tabs[PANE_COUNT] = {"today", "month", "winners", "playing"};
    const Host *host = screen;
    Pane pane = (Pane)((int)host->pane % pane_count(canvas));
    Hints hints = {0};

    hints_add(&hints, ACTION_LEFT, "choose");
    hints_add(&hints, ACTION_SELECT, "watch");
    hints_add(&hints, ACTION_QUIT, "back");

    Rect body =
        page_draw(canvas, SHORT_PAGE_HEIGHT + 2, "standings", "medals in the daily", &hints);
    Rect area = {body.x, body.y + 2, STANDINGS_WIDTH, body.height - 2};
    Rect line = {body.x, body.y, body.width, 1};
    int x = tabs_draw(canvas, line,
                      &(Tabs){tabs, pane_count(canvas), (int)pane, .action = ACTION_RIGHT});

    canvas_focus(canvas, x, line.y);
    if (pane == PANE_WINNERS)
        draw_winners(canvas, host, area);
    else if (pane == PANE_PLAYING)
        draw_playing(canvas, &host->playing, area);
    else
        draw_standings(canvas, &host->standings[pane], area);
    if (pane_count(canvas) < PANE_COUNT) {
        Rect side = {area.x + STANDINGS_WIDTH + 4, area.y, body.width - STANDINGS_WIDTH - 4,
                     area.height};

        draw_winners(canvas, host, side);
        side.y += MODE_COUNT + 2;
        side.height -= MODE_COUNT + 2;
        draw_playing(canvas, &host->playing, side);
    }
    page_draw_note(canvas, body, &host->ui->notice);
}

static void load(Host *host)
{
    const Store *store = &host->ui->store;
    Day today = day_today();

    host->standings[PANE_TODAY] = host_standings(store, SPAN_DAY, today);
    host->standings[PANE_MONTH] = host_standings(store, SPAN_MONTH, today);
    for (int i = 0; i < MODE_COUNT; i++) {
        Rows table = host_tables(store, mode_at(i), day_before(today));

        if (table.count > 0)
            host->winners[i] = table.items[0];
        LIST_FREE(&table);
    }
    host->playing = live_list(store);
    race_watch_list(store, &host->playing);
}

static void unload(Host *host)
{
    LIST_FREE(&host->standings[PANE_TODAY]);
    LIST_FREE(&host->standings[PANE_MONTH]);
    LIST_FREE(&host->playing);
}

void standings_screen(Ui *ui)
{
    Host host = {.ui = ui};
    Input input;

    if (!past_await(ui))
        return;
    load(&host);
    while (ui_next(ui, draw, &host, NEVER, &input) && !input_goes_back(&input)) {
        int step = (input.action == ACTION_RIGHT) - (input.action == ACTION_LEFT);

        host.pane = (Pane)(input.item != NO_ITEM
                               ? input.item
                               : wrap_int((int)host.pane + step, pane_count(&ui->canvas)));
        if (input.action == ACTION_SELECT) {
            unload(&host);
            watch_screen(ui, NULL);
            load(&host);
        }
    }
    unload(&host);
}
