#include <stdio.h>
#include <stdlib.h>

#include "cli/interactive.h"
#include "cli/output.h"
#include "cli/run.h"
#include "ui/terminal/terminal.h"
#include "ui/view/day_card.h"

static int print_card(const Invocation *invocation)
{
    Ui ui = {.history.store = &ui.store};

    interactive_open_store(invocation, &ui.store);
    interactive_load_settings(invocation, &ui);
    history_read(&ui.history, -1);

    DayResults results = days_results(&ui.history, day_today());
    bool is_ascii = ui_setting(&ui, SETTING_ASCII) || !terminal_adopt_locale();
    history_close(&ui.history);
    fputs(day_card(&results, is_ascii).text, stdout);
    return output_finish();
}

int run_daily(const Invocation *invocation)
{
    Ui ui;

    if (invocation->wants_card)
        return print_card(invocation);
    if (!interactive_begin(invocation, &ui))
        return EXIT_FAILURE;
    return interactive_end(&ui, daily_screen(&ui));
}
