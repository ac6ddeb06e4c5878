/* Typed characters. The locale is often "C" over SSH while the keyboard sends UTF-8 all the same.
 */
#ifndef UI_INPUT_CHARACTER_H
#define UI_INPUT_CHARACTER_H

#include <stdint.h>

enum { CHARACTER_MAX = 0x10FFFF, CHARACTER_BYTES_MAX = 4 };

/* A Unicode code point. */
typedef uint32_t Character;

typedef struct {
    char bytes[CHARACTER_BYTES_MAX + 1];
} Utf8;

Utf8 character_write(Character character);

/* 0 unless `text` is one whole character in UTF-8, and not a control. */
Character character_read(const char *text);

/* Lowers a Latin, Greek or Cyrillic capital, and narrows the full-width forms of ASCII. */
Character character_fold(Character character);

#endif
