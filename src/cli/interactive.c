#include "cli/interactive.h"

#include <inttypes.h>
#include <stdlib.h>

#include "cli/admit.h"
#include "cli/output.h"
#include "core/text.h"
#include "store/arcade/disk.h"
#include "store/arcade/door.h"
#include "store/migrate.h"
#include "ui/draw/foreign.h"
#include "ui/past.h"
#include "ui/play/dailies.h"
#include "ui/screens/account.h"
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
        admit_open_store(invocation, store);
    else
        store_open(store);
    migrate_store(store);

    /* Listing them files any game that ended just as its process was killed. */
    WaitingGames waiting = waiting_list(store, NULL, NULL);
    LIST_FREE(&waiting);
}

void interactive_load_settings(const Invocation *invocation, Ui *ui)
{
    const char *no_color = getenv("NO_COLOR");

    settings_reset(&ui->settings);
    if (no_color && *no_color)
        ui->settings.values[SETTING_THEME] = THEME_MONO;
    if (*ui->store.config)
        config_load(ui->store.config, &ui->settings, report_config_error, &(ConfigErrors){ui, 0});
    for (int i = 0; i < SETTING_COUNT; i++)
        if (invocation->settings[i] != UNSET)
            ui->settings.values[i] = invocation->settings[i];
}

static void add_parting(Ui *ui, const char *words)
{
    char line[LINE_SIZE];

    text_format(line, sizeof line, "quadrille: %s", words);
    if (*words)
        ui_add_exit_line(ui, line);
}

/* The newcomer has sat as a guest, and now comes in again by name. Without one, the run ends. */
static void sign_up(const Invocation *invocation, Ui *ui)
{
    Invocation visit = *invocation;

    if (!signup_screen(ui, invocation->newcomer))
        exit(interactive_end(ui, NEXT_LEAVE));
    if (!admit(&visit, invocation->newcomer)) {
        ui_close(ui);
        exit(output_fail(EXIT_FAILURE, "%s", visit.error));
    }
    admit_open_store(&visit, &ui->store);
    interactive_load_settings(&visit, ui);
    ui_apply_settings(ui);
}

bool interactive_begin(const Invocation *invocation, Ui *ui)
{
    *ui = (Ui){.history.store = &ui->store, .lobby.store = &ui->store};
    interactive_open_store(invocation, &ui->store);
    if (invocation->is_hosted) {
        ui->idle_limit = (Instant)1000 * invocation->limits[LIMIT_IDLE_TIMEOUT];
        ui->welcome = welcome_read(&ui->store);
        disk_check_at_login(&ui->store, day_today());
    }
    /* A variable that names no folder may be the user's way to play alone. */
    if (ui->store.shared_error && (*ui->store.shared || *ui->store.player))
        message_set(&ui->notice, INK_BAD, "%s", ui->store.shared_error);
    interactive_load_settings(invocation, ui);

    const char *error = ui_open(ui);
    if (error)
        return output_refuse("%s", error);
    foreign_adopt(ui->welcome.name, sizeof ui->welcome.name);
    foreign_adopt(ui->welcome.message, sizeof ui->welcome.message);
    if (invocation->newcomer)
        sign_up(invocation, ui);
    return true;
}

int interactive_end(Ui *ui, Next next)
{
    if (next == NEXT_DAILY)
        next = daily_screen(ui, ui->card_day);
    if (next == NEXT_MENU)
        menu_screen(ui);
    lobby_close(&ui->lobby);
    ui->call = (Call){0};
    dailies_leave_card(ui);
    if (ui->store.is_hosted)
        add_parting(ui, door_parting(&ui->store).text);
    past_close(ui);
    ui_close(ui);
    return EXIT_SUCCESS;
}
