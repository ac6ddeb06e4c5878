#include "ui/lesson.h"

#include <string.h>

#include "core/text.h"
#include "ui/heading.h"
#include "ui/screens/screens.h"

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
} Class;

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

bool lesson_offer_screen(Ui *ui, const Rules *rules)
{
    Offer offer = {rules, {.count = 2}};
    Input input;

    while (ui_next(ui, draw_offer, &offer, NEVER, &input) && !input_goes_back(&input)) {
        if (list_handle(&offer.list, &input)) {
            if (offer.list.selected == 0)
                return lesson_screen(ui, rules);
            store_note_lesson_offered(&ui->store, rules->name);
            return true;
        }
    }
    return false;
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

        Label name;
        length = (int)strcspn(++words, "}");
        text_format(name.text, sizeof name.text, "key-%.*s", length, words);
        text_append(text, size, "%s", keymap_label(keys, action_named(name.text)).text);
        words += length + 1;
    }
}

static bool is_over(const Class *class)
{
    return class->step == class->lesson->step_count;
}

static void draw(Canvas *canvas, void *screen)
{
    const Class *class = screen;
    const Lesson *lesson = class->lesson;
    Stage stage = player_stage(&class->player);
    char caption[LINE_SIZE];
    Label aside = {"lesson done"};

    name_keys(canvas->keys, is_over(class) ? lesson->last_words : lesson->steps[class->step].words,
              caption, sizeof caption);
    if (is_over(class)) {
        stage.control = NULL;
        stage.hints.count = 0;
        hints_add(&stage.hints, ACTION_SELECT, "go to the game");
    } else {
        text_format(aside.text, sizeof aside.text, "lesson %d of %d", class->step + 1,
                    lesson->step_count);
        hints_add(&stage.hints, ACTION_NEW, "skip");
    }
    hints_add(&stage.hints, ACTION_QUIT, class->player.ui->has_menu ? "menu" : "quit");
    stage.aside = aside.text;
    stage.caption = caption;
    stage_draw(canvas, &stage);
}

static void prepare_step(Class *class)
{
    Player *player = &class->player;

    game_free(&player->game);
    lesson_prepare(class->rules, class->step, &player->game, &player->tip);
}

/* Once the move has been seen, goes on to the next step or sets this one up again. */
static void settle_attempt(Class *class)
{
    if (class->attempt == ATTEMPT_UNDER_WAY)
        return;
    if (class->attempt == ATTEMPT_RIGHT)
        class->step++;
    else
        message_set(&class->player.ui->notice, INK_BAD, "Not that one: try again from the start");
    if (class->attempt == ATTEMPT_WRONG ||
        (!is_over(class) && class->lesson->steps[class->step].board))
        animation_dismiss(&class->player.animation);
    class->attempt = ATTEMPT_UNDER_WAY;
    if (!is_over(class))
        prepare_step(class);
}

static void attempt_move(Class *class, const Input *input)
{
    Plan plan = player_plan(&class->player, input, true);

    for (int i = 0; i < plan.count && player_move(&class->player, plan.moves[i]); i++)
        class->attempt = lesson_judge(class->rules, class->step, &class->player.game);
}

bool lesson_screen(Ui *ui, const Rules *rules)
{
    Class class = {.player.ui = ui, .rules = rules, .lesson = mode_lesson(rules)};
    Animation *animation = &class.player.animation;
    bool wants_game = false;
    Input input;

    prepare_step(&class);
    while (!wants_game && ui_next(ui, draw, &class, animation_deadline(animation), &input) &&
           input.action != ACTION_QUIT) {

        wants_game =
            input.action == ACTION_NEW || (is_over(&class) && input.action == ACTION_SELECT);
        animation_advance(animation, ui->now);
        if (input_is_deliberate(&input))
            animation_dismiss(animation);
        if (!animation_is_running(animation))
            settle_attempt(&class);
        if (input.action == ACTION_HELP)
            help_screen(ui, rules);
        else if (!is_over(&class) && class.attempt == ATTEMPT_UNDER_WAY)
            attempt_move(&class, &input);
        if (!animation_is_running(animation))
            settle_attempt(&class);
    }
    game_free(&class.player.game);
    /* A lesson cut off by a dropped link is offered again. */
    if (!ui->is_closing)
        store_note_lesson_offered(&ui->store, rules->name);
    return wants_game;
}
