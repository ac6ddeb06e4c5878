#include "ui/play/lesson.h"

#include <string.h>

#include "core/text.h"
#include "ui/screens/screens.h"
#include "ui/view/heading.h"

typedef struct {
    const Rules *rules;
    List list;
} Offer;

typedef struct {
    Player player;
    const Rules *rules;
    const Lesson *lesson;
    int step; /* step_count once they are all done */
    Attempt attempt;
    Instant clock_at; /* when a timed step's clock was last brought up to date; 0 until it starts */
} Progress;

static void draw_offer(Canvas *canvas, void *screen)
{
    static const char *const choices[] = {"Show me how (about a minute)", "Just play"};
    Offer *offer = screen;
    Hints hints = {0};

    hints_add(&hints, ACTION_SELECT, "choose");
    hints_add(&hints, ACTION_QUIT, "back");

    Rect body = page_draw(canvas, SHORT_PAGE_HEIGHT, offer->rules->name, "new here?", &hints);
    Rect area = heading_draw(canvas, body, offer->rules);
    list_draw(canvas, &offer->list, area);
    for (int i = 0; i < COUNT_OF(choices); i++) {
        Rect row = list_row(&offer->list, area, i);

        canvas_text(canvas, row.x, row.y, BOLD(INK_PLAIN), choices[i]);
    }
}

static bool has_own_lesson(const Rules *rules)
{
    return lesson_rules(rules)->form != FORM_ORDINARY;
}

static Label lesson_name(const Rules *rules)
{
    return label_of("%s%s", rules->name, has_own_lesson(rules) ? "-puzzle" : "");
}

void lesson_note_offered(Ui *ui, const Rules *rules)
{
    ui->knows_lesson[mode_index(rules)][has_own_lesson(rules)] = true;
    store_note_lesson_offered(&ui->store, lesson_name(rules).text);
}

static bool offer_lesson(Ui *ui, const Rules *rules)
{
    Offer offer = {rules, {.count = 2}};
    Input input;

    while (ui_next(ui, draw_offer, &offer, NEVER, &input) && !input_goes_back(&input)) {
        if (list_handle(&offer.list, &input)) {
            if (offer.list.selected == 0)
                return lesson_screen(ui, rules);
            lesson_note_offered(ui, rules);
            return true;
        }
    }
    return false;
}

bool lesson_is_new(const Ui *ui, const Rules *rules)
{
    return !ui->knows_lesson[mode_index(rules)][has_own_lesson(rules)] &&
           !store_lesson_was_offered(&ui->store, lesson_name(rules).text);
}

bool lesson_offer_if_new(Ui *ui, const Rules *rules)
{
    return !lesson_is_new(ui, rules) || ui->is_trying_draft ||
           (past_await(ui) &&
            (stats_played(&ui->history, lesson_rules(rules)) > 0 || offer_lesson(ui, rules)));
}

/* Puts the player's own key in the place of each {action}. */
static void name_keys(const Keymap *keys, const char *words, char *text, size_t size)
{
    *text = '\0';
    while (*words) {
        int length = (int)strcspn(words, "{");

        text_append(text, size, "%.*s", length, words);
        words += length;
        if (!*words)
            break;

        length = (int)strcspn(++words, "}");
        Label name = label_of("key-%.*s", length, words);
        text_append(text, size, "%s", keymap_label(keys, action_named(name.text)).text);
        words += length + 1;
    }
}

static bool is_over(const Progress *progress)
{
    return progress->step == progress->lesson->step_count;
}

static void draw(Canvas *canvas, void *screen)
{
    const Progress *progress = screen;
    const Lesson *lesson = progress->lesson;
    Stage stage = player_stage(&progress->player);
    char caption[LINE_SIZE];
    Label aside = {"lesson done"};

    name_keys(canvas->keys,
              is_over(progress) ? lesson->last_words : lesson->steps[progress->step].words, caption,
              sizeof caption);
    if (is_over(progress)) {
        stage.control = NULL;
        stage.hints.count = 0;
        hints_add(&stage.hints, ACTION_SELECT, "go to the game");
    } else {
        aside = label_of("lesson %d of %d", progress->step + 1, lesson->step_count);
        hints_add(&stage.hints, ACTION_NEW, canvas->width < PAGE_WIDTH ? "skip" : "skip lesson");
    }
    hints_add(&stage.hints, ACTION_QUIT, progress->player.ui->has_menu ? "menu" : "quit");
    stage.aside = aside.text;
    stage.caption = caption;
    stage_draw(canvas, &stage);
}

