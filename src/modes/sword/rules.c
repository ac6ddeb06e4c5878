#include "modes/sword/rules.h"

#include <assert.h>
#include <string.h>

#include "core/util.h"

static_assert(sizeof(Sword) <= STATE_OWN_SIZE, "Sword must fit in State");

const Option sword_options[] = {
    [SWORD_OPTION_LIFE] = SWORD_LIFE_OPTION,
    [SWORD_OPTION_MIRRORS] = SWORD_MIRRORS_OPTION,
    [SWORD_OPTION_ENDLESS] = {"endless", OPTION_SWITCH, 0, 1, 0, "go on past wave 12", NULL},
    [SWORD_OPTION_UNTIMED] = SWORD_UNTIMED_OPTION,
};

const Verb sword_verbs[SWORD_VERB_COUNT] = {SWORD_VERBS};

bool sword_row_is_full(const Board *well, int row)
{
    return !memchr(well->tiles[row], TILE_EMPTY, WELL_COLUMNS);
}

int sword_full_rows(const Board *well)
{
    int count = 0;

    for (int row = 0; row < WELL_ROWS; row++)
        count += sword_row_is_full(well, row);
    return count;
}

bool sword_reaches_scabbard(const Board *well)
{
    for (int row = 0; row < SCABBARD_ROWS; row++)
        for (int column = 0; column < WELL_COLUMNS; column++)
            if (well->tiles[row][column] != TILE_EMPTY)
                return true;
    return false;
}

int sword_damage(const Board *well, const Unit *unit)
{
    if (board_at(well, unit_cell(unit)) == TILE_EMPTY)
        return 0;
    return unit_harm(unit, sword_row_is_full(well, unit->row) ? 2 : 1);
}

int sword_draw_points(const Board *well, const Army *army)
{
    int lost = 0;

    for (int i = 0; i < army->size; i++)
        if (unit_is_living_foe(&army->units[i]))
            lost += sword_damage(well, &army->units[i]);
    return SWORD_POINTS_A_HIT * lost * (1 + sword_full_rows(well));
}

/* Drawing at random from what is left in the bag is the same as shuffling it first. */
static Tile deal_piece(State *state, const Setup *setup)
{
    Sword *sword = SWORD(state);
    Tile kind = dealer_take_supply(&state->dealer, &setup->supply);

    if (kind != TILE_EMPTY)
        return kind;
    if (sword->in_bag == 0) {
        sword->in_bag =
            setup->options[SWORD_OPTION_MIRRORS] ? PIECE_KINDS_WITH_MIRRORS : PIECE_KINDS;
        for (int i = 0; i < sword->in_bag; i++)
            sword->bag[i] = (Tile)(i + 1);
    }

    int drawn = rng_below(&state->dealer.rng, sword->in_bag);
    kind = sword->bag[drawn];
    sword->bag[drawn] = sword->bag[--sword->in_bag];
    return kind;
}

void sword_bring_piece(State *state, Tile kind)
{
    Sword *sword = SWORD(state);

    sword->kind = kind;
    sword->piece = piece_new(kind);
    sword->hover_ends = state->clock + SWORD_HOVER_TIME;
    sword->moved_at = state->clock;
    sword->rested = 0;
}

void sword_bring_next_piece(State *state, const Setup *setup)
{
    Sword *sword = SWORD(state);

    sword_bring_piece(state, sword->next[0]);
    sword->next[0] = sword->next[1];
    sword->next[1] = deal_piece(state, setup);
}

void sword_draw(State *state, Events *events)
{
    Army *army = &SWORD(state)->army;
    int points = sword_draw_points(&state->board, army);
    CellSet cut = {0};

    for (int i = 0; i < army->size; i++)
        if (sword_damage(&state->board, &army->units[i]) > 0)
            cells_add(&cut, unit_cell(&army->units[i]));
    state->score += points;
    EMIT(events, state, .kind = SWORD_DRAWN, .cells = cut, .gain = points);
    for (int i = 0; i < army->size; i++)
        army->units[i].hit_points -= (uint8_t)sword_damage(&state->board, &army->units[i]);
    state->board = board_empty(WELL_COLUMNS, WELL_ROWS);
}

int sword_reward_wave(State *state)
{
    Sword *sword = SWORD(state);
    bool has_monk = army_has_monk(&sword->army);
    int bonus = 100 + 10 * max_int(0, 30 - sword->pieces_used) + (sword->hurt ? 0 : 100) +
                (has_monk ? 100 : 0);

    sword->life = (uint8_t)min_int(sword->life + 1 + SWORD_MONK_HEALS * has_monk, sword->full_life);
    return bonus;
}

static void end_wave(State *state, const Setup *setup, Events *events)
{
    Sword *sword = SWORD(state);
    int bonus = sword_reward_wave(state);

    state->score += bonus;
    EMIT(events, state, .kind = EVENT_LEVEL, .gain = bonus);
    if (sword->wave == LAST_WAVE && !setup->options[SWORD_OPTION_ENDLESS]) {
        state->status = STATUS_WON;
        return;
    }
    sword->army = army_for_wave(++sword->wave, &state->dealer.rng);
    sword->pieces_used = 0;
    sword->hurt = false;
}

void sword_take_strikes(State *state, const CellSet *strikers, int damage, Events *events)
{
    Sword *sword = SWORD(state);

    if (damage == 0)
        return;
    sword->hurt = true;
    sword->life = (uint8_t)max_int(0, sword->life - damage);
    EMIT(events, state, .kind = SWORD_STRUCK, .cells = *strikers, .loss = damage);
}

void sword_let_foes_act(State *state, Events *events)
{
    CellSet strikers;
    int damage = army_act(&SWORD(state)->army, &state->board, &strikers);

    sword_take_strikes(state, &strikers, damage, events);
}

