#include "cli/visitor.h"

#include <string.h>

#include "core/text.h"
#include "modes/modes.h"

enum { WORDS_MAX = VISITOR_BYTES_MAX / 2 + 1 };

static bool refuse(Invocation *invocation)
{
    text_format(invocation->error, sizeof invocation->error,
                "this account offers only scores, watch and the games %s", mode_names().text);
    return false;
}

static bool is_offered(const char *word)
{
    const Command *command = command_named(word);

    return command ? command->is_for_visitors : mode_named(word) != NULL;
}

bool visitor_parse(VisitorRequest *request, const char *words)
{
    static const char harmless[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 _-=@.";
    char name[] = "quadrille";
    char *argv[1 + WORDS_MAX + 1] = {name};

    if (!text_format(request->text, sizeof request->text, "%s", words) ||
        words[strspn(words, harmless)])
        return refuse(&request->invocation);

    int count = text_split(request->text, argv + 1, WORDS_MAX);
    if (count > 0 && !is_offered(argv[1]))
        return refuse(&request->invocation);
    return invocation_parse(&request->invocation, 1 + count, argv);
}

void visitor_apply_host(VisitorRequest *request, const Invocation *host)
{
    Invocation *visit = &request->invocation;

    visit->is_hosted = true;
    visit->player = host->player;
    memcpy(visit->limits, host->limits, sizeof visit->limits);
    for (int i = 0; i < SETTING_COUNT; i++)
        if (visit->settings[i] == UNSET)
            visit->settings[i] = host->settings[i];
}
