/* The settings file: `name = value` lines, which stay the player's own when we change one. */
#ifndef UI_SETTINGS_CONFIG_H
#define UI_SETTINGS_CONFIG_H

#include <stdio.h>

#include "core/error.h"
#include "ui/settings/settings.h"

enum { CONFIG_BYTES_MAX = 64 * 1024, CONFIG_LINE_MAX = 1000 };

typedef void ErrorHandler(const Error *error, void *context);

/*
 * Applies every good line, and tells `report` of each bad one. A line is also bad if it leaves
 * another action with no key by the end of the text.
 */
void config_parse(const char *text, size_t length, Settings *settings, ErrorHandler *report,
                  void *context);

/* The same for a file, which need not exist. */
void config_load(const char *path, Settings *settings, ErrorHandler *report, void *context);

/* Writes `text` with one name set, keeping all other lines and every comment. */
void config_rewrite(FILE *out, const char *text, size_t length, const char *name,
                    const char *value);

/* The same for a file. False, with errno, on failure. */
bool config_save(const char *path, const char *name, const char *value);

#endif
