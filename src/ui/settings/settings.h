/* The player's preferences. Each has one name, as a long option and in the config file. */
#ifndef UI_SETTINGS_SETTINGS_H
#define UI_SETTINGS_SETTINGS_H

#include "core/option.h"
#include "ui/input/keys.h"

typedef enum {
    SETTING_THEME,
    SETTING_ASCII,
    SETTING_ANIMATION,
    SETTING_MOUSE,
    SETTING_BELL,
    SETTING_PUBLIC,
    SETTING_COUNT,
} Setting;

typedef struct {
    int values[SETTING_COUNT];
    Keymap keys;
} Settings;

extern const Option setting_options[SETTING_COUNT];

void settings_reset(Settings *settings);

#endif
