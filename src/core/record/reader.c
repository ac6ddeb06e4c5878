#include "core/record/reader.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "core/climb.h"
#include "core/text.h"

/* Enough for a puzzle's name that is too long, even in words of one letter. */
enum { WORDS_MAX = PUZZLE_NAME_MAX / 2 + 2 };

typedef struct {
    int count;
    char *at[WORDS_MAX];
} Words;

void reader_init(Reader *reader, Game *game, MoveList *moves)
{
    *game = (Game){0};
    *reader = (Reader){.game = game, .moves = moves, .line = 1};
}

static bool read_version(Reader *reader, const Words *words)
{
    uint64_t version;

    if (words->count != 2 || strcasecmp(words->at[0], "quadrille") != 0 ||
        !text_to_number(words->at[1], UINT64_MAX, &version) || version == 0)
        return error_set(&reader->error, reader->line,
                         "not a record: it must start with 'quadrille %d'", FORMAT_LATEST);
    if (version > FORMAT_LATEST) {
        error_set(&reader->error, reader->line,
                  "format version %" PRIu64 " is newer than this program's %d; upgrade quadrille",
                  version, FORMAT_LATEST);
        reader->error.is_newer = true;
        return false;
    }
    reader->header.format = (int)version;
    reader->stage = READING_HEADER;
    return true;
}

static bool read_header_line(Reader *reader, const Words *words)
{
    if (reader->stage == READING_MOVES)
        return error_set(&reader->error, reader->line,
                         "a move must start with its time in milliseconds, not %s",
                         text_quote(words->at[0]).text);
    if (words->count > 2 && strcasecmp(words->at[0], "puzzle") == 0) {
        char name[HEADER_WORD_SIZE] = "";

        for (int i = 1; i < min_int(words->count, WORDS_MAX); i++)
            text_append(name, sizeof name, "%s%s", i > 1 ? " " : "", words->at[i]);
        return header_add(&reader->header, reader->line, words->at[0], name, &reader->error);
    }
    if (words->count != 2)
        return error_set(&reader->error, reader->line,
                         "%s must be a key with one value, or a move that starts with its time",
                         text_quote(words->at[0]).text);
    return header_add(&reader->header, reader->line, words->at[0], words->at[1], &reader->error);
}

static bool start_game(Reader *reader, uint32_t line)
{
    Setup setup;

    if (!header_to_setup(&reader->header, line, &setup, &reader->error))
        return false;
    game_start(reader->game, &setup);
    reader->stage = READING_MOVES;
    return true;
}

static bool knows_verb(const Rules *rules, int verb)
{
    if (verb == VERB_REPLACE || verb == VERB_PASS)
        return rules_have_summit(rules);
    return verb != VERB_BOON || rules->climb;
}

static bool read_verb(Reader *reader, const char *word, Move *move)
{
    const Rules *rules = reader->game->setup.rules;
    char known[CAUSE_SIZE] = "";

    for (int verb = 0; verb < VERB_OWN + rules->verb_count; verb++) {
        if (strcasecmp(rules_verb(rules, verb)->name, word) == 0 && knows_verb(rules, verb)) {
            move->verb = (uint8_t)verb;
            return true;
        }
    }
    for (int i = 0; i < rules->verb_count; i++)
        text_append(known, sizeof known, "%s, ", rules->verbs[i].name);
    for (int verb = VERB_BOON; verb <= VERB_PASS && knows_verb(rules, verb); verb++)
        text_append(known, sizeof known, "%s, ", rules_verb(rules, verb)->name);
    return error_set(&reader->error, reader->line, "a move in %s is %s%stip or wait, not %s",
                     rules->name, known, rules->has_undo ? "undo, " : "", text_quote(word).text);
}

static bool read_argument(Reader *reader, const Option *option, const char *word, uint8_t *value)
{
    int read;

    if (!option_parse(option, word, &read))
        return error_bad_value(&reader->error, reader->line, option, word);
    *value = (uint8_t)(read - option->min);
    return true;
}

static bool read_tile(Reader *reader, const char *word, Tile *tile)
{
    const Setup *setup = &reader->game->setup;
    const char *symbols = setup->rules->shape(setup).supply_symbols;

    if (word[1])
        return error_set(&reader->error, reader->line, "%s is not a tile here; use one of %s",
                         text_quote(word).text, symbols + 1);
    return header_read_tile(symbols, 1, *word, reader->line, tile, &reader->error);
}

static bool read_boon(Reader *reader, const char *word, uint8_t *value)
{
    const Rules *rules = reader->game->setup.rules;
    int boon = climb_find_boon(rules->climb, word);

    if (boon == NO_BOON)
        return error_set(&reader->error, reader->line, "%s has no boon called %s", rules->name,
                         text_quote(word).text);
    *value = (uint8_t)boon;
    return true;
}

static bool read_arguments(Reader *reader, const Words *words, Move *move)
{
    static const struct {
        int count;
        const char *usage;
    } forms[] = {
        [TAKES_NOTHING] = {0, "nothing after it"},
        [TAKES_CELL] = {2, "a column and a row"},
        [TAKES_CELL_AND_DIRECTION] = {3, "a column, a row and a direction"},
        [TAKES_CELL_AND_TILE] = {3, "a column, a row and a tile"},
        [TAKES_BOON] = {1, "a boon's name"},
        [TAKES_TWO_BOONS] = {2, "the boon to give up and the boon to take"},
    };
    const Verb *verb = rules_verb(reader->game->setup.rules, move->verb);
    const Board *board = &reader->game->state.board;
    Option column = {.name = "the column", .min = 1, .max = board->columns};
    Option row = {.name = "the row", .min = 1, .max = board->rows};
    int count = words->count - 2;

    if (count != forms[verb->arguments].count)
        return error_set(&reader->error, reader->line, "%s takes %s", verb->name,
                         forms[verb->arguments].usage);
    if (verb->arguments == TAKES_BOON)
        return read_boon(reader, words->at[2], &move->boon);
    if (verb->arguments == TAKES_TWO_BOONS)
        return read_boon(reader, words->at[2], &move->given_up) &&
               read_boon(reader, words->at[3], &move->boon);
    if (count >= 2 && (!read_argument(reader, &column, words->at[2], &move->column) ||
                       !read_argument(reader, &row, words->at[3], &move->row)))
        return false;
    if (verb->arguments == TAKES_CELL_AND_TILE)
        return read_tile(reader, words->at[4], &move->tile);
    return count < 3 || read_argument(reader, &direction_option, words->at[4], &move->direction);
}

