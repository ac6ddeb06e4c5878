#include "modes/sword/puzzle_search.h"

#include <string.h>

/* Cells of the well, in reading order from the lowest bit. */
typedef uint64_t Cells;

enum { WELL_CELLS = WELL_COLUMNS * WELL_ROWS, FACINGS = 4, POSES_MAX = FACINGS * WELL_CELLS };

/* A place that the keys can bring the piece to, and the shortest way there. */
typedef struct {
    Piece piece;
    uint8_t facing; /* in quarter turns */
    uint8_t verb;   /* the last move */
    uint8_t from;   /* the pose before that move */
    uint8_t moves;
} Pose;

static Cells cells_of(Cell cell)
{
    return (Cells)1 << (cell.row * WELL_COLUMNS + cell.column);
}

/* Breadth first, by the moves that a player has. Pose 0 is where the piece is now. */
static int list_poses(const State *state, Pose poses[POSES_MAX])
{
    static const uint8_t verbs[] = {SWORD_CW, SWORD_CCW, SWORD_LEFT, SWORD_RIGHT, SWORD_DOWN};
    const Piece *piece = &SWORD(state)->piece;
    Cells met[FACINGS] = {cells_of((Cell){piece->column, piece->row})};
    int count = 1;

    poses[0] = (Pose){.piece = *piece};
    for (int from = 0; from < count; from++) {
        for (int i = 0; i < COUNT_OF(verbs); i++) {
            Pose pose = poses[from];

            if (!sword_steer(&pose.piece, &state->board, verbs[i]))
                continue;

            int turned = (verbs[i] == SWORD_CW) - (verbs[i] == SWORD_CCW);
            int facing = (pose.facing + FACINGS + turned) % FACINGS;
            Cells corner = cells_of((Cell){pose.piece.column, pose.piece.row});

            if (!(met[facing] & corner))
                poses[count++] = (Pose){pose.piece, (uint8_t)facing, verbs[i], (uint8_t)from,
                                        (uint8_t)(pose.moves + 1)};
            met[facing] |= corner;
        }
    }
    return count;
}

static uint64_t blocks_of(const Piece *piece)
{
    uint64_t blocks = (uint64_t)(piece->row * WELL_COLUMNS + piece->column) << 32;

    for (int i = 0; i < PIECE_CELLS; i++) {
        PieceCell cell = piece->cells[i];

        blocks |= (uint64_t)cell.block << 2 * (cell.row * PIECE_CELLS + cell.column);
    }
    return blocks;
}

static int list_turns(const State *state, const Setup *setup, Plan turns[SEARCH_TURNS_MAX])
{
    Pose poses[POSES_MAX];
    uint64_t landings[SEARCH_TURNS_MAX];
    int pose_count = setup->rules->dead_end(state, setup) ? 0 : list_poses(state, poses);
    int count = 0;

    for (const Pose *pose = poses; pose < poses + pose_count; pose++) {
        Piece landed = piece_dropped(&pose->piece, &state->board);
        int same = 0;

        landings[count] = blocks_of(&landed);
        while (landings[same] != landings[count])
            same++;
        if (same < count || pose->moves >= PLAN_MAX)
            continue;

        Plan *turn = &turns[count++];
        turn->count = pose->moves + 1;
        turn->moves[pose->moves] = (Move){.verb = SWORD_LAUNCH};
        for (const Pose *step = pose; step != poses; step = &poses[step->from])
            turn->moves[step->moves - 1] = (Move){.verb = step->verb};
    }
    return count;
}

static uint64_t key(const State *state)
{
    const Sword *sword = SWORD(state);
    uint64_t hash = search_hash((uint64_t)sword->pieces_used << 8 | sword->life, state->board.tiles,
                                sizeof state->board.tiles);

    return search_hash(hash, &sword->army, sizeof sword->army);
}

const Search sword_search = {.list_turns = list_turns, .key = key};
