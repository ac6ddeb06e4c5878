#include "ui/play/player.h"

#include <ctype.h>

#include "ui/play/control.h"

void ui_animate(const Ui *ui, Animation *animation, const Rules *rules, const Events *events)
{
    animation_start(animation, mode_view(rules), events, ui->now,
                    ui_setting(ui, SETTING_ANIMATION) && !link_is_slow(&ui->link));
}

Plan player_plan(Player *player, const Input *input, bool has_caption)
{
    Layout layout = stage_layout(&player->ui->canvas, &player->game, has_caption);

    return control_handle(&player->control, mode_view(player->game.setup.rules),
                          &player->game.state, &layout.grid, input);
}

bool player_move(Player *player, Move move)
{
    Ui *ui = player->ui;
    const Rules *rules = player->game.setup.rules;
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
        .notice = &player->ui->notice,
    };

    hints_add_all(&stage.hints, view->keys, view->key_count);
    return stage;
}
