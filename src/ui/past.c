#include "ui/past.h"

#include "match/outcomes.h"
#include "store/arcade/disk.h"
#include "store/host/publish.h"

/* How long reading may hold up a key, a change of screen, and an end that a signal asked for. */
enum { SLICE = 4, PATIENCE = 250, LAST_CHANCE = 2000 };

/* Every reading ends by publishing, which also brings back a place that the host's table has lost.
 */
static void read_on(Ui *ui, int milliseconds)
{
    if ((past_is_ready(ui) && !ui->is_update_due) || !history_read(&ui->history, milliseconds))
        return;

    Result race = outcomes_catch_up(&ui->history, instant_now());
    if (race.rules && !*ui->notice.text)
        message_set(&ui->notice, INK_PLAIN, "You were %s in your %s race",
                    result_headline(&race).text, race.rules->name);
    publish_history(&ui->history, day_today());
    if (ui->is_update_due)
        disk_update(&ui->store, &ui->history, day_today());
    ui->is_update_due = false;
}

void past_catch_up_with(Ui *ui, const Rows *games)
{
    for (size_t i = 0; i < games->count && past_is_ready(ui); i++)
        if (past_would_spoil(ui, &games->items[i].result))
            history_refresh(&ui->history);
    history_read(&ui->history, -1);
}

bool past_next(Ui *ui, DrawScreen *draw, void *screen, Instant deadline, Input *input)
{
    if (!ui_next(ui, draw, screen, past_is_ready(ui) ? deadline : ui->now, input))
        return false;
    if (input->kind == INPUT_WAKE)
        read_on(ui, SLICE);
    return true;
}

static void draw_wait(Canvas *canvas, void *hints)
{
    Rect body = page_draw(canvas, SHORT_PAGE_HEIGHT, "one moment", "", hints);
    canvas_center(canvas, body, body.y + body.height / 2, FAINT, "Reading your past games");
}

bool past_await(Ui *ui)
{
    Hints hints = {0};
    Input input;

    hints_add(&hints, ACTION_QUIT, "back");
    history_refresh(&ui->history);
    read_on(ui, PATIENCE);
    while (!past_is_ready(ui))
        if (!past_next(ui, draw_wait, &hints, NEVER, &input) || input_goes_back(&input))
            return false;
    return true;
}

void past_update(Ui *ui)
{
    ui->is_update_due = *ui->store.shared || ui->store.is_hosted;
    history_refresh(&ui->history);
    read_on(ui, PATIENCE);
}

/* No key cuts the wait short, since the one that quit is often pressed several times. */
void past_close(Ui *ui)
{
    Input input;

    while (ui->is_update_due && !past_is_ready(ui))
        if (!past_next(ui, draw_wait, &(Hints){0}, NEVER, &input))
            break;
    if (ui->is_update_due)
        read_on(ui, LAST_CHANCE);
    history_close(&ui->history);
}
