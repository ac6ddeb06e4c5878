#include "cli/interactive.h"

#include <inttypes.h>
#include <stdlib.h>

#include "cli/output.h"
#include "store/host/seats.h"
#include "ui/settings/config.h"

enum { ERRORS_REPORTED = 10 };

typedef struct {
    Ui *ui;
    int count;
} ConfigErrors;

/* On stderr, where it stays after the game, and the first also on the screen. */
static void report_config_error(const Error *error, void *context)
{
    ConfigErrors *errors = context;
    Ui *ui = errors->ui;

    if (errors->count == 0 && error->line > 0)
        message_set(&ui->notice, INK_BAD, "config line %" PRIu32 ": %s", error->line, error->cause);
    else if (errors->count == 0)
        message_set(&ui->notice, INK_BAD, "The config file cannot be read: %s", error->cause);
    if (errors->count++ < ERRORS_REPORTED)
        output_error(ui->store.is_hosted ? "config" : ui->store.config, error);
}

void interactive_open_store(const Invocation *invocation, Store *store)
{
    if (invocation->is_hosted)
        store_open_hosted(store, invocation->player);
    else
        store_open(store);
}

bool interactive_begin(const Invocation *invocation, Ui *ui)
{
    *ui = (Ui){.history.store = &ui->store};
    interactive_open_store(invocation, &ui->store);
    if (invocation->is_hosted) {
        ui->idle_limit = (Instant)1000 * invocation->limits[LIMIT_IDLE_TIMEOUT];
        if (!seat_take(&ui->store, invocation->limits[LIMIT_MAX_PLAYERS])) {
            output_fail(EXIT_FAILURE, "sorry, the arcade is full just now; please come back soon");
            return false;
        }
    }
    settings_reset(&ui->settings);
    if (*ui->store.config)
        config_load(ui->store.config, &ui->settings, report_config_error, &(ConfigErrors){ui, 0});
    for (int i = 0; i < SETTING_COUNT; i++)
        if (invocation->settings[i] != UNSET)
            ui->settings.values[i] = invocation->settings[i];

    const char *error = ui_open(ui);
    if (error)
        output_fail(EXIT_FAILURE, "%s", error);
    return !error;
}

int interactive_end(Ui *ui, Next next)
{
    if (next == NEXT_MENU)
        menu_screen(ui);
    history_close(&ui->history);
    ui_close(ui);
    return EXIT_SUCCESS;
}
