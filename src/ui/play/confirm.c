#include "ui/play/confirm.h"

void confirm_note(Confirmation *confirmation, const Input *input)
{
    if (!input_is_deliberate(input) && input->kind != INPUT_WHEEL)
        return;
    *confirmation = (Confirmation){
        .is_repeat = confirmation->has_asked && input->action == confirmation->action &&
                     input->item == confirmation->item,
        .action = input->action,
        .item = input->item,
    };
}

bool confirm_new_game(Confirmation *confirmation, Ui *ui)
{
    confirmation->has_asked = !confirmation->is_repeat;
    if (confirmation->has_asked)
        message_set(&ui->notice, INK_ACCENT, "Press %s again to give up your game",
                    keymap_label(&ui->settings.keys, confirmation->action).text);
    return confirmation->is_repeat;
}
