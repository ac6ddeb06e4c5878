#include "ui/screens/account.h"

#include <string.h>

#include "core/text.h"
#include "store/arcade/codes.h"
#include "store/arcade/moderate.h"
#include "ui/draw/field.h"

typedef enum { ROW_ADD_KEY, ROW_DELETE, ROW_COUNT } AccountRow;

typedef struct {
    Ui *ui;
    List list;
    int key_count;
    Code code;       /* "" until one is asked for */
    bool awaits_key; /* outlasts the code, which is deleted a moment before its key is added */
    Field confirmation;
} Account;

static void draw_code(Canvas *canvas, Rect area, const Code *code)
{
    char words[LINE_SIZE];

    canvas_box(canvas, (Rect){area.x, area.y, (int)sizeof code->text + 5, 3},
               STYLE(INK_GOLD_SHADE));
    canvas_text(canvas, area.x + 3, area.y + 1, BOLD(INK_PLAIN), code->text);
    text_format(words, sizeof words,
                "Connect with your other key, press Tab, and type this within %d minutes. Whoever "
                "types it gets your account.",
                CODE_MINUTES);
    canvas_wrap(canvas, (Rect){area.x, area.y + 3, area.width, area.height - 3}, PLAIN, words);
}

static void draw(Canvas *canvas, void *screen)
{
    static const char *const rows[ROW_COUNT] = {"add a key", "delete my account"};
    Account *account = screen;
    Ui *ui = account->ui;
    Hints hints = {0};

    hints_add(&hints, ACTION_SELECT, "choose");
    hints_add(&hints, ACTION_QUIT, "back");

    Rect body = page_draw(canvas, SHORT_PAGE_HEIGHT, "account", ui->welcome.name, &hints);
    Rect list = {body.x, body.y + 3, body.width, ROW_COUNT};
    int x = canvas_text(canvas, body.x + 2, body.y, PLAIN, "You are ");

    canvas_text(canvas, x, body.y, BOLD(INK_GOOD), ui->store.player);
    canvas_print(canvas, body.x + 2, body.y + 1, FAINT, "%d SSH key%s this account.",
                 account->key_count, account->key_count == 1 ? " opens" : "s open");
    list_draw(canvas, &account->list, list);
    for (int i = 0; i < ROW_COUNT; i++) {
        Rect row = list_row(&account->list, list, i);

        canvas_text(canvas, row.x, row.y, BOLD(INK_PLAIN), rows[i]);
    }
    if (*account->code.text)
        draw_code(canvas,
                  (Rect){body.x + 2, body.y + 6, min_int(body.width - 2, 60), body.height - 6},
                  &account->code);
    page_draw_note(canvas, body, &ui->notice);
}

static void draw_deletion(Canvas *canvas, void *screen)
{
    const Account *account = screen;
    Rect page = page_area(canvas, PAGE_WIDTH, SHORT_PAGE_HEIGHT);

    page_draw_title(canvas, page, "delete my account", "");
    canvas_center(canvas, page, page.y + 4, BOLD(INK_BAD), "Your games and scores go for good,");
    canvas_center(canvas, page, page.y + 5, BOLD(INK_BAD), "and anyone may take your name.");
    canvas_center(canvas, page, page.y + 7, PLAIN, "To go on, type %s", account->ui->store.player);
    field_draw(canvas, page, page.y + 8, INK_BAD, account->confirmation.text);
    page_draw_message(canvas, page, page.x, &account->ui->notice);
    field_draw_keys(canvas, page, (FieldKeys){"delete", NULL, "keep it"});
}

/* From here on the process is a guest's, so that nothing makes the folder again. */
static void erase(Ui *ui)
{
    int lock = notes_lock(&ui->store, LOCK_TO_CHANGE, LOCK_PATIENCE);

    history_close(&ui->history);
    if (lock >= 0 && moderate_delete(&ui->store, ui->store.player)) {
        store_set_player(&ui->store, NULL);
        ui_add_exit_line(ui, "Your account is deleted. Thank you for playing.");
        ui->is_closing = true;
    } else {
        message_set(&ui->notice, INK_BAD, "Your account cannot be deleted just now.");
    }
    file_close(&lock);
}

static void offer_deletion(Account *account)
{
    Ui *ui = account->ui;
    FieldEvent event = FIELD_NOTHING;
    Input input;

    account->confirmation = (Field){0};
    while (event != FIELD_ESCAPE && ui_next(ui, draw_deletion, account, NEVER, &input)) {
        event = field_edit(&account->confirmation, &input);
        if (event == FIELD_ENTER && strcmp(account->confirmation.text, ui->store.player) == 0)
            erase(ui);
        else if (event == FIELD_ENTER)
            message_set(&ui->notice, INK_BAD, "That is not your name.");
    }
}

static void offer_code(Account *account)
{
    Ui *ui = account->ui;
    Code code;

    /* Making a code locks the arcade and waits for the disk, so a held key must not repeat it. */
    if (*account->code.text)
        return;
    if (account->key_count == KEYS_AN_ACCOUNT)
        message_set(&ui->notice, INK_BAD, "An account holds at most %d keys.", KEYS_AN_ACCOUNT);
    else if (code_issue(&ui->store, &code))
        account->code = code;
    else
        message_set(&ui->notice, INK_BAD, "No code can be made just now.");
    account->awaits_key |= *account->code.text != '\0';
}

/* A code leaves the screen once it has been used, or is too old. */
static void count_keys(Account *account)
{
    Ui *ui = account->ui;
    Keyring keys;

    account_read_keys(&ui->store, ui->store.player, &keys);
    if (account->key_count > 0 && keys.count > account->key_count) {
        message_set(&ui->notice, INK_GOOD, "A key has been added.");
        account->awaits_key = false;
    }
    if (!code_is_waiting(&ui->store, ui->store.player))
        account->code = (Code){""};
    account->key_count = keys.count;
}

void account_screen(Ui *ui)
{
    enum { LOOK_EVERY = 1000 };
    Account account = {.ui = ui, .list = {.count = ROW_COUNT}};
    Input input;

    count_keys(&account);
    while (ui_next(ui, draw, &account, account.awaits_key ? ui->now + LOOK_EVERY : NEVER, &input) &&
           !input_goes_back(&input)) {
        count_keys(&account);
        if (list_handle(&account.list, &input))
            (account.list.selected == ROW_ADD_KEY ? offer_code : offer_deletion)(&account);
    }
}
