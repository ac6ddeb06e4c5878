#include "core/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define BOM "\xEF\xBB\xBF"
#define NO_BREAK_SPACE "\xC2\xA0"

static bool PRINTF_LIKE(3, 0)
    format_list(char *buffer, size_t size, const char *format, va_list list)
{
    int length = vsnprintf(buffer, size, format, list);

    return length >= 0 && (size_t)length < size;
}

bool text_format(char *buffer, size_t size, const char *format, ...)
{
    va_list list;

    va_start(list, format);
    bool fits = format_list(buffer, size, format, list);
    va_end(list);
    return fits;
}

bool text_append(char *buffer, size_t size, const char *format, ...)
{
    size_t used = strlen(buffer);
    va_list list;

    va_start(list, format);
    bool fits = format_list(buffer + used, size - used, format, list);
    va_end(list);
    return fits;
}

Label label_of(const char *format, ...)
{
    Label label = {""};
    va_list list;

    va_start(list, format);
    format_list(label.text, sizeof label.text, format, list);
    va_end(list);
    return label;
}

const char *text_separator(int index, int count)
{
    if (index == 0)
        return "";
    return index == count - 1 ? " or " : ", ";
}

const char *text_plural(int64_t count)
{
    return count == 1 ? "" : "s";
}

Quoted text_quote(const char *word)
{
    Quoted quoted = {""};

    text_format(quoted.text, sizeof quoted.text, "'%.*s%s'", QUOTE_MAX, word,
                strlen(word) > QUOTE_MAX ? "..." : "");
    for (char *at = quoted.text; *at; at++)
        if ((unsigned char)*at < ' ' || (unsigned char)*at > '~')
            *at = '?';
    return quoted;
}

/* Of the UTF-8 character at `at`, or 0 if it is broken or a control. */
static int printable_length(const unsigned char *at)
{
    if (*at < 0x80)
        return *at >= ' ' && *at != 0x7F;
    if (*at < 0xC2 || *at > 0xF4 || ((*at == 0xC2 || *at == 0xE0) && at[1] < 0xA0) ||
        (*at == 0xF0 && at[1] < 0x90))
        return 0;

    int length = 2 + (*at >= 0xE0) + (*at >= 0xF0);
    for (int i = 1; i < length; i++)
        if ((at[i] & 0xC0) != 0x80)
            return 0;
    return length;
}

void text_defuse(char *text)
{
    for (int length; *text; text += max_int(length, 1)) {
        length = printable_length((const unsigned char *)text);
        if (length == 0)
            *text = '?';
    }
}

bool text_to_number(const char *word, uint64_t max, uint64_t *number)
{
    uint64_t value = 0;

    if (!*word)
        return false;
    for (; *word; word++) {
        uint64_t digit = (uint64_t)(*word - '0');

        if (digit > 9 || digit > max || value > (max - digit) / 10)
            return false;
        value = value * 10 + digit;
    }
    *number = value;
    return true;
}

char *text_skip_bom(char *line)
{
    return strncmp(line, BOM, strlen(BOM)) == 0 ? line + strlen(BOM) : line;
}

int text_split(char *line, char *words[], int max)
{
    static const char blanks[] = " \t\r\n\f\v";
    char *rest = NULL;
    int count = 0;

    line[strcspn(line, "#")] = '\0';
    /* Text copied from a web page has these where it shows spaces. */
    for (char *at = line; (at = strstr(at, NO_BREAK_SPACE));)
        at[0] = at[1] = ' ';
    for (char *word = strtok_r(line, blanks, &rest); word; word = strtok_r(NULL, blanks, &rest)) {
        if (count < max)
            words[count] = word;
        count++;
    }
    return count;
}
