/* The terminal's own cursor rests on what is chosen, where screen readers and magnifiers look. */
#include "terminal/link_play.h"

static bool is_at(Pty *pty, const void *context)
{
    const PtyPoint *wanted = context;
    const PtyPoint at = emulator_cursor(pty->emulator);

    return at.x == wanted->x && at.y == wanted->y;
}

static bool is_on_marker_of(Pty *pty, const void *row)
{
    const PtyPoint marker = pty_find(pty, "▸");

    return marker.y == pty_find(pty, row).y && is_at(pty, &marker);
}

static void it_follows_the_menu_and_lists(void **state)
{
    Pty *pty = link_start(*state, "");

    pty_send(pty, "jjj");
    pty_wait_until(pty, is_on_marker_of, "cluster", "the cursor on cluster");
    pty_send(pty, "kkkk ");
    pty_wait_gone(pty, "settings");
    pty_send(pty, "j");
    pty_wait_until(pty, is_on_marker_of, "get47", "the cursor on get47");
}

static bool is_above_key_bar(Pty *pty, const void *unused)
{
    (void)unused;
    return emulator_cursor(pty->emulator).y < pty_find(pty, KEY_BAR).y;
}

/* A click where the cursor rests must be a click on the chosen cell. */
static void it_follows_the_chosen_cell(void **state)
{
    static const Opening games[] = {
        {"pipes --seed 1", "lljjh", SAVED_GAME("pipes"), "place 2 3"},
        {"cluster --seed 1", "lljjhh", SAVED_GAME("cluster"), "clear 1 3"},
    };

    for (int i = 0; i < COUNT_OF(games); i++) {
        Pty *pty = link_start(*state, games[i].words);

        pty_send(pty, games[i].keys);
        link_repaint(pty);
        pty_wait_until(pty, is_above_key_bar, NULL, "the cursor to leave the key bar");
        pty_click(pty, emulator_cursor(pty->emulator));
        link_play(pty, "", *state, games[i].path, games[i].moves);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        sandboxed_test(it_follows_the_menu_and_lists),
        sandboxed_test(it_follows_the_chosen_cell),
    };

    return run_side_by_side(tests);
}
