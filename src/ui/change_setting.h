#ifndef UI_CHANGE_SETTING_H
#define UI_CHANGE_SETTING_H

#include "ui/loop.h"

/* Changes a setting now, and in the config file. */
void settings_change(Ui *ui, Setting setting, int value);

/* Writes one line of that file, or says why not. */
void settings_save(Ui *ui, const char *name, const char *value);

#endif
