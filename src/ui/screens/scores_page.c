#include "ui/screens/scores_page.h"

#include "ui/draw/tabs.h"
#include "ui/view/chart.h"
#include "ui/view/medals.h"
#include "ui/view/view.h"

enum { TALLEST_PAGE = 34, SIDE_WIDTH = 20, SIDE_GAP = 3, CHART_ROWS_MAX = 10, BOONS_INDENT = 4 };

static void draw_side(Canvas *canvas, const ScoresPage *page, Rect side)
{
    int y = side.y + ICON_HEIGHT + 1;

    mode_view(mode_at(page->mode))->draw_icon(canvas, side.x, side.y);
    canvas_print(canvas, side.x, y++, PLAIN, "%zu played", page->played);
    if (page->puzzles > 0)
        canvas_print(canvas, side.x, y++, PLAIN, "%d of %d puzzles", page->puzzles_solved,
                     page->puzzles);
    for (Medal medal = MEDAL_GOLD; medal > MEDAL_NONE; medal--, y++)
        canvas_print(canvas, medal_draw(canvas, side.x, y + 1, medal, false) + 1, y + 1,
                     page->medals[medal] > 0 ? PLAIN : FAINT, "%d %s", page->medals[medal],
                     medal_name(medal));

    int rows = min_int(side.y + side.height - y - 2, CHART_ROWS_MAX);
    chart_draw(canvas, (Rect){side.x, side.y + side.height - rows, side.width, rows}, &page->chart);
}

static void draw_totals(Canvas *canvas, const ScoresPage *page, int x, int y)
{
    x = canvas_print(canvas, x, y, PLAIN, "%zu played ", page->played);
    for (Medal medal = MEDAL_GOLD; medal > MEDAL_NONE; medal--)
        x = canvas_print(canvas, medal_draw(canvas, x + 2, y, medal, false), y, PLAIN, " %d",
                         page->medals[medal]);
}

static void draw_line(Canvas *canvas, const SheetLine *line, Rect area, bool is_chosen)
{
    ScoreLayout layout = canvas->width < PAGE_WIDTH ? SCORE_LAYOUT_NARROW : SCORE_LAYOUT_WIDE;

    if (line->is_heading) {
        int indent = line->table.has_ranks && layout == SCORE_LAYOUT_WIDE ? BOONS_INDENT : 0;

        canvas_text(canvas, area.x + indent, area.y,
                    line->table.has_ranks ? FAINT : BOLD(INK_PLAIN), line->heading.text);
        return;
    }

    ScoreLine fields = score_line(layout, line->table, &line->row);
    int x = area.x;
    for (const ScoreField *field = fields.fields; field < fields.fields + fields.count; field++) {
        Style style = field->style;

        if (style.ink == INK_PLAIN && (is_chosen || line->row.is_own))
            style.ink = is_chosen ? INK_ACCENT : INK_GOOD;
        x = canvas_print(canvas, x, area.y, style, "%*s", field->width, field->label.text) + 1 +
            (layout == SCORE_LAYOUT_WIDE);
    }
}

static void draw_sheet(Canvas *canvas, ScoresPage *page, Rect box)
{
    static const char *const names[SHEET_COUNT] = {"best", "climbs", "dailies", "recent"};
    bool is_wide = canvas->width >= PAGE_WIDTH;
    Rect area =
        is_wide ? rect_inset(box, 2, 2) : (Rect){box.x, box.y + 1, box.width, box.height - 1};

    if (is_wide)
        canvas_outline(canvas, box, STYLE(INK_FRAME));
    else
        canvas_fill(canvas, (Rect){box.x, box.y, box.width, 1}, STYLE(INK_FRAME), u'─');
    tabs_draw(canvas, (Rect){box.x + 1 + is_wide, box.y, box.width - 2, 1},
              &(Tabs){names, SHEET_COUNT, (int)page->sheet, ACTION_SPECIAL, .is_idle = true});
    /* A table's heading comes into sight with its first row, and a climb's boons with theirs. */
    page->list.top = min_int(page->list.top, max_int(page->list.selected - 2, 0));
    if (page->list.count > 0 && page->lines.items[page->list.selected].table.has_ranks)
        page->list.top = max_int(page->list.top, page->list.selected + 2 - area.height);

    Rect clip = canvas_clip(canvas, area);
    int end = list_draw(canvas, &page->list, area);
    for (int i = page->list.top; i < end; i++)
        draw_line(canvas, &page->lines.items[i], list_row(&page->list, area, i),
                  i == page->list.selected);
    if (page->list.count == 0)
        canvas_center(canvas, area, area.y + area.height / 2, FAINT, "Nothing here yet");
    canvas->clip = clip;
}

void scores_page_draw(Canvas *canvas, ScoresPage *page, const Message *notice, const Hints *hints)
{
    const char *games[MODE_COUNT];
    Rect body = page_draw(canvas, TALLEST_PAGE, "scores", "", hints);
    bool is_wide = canvas->width >= PAGE_WIDTH;
    Rect box = {body.x, body.y + 2, body.width - is_wide * (SIDE_WIDTH + SIDE_GAP),
                body.height - 2};

    for (int i = 0; i < MODE_COUNT; i++)
        games[i] = mode_at(i)->name;
    tabs_draw(canvas, (Rect){body.x + 2 * is_wide, body.y, body.width, 1},
              &(Tabs){games, MODE_COUNT, page->mode, .action = ACTION_RIGHT});
    if (is_wide)
        draw_side(canvas, page,
                  (Rect){box.x + box.width + SIDE_GAP, box.y + 1, SIDE_WIDTH, box.height - 1});
    else
        draw_totals(canvas, page, body.x + 1, body.y + 1);
    draw_sheet(canvas, page, box);
    page_draw_note(canvas, body, notice);
}
