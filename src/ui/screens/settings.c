#include <errno.h>
#include <string.h>

#include "core/text.h"
#include "ui/draw/option_row.h"
#include "ui/screens/screens.h"
#include "ui/settings/config.h"
#include "ui/view/tiles.h"

typedef struct {
    Ui *ui;
    List list; /* the settings, and then the actions */
    int typed;
    bool awaits_key, adds_key;
} Page;

static void save(Ui *ui, const char *name, const char *value)
{
    if (*ui->store.config && !config_save(ui->store.config, name, value))
        message_set(&ui->notice, INK_BAD, "Changed, but not saved: %s", strerror(errno));
}

void settings_change(Ui *ui, Setting setting, int value)
{
    const Option *option = &setting_options[setting];

    ui->settings.values[setting] = value;
    ui_apply_settings(ui);
    save(ui, option->name, option_format(option, value).text);
}

static void draw_action(Canvas *canvas, const Page *page, Rect row, Action action)
{
    const ActionInfo *info = action_info(action);
    bool is_awaited = page->awaits_key && page->list.selected == SETTING_COUNT + (int)action;
    int x = row.x + OPTION_NAME_WIDTH + OPTION_VALUE_WIDTH;

    canvas_text(canvas, row.x, row.y, PLAIN, info->name);
    int end = canvas_text(canvas, row.x + OPTION_NAME_WIDTH + 2, row.y,
                          is_awaited ? BOLD(INK_PLAIN) : STYLE(INK_ACCENT),
                          is_awaited ? "press a key" : keymap_labels(canvas->keys, action).text);
    if (end < x && row.width > 2 * OPTION_VALUE_WIDTH + OPTION_NAME_WIDTH)
        canvas_text(canvas, x, row.y, FAINT, info->help);
}

static void draw(Canvas *canvas, void *screen)
{
    enum { SAMPLE_ROWS = 3 };
    Page *page = screen;
    Hints hints = {0};

    if (page->list.selected < SETTING_COUNT) {
        hints_add(&hints, ACTION_LEFT, "change");
    } else if (!page->awaits_key) {
        hints_add(&hints, ACTION_SELECT, "rebind");
        hints_add(&hints, ACTION_SPECIAL, "add a key");
        hints_add(&hints, ACTION_UNDO, "default");
    }
    if (page->awaits_key)
        hints_add(&hints, ACTION_CANCEL, "cancel");
    else
        hints_add(&hints, ACTION_QUIT, "back");

    Rect body = page_draw(canvas, PAGE_HEIGHT, "settings", "", &hints);
    Rect area = {body.x, body.y + SAMPLE_ROWS, body.width, body.height - SAMPLE_ROWS};
    int end = list_draw(canvas, &page->list, area);
    tiles_draw_row(canvas, body.x + 2, body.y, FACE_GEM, "1234567");
    for (int i = page->list.top; i < end; i++) {
        Rect row = list_row(&page->list, area, i);

        if (i < SETTING_COUNT)
            option_row_draw(canvas, row, i, &setting_options[i], page->ui->settings.values[i]);
        else
            draw_action(canvas, page, row, (Action)(i - SETTING_COUNT));
    }
    int selected = page->list.selected;
    option_row_draw_note(canvas, body, &page->ui->notice,
                         selected < SETTING_COUNT
                             ? setting_options[selected].help
                             : action_info((Action)(selected - SETTING_COUNT))->help);
}

/* Refuses to take an action's last key, which could leave no way out of a screen. */
static void rebind(Ui *ui, Action action, const Key keys[KEYS_AN_ACTION])
{
    Keymap *map = &ui->settings.keys;
    Keymap before = *map;

    Action robbed = keymap_bind(map, action, keys);
    if (robbed != ACTION_NONE) {
        message_set(&ui->notice, INK_BAD, "%s would have no key; rebind it first",
                    action_info(robbed)->name);
        *map = before;
        return;
    }
    for (Action changed = 0; changed < ACTION_COUNT; changed++)
        if (memcmp(before.keys[changed], map->keys[changed], sizeof map->keys[changed]) != 0)
            save(ui, action_info(changed)->name, keymap_words(map, changed).text);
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
        message_set(&page->ui->notice, INK_ACCENT, "%c will no longer aim", (char)key);
    memcpy(keys, map->keys[action], (size_t)kept * sizeof *keys);
    keys[kept] = key_as_bound(key);
    rebind(page->ui, action, keys);
}

static void handle(Page *page, const Input *input)
{
    list_handle(&page->list, input);

    int row = page->list.selected;
    if (row < SETTING_COUNT) {
        int old = page->ui->settings.values[row];
        int value = option_row_edit(&setting_options[row], old, input, &page->typed);

        if (value != old)
            settings_change(page->ui, (Setting)row, value);
    } else if (input->action == ACTION_UNDO) {
        rebind(page->ui, (Action)(row - SETTING_COUNT),
               action_info((Action)(row - SETTING_COUNT))->defaults);
    } else {
        page->adds_key = input->action == ACTION_SPECIAL;
        page->awaits_key = page->adds_key || input->action == ACTION_SELECT;
    }
}

void settings_screen(Ui *ui)
{
    Page page = {.ui = ui, .list.count = SETTING_COUNT + ACTION_COUNT};
    Input input;

    while (ui_next(ui, draw, &page, NEVER, &input) &&
           (page.awaits_key || !input_goes_back(&input))) {
        if (!page.awaits_key)
            handle(&page, &input);
        else if (input_is_deliberate(&input))
            take_key(&page, (Action)(page.list.selected - SETTING_COUNT), input.key);
    }
}
