#include "ui/input/character.h"

#include <stdbool.h>
#include <string.h>

#include "core/util.h"

Utf8 character_write(Character character)
{
    static const unsigned char leads[] = {0, 0xC0, 0xE0, 0xF0};
    int last = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    Utf8 text = {""};

    for (int i = last; i > 0; i--, character >>= 6)
        text.bytes[i] = (char)(0x80 | (character & 0x3F));
    text.bytes[0] = (char)(leads[last] | character);
    return text;
}

Character character_read(const char *text)
{
    size_t length = strnlen(text, CHARACTER_BYTES_MAX);
    Character character = (unsigned char)text[0] & (length > 1 ? 0x7FU >> length : 0x7FU);

    for (size_t i = 1; i < length; i++)
        character = character << 6 | ((unsigned char)text[i] & 0x3FU);

    bool is_control = character < ' ' || (character >= 0x7F && character < 0xA0);
    bool is_surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (is_control || is_surrogate || character > CHARACTER_MAX)
        return 0;
    /* Text that is cut short, overlong or broken does not come back the same. */
    return strcmp(character_write(character).bytes, text) == 0 ? character : 0;
}

Character character_fold(Character character)
{
    /* Where a small letter directly follows its capital, the two kinds alternate. */
    static const struct {
        Character first, last, first_lowered;
    } capitals[] = {
        {U'A', U'Z', U'a'}, {U'À', U'Ö', U'à'}, {U'Ø', U'Þ', U'ø'}, {U'Ā', U'Į', U'ā'},
        {U'Ĳ', U'Ķ', U'ĳ'}, {U'Ĺ', U'Ň', U'ĺ'}, {U'Ŋ', U'Ŷ', U'ŋ'}, {U'Ź', U'Ž', U'ź'},
        {U'Α', U'Ω', U'α'}, {U'Ѐ', U'Џ', U'ѐ'}, {U'А', U'Я', U'а'}, {U'Ҋ', U'Ҿ', U'ҋ'},
    };
    enum { WIDE_SPACE = 0x3000, FIRST_WIDE = 0xFF01, LAST_WIDE = 0xFF5E };

    if (character == WIDE_SPACE)
        return ' ';
    if (character >= FIRST_WIDE && character <= LAST_WIDE)
        character -= FIRST_WIDE - '!';
    for (int i = 0; i < COUNT_OF(capitals); i++) {
        Character shift = capitals[i].first_lowered - capitals[i].first;

        if (character >= capitals[i].first && character <= capitals[i].last &&
            (shift > 1 || (character - capitals[i].first) % 2 == 0))
            return character + shift;
    }
    return character;
}
