#include "cli/visitor.h"

#include <string.h>
#include <strings.h>

#include "core/record/code.h"
#include "core/text.h"
#include "modes/modes.h"

enum { WORDS_MAX = VISITOR_BYTES_MAX / 2 + 1 };

static bool refuse(Invocation *invocation)
{
    text_format(invocation->error, sizeof invocation->error,
                "this account offers only daily, scores, watch, race, play CODE and the games %s",
                mode_names().text);
    return false;
}

static bool is_setting(const char *word)
{
    Flags flags;

    flags_list(&flags, NULL, NULL);
    for (int i = 0; i < flags.count; i++)
        if (flags.items[i].kind == FLAG_SETTING && flag_is_spelt(&flags.items[i], word))
            return true;
    return false;
}

static bool is_offered(const char *word)
{
    const Command *command = command_named(word);

    return command ? command->is_for_visitors : mode_named(word) || is_setting(word);
}

/* A slip is told before the visitor is seated. */
static bool check_code(Invocation *invocation)
{
    Setup setup;
    Error error;

    if (code_read(invocation->operand, &setup, &error))
        return true;
    if (!code_is_meant(invocation->operand))
        return refuse(invocation);
    text_format(invocation->error, sizeof invocation->error, "%s", error.cause);
    return false;
}

bool visitor_parse(VisitorRequest *request, const char *words)
{
    static const char harmless[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 _-=@.";
    char name[] = "quadrille", help[] = "--help";
    char *argv[1 + WORDS_MAX + 1] = {name};

    if (!text_format(request->text, sizeof request->text, "%s", words) ||
        words[strspn(words, harmless)])
        return refuse(&request->invocation);

    int count = text_split(request->text, argv + 1, WORDS_MAX);
    if (count > 0 && strcasecmp(argv[1], "help") == 0)
        argv[1] = help;
    else if (count > 0 && !is_offered(argv[1]))
        return refuse(&request->invocation);

    /* A command may also come after a setting. */
    bool is_parsed = invocation_parse(&request->invocation, 1 + count, argv);
    const Command *command = request->invocation.command;
    bool names_file =
        command && command->operand == OPERAND_MODE_OR_FILE && request->invocation.operand;
    bool lacks_code = command == &commands[COMMAND_PLAY] && !is_parsed;
    if (names_file || lacks_code || (command && !command->is_for_visitors))
        return refuse(&request->invocation);
    return is_parsed && (command != &commands[COMMAND_PLAY] || !request->invocation.operand ||
                         check_code(&request->invocation));
}

void visitor_apply_host(VisitorRequest *request, const Invocation *host)
{
    Invocation *visit = &request->invocation;

    visit->is_hosted = true;
    visit->player = host->player;
    visit->is_by_key = host->is_by_key;
    memcpy(visit->limits, host->limits, sizeof visit->limits);
    for (int i = 0; i < SETTING_COUNT; i++)
        if (visit->settings[i] == UNSET)
            visit->settings[i] = host->settings[i];
}
