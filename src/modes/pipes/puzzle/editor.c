/*
 * The maker draws the finished network. A draft's tile is a bit for each open side, and FIXED if
 * the pipe stays out of the tray. Its board is the largest, so that a smaller size loses nothing.
 */
#include "ui/editor/editor.h"
#include "modes/pipes/puzzle/pen.h"
#include "modes/pipes/puzzle/solver.h"
#include "modes/pipes/view/board.h"
#include "puzzle/puzzles.h"

enum { FIXED = 1 << DIRECTION_COUNT, LARGEST = 8 };

static const Hint keys[] = {{ACTION_DRAW, "draw"}, {ACTION_SELECT, "fix/free"}};

static Board empty_board(const Draft *draft)
{
    return board_empty(draft->option, draft->option);
}

static void set_edge(Draft *draft, Cell cell, Direction side, bool is_open)
{
    for (int end = 0; end < 2 && board_has(&draft->board, cell); end++) {
        Tile *tile = &draft->board.tiles[cell.row][cell.column];

        *tile = (Tile)((*tile & ~(1U << side)) | (unsigned)is_open << side);
        *tile = *tile == FIXED ? TILE_EMPTY : *tile;
        cell = cell_step(cell, side);
        side = direction_opposite(side);
    }
}

/* The draft as a State for pen.c, with no fixed pipes and a tray that never runs out. */
static State network_of(const Draft *draft)
{
    State state = {.board = empty_board(draft)};
    PipesPuzzle *puzzle = PIPES_PUZZLE(&state);

    memset(puzzle->tray.counts, BOARD_MAX_CELLS, sizeof puzzle->tray.counts);
    FOR_EACH_CELL (cell, &state.board) {
        unsigned sides = 0;

        for (Direction side = LEFT; side < DIRECTION_COUNT; side++) {
            bool is_open = (board_at(&draft->board, cell) >> side & 1) &&
                           board_has(&state.board, cell_step(cell, side));

            sides |= (unsigned)(is_open || pipes_is_source(cell, side)) << side;
            puzzle->open[side] |= is_open ? bits_of(cell) : 0;
        }
        for (int pipe = 1; pipe <= PIPE_KINDS; pipe++)
            if (pipe_openings((Tile)pipe) == sides)
                board_set(&state.board, cell, (Tile)pipe);
        puzzle->waiting |= count_bits(sides) == 1 ? bits_of(cell) : 0;
    }
    return state;
}

static Board picture(const Draft *draft)
{
    return network_of(draft).board;
}

static void begin(Draft *draft, const Setup *puzzle)
{
    *draft = (Draft){draft->option, board_empty(LARGEST, LARGEST), {0}};
    if (!puzzle)
        return;

    State state = setup_opening(puzzle);
    Budget budget = mode_puzzles(puzzle->rules)->budget;
    Solution solution = pipes_solve(&state, puzzle, &budget);
    for (size_t i = 0; i < solution.moves.count; i++)
        puzzle->rules->move(&state, puzzle, solution.moves.items[i], NULL);
    LIST_FREE(&solution.moves);
    FOR_EACH_CELL (cell, &state.board) {
        for (Direction side = LEFT; side < DIRECTION_COUNT; side++)
            if (pipe_opens(board_at(&state.board, cell), side) && !pipes_is_source(cell, side))
                set_edge(draft, cell, side, true);
        if (pipes_is_pipe(board_at(&puzzle->board, cell)))
            draft->board.tiles[cell.row][cell.column] |= FIXED;
    }
}

