/* sword's views: the tables that join their parts, with the help and the icon. */
#include "modes/sword/climb/view.h"
#include "modes/sword/rules.h"
#include "modes/sword/view/blocks.h"
#include "modes/sword/view/controls.h"
#include "modes/sword/view/effects.h"
#include "modes/sword/view/foes.h"
#include "modes/sword/view/panel.h"
#include "modes/sword/view/well.h"
#include "modes/sword/view/words.h"

static const Hint keys[] = {
    {ACTION_SELECT, "launch"},
    {ACTION_SPECIAL, "rotate"},
    {ACTION_LEFT, "steer"},
    {ACTION_REVERSE, "rotate back"},
};

/* The last column needs no gap. */
static const CellSize sizes[] = {
    {13, 4, -1, 0, 0, 1}, {13, 3, -1, 0, 0, 1}, {9, 3, -1, 0, 0, 1},
    {9, 2, -1, 0, 0, 1},  {7, 2, -1, 0, 0, 1},  {7, 1, -1, 0, 0, 1},
};

static void draw_icon(Canvas *canvas, int x, int y)
{
    Rect block = {x, y, SMALL_SPRITE_WIDTH, SMALL_SPRITE_HEIGHT};

    canvas_fill(canvas, block, STYLE(INK_PLAIN, .ground = block_ink(BLOCK_STEEL)), ' ');
    unit_sprite_draw(canvas, x, y, (Pose){.kind = UNIT_IMP});
    unit_sprite_draw(canvas, x + SMALL_SPRITE_WIDTH + 1, y, (Pose){.kind = UNIT_KING});
}

/* An ogre in each of the states that its labels tell of. */
static int draw_legend(Canvas *canvas, int x, int y)
{
    enum { FACE_WIDTH = 8, PITCH = SMALL_SPRITE_HEIGHT + 1 };
    static const struct {
        Outlook outlook;
        const char *words;
    } samples[] = {
        {{0}, "strikes in 5 moves; has 3 hit points"},
        {{.cover = BLOCK_STEEL, .loss = 1}, "under steel: the sword will take 1"},
        {{.cover = BLOCK_GOLD, .loss = 1, .is_pinned = true},
         "pinned by gold: its count stands still"},
    };
    const Unit ogre = {.kind = UNIT_OGRE, .hit_points = 3, .count = 5};

    for (int i = 0; i < COUNT_OF(samples); i++) {
        Rect face = {x, y + i * PITCH, FACE_WIDTH, SMALL_SPRITE_HEIGHT};

        foe_draw(canvas, face, &ogre, samples[i].outlook);
        face.x += FACE_WIDTH + 2;
        face.width = LEGEND_WIDTH - FACE_WIDTH - 2;
        canvas_wrap(canvas, face, PLAIN, samples[i].words);
    }
    return COUNT_OF(samples) * PITCH - 1;
}

#define CUTTING_RULES                                                                              \
    "Pieces fall through the foes and stack up. A block that reaches the sword draws it: each "    \
    "covered foe loses a hit point, or two in a full row, and the blocks go.\n\n"                  \
    "Each piece that lands is a move, and every foe counts them down to its strike. Foxes and "    \
    "kings also pace. A foe under gold is pinned, and does neither.\n\n"

#define MOUSE_RULES                                                                                \
    "Click beside the piece to steer it, on it to rotate it, and beneath it to launch."

static const Launching launching = {SWORD_LAUNCH, SWORD_LOCKED};

const View sword_view = {
    .goal = "Cover the foes with blocks. Then stack up to the sword, and it cuts them.",
    .rules = CUTTING_RULES
    "Slay every foe to end the wave and heal 1. Spare the monk to heal 2 more. Cuts, full rows "
    "and quick, unhurt waves score.\n\n" MOUSE_RULES,
    .keys = keys,
    .key_count = COUNT_OF(keys),
    .sizes = sizes,
    .size_count = COUNT_OF(sizes),
    .strip_rows = 3,
    .hides_refusals = true,
    .launching = &launching,
    .draw_frame = well_draw_frame,
    .draw_board = well_draw,
    .draw_panel = sword_draw_panel,
    .draw_icon = draw_icon,
    .draw_legend = draw_legend,
    .handle = sword_handle,
    .preview = sword_preview,
    .narrate = sword_narrate,
    .timing = effects_timing,
    .verdict = sword_verdict,
};

const View sword_climb_view = {
    .goal =
        "Cover foes and stack up to the sword to cut them. Cover them all, and it cuts at once.",
    .rules = CUTTING_RULES
    "Slay every foe to end the wave and heal 1. Spare the monk to heal 2 more. A boss's fall heals "
    "6 more, and multiplies later points.\n\n"
    "Cover every foe that is left, and the sword cuts at once and 1 deeper. That slays a lone foe "
    "outright, unless it is a boss.\n\n" MOUSE_RULES,
    .boon_pictures = sword_boon_pictures,
    .boss_faces = sword_boss_faces,
    .family_inks = sword_family_inks,
    .reserve = sword_reserve,
};

const View sword_puzzle_view = {
    .miniature = {u"·██████", (const Ink[]){INK_FRAME, INK_PINK, INK_TEAL, INK_GREEN, INK_ORANGE,
                                            INK_RED, INK_BLUE}},
    .goal = "Cover every foe, then stack up to the sword to cut them.",
    .rules = CUTTING_RULES
    "Slay them all before your pieces or your life run out, and spare the monk. Par is the "
    "fewest moves. A piece waits for you: steer it down to slide it under another.\n\n" MOUSE_RULES,
    .strip_rows = 5,
    .narrate = sword_narrate_puzzle,
    .verdict = sword_puzzle_verdict,
};
