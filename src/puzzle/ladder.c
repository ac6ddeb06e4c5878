#include "puzzle/ladder.h"

#include <string.h>

#include "core/record/header.h"
#include "core/record/record.h"
#include "core/text.h"
#include "modes/modes.h"

/* Where the puzzle after the one at `text` begins, or the end of the text. */
static const char *skip_puzzle(const char *text)
{
    const char *next = strstr(text, "\npuzzle ");

    return next ? next + 1 : text + strlen(text);
}

static bool read_puzzle(const Rules *rules, const char *text, Setup *setup)
{
    Header header = {.format = FORMAT_LATEST};
    char board[BOARD_TEXT_SIZE] = "";
    Error error;
    bool is_valid = header_add(&header, 0, "mode", rules->name, &error);

    for (const char *end = skip_puzzle(text); is_valid && text < end;) {
        int length = (int)strcspn(text, "\n");
        char line[HEADER_WORD_SIZE];
        char *words[2];

        text_format(line, sizeof line, "%.*s", length, text);
        text += length + 1;

        int count = text_split(line, words, COUNT_OF(words));
        if (count == 1)
            text_append(board, sizeof board, "%s%s", *board ? "/" : "", words[0]);
        else
            is_valid = count == 2 && header_add(&header, 0, words[0], words[1], &error);
    }
    return is_valid && header_add(&header, 0, "board", board, &error) &&
           header_to_setup(&header, 0, setup, &error);
}

static const char *ladder_text(const Rules *rules)
{
    return mode_puzzles(rules) ? mode_puzzles(rules)->ladder : "";
}

bool ladder_puzzle(const Rules *rules, int number, Setup *setup)
{
    const char *text = ladder_text(rules);

    for (int i = 1; i < number && *text; i++)
        text = skip_puzzle(text);
    return number >= 1 && *text && read_puzzle(rules, text, setup);
}

int ladder_list(const Rules *rules, LadderEntry entries[LADDER_LENGTH])
{
    int count = 0;
    Setup setup;

    for (const char *text = ladder_text(rules);
         count < LADDER_LENGTH && *text && read_puzzle(rules, text, &setup);
         text = skip_puzzle(text))
        entries[count++] = (LadderEntry){setup_fingerprint(&setup), setup.par};
    return count;
}
