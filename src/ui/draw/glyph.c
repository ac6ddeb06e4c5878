#include "ui/draw/glyph.h"

#include <stdbool.h>

#include "core/util.h"

static bool continues(unsigned char byte)
{
    return (byte & 0xC0) == 0x80;
}

/* The locale may be "C" while our strings are UTF-8, which rules out mbrtowc. */
Glyph glyph_next(const char **text)
{
    const unsigned char *bytes = (const unsigned char *)*text;
    unsigned code = bytes[0];
    int length = 1;

    if ((code & 0xE0) == 0xC0 && continues(bytes[1])) {
        code = (code & 0x1F) << 6 | (bytes[1] & 0x3F);
        length = 2;
    } else if ((code & 0xF0) == 0xE0 && continues(bytes[1]) && continues(bytes[2])) {
        code = (code & 0x0F) << 12 | (bytes[1] & 0x3FU) << 6 | (bytes[2] & 0x3F);
        length = 3;
    } else if (code > 0x7F) {
        code = '?';
    }
    *text += length;
    return code < ' ' || (code >= 0x7F && code < 0xA0) ? '?' : (Glyph)code;
}

int glyph_count(const char *text)
{
    int count = 0;

    for (; *text; count++)
        glyph_next(&text);
    return count;
}

char glyph_to_ascii(Glyph glyph)
{
    static const struct {
        const Glyph *glyphs;
        char ascii;
    } likenesses[] = {
        {u"╴╶─═−", '-'}, {u"╵╷│║", '|'}, {u"╭╮╰╯┌┐└┘┼┬┴├┤", '+'},
        {u"□◇", '.'},    {u"━≡", '='},   {u"·☆", '.'},
        {u"▀", ' '},     {u"▁▂", '_'},   {u"▃▄▅", '.'},
        {u"▆▇", ':'},    {u"█■●", '#'},  {u"▐", '['},
        {u"▌", ']'},     {u"▒★«»", '*'}, {u"←◂◄", '<'},
        {u"→▸►", '>'},   {u"↑▲", '^'},   {u"↓▼", 'v'},
        {u"○◎", 'o'},    {u"◆", '%'},    {u"≈", '~'},
        {u"†", '!'},     {u"×", 'x'},    {u"▕┃", '|'},
        {u"░", ':'},     {u"▘▝▖▗", '.'}, {u"▚▞▛▜▙▟", '#'},
    };

    if (glyph < 0x80)
        return (char)glyph;
    for (int i = 0; i < COUNT_OF(likenesses); i++)
        for (const Glyph *like = likenesses[i].glyphs; *like; like++)
            if (*like == glyph)
                return likenesses[i].ascii;
    return '?';
}

Glyph glyph_for_console(Glyph glyph)
{
    /* These are in the kernel's own font, and in those of console-setup for each alphabet. */
    static const Glyph kept[] = u"─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩╬█░▒■▲▼•·°±«»←↑→↓≈≤≥";
    static const Glyph lacking[] = u"╭╮╰╯━┃┏┓┗┛┣┫┳┻╋●";
    static const Glyph likenesses[] = u"┌┐└┘═║╔╗╚╝╠╣╦╩╬•";
    _Static_assert(sizeof lacking == sizeof likenesses, "each has its likeness");

    if (glyph < 0x80)
        return glyph;
    for (int i = 0; kept[i]; i++)
        if (kept[i] == glyph)
            return glyph;
    for (int i = 0; lacking[i]; i++)
        if (lacking[i] == glyph)
            return likenesses[i];
    return (Glyph)glyph_to_ascii(glyph);
}

void glyphs_to_ascii(char *text)
{
    for (const char *from = text; *from;)
        *text++ = glyph_to_ascii(glyph_next(&from));
    *text = '\0';
}
