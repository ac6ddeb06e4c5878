/*
 * The one loop behind every screen:
 *
 *     while (ui_next(ui, draw, &screen, deadline, &input))
 *         act on input;
 *
 * It hands out all waiting input before it draws, and draws nothing while the link is backed up,
 * so stale frames never queue. With no deadline it sleeps until there is something to do. The
 * terminal's answers go no further than here: a screen gets INPUT_WAKE when they bring news.
 */
#ifndef UI_LOOP_H
#define UI_LOOP_H

#include "modes/modes.h"
#include "store/arcade/welcome.h"
#include "store/history/history.h"
#include "store/host/presence.h"
#include "store/lobby/lobby.h"
#include "ui/draw/widgets.h"
#include "ui/settings/settings.h"
#include "ui/terminal/keyboard.h"
#include "ui/terminal/link.h"

enum { EXIT_TEXT_SIZE = 2048 };

/* The latest press that asked for another: see confirm.h. */
typedef struct {
    uint32_t press; /* its number, or 0 */
    Action action;
    int item;
    Instant at;
    bool is_held;
} Question;

typedef struct Ui Ui;

/* How a player who waits for a race is called from any screen: see race/invitation.h. */
typedef struct {
    void (*look)(Ui *ui); /* the loop runs it at look_at, unless it is NULL */
    Instant look_at, knocked_at;
    bool has_rival;
    Message words; /* they cover the top row */
    bool can_accept;
    /*
     * When the call is accepted, the screen gets INPUT_HIDDEN. Its next ui_next then runs `answer`
     * and gives INPUT_HIDDEN again, or with `ends_screens` returns false.
     */
    bool is_accepted, ends_screens;
    void (*answer)(Ui *ui);
    Instant time_away; /* in all answers so far */
} Call;

struct Ui {
    Store store;
    History history;    /* see past.h */
    bool is_update_due; /* past_update has yet to see the whole history */
    Welcome welcome;    /* for the canvas alone: see draw/foreign.h */
    Settings settings;
    Canvas canvas;
    Link link;
    Instant now;          /* as of the input last handed out */
    Instant idle_limit;   /* how long a visitor may do nothing; 0 for ever */
    bool has_menu;        /* leaving a game goes back to the menu, not to the shell */
    bool is_trying_draft; /* a puzzle leads back to the editor, and to no other */
    bool is_closing;      /* every screen is to return */
    bool is_timed;        /* a clock runs, so the next ui_next is to keep asking the terminal */
    Message notice;       /* for whichever screen is showing; the next key or click clears it */
    char exit_text[EXIT_TEXT_SIZE]; /* lines that stay in the terminal afterwards */
    Day card_day;                   /* whose card is to follow them, or 0 */
    Result dailies[MODE_COUNT];     /* the latest that were finished in this run */
    bool knows_lesson[MODE_COUNT]
                     [2]; /* the game's and its puzzles', for a guest, who has no store */
    uint32_t presses;     /* of keys, buttons and the wheel, so far */
    Question question;
    Presence presence; /* while the player lets others watch */
    Lobby lobby;
    Call call;

    /* The rest is the loop's own. */
    Keyboard keyboard;
    Input peeked;
    bool has_peeked;
    Instant active_at;
    Instant waiting_since; /* when the input that no frame shows yet began to come */
    bool must_suspend, has_greeted;
    bool has_wide_glyphs; /* the terminal gives two cells to lines and shapes */
};

typedef void DrawScreen(Canvas *canvas, void *screen);

/* `store` and `settings` must be filled in. Returns NULL, or why there can be no screen. */
const char *ui_open(Ui *ui);

/* Restores the terminal and prints the exit text. Does not return if a signal ended the run. */
void ui_close(Ui *ui);

/* Gives the next input, drawing first if none is waiting. False once the program is closing. */
bool ui_next(Ui *ui, DrawScreen *draw, void *screen, Instant deadline, Input *input);

/* Waits until `deadline` for an input, without drawing, and leaves it for ui_next. */
bool ui_peek(Ui *ui, Instant deadline, Input *input);

/* Puts ui->settings into effect. */
void ui_apply_settings(Ui *ui);

static inline bool ui_setting(const Ui *ui, Setting setting)
{
    return ui->settings.values[setting] != 0;
}

static inline Instant call_deadline(const Call *call)
{
    return call->look ? call->look_at : NEVER;
}

/* When a visitor who does nothing loses their seat, or NEVER. */
static inline Instant ui_idle_deadline(const Ui *ui)
{
    return ui->idle_limit ? ui->active_at + ui->idle_limit : NEVER;
}

/* Starts the idle time afresh, as a key does. */
static inline void ui_note_activity(Ui *ui)
{
    ui->active_at = ui->now;
}

/* Rings the bell if the player wants it. */
void ui_ring(const Ui *ui);

/* Offers text to the clipboard. Not every terminal takes it, so the screen must show it too. */
void ui_copy(const Ui *ui, const char *text);

/* Adds a line to those that stay in the terminal. */
void ui_add_exit_line(Ui *ui, const char *line);

/* Whether the input asks to close a screen that was opened from another. */
static inline bool input_goes_back(const Input *input)
{
    return input->action == ACTION_QUIT || input->action == ACTION_CANCEL;
}

/* The same for a screen that may be the program's first, which Esc never ends. */
static inline bool ui_goes_back(const Ui *ui, const Input *input)
{
    return ui->has_menu ? input_goes_back(input) : input->action == ACTION_QUIT;
}

#endif
