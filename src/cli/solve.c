#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/invocation.h"
#include "cli/output.h"
#include "cli/record_file.h"
#include "core/date.h"
#include "core/seed.h"
#include "core/text.h"
#include "modes/modes.h"

static void deal(const Invocation *invocation, RecordFile *file)
{
    Setup setup;

    setup_init(&setup, invocation->rules, invocation->wants_daily ? day_today() : seed_random());
    invocation_apply(invocation, &setup);
    *file = (RecordFile){0};
    game_start(&file->game, &setup);
}

static bool is_mistyped_mode(const char *word)
{
    return !strpbrk(word, "./") && strcmp(word, "-") != 0 && access(word, F_OK) != 0;
}

int run_solve(const Invocation *invocation)
{
    RecordFile file;

    if (invocation->rules)
        deal(invocation, &file);
    else if (is_mistyped_mode(invocation->operand))
        return output_fail(EXIT_USAGE, "%s is not a file or a game; try %s",
                           text_quote(invocation->operand).text, mode_names().text);
    else if (!record_file_load(&file, invocation->operand, true))
        return EXIT_FAILURE;

    while (bot_take_turn(mode_bot(file.game.setup.rules), &file.game, &file.moves)) {
    }
    /* The bot's work must never pass for a ranked game. */
    file.game.setup.origin = ORIGIN_CHOSEN;
    record_write(stdout, &file.game.setup, &file.moves);
    record_file_free(&file);
    return output_finish();
}
