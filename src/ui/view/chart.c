#include "ui/view/chart.h"

#include <inttypes.h>

#include "core/text.h"
#include "ui/view/medals.h"

enum { SCALE_WIDTH = 8, EIGHTHS = 8, TREND_LEAST = 3 };

static void draw_axes(Canvas *canvas, Rect bars, int64_t highest, DateText first)
{
    static const char latest[] = " latest";
    int base = bars.y + bars.height;

    canvas_fill(canvas, (Rect){bars.x - 1, bars.y, 1, bars.height}, STYLE(INK_FRAME), u'│');
    canvas_fill(canvas, (Rect){bars.x, base, bars.width, 1}, STYLE(INK_FRAME), u'─');
    canvas_print(canvas, bars.x - SCALE_WIDTH, bars.y, FAINT, "%*" PRId64 " ┤", SCALE_WIDTH - 2,
                 highest);
    canvas_text(canvas, bars.x - 3, base, FAINT, "0 └");
    if (bars.width > glyph_count(latest))
        canvas_text(canvas, bars.x + bars.width - glyph_count(latest), base, FAINT, latest);
    if (bars.width > glyph_count(first.text) + 2 + glyph_count(latest))
        canvas_print(canvas, bars.x, base, FAINT, " %s ", first.text);
}

static void draw_bar(Canvas *canvas, Rect bars, int x, int eighths, Ink ink)
{
    for (int row = 0; row < bars.height && eighths > EIGHTHS * row; row++)
        canvas_put(canvas, x, bars.y + bars.height - 1 - row, STYLE(ink),
                   u" ▁▂▃▄▅▆▇█"[min_int(eighths - EIGHTHS * row, EIGHTHS)]);
}

static int64_t mean_of(const Row *rows, int count)
{
    int64_t sum = 0;

    for (int i = 0; i < count; i++)
        sum += result_figure(&rows[i].result);
    return (sum + count / 2) / count;
}

/* Says how the later half of the games compares with the earlier, if there are enough of them. */
static void draw_caption(Canvas *canvas, Rect line, const Row *shown, int count)
{
    static const char sense[] = "; fewer is better";
    bool is_by_score = shown->result.rules->ranking == RANK_BY_SCORE;
    const char *unit = is_by_score ? "points" : "moves";
    int half = count / 2;

    if (half < TREND_LEAST) {
        int x =
            canvas_print(canvas, line.x, line.y, FAINT, "%s in your last %d games", unit, count);

        if (!is_by_score && x + glyph_count(sense) <= line.x + line.width)
            canvas_text(canvas, x, line.y, FAINT, sense);
        return;
    }

    int64_t before = mean_of(shown, half), after = mean_of(shown + count - half, half);
    bool is_better = is_by_score ? after > before : after < before;
    Label games = {""}, trend = {""};

    text_format(games.text, LABEL_SIZE, "last %d games: ", count);
    text_format(trend.text, LABEL_SIZE, "average %" PRId64 " → %" PRId64 " %s", before, after,
                unit);
    if (glyph_count(games.text) + glyph_count(trend.text) <= line.width)
        line.x = canvas_text(canvas, line.x, line.y, FAINT, games.text);
    canvas_text(canvas, line.x, line.y, is_better ? STYLE(INK_GOOD) : FAINT, trend.text);
}

void chart_draw(Canvas *canvas, Rect area, const Rows *games)
{
    Rect bars = {area.x + SCALE_WIDTH, area.y + 1, area.width - SCALE_WIDTH, area.height - 2};
    int count = min_int((int)games->count, bars.width);
    int pitch = 2 * count <= bars.width ? 2 : 1;

    if (count < 2)
        return;

    const Row *shown = &games->items[games->count - (size_t)count];
    int64_t highest = 1;

    for (int i = 0; i < count; i++) {
        if (result_figure(&shown[i].result) > highest)
            highest = result_figure(&shown[i].result);
    }
    draw_caption(canvas, (Rect){bars.x - 1, area.y, bars.width + 1, 1}, shown, count);
    bars.width = count * pitch;
    draw_axes(canvas, bars, highest, result_date(&shown->result));
    for (int i = 0; i < count; i++) {
        int64_t figure = result_figure(&shown[i].result);

        draw_bar(canvas, bars, bars.x + (i + 1) * pitch - 1,
                 1 + (int)(figure * (EIGHTHS * bars.height - 1) / highest),
                 medal_style(result_medal(&shown[i].result)).ink);
    }
}
