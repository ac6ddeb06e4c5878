#include "bench/skill.h"
#include "modes/sword/tactics.h"

enum { QUICK = 150 };

static void drop_anywhere(Sight *sight, Turn *turn)
{
    Plan drops[BEAM_TURNS_MAX];
    int count = sword_list_drops(&sight->state, &sight->state, drops);

    turn->plan = drops[rng_below(&sight->rng, count)];
    turn->think = turn->pace = QUICK;
}

/* Puts the piece over as many foes as it can, and of such places takes the highest. */
static void cover_most(Sight *sight, Turn *turn)
{
    const Army *army = &SWORD(&sight->state)->army;
    Plan drops[BEAM_TURNS_MAX];
    int count = sword_list_drops(&sight->state, &sight->state, drops);
    int best = -1;

    for (int i = 0; i < count; i++) {
        Piece piece = SWORD(&sight->state)->piece;

        for (int move = 0; move + 1 < drops[i].count; move++)
            sword_steer(&piece, &sight->state.board, drops[i].moves[move].verb);
        piece = piece_dropped(&piece, &sight->state.board);

        int value = WELL_ROWS - piece.row;
        for (int k = 0; k < PIECE_CELLS; k++) {
            const Unit *unit = army_at(army, piece_cell(&piece, k));

            value += unit && unit_is_living_foe(unit) ? WELL_ROWS : 0;
        }
        if (value > best) {
            best = value;
            turn->plan = drops[i];
        }
    }
    turn->think = turn->pace = QUICK;
}

const Abuse sword_abuses[] = {
    {"dropping anywhere", drop_anywhere}, {"most covered", cover_most}, {0}};
