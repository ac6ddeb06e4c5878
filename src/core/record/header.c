#include "core/record/header.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "core/climb.h"
#include "core/date.h"
#include "core/kind.h"
#include "core/record/record.h"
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
    if (has_key(added, "rivals"))
        return (rivals_parse(value, &header->rivals) && header->rivals.count < RACERS_MAX) ||
               error_set(error, line,
                         "rivals must list up to %d, as in player:ada,bot:expert,ghost",
                         RACERS_MAX - 1);
    /* A board that is cut is still too large, and read_board will tell its limit. */
    return text_format(added->value, sizeof added->value, "%s", value) || has_key(added, "board") ||
           error_set(error, line, "the value of %s is too long", text_quote(key).text);
}

bool header_read_tile(const char *symbols, int first, char symbol, uint32_t line, Tile *tile,
                      Error *error)
{
    for (int i = first; symbols[i]; i++) {
        if (tolower((unsigned char)symbols[i]) == tolower((unsigned char)symbol)) {
            *tile = (Tile)i;
            return true;
        }
    }
    return error_set(error, line, "%s is not a tile here; use one of %s",
                     text_quote((char[]){symbol, '\0'}).text, symbols + first);
}

/* A heap may be written without the empty rows above it and the empty columns beside it. */
static bool read_board(const HeaderLine *line, Setup *setup, Error *error)
{
    const Rules *rules = setup->rules;
    Shape shape = rules->shape(setup);
    const char *text = line->value;
    int columns = shape.columns, rows = shape.rows;

    if (rules->has_heap) {
        columns = min_int((int)strcspn(text, "/"), shape.columns);
        rows = clamp_int(((int)strlen(text) + 1) / (columns + 1), 1, shape.rows);
    }
    setup->board = board_empty(shape.columns, shape.rows);
    for (int row = 0; row < rows; row++, text += columns + 1) {
        Tile *tiles = &setup->board.tiles[shape.rows - rows + row][(shape.columns - columns) / 2];

        if (strcspn(text, "/") != (size_t)columns || text[columns] != (row + 1 < rows ? '/' : '\0'))
            return error_set(error, line->line,
                             rules->has_heap
                                 ? "the board must be at most %d equal rows of %d, parted by '/'"
                                 : "the board must be %d rows of %d, parted by '/'",
                             shape.rows, shape.columns);
        for (int column = 0; column < columns; column++)
            if (!header_read_tile(shape.symbols, shape.allows_empty ? 0 : 1, text[column],
                                  line->line, &tiles[column], error))
                return false;
    }
    return true;
}

static bool read_supply(const HeaderLine *line, const char *text, Setup *setup, Error *error)
{
    const char *symbols = setup->rules->shape(setup).supply_symbols;

    if (!symbols)
        return error_set(error, line->line, "a %s puzzle has no supply", setup->rules->name);
    for (; *text; text++)
        if (!header_read_tile(symbols, 1, *text, line->line,
                              &setup->supply.tiles[setup->supply.count++], error))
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

    if (rules->form == FORM_PUZZLE)
        text_append(own.text, sizeof own.text, "puzzle, par, ");
    if (rules->form == FORM_CLIMB)
        text_append(own.text, sizeof own.text, "climb, %s",
                    rules_have_summit(rules) ? "rank, " : "");
    for (int i = 0; i < rules->option_count; i++)
        text_append(own.text, sizeof own.text, "%s, ", rules->options[i].name);
    return error_set(error, line->line,
                     "unknown key %s; %s takes seed, %sorigin, date, board or supply, and a "
                     "move starts with its time",
                     text_quote(line->key).text, rules->name, own.text);
}

static bool read_name(const HeaderLine *line, Setup *setup, Error *error)
{
    for (const char *letter = line->value; *letter; letter++)
        if (*letter < ' ' || *letter > '~')
            return error_set(error, line->line, "a puzzle's name must be plain ASCII");
    return text_format(setup->puzzle, sizeof setup->puzzle, "%s", line->value) ||
           error_set(error, line->line, "a puzzle's name cannot be over %d characters",
                     PUZZLE_NAME_MAX);
}

