#include "ui/editor/draft.h"

#include "core/record/header.h"
#include "core/text.h"

/* The line is this word, the option in three digits, every cell, and the whole supply. */
static const char version[] = "draft-1 ", symbols[] = ".123456789abcdefghijklmnopqrstuv";
enum { OPTION_DIGITS = 3, LINE_MAX_SIZE = BOARD_MAX_CELLS + DRAFT_SUPPLY_MAX + 32 };

Draft draft_of(const Rules *rules, const Setup *puzzle)
{
    const Editor *editor = mode_view(rules)->editor;
    Setup blank;

    setup_init(&blank, rules, 0);
    blank.board = board_empty(rules->shape(&blank).columns, rules->shape(&blank).rows);

    const Setup *from = puzzle ? puzzle : &blank;
    Draft draft = {(int16_t)from->options[0], from->board, {0}};
    memcpy(draft.supply, from->supply.tiles, (size_t)min_int(from->supply.count, DRAFT_SUPPLY_MAX));
    if (editor->begin)
        editor->begin(&draft, puzzle);
    return draft;
}

bool draft_finish(const Rules *rules, const Draft *draft, Setup *puzzle, Flaw *flaw)
{
    const Editor *editor = mode_view(rules)->editor;

    setup_init(puzzle, rules, 0);
    text_format(puzzle->puzzle, sizeof puzzle->puzzle, "your own");
    puzzle->options[0] = draft->option;
    puzzle->board = draft->board;
    puzzle->supply.count = (uint16_t)draft_supply_count(draft);
    memcpy(puzzle->supply.tiles, draft->supply, puzzle->supply.count);
    return (!editor->finish || editor->finish(draft, puzzle, flaw)) && setup_check(puzzle, flaw);
}

Board draft_picture(const Rules *rules, const Draft *draft)
{
    const Editor *editor = mode_view(rules)->editor;

    return editor->picture ? editor->picture(draft) : draft->board;
}

bool draft_write(DraftFile *file, const Draft *draft)
{
    char line[LINE_MAX_SIZE] = "";
    char *end = line + strlen(version) + OPTION_DIGITS;

    text_format(line, sizeof line, "%s%0*d", version, OPTION_DIGITS, draft->option);
    FOR_EACH_CELL (cell, &draft->board)
        *end++ = symbols[board_at(&draft->board, cell)];
    for (int i = 0; i < DRAFT_SUPPLY_MAX; i++)
        *end++ = symbols[draft->supply[i]];
    *end = '\n';
    return draft_save(file, line);
}

static bool read_tile(const char **text, int highest, Tile *tile)
{
    const char *found = memchr(symbols, **text, (size_t)highest + 1);

    *text += found != NULL;
    *tile = found ? (Tile)(found - symbols) : TILE_EMPTY;
    return found != NULL;
}

bool draft_read(const Store *store, const Rules *rules, int number, Draft *draft)
{
    const Editor *editor = mode_view(rules)->editor;
    char line[LINE_MAX_SIZE] = "", digits[OPTION_DIGITS + 1] = "";
    const char *text = line + strlen(version) + OPTION_DIGITS;
    int option = 0;
    bool is_sound =
        file_read_text(draft_path(store, rules->name, number).text, line, sizeof line) &&
        strncmp(line, version, strlen(version)) == 0;

    memcpy(digits, line + strlen(version), OPTION_DIGITS);
    is_sound &= rules->option_count == 0 || option_parse(rules->options, digits, &option);
    *draft = draft_of(rules, NULL);
    draft->option = (int16_t)option;
    FOR_EACH_CELL (cell, &draft->board)
        is_sound &=
            read_tile(&text, editor->tile_kinds, &draft->board.tiles[cell.row][cell.column]);
    for (int i = 0; i < DRAFT_SUPPLY_MAX; i++)
        is_sound &= read_tile(&text, editor->supply_kinds, &draft->supply[i]);
    return is_sound;
}
