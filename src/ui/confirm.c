#include "ui/confirm.h"

/*
 * Terminals report no releases, and a held key's first repeat looks like a second press. Only the
 * repeats that follow it give it away. In milliseconds:
 */
enum {
    REPEAT_WAIT = 150, /* keyboards repeat in 25 to 120 */
    RELEASE_GAP = 250, /* a held key must be silent so long before it counts again */
};

static bool is_followed_by_repeat(Ui *ui, const Input *input)
{
    Input next;

    return input->kind == INPUT_KEY && ui_peek(ui, instant_now() + REPEAT_WAIT, &next) &&
           next.kind == INPUT_KEY && next.key == input->key;
}

void confirm_ask(Ui *ui, const Input *input)
{
    ui->question = (Question){ui->presses, input->action, input->item, instant_now(), false};
}

bool confirm(Ui *ui, const Input *input, const char *deed)
{
    Question *asked = &ui->question;
    bool is_again = asked->press > 0 && asked->press + 1 == ui->presses &&
                    asked->action == input->action && asked->item == input->item;
    bool is_held = is_again && (asked->is_held ? ui->now - asked->at < RELEASE_GAP
                                               : is_followed_by_repeat(ui, input));

    if (is_again && !asked->is_held && !is_held) {
        *asked = (Question){0};
        return true;
    }
    confirm_ask(ui, input);
    asked->is_held = is_held;
    message_set(&ui->notice, INK_ACCENT, "Press %s again to %s",
                keymap_label(&ui->settings.keys, input->action).text, deed);
    return false;
}
