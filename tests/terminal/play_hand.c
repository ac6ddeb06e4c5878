#include "terminal/play_hand.h"

#include <string.h>

#include "modes/sword/rules.h"
#include "puzzle/puzzles.h"

static const char *const arrows[DIRECTION_COUNT] = {PTY_LEFT, PTY_RIGHT, PTY_UP, PTY_DOWN};

static void walk_to(Sitting *sitting, Cell cell)
{
    for (Cell *at = &sitting->control.cursor; !cell_equal(*at, cell);) {
        Direction way = at->column > cell.column   ? LEFT
                        : at->column < cell.column ? RIGHT
                        : at->row > cell.row       ? UP
                                                   : DOWN;

        pty_send(sitting->pty, arrows[way]);
        *at = cell_step(*at, way);
        sitting->control.has_jumped = false;
    }
}

static void choose_cell(Sitting *sitting, Cell cell, Hand hand)
{
    if (hand == BY_ARROWS) {
        walk_to(sitting, cell);
        pty_send(sitting->pty, " ");
    } else if (hand == BY_DIGITS) {
        /* Digits clear a group at once. In the other games they only move the cursor. */
        bool clears = strcmp(rules_verb(sitting->game.setup.rules, VERB_OWN)->name, "clear") == 0;

        pty_send(sitting->pty,
                 harness_format("%d%d%s", cell.column + 1, cell.row + 1, clears ? "" : PTY_ENTER));
    } else {
        pty_click(sitting->pty, play_point(sitting, cell));
    }
    sitting->control.cursor = cell;
    sitting->control.has_jumped |= hand != BY_ARROWS;
}

static void swap(Sitting *sitting, Move move, Hand hand)
{
    Cell cell = move_cell(move);
    PtyPoint other = play_point(sitting, cell_step(cell, move.direction));

    if (hand == BY_DRAGS) {
        pty_drag(sitting->pty, play_point(sitting, cell), other);
        sitting->control.cursor = cell;
        return;
    }
    choose_cell(sitting, cell, hand);
    if (hand == BY_CLICKS)
        pty_click(sitting->pty, other);
    else
        pty_send(sitting->pty, arrows[move.direction]);
}

/* Beside the piece moves it, on it turns it, and beneath it launches it. */
static void steer_by_mouse(Sitting *sitting, int verb)
{
    const Piece *piece = &SWORD(&sitting->game.state)->piece;
    Cell cell = {piece->column, piece->row};

    if (verb == SWORD_LEFT)
        cell.column--;
    else if (verb == SWORD_RIGHT)
        cell.column += piece->width;
    else if (verb == SWORD_LAUNCH)
        cell.row = WELL_ROWS - 1;
    pty_click(sitting->pty, play_point(sitting, cell));
}

static void steer(Sitting *sitting, int verb, Hand hand)
{
    static const char *const keys[] = {
        [SWORD_LEFT] = PTY_LEFT, [SWORD_RIGHT] = PTY_RIGHT, [SWORD_DOWN] = PTY_DOWN,
        [SWORD_CW] = "x",        [SWORD_CCW] = "z",         [SWORD_LAUNCH] = " ",
    };

    if (hand < BY_CLICKS || verb == SWORD_DOWN || verb == SWORD_CCW)
        pty_send(sitting->pty, keys[verb]);
    else
        steer_by_mouse(sitting, verb);
}

void play_send_move(Sitting *sitting, Move move, Hand hand)
{
    const Rules *rules = sitting->game.setup.rules;
    const Verb *verb = rules_verb(rules, move.verb);

    if (mode_index(rules) == mode_index(&sword_rules))
        steer(sitting, move.verb, hand);
    else if (verb->arguments == TAKES_CELL || verb->arguments == TAKES_CELL_AND_TILE)
        choose_cell(sitting, move_cell(move), hand);
    else if (verb->arguments == TAKES_CELL_AND_DIRECTION)
        swap(sitting, move, hand);
    else if (hand >= BY_CLICKS)
        play_click_on(sitting->pty,
                      harness_format("%c %s", move.verb == VERB_UNDO ? 'u' : 'x', verb->name));
    else
        pty_send(sitting->pty, move.verb == VERB_UNDO ? "u" : "x");
    move.time = sitting->game.state.clock;
    assert_null(game_play(&sitting->game, move, NULL));
}

static bool is_recorded(Pty *pty, const void *context)
{
    const Sitting *sitting = context;
    const Game *meant = &sitting->game;
    Game saved;
    Error error;

    (void)pty;

    bool is_same = record_parse(play_saved_text(sitting), &saved, NULL, &error) &&
                   saved.moves == meant->moves && saved.undos == meant->undos &&
                   saved.state.status == meant->state.status &&
                   memcmp(&saved.state.board, &meant->state.board, sizeof(Board)) == 0;
    game_free(&saved);
    return is_same;
}

void play_wait_recorded(Sitting *sitting)
{
    pty_wait_until(sitting->pty, is_recorded, sitting,
                   harness_format("a record of %u moves", (unsigned)sitting->game.moves));
    /* Only the record knows the times, on which a bonus may depend. */
    play_wait_saved(sitting, "seed");
}

void play_move(Sitting *sitting, Move move, Hand hand)
{
    play_send_move(sitting, move, hand);
    play_wait_recorded(sitting);
}

Plan play_advice(const Sitting *sitting)
{
    const Game *game = &sitting->game;
    Plan plan = {0};

    if (setup_is_puzzle(&game->setup))
        return puzzle_advise(game).plan;
    mode_bot(game->setup.rules)->plan(&game->state, &game->setup, &plan);
    return plan;
}

void play_turn(Sitting *sitting, Hand hand)
{
    Plan plan = play_advice(sitting);

    for (int i = 0; i < plan.count; i++)
        play_send_move(sitting, plan.moves[i], hand);
    play_wait_recorded(sitting);
}

void play_to_end(Sitting *sitting)
{
    while (sitting->game.state.status == STATUS_PLAYING)
        play_turn(sitting, BY_DIGITS);
    play_wait_result(sitting);
}
