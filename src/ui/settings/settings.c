#include "ui/settings/settings.h"

#include "ui/draw/theme.h"

const Option setting_options[SETTING_COUNT] = {
    [SETTING_THEME] = {"theme", OPTION_CHOICE, 0, THEME_COUNT - 1, THEME_DEFAULT, "the colours",
                       (const char *const[]){"default", "colorblind", "mono"}},
    [SETTING_ASCII] = {"ascii", OPTION_SWITCH, 0, 1, 0, "draw with ASCII alone", NULL},
    [SETTING_ANIMATION] = {"animation", OPTION_SWITCH, 0, 1, 1, "animate moves", NULL},
    [SETTING_MOUSE] = {"mouse", OPTION_SWITCH, 0, 1, 1, "use the mouse", NULL},
    [SETTING_BELL] = {"bell", OPTION_SWITCH, 0, 1, 0, "ring the terminal's bell", NULL},
    [SETTING_PUBLIC] = {"public", OPTION_SWITCH, 0, 1, 1, "let others on the host watch", NULL},
};

void settings_reset(Settings *settings)
{
    for (int i = 0; i < SETTING_COUNT; i++)
        settings->values[i] = setting_options[i].initial;
    keymap_reset(&settings->keys);
}