/* Every line but those that need the options first. */
static bool read_plain_line(const HeaderLine *line, Setup *setup, Error *error)
{
    const Rules *rules = setup->rules;
    int option = option_find(rules->options, rules->option_count, line->key);

    if (option >= 0)
        return read_option(line, &rules->options[option], &setup->options[option], error);
    if (has_key(line, "puzzle"))
        return read_name(line, setup, error);
    if (has_key(line, par_option.name))
        return setup_is_puzzle(setup)
                   ? read_option(line, &par_option, &setup->par, error)
                   : error_set(error, line->line, "only a puzzle has a par; add 'puzzle NAME'");
    if (has_key(line, rank_option.name))
        return rules_have_summit(rules)
                   ? read_option(line, &rank_option, &setup->rank, error)
                   : error_set(error, line->line, "a rank needs 'climb yes' and 'revision 2'");
    if (has_key(line, line_option.name))
        return read_option(line, &line_option, &setup->line, error);
    if (has_key(line, limit_option.name))
        return read_option(line, &limit_option, &setup->limit, error);
    if (has_key(line, given_option.name)) {
        int given = 0;
        bool is_number = read_option(line, &given_option, &given, error);

        setup->given = (uint32_t)given;
        return is_number;
    }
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
    return has_key(line, "mode") || has_key(line, climb_option.name) || has_key(line, "board") ||
           has_key(line, revision_option.name) || has_key(line, "supply") ||
           has_key(line, minute_option.name) || has_key(line, "rivals") ||
           refuse_key(line, rules, error);
}

/* Turns the game into that form, if the header has the form's line and it says yes. */
static bool read_form(const Header *header, const Option *option, Form form, const Rules **rules,
                      Error *error)
{
    const HeaderLine *line = find_line(header, option->name);
    const Rules *game = *rules;
    int is_wanted = false;

    if (line && !read_option(line, option, &is_wanted, error))
        return false;
    if (!is_wanted)
        return true;
    if (game->form != FORM_ORDINARY)
        return error_set(error, line->line, "a %s cannot be a %s",
                         game->form == FORM_PUZZLE ? "puzzle" : "climb", option->name);
    if (!mode_form(game, form))
        return error_set(error, line->line, "%s has no %s", game->name, option->name);
    *rules = mode_form(game, form);
    return true;
}

static bool read_revision(const HeaderLine *line, const Rules **rules, Error *error)
{
    const Rules *latest = *rules;
    int revision = 1;

    if (line && !read_option(line, &revision_option, &revision, error))
        return false;
    *rules = mode_revision(latest, revision);
    if (*rules)
        return true;
    error_set(error, line ? line->line : 0,
              "revision %d is newer than this program's %d; upgrade quadrille", revision,
              rules_revision(latest));
    error->is_newer = true;
    return false;
}

/* A line cannot be in a record of a format from before that line existed. */
static bool check_format(const Header *header, Error *error)
{
    static const struct {
        const char *key, *name;
        int format;
    } additions[] = {{"puzzle", "a puzzle", 2}, {"climb", "a climb", 2},
                     {"race", "a race", 2},     {"rivals", "a list of rivals", 3},
                     {"minute", "a minute", 3}, {"revision", "a revision", 3}};

    for (int i = 0; i < COUNT_OF(additions); i++) {
        const HeaderLine *line = find_line(header, additions[i].key);

        if (line && header->format < additions[i].format)
            return error_set(error, line->line, "%s needs 'quadrille %d' as the first line",
                             additions[i].name, FORMAT_LATEST);
    }
    return true;
}

