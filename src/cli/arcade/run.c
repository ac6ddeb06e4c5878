/* Finds the arcade that a tool is to act on, and runs the tool as its owner. */
#include "cli/run.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "cli/arcade/identity.h"
#include "cli/arcade/layout.h"
#include "cli/arcade/tools.h"
#include "cli/output.h"
#include "store/arcade/moderate.h"

static const struct {
    int (*run)(const Store *store, const Invocation *invocation);
    bool only_reads;
} tools[ARCADE_COMMAND_COUNT] = {
    [ARCADE_PLAYERS] = {arcade_players, true}, [ARCADE_RENAME] = {arcade_rename, false},
    [ARCADE_BAN] = {arcade_ban, false},        [ARCADE_UNBAN] = {arcade_unban, false},
    [ARCADE_REMOVE] = {arcade_remove, false},  [ARCADE_CLOSE] = {arcade_close, false},
    [ARCADE_OPEN] = {arcade_open, false},      [ARCADE_CHECK] = {arcade_check, true},
    [ARCADE_MEND] = {arcade_mend, false},      [ARCADE_SCORES] = {arcade_scores, true},
    [ARCADE_ADDKEY] = {arcade_addkey, false},  [ARCADE_RESERVE] = {arcade_reserve, false},
    [ARCADE_STRIKE] = {arcade_strike, false},
};

/* The store ignores a variable that is empty or relative. */
static bool has_state_variable(void)
{
    const char *value = getenv("XDG_STATE_HOME");

    return value && *value == '/';
}

/* Root's own state folder has no players, so plain `sudo` means the arcade that `serve` makes. */
static bool means_default_arcade(void)
{
    Store store;

    store_open_hosted(&store, NULL);
    return !has_state_variable() && access(store.seats, F_OK) != 0;
}

/* In a copy that is still root's, root would follow any link that the account had planted. */
static bool is_handed_over(const char *dir)
{
    struct stat status;

    return (lstat(path_in(dir, ARCADE_STATE).text, &status) == 0 && status.st_uid != 0) ||
           output_refuse("%s has no account yet; run arcade serve on it first", dir);
}

static bool open_as_owner(Store *store)
{
    store_open_hosted(store, NULL);
    if (geteuid() == 0 && !identity_become(identity_of_path(store->account)))
        return output_refuse("cannot become the owner of %s: %s", store->account, strerror(errno));
    store_open_hosted(store, NULL);
    return access(store->account, F_OK) == 0 || errno == ENOENT ||
           output_refuse("cannot read %s: %s; use sudo", store->account, strerror(errno));
}

int run_arcade(const Invocation *invocation)
{
    ArcadeCommandId id = (ArcadeCommandId)(invocation->command - arcade_commands);
    Invocation aimed = *invocation;
    Store store;
    Path dir;

    if (id == ARCADE_SERVE || id == ARCADE_CONFIGURATION)
        return (id == ARCADE_SERVE ? arcade_serve : arcade_config)(invocation);
    if (!aimed.texts[TEXT_DIR] && means_default_arcade())
        aimed.texts[TEXT_DIR] = ARCADE_DIR;
    if (aimed.texts[TEXT_DIR]) {
        if (!layout_enter(aimed.texts[TEXT_DIR], &dir) || !is_handed_over(dir.text))
            return EXIT_FAILURE;
        aimed.texts[TEXT_DIR] = dir.text;
    }
    if (id == ARCADE_ADDKEY && !arcade_read_keys(invocation->second_operand))
        return EXIT_FAILURE;
    if (!open_as_owner(&store))
        return EXIT_FAILURE;
    if (id == ARCADE_REMOVE && !arcade_confirm_removal(&store, invocation->operand))
        return EXIT_FAILURE;
    if (tools[id].only_reads)
        return tools[id].run(&store, &aimed);

    int lock = notes_lock(&store, LOCK_TO_CHANGE, LOCK_PATIENCE);
    if (lock < 0)
        return output_fail(EXIT_FAILURE, "cannot lock %s: %s", store.account, strerror(errno));

    int status = tools[id].run(&store, &aimed);
    moderate_erase_overdue(&store);
    file_close(&lock);
    return status;
}
