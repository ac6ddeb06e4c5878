#include "core/header.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "core/date.h"
#include "core/record.h"
#include "core/text.h"
#include "modes/modes.h"

static bool has_key(const HeaderLine *line, const char *key)
{
    return strcasecmp(line->key, key) == 0;
}

static const HeaderLine *find_line(const Header *header, const char *key)
{
    for (int i = 0; i < header->count; i++)
        if (has_key(&header->lines[i], key))
            return &header->lines[i];
    return NULL;
}

bool header_add(Header *header, uint32_t line, const char *key, const char *value, Error *error)
{
    if (find_line(header, key))
        return error_set(error, line, "%s is given twice", text_quote(key).text);
    if (header->count == HEADER_LINES_MAX)
        return error_set(error, line, "a header cannot have over %d lines", HEADER_LINES_MAX);

    HeaderLine *added = &header->lines[header->count++];
    added->line = line;
    text_format(added->key, sizeof added->key, "%s", key);
    if (has_key(added, "supply"))
        return text_format(header->supply, sizeof header->supply, "%s", value) ||
               error_set(error, line, "a supply cannot have over %d tiles", SUPPLY_MAX);
    return text_format(added->value, sizeof added->value, "%s", value) ||
           error_set(error, line, "the value of %s is too long", text_quote(key).text);
}

/* Reads one tile, in either case. Tiles before `first` are not allowed. */
static bool read_tile(const char *symbols, int first, char symbol, const HeaderLine *line,
                      Tile *tile, Error *error)
{
    for (int i = first; symbols[i]; i++) {
        if (tolower((unsigned char)symbols[i]) == tolower((unsigned char)symbol)) {
            *tile = (Tile)i;
            return true;
        }
    }
    return error_set(error, line->line, "%s is not a tile here; use one of %s",
                     text_quote((char[]){symbol, '\0'}).text, symbols + first);
}

static bool read_board(const HeaderLine *line, Setup *setup, Error *error)
{
    Shape shape = setup->rules->shape(setup);
    const char *text = line->value;

    setup->board = board_empty(shape.columns, shape.rows);
    for (int row = 0; row < shape.rows; row++, text += shape.columns + 1) {
        if (strcspn(text, "/") != (size_t)shape.columns ||
            text[shape.columns] != (row + 1 < shape.rows ? '/' : '\0'))
            return error_set(error, line->line, "the board must be %d rows of %d, parted by '/'",
                             shape.rows, shape.columns);
        for (int column = 0; column < shape.columns; column++)
            if (!read_tile(shape.symbols, shape.allows_empty ? 0 : 1, text[column], line,
                           &setup->board.tiles[row][column], error))
                return false;
    }

    const char *cause = setup->rules->check_board ? setup->rules->check_board(&setup->board) : NULL;
    return !cause || error_set(error, line->line, "%s", cause);
}

static bool read_supply(const HeaderLine *line, const char *text, Setup *setup, Error *error)
{
    const char *symbols = setup->rules->shape(setup).supply_symbols;

    for (; *text; text++)
        if (!read_tile(symbols, 1, *text, line, &setup->supply.tiles[setup->supply.count++], error))
            return false;
    return true;
}

static bool read_option(const HeaderLine *line, const Option *option, int *value, Error *error)
{
    return option_parse(option, line->value, value) ||
           error_bad_value(error, line->line, option, line->value);
}

static bool refuse_key(const HeaderLine *line, const Rules *rules, Error *error)
{
    Label own = {""};

    for (int i = 0; i < rules->option_count; i++)
        text_append(own.text, sizeof own.text, "%s, ", rules->options[i].name);
    return error_set(error, line->line,
                     "unknown key %s; %s takes seed, %sorigin, date, board or supply, and a "
                     "move starts with its time",
                     text_quote(line->key).text, rules->name, own.text);
}

/* Every line but those that need the options first. */
static bool read_plain_line(const HeaderLine *line, Setup *setup, Error *error)
{
    const Rules *rules = setup->rules;
    int option = option_find(rules->options, rules->option_count, line->key);

    if (option >= 0)
        return read_option(line, &rules->options[option], &setup->options[option], error);
    if (has_key(line, "seed"))
        return text_to_number(line->value, UINT64_MAX, &setup->seed) ||
               error_set(error, line->line, "seed must be a number from 0 to %" PRIu64 ", not %s",
                         UINT64_MAX, text_quote(line->value).text);
    if (has_key(line, "date"))
        return date_parse(line->value, &setup->started) ||
               error_set(error, line->line, "date must look like 2026-12-25T18:30:00Z, not %s",
                         text_quote(line->value).text);
    if (has_key(line, origin_option.name)) {
        int origin = ORIGIN_CHOSEN;
        bool known = read_option(line, &origin_option, &origin, error);

        setup->origin = (Origin)origin;
        return known;
    }
    return has_key(line, "mode") || has_key(line, "board") || has_key(line, "supply") ||
           refuse_key(line, rules, error);
}

bool header_to_setup(const Header *header, uint32_t last_line, Setup *setup, Error *error)
{
    const HeaderLine *mode = find_line(header, "mode");
    const HeaderLine *board = find_line(header, "board");
    const HeaderLine *supply = find_line(header, "supply");

    if (!mode)
        return error_set(error, last_line, "the header has no mode line");

    const Rules *rules = mode_named(mode->value);
    if (!rules)
        return error_set(error, mode->line, "mode must be %s, not %s", mode_names().text,
                         text_quote(mode->value).text);
    setup_init(setup, rules, 0);
    for (int i = 0; i < header->count; i++)
        if (!read_plain_line(&header->lines[i], setup, error))
            return false;
    if (!find_line(header, "seed"))
        return error_set(error, last_line, "the header has no seed line");
    if (setup_format(setup) > header->format)
        return error_set(error, last_line, "this header needs 'quadrille %d' as the first line",
                         setup_format(setup));
    return (!board || read_board(board, setup, error)) &&
           (!supply || read_supply(supply, header->supply, setup, error));
}
