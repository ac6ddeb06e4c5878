#include "ui/draw/option_row.h"
#include "ui/screens/screens.h"
#include "ui/view/heading.h"

typedef struct {
    const Rules *rules;
    int *options;
    List list; /* the options, and then "start" */
} Options;

static void draw(Canvas *canvas, void *screen)
{
    Options *page = screen;
    const Rules *rules = page->rules;
    bool is_on_start = page->list.selected == rules->option_count;
    Hints hints = {0};

    if (!is_on_start)
        hints_add(&hints, ACTION_LEFT, "change");
    hints_add(&hints, ACTION_SELECT, "start");
    hints_add(&hints, ACTION_QUIT, "back");

    Rect body = page_draw(canvas, SHORT_PAGE_HEIGHT, rules->name, "options", &hints);
    Rect area = heading_draw(canvas, body, rules);
    int end = list_draw(canvas, &page->list, area);
    for (int i = page->list.top; i < end; i++) {
        Rect row = list_row(&page->list, area, i);

        if (i < rules->option_count)
            option_row_draw(canvas, &page->list, area, i, &rules->options[i], page->options[i]);
        else
            canvas_text(canvas, row.x, row.y, BOLD(is_on_start ? INK_ACCENT : INK_PLAIN),
                        "start a new game");
    }

    Message help = {0};
    if (!is_on_start)
        message_set(&help, INK_FAINT, "  %s", rules->options[page->list.selected].help);
    page_draw_note(canvas, body, &help);
}

bool options_screen(Ui *ui, const Rules *rules, int options[OPTIONS_MAX])
{
    Options page = {rules, options, {.count = rules->option_count + 1}};
    int typed = 0;
    Input input;

    while (ui_next(ui, draw, &page, NEVER, &input) && !input_goes_back(&input)) {
        bool is_chosen = option_list_handle(&page.list, &input);
        int row = page.list.selected;

        /* A click on an option changes it; the key starts the game from any row. */
        if (is_chosen && (row == rules->option_count || input.item == NO_ITEM))
            return true;
        if (row < rules->option_count)
            options[row] = option_row_edit(&rules->options[row], options[row], &input, &typed);
    }
    return false;
}
