/* What a mode's view provides: how its game looks, and how gestures become its moves. */
#ifndef UI_VIEW_VIEW_H
#define UI_VIEW_VIEW_H

#include "core/rules.h"
#include "modes/modes.h"
#include "ui/draw/sprite.h"
#include "ui/draw/widgets.h"
#include "ui/view/cursor.h"
#include "ui/view/panel.h"
#include "ui/view/tip.h"

enum { ICON_WIDTH = 11, ICON_HEIGHT = 2, LEGEND_WIDTH = 30, KEYS_IN_BAR = 3 };

typedef enum {
    PEN_UP,
    PEN_DOWN,    /* the arrows draw */
    PEN_MARKING, /* the next arrow names a side */
    PEN_OUTSIDE, /* from here on the mouse's button is down; it has not yet been on the board */
    PEN_PRESSED, /* it has stayed in one cell */
    PEN_DRAGGED,
} PenUse;

enum { TRAIL_MAX = 64 };

/* For a game in which lines are drawn from cell to cell. */
typedef struct {
    PenUse use;
    int steps;
    uint8_t trail[TRAIL_MAX]; /* the Direction of each of the latest steps that drew something */
} Pen;

/* What the player has in hand. It is no part of the game. */
typedef struct {
    Cell cursor;
    int aimed_column; /* the first of two digits, or 0 */
    Instant aimed_at;
    bool has_acted_by_digit; /* with the last key */
    bool is_picked;          /* the tile under the cursor is held */
    bool is_dragging;
    bool has_placed; /* on the cell under the cursor, with the last key or click */
    Tile in_hand;    /* the last one chosen from a puzzle's supply, or TILE_EMPTY */
    bool has_jumped; /* a click or two digits, not an arrow, put the cursor where it is */
    bool insists; /* `in_hand` was chosen for this cell, and is offered even if it does not fit */
    Pen pen;
} Control;

typedef enum {
    GESTURE_ACTION,
    GESTURE_AIM, /* two digits named `cell` */
    GESTURE_PRESS,
    GESTURE_DRAG,
    GESTURE_RELEASE,
} GestureKind;

typedef struct {
    GestureKind kind;
    Action action;
    Cell cell; /* may be off the board */
    bool is_on_board;
    Direction side;  /* of the cell, that the mouse is at; DIRECTION_COUNT in the middle */
    bool is_shifted; /* of an arrow */
    int item;        /* of the view's own button under a press, or NO_ITEM */
} Gesture;

/* One frame of a game. */
typedef struct {
    const Setup *setup;
    const State *state;
    uint32_t moves;
    const Event *event;     /* being animated, or NULL */
    int frame, frames;      /* of that event; frame counts from 0 */
    int uncounted;          /* points that the score on the panel has yet to count up */
    const Control *control; /* NULL where nobody is playing */
    const Tip *tip;         /* or NULL */
    Sign tip_sign;          /* SIGN_TIP, or SIGN_LESSON */
    bool is_hidden;         /* only the frame and the panel are drawn */
    CellSet nudged;         /* the cells that a puzzle's nudge marks */
    Grid grid;
} Scene;

/* No frames means that the event is not animated. */
typedef struct {
    int frames, frame_time;
    bool stops_clock, rings_bell;
} Timing;

/* Of a game whose pieces fall. Its launches are guarded against slips: see ui/play/launch.h. */
typedef struct {
    uint8_t verb;     /* drops the piece for good, and is what ACTION_SELECT asks for */
    EventKind locked; /* a piece came to rest */
} Launching;

/* A puzzle's board at one character to a cell, for the map. Both lists go by tile. */
typedef struct {
    const Glyph *glyphs;
    const Ink *inks; /* NULL for the colours of tiles */
} Miniature;

typedef struct Editor Editor;

/*
 * The view of a puzzle or a climb states only what differs: mode_view fills in the rest from the
 * ordinary game's, except for best_possible.
 */
struct View {
    const char *goal;  /* one or two sentences, for the ready screen */
    const char *rules; /* paragraphs, for the help screen */
    const Hint *keys;  /* the mode's own; past KEYS_IN_BAR, only the help has them */
    int key_count;
    const CellSize *sizes; /* largest first; the last fits the smallest screen */
    int size_count;
    int strip_rows;             /* the panel's height under the board, where there is room */
    bool crops_to_heap;         /* cells above and beside the first heap stay empty, and are cut */
    bool hides_refusals;        /* a refused move gets no message, as the player can see why */
    bool clears_on_aim;         /* two digits play the cell, and do not just go to it */
    const Launching *launching; /* or NULL */
    /* A climb's, in the order of its tables. A picture or a face is up to 9 pixels wide. */
    const Sprite *boon_pictures, *boss_faces;
    const Ink *family_inks;
    Miniature miniature;
    const Editor *editor; /* of the game's puzzles; mode_view fills it in */

    /* The frame stays when a pause hides the board. */
    void (*draw_frame)(Canvas *canvas, const Scene *scene);
    void (*draw_board)(Canvas *canvas, const Scene *scene);
    /* Its state's score is the one to show, which is short by scene->uncounted. */
    void (*draw_panel)(Panel *panel, const Scene *scene);
    void (*draw_icon)(Canvas *canvas, int x, int y);
    /* Returns its height. */
    int (*draw_legend)(Canvas *canvas, int x, int y);

    /* Where the cursor starts, if not at the top left. Optional. */
    Cell (*first_cursor)(const State *state);
    /* Adds the keys that only some positions have, such as those of boons. Optional. */
    void (*add_keys)(const State *state, Hints *hints);
    /* Adds the moves that a gesture asks for. Arrows that it leaves alone move the cursor. */
    void (*handle)(Control *control, const State *state, const Gesture *gesture, Plan *plan);
    /*
     * What the move in hand, or the tip, would do, in words that cannot be taken for what was
     * done. One in INK_FAINT is a mere remark, and gives way to the last move's story.
     */
    void (*preview)(const Scene *scene, Message *message);
    /* What an event did, added to what the move's earlier events said. */
    void (*narrate)(const Event *event, Message *message);
    Timing (*timing)(const Event *event);
    /* When a running clock next needs showing, though the game does not change. Optional. */
    PlayTime (*next_beat)(const State *state);
    /* The most that a game can still score, if it scores only as it ends. Optional. */
    int64_t (*best_possible)(const State *state);
    /* What a climber carries into the next level: "7 moves", "6 of 10 life". Optional. */
    Label (*reserve)(const State *state);
    /* How far an ended game got, in a few words. */
    Label (*verdict)(const State *state);
};

static inline bool scene_plays(const Scene *scene, EventKind kind)
{
    return scene->event && scene->event->kind == kind;
}

static inline bool gesture_is(const Gesture *gesture, Action action)
{
    return gesture->kind == GESTURE_ACTION && gesture->action == action;
}

#endif
