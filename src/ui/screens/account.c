#include "ui/screens/account.h"

#include <string.h>

#include "core/text.h"
#include "store/arcade/codes.h"
#include "store/arcade/moderate.h"
#include "ui/confirm.h"
#include "ui/draw/field.h"

/* The keys come between these two rows. */
enum { ROW_ADD_KEY, OTHER_ROWS = 2 };
enum { CODE_HEIGHT = 7, KEY_END_LENGTH = 10 };

typedef struct {
    Ui *ui;
    List list;
    Keyring keys;
    PublicKey in_use;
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

static const PublicKey *key_at(const Account *account, int row)
{
    return row > ROW_ADD_KEY && row <= account->keys.count ? &account->keys.items[row - 1] : NULL;
}

static bool is_in_use(const Account *account, const PublicKey *key)
{
    return strcmp(key->text, account->in_use.text) == 0;
}

/* A key is known by its end, as that stands in the player's own .pub file. */
static void draw_key(Canvas *canvas, Rect row, const Account *account, const PublicKey *key)
{
    int x = canvas_text(canvas, row.x, row.y, FAINT, "key ending in ");
    int length = (int)strlen(key->text);

    x = canvas_text(canvas, x, row.y, PLAIN, key->text + max_int(0, length - KEY_END_LENGTH));
    if (is_in_use(account, key))
        canvas_text(canvas, x + 2, row.y, STYLE(INK_GOOD), "in use");
}

static void draw(Canvas *canvas, void *screen)
{
    Account *account = screen;
    Ui *ui = account->ui;
    const PublicKey *chosen = key_at(account, account->list.selected);
    Hints hints = {0};

    if (!chosen || !is_in_use(account, chosen))
        hints_add(&hints, ACTION_SELECT, chosen ? "revoke" : "choose");
    hints_add(&hints, ACTION_QUIT, "back");

    Rect body = page_draw(canvas, SHORT_PAGE_HEIGHT, ui->store.player, "account", &hints);
    Rect list = {
        body.x, body.y, body.width,
        min_int(account->list.count, body.height - (*account->code.text ? CODE_HEIGHT + 1 : 0))};

    for (int end = list_draw(canvas, &account->list, list), i = account->list.top; i < end; i++) {
        Rect row = list_row(&account->list, list, i);

        if (key_at(account, i))
            draw_key(canvas, row, account, key_at(account, i));
        else
            canvas_text(canvas, row.x, row.y, BOLD(INK_PLAIN),
                        i == ROW_ADD_KEY ? "add a key" : "delete my account");
    }
    if (*account->code.text)
        draw_code(
            canvas,
            (Rect){body.x + 2, list.y + list.height + 1, min_int(body.width - 2, 60), CODE_HEIGHT},
            &account->code);
    page_draw_note(canvas, body, &ui->notice);
}

static void draw_deletion(Canvas *canvas, void *screen)
{
    const Account *account = screen;
    Rect page = page_area(canvas, PAGE_WIDTH, SHORT_PAGE_HEIGHT);

    page_draw_title(canvas, page, "delete my account", "");
    canvas_center(canvas, page, page.y + 4, BOLD(INK_BAD), "Your games and scores go for good,");
    canvas_center(canvas, page, page.y + 5, BOLD(INK_BAD), "and after a month, your name.");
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
    if (account->keys.count == KEYS_AN_ACCOUNT)
        message_set(&ui->notice, INK_BAD, "An account holds at most %d keys.", KEYS_AN_ACCOUNT);
    else if (code_issue(&ui->store, &code))
        account->code = code;
    else
        message_set(&ui->notice, INK_BAD, "No code can be made just now.");
    account->awaits_key |= *account->code.text != '\0';
}

static void revoke_key(Account *account, const Input *input, const PublicKey *key)
{
    Ui *ui = account->ui;

    if (is_in_use(account, key)) {
        message_set(&ui->notice, INK_PLAIN, "Connect with another key to revoke this one.");
    } else if (confirm(ui, input, "revoke this key")) {
        int lock = notes_lock(&ui->store, LOCK_TO_CHANGE, LOCK_PATIENCE);

        if (lock >= 0 && moderate_revoke(&ui->store, ui->store.player, key))
            message_set(&ui->notice, INK_GOOD, "That key no longer opens your account.");
        else
            message_set(&ui->notice, INK_BAD, "That key cannot be revoked just now.");
        account->list.selected = ROW_ADD_KEY;
        file_close(&lock);
    }
}

/* A code leaves the screen once it has been used, or is too old. */
static void read_keys(Account *account)
{
    Ui *ui = account->ui;
    int before = account->keys.count;

    account_read_keys(&ui->store, ui->store.player, &account->keys);
    if (before > 0 && account->keys.count > before) {
        message_set(&ui->notice, INK_GOOD, "A key has been added.");
        account->awaits_key = false;
    }
    if (!code_is_waiting(&ui->store, ui->store.player))
        account->code = (Code){""};
    account->list.count = account->keys.count + OTHER_ROWS;
    account->list.selected = min_int(account->list.selected, account->list.count - 1);
}

void account_screen(Ui *ui)
{
    enum { LOOK_EVERY = 1000 };
    Account account = {.ui = ui};
    Input input;

    key_read_proved(getenv("SSH_USER_AUTH"), &account.in_use);
    read_keys(&account);
    while (ui_next(ui, draw, &account, account.awaits_key ? ui->now + LOOK_EVERY : NEVER, &input) &&
           !input_goes_back(&input)) {
        if (list_handle(&account.list, &input)) {
            int row = account.list.selected;

            if (key_at(&account, row))
                revoke_key(&account, &input, key_at(&account, row));
            else
                (row == ROW_ADD_KEY ? offer_code : offer_deletion)(&account);
        }
        read_keys(&account);
    }
}
