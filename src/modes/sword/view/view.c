/* sword's views: the tables that join their parts, with the help and the icon. */
#include "modes/sword/climb/rules.h"
#include "modes/sword/rules.h"
#include "modes/sword/view/blocks.h"
#include "modes/sword/view/controls.h"
#include "modes/sword/view/effects.h"
#include "modes/sword/view/panel.h"
#include "modes/sword/view/units.h"
#include "modes/sword/view/well.h"
#include "modes/sword/view/words.h"

static const Hint keys[] = {
    {ACTION_SELECT, "launch"},
    {ACTION_SPECIAL, "turn"},
    {ACTION_LEFT, "move"},
    {ACTION_REVERSE, "turn back"},
};

static const CellSize sizes[] = {
    {12, 4, 0, 0, 0, 1}, {12, 3, 0, 0, 0, 1}, {8, 3, 0, 0, 0, 1},
    {8, 2, 0, 0, 0, 1},  {6, 2, 0, 0, 0, 1},  {6, 1, 0, 0, 0, 1},
};

static void draw_icon(Canvas *canvas, int x, int y)
{
    Rect block = {x, y, SMALL_SPRITE_WIDTH, SMALL_SPRITE_HEIGHT};

    canvas_fill(canvas, block, STYLE(INK_PLAIN, .ground = INK_STEEL_GLAZE), ' ');
    unit_sprite_draw(canvas, x, y, (Pose){.kind = UNIT_IMP});
    unit_sprite_draw(canvas, x + SMALL_SPRITE_WIDTH + 1, y, (Pose){.kind = UNIT_KING});
}

/* Two units to a row, and then what the badges and the blocks mean. */
static int draw_legend_up_to(Canvas *canvas, int x, int y, UnitKind last)
{
    enum { NAME_INDENT = SMALL_SPRITE_WIDTH + 1, PITCH = SMALL_SPRITE_HEIGHT + 1 };
    int rows = (int)last / 2;

    for (UnitKind kind = UNIT_IMP; kind <= last; kind++) {
        const UnitType *type = unit_type(kind);
        int place = (int)kind - UNIT_IMP;
        int left = x + place % 2 * LEGEND_WIDTH / 2;
        int top = y + place / 2 * PITCH;

        unit_sprite_draw(canvas, left, top, (Pose){.kind = kind});
        canvas_text(canvas, left + NAME_INDENT, top, BOLD(unit_ink(kind)), type->name);
        if (kind == UNIT_MONK)
            canvas_text(canvas, left + NAME_INDENT, top + 1, FAINT, "a friend");
        else
            canvas_print(canvas, left + NAME_INDENT, top + 1, FAINT, "deals %d", type->strike);
    }
    y += rows * PITCH;
    canvas_text(canvas, x, y, PLAIN, canvas->is_ascii ? "h hit points" : "● hit points");
    canvas_text(canvas, x + LEGEND_WIDTH / 2, y++, PLAIN, "† to its strike");
    block_draw(canvas, (Rect){x, y, 3, 1}, BLOCK_STEEL, BLOCK_IN_PLAY);
    canvas_text(canvas, x + 4, y, PLAIN, "steel");
    block_draw(canvas, (Rect){x + LEGEND_WIDTH / 2, y, 3, 1}, BLOCK_GOLD, BLOCK_IN_PLAY);
    canvas_text(canvas, x + LEGEND_WIDTH / 2 + 4, y, PLAIN, "gold ◆ pins");
    return rows * PITCH + 2;
}

static int draw_legend(Canvas *canvas, int x, int y)
{
    return draw_legend_up_to(canvas, x, y, UNIT_MONK);
}

static int draw_climb_legend(Canvas *canvas, int x, int y)
{
    return draw_legend_up_to(canvas, x, y, UNIT_SHADE);
}

static void add_boon_keys(const State *state, Hints *hints)
{
    if (climb_held(state, SWORD_HOLD))
        hints_add(hints, ACTION_UNDO, "hold");
}

