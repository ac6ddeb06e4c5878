#include "store/host/entry_name.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "core/text.h"
#include "modes/modes.h"
#include "store/files.h"

enum { NUMBERED_OPTIONS = 4 };

static const char climb_mark[] = "-climb=yes";

typedef enum {
    PART_MODE,
    PART_TABLE,
    PART_OWNER,
    PART_PLAYER,
    PART_OPTIONS,
    PART_FIGURE,
    PART_UNDOS,
    PART_TIME,
    PART_RANDOM,
    PART_SUFFIX,
    PART_COUNT
} Part;

Entry entry_for(const Store *store, EntryKind kind, const Result *result)
{
    Entry entry = {
        .kind = kind,
        .day = kind == ENTRY_DAILY ? result_day(result) : 0,
        .owner = geteuid(),
        .stated = *result,
        .process = (uint64_t)getpid(),
    };

    text_format(entry.player, sizeof entry.player, "%s", store->player);
    return entry;
}

static bool is_numbered(const Rules *rules, int option)
{
    return option < rules->option_count && option < NUMBERED_OPTIONS;
}

void entry_format_name(Entry *entry)
{
    const Result *stated = &entry->stated;
    const Rules *rules = stated->rules;
    char *name = entry->name;

    if (entry->kind == ENTRY_DAILY)
        text_format(name, ENTRY_NAME_SIZE, "%s.%" PRIu32, rules->name, entry->day);
    else
        text_format(name, ENTRY_NAME_SIZE, "%s.%s", rules->name,
                    entry->kind == ENTRY_BEST ? "best" : "live");
    text_append(name, ENTRY_NAME_SIZE, ".%ju.@%s", (uintmax_t)entry->owner, entry->player);
    for (int i = 0; i < NUMBERED_OPTIONS; i++)
        text_append(name, ENTRY_NAME_SIZE, "%c%d", i ? '-' : '.',
                    is_numbered(rules, i) ? stated->options[i] : 0);
    if (rules->form == FORM_CLIMB)
        text_append(name, ENTRY_NAME_SIZE, "%s", climb_mark);
    for (int i = 0; i < rules->option_count; i++)
        if (!is_numbered(rules, i) && stated->options[i] != rules->options[i].initial)
            text_append(name, ENTRY_NAME_SIZE, "-%s=%s", rules->options[i].name,
                        option_format(&rules->options[i], stated->options[i]).text);
    text_append(name, ENTRY_NAME_SIZE, ".%" PRIu64 ".%" PRIu32 ".%" PRIu32 ".XXXXXX" RECORD_SUFFIX,
                entry->kind == ENTRY_LIVE ? entry->process : (uint64_t)result_figure(stated),
                stated->undos, stated->time);
}

static bool parse_uint32(const char *word, uint32_t *number)
{
    uint64_t wide = 0;
    bool is_number = word && text_to_number(word, UINT32_MAX, &wide);

    *number = (uint32_t)wide;
    return is_number;
}

static bool parse_table(const char *word, Entry *entry)
{
    if (parse_uint32(word, &entry->day)) {
        entry->kind = ENTRY_DAILY;
        return true;
    }
    entry->kind = strcmp(word, "live") == 0 ? ENTRY_LIVE : ENTRY_BEST;
    return entry->kind == ENTRY_LIVE || strcmp(word, "best") == 0;
}

static bool parse_player(const char *word, Entry *entry)
{
    return *word++ == '@' && (!*word || store_is_player_name(word)) &&
           text_format(entry->player, sizeof entry->player, "%s", word);
}

bool entry_parse_options(const Rules *rules, char *text, int options[OPTIONS_MAX])
{
    uint32_t value;

    rules_default_options(rules, options);
    for (int i = 0; i < NUMBERED_OPTIONS; i++) {
        if (!parse_uint32(strsep(&text, "-"), &value) || value > INT32_MAX)
            return false;
        if (is_numbered(rules, i))
            options[i] = (int)value;
    }
    while (text) {
        int i = option_find(rules->options, rules->option_count, strsep(&text, "="));

        if (i < 0 || !text || !option_parse(&rules->options[i], strsep(&text, "-"), &options[i]))
            return false;
    }
    return true;
}

/* The game in the form that the OPTIONS part asks for, or NULL. It cuts out a climb's mark. */
static const Rules *parse_rules(const char *mode, char *options)
{
    const Rules *game = mode_named(mode);
    char *mark = strstr(options, climb_mark);

    if (!game || !mark)
        return game;

    const char *rest = mark + strlen(climb_mark);
    if (*rest && *rest != '-')
        return NULL;
    memmove(mark, rest, strlen(rest) + 1);
    return mode_form(game, FORM_CLIMB);
}

bool entry_parse_name(const char *name, Entry *entry)
{
    char copy[ENTRY_NAME_SIZE], *rest = copy, *parts[PART_COUNT];
    size_t size = strlen(name) + 1;
    Result *stated = &entry->stated;
    uint32_t owner;

    if (size > sizeof copy)
        return false;
    memcpy(copy, name, size);
    for (int i = 0; i < PART_COUNT; i++)
        parts[i] = strsep(&rest, ".");
    if (!parts[PART_SUFFIX] || rest || !parse_uint32(parts[PART_OWNER], &owner))
        return false;
    *entry = (Entry){.owner = (uid_t)owner,
                     .stated.rules = parse_rules(parts[PART_MODE], parts[PART_OPTIONS])};
    memcpy(entry->name, name, size);
    if (!stated->rules || !text_to_number(parts[PART_FIGURE], UINT64_MAX, &entry->process))
        return false;
    /* Ranking looks at one of the two, by the mode. */
    stated->score = (int64_t)entry->process;
    stated->moves = (uint32_t)entry->process;
    return parse_table(parts[PART_TABLE], entry) && parse_player(parts[PART_PLAYER], entry) &&
           entry_parse_options(stated->rules, parts[PART_OPTIONS], stated->options) &&
           parse_uint32(parts[PART_UNDOS], &stated->undos) &&
           parse_uint32(parts[PART_TIME], &stated->time);
}
