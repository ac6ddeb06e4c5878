/* Characters: out of the UTF-8 in our own strings, and down to ASCII where that is all there is. */
#ifndef UI_DRAW_GLYPH_H
#define UI_DRAW_GLYPH_H

#include <stdbool.h>
#include <stdint.h>

/* A Unicode character, one column wide. */
typedef uint16_t Glyph;

/* Takes one character off `*text`. A control character or a broken one comes out as '?'. */
Glyph glyph_next(const char **text);

int glyph_count(const char *text);

static inline bool glyph_is_among(Glyph glyph, const Glyph *glyphs)
{
    while (*glyphs && *glyphs != glyph)
        glyphs++;
    return *glyphs != 0;
}

char glyph_to_ascii(Glyph glyph);

/* Itself or a likeness, out of what every usual font of the Linux console has. */
Glyph glyph_for_console(Glyph glyph);

/* In place: no character grows. */
void glyphs_to_ascii(char *text);

#endif
