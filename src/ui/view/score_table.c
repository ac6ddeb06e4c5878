#include "ui/view/score_table.h"

#include "core/text.h"
#include "ui/view/medals.h"

enum { WIDE_ROW = 70, NARROW_NAME = 12 };

typedef enum {
    COLUMN_PLACE,
    COLUMN_RESULT,
    COLUMN_MEDAL,
    COLUMN_PLAYER,
    COLUMN_DATE,
    COLUMN_TIME,
    COLUMN_UNDOS,
    COLUMN_NOTES,
    COLUMN_COUNT,
} Column;

static bool has_column(ScoreTable table, Column column, bool is_wide)
{
    switch (column) {
    case COLUMN_PLACE:
        return table.has_places;
    case COLUMN_PLAYER:
        return table.has_players;
    case COLUMN_DATE:
        return is_wide || !table.has_players;
    case COLUMN_TIME:
    case COLUMN_UNDOS:
        return is_wide;
    default:
        return true;
    }
}

/* Draws the headings if `cells` is NULL. */
static void draw_cells(Canvas *canvas, ScoreTable table, Rect line, const Label cells[COLUMN_COUNT],
                       Medal medal)
{
    static const struct {
        const char *heading;
        int width; /* negative to align left */
        Style style;
    } columns[COLUMN_COUNT] = {
        [COLUMN_PLACE] = {"#", 2, {.ink = INK_FAINT}},
        [COLUMN_RESULT] = {"result", 9, {.looks = LOOK_BOLD}},
        [COLUMN_MEDAL] = {"", -3, {0}},
        [COLUMN_PLAYER] = {"player", -15, {0}},
        [COLUMN_DATE] = {"date", -10, {0}},
        [COLUMN_TIME] = {"time", 7, {.ink = INK_FAINT}},
        [COLUMN_UNDOS] = {"undos", 5, {.ink = INK_FAINT}},
        [COLUMN_NOTES] = {"", 0, {.ink = INK_ACCENT}},
    };
    Rect clip = canvas_clip(canvas, line);
    int x = line.x;

    bool is_wide = line.width >= WIDE_ROW;

    for (Column column = COLUMN_PLACE; column < COLUMN_COUNT; column++) {
        Style style = column == COLUMN_MEDAL ? medal_style(medal) : columns[column].style;
        int width = !is_wide && column == COLUMN_PLAYER ? -NARROW_NAME : columns[column].width;

        if (has_column(table, column, is_wide))
            x = canvas_print(canvas, x, line.y, cells ? style : STYLE(INK_LINK), "%*.*s", width,
                             column == COLUMN_PLAYER ? -width : LABEL_SIZE,
                             cells ? cells[column].text : columns[column].heading) +
                1 + is_wide;
    }
    canvas->clip = clip;
}

static const char *remark_on(const Result *result)
{
    if (result->status == STATUS_PLAYING)
        return "unfinished ";
    if (!result->is_ranked)
        return result->tips > 0 ? "unranked: tip " : "unranked ";
    if (!result_is_clean(result))
        return "not clean ";
    return result->origin == ORIGIN_DAILY ? "daily " : "";
}

void score_table_draw_row(Canvas *canvas, ScoreTable table, const Row *row, Rect line)
{
    const Result *result = &row->result;
    Label cells[COLUMN_COUNT] = {
        [COLUMN_RESULT] = result_headline(result), [COLUMN_TIME] = result_duration(result)};

    text_format(cells[COLUMN_PLACE].text, LABEL_SIZE, "%d", row->place);
    text_format(cells[COLUMN_PLAYER].text, LABEL_SIZE, "%s", row->player);
    text_format(cells[COLUMN_DATE].text, LABEL_SIZE, "%s", result_date(result).text);
    text_format(cells[COLUMN_UNDOS].text, LABEL_SIZE, "%u", (unsigned)result->undos);
    if (result_medal(result) != MEDAL_NONE)
        text_format(cells[COLUMN_MEDAL].text, LABEL_SIZE, "%s", medal_pips(result_medal(result)));
    /* A narrow table has no column for undos. */
    if (line.width < WIDE_ROW && result->undos > 0)
        text_format(cells[COLUMN_NOTES].text, LABEL_SIZE, "%s ", result_aids(result).text);
    else
        text_format(cells[COLUMN_NOTES].text, LABEL_SIZE, "%s", remark_on(result));
    text_append(cells[COLUMN_NOTES].text, LABEL_SIZE, "%s",
                rules_flags(result->rules, result->options).text);
    draw_cells(canvas, table, line, cells, result_medal(result));
}

void score_table_draw_headings(Canvas *canvas, ScoreTable table, Rect line)
{
    draw_cells(canvas, table, line, NULL, MEDAL_NONE);
}