static void prepare_step(Progress *progress)
{
    Player *player = &progress->player;

    progress->clock_at = 0;
    player->control.pen = (Pen){0};
    game_free(&player->game);
    lesson_prepare(progress->rules, progress->step, &player->game, &player->tip);
    if (progress->lesson->steps[progress->step].judge)
        player->tip = (Tip){0};
}

/* Once the move has been seen, goes on to the next step or sets this one up again. */
static void settle_attempt(Progress *progress)
{
    if (progress->attempt == ATTEMPT_UNDER_WAY)
        return;
    if (progress->attempt == ATTEMPT_RIGHT)
        progress->step++;
    else
        message_set(&progress->player.ui->notice, INK_BAD, "Not that one: try this step again");
    if (progress->attempt == ATTEMPT_WRONG ||
        (!is_over(progress) && progress->lesson->steps[progress->step].board))
        animation_dismiss(&progress->player.animation);
    progress->attempt = ATTEMPT_UNDER_WAY;
    if (!is_over(progress))
        prepare_step(progress);
}

static Instant next_deadline(const Progress *progress)
{
    const Player *player = &progress->player;

    if (progress->clock_at == 0 || is_over(progress) || animation_is_running(&player->animation))
        return animation_deadline(&player->animation);
    return progress->clock_at + (game_deadline(&player->game) - player->game.state.clock);
}

/* The clock goes no further than its next change, so time spent on another screen costs little. */
static void run_clock(Progress *progress, const Input *input)
{
    Player *player = &progress->player;
    Instant now = player->ui->now;
    Instant passed = earlier(now, next_deadline(progress)) - progress->clock_at;

    if (progress->clock_at != 0 && !animation_is_running(&player->animation)) {
        player_move(player,
                    (Move){.verb = VERB_WAIT, .time = player->game.state.clock + (PlayTime)passed});
        progress->attempt = lesson_judge(progress->rules, progress->step, &player->game);
    }
    if (progress->clock_at != 0 || input_is_deliberate(input))
        progress->clock_at = now;
}

static void attempt_move(Progress *progress, const Input *input)
{
    Plan plan = player_plan(&progress->player, input, true);

    for (int i = 0; i < plan.count; i++) {
        plan.moves[i].time = progress->player.game.state.clock;
        if (!player_move(&progress->player, plan.moves[i]))
            break;
        progress->attempt = lesson_judge(progress->rules, progress->step, &progress->player.game);
    }
}

bool lesson_screen(Ui *ui, const Rules *rules)
{
    rules = lesson_rules(rules);

    Progress progress = {.player.ui = ui, .rules = rules, .lesson = mode_lesson(rules)};
    Animation *animation = &progress.player.animation;
    bool wants_game = false;
    Input input;

    prepare_step(&progress);
    while (!wants_game &&
           player_next(&progress.player, draw, &progress, next_deadline(&progress), &input) &&
           input.action != ACTION_QUIT) {
        wants_game =
            input.action == ACTION_NEW || (is_over(&progress) && input.action == ACTION_SELECT);
        if (!is_over(&progress) && progress.lesson->steps[progress.step].is_timed)
            run_clock(&progress, &input);
        animation_advance(animation, ui->now);
        if (input_is_deliberate(&input))
            animation_dismiss(animation);
        if (!animation_is_running(animation))
            settle_attempt(&progress);
        if (input.action == ACTION_HELP)
            help_screen(ui, rules);
        else if (!is_over(&progress) && progress.attempt == ATTEMPT_UNDER_WAY)
            attempt_move(&progress, &input);
        if (!animation_is_running(animation))
            settle_attempt(&progress);
    }
    game_free(&progress.player.game);
    /* A lesson cut off by a dropped link is offered again. */
    if (!ui->is_closing)
        lesson_note_offered(ui, rules);
    return wants_game;
}
