#include "core/record/record.h"

#include <inttypes.h>
#include <string.h>

#include "core/climb.h"
#include "core/date.h"
#include "core/racing.h"
#include "core/text.h"

const Option origin_option = {
    .name = "origin",
    .kind = OPTION_CHOICE,
    .max = ORIGIN_COUNT - 1,
    .choices = (const char *const[]){"chosen", "random", "daily"},
};

const Option direction_option = {
    .name = "the direction",
    .kind = OPTION_CHOICE,
    .max = DIRECTION_COUNT - 1,
    .choices = (const char *const[]){"left", "right", "up", "down"},
};

const Option par_option = {.name = "par", .min = 1, .max = 999};

const Option climb_option = {.name = "climb", .kind = OPTION_SWITCH, .max = 1};
const Option minute_option = {.name = "minute", .kind = OPTION_SWITCH, .max = 1};

const Option revision_option = {.name = "revision", .min = 1, .max = 999};
const Option given_option = {.name = "given", .min = 1, .max = (int)GAME_MOVES_MAX};

const Option line_option = {.name = "race", .min = 1, .max = RACE_LINE_MAX};
const Option limit_option = {.name = "limit", .min = 1, .max = RACE_LIMIT_MAX};

static void add_line(char header[HEADER_TEXT_SIZE], const char *key, const char *value)
{
    text_append(header, HEADER_TEXT_SIZE, "%s %s\n", key, value);
}

static void add_option(char header[HEADER_TEXT_SIZE], const Option *option, int value)
{
    add_line(header, option->name, option_format(option, value).text);
}

size_t record_format_header(const Setup *setup, char text[HEADER_TEXT_SIZE])
{
    const Rules *rules = setup->rules;
    Shape shape = rules->shape(setup);

    text_format(text, HEADER_TEXT_SIZE, "quadrille %d\nmode %s\nseed %" PRIu64 "\n", FORMAT_LATEST,
                rules->name, setup->seed);
    if (setup_is_puzzle(setup))
        add_line(text, "puzzle", setup->puzzle);
    if (setup_is_climb(setup))
        add_option(text, &climb_option, true);
    if (setup_is_minute(setup))
        add_option(text, &minute_option, true);
    if (rules->earlier)
        add_option(text, &revision_option, rules_revision(rules));
    if (setup->rank > 0)
        add_option(text, &rank_option, setup->rank);
    if (setup_is_race(setup)) {
        add_option(text, &line_option, setup->line);
        add_option(text, &limit_option, setup->limit);
    }
    if (setup->rivals.count > 0)
        add_line(text, "rivals", rivals_format(&setup->rivals).text);
    if (setup->par > 0)
        add_option(text, &par_option, setup->par);
    for (int i = 0; i < rules->option_count; i++)
        add_option(text, &rules->options[i], setup->options[i]);
    if (setup->origin != ORIGIN_CHOSEN)
        add_option(text, &origin_option, (int)setup->origin);
    if (setup->given > 0)
        add_option(text, &given_option, (int)setup->given);
    if (setup->started)
        add_line(text, "date", date_format(setup->started).text);
    if (setup->board.rows > 0) {
        char board[BOARD_TEXT_SIZE];

        board_format(&setup->board, shape.symbols, board);
        add_line(text, "board", board);
    }
    if (setup->supply.count > 0) {
        char supply[SUPPLY_MAX + 1] = "";

        for (int i = 0; i < setup->supply.count; i++)
            supply[i] = shape.supply_symbols[setup->supply.tiles[i]];
        add_line(text, "supply", supply);
    }
    return strlen(text);
}

size_t record_format_move(const Rules *rules, Move move, char text[MOVE_TEXT_SIZE])
{
    const Verb *verb = rules_verb(rules, move.verb);

    text_format(text, MOVE_TEXT_SIZE, "%" PRIu32 " %s", move.time, verb->name);
    if (verb->arguments == TAKES_TWO_BOONS)
        text_append(text, MOVE_TEXT_SIZE, " %s", rules->climb->boons[move.given_up].name);
    if (verb->arguments == TAKES_BOON || verb->arguments == TAKES_TWO_BOONS)
        text_append(text, MOVE_TEXT_SIZE, " %s", rules->climb->boons[move.boon].name);
    if (verb_takes_cell(verb))
        text_append(text, MOVE_TEXT_SIZE, " %d %d", move.column + 1, move.row + 1);
    if (verb->arguments == TAKES_CELL_AND_DIRECTION)
        text_append(text, MOVE_TEXT_SIZE, " %s", direction_option.choices[move.direction]);
    if (verb->arguments == TAKES_CELL_AND_TILE)
        text_append(text, MOVE_TEXT_SIZE, " %c", rules->symbols[move.tile]);
    text_append(text, MOVE_TEXT_SIZE, "\n");
    return strlen(text);
}

bool record_write(FILE *file, const Setup *setup, const MoveList *moves)
{
    char text[HEADER_TEXT_SIZE];

    record_format_header(setup, text);
    fputs(text, file);
    for (size_t i = 0; moves && i < moves->count; i++) {
        record_format_move(setup->rules, moves->items[i], text);
        fputs(text, file);
    }
    return fflush(file) == 0 && !ferror(file);
}