static bool read_move(Reader *reader, const Words *words)
{
    uint64_t time;

    if (!text_to_number(words->at[0], PLAY_TIME_MAX, &time))
        return error_set(&reader->error, reader->line,
                         "a time must be whole milliseconds from 0 to %" PRIu32 ", not %s",
                         PLAY_TIME_MAX, text_quote(words->at[0]).text);
    if (words->count < 2)
        return error_set(&reader->error, reader->line, "the time has no move after it");

    Move move = {.time = (PlayTime)time};
    if (!read_verb(reader, words->at[1], &move) || !read_arguments(reader, words, &move))
        return false;

    const char *refusal = game_play(reader->game, move, reader->events);
    if (refusal)
        return error_set(&reader->error, reader->line, "%s", refusal);
    if (reader->moves)
        LIST_ADD(reader->moves, move);
    return true;
}

static bool read_outcomes(Reader *reader, const Words *words)
{
    Game *game = reader->game;

    return (words->count == 2 &&
            placing_parse(words->at[1], game->setup.rivals.count, &game->placing)) ||
           error_set(&reader->error, reader->line,
                     OUTCOMES_KEY " must have won, lost or tied for each rival, parted by ','");
}

static bool read_line(Reader *reader)
{
    Words words;

    reader->text[reader->length] = '\0';
    reader->length = 0;
    words.count = text_split(text_skip_bom(reader->text), words.at, WORDS_MAX);
    if (words.count == 0)
        return true;
    if (reader->stage == READING_VERSION)
        return read_version(reader, &words);

    bool is_outcomes = strcasecmp(words.at[0], OUTCOMES_KEY) == 0;
    if (!is_outcomes && !isdigit((unsigned char)words.at[0][0]) && words.at[0][0] != '-')
        return read_header_line(reader, &words);
    return (reader->stage == READING_MOVES || start_game(reader, reader->line)) &&
           (is_outcomes ? read_outcomes : read_move)(reader, &words);
}

static bool line_is_text(Reader *reader)
{
    return !memchr(reader->text, '\0', reader->length) ||
           error_set(&reader->error, reader->line,
                     "this is not plain text: it has a NUL byte; save a record as UTF-8");
}

static bool read_byte(Reader *reader, char byte)
{
    bool ends_crlf = byte == '\n' && reader->after_return;

    reader->after_return = byte == '\r';
    if (++reader->bytes > RECORD_BYTES_MAX)
        return error_set(&reader->error, reader->line, "a record cannot be over %d MiB",
                         RECORD_BYTES_MAX >> 20);
    if (ends_crlf)
        return true;
    if (byte == '\n' || byte == '\r') {
        if (reader->length > 0 && (!line_is_text(reader) || !read_line(reader)))
            return false;
        reader->line++;
        return true;
    }
    if (reader->length == RECORD_LINE_MAX)
        return line_is_text(reader) && error_set(&reader->error, reader->line,
                                                 "a line cannot be over %d bytes", RECORD_LINE_MAX);
    reader->text[reader->length++] = byte;
    return true;
}

static bool still_valid(Reader *reader, bool step_passed)
{
    if (!step_passed)
        reader->stage = READING_FAILED;
    return reader->stage != READING_FAILED;
}

bool reader_feed(Reader *reader, const char *bytes, size_t count)
{
    bool valid = reader->stage != READING_FAILED;

    for (size_t i = 0; valid && i < count; i++)
        valid = read_byte(reader, bytes[i]);
    return still_valid(reader, valid);
}

bool reader_feed_file(Reader *reader, int fd)
{
    char bytes[4096];
    ssize_t count;

    while ((count = read(fd, bytes, sizeof bytes)) > 0)
        if (!reader_feed(reader, bytes, (size_t)count))
            return false;
    return still_valid(reader, count == 0 || error_set(&reader->error, 0, "%s", strerror(errno)));
}

bool reader_finish(Reader *reader)
{
    if (!reader_feed(reader, "\n", reader->length > 0))
        return false;
    if (reader->stage == READING_VERSION)
        return still_valid(reader, error_set(&reader->error, 1, "not a record: it is empty"));
    return still_valid(reader,
                       reader->stage == READING_MOVES || start_game(reader, reader->line - 1));
}

size_t reader_drop_partial_line(Reader *reader)
{
    size_t dropped = reader->length;

    reader->length = 0;
    return dropped;
}

static bool conclude(Reader *reader, Error *error)
{
    bool valid = reader_finish(reader);

    *error = reader->error;
    return valid;
}

bool record_read(int fd, Game *game, MoveList *moves, Error *error)
{
    Reader reader;

    reader_init(&reader, game, moves);
    reader_feed_file(&reader, fd);
    return conclude(&reader, error);
}

bool record_parse(const char *text, Game *game, MoveList *moves, Error *error)
{
    Reader reader;

    reader_init(&reader, game, moves);
    reader_feed(&reader, text, strlen(text));
    return conclude(&reader, error);
}
