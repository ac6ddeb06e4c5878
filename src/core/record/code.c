#include "core/record/code.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "core/record/header.h"
#include "core/text.h"
#include "modes/modes.h"

enum { VERSION = 1, DIGIT_BITS = 5, CHECK_DIGITS = 4, CHECK_PRIME = 1048573, SUPPLY_LIMIT = 127 };

static const char alphabet[] = "0123456789abcdefghjkmnpqrstvwxyz";

/* The digits after the hyphen, as bits that are being written or read. */
typedef struct {
    bool is_reading;
    int at, length; /* `at` counts bits, and `length` digits */
    uint8_t digits[CODE_MAX];
    bool is_invalid; /* a number that was read is out of its range */
} Stream;

/* Writes `value` or reads one, in just the bits that low..high needs. Returns it. */
static int pass_number(Stream *stream, int value, int low, int high)
{
    int bits = 0, read = 0;

    while ((high - low) >> bits)
        bits++;
    for (; bits-- > 0 && stream->at < CODE_MAX * DIGIT_BITS; stream->at++) {
        uint8_t *digit = &stream->digits[stream->at / DIGIT_BITS];
        int shift = DIGIT_BITS - 1 - stream->at % DIGIT_BITS;

        if (!stream->is_reading)
            *digit |= (uint8_t)(((value - low) >> bits & 1) << shift);
        read = 2 * read + (*digit >> shift & 1);
    }
    stream->is_invalid |= low + read > high;
    return min_int(low + read, high);
}

static Tile pass_tile(Stream *stream, Tile tile, const char *symbols)
{
    return (Tile)pass_number(stream, tile, 1, (int)strlen(symbols) - 1);
}

/* The format of version 1, for writing and reading alike. */
static void pass_puzzle(Stream *stream, Setup *puzzle)
{
    const Rules *rules = puzzle->rules;
    Board *board = &puzzle->board;
    Supply *supply = &puzzle->supply;
    int first_row = BOARD_MAX_ROWS;

    pass_number(stream, VERSION, 0, (1 << DIGIT_BITS) - 1);
    for (int i = 0; i < rules->option_count; i++)
        puzzle->options[i] =
            pass_number(stream, puzzle->options[i], rules->options[i].min, rules->options[i].max);

    Shape shape = rules->shape(puzzle);
    board->columns = (uint8_t)shape.columns;
    board->rows = (uint8_t)shape.rows;
    FOR_EACH_CELL (cell, board)
        if (board_at(board, cell) != TILE_EMPTY)
            first_row = min_int(first_row, cell.row);
    first_row = pass_number(stream, min_int(first_row, shape.rows), 0, BOARD_MAX_ROWS);
    FOR_EACH_CELL (cell, board)
        if (cell.row >= first_row && pass_number(stream, board_at(board, cell) != TILE_EMPTY, 0, 1))
            board_set(board, cell, pass_tile(stream, board_at(board, cell), shape.symbols));
    if (!shape.supply_symbols)
        return;
    supply->count = (uint16_t)pass_number(stream, supply->count, 0, SUPPLY_LIMIT);
    for (int i = 0; i < supply->count; i++)
        supply->tiles[i] = pass_tile(stream, supply->tiles[i], shape.supply_symbols);
}

static int digits_used(const Stream *stream)
{
    return (stream->at + DIGIT_BITS - 1) / DIGIT_BITS;
}

/* The game's name, the first `count` digits, and the check of all that. */
static Code spell(const Rules *rules, const uint8_t digits[], int count)
{
    Code code = {""};
    uint32_t check = 0;

    text_format(code.text, sizeof code.text, "%s-", rules->name);
    for (int i = 0; i < count; i++)
        text_append(code.text, sizeof code.text, "%c", alphabet[digits[i]]);
    for (const char *at = code.text; *at; at++)
        check = (check * 128 + (uint32_t)*at) % CHECK_PRIME;
    for (int i = CHECK_DIGITS; i-- > 0;)
        text_append(code.text, sizeof code.text, "%c",
                    alphabet[(check >> i * DIGIT_BITS) % (1 << DIGIT_BITS)]);
    return code;
}

