#include "ui/change_setting.h"
#include "ui/draw/option_row.h"
#include "ui/screens/screens.h"
#include "ui/view/tiles.h"

enum { KEYS_ROW = SETTING_COUNT, ROW_COUNT };

typedef struct {
    Ui *ui;
    List list;
} Page;

static void draw(Canvas *canvas, void *screen)
{
    enum { SAMPLE_ROWS = 3, SAMPLE_WIDTH = 27, BOX_WIDTH = 44 };
    Page *page = screen;
    bool is_on_keys = page->list.selected == KEYS_ROW;
    Hints hints = {0};

    hints_add(&hints, is_on_keys ? ACTION_SELECT : ACTION_LEFT, is_on_keys ? "open" : "change");
    hints_add(&hints, ACTION_QUIT, "back");

    Rect body = page_draw(canvas, SHORT_PAGE_HEIGHT + 2, "settings", "", &hints);
    bool has_frame = body.width >= BOX_WIDTH && body.height >= SAMPLE_ROWS + ROW_COUNT + 3;
    Rect box = rect_centered(body, min_int(BOX_WIDTH, body.width),
                             SAMPLE_ROWS + ROW_COUNT + 1 + 2 * has_frame);
    Rect area = {box.x + 2 * has_frame, box.y + SAMPLE_ROWS + has_frame, box.width - 4 * has_frame,
                 ROW_COUNT};

    tiles_draw_row(canvas, box.x + (box.width - SAMPLE_WIDTH) / 2, box.y, FACE_GEM, "1234567");
    if (has_frame)
        canvas_outline(canvas, rect_inset(area, -2, -1), STYLE(INK_FRAME));
    list_draw(canvas, &page->list, area);
    for (int i = 0; i < SETTING_COUNT; i++)
        option_row_draw(canvas, &page->list, area, i, &setting_options[i],
                        page->ui->settings.values[i]);

    Rect row = list_row(&page->list, area, KEYS_ROW);
    canvas_text(canvas, row.x, row.y, is_on_keys ? BOLD(INK_ACCENT) : PLAIN, "keys");
    canvas_text(canvas, row.x + OPTION_NAME_WIDTH, row.y, FAINT, "→");
    canvas_center(canvas, box, box.y + box.height - 1, FAINT, "%s",
                  is_on_keys ? "choose the key for each action"
                             : setting_options[page->list.selected].help);
    page_draw_note(canvas, body, &page->ui->notice);
}

void settings_screen(Ui *ui)
{
    Page page = {.ui = ui, .list.count = ROW_COUNT};
    int typed = 0;
    Input input;

    while (ui_next(ui, draw, &page, NEVER, &input) && !input_goes_back(&input)) {
        bool is_chosen = option_list_handle(&page.list, &input);
        int row = page.list.selected;

        if (row < SETTING_COUNT) {
            int old = ui->settings.values[row];
            int value = option_row_edit(&setting_options[row], old, &input, &typed);

            if (value != old)
                settings_change(ui, (Setting)row, value);
        } else if (is_chosen || input.action == ACTION_RIGHT) {
            keys_screen(ui);
        }
    }
}
