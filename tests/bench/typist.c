#include "bench/typist.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "core/record/reader.h"
#include "ui/play/control.h"

/* The first two are in the order of Direction. */
static const char *const KEYS[] = {"h", "l", "k", "j", " ", "x", "z", "1",
                                   "2", "3", "4", "5", "6", "7", "8", "9"};

static void release(void *typist)
{
    game_free(&((Typist *)typist)->game);
}

Typist *typist_from(const Setup *setup)
{
    Typist *typist = harness_alloc(sizeof *typist);

    game_start(&typist->game, setup);
    harness_defer(release, typist);
    return typist;
}

Typist *typist_new(const Rules *rules, uint64_t seed)
{
    Setup setup;

    setup_init(&setup, rules, seed);
    for (int i = 0; i < rules->option_count; i++)
        if (strcmp(rules->options[i].name, "untimed") == 0)
            setup.options[i] = true;
    return typist_from(&setup);
}

const char *typist_words(const Typist *typist)
{
    const Setup *setup = &typist->game.setup;

    return harness_format("%s --seed %" PRIu64 " %s", setup->rules->name, setup->seed,
                          rules_flags(setup->rules, setup->options).text);
}

static Plan press(Control *control, const Game *game, const char *key)
{
    static Keymap keymap;

    if (keymap_count(&keymap, ACTION_SELECT) == 0)
        keymap_reset(&keymap);

    Input input = {
        .kind = INPUT_KEY, .key = (Key)*key, .action = keymap_action(&keymap, (Key)*key)};
    return control_handle(control, mode_view(game->setup.rules), &game->state, &(Grid){0}, &input);
}

static bool is_just(const Plan *plan, Move move)
{
    const Move *made = &plan->moves[0];

    return plan->count == 1 && made->verb == move.verb && made->direction == move.direction &&
           cell_equal(move_cell(*made), move_cell(move));
}

/* Tries the sequence of keys that `number` spells, and adds it to the turn if it makes the move. */
static bool try_keys(Typist *typist, int number, int length, Move move, Turn *turn)
{
    Control control = typist->control;
    Plan plan = {0};
    int count = 0;

    for (; count < length && plan.count == 0; count++, number /= COUNT_OF(KEYS)) {
        turn->keys[turn->count + count] = KEYS[number % COUNT_OF(KEYS)];
        plan = press(&control, &typist->game, turn->keys[turn->count + count]);
    }
    /* A Space after two digits is ignored only for a moment, so two could make two moves. */
    if (!is_just(&plan, move) ||
        (count == 2 && *turn->keys[turn->count] == ' ' && *turn->keys[turn->count + 1] == ' '))
        return false;
    typist->control = control;
    turn->count += count;
    return true;
}

static void add_fewest_keys(Typist *typist, Move move, Turn *turn)
{
    int sequences = COUNT_OF(KEYS);

    for (int length = 1; length <= KEYS_A_MOVE; length++, sequences *= COUNT_OF(KEYS))
        for (int number = 0; number < sequences; number++)
            if (try_keys(typist, number, length, move, turn))
                return;
    harness_fail("no %d keys make a move of %s", KEYS_A_MOVE, typist->game.setup.rules->name);
}

static bool ends_game(const Game *game, const Plan *plan)
{
    State state = game->state;

    for (int i = 0; i < plan->count; i++)
        game->setup.rules->move(&state, &game->setup, plan->moves[i], NULL);
    return state.status != STATUS_PLAYING;
}

bool typist_take_turn(Typist *typist, Turn *turn)
{
    Game *game = &typist->game;
    Events events = {0};
    Plan plan = {0};

    mode_bot(game->setup.rules)->plan(&game->state, &game->setup, &plan);
    if (!typist->may_end && ends_game(game, &plan))
        return false;
    *turn = (Turn){0};
    for (int i = 0; i < plan.count; i++) {
        add_fewest_keys(typist, plan.moves[i], turn);
        events.count = 0;
        game_play(game, plan.moves[i], &events);
    }
    for (int i = 0; i < events.count; i++) {
        Timing timing = mode_view(game->setup.rules)->timing(&events.items[i]);

        turn->animation_time += timing.frames * timing.frame_time;
    }
    return true;
}

const char *turn_keys(const Turn *turn)
{
    const char *keys = "";

    for (int i = 0; i < turn->count; i++)
        keys = harness_format("%s%s", keys, turn->keys[i]);
    return keys;
}

void typist_undo(Typist *typist, Turn *turn)
{
    const char *refusal = game_play(&typist->game, (Move){.verb = VERB_UNDO}, NULL);

    if (refusal)
        harness_fail("%s: %s", typist_words(typist), refusal);
    *turn = (Turn){.count = 1, .keys = {"u"}};
    press(&typist->control, &typist->game, turn->keys[0]);
}

const char *typist_step(Typist *typist, Direction side)
{
    Cell before = typist->control.cursor;
    Plan plan = press(&typist->control, &typist->game, KEYS[side]);
    bool has_moved = plan.count > 0 ? !game_play(&typist->game, plan.moves[0], NULL)
                                    : !cell_equal(before, typist->control.cursor);

    return has_moved ? KEYS[side] : NULL;
}

void saved_game_read(const char *path, Game *game)
{
    Error error;

    if (!record_parse(sandbox_read(&(Sandbox){.home = ""}, path), game, NULL, &error))
        harness_fail("%s:%" PRIu32 ": %s", path, error.line, error.cause);
}

/* An undo is a move, and so is the one that it took back. */
static int count_typed(const Game *game)
{
    return (int)(game->moves + 2 * game->undos);
}

int typist_count_missing(const Typist *typist, const char *record)
{
    const Game *game = &typist->game;
    Game saved;

    saved_game_read(record, &saved);

    int missing = count_typed(game) - count_typed(&saved);
    if (missing <= 0 && memcmp(&saved.state.board, &game->state.board, sizeof(Board)) != 0)
        harness_fail("%s: the record has other moves than those typed:\n%s", typist_words(typist),
                     sandbox_read(&(Sandbox){.home = ""}, record));
    game_free(&saved);
    return abs(missing);
}

void typist_check(const Typist *typist, const Sandbox *box)
{
    const char *record =
        harness_format(SANDBOX_STATE "/current/%s.qdr", typist->game.setup.rules->name);

    if (typist_count_missing(typist, sandbox_path(box, record)) > 0)
        harness_fail("%s: the program did not play the moves typed", typist_words(typist));
}
