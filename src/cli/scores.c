#include <unistd.h>

#include "cli/interactive.h"
#include "cli/output.h"
#include "cli/run.h"
#include "cli/score_sheet.h"

int run_scores(const Invocation *invocation)
{
    Store store;

    interactive_open_store(invocation, &store);
    if (store.shared_error && isatty(STDOUT_FILENO))
        output_fail(EXIT_SUCCESS, "%s", store.shared_error);
    score_sheet_print(stdout, &store, invocation->rules, day_today(), !isatty(STDOUT_FILENO));
    return output_finish();
}
