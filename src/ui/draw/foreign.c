#include "ui/draw/foreign.h"

#include <wchar.h>

#include "core/text.h"

enum { SPELLINGS_MAX = 128, SPELLING_MAX = 4, TEXT_MAX = 256 };

static wchar_t spellings[SPELLINGS_MAX][SPELLING_MAX + 1];
static int spelling_count = 1; /* the second half has none */

/* Those that join, reorder or restyle their neighbours would put the columns out of step. */
static bool is_accent(wchar_t character)
{
    return (character < 0x2000 || character > 0x206F) && character < 0xFE00;
}

static void add_glyph(char *text, size_t size, int glyph)
{
    text_append(text, size, "%lc", (wint_t)glyph);
}

void foreign_adopt(char *text, size_t size)
{
    wchar_t wide[TEXT_MAX] = {0};

    if (MB_CUR_MAX == 1 || mbstowcs(wide, text, TEXT_MAX - 1) == (size_t)-1)
        return;
    *text = '\0';
    for (const wchar_t *at = wide; *at && spelling_count < SPELLINGS_MAX;) {
        wchar_t spelling[SPELLING_MAX + 1] = {*at++};
        int width = wcwidth(*spelling), length = 1;

        for (; *at && wcwidth(*at) == 0; at++)
            if (length < SPELLING_MAX && is_accent(*at))
                spelling[length++] = *at;
        if (width < 1 || (width == 1 && length == 1 && *spelling < GLYPH_SECOND_HALF)) {
            add_glyph(text, size, width < 1 ? '?' : (int)*spelling);
            continue;
        }
        memcpy(spellings[spelling_count], spelling, sizeof spelling);
        add_glyph(text, size, GLYPH_SECOND_HALF + spelling_count++);
        if (width == 2)
            add_glyph(text, size, GLYPH_SECOND_HALF);
    }
}

const wchar_t *foreign_spelling(Glyph glyph)
{
    int index = glyph - GLYPH_SECOND_HALF;

    return index >= 0 && index < spelling_count ? spellings[index] : NULL;
}
