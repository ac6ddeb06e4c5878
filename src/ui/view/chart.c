#include "ui/view/chart.h"

#include <inttypes.h>

#include "ui/view/medals.h"

enum { EIGHTHS = 8 };

static void draw_bar(Canvas *canvas, Rect bars, int x, int eighths, Style style)
{
    for (int row = 0; row < bars.height && eighths > EIGHTHS * row; row++) {
        int y = bars.y + bars.height - 1 - row;
        int height = eighths - EIGHTHS * row;

        /* Many fonts leave a gap above a full block. */
        if (height >= EIGHTHS && canvas->has_shades)
            canvas_put(canvas, x, y, STYLE(INK_PLAIN, .ground = style.ink), ' ');
        else
            canvas_put(canvas, x, y, style, u" ▁▂▃▄▅▆▇█"[min_int(height, EIGHTHS)]);
    }
}

void chart_draw(Canvas *canvas, Rect area, const Rows *games)
{
    Rect bars = {area.x, area.y, area.width, area.height - 2};
    int count = min_int((int)games->count, (bars.width + 1) / 2);
    int64_t highest = 1, sum = 0;

    if (count < 2 || bars.height < 1)
        return;

    const Row *shown = &games->items[games->count - (size_t)count];
    for (int i = 0; i < count; i++) {
        sum += result_figure(&shown[i].result);
        if (result_figure(&shown[i].result) > highest)
            highest = result_figure(&shown[i].result);
    }
    for (int i = 0; i < count; i++)
        draw_bar(canvas, bars, bars.x + 2 * i,
                 1 + (int)(result_figure(&shown[i].result) * (EIGHTHS * bars.height - 1) / highest),
                 medal_style(result_medal(&shown[i].result)));
    canvas_print(canvas, area.x, bars.y + bars.height, FAINT, "your last %d games", count);
    canvas_print(canvas, area.x, bars.y + bars.height + 1, FAINT, "average %" PRId64 "%s",
                 (sum + count / 2) / count,
                 shown->result.rules->ranking == RANK_BY_SCORE ? "" : " moves");
}
