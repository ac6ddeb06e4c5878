#include "store/host/claim.h"

#include <inttypes.h>
#include <unistd.h>

#include "core/text.h"
#include "store/host/old_name.h"
#include "store/load.h"

TableName table_of_games(const Rules *rules, const int options[OPTIONS_MAX], Day day)
{
    TableName table = {BEST_PERIOD};
    const size_t size = sizeof table.text;

    if (day)
        text_format(table.text, size, "%" PRIu32, day);
    text_append(table.text, size, "/%s%s", rules->name, rules->form == FORM_CLIMB ? "-climb" : "");
    if (rules_revision(rules) > 1)
        text_append(table.text, size, "-%d", rules_revision(rules));
    for (int i = 0; options && !day && i < rules->option_count; i++)
        if (options[i] != rules->options[i].initial)
            text_append(table.text, size, ".%s=%s", rules->options[i].name,
                        option_format(&rules->options[i], options[i]).text);
    return table;
}

TableName table_of_medals(uint32_t month)
{
    TableName table = {""};

    text_format(table.text, sizeof table.text, "%" PRIu32 MEDALS_TABLE, month);
    return table;
}

TableName table_of_makers(const Rules *rules, int place)
{
    TableName table = {""};

    text_format(table.text, sizeof table.text, MADE_PERIOD "/%s", rules->name);
    if (place > 0)
        text_append(table.text, sizeof table.text, ".%d", place);
    return table;
}

TableName table_of_solvers(const Rules *rules, uint64_t fingerprint)
{
    TableName table = {""};

    text_format(table.text, sizeof table.text, SOLVED_PERIOD "/%s-%" PRIx64, rules->name,
                fingerprint);
    return table;
}

bool table_is_under(const char *table, const char *stem)
{
    return strcspn(table, ".") == strlen(stem) && strncmp(table, stem, strlen(stem)) == 0;
}

bool table_is_of_game(const char *table, const Rules *game)
{
    const char *name = strchr(table, '/') + 1;

    return strcspn(name, "-.") == strlen(game->name) &&
           strncmp(name, game->name, strlen(game->name)) == 0;
}

Claim claim_of(const Result *result, const char *player)
{
    Claim claim = {.key = result_key(result), .medal = result_medal(result)};

    text_format(claim.player, sizeof claim.player, "%s", player);
    return claim;
}

int claim_compare(const void *left, const void *right)
{
    const Claim *a = left, *b = right;
    int order = rank_key_compare(&a->key, &b->key);

    if (order == 0)
        order = strcmp(a->player, b->player);
    return order ? order : ORDER(a->source, b->source);
}

void claims_put_in_order(Claims *claims)
{
    size_t sorted = 1;

    while (sorted < claims->count &&
           claim_compare(&claims->items[sorted - 1], &claims->items[sorted]) <= 0)
        sorted++;
    if (sorted < claims->count)
        LIST_SORT(claims, claim_compare);
}

const char *claim_player(const char *file)
{
    return *file == '@' && (!file[1] || store_is_player_name(file + 1)) ? file + 1 : NULL;
}

bool claim_write(int fd, const Claim *claim)
{
    char line[FIRST_LINE_SIZE] = "#";

    for (int i = 0; i < RANK_KEY_PARTS; i++)
        text_append(line, sizeof line, " %" PRId64, claim->key.parts[i]);
    text_append(line, sizeof line, " %" PRIu32 "\n", claim->medal);
    return file_write(fd, line, strlen(line));
}

size_t claim_read(int fd, Claim *claim)
{
    char line[FIRST_LINE_SIZE] = "", *at = line + strlen("#");
    char *end = pread(fd, line, sizeof line - 1, 0) > 0 ? strchr(line, '\n') : NULL;
    OldName old;

    if (!end || *line != '#')
        return 0;
    *end = '\0';
    /* An entry that was moved here from the top of the shared folder still has its name there. */
    if (old_name_parse(at + 1, &old)) {
        claim->key = result_key(&old.stated);
        claim->medal = result_medal(&old.stated);
        return (size_t)(end + 1 - line);
    }
    for (int i = 0; i < RANK_KEY_PARTS; i++)
        claim->key.parts[i] = strtoll(at, &at, 10);

    const char *medal = at;
    claim->medal = (uint32_t)strtoul(medal, &at, 10);
    return at == end && at > medal && claim->medal <= MEDAL_GOLD ? (size_t)(end + 1 - line) : 0;
}

static bool is_solution_in(const Result *result, const char *table, const RankKey *key)
{
    if (result->rules->form != FORM_PUZZLE || result->status != STATUS_WON)
        return false;
    if (table_is_under(table, table_of_makers(result->rules, 0).text))
        return key && (uint64_t)key->parts[MADE_FINGERPRINT] == result->fingerprint;
    return strcmp(table, table_of_solvers(result->rules, result->fingerprint).text) == 0;
}

Proof claim_verify(int fd, off_t size, const char *table, const RankKey *key, Result *result)
{
    Error error;
    Game game;

    if (!load_record(fd, size, &game, NULL, &error))
        return error.is_newer ? CLAIM_NEWER : CLAIM_FALSE;
    *result = result_of(&game);
    game_free(&game);
    if (is_solution_in(result, table, key))
        return CLAIM_TRUE;

    /* Only the dailies of earlier versions, which were whole games, can be among the best. */
    bool is_best =
        strncmp(table, BEST_PERIOD, strlen(BEST_PERIOD)) == 0 && !rules_make_dailies(result->rules);
    Day day = is_best ? 0 : result_day(result);
    RankKey proved = result_key(result);
    bool is_true = result->is_ranked && (!key || rank_key_compare(&proved, key) == 0) &&
                   strcmp(table_of_games(result->rules, result->options, day).text, table) == 0;

    return is_true ? CLAIM_TRUE : CLAIM_FALSE;
}
