/* A named value with a range. Flags, record headers, config lines and menus all read these. */
#ifndef CORE_OPTION_H
#define CORE_OPTION_H

#include <stdbool.h>
#include <stddef.h>

typedef enum { OPTION_NUMBER, OPTION_SWITCH, OPTION_CHOICE } OptionKind;

typedef struct {
    const char *name;
    OptionKind kind;
    int min, max, initial;
    const char *help;
    const char *const *choices; /* for OPTION_CHOICE, names of the values 0..max */
} Option;

typedef struct {
    char text[64];
} OptionText;

/* The index of the option called `name`, or -1. */
int option_find(const Option options[], int count, const char *name);

/* Leaves `value` alone unless `word` is allowed. */
bool option_parse(const Option *option, const char *word, int *value);

/* A value as option_parse reads it. */
OptionText option_format(const Option *option, int value);

/* What is allowed: "a number from 4 to 8", "yes or no". */
OptionText option_allowed(const Option *option);

#endif
