/* A record is read, written and read again; then played on from, solved, replayed and drawn. */
#include <stdlib.h>
#include <string.h>

#include "core/record/reader.h"
#include "core/record/report.h"
#include "fuzz/fuzz.h"
#include "match/ghost.h"
#include "puzzle/puzzles.h"
#include "ui/play/stage.h"
#include "ui/play/titles.h"

enum { MOVES_ADDED = 8, MOVES_DRAWN = 2, PIECE_MAX = 64, TILE_MAX = 15, SEARCH_BUDGET = 300 };

typedef struct {
    Game game;
    MoveList moves;
    Reader reader;
    bool is_valid;
} Reading;

static void read_in_pieces(Reading *reading, const char *bytes, size_t size, Rng *rng)
{
    reading->moves = (MoveList){0};
    reader_init(&reading->reader, &reading->game, &reading->moves);
    for (int left = (int)size, piece; left > 0; bytes += piece, left -= piece) {
        piece = rng ? min_int(left, 1 + rng_below(rng, PIECE_MAX)) : left;
        reader_feed(&reading->reader, bytes, (size_t)piece);
    }
    reading->is_valid = reader_finish(&reading->reader);
}

static void reading_free(Reading *reading)
{
    game_free(&reading->game);
    LIST_FREE(&reading->moves);
}

static char *describe(const Game *game)
{
    Sink sink;

    REQUIRE(record_write(sink_begin(&sink), &game->setup, NULL));
    report_write(sink.file, game);
    sink_end(&sink);
    return sink.bytes;
}

static void require_same_game(const Game *a, const Game *b)
{
    char *first = describe(a);
    char *second = describe(b);

    REQUIRE(strcmp(first, second) == 0);
    REQUIRE(same_position(&a->state, &b->state) && a->state.clock == b->state.clock);
    REQUIRE(a->played == b->played && a->turns == b->turns && a->undos == b->undos &&
            a->tips == b->tips);
    free(first);
    free(second);
}

static void check_fault(const Error *error, const uint8_t *data, size_t size)
{
    uint32_t lines = 1;

    for (size_t i = 0; i < size; i++)
        lines += data[i] == '\n' || data[i] == '\r';
    REQUIRE(error->line >= 1 && error->line <= lines);
    REQUIRE(fuzz_is_message(error->cause));
    REQUIRE(strlen(error->cause) < sizeof error->cause - 1);
}

static void check_pieces(const Reading *whole, const uint8_t *data, size_t size, Rng *rng)
{
    Reading split;

    read_in_pieces(&split, (const char *)data, size, rng);
    REQUIRE(split.is_valid == whole->is_valid && split.moves.count == whole->moves.count);
    REQUIRE(split.reader.error.line == whole->reader.error.line);
    REQUIRE(strcmp(split.reader.error.cause, whole->reader.error.cause) == 0);
    reading_free(&split);
}

static void check_rewriting(const Reading *reading)
{
    Reading again;
    Sink sink;

    REQUIRE(record_write(sink_begin(&sink), &reading->game.setup, &reading->moves));
    sink_end(&sink);
    read_in_pieces(&again, sink.bytes, sink.length, NULL);
    REQUIRE(again.is_valid);
    require_same_game(&reading->game, &again.game);
    reading_free(&again);
    free(sink.bytes);
}

static Cell any_cell(const Board *board, Rng *rng)
{
    int column = rng_below(rng, board->columns);

    return (Cell){column, rng_below(rng, board->rows)};
}

/* Mutation seldom writes a legal move, so these take an odd position further. */
static void play_on(Reading *reading, Rng *rng)
{
    Game *game = &reading->game;

    for (int i = 0; i < MOVES_ADDED; i++) {
        int verb = rng_below(rng, VERB_OWN + game->setup.rules->verb_count);
        Move move = move_at(verb, any_cell(&game->state.board, rng));
        State before = game->state;

        move.direction = (uint8_t)rng_below(rng, DIRECTION_COUNT);
        if (rules_verb(game->setup.rules, verb)->arguments == TAKES_CELL_AND_TILE)
            move.tile = (Tile)rng_below(rng, TILE_MAX + 1);
        if (verb == VERB_REPLACE)
            move.given_up = (uint8_t)rng_below(rng, BOONS_MAX + 1);
        if (verb == VERB_BOON || verb == VERB_REPLACE)
            move.boon = (uint8_t)rng_below(rng, BOONS_MAX + 1);
        move.time = before.clock + (PlayTime)rng_below(rng, 1000);
        if (game_play(game, move, NULL))
            REQUIRE(same_position(&before, &game->state) && before.clock == game->state.clock);
        else
            LIST_ADD(&reading->moves, move);
    }
}