/* The game, in the form and the revision that the header asks for. */
static bool find_rules(const Header *header, uint32_t last_line, const Rules **rules, Error *error)
{
    const HeaderLine *mode = find_line(header, "mode");
    const HeaderLine *puzzle = find_line(header, "puzzle");

    if (!mode)
        return error_set(error, last_line, "the header has no mode line");

    const Rules *game = mode_named(mode->value);
    if (!game)
        return error_set(error, mode->line, "mode must be %s, not %s", mode_names().text,
                         text_quote(mode->value).text);
    *rules = puzzle ? mode_form(game, FORM_PUZZLE) : game;
    if (!*rules)
        return error_set(error, puzzle->line, "%s has no puzzles", game->name);
    return read_form(header, &climb_option, FORM_CLIMB, rules, error) &&
           read_form(header, &minute_option, FORM_MINUTE, rules, error) &&
           check_format(header, error) &&
           read_revision(find_line(header, revision_option.name), rules, error);
}

bool setup_check(const Setup *setup, Flaw *flaw)
{
    const Rules *rules = setup->rules;
    bool is_puzzle = setup_is_puzzle(setup);
    const char *cause =
        rules->check_board && setup->board.rows > 0 ? rules->check_board(&setup->board) : NULL;

    if (cause)
        return flaw_set(flaw, "board", "%s", cause);
    if (is_puzzle && setup_is_race(setup))
        return flaw_set(flaw, line_option.name, "a puzzle cannot be a race");
    if (setup_is_minute(setup) &&
        (!kind_is_of_a_day(setup_kind(setup)) || setup_is_hand_built(setup)))
        return flaw_set(flaw, minute_option.name,
                        "a minute needs a date as its seed, and takes no board, supply or race");
    if (setup_is_race(setup) != (setup->limit > 0))
        return flaw_set(flaw, setup->limit > 0 ? limit_option.name : line_option.name,
                        "a race needs both 'race LINE' and 'limit SECONDS'");
    if (setup->rivals.count > 0 && !setup_is_race(setup))
        return flaw_set(flaw, "rivals", "only a race has rivals");
    if (is_puzzle && setup->board.rows == 0)
        return flaw_set(flaw, "puzzle", "a puzzle needs a board line");
    if (rules->check_setup && !rules->check_setup(setup, flaw))
        return false;
    return !is_puzzle || setup_opening(setup).status == STATUS_PLAYING ||
           flaw_set(flaw, "board", "this puzzle is won before its first move");
}

static bool read_setup(const Header *header, uint32_t last_line, Setup *setup, Error *error)
{
    const HeaderLine *board = find_line(header, "board");
    const HeaderLine *supply = find_line(header, "supply");
    const Rules *rules = NULL;
    Flaw flaw;

    if (!find_rules(header, last_line, &rules, error))
        return false;
    setup_init(setup, rules, 0);
    setup->rivals = header->rivals;
    for (int i = 0; i < header->count; i++)
        if (!read_plain_line(&header->lines[i], setup, error))
            return false;
    if (!find_line(header, "seed") && !setup_is_puzzle(setup))
        return error_set(error, last_line, "the header has no seed line");
    if ((board && !read_board(board, setup, error)) ||
        (supply && !read_supply(supply, header->supply, setup, error)))
        return false;
    if (setup_check(setup, &flaw))
        return true;

    const HeaderLine *blamed = find_line(header, flaw.key);
    return error_set(error, blamed ? blamed->line : last_line, "%s", flaw.cause);
}

/* Whether a header that is no game would be a puzzle if it said so. */
static bool is_unnamed_puzzle(const Header *header)
{
    Header named = *header;
    Setup setup;
    Error error;

    named.format = FORMAT_LATEST;
    return header_add(&named, 0, "puzzle", "name", &error) && read_setup(&named, 0, &setup, &error);
}

bool header_to_setup(const Header *header, uint32_t last_line, Setup *setup, Error *error)
{
    if (read_setup(header, last_line, setup, error))
        return true;
    if (is_unnamed_puzzle(header)) {
        Error first = *error;

        error_set(error, first.line,
                  "if this is a puzzle, add the line 'puzzle NAME'; if not, %.140s", first.cause);
    }
    return false;
}
