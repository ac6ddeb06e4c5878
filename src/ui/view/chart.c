#include "ui/view/chart.h"

#include <inttypes.h>

enum { SCALE_WIDTH = 8, EIGHTHS = 8 };

static void draw_axes(Canvas *canvas, Rect bars, int64_t highest)
{
    static const char latest[] = " latest";
    int base = bars.y + bars.height;

    canvas_fill(canvas, (Rect){bars.x - 1, bars.y, 1, bars.height}, FAINT, u'│');
    canvas_fill(canvas, (Rect){bars.x, base, bars.width, 1}, FAINT, u'─');
    canvas_print(canvas, bars.x - SCALE_WIDTH, bars.y, FAINT, "%*" PRId64 " ┤", SCALE_WIDTH - 2,
                 highest);
    canvas_text(canvas, bars.x - 3, base, FAINT, "0 └");
    if (bars.width > glyph_count(latest))
        canvas_text(canvas, bars.x + bars.width - glyph_count(latest), base, FAINT, latest);
}

static void draw_bar(Canvas *canvas, Rect bars, int x, int eighths, Ink ink)
{
    for (int row = 0; row < bars.height && eighths > EIGHTHS * row; row++)
        canvas_put(canvas, x, bars.y + bars.height - 1 - row, STYLE(ink),
                   u" ▁▂▃▄▅▆▇█"[min_int(eighths - EIGHTHS * row, EIGHTHS)]);
}

void chart_draw(Canvas *canvas, Rect area, const Rows *games)
{
    static const char sense[] = "; fewer is better";
    Rect bars = {area.x + SCALE_WIDTH, area.y + 1, area.width - SCALE_WIDTH, area.height - 2};
    int count = min_int((int)games->count, bars.width);
    int pitch = 2 * count <= bars.width ? 2 : 1;

    if (count < 2)
        return;

    const Row *shown = &games->items[games->count - (size_t)count];
    const Result *best = &shown->result;
    int64_t highest = 1;

    for (int i = 0; i < count; i++) {
        if (result_figure(&shown[i].result) > highest)
            highest = result_figure(&shown[i].result);
        if (result_compare(&shown[i].result, best) < 0)
            best = &shown[i].result;
    }
    bool is_by_score = best->rules->ranking == RANK_BY_SCORE;
    int x = canvas_print(canvas, bars.x - 1, area.y, FAINT, "%s in your last %d games",
                         is_by_score ? "points" : "moves", count);
    if (!is_by_score && x + glyph_count(sense) <= area.x + area.width)
        canvas_text(canvas, x, area.y, FAINT, sense);
    bars.width = count * pitch;
    draw_axes(canvas, bars, highest);
    for (int i = 0; i < count; i++) {
        int64_t figure = result_figure(&shown[i].result);

        draw_bar(canvas, bars, bars.x + (i + 1) * pitch - 1,
                 1 + (int)(figure * (EIGHTHS * bars.height - 1) / highest),
                 &shown[i].result == best ? INK_GOLD_SHADE : INK_LINK);
    }
}