/* The tray is sorted, so that its order gives nothing away. */
static bool finish(const Draft *draft, Setup *puzzle, Flaw *flaw)
{
    State network = network_of(draft);
    Bits loose = PIPES_PUZZLE(&network)->waiting;
    Flow flow = pipes_flow(&network.board);

    puzzle->board = network.board;
    if (loose & bits_of((Cell){0, 0}))
        return flaw_set(flaw, "board", "start a pipe from the water, at 1 1");
    if (loose)
        return flaw_set(flaw, "board", "join the loose end at %d %d to a pipe",
                        bits_cell(loose).column + 1, bits_cell(loose).row + 1);
    FOR_EACH_CELL (cell, &network.board) {
        if (board_at(&network.board, cell) == TILE_EMPTY)
            board_set(&puzzle->board, cell, PIPES_ROCK);
        else if (flow.distance[cell.row][cell.column] == 0)
            return flaw_set(flaw, "board", "the water does not reach %d %d", cell.column + 1,
                            cell.row + 1);
    }
    for (int pipe = 1; pipe <= PIPE_KINDS; pipe++) {
        FOR_EACH_CELL (cell, &network.board) {
            if (board_at(&network.board, cell) == pipe && board_at(&draft->board, cell) < FIXED) {
                board_set(&puzzle->board, cell, TILE_EMPTY);
                puzzle->supply.tiles[puzzle->supply.count++] = (Tile)pipe;
            }
        }
    }
    return puzzle->supply.count > 0 || flaw_set(flaw, "supply", "free a pipe, to fill the tray");
}

static Tile paint(Draft *draft, Cell cell, Tile tile)
{
    for (Direction side = LEFT; side < DIRECTION_COUNT; side++)
        set_edge(draft, cell, side, false);
    return tile;
}

/* A drag that goes back takes up what it drew. */
static bool handle(Control *control, Draft *draft, const Gesture *gesture)
{
    State network = network_of(draft);
    Control before = *control;
    Plan plan = {0};

    if (gesture_is(gesture, ACTION_MARK))
        return true;

    PenResult result = pen_handle(control, &network, gesture, &plan);
    for (const Move *move = plan.moves; move < plan.moves + plan.count; move++) {
        if (move->verb == PIPES_DRAW) {
            set_edge(draft, move_cell(*move), move->direction, true);
        } else if (move->verb == VERB_UNDO && before.pen.steps > 0) {
            Direction back = direction_opposite(before.pen.trail[--before.pen.steps]);

            set_edge(draft, before.cursor, back, false);
            before.cursor = cell_step(before.cursor, back);
        }
    }
    if (gesture->kind == GESTURE_AIM)
        control->cursor = gesture->cell;
    if ((result == PEN_CLICKED || (result == PEN_PASSED && gesture_is(gesture, ACTION_SELECT))) &&
        board_at(&network.board, control->cursor) != TILE_EMPTY)
        draft->board.tiles[control->cursor.row][control->cursor.column] ^= FIXED;
    return plan.count > 0;
}

/* Once the network is whole, the cells that it leaves are seen as the rocks that they will be. */
static void draw_board(Canvas *canvas, const Scene *scene, const Draft *draft)
{
    State network = network_of(draft);
    Scene shown = *scene;
    PenUse use = scene->control->pen.use;
    PipesLooks looks = {.cursor = use == PEN_DOWN || use == PEN_DRAGGED ? SIGN_PICKED : SIGN_CURSOR,
                        .draw_on_cells = pen_draw_marks};

    FOR_EACH_CELL (cell, &network.board) {
        if (use != PEN_DOWN && use != PEN_DRAGGED &&
            board_at(&scene->setup->board, cell) == PIPES_ROCK)
            board_set(&network.board, cell, PIPES_ROCK);
        if (board_at(&draft->board, cell) & FIXED)
            cells_add(&looks.fixed, cell);
    }
    looks.dry = looks.fixed;
    shown.state = &network;
    pipes_draw_board(canvas, &shown, &looks);
}

const Editor pipes_editor = {
    .guide = "Drag, or choose draw and use the arrows, from the water and round into a loop.",
    .remark = "Pipes go to the tray. Click one to fix it in place, as a clue.",
    .keys = keys,
    .key_count = COUNT_OF(keys),
    .tile_kinds = 2 * FIXED - 1,
    .shows_solution = true,
    .begin = begin,
    .finish = finish,
    .handle = handle,
    .paint = paint,
    .picture = picture,
    .draw_board = draw_board,
};
