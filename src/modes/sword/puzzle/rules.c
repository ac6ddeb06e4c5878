#include "modes/sword/puzzle/rules.h"

static bool has_lost_monk(const Army *army)
{
    for (int i = 0; i < army->size; i++)
        if (army->units[i].kind == UNIT_MONK && army->units[i].hit_points == 0)
            return true;
    return false;
}

static const char *dead_end(const State *state, const Setup *setup)
{
    if (has_lost_monk(&SWORD(state)->army))
        return "the sword cut the monk";
    if (SWORD(state)->life == 0)
        return "the foes took your last life";
    return sword_pieces_left(state, setup) == 0 ? "no pieces are left" : NULL;
}

static bool check_setup(const Setup *setup, Flaw *flaw)
{
    Army army = army_from_board(&setup->board);

    if (army_foes(&army) == 0)
        return flaw_set(flaw, "board", "the board has no foe to slay");
    if (setup->supply.count == 0)
        return flaw_set(flaw, "supply", "a sword puzzle needs a supply line with its pieces");
    return setup->supply.count <= SWORD_PUZZLE_PIECES_MAX ||
           flaw_set(flaw, "supply", "the supply has %d pieces, but a puzzle has %d at most",
                    setup->supply.count, SWORD_PUZZLE_PIECES_MAX);
}

static void launch(State *state, const Setup *setup, Events *events)
{
    Sword *sword = SWORD(state);

    sword_land_piece(state, events);
    if (has_lost_monk(&sword->army))
        return;
    if (army_foes(&sword->army) == 0) {
        state->status = STATUS_WON;
        return;
    }
    sword_let_foes_act(state, events);
    if (sword_pieces_left(state, setup) > 0)
        sword->piece = piece_new(setup->supply.tiles[sword->pieces_used]);
}

static const char *make_move(State *state, const Setup *setup, Move move, Events *events)
{
    const char *cause = dead_end(state, setup);

    if (cause)
        return cause;
    if (move.verb == SWORD_LAUNCH)
        launch(state, setup, events);
    else if (!sword_steer(&SWORD(state)->piece, &state->board, move.verb))
        return "the piece does not fit there";
    return NULL;
}

static int list_facts(const State *state, Fact facts[FACTS_MAX])
{
    facts[0] = fact_number("foes", army_foes(&SWORD(state)->army));
    facts[1] = fact_number("life", SWORD(state)->life);
    return 2;
}

const Rules sword_puzzle_rules = {
    .name = "sword",
    .form = FORM_PUZZLE,
    .long_name = "sword-formula",
    .summary = "Slay every foe with these pieces",
    .options = sword_options,
    .option_count = SWORD_OPTION_MIRRORS + 1, /* The rest are about waves and the clock. */
    .verbs = sword_verbs,
    .verb_count = SWORD_VERB_COUNT,
    .turn_verb = SWORD_LAUNCH,
    .has_undo = true,
    .ranking = RANK_BY_FEWEST_MOVES,
    .symbols = ".12",
    .shape = sword_shape,
    .check_board = sword_check_board,
    .check_setup = check_setup,
    .start = sword_start,
    .move = make_move,
    .dead_end = dead_end,
    .facts = list_facts,
};
