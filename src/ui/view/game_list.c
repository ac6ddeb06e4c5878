#include "ui/view/game_list.h"

enum { MARGIN = 2, WORDS_INDENT = MARGIN + ICON_WIDTH + 3, WIDEST_GAP = 2 };

static Rect row_of(const GameList *list, int index)
{
    return (Rect){list->area.x, list->area.y + 1 + (index - list->top) * list->pitch,
                  list->area.width, list->lines};
}

Rect game_list_words(const GameList *list, int index)
{
    Rect row = row_of(list, index);

    return (Rect){row.x + WORDS_INDENT, row.y, row.width - WORDS_INDENT - MARGIN, row.height};
}

static void scroll(GameList *list)
{
    int gap = list->area.height >= game_list_height(list->lines, WIDEST_GAP) ? WIDEST_GAP : 1;
    int shown = min_int(MODE_COUNT, (list->area.height - 2 + gap) / (list->lines + gap));

    if (list->selected >= 0 && list->selected < MODE_COUNT)
        list->top = clamp_int(list->top, list->selected - shown + 1, list->selected);
    list->top = clamp_int(list->top, 0, MODE_COUNT - shown);
    list->end = list->top + shown;
    list->pitch = list->lines + gap;
}

static void draw_game(Canvas *canvas, const GameList *list, int index)
{
    bool is_selected = index == list->selected;
    Rect row = row_of(list, index);
    Rect words = game_list_words(list, index);

    canvas_add_button(canvas, row, ACTION_SELECT, index);
    if (is_selected) {
        canvas_box(canvas, rect_inset(row, 0, -1), STYLE(INK_ACCENT));
        canvas_put(canvas, words.x - 2, row.y, STYLE(INK_ACCENT), u'▸');
        canvas_focus(canvas, words.x - 2, row.y);
    }
    mode_view(mode_at(index))->draw_icon(canvas, row.x + MARGIN, row.y);
    canvas_text(canvas, words.x, row.y, BOLD(is_selected ? INK_ACCENT : INK_PLAIN),
                mode_at(index)->name);
}

void game_list_draw(Canvas *canvas, GameList *list)
{
    scroll(list);
    for (int i = list->top; i < list->end; i++)
        draw_game(canvas, list, i);
    if (list->top > 0)
        canvas_print(canvas, list->area.x + MARGIN, list->area.y, FAINT, " ↑ %d more ", list->top);
    if (list->end < MODE_COUNT)
        canvas_print(canvas, list->area.x + MARGIN, row_of(list, list->end - 1).y + list->lines,
                     FAINT, " ↓ %d more ", MODE_COUNT - list->end);
}
