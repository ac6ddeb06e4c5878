#include "ui/screens/players_page.h"

#include "ui/draw/tabs.h"
#include "ui/race/words.h"
#include "ui/view/medals.h"
#include "ui/view/miniature.h"
#include "ui/view/view.h"

enum { TALLEST_PAGE = 28, WIDE_NAME = 20, NARROW_NAME = 13, PLACE_WIDTH = 3, SIDE_WIDTH = 16 };

/* With the medals. Returns the column after them. */
static int draw_words(Canvas *canvas, const PlayerLine *line, int x, int y, bool is_wide)
{
    x = canvas_print(canvas, x, y, PLAIN, "%-*s", line->medal ? 15 + is_wide : 0, line->words.text);
    x = medal_draw(canvas, x + (line->medal != MEDAL_NONE), y, line->medal, false);
    for (Medal medal = MEDAL_GOLD; line->has_medals && medal > MEDAL_NONE; medal--) {
        int count = line->medals[medal];

        x = canvas_text(canvas, x, y, count > 0 ? medal_style(medal) : FAINT, medal_pips(medal));
        x = canvas_print(canvas, x, y, count > 0 ? PLAIN : FAINT, " %-*d",
                         medal == MEDAL_BRONZE ? 1 : 3 + 2 * is_wide, count);
    }
    return x;
}

static void draw_line(Canvas *canvas, const PlayersPage *page, int index, Rect row, int name_width)
{
    const PlayerLine *line = &page->lines.items[index];
    bool is_person = !page->player || line->kind == LINE_PUZZLE;
    Style style = index == page->list.selected ? BOLD(INK_ACCENT)
                  : line->row.is_own && is_person
                      ? BOLD(INK_GOOD)
                      : STYLE(INK_PLAIN, .looks = is_person * LOOK_BOLD);
    int x = row.x, aside_x = row.x + row.width - glyph_count(line->aside.text);

    if (line->kind <= LINE_REMARK)
        style = line->kind == LINE_HEADING ? BOLD(INK_PLAIN) : FAINT;
    if (line->place > 0)
        x = canvas_print(canvas, x, row.y, FAINT, "%-*d ", PLACE_WIDTH - 1, line->place);
    canvas_text(canvas, x, row.y, style,
                line->kind > LINE_REMARK
                    ? race_shorten(line->name.text, row.x + name_width - x).text
                    : line->name.text);
    if (draw_words(canvas, line, row.x + name_width + 1, row.y, canvas->width >= PAGE_WIDTH) <
        aside_x)
        canvas_text(canvas, aside_x, row.y, FAINT, line->aside.text);
}

/* As the longest name needs, but never so that the words are cut. */
static int find_name_width(const PlayersPage *page, Rect area)
{
    int name = 0, words = 0;

    for (size_t i = 0; i < page->lines.count; i++) {
        const PlayerLine *line = &page->lines.items[i];

        if (line->kind > LINE_REMARK || *line->words.text || line->has_medals)
            name = max_int(name, glyph_count(line->name.text) + (line->place > 0) * PLACE_WIDTH);
        words = max_int(words, glyph_count(line->words.text));
    }
    return max_int(PLACE_WIDTH, min_int(min_int(name + 1, area.width - words - 3),
                                        area.width > SCREEN_MIN_WIDTH ? WIDE_NAME : NARROW_NAME));
}

/* The chosen puzzle's picture, or the chosen game's. */
static void draw_side(Canvas *canvas, const PlayersPage *page, Rect side)
{
    const PlayerLine *line = players_chosen(page);
    const Rules *rules = line ? line->row.result.rules : NULL;

    if (rules && line->kind == LINE_PUZZLE) {
        Rect face = {side.x, side.y, side.width, min_int(side.height, page->board.rows)};

        miniature_draw(canvas, face, rules, &page->board,
                       2 * page->board.columns <= side.width ? 2 : 1, false);
    } else if (rules) {
        mode_view(rules)->draw_icon(canvas, side.x + side.width - ICON_WIDTH, side.y);
    }
}

void players_page_draw(Canvas *canvas, PlayersPage *page, const Message *notice, const Hints *hints)
{
    static const char *const tabs[TAB_COUNT] = {"on now", "news", "season", "puzzles"};
    const PlayerLine *chosen = players_chosen(page);
    Rect body = page_draw(canvas, TALLEST_PAGE, page->player ? page->player : "players", "", hints);
    Rect area = body;

    if (!page->player) {
        Rect line = {body.x + 1, body.y, body.width - 1, 1};

        canvas_focus(canvas,
                     tabs_draw(canvas, line,
                               &(Tabs){tabs, TAB_COUNT, (int)page->tab, .action = ACTION_RIGHT}),
                     line.y);
        area.y += 2;
        area.height -= 2;
    }
    if (canvas->width >= PAGE_WIDTH) {
        area.width -= SIDE_WIDTH + 2;
        draw_side(canvas, page, (Rect){area.x + area.width + 2, area.y, SIDE_WIDTH, area.height});
    }
    /* What cannot be chosen comes into sight with the line beneath it. */
    int first = page->list.selected;
    while (first > 0 && page->lines.items[first - 1].kind <= LINE_REMARK)
        first--;
    page->list.top = min_int(page->list.top, first);

    Rect clip = canvas_clip(canvas, area);
    int end = list_draw(canvas, &page->list, area), name_width = find_name_width(page, area);
    if (!chosen)
        canvas_put(canvas, area.x, area.y, PLAIN, ' ');
    for (int i = page->list.top; i < end; i++)
        draw_line(canvas, page, i, list_row(&page->list, area, i), name_width);
    canvas->clip = clip;
    page_draw_message(canvas, rect_inset(body, 0, -2), body.x + 2,
                      chosen && !*notice->text ? &chosen->details : notice);
}
