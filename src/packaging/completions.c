/* Prints the completion script for a shell, from the tables that the command line is parsed by. */
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/util.h"
#include "packaging/context.h"

/* For the inside of single quotes, with a backslash before each of `special`. */
static void print_escaped(const char *text, const char *special)
{
    for (; *text; text++) {
        if (*text == '\'')
            fputs("'\\''", stdout);
        else
            printf("%s%c", strchr(special, *text) ? "\\" : "", *text);
    }
}

static void print_choices(const Flag *flag)
{
    const Option *option = flag->option;

    if (option && option->kind == OPTION_CHOICE)
        for (int i = 0; i <= option->max; i++)
            printf("%s%s", i ? " " : "", option->choices[i]);
}

/* Shell code that leaves a context's path in $place, given the words before the cursor. */
static void print_search(const Contexts *contexts, const char *typed)
{
    printf("    for word in %s; do\n"
           "        case \"$place $word\" in\n",
           typed);
    for (int i = 1; i < contexts->count; i++)
        printf("        '%s') place+=\" $word\" ;;\n", contexts->items[i].path);
    puts("        esac\n"
         "    done");
}

static void print_bash_context(const Context *context)
{
    printf("    '%s')\n        flags='", context->path);
    for (int i = 0; i < context->flags.count; i++)
        printf(" --%s", context->flags.items[i].name);
    printf("'\n        offer=(%s%s-W '", context->takes_file ? "-f " : "",
           context->takes_player ? "-u " : "");
    for (int i = 0; i < context->word_count; i++)
        printf(" %s", context->words[i].name);
    puts("')\n        case $previous in");
    for (int i = 0; i < context->flags.count; i++) {
        const Flag *flag = &context->flags.items[i];

        if (!flag->placeholder)
            continue;
        printf("        --%s) offer=(-W '", flag->name);
        print_choices(flag);
        puts("') ;;");
    }
    puts("        esac ;;");
}

static void print_bash(const Contexts *contexts)
{
    puts("# Completion of quadrille for bash.\n"
         "_quadrille() {\n"
         "    local current=$2 previous=$3 place=quadrille word flags offer\n"
         "    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}");
    print_search(contexts, "\"${COMP_WORDS[@]:1:COMP_CWORD-1}\"");
    puts("    case $place in");
    for (int i = 0; i < contexts->count; i++)
        print_bash_context(&contexts->items[i]);
    puts("    esac\n"
         "    [[ $current == -* ]] && offer=(-W \"$flags\")\n"
         "    [[ ${offer[0]} == -f ]] && compopt -o filenames\n"
         "    mapfile -t COMPREPLY < <(compgen \"${offer[@]}\" -- \"$current\")\n"
         "}\n"
         "complete -F _quadrille quadrille");
}

static void print_zsh_context(const Context *context)
{
    printf("    '%s')\n", context->path);
    for (int i = 0; i < context->flags.count; i++) {
        const Flag *flag = &context->flags.items[i];

        printf("        flags+=('--%s%s[", flag->name, flag->placeholder ? "=" : "");
        print_escaped(flag->help, "[]");
        putchar(']');
        if (flag->placeholder) {
            printf(":%s:(", flag->placeholder);
            print_choices(flag);
            putchar(')');
        }
        puts("')");
    }
    for (int i = 0; i < context->word_count; i++) {
        printf("        next+=('%s:", context->words[i].name);
        print_escaped(context->words[i].summary, "");
        puts("')");
    }
    printf("        others=%s ;;\n", context->takes_file     ? "_files"
                                     : context->takes_player ? "_users"
                                                             : "false");
}

static void print_zsh(const Contexts *contexts)
{
    puts("#compdef quadrille\n"
         "_quadrille() {\n"
         "    local place=quadrille word others context state state_descr line result=1\n"
         "    local -a flags next\n"
         "    local -A opt_args");
    print_search(contexts, "${words[2,CURRENT-1]}");
    puts("    case $place in");
    for (int i = 0; i < contexts->count; i++)
        print_zsh_context(&contexts->items[i]);
    puts("    esac\n"
         "    _arguments $flags '*: :->operand' && result=0\n"
         "    if [[ $state == operand ]]; then\n"
         "        _describe command next && result=0\n"
         "        $others && result=0\n"
         "    fi\n"
         "    return result\n"
         "}\n"
         "_quadrille \"$@\"");
}

static void start_fish_line(const Context *context)
{
    printf("complete -c quadrille -n '__quadrille_at %s'", context->path);
}

static void end_fish_line(const char *description)
{
    printf(" -d '");
    print_escaped(description, "\\");
    puts("'");
}

static void print_fish_context(const Context *context)
{
    for (int i = 0; i < context->flags.count; i++) {
        const Flag *flag = &context->flags.items[i];

        start_fish_line(context);
        printf(" -l %s", flag->name);
        if (flag->placeholder) {
            printf(" -x -a '");
            print_choices(flag);
            putchar('\'');
        }
        end_fish_line(flag->help);
    }
    for (int i = 0; i < context->word_count; i++) {
        start_fish_line(context);
        printf(" -a %s", context->words[i].name);
        end_fish_line(context->words[i].summary);
    }
    if (context->takes_file || context->takes_player) {
        start_fish_line(context);
        puts(context->takes_file ? " -F" : " -a '(__fish_complete_users)'");
    }
}

static void print_fish(const Contexts *contexts)
{
    puts("# Completion of quadrille for fish.\n"
         "function __quadrille_at\n"
         "    set -l place quadrille\n"
         "    set -l places");
    for (int i = 1; i < contexts->count; i++)
        printf("    set -a places '%s'\n", contexts->items[i].path);
    puts("    for word in (commandline -opc)\n"
         "        contains -- \"$place $word\" $places; and set place \"$place $word\"\n"
         "    end\n"
         "    test \"$place\" = \"$argv\"\n"
         "end\n"
         "complete -c quadrille -f");
    for (int i = 0; i < contexts->count; i++)
        print_fish_context(&contexts->items[i]);
}

int main(int argc, char *argv[])
{
    static const struct {
        const char *name;
        void (*print)(const Contexts *contexts);
    } shells[] = {{"bash", print_bash}, {"zsh", print_zsh}, {"fish", print_fish}};
    static Contexts contexts;

    contexts_list(&contexts);
    for (int i = 0; argc == 2 && i < COUNT_OF(shells); i++) {
        if (strcmp(argv[1], shells[i].name) == 0) {
            shells[i].print(&contexts);
            return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
        }
    }
    errx(2, "name one shell: bash, zsh or fish");
}
