#include "ui/editor/editor.h"
#include "core/text.h"
#include "modes/get47/puzzle/rules.h"
#include "ui/view/tiles.h"

static void draw_brush(Canvas *canvas, int x, int y, Tile tile)
{
    tiles_draw_row(canvas, x, y, FACE_DIGIT, (char[]){(char)('0' + tile), '\0'});
}

/*
 * Plays out each first swap by always taking the first turn listed, and suggests the highest score
 * seen as the target.
 */
static Label advise(const Setup *puzzle)
{
    Plan firsts[SEARCH_TURNS_MAX], turns[SEARCH_TURNS_MAX];
    State opening = setup_opening(puzzle);
    int count = get47_search.list_turns(&opening, puzzle, firsts), highest = 0;

    for (int i = 0; i < count; i++) {
        State state = opening;

        turns[0] = firsts[i];
        do {
            state = search_after(&state, puzzle, turns);
            highest = max_int(highest, (int)state.score);
        } while (get47_search.list_turns(&state, puzzle, turns) > 0);
    }
    if (highest == 0)
        return (Label){"Let a swap make a run across."};
    return label_of("A target of %d would work.", highest);
}

const Editor get47_editor = {
    .guide = "Click, or type digits, so that swaps make runs. Try 4 4 2 4 in a row.",
    .tile_kinds = GET47_DIGITS,
    .palette = &(const EditorPalette){"digits", GET47_DIGITS, 4, NULL, draw_brush},
    .advise = advise,
};
