#include "ui/play/dailies.h"

#include "core/text.h"
#include "ui/view/day_card.h"

void dailies_note(Ui *ui, const Game *game)
{
    Result result = result_of(game);
    Result *kept = &ui->dailies[mode_index(result.rules)];
    Day day = result_day(&result);

    if (!day || (kept->rules && kept->seed >= day))
        return;
    *kept = result;
    if (day > ui->card_day)
        ui->card_day = day;
}

DayResults dailies_results(const Ui *ui, Day day)
{
    DayResults results = days_results(&ui->history, day);

    for (int i = 0; i < MODE_COUNT; i++)
        if (!results.counted[i].rules && ui->dailies[i].seed == day)
            results.counted[i] = ui->dailies[i];
    return results;
}

Day dailies_day(const Session *session)
{
    const Game *game = &session->player.game;
    Day day = (Day)game->setup.seed;

    /* From an earlier daily that is left unfinished, or a day yet to come, the way is to today. */
    return day > day_today() ||
                   (session->kind == KIND_DAILY && game->state.status == STATUS_PLAYING)
               ? day_today()
               : day;
}

bool dailies_next(const Session *session, Start *start)
{
    const Setup *setup = &session->player.game.setup;
    Day day = dailies_day(session);
    DayResults results = dailies_results(session->player.ui, day);

    for (int step = day == setup->seed; step < MODE_COUNT; step++) {
        int index = (mode_index(setup->rules) + step) % MODE_COUNT;

        if (!days_result(&results, index)) {
            *start = start_daily(mode_at(index), day);
            return true;
        }
    }
    return false;
}

void dailies_leave_card(Ui *ui)
{
    if (!ui->card_day)
        return;
    history_read(&ui->history, -1);

    DayResults results = dailies_results(ui, ui->card_day);
    if (days_finished(&results) > 0)
        text_append(ui->exit_text, sizeof ui->exit_text, "%s",
                    day_card(&results, ui->canvas.is_ascii).text);
}
