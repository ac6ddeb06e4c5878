#include "modes/sword/puzzle/turns.h"

#include "modes/sword/puzzle/cells.h"

enum { FACINGS = 4, POSES_MAX = FACINGS * WELL_CELLS };

/* The piece after some quarter turns. Its places are those of its box's corner. */
typedef struct {
    WellCells blocks, gold; /* at the first place */
    WellCells fits, reached, landed;
    int first_alike; /* the first facing that looks the same */
} Facing;

typedef struct {
    int8_t column, row;
    uint8_t facing;
    uint8_t moves;      /* on the shortest way here */
    uint8_t verb, from; /* the last of them, and the pose before it */
} Pose;

static Facing face(const Piece *piece, WellCells empty)
{
    WellCells columns = WELL_TOP_ROW >> (piece->width - 1);
    Facing facing = {.fits = columns * WELL_LEFT_COLUMN};

    for (int i = 0; i < PIECE_CELLS; i++) {
        int offset = piece->cells[i].row * WELL_COLUMNS + piece->cells[i].column;

        facing.blocks |= (WellCells)1 << offset;
        facing.gold |= (WellCells)(piece->cells[i].block == BLOCK_GOLD) << offset;
        facing.fits &= empty >> offset;
    }
    return facing;
}

static void list_facings(const State *state, Facing facings[FACINGS])
{
    WellCells empty = WELL_ALL & ~well_blocks(&state->board);
    Piece piece = SWORD(state)->piece;

    for (Facing *facing = facings; facing < facings + FACINGS; facing++) {
        *facing = face(&piece, empty);
        while (facings[facing->first_alike].blocks != facing->blocks ||
               facings[facing->first_alike].gold != facing->gold)
            facing->first_alike++;
        piece = piece_turned(&piece, true);
    }
}

static WellCells place_of(Pose pose)
{
    return well_cell((Cell){pose.column, pose.row});
}

static bool shift(Pose *pose, const Facing facings[], Cell by)
{
    Cell to = {pose->column + by.column, pose->row + by.row};

    if (to.column < 0 || to.column >= WELL_COLUMNS || to.row < 0 ||
        !(facings[pose->facing].fits & well_cell(to)))
        return false;
    pose->column = (int8_t)to.column;
    pose->row = (int8_t)to.row;
    return true;
}

/* As sword_steer. */
static bool steer(Pose *pose, const Facing facings[], int verb)
{
    if (verb != SWORD_CW && verb != SWORD_CCW)
        return shift(pose, facings,
                     (Cell){(verb == SWORD_RIGHT) - (verb == SWORD_LEFT), verb == SWORD_DOWN});
    pose->facing = (pose->facing + (verb == SWORD_CW ? 1 : FACINGS - 1)) % FACINGS;
    for (int i = 0; i < PIECE_KICKS; i++)
        if (shift(pose, facings, piece_kicks[i]))
            return true;
    return false;
}

/* Breadth first, from poses[0], and no further than a Plan can hold along with the launch. */
static int list_poses(Facing facings[FACINGS], Pose poses[POSES_MAX])
{
    static const uint8_t verbs[] = {SWORD_CW, SWORD_CCW, SWORD_LEFT, SWORD_RIGHT, SWORD_DOWN};
    int count = 1;

    facings[0].reached = place_of(poses[0]);
    for (int from = 0; from < count && poses[from].moves + 1 < PLAN_MAX; from++) {
        for (int i = 0; i < COUNT_OF(verbs); i++) {
            Pose pose = poses[from];

            if (!steer(&pose, facings, verbs[i]) || (facings[pose.facing].reached & place_of(pose)))
                continue;
            facings[pose.facing].reached |= place_of(pose);
            pose.moves++;
            pose.verb = verbs[i];
            pose.from = (uint8_t)from;
            poses[count++] = pose;
        }
    }
    return count;
}

static void write_turn(const Pose poses[], const Pose *last, Plan *turn)
{
    turn->count = last->moves + 1;
    turn->moves[last->moves] = (Move){.verb = SWORD_LAUNCH};
    for (const Pose *pose = last; pose != poses; pose = &poses[pose->from])
        turn->moves[pose->moves - 1] = (Move){.verb = pose->verb};
}

int sword_list_turns(const State *state, const Setup *setup, Plan turns[SEARCH_TURNS_MAX])
{
    Facing facings[FACINGS];
    Pose poses[POSES_MAX];
    int count = 0;

    if (setup->rules->dead_end(state, setup))
        return 0;
    list_facings(state, facings);
    poses[0] = (Pose){.column = SWORD(state)->piece.column, .row = SWORD(state)->piece.row};
    for (const Pose *pose = poses, *end = poses + list_poses(facings, poses); pose < end; pose++) {
        Facing *facing = &facings[facings[pose->facing].first_alike];
        WellCells place = place_of(*pose);

        while (facing->fits & place << WELL_COLUMNS)
            place <<= WELL_COLUMNS;
        if (!(facing->landed & place))
            write_turn(poses, pose, &turns[count++]);
        facing->landed |= place;
    }
    return count;
}
