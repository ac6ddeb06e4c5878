#include <stdio.h>
#include <stdlib.h>

#include "cli/interactive.h"
#include "cli/output.h"
#include "cli/run.h"
#include "core/calendar.h"
#include "ui/terminal/terminal.h"
#include "ui/view/day_card.h"

static int print_card(const Invocation *invocation, Day day)
{
    Ui ui = {.history.store = &ui.store};

    interactive_open_store(invocation, &ui.store);
    interactive_load_settings(invocation, &ui);
    history_read(&ui.history, -1);

    /* The UTC date turns in the middle of many players' day. */
    DayResults results = days_results(&ui.history, day);
    DayResults before = days_results(&ui.history, day_before(day));
    if (!invocation->operand && days_finished(&results) == 0 && days_finished(&before) > 0)
        results = before;

    bool is_ascii = ui_setting(&ui, SETTING_ASCII) || !terminal_adopt_locale();
    history_close(&ui.history);
    fputs(day_card(&results, is_ascii).text, stdout);
    return output_finish();
}

int run_daily(const Invocation *invocation)
{
    Day day = invocation->operand ? day_parse(invocation->operand) : day_today();
    Ui ui;

    if (day > day_today())
        return output_fail(EXIT_FAILURE, "%s has not begun in UTC, where it is %s",
                           day_format(day).text, day_format(day_today()).text);
    if (invocation->wants_card)
        return print_card(invocation, day);
    if (!interactive_begin(invocation, &ui))
        return EXIT_FAILURE;
    return interactive_end(&ui, daily_screen(&ui, day));
}
