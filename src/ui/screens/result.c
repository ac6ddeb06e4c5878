#include <assert.h>

#include "core/text.h"
#include "store/host/shelf.h"
#include "ui/play/dailies.h"
#include "ui/play/ending.h"
#include "ui/play/puzzle_ending.h"
#include "ui/screens/screens.h"
#include "ui/view/climb_story.h"

enum { SLIP_TIME = 400 };

/* A wide screen has the card beside either of the others. Only a climb with a summit has a story.
 */
typedef enum { SHOWS_CARD, SHOWS_STORY, SHOWS_BOARD, SHOWS_COUNT } Shown;

typedef struct {
    const Session *session;
    Ending ending; /* of any game but a puzzle */
    ResultCard card;
    Label onward; /* the first choice, if it leads to another of the day's games */
    bool wants_bot_shown;
    Instant shown_at;
    int frame;
    const char *shelving; /* what the key does that puts a puzzle up for the host, or NULL */
    int flips;            /* from one thing shown to the next */
} ResultScreen;

static Shown shown_after(const Game *game, const Layout *layout, int flips)
{
    Shown all[SHOWS_COUNT];
    int count = 0;

    if (layout->is_narrow)
        all[count++] = SHOWS_CARD;
    if (rules_have_summit(game->setup.rules))
        all[count++] = SHOWS_STORY;
    all[count++] = SHOWS_BOARD;
    return all[flips % count];
}

/* The card and the story may be larger than the board, so they have a page of their own. */
static Rect draw_without_board(Canvas *canvas, const ResultScreen *screen, const Stage *stage,
                               Shown shown)
{
    enum { STORY_WIDTH = 38 };
    Rect page = page_area(canvas, PAGE_WIDTH, PAGE_HEIGHT);
    Rect body = rect_inset(page, 0, 1), story = rect_centered(body, STORY_WIDTH, body.height);
    bool has_both = shown == SHOWS_STORY && body.width >= STORY_WIDTH + RESULT_CARD_WIDTH + 2;
    Rect card = body;

    page_draw_title(canvas, page, stage->game->setup.rules->name,
                    stage->is_unsaved ? "not saved" : stage->aside);
    page_draw_keys(canvas, page, &stage->hints);
    if (has_both) {
        story.x = body.x;
        card =
            (Rect){body.x + body.width - RESULT_CARD_WIDTH, body.y, RESULT_CARD_WIDTH, body.height};
    }
    if (shown == SHOWS_STORY)
        climb_story_draw(canvas, story, stage->game);
    if (shown == SHOWS_CARD || has_both)
        result_card_draw(canvas, &screen->card, card, body, has_both ? story : (Rect){0},
                         screen->frame);
    return page;
}

static void draw(Canvas *canvas, void *context)
{
    static const char *const names[SHOWS_COUNT] = {"result", "story", "board"};
    const ResultScreen *screen = context;
    const Game *game = &screen->session->player.game;
    const Ui *ui = screen->session->player.ui;
    Label aside = session_describe(screen->session, canvas->width < PAGE_WIDTH);
    Layout layout = stage_layout(canvas, game, false);
    Shown shown = shown_after(game, &layout, screen->flips);
    Shown next = shown_after(game, &layout, screen->flips + 1);
    Message note = ui->notice;
    Stage stage = {.game = game,
                   .aside = aside.text,
                   .is_unsaved = screen->session->save.status == SAVE_BEHIND,
                   .hides_panel = true};

    if (next != shown)
        hints_add(&stage.hints, ACTION_SPECIAL, names[next]);
    if (layout.is_narrow && shown != SHOWS_CARD)
        hints_add_all(&stage.hints, screen->card.choices.items, 1);
    if (screen->session->kind == KIND_PUZZLE)
        hints_add(&stage.hints, ACTION_COPY, "copy");
    if (screen->shelving)
        hints_add(&stage.hints, ACTION_PUBLIC, screen->shelving);
    if (screen->session->kind == KIND_PUZZLE && !*note.text && shown == SHOWS_BOARD)
        message_set(&note, INK_FAINT, "To send: %s", puzzle_invitation(&game->setup).text);
    hints_add(&stage.hints, ACTION_HELP, "help");
    hints_add(&stage.hints, ACTION_QUIT, ui->has_menu ? "back" : "quit");
    if (shown == SHOWS_BOARD)
        stage_draw(canvas, &stage);
    else
        layout.page = draw_without_board(canvas, screen, &stage, shown);

    Rect beside = {layout.panel.x - 2, layout.panel.y, RESULT_CARD_WIDTH, layout.panel.height};
    if (shown == SHOWS_BOARD && !layout.is_narrow)
        result_card_draw(canvas, &screen->card, beside, rect_inset(layout.page, 0, 1),
                         rect_inset(layout.grid.inside, -3, -1), screen->frame);
    page_draw_message(canvas, layout.page, layout.page.x, &note);
}

