#include "modes/diamond/minute/rules.h"

#include "core/util.h"
#include "modes/groups.h"

enum { KINDS = 3, OPTION_SKIP = MINUTE_OPTION_GOLD + 1, SKIP_MAX = 999 };

/* In percent: what careful play must make of plain play's score, and gold of careful play's. */
enum { CARE_PAYS = 200, GOLD_SHARE = 90, GOLD_STEP = 100 };

static const Option options[] = {
    {"gold", OPTION_NUMBER, GOLD_STEP, 99999, 15000, "the score that earns gold", NULL},
    {"skip", OPTION_NUMBER, 0, SKIP_MAX, 0, "boards that are dealt and thrown away first", NULL},
};

static const Verb verbs[] = {{"clear", TAKES_CELL}};

/* The largest group, or none. One of the `saved` kind is left until there is no other. */
static Bits pick_group(const Board *board, Tile saved)
{
    Bits by_tile[KINDS + 1] = {0}, groups[GROUPS_MAX], best = 0;
    int most = 0;

    bits_sort_tiles(board, by_tile);
    for (int i = groups_list(by_tile, KINDS, groups); i-- > 0;) {
        int worth = bits_count(groups[i]) + (groups[i] & by_tile[saved] ? 0 : BOARD_MAX_CELLS);

        if (worth > most) {
            most = worth;
            best = groups[i];
        }
    }
    return best;
}

/* Pairs score too little to be worth the seconds, so a board that has nothing more is done. */
static bool is_done(const Board *board)
{
    return bits_count(pick_group(board, TILE_EMPTY)) < 3;
}

typedef struct {
    int points;
    Cell first;
} Line;

static Line play_out(Board board, Tile saved)
{
    Line line = {0};

    while (!is_done(&board)) {
        Bits group = pick_group(&board, saved);
        CellSet cells = board_flood(&board, bits_cell(group));

        if (line.points == 0)
            line.first = bits_cell(group);
        line.points += diamond_points(bits_count(group));
        board_remove(&board, &cells);
        board_fall(&board);
    }
    return line;
}

/* Careful play saves whichever kind pays best. Plain play saves none. */
static Line careful_line(const Board *board)
{
    Line best = {0};

    for (int saved = TILE_EMPTY; saved <= KINDS; saved++) {
        Line line = play_out(*board, (Tile)saved);

        if (line.points > best.points)
            best = line;
    }
    return best;
}

Cell minute_choose(const Board *board)
{
    return careful_line(board).first;
}

static Shape shape(const Setup *setup)
{
    (void)setup;
    return (Shape){DIAMOND_SIZE, DIAMOND_SIZE, ".123", false, NULL};
}

static void deal(State *state)
{
    do
        board_deal(&state->board, &state->dealer.rng, KINDS);
    while (is_done(&state->board));
}

static void start(State *state, const Setup *setup)
{
    DIAMOND(state)->level = 1;
    DIAMOND(state)->level_ends = DIAMOND_LEVEL_TIME;
    for (int i = 0; i <= setup->options[OPTION_SKIP]; i++)
        deal(state);
}

/* Skips to boards on which no hurry can make up for a lack of thought. */
static void tune(Setup *setup)
{
    for (int *skip = &setup->options[OPTION_SKIP];; ++*skip) {
        State state = setup_opening(setup);
        int careful = 0, plain = 0;

        for (int i = 0; i < MINUTE_BOARDS; i++, deal(&state)) {
            careful += careful_line(&state.board).points;
            plain += play_out(state.board, TILE_EMPTY).points;
        }
        setup->options[MINUTE_OPTION_GOLD] = careful * GOLD_SHARE / 100 / GOLD_STEP * GOLD_STEP;
        if (100 * careful >= CARE_PAYS * plain || *skip == SKIP_MAX)
            return;
    }
}

static const char *make_move(State *state, const Setup *setup, Move move, Events *events)
{
    if (board_at(&state->board, move_cell(move)) == TILE_EMPTY)
        return "there is no gem there";

    CellSet group = board_flood(&state->board, move_cell(move));
    int points = diamond_points(cells_count(&group));

    state->score += points;
    EMIT(events, state, .kind = EVENT_CLEARED, .move = move, .cells = group, .gain = points);
    rules_collapse(state, setup, &group, 0, events);
    if (!is_done(&state->board))
        return NULL;
    if (DIAMOND(state)->level == MINUTE_BOARDS) {
        state->status = STATUS_OVER;
    } else {
        DIAMOND(state)->level++;
        deal(state);
        EMIT(events, state, .kind = EVENT_DEALT);
    }
    return NULL;
}

const Rules diamond_minute_rules = {
    .name = "diamond",
    .form = FORM_MINUTE,
    .summary = "Score all you can from three boards in one minute",
    .options = options,
    .option_count = COUNT_OF(options),
    .verbs = verbs,
    .verb_count = COUNT_OF(verbs),
    .medals = {30, 70, 100},
    .symbols = ".123",
    .shape = shape,
    .start = start,
    .move = make_move,
    .deadline = diamond_deadline,
    .tick = diamond_run_out_of_time,
    .tune = tune,
};