Code code_of(const Setup *puzzle)
{
    Setup copy = *puzzle;
    Stream stream = {0};

    pass_puzzle(&stream, &copy);
    return spell(puzzle->rules, stream.digits, digits_used(&stream));
}

/* Finds the last "GAME-" in `text`, and returns what follows it, or NULL. */
static const char *find_game(const char *text, const Rules **rules)
{
    const char *rest = NULL;

    for (; *text; text++) {
        for (int i = 0; i < MODE_COUNT; i++) {
            const Rules *form = mode_form(mode_at(i), FORM_PUZZLE);
            size_t length = strlen(mode_at(i)->name);

            if (form && strncasecmp(text, form->name, length) == 0 && text[length] == '-') {
                *rules = form;
                rest = text + length + 1;
            }
        }
    }
    return rest;
}

/* The letters that a code never has are taken for the digits that they look like. */
static int digit_of(char character)
{
    int letter = tolower((unsigned char)character);

    if (strchr("ilou", letter))
        letter = letter == 'o' ? '0' : letter == 'u' ? 'v' : '1';
    return (int)strcspn(alphabet, (char[]){(char)letter, '\0'}) % (1 << DIGIT_BITS);
}

static bool is_checked(const Rules *rules, const Stream *stream)
{
    int count = stream->length - CHECK_DIGITS;
    Code whole = spell(rules, stream->digits, max_int(count, 0));
    const char *check = whole.text + strlen(whole.text) - CHECK_DIGITS;
    bool agrees = count > 0;

    for (int i = 0; agrees && i < CHECK_DIGITS; i++)
        agrees = check[i] == alphabet[stream->digits[count + i]];
    return agrees;
}

/* Takes word after word until the check agrees, since a chat may have broken the line. */
static bool take_digits(const char *text, const Rules *rules, Stream *stream)
{
    int room = CODE_MAX - (int)strlen(rules->name) - 1;

    for (; *text && stream->length < room; text++) {
        if (!isalnum((unsigned char)*text))
            continue;
        stream->digits[stream->length++] = (uint8_t)digit_of(*text);
        if (!isalnum((unsigned char)text[1]) && is_checked(rules, stream))
            return true;
    }
    return false;
}

bool code_read(const char *text, Setup *puzzle, Error *error)
{
    const Rules *rules = NULL;
    const char *rest = find_game(text, &rules);
    Stream stream = {.is_reading = true};
    Flaw flaw;

    if (!rest)
        return error_set(error, 0, "a puzzle's code starts with its game's name and a hyphen");

    bool is_whole = take_digits(rest, rules, &stream);
    setup_init(puzzle, mode_revision(rules, 1), 0);
    text_format(puzzle->puzzle, sizeof puzzle->puzzle, "shared");
    pass_puzzle(&stream, puzzle);

    int missing = digits_used(&stream) + CHECK_DIGITS - stream.length;
    if (is_whole && stream.digits[0] > VERSION)
        return error_set(error, 0, "this code is from a newer release; upgrade quadrille");
    if (!is_whole && missing > 0)
        return error_set(error, 0, "this code is cut short, or mistyped");
    if (!is_whole || missing != 0 || stream.digits[0] != VERSION || stream.is_invalid)
        return error_set(error, 0, "this code is mistyped");
    return setup_check(puzzle, &flaw) ||
           error_set(error, 0, "this code holds no puzzle: %.160s", flaw.cause);
}

bool code_is_meant(const char *word)
{
    enum { SHORTEST = 16 };
    const char *dot = strchr(word, '.');
    const Rules *rules;

    return !strchr(word, '/') && !(dot && isalnum((unsigned char)dot[1])) &&
           (find_game(word, &rules) || (strlen(word) >= SHORTEST && strpbrk(word, "0123456789")));
}