static bool is_puzzle(const Session *session)
{
    return setup_is_puzzle(&session->player.game.setup);
}

static const char *name_next(ResultScreen *screen)
{
    const Session *session = screen->session;
    const Game *game = &session->player.game;
    Start next;

    if (session->kind == KIND_PUZZLE)
        return "next puzzle";
    if (game->setup.rank > 0 && game->setup.rank < RANK_COUNT && game->state.status == STATUS_WON)
        return "next rank";
    if (!kind_is_of_a_day(session->kind))
        return "play again";
    if (!past_is_ready(session->player.ui))
        return "go on";
    if (!dailies_next(session, &next))
        return "see your day";
    screen->onward = label_of("next: %s", next.setup.rules->name);
    return screen->onward.text;
}

static void write_card(ResultScreen *screen)
{
    const Session *session = screen->session;
    const Ui *ui = session->player.ui;
    ResultCard *card = &screen->card;

    if (session->kind != KIND_PUZZLE)
        ending_work(&screen->ending, ui);
    *card = is_puzzle(session) ? puzzle_ending_card(ui, &session->player.game, session->place)
                               : ending_card(&screen->ending);
    if (is_puzzle(session) && kind_is_of_a_day(session->kind))
        result_card_add_line(card, FAINT, "%s", screen->ending.standing.text);
    if (!ui->is_trying_draft)
        hints_add(&card->choices, ACTION_NEW, name_next(screen));
    hints_add(&card->choices, ACTION_RETRY, is_puzzle(session) ? "try again" : "same deal again");
    if (session->save.status == SAVE_FILED)
        hints_add(&card->choices, ACTION_REPLAY, "watch the replay");
    if (!is_puzzle(session))
        hints_add(&card->choices, ACTION_TIP, "watch the bot");
    if (session->kind == KIND_PUZZLE && ui->has_menu)
        hints_add(&card->choices, ACTION_QUIT,
                  ui->is_trying_draft        ? "back to the editor"
                  : session->place.grade > 0 ? "back to the map"
                                             : "back");
    else
        hints_add(&card->choices, ACTION_MENU, "menu");
}

/* Moves the card on to the frame for now, or to its last if `is_cut`. Returns the next one's time.
 */
static Instant advance(ResultScreen *screen, bool is_cut)
{
    const Ui *ui = screen->session->player.ui;
    Instant now = instant_now();
    int last = result_card_last_frame(&screen->card);

    if (is_cut || !ui_setting(ui, SETTING_ANIMATION) || link_is_slow(&ui->link))
        screen->shown_at = now - (Instant)last * RESULT_CARD_FRAME_TIME;
    screen->frame = (int)earlier((now - screen->shown_at) / RESULT_CARD_FRAME_TIME, last);
    if (ending_awaits_bot(&screen->ending))
        return now;
    return screen->frame == last
               ? NEVER
               : screen->shown_at + (Instant)(screen->frame + 1) * RESULT_CARD_FRAME_TIME;
}

/* Returns whether the screen is done with. */
static bool handle(const Session *session, const Input *input, Next *next, Start *start)
{
    Ui *ui = session->player.ui;

    switch (input->action) {
    case ACTION_NEW:
        *next = NEXT_NEW_GAME;
        return true;
    case ACTION_RETRY:
        *next = NEXT_SAME_SEED;
        return true;
    case ACTION_MENU:
        *next = NEXT_MENU;
        return true;
    case ACTION_REPLAY:
        if (!replay_file(ui, save_open_record(&session->save), "", start))
            return false;
        *next = NEXT_TAKE_OVER;
        return true;
    case ACTION_COPY:
        if (is_puzzle(session))
            puzzle_copy(ui, &session->player.game.setup);
        return false;
    case ACTION_HELP:
        help_screen(ui, session->player.game.setup.rules);
        return false;
    default:
        return ui_goes_back(ui, input);
    }
}