static const Sprite boon_pictures[SWORD_BOON_COUNT] = {
    [SWORD_PIERCE] = {"...#...", ".#####.", "...#...", "..###..", "...#..."},
    [SWORD_BURN] = {"...#...", "..##.#.", ".#####.", "###.###", ".##.##."},
    [SWORD_ECHO] = {"....#...#", "...#...#.", "..#...#..", ".#...#...", "#...#...."},
    [SWORD_BURST] = {"#..#..#", "..###..", "###.###", "..###..", "#..#..#"},
    [SWORD_HOLD] = {"#..##..#", "#..##..#", "#......#", "#......#", "########"},
    [SWORD_MORTAR] = {"###.###.#", ".........", "#.###.###", ".........", "###.###.#"},
    [SWORD_GILD] = {".#####.", "##.#.##", ".#####.", "..###..", "...#..."},
    [SWORD_PARRY] = {"#######", "###.###", "###.###", ".#####.", "...#..."},
    [SWORD_THIRST] = {"#######", ".#####.", "..###..", "...#...", ".#####."},
    [SWORD_DAZE] = {"#######", "#......", "#.#####", "#.....#", "#######"},
    [SWORD_VIGOR] = {".##.##.", "#######", ".#####.", "..###..", "...#..."},
};

#define CUTTING_RULES                                                                               \
    "Pieces fall through the units and stack up. A block that reaches the scabbard draws the "      \
    "sword: each covered unit loses a hit point, or two in a full row, and the blocks go.\n\n"      \
    "After each piece, every foe's † counts down, and at 0 it strikes you. Foxes and kings also " \
    "pace. A foe under gold is pinned, and does neither.\n\n"

#define MOUSE_RULES "Click beside the piece to move it, on it to turn it, and beneath it to launch."

#define SHARED_PARTS                                                                               \
    .keys = keys, .key_count = COUNT_OF(keys), .sizes = sizes, .size_count = COUNT_OF(sizes),      \
    .hides_refusals = true, .launching = &launching, .draw_frame = well_draw_frame,                \
    .draw_board = well_draw, .draw_icon = draw_icon, .handle = sword_handle,                       \
    .preview = sword_preview, .timing = effects_timing

static const Launching launching = {SWORD_LAUNCH, SWORD_LOCKED};

const View sword_view = {
    SHARED_PARTS,
    .goal = "Cover the foes with blocks. Then stack up to the scabbard, to draw the sword and cut "
            "them.",
    .rules = CUTTING_RULES
    "Slay every foe to end the wave and heal 1. Spare the monk to heal 2 more. Cuts, full rows "
    "and quick, unhurt waves score.\n\n" MOUSE_RULES,
    .strip_rows = 5,
    .draw_legend = draw_legend,
    .draw_panel = sword_draw_panel,
    .narrate = sword_narrate,
    .verdict = sword_verdict,
};

const View sword_climb_view = {
    SHARED_PARTS,
    .goal = "Cover the foes, then stack up to the scabbard to cut them and win a boon.",
    .rules = CUTTING_RULES
    "Slay every foe to end the level and heal 1. Spare the monk to heal 2 more. ○ and → show what "
    "a launch would take. Each boss slain multiplies later points.\n\n"
    "The witch summons imps. A single hit cannot harm the golem. The dragon cannot be pinned. The "
    "shade strikes if a draw misses it.\n\n" MOUSE_RULES,
    .strip_rows = 5,
    .boon_pictures = boon_pictures,
    .draw_legend = draw_climb_legend,
    .draw_panel = sword_draw_panel,
    .add_keys = add_boon_keys,
    .narrate = sword_narrate,
    .verdict = sword_verdict,
};

const View sword_puzzle_view = {
    SHARED_PARTS,
    .goal = "Cover every foe, then stack up into the red scabbard to draw the sword.",
    .rules = CUTTING_RULES
    "Slay them all before your pieces or your life run out, and spare the monk. Par is the "
    "fewest pieces. A piece waits for you: move it down to slide it under another.\n\n" MOUSE_RULES,
    .strip_rows = 6,
    .draw_legend = draw_legend,
    .draw_panel = sword_draw_puzzle_panel,
    .narrate = sword_narrate_puzzle,
    .verdict = sword_puzzle_verdict,
};
