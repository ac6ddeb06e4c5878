#include "modes/modes.h"
#include "ui/view/view.h"

#define DECLARE(name) extern const View name##_view;
#define LIST(name) &name##_view,
#define DECLARE_PUZZLE(name)                                                                       \
    extern const View name##_puzzle_view;                                                          \
    extern const Editor name##_editor;
#define LIST_EDITOR(name) [MODE_NUMBER_##name] = &name##_editor,
#define LIST_PUZZLE(name) [MODE_NUMBER_##name] = &name##_puzzle_view,
#define DECLARE_CLIMB(name) extern const View name##_climb_view;
#define LIST_CLIMB(name) [MODE_NUMBER_##name] = &name##_climb_view,
#define DECLARE_MINUTE(name) extern const View name##_minute_view;
#define LIST_MINUTE(name) [MODE_NUMBER_##name] = &name##_minute_view,

MODES(DECLARE)
PUZZLE_MODES(DECLARE_PUZZLE)
CLIMB_MODES(DECLARE_CLIMB)
MINUTE_MODES(DECLARE_MINUTE)

static View complete(View view, const View *ordinary)
{
#define INHERIT(part) (view.part = view.part ? view.part : ordinary->part)
    if (!view.keys) {
        view.keys = ordinary->keys;
        view.key_count = ordinary->key_count;
    }
    INHERIT(sizes);
    INHERIT(size_count);
    INHERIT(strip_rows);
    INHERIT(hides_refusals);
    INHERIT(clears_on_aim);
    INHERIT(launching);
    INHERIT(goal);
    INHERIT(draw_frame);
    INHERIT(draw_board);
    INHERIT(draw_panel);
    INHERIT(draw_icon);
    INHERIT(draw_legend);
    INHERIT(handle);
    INHERIT(preview);
    INHERIT(narrate);
    INHERIT(timing);
    INHERIT(next_beat);
    INHERIT(verdict);
    return view;
}

const View *mode_view(const Rules *rules)
{
    static const View *const stated[FORM_COUNT][MODE_COUNT] = {
        [FORM_ORDINARY] = {MODES(LIST)},
        [FORM_PUZZLE] = {PUZZLE_MODES(LIST_PUZZLE)},
        [FORM_CLIMB] = {CLIMB_MODES(LIST_CLIMB)},
        [FORM_MINUTE] = {MINUTE_MODES(LIST_MINUTE)},
    };
    static const Editor *const editors[MODE_COUNT] = {PUZZLE_MODES(LIST_EDITOR)};
    static View completed[FORM_COUNT][MODE_COUNT];
    int mode = mode_index(rules);
    View *view = &completed[rules->form][mode];

    if (!view->sizes)
        *view = complete(*stated[rules->form][mode], stated[FORM_ORDINARY][mode]);
    view->editor = editors[mode];
    return view;
}