/* Whatever the solver finds must win, in as many turns as it says. It is left in the record. */
static void check_solver(Reading *reading)
{
    Game *game = &reading->game;
    Solution solution = puzzle_solve(&game->state, &game->setup, &(Budget){SEARCH_BUDGET});
    uint32_t turns = game->turns + (uint32_t)solution.turns;

    for (size_t i = 0; i < solution.moves.count; i++) {
        Move move = solution.moves.items[i];

        move.time = game->state.clock;
        REQUIRE(!game_play(game, move, NULL));
        LIST_ADD(&reading->moves, move);
    }
    REQUIRE((solution.outcome == SOLVED) == (game->state.status == STATUS_WON));
    REQUIRE(solution.outcome != SOLVED || game->turns == turns);
    LIST_FREE(&solution.moves);
}

static bool is_inside(const Canvas *canvas, Rect area)
{
    return area.x >= 0 && area.y >= 0 && area.x + area.width <= canvas->width &&
           area.y + area.height <= canvas->height;
}

/* Tracing these comparisons would tell the fuzzer nothing, and slow it badly. */
#ifdef __clang__
__attribute__((no_sanitize("coverage")))
#endif
static void
check_marks(const Canvas *canvas)
{
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        Mark mark = canvas->marks[i];

        REQUIRE((mark.glyph >= ' ' && mark.glyph <= '~') ||
                (mark.glyph >= 0xA0 && !canvas->is_ascii));
        REQUIRE(mark.style.ink < INK_COUNT && mark.style.ground < INK_COUNT);
    }
}

/* Each frame is drawn for another terminal. */
static void draw(const Game *game, const Animation *animation, Rng *rng)
{
    static const int sizes[][2] = {
        {SCREEN_MIN_WIDTH, SCREEN_MIN_HEIGHT}, {40, 33}, {60, 22}, {80, 24}, {100, 30}, {130, 46}};
    const int *size = sizes[rng_below(rng, COUNT_OF(sizes))];
    int depth = rng_below(rng, 3);
    Keymap keys;
    Canvas canvas = {.is_ascii = rng_below(rng, 3) == 0,
                     .has_color = depth != DEPTH_NONE,
                     .has_shades = depth == DEPTH_256,
                     .keys = &keys};
    Control control = {.cursor = any_cell(&game->state.board, rng)};
    Label title = game_title(game, (PuzzlePlace){0});
    Stage stage = {.game = game, .animation = animation, .aside = title.text};

    if (game->state.status == STATUS_PLAYING && rng_below(rng, 4) > 0)
        stage.control = &control;
    keymap_reset(&keys);
    canvas_resize(&canvas, size[0], size[1]);
    REQUIRE(is_inside(&canvas, stage_draw(&canvas, &stage).grid.inside));
    check_marks(&canvas);
    canvas_free(&canvas);
}

/* Drawing is slow, so it is kept for the record's last moves; the fuzzer varies where it ends. */
static void check_replay(const Reading *reading, size_t recorded, Rng *rng)
{
    static Animation animation;
    static Events events;
    const View *view = mode_view(reading->game.setup.rules);
    Game game;

    game_start(&game, &reading->game.setup);
    for (size_t i = 0; i < reading->moves.count; i++) {
        bool is_shown =
            (i < recorded && i + MOVES_DRAWN >= recorded) || i + 1 == reading->moves.count;

        events.count = 0;
        REQUIRE(!game_play(&game, reading->moves.items[i], &events));
        animation_start(&animation, view, &events, 0, is_shown);
        while (animation_is_running(&animation)) {
            draw(&game, &animation, rng);
            animation_advance(&animation, animation_deadline(&animation));
        }
    }
    draw(&game, reading->moves.count > 0 ? &animation : NULL, rng);
    require_same_game(&reading->game, &game);
    game_free(&game);
}

/* Whatever can be raced makes a race that its ghost finishes in time. */
static void check_ghost(const Reading *reading)
{
    Ghost ghost = {.setup = reading->game.setup, .moves = reading->moves};
    Game game;

    if (ghost_prepare(&ghost) || setup_is_race(&ghost.setup))
        return;
    game_start(&game, &ghost.setup);
    for (size_t i = 0; i < ghost.moves.count; i++)
        REQUIRE(!game_play(&game, ghost.moves.items[i], NULL));
    REQUIRE(racing_progress(&game) >= ghost.race.line &&
            game.state.clock < racing_limit(&ghost.race));
    REQUIRE(ghost.race.line > 0 && ghost.race.limit <= RACE_LIMIT_MAX);
    game_free(&game);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Rng rng = fuzz_rng(data, size);
    Reading reading;

    read_in_pieces(&reading, (const char *)data, size, NULL);
    check_pieces(&reading, data, size, &rng);
    if (!reading.is_valid)
        check_fault(&reading.reader.error, data, size);

    /* The moves before an error are a game too. */
    if (reading.game.setup.rules) {
        size_t recorded = reading.moves.count;

        play_on(&reading, &rng);
        if (setup_is_puzzle(&reading.game.setup) && reading.game.state.status == STATUS_PLAYING)
            check_solver(&reading);
        check_rewriting(&reading);
        check_ghost(&reading);
        check_replay(&reading, recorded, &rng);
    }
    reading_free(&reading);
    return 0;
}
