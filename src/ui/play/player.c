#include "ui/play/player.h"

#include <ctype.h>

#include "ui/past.h"
#include "ui/play/control.h"
#include "ui/view/boons.h"

void ui_animate(const Ui *ui, Animation *animation, const Rules *rules, const Events *events)
{
    animation_start(animation, mode_view(rules), events, ui->now,
                    ui_setting(ui, SETTING_ANIMATION) && !link_is_slow(&ui->link));
}

static bool is_launch_key(const Player *player, const Input *input)
{
    return mode_view(player->game.setup.rules)->launching && input->kind == INPUT_KEY &&
           input->action == ACTION_SELECT;
}

static bool fetch_input(Player *player, DrawScreen *draw, void *screen, Instant deadline)
{
    Input *next = &player->next;

    deadline = earlier(deadline, control_deadline(&player->control));
    deadline = earlier(deadline, launch_deadline(&player->launch));
    deadline = earlier(deadline, choice_deadline(&player->choice, &player->animation));
    if (!past_next(player->ui, draw, screen, deadline, next))
        return false;
    player->has_next = true;
    if (next->at == 0)
        next->at = player->ui->now;
    control_expire(&player->control, next->at);
    if (next->kind == INPUT_HIDDEN || (input_is_deliberate(next) && !is_launch_key(player, next)))
        launch_interrupt(&player->launch);
    return true;
}

bool player_next(Player *player, DrawScreen *draw, void *screen, Instant deadline, Input *input)
{
    if (!player->has_next && !fetch_input(player, draw, screen, deadline))
        return false;
    if (launch_take_due(&player->launch, player->next.at)) {
        *input = (Input){.kind = INPUT_KEY,
                         .action = ACTION_SELECT,
                         .item = NO_ITEM,
                         .at = player->launch.waiting_from};
        return true;
    }
    player->has_next = false;
    *input = player->next;
    if (is_launch_key(player, input) && !launch_press(&player->launch, input->at))
        *input = (Input){.kind = INPUT_WAKE, .action = ACTION_NONE, .item = NO_ITEM};
    return true;
}

void player_forget_launches(Player *player)
{
    player->launch = (LaunchKey){0};
}

/* One that follows another key of the same read is never late: such keys all count. */
static bool is_late_launch(const Player *player, const Input *input, const Plan *plan)
{
    const Launching *launching = mode_view(player->game.setup.rules)->launching;

    return launching && plan->count == 1 && plan->moves[0].verb == launching->verb &&
           input->at != player->last_key_at && launch_is_late(input->at, player->locked_at);
}

Plan player_plan(Player *player, const Input *input, bool has_caption)
{
    Layout layout = stage_layout(&player->ui->canvas, &player->game, has_caption);
    Plan plan = control_handle(&player->control, mode_view(player->game.setup.rules),
                               &player->game.state, &layout.grid, input);

    if (is_late_launch(player, input, &plan))
        plan.count = 0;
    if (input_is_deliberate(input))
        player->last_key_at = input->at;
    return plan;
}

static bool has_lock(const View *view, const Events *events)
{
    for (int i = 0; view->launching && i < events->count; i++)
        if (events->items[i].kind == view->launching->locked)
            return true;
    return false;
}

bool player_move(Player *player, Move move)
{
    Ui *ui = player->ui;
    const Rules *rules = player->game.setup.rules;
    bool was_choosing = climb_is_choosing(&player->game.state);
    Events events;

    events.count = 0;

    const char *refusal = game_play(&player->game, move, &events);
    if (refusal && !mode_view(rules)->hides_refusals) {
        message_set(&ui->notice, INK_BAD, "%c%s", toupper((unsigned char)*refusal), refusal + 1);
        events_add(&events, &player->game.state, &(Event){.kind = EVENT_REFUSED, .move = move});
        ui_ring(ui);
    }
    for (int i = 0; i < events.count; i++)
        if (mode_view(rules)->timing(&events.items[i]).rings_bell)
            ui_ring(ui);
    if (move.verb == VERB_WAIT && has_lock(mode_view(rules), &events))
        player->locked_at = ui->now;
    if (climb_is_choosing(&player->game.state) && !was_choosing)
        player->choice = choice_begin(ui->now);
    if (events.count > 0)
        ui_animate(ui, &player->animation, rules, &events);
    return !refusal;
}

Stage player_stage(const Player *player)
{
    const View *view = mode_view(player->game.setup.rules);
    Stage stage = {
        .game = &player->game,
        .animation = &player->animation,
        .control = player->game.state.status == STATUS_PLAYING ? &player->control : NULL,
        .tip = tip_for(&player->tip, &player->game.state),
        .nudge = player_nudge(player),
        .choice = &player->choice,
        .notice = &player->ui->notice,
    };

    if (climb_is_choosing(&player->game.state)) {
        stage.control = NULL;
        return stage;
    }
    hints_add_all(&stage.hints, view->keys, min_int(view->key_count, KEYS_IN_BAR));
    if (view->add_keys)
        view->add_keys(&player->game.state, &stage.hints);
    if (setup_is_climb(&player->game.setup))
        boons_add_keys(player->game.setup.rules->climb, &player->game.state, &stage.hints);
    return stage;
}
