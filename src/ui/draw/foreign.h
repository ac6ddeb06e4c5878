/*
 * Other people's writing, in which a character may take two columns or carry accents. Each such
 * character gets a glyph of private use, so that the canvas still has one glyph for each column.
 */
#ifndef UI_DRAW_FOREIGN_H
#define UI_DRAW_FOREIGN_H

#include <stddef.h>

#include "ui/draw/glyph.h"

/* This one follows a wide character, and stands for its second column. */
enum { GLYPH_SECOND_HALF = 0xF000 };

/* Rewrites it for the canvas alone, which may double its length. It needs the terminal's locale. */
void foreign_adopt(char *text, size_t size);

/* What the terminal is to get for such a glyph, or NULL for any other. */
const wchar_t *foreign_spelling(Glyph glyph);

#endif
