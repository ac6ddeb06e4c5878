#include "ui/view/score_table.h"

enum { WIDE_ROW = 70 };

void score_table_draw_line(Canvas *canvas, ScoreTable table, const Row *row, Rect area)
{
    bool is_wide = area.width >= WIDE_ROW;
    ScoreLine line = score_line(is_wide ? SCORE_LAYOUT_WIDE : SCORE_LAYOUT_NARROW, table, row);
    Rect clip = canvas_clip(canvas, area);

    for (int i = 0, x = area.x; i < line.count; i++) {
        const ScoreField *field = &line.fields[i];

        x = canvas_print(canvas, x, area.y, row ? field->style : STYLE(INK_LINK), "%*s",
                         field->width, field->label.text);
        x += 1 + is_wide;
    }
    canvas->clip = clip;
}