CellSet sword_drop_piece(State *state, Events *events)
{
    Sword *sword = SWORD(state);
    Piece landed = piece_dropped(&sword->piece, &state->board);
    CellSet cells = piece_stamp(&landed, &state->board);

    sword->pieces_used++;
    EMIT(events, state, .kind = SWORD_LOCKED, .cells = cells);
    return cells;
}

void sword_land_piece(State *state, Events *events)
{
    sword_drop_piece(state, events);
    if (sword_reaches_scabbard(&state->board))
        sword_draw(state, events);
}

static void lock_piece(State *state, const Setup *setup, Events *events)
{
    const Sword *sword = SWORD(state);

    sword_land_piece(state, events);
    if (army_foes(&sword->army) == 0)
        end_wave(state, setup, events);
    else
        sword_let_foes_act(state, events);
    if (sword->life == 0)
        state->status = STATUS_OVER;
    if (state->status == STATUS_PLAYING)
        sword_bring_next_piece(state, setup);
}

/* Where a resting piece's present rest is counted from. */
static PlayTime rest_began(const Sword *sword)
{
    return sword->moved_at > sword->hover_ends ? sword->moved_at : sword->hover_ends;
}

bool sword_is_untimed(const Setup *setup)
{
    return setup->options[setup->rules->untimed_option - setup->rules->options];
}

PlayTime sword_deadline(const State *state, const Setup *setup)
{
    const Sword *sword = SWORD(state);

    if (sword_is_untimed(setup))
        return PLAY_TIME_NEVER;
    if (piece_rests(&sword->piece, &state->board))
        return rest_began(sword) + SWORD_LOCK_TIME - sword->rested;

    /* Falls keep the beat that began with the hover's end, so that no key delays one. */
    PlayTime beat = (PlayTime)max_int(300, 1000 - 50 * (sword->wave - 1));
    PlayTime fallen = state->clock > sword->hover_ends ? state->clock - sword->hover_ends : 0;
    return sword->hover_ends + (fallen / beat + 1) * beat;
}

void sword_tick(State *state, const Setup *setup, Events *events)
{
    Sword *sword = SWORD(state);

    if (piece_shift(&sword->piece, &state->board, 0, 1))
        sword->moved_at = state->clock;
    else
        setup->rules->move(state, setup, (Move){.verb = SWORD_LAUNCH}, events);
}

bool sword_steer(Piece *piece, const Board *well, int verb)
{
    if (verb == SWORD_CW || verb == SWORD_CCW)
        return piece_turn(piece, well, verb == SWORD_CW);
    return piece_shift(piece, well, (verb == SWORD_RIGHT) - (verb == SWORD_LEFT),
                       verb == SWORD_DOWN);
}

const char *sword_move(State *state, const Setup *setup, Move move, Events *events)
{
    Sword *sword = SWORD(state);
    Piece moved = sword->piece;

    if (move.verb == SWORD_LAUNCH) {
        lock_piece(state, setup, events);
        return NULL;
    }
    if (!sword_steer(&moved, &state->board, move.verb))
        return "the piece does not fit there";
    if (!sword_is_untimed(setup) && piece_rests(&sword->piece, &state->board) &&
        state->clock > rest_began(sword))
        sword->rested += (uint16_t)(state->clock - rest_began(sword));
    if (move.verb == SWORD_DOWN && state->clock < sword->hover_ends)
        sword->hover_ends = state->clock;
    sword->piece = moved;
    sword->moved_at = state->clock;
    return NULL;
}

Shape sword_shape(const Setup *setup)
{
    const char *pieces = setup->options[SWORD_OPTION_MIRRORS] ? ".1234567" : ".12345";

    return (Shape){WELL_COLUMNS, WELL_ROWS, UNIT_SYMBOLS, true, pieces};
}

const char *sword_check_board(const Board *board)
{
    if (sword_reaches_scabbard(board))
        return "foes stand in rows 4 to 10, under the sword";
    if (WELL_COLUMNS * WELL_ROWS - board_count_empty(board) > ARMY_MAX)
        return "a wave has ten foes at most, counting the monk";
    return NULL;
}

void sword_start(State *state, const Setup *setup)
{
    Sword *sword = SWORD(state);

    sword->wave = 1;
    sword->life = sword->full_life = (uint8_t)setup->options[SWORD_OPTION_LIFE];
    sword->army = setup->board.rows > 0 ? army_from_board(&setup->board)
                                        : army_for_wave(1, &state->dealer.rng);
    for (int i = 0; i < SWORD_PREVIEWS; i++)
        sword->next[i] = deal_piece(state, setup);
    sword_bring_next_piece(state, setup);
}

static int list_facts(const State *state, Fact facts[FACTS_MAX])
{
    facts[0] = fact_number("wave", SWORD(state)->wave);
    facts[1] = fact_number("life", SWORD(state)->life);
    return 2;
}

static const char *triumph(const State *state)
{
    (void)state;
    return "Victory";
}

const Rules sword_rules = {
    .name = "sword",
    .long_name = "sword-formula",
    .summary = "Cover the foes, then draw the sword",
    .options = sword_options,
    .option_count = COUNT_OF(sword_options),
    .untimed_option = &sword_options[SWORD_OPTION_UNTIMED],
    .verbs = sword_verbs,
    .verb_count = SWORD_VERB_COUNT,
    .medals = {2500, 4000, 6000},
    .untimed_medals = {3500, 4500, 6000},
    .symbols = ".12",
    .shape = sword_shape,
    .check_board = sword_check_board,
    .start = sword_start,
    .move = sword_move,
    .deadline = sword_deadline,
    .tick = sword_tick,
    .triumph = triumph,
    .facts = list_facts,
};
