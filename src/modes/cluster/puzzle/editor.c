#include "ui/editor/editor.h"
#include "core/text.h"
#include "modes/cluster/puzzle/rules.h"
#include "ui/view/tiles.h"

static void draw_brush(Canvas *canvas, int x, int y, Tile tile)
{
    tiles_draw_row(canvas, x, y, FACE_GEM, (char[]){(char)('0' + tile), '\0'});
}

static Label advise(const Setup *puzzle)
{
    int counts[CLUSTER_KINDS + 1] = {0};
    Label words = {"Some tile is always left."};

    FOR_EACH_CELL (cell, &puzzle->board)
        counts[board_at(&puzzle->board, cell)]++;
    for (int kind = CLUSTER_KINDS; kind > 0; kind--)
        if (counts[kind] > 0 && counts[kind] < CLUSTER_SMALLEST_GROUP)
            words = label_of("Add %d more %s.", CLUSTER_SMALLEST_GROUP - counts[kind],
                             (const char *const[]){"◆", "◎", "≡", "▲"}[kind - 1]);
    return words;
}

const Editor cluster_editor = {
    .guide = "Click, or type 1 to 4, to build a heap that clears in groups of three.",
    .tile_kinds = CLUSTER_KINDS,
    .palette = &(const EditorPalette){"colours", CLUSTER_KINDS, 4, NULL, draw_brush},
    .advise = advise,
};
