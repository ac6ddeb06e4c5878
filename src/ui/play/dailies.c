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

Start dailies_start(const Rules *rules, Day day)
{
    Start start = start_for(RESUME_DAILY, rules);

    if (day == day_today())
        return start;
    start.setup.seed = day;
    return start_from(RESUME_SAME, &start.setup, (MoveList){0});
}

bool dailies_include(const Session *session)
{
    return kind_info(session->kind)->sequel == LEADS_TO_NEXT_DAILY &&
           session->player.game.setup.seed <= day_today();
}

bool dailies_next(const Session *session, Start *start)
{
    const Setup *setup = &session->player.game.setup;
    /* An earlier daily, finished late, leads to today's, beginning with the same game. */
    Day day = setup->origin == ORIGIN_DAILY ? day_today() : (Day)setup->seed;
    DayResults results = dailies_results(session->player.ui, day);

    for (int step = day == setup->seed; step < MODE_COUNT; step++) {
        int index = (mode_index(setup->rules) + step) % MODE_COUNT;

        if (!results.counted[index].rules && !results.practice[index].rules) {
            *start = dailies_start(mode_at(index), day);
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
    text_append(ui->exit_text, sizeof ui->exit_text, "%s",
                day_card(&results, ui->canvas.is_ascii).text);
}
