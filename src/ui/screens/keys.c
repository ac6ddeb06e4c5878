/* The page on which keys are bound. */
#include <string.h>

#include "ui/change_setting.h"
#include "ui/screens/screens.h"

enum { LIST_WIDTH = 44, KEYS_COLUMN = 24 };

typedef struct {
    Ui *ui;
    List list; /* of the actions */
    bool awaits_key, adds_key;
} Page;

static void draw_action(Canvas *canvas, const Page *page, Rect row, Action action)
{
    bool is_chosen = page->list.selected == (int)action;
    int x = canvas_text(canvas, row.x, row.y, is_chosen ? BOLD(INK_ACCENT) : PLAIN,
                        action_info(action)->help);

    canvas_fill(canvas, (Rect){x + 1, row.y, row.x + KEYS_COLUMN - x - 2, 1}, FAINT, u'·');
    canvas_text(canvas, row.x + KEYS_COLUMN, row.y, BOLD(is_chosen ? INK_ACCENT : INK_PLAIN),
                is_chosen && page->awaits_key ? "press a key"
                                              : keymap_labels(canvas->keys, action).text);
}

static void draw(Canvas *canvas, void *screen)
{
    Page *page = screen;
    Hints hints = {0};

    if (page->awaits_key) {
        hints_add(&hints, ACTION_CANCEL, "cancel");
    } else {
        hints_add(&hints, ACTION_SELECT, "change");
        hints_add(&hints, ACTION_SPECIAL, "add");
        hints_add(&hints, ACTION_UNDO, "reset");
        hints_add(&hints, ACTION_QUIT, "back");
    }

    Rect body = page_draw(canvas, ACTION_COUNT + 4, "keys",
                          action_info((Action)page->list.selected)->name, &hints);
    Rect area = rect_centered(body, min_int(LIST_WIDTH, body.width), body.height);
    int end = list_draw(canvas, &page->list, area);

    for (int i = page->list.top; i < end; i++)
        draw_action(canvas, page, list_row(&page->list, area, i), (Action)i);
    page_draw_note(canvas, body, &page->ui->notice);
}

/* Refuses to take an action's last key, which could leave no way out of a screen. */
static void rebind(Ui *ui, Action action, const Key keys[KEYS_AN_ACTION])
{
    Keymap *map = &ui->settings.keys;
    Keymap before = *map;
    Action robbed = keymap_bind(map, action, keys);

    if (robbed != ACTION_NONE) {
        message_set(&ui->notice, INK_BAD, "\"%s\" would have no key; change it first",
                    action_info(robbed)->help);
        *map = before;
        return;
    }
    for (Action changed = 0; changed < ACTION_COUNT; changed++)
        if (memcmp(before.keys[changed], map->keys[changed], sizeof map->keys[changed]) != 0)
            settings_save(ui, action_info(changed)->name, keymap_words(map, changed).text);
}

static void take_key(Page *page, Action action, Key key)
{
    const Keymap *map = &page->ui->settings.keys;
    Key keys[KEYS_AN_ACTION] = {NO_KEY};
    int kept = page->adds_key ? min_int(keymap_count(map, action), KEYS_AN_ACTION - 1) : 0;

    page->awaits_key = false;
    page->ui->notice.text[0] = '\0'; /* any letter will do here, so no word about the layout */
    if (!key_can_be_bound(key))
        return;
    if (key >= '0' && key <= '9')
        message_set(&page->ui->notice, INK_ACCENT, "%c will no longer name a row or a column",
                    (char)key);
    memcpy(keys, map->keys[action], (size_t)kept * sizeof *keys);
    keys[kept] = key_as_bound(key);
    rebind(page->ui, action, keys);
}

static void handle(Page *page, const Input *input)
{
    list_handle(&page->list, input);

    Action action = (Action)page->list.selected;
    if (input->action == ACTION_UNDO)
        rebind(page->ui, action, action_info(action)->defaults);
    page->adds_key = input->action == ACTION_SPECIAL;
    page->awaits_key = page->adds_key || input->action == ACTION_SELECT;
}

void keys_screen(Ui *ui)
{
    Page page = {.ui = ui, .list.count = ACTION_COUNT};
    Input input;

    while (ui_next(ui, draw, &page, NEVER, &input) &&
           (page.awaits_key || !input_goes_back(&input))) {
        if (!page.awaits_key)
            handle(&page, &input);
        else if (input_is_deliberate(&input))
            take_key(&page, (Action)page.list.selected, input.key);
    }
}
