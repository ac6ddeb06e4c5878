/* The words that a play account's visitor sends, and the same words as anyone's command line. */
#include <stdlib.h>
#include <string.h>

#include "cli/visitor.h"
#include "core/record/code.h"
#include "core/text.h"
#include "fuzz/fuzz.h"

enum { WORDS_MAX = 64 };

static void check_values(const Option options[], int count, const int values[])
{
    for (int i = 0; i < count; i++)
        REQUIRE(values[i] == UNSET || fuzz_is_in_range(&options[i], values[i]));
}

static void check_invocation(const Invocation *invocation, bool is_accepted)
{
    const Rules *rules = invocation->rules;

    if (!is_accepted) {
        REQUIRE(fuzz_is_message(invocation->error));
        REQUIRE(strlen(invocation->error) < sizeof invocation->error - 1);
        return;
    }
    check_values(setting_options, SETTING_COUNT, invocation->settings);
    check_values(host_limits, LIMIT_COUNT, invocation->limits);
    if (rules)
        check_values(rules->options, rules->option_count, invocation->options);
    for (int i = rules ? rules->option_count : 0; i < OPTIONS_MAX; i++)
        REQUIRE(invocation->options[i] == UNSET);
    REQUIRE(!invocation->player || !strpbrk(invocation->player, "/. "));
}

static void require_offered(const Invocation *invocation, const char *words)
{
    const Command *command = invocation->command;

    REQUIRE(!command || command == &commands[COMMAND_SCORES] ||
            command == &commands[COMMAND_WATCH] || command == &commands[COMMAND_DAILY] ||
            command == &commands[COMMAND_RACE] || command == &commands[COMMAND_PLAY]);
    REQUIRE(command || invocation->rules || strchr("-hH", words[strspn(words, " ")]));
    REQUIRE(!invocation->operand || command == &commands[COMMAND_WATCH] ||
            command == &commands[COMMAND_DAILY] ||
            code_read(invocation->operand, &(Setup){0}, &(Error){0}));
    REQUIRE(!invocation->player && !invocation->is_by_key);
    for (int i = 0; i < LIMIT_COUNT; i++)
        REQUIRE(invocation->limits[i] == host_limits[i].initial);
    REQUIRE(strlen(words) <= VISITOR_BYTES_MAX && (!*words || fuzz_is_message(words)));
    REQUIRE(!strpbrk(words, "/\\;&|<>$`'\"(){}[]*?~#!"));
}

static void check_command_line(char *words)
{
    char name[] = "quadrille";
    char *argv[1 + WORDS_MAX + 1] = {name};
    int argc = 1 + min_int(text_split(words, argv + 1, WORDS_MAX), WORDS_MAX);
    Invocation invocation;
    bool is_accepted = invocation_parse(&invocation, argc, argv);

    check_invocation(&invocation, is_accepted);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *words = fuzz_string(data, size);
    VisitorRequest request;
    bool is_accepted = visitor_parse(&request, words);

    check_invocation(&request.invocation, is_accepted);
    if (is_accepted)
        require_offered(&request.invocation, words);
    check_command_line(words);
    free(words);
    return 0;
}
