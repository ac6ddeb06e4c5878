#include "screens/picture.h"

#include <stdio.h>
#include <string.h>

static const char letters[] =
    " .abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789#$%&*+=?@";

enum { EMPTY, PLAIN_TEXT, LOOKS_MAX = sizeof letters - 1 };

typedef struct {
    char text[64];
} Look;

typedef struct {
    int count;
    Look looks[LOOKS_MAX];
} Legend;

/* Leaves out what cannot be seen, such as the ink of a space. */
static Look look_of(PtyCell cell)
{
    bool has_ink = cell.character != ' ' || cell.reverse || cell.underline;
    char ink[16] = "plain";
    char ground[16] = "";
    Look look = {""};

    if (has_ink && cell.foreground != PTY_DEFAULT_COLOR)
        snprintf(ink, sizeof ink, "%d", cell.foreground);
    if (cell.background != PTY_DEFAULT_COLOR)
        snprintf(ground, sizeof ground, " on %d", cell.background);
    if (has_ink)
        snprintf(look.text, sizeof look.text, "%s%s%s%s%s%s", ink, ground, cell.bold ? " bold" : "",
                 cell.dim ? " dim" : "", cell.underline ? " underlined" : "",
                 cell.reverse ? " reversed" : "");
    else if (*ground)
        snprintf(look.text, sizeof look.text, "blank%s", ground);
    return look;
}

static char letter_for(Legend *legend, Look look)
{
    int index = 0;

    while (index < legend->count && strcmp(legend->looks[index].text, look.text) != 0)
        index++;
    if (index == LOOKS_MAX)
        harness_fail("the screen has more looks than there are letters");
    if (index == legend->count)
        legend->looks[legend->count++] = look;
    return letters[index];
}

char *picture_take(Pty *pty, const char *unsteady)
{
    int hidden_row = unsteady ? pty_find(pty, unsteady).y : -1;
    PtyPoint cursor = emulator_cursor(pty->emulator);
    Legend legend = {PLAIN_TEXT + 1, {[EMPTY] = {""}, [PLAIN_TEXT] = {"plain"}}};
    const char *row = pty_text(pty);
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);

    for (int y = 0; y < pty->rows; y++) {
        int length = (int)strcspn(row, "\n");

        fprintf(out, "|%.*s|\n", y == hidden_row ? 0 : length, row);
        row += length + 1;
    }
    fputc('\n', out);
    for (int y = 0; y < pty->rows; y++) {
        fputc('|', out);
        for (int x = 0; x < pty->columns && y != hidden_row; x++)
            fputc(letter_for(&legend, look_of(pty_cell(pty, x, y))), out);
        fputs("|\n", out);
    }
    fputc('\n', out);
    for (int i = PLAIN_TEXT + 1; i < legend.count; i++)
        fprintf(out, "%c  %s\n", letters[i], legend.looks[i].text);
    fprintf(out, "The cursor is at column %d, row %d.\n", cursor.x + 1, cursor.y + 1);
    fclose(out);
    return text;
}
