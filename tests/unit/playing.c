#include "playing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/climb.h"
#include "core/record/report.h"

enum { TEXT_SIZE = 8192 };

static Events last_events;

Game *playing_start(const char *format, ...)
{
    static Game game;
    char text[TEXT_SIZE] = "quadrille 3\n";
    size_t used = strlen(text);
    Error error;
    va_list list;

    va_start(list, format);
    vsnprintf(text + used, sizeof text - used, format, list);
    va_end(list);
    game_free(&game);
    if (!record_parse(text, &game, NULL, &error))
        fail_msg("line %u: %s", (unsigned)error.line, error.cause);
    return &game;
}

static Error play_lines(Game *game, const char *lines)
{
    Reader reader = {.game = game, .events = &last_events, .stage = READING_MOVES, .line = 1};

    last_events.count = 0;
    reader_feed(&reader, lines, strlen(lines));
    reader_finish(&reader);
    return reader.error;
}

void playing_moves(Game *game, const char *format, ...)
{
    char text[TEXT_SIZE];
    va_list list;

    va_start(list, format);
    vsnprintf(text, sizeof text, format, list);
    va_end(list);

    Error error = play_lines(game, text);
    assert_string_equal(error.cause, "");
}

void playing_refuses(Game *game, const char *line, const char *cause)
{
    Game before = *game;
    Error error = play_lines(game, line);

    assert_string_equal(error.cause, cause);
    playing_assert_same_state(&game->state, &before.state);
    assert_int_equal(game->played, before.played);
    assert_int_equal(game->moves, before.moves);
    assert_int_equal(last_events.count, 0);
}

const Events *playing_events(void)
{
    return &last_events;
}

const Event *playing_event(EventKind kind)
{
    int index = 0;

    while (index < last_events.count && last_events.items[index].kind != kind)
        index++;
    assert_true(index < last_events.count);
    return &last_events.items[index];
}

const char *playing_board(const Game *game)
{
    static char text[BOARD_TEXT_SIZE];

    board_format(&game->state.board, game->setup.rules->symbols, text);
    return text;
}

const char *playing_report(const Game *game)
{
    static char text[TEXT_SIZE];
    FILE *file = fmemopen(text, sizeof text, "w");

    assert_non_null(file);
    report_write(file, game);
    assert_int_equal(fclose(file), 0);
    return text;
}

char *playing_record(const Setup *setup, const MoveList *moves)
{
    char *text = NULL;
    size_t size = 0;
    FILE *file = open_memstream(&text, &size);

    assert_non_null(file);
    assert_true(record_write(file, setup, moves));
    assert_int_equal(fclose(file), 0);
    return text;
}

Setup playing_random_setup(const Rules *rules, uint64_t seed)
{
    Rng rng = {~seed};
    Setup setup;

    setup_init(&setup, rules, seed);
    for (int i = 0; i < rules->option_count; i++) {
        const Option *option = &rules->options[i];

        setup.options[i] = option->min + rng_below(&rng, option->max - option->min + 1);
    }
    if (setup.rank > 0)
        setup.rank += rng_below(&rng, RANK_COUNT);
    return setup;
}

Move playing_random_move(const Game *game, Rng *rng)
{
    const Rules *rules = game->setup.rules;
    Move move = {.time = game->state.clock + (PlayTime)rng_below(rng, 700)};

    /* Verbs that take a cell are refused more often, so they are tried more often. */
    do
        move.verb = (uint8_t)(VERB_OWN + rng_below(rng, rules->verb_count));
    while (rules_verb(rules, move.verb)->arguments == TAKES_NOTHING && rng_below(rng, 8) > 0);

    Arguments arguments = rules_verb(rules, move.verb)->arguments;
    if (arguments != TAKES_NOTHING) {
        move.column = (uint8_t)rng_below(rng, game->state.board.columns);
        move.row = (uint8_t)rng_below(rng, game->state.board.rows);
    }
    if (arguments == TAKES_CELL_AND_DIRECTION)
        move.direction = (uint8_t)rng_below(rng, DIRECTION_COUNT);
    return move;
}

void playing_any_move(Game *game, Rng *rng)
{
    Move move;

    assert_int_equal(game->state.status, STATUS_PLAYING);
    do {
        move = playing_random_move(game, rng);
        move.time = game->state.clock;
    } while (game_play(game, move, NULL));
}

/* Field by field, because the padding between them may differ. */
void playing_assert_same_state(const State *a, const State *b)
{
    assert_int_equal(a->status, b->status);
    assert_int_equal(a->clock, b->clock);
    assert_int_equal(a->score, b->score);
    assert_int_equal(a->dealer.rng.state, b->dealer.rng.state);
    assert_int_equal(a->dealer.supplied, b->dealer.supplied);
    assert_memory_equal(&a->board, &b->board, sizeof a->board);
    assert_memory_equal(&a->climb, &b->climb, sizeof a->climb);
    assert_memory_equal(a->own, b->own, sizeof a->own);
}

void playing_assert_replays(const Game *game, const MoveList *moves)
{
    char *text = playing_record(&game->setup, moves);
    Game replayed;
    Error error;

    record_parse(text, &replayed, NULL, &error);
    free(text);
    assert_string_equal(error.cause, "");
    playing_assert_same_state(&replayed.state, &game->state);
    assert_int_equal(replayed.played, game->played);
    assert_int_equal(replayed.moves, game->moves);
    assert_int_equal(replayed.undos, game->undos);
    assert_int_equal(replayed.tips, game->tips);
    game_free(&replayed);
}
