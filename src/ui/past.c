#include "ui/past.h"

#include "store/arcade/disk.h"
#include "store/history/prune.h"
#include "store/host/publish.h"

/* How long reading may hold up a key, and a change of screen. */
enum { SLICE = 4, PATIENCE = 250 };

bool past_next(Ui *ui, DrawScreen *draw, void *screen, Instant deadline, Input *input)
{
    if (!ui_next(ui, draw, screen, past_is_ready(ui) ? deadline : ui->now, input))
        return false;
    if (input->kind == INPUT_WAKE)
        history_read(&ui->history, SLICE);
    return true;
}

static void draw_wait(Canvas *canvas, void *screen)
{
    Hints hints = {0};

    (void)screen;
    hints_add(&hints, ACTION_QUIT, "back");

    Rect body = page_draw(canvas, SHORT_PAGE_HEIGHT, "one moment", "", &hints);
    canvas_center(canvas, body, body.y + body.height / 2, FAINT, "Reading your past games");
}

bool past_await(Ui *ui)
{
    Input input;

    history_refresh(&ui->history);
    history_read(&ui->history, PATIENCE);
    while (!past_is_ready(ui))
        if (!past_next(ui, draw_wait, NULL, NEVER, &input) || input_goes_back(&input))
            return false;
    return true;
}

/* If the history is slow to read, the next update catches up. */
void past_update(Ui *ui)
{
    history_refresh(&ui->history);
    if (history_read(&ui->history, PATIENCE)) {
        publish_history(&ui->history, day_today());
        if (ui->store.is_hosted)
            prune_history(&ui->history, day_today());
    }
    disk_update(&ui->store);
}
