#include "ui/change_setting.h"

#include <errno.h>
#include <string.h>

#include "ui/settings/config.h"

void settings_save(Ui *ui, const char *name, const char *value)
{
    if (*ui->store.config && !config_save(ui->store.config, name, value))
        message_set(&ui->notice, INK_BAD, "Changed, but not saved: %s", strerror(errno));
}

void settings_change(Ui *ui, Setting setting, int value)
{
    const Option *option = &setting_options[setting];

    ui->settings.values[setting] = value;
    ui_apply_settings(ui);
    settings_save(ui, option->name, option_format(option, value).text);
}
