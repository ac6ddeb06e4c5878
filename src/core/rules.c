#include "core/rules.h"

#include <stdarg.h>
#include <stdio.h>

#include "core/climb.h"
#include "core/text.h"

int rules_revision(const Rules *rules)
{
    int revision = 1;

    for (; rules->earlier; rules = rules->earlier)
        revision++;
    return revision;
}

void rules_default_options(const Rules *rules, int options[OPTIONS_MAX])
{
    for (int i = 0; i < rules->option_count; i++)
        options[i] = rules->options[i].initial;
}

bool options_are_default(const Rules *rules, const int options[OPTIONS_MAX])
{
    for (int i = 0; i < rules->option_count; i++)
        if (options[i] != rules->options[i].initial)
            return false;
    return true;
}

int options_compare(const Rules *rules, const int a[OPTIONS_MAX], const int b[OPTIONS_MAX])
{
    for (int i = 0; i < rules->option_count; i++) {
        if (a[i] != b[i]) {
            int by_default = options_are_default(rules, b) - options_are_default(rules, a);

            return by_default ? by_default : ORDER(a[i], b[i]);
        }
    }
    return 0;
}

void setup_init(Setup *setup, const Rules *rules, uint64_t seed)
{
    *setup = (Setup){.rules = rules, .seed = seed, .rank = rules_have_summit(rules)};
    rules_default_options(rules, setup->options);
}

bool setup_is_hand_built(const Setup *setup)
{
    return setup->board.rows > 0 || setup->supply.count > 0;
}

/* FNV-1a, with the final NUL, which parts one word from the next. */
static uint64_t hash_word(uint64_t hash, const char *word)
{
    do
        hash = (hash ^ (unsigned char)*word) * UINT64_C(0x100000001B3);
    while (*word++);
    return hash;
}

/* Options at their defaults are left out, so that a game can gain new ones. */
uint64_t setup_fingerprint(const Setup *setup)
{
    const Rules *rules = setup->rules;
    Shape shape = rules->shape(setup);
    char board[BOARD_TEXT_SIZE];
    uint64_t hash = hash_word(UINT64_C(0xCBF29CE484222325), rules->name);

    for (int i = 0; i < rules->option_count; i++) {
        if (setup->options[i] != rules->options[i].initial) {
            hash = hash_word(hash, rules->options[i].name);
            hash = hash_word(hash, option_format(&rules->options[i], setup->options[i]).text);
        }
    }
    board_format(&setup->board, shape.symbols, board);
    hash = hash_word(hash, board);
    for (int i = 0; i < setup->supply.count; i++)
        hash = hash_word(hash, (char[]){shape.supply_symbols[setup->supply.tiles[i]], '\0'});
    return hash;
}

State setup_opening(const Setup *setup)
{
    Shape shape = setup->rules->shape(setup);
    State state = {.dealer.rng = {setup->seed}, .board = board_empty(shape.columns, shape.rows)};

    if (setup_is_climb(setup))
        climb_start(&state, setup);
    setup->rules->start(&state, setup);
    return state;
}

bool flaw_set(Flaw *flaw, const char *key, const char *format, ...)
{
    va_list arguments;

    flaw->key = key;
    va_start(arguments, format);
    vsnprintf(flaw->cause, sizeof flaw->cause, format, arguments);
    va_end(arguments);
    return false;
}

bool rules_check_heap(const Setup *setup, Flaw *flaw)
{
    const Board *board = &setup->board;

    FOR_EACH_CELL (cell, board) {
        Cell below = cell_step(cell, DOWN);

        if (board_at(board, cell) != TILE_EMPTY && board_has(board, below) &&
            board_at(board, below) == TILE_EMPTY)
            return flaw_set(flaw, "board", "the tile in column %d, row %d floats over a gap",
                            cell.column + 1, cell.row + 1);
    }
    return board_count_empty(board) < board->columns * board->rows ||
           flaw_set(flaw, "board", "the board has no tiles");
}

Label rules_flags(const Rules *rules, const int options[OPTIONS_MAX])
{
    Label flags = {""};

    if (rules->form == FORM_CLIMB)
        flags = (Label){"--climb"};
    for (int i = 0; i < rules->option_count; i++) {
        const Option *option = &rules->options[i];

        if (options[i] == option->initial)
            continue;
        text_append(flags.text, sizeof flags.text, "%s--%s", *flags.text ? " " : "", option->name);
        if (option->kind != OPTION_SWITCH)
            text_append(flags.text, sizeof flags.text, " %s",
                        option_format(option, options[i]).text);
    }
    return flags;
}

const Verb *rules_verb(const Rules *rules, int verb)
{
    static const Verb shared[VERB_OWN] = {
        [VERB_HINT] = {"hint", TAKES_NOTHING}, [VERB_WAIT] = {"wait", TAKES_NOTHING},
        [VERB_TIP] = {"tip", TAKES_NOTHING},   [VERB_UNDO] = {"undo", TAKES_NOTHING},
        [VERB_REDO] = {"redo", TAKES_NOTHING}, [VERB_RESTART] = {"restart", TAKES_NOTHING},
        [VERB_BOON] = {"boon", TAKES_BOON},    [VERB_REPLACE] = {"replace", TAKES_TWO_BOONS},
        [VERB_PASS] = {"pass", TAKES_NOTHING},
    };

    return verb < VERB_OWN ? &shared[verb] : &rules->verbs[verb - VERB_OWN];
}

bool rules_use_cells(const Rules *rules)
{
    for (int i = 0; i < rules->verb_count; i++)
        if (verb_takes_cell(&rules->verbs[i]))
            return true;
    return false;
}

void rules_collapse(State *state, const Setup *setup, const CellSet *cells, int kinds,
                    Events *events)
{
    board_remove(&state->board, cells);
    board_fall(&state->board);
    if (kinds > 0)
        board_refill(&state->board, &state->dealer, &setup->supply, kinds);
    EMIT(events, state, .kind = EVENT_FELL, .cells = *cells);
}

Fact fact_number(const char *key, int value)
{
    Fact fact = {.key = key};

    text_format(fact.value, sizeof fact.value, "%d", value);
    return fact;
}

const char *status_name(Status status)
{
    static const char *const names[] = {
        [STATUS_PLAYING] = "playing", [STATUS_WON] = "won", [STATUS_OVER] = "over"};

    return names[status];
}