/* Only a puzzle that somebody made is worth putting up, and only once. */
static const char *name_shelving(const Session *session)
{
    const Store *store = &session->player.ui->store;
    Result result = result_of(&session->player.game);

    if (!*store->shared || !is_puzzle(session) || session->place.grade > 0 ||
        result.status != STATUS_WON || session->save.status != SAVE_FILED ||
        shelf_find_maker(store, &result, &(Label){""}))
        return NULL;
    return "put it up";
}

static void put_up(ResultScreen *screen)
{
    static const char *const words[] = {
        [SHELF_PUT_UP] = "It is up for all to play, under players",
        [SHELF_TAKEN] = "Someone has just put it up",
        [SHELF_FULL] = "You have three of this game up; take one down under players",
        [SHELF_STRUCK] = "The host has taken this puzzle down",
        [SHELF_FAILED] = "The shared folder cannot be written",
    };
    Ui *ui = screen->session->player.ui;
    Result result = result_of(&screen->session->player.game);
    int record = save_open_record(&screen->session->save);
    Shelving outcome = shelf_put_up(&ui->store, &result, record);

    static_assert(SHELF_PLACES == 3, "the words give the limit");
    file_close(&record);
    message_set(&ui->notice, outcome == SHELF_PUT_UP ? INK_GOOD : INK_BAD, "%s", words[outcome]);
    screen->shelving = name_shelving(screen->session);
}

/* Returns whether the player takes the bot's game over, which is then in `start`. */
static bool show_bot(ResultScreen *screen, Start *start)
{
    const Ending *ending = &screen->ending;
    Ui *ui = screen->session->player.ui;
    MoveList moves = {0};

    if (ending_awaits_bot(ending)) {
        message_set(&ui->notice, INK_ACCENT, "The bot is playing...");
        return false;
    }
    screen->wants_bot_shown = false;
    ui->notice = (Message){0};
    for (size_t i = 0; i < ending->bot_moves.count; i++)
        LIST_ADD(&moves, ending->bot_moves.items[i]);
    *start = start_from(RESUME_NOTHING, &ending->game->setup, moves);
    return replay_screen(ui, start, "the bot");
}

Next result_screen(const Session *session, const Input *first, Start *start)
{
    Ui *ui = session->player.ui;
    Instant opened_at = instant_now();
    ResultScreen screen = {
        .session = session, .shown_at = opened_at, .shelving = name_shelving(session)};
    Next next = NEXT_LEAVE;
    Input input = first ? *first : (Input){.kind = INPUT_WAKE};

    if (first && handle(session, first, &next, start))
        return next;
    ending_open(&screen.ending, &session->player.game);
    write_card(&screen);
    while (past_next(ui, draw, &screen, advance(&screen, input_is_deliberate(&input)), &input)) {
        /* The key that played the last move may come once too often, so it counts only later. */
        if (is_puzzle(session) && input.kind == INPUT_KEY && input.action == ACTION_SELECT &&
            ui->now - opened_at >= SLIP_TIME)
            input.action = ACTION_NEW;
        if (handle(session, &input, &next, start))
            break;
        if (input.action == ACTION_PUBLIC && screen.shelving)
            put_up(&screen);
        screen.flips += input.action == ACTION_SPECIAL;
        if (input.kind == INPUT_WAKE)
            write_card(&screen);
        if (input_is_deliberate(&input))
            screen.wants_bot_shown = input.action == ACTION_TIP && !is_puzzle(session);
        screen.ending.wants_bot |= screen.wants_bot_shown;
        if (screen.wants_bot_shown && show_bot(&screen, start)) {
            next = NEXT_TAKE_OVER;
            break;
        }
    }
    ending_close(&screen.ending);
    return next;
}
