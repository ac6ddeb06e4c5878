#include "packaging/context.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>

#include "modes/modes.h"

static void offer(Context *context, const char *name, const char *summary)
{
    if (context->word_count == WORDS_MAX)
        errx(EXIT_FAILURE, "raise WORDS_MAX");
    context->words[context->word_count++] = (Word){name, summary};
}

static Context *add_context(Contexts *contexts, const Context *parent, const char *name,
                            const Command *command, const Rules *rules)
{
    Context context = {0};

    if (contexts->count == CONTEXTS_MAX)
        errx(EXIT_FAILURE, "raise CONTEXTS_MAX");
    snprintf(context.path, sizeof context.path, "%.63s %.63s", parent->path, name);
    flags_list(&context.flags, command, rules);
    contexts->items[contexts->count] = context;
    return &contexts->items[contexts->count++];
}

/* A long spelling is understood but not offered, or Tab would stop where the two part. */
static void add_modes(Contexts *contexts, Context *parent, const Command *command)
{
    for (int i = 0; i < MODE_COUNT; i++) {
        const Rules *rules = mode_at(i);

        offer(parent, rules->name, rules->summary);
        add_context(contexts, parent, rules->name, command, rules);
        if (rules->long_name)
            add_context(contexts, parent, rules->long_name, command, rules);
    }
}

static void add_arcade_commands(Contexts *contexts, Context *parent)
{
    for (const Command *command = arcade_commands; command < arcade_commands + ARCADE_COMMAND_COUNT;
         command++) {
        offer(parent, command->name, command->summary);
        add_context(contexts, parent, command->name, command, NULL);
    }
}

void contexts_list(Contexts *contexts)
{
    Context *top = &contexts->items[0];

    *top = (Context){.path = "quadrille"};
    contexts->count = 1;
    flags_list(&top->flags, NULL, NULL);
    add_modes(contexts, top, NULL);
    for (int i = 0; i < COMMAND_COUNT; i++) {
        const Command *command = &commands[i];
        const Operand operand = command->operand;
        Context *context = add_context(contexts, top, command->name, command, NULL);

        offer(top, command->name, command->summary);
        context->takes_file = operand == OPERAND_FILE || operand == OPERAND_FILE_OR_CODE ||
                              operand == OPERAND_MODE_OR_FILE;
        context->takes_player = operand == OPERAND_PLAYER;
        if (operand == OPERAND_MODE || operand == OPERAND_MODE_OR_FILE)
            add_modes(contexts, context, command);
        if (operand == OPERAND_COMMAND)
            add_arcade_commands(contexts, context);
    }
}
