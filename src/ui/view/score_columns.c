#include "ui/view/score_columns.h"

#include <inttypes.h>

#include "core/text.h"
#include "ui/view/medals.h"

typedef enum {
    COLUMN_NONE,
    COLUMN_SCOPE,
    COLUMN_TABLE,
    COLUMN_MODE,
    COLUMN_OPTIONS,
    COLUMN_GAMES,
    COLUMN_PLACE,
    COLUMN_PLAYER,
    COLUMN_RESULT,
    COLUMN_SCORE,
    COLUMN_MOVES,
    COLUMN_UNDOS,
    COLUMN_TIME,
    COLUMN_MILLISECONDS,
    COLUMN_STATUS,
    COLUMN_RANKED,
    COLUMN_CLEAN,
    COLUMN_DATE,
    COLUMN_SEED,
    COLUMN_MEDAL,
    COLUMN_PIPS,
    COLUMN_NOTES,
    COLUMN_MEDAL_OR_REMARK,
    COLUMN_STANDING,
    COLUMN_REVISION,
    COLUMN_RANK,
    COLUMN_LEVEL,
    COLUMN_BOONS,
} ColumnName;

/* Which tables have a column. */
typedef enum {
    IN_RESULTS,
    IN_RANKINGS,
    IN_HOSTS,
    IN_OWN,
    IN_COUNTS,
    IN_RANKS,
    IN_NO_RANKS,
    IN_ALL
} Presence;

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): in the order that reads best below */
typedef struct {
    ColumnName name;
    const char *heading;
    int width;
    Presence presence;
    Style style;
} Column;

/* Each ends at COLUMN_NONE. */
static const Column layouts[][SCORE_FIELDS_MAX + 1] =
    {
        [SCORE_LAYOUT_WIDE] =
            {
                {COLUMN_PLACE, "", 2, IN_RANKINGS, {.ink = INK_FAINT}},
                {COLUMN_PLAYER, "", -20, .presence = IN_HOSTS},
                {COLUMN_DATE, "", -10, .presence = IN_OWN},
                {COLUMN_RESULT, "", 9, .style.looks = LOOK_BOLD},
                {COLUMN_PIPS, "", .width = -3},
                {COLUMN_NOTES, "", .style.ink = INK_FAINT},
            },
        [SCORE_LAYOUT_NARROW] =
            {
                {COLUMN_PLACE, "", 2, IN_RANKINGS, {.ink = INK_FAINT}},
                {COLUMN_PLAYER, "", -12, .presence = IN_HOSTS},
                {COLUMN_DATE, "", -10, .presence = IN_OWN},
                {COLUMN_RESULT, "", 9, .style.looks = LOOK_BOLD},
                {COLUMN_PIPS, "", .width = -3},
                {COLUMN_NOTES, "", .style.ink = INK_FAINT},
            },
        [SCORE_LAYOUT_PRINTED] =
            {
                {COLUMN_PLACE, "", 2, .presence = IN_RANKINGS},
                {COLUMN_STANDING, "reached", -15, .presence = IN_RANKS},
                {COLUMN_RESULT, "result", .width = 11},
                {COLUMN_UNDOS, "undos", 5, .presence = IN_NO_RANKS},
                {COLUMN_TIME, "time", 9, .presence = IN_NO_RANKS},
                {COLUMN_DATE, "date", .width = -10},
                {COLUMN_PLAYER, "player", -31, .presence = IN_HOSTS},
                {COLUMN_MEDAL_OR_REMARK, "", .presence = IN_OWN},
            },
        [SCORE_LAYOUT_WEB] =
            {
                {COLUMN_PLACE, .heading = "place"},
                {COLUMN_PLAYER, .heading = "player"},
                {COLUMN_RESULT, .heading = "result"},
                {COLUMN_PIPS, .heading = "medal"},
            },
        /* Programs rely on these, so add only at the end. */
        [SCORE_LAYOUT_TABS] =
            {
                {COLUMN_SCOPE, "scope", .presence = IN_ALL},
                {COLUMN_TABLE, "table", .presence = IN_ALL},
                {COLUMN_MODE, "mode", .presence = IN_ALL},
                {COLUMN_OPTIONS, "options", .presence = IN_ALL},
                {COLUMN_PLACE, .heading = "place"},
                {COLUMN_PLAYER, .heading = "player"},
                {COLUMN_SCORE, .heading = "score"},
                {COLUMN_MOVES, .heading = "moves"},
                {COLUMN_UNDOS, .heading = "undos"},
                {COLUMN_MILLISECONDS, .heading = "milliseconds"},
                {COLUMN_STATUS, .heading = "status"},
                {COLUMN_RANKED, .heading = "ranked"},
                {COLUMN_DATE, .heading = "date"},
                {COLUMN_SEED, .heading = "seed"},
                {COLUMN_GAMES, "games", .presence = IN_COUNTS},
                {COLUMN_CLEAN, .heading = "clean"},
                {COLUMN_MEDAL, .heading = "medal"},
                {COLUMN_REVISION, "revision", .presence = IN_ALL},
                {COLUMN_RANK, .heading = "rank"},
                {COLUMN_LEVEL, .heading = "level"},
                {COLUMN_BOONS, .heading = "boons"},
            },
};

/* For a screen of either width. A narrow one ends before the pips. */
static const Column layout_with_ranks[] = {
    {COLUMN_PLACE, "", 2, IN_RANKINGS, {.ink = INK_FAINT}},
    {COLUMN_PLAYER, "", -11, .presence = IN_HOSTS},
    {COLUMN_DATE, "", -11, .presence = IN_OWN},
    {COLUMN_STANDING, "", -15, .style.looks = LOOK_BOLD},
    {COLUMN_RESULT, "", .width = 7},
    {COLUMN_PIPS, "", .width = -3},
    {.name = COLUMN_NONE},
};

static const char *unranked_remark(const Result *result)
{
    return result->tips > 0 ? "unranked: tip" : "unranked";
}

static Label remark_on(const Result *result, ScoreTable table)
{
    if (result->race_line > 0)
        return label_of("race");
    if (result->status == STATUS_PLAYING)
        return label_of("unfinished");
    if (!result->is_ranked)
        return label_of("unranked");
    if (!result_is_clean(result))
        return result_aids(result);
    if (table.kind == SCORES_RECENT && result->rules->climb)
        return label_of("climb");
    return label_of("%s",
                    result->origin == ORIGIN_DAILY && table.kind != SCORES_DAILY ? "daily" : "");
}

static Label text_of(ColumnName name, ScoreTable table, const Row *row)
{
    static const char *const kinds[] = {[SCORES_BEST] = "best",
                                        [SCORES_DAILY] = "daily",
                                        [SCORES_RECENT] = "recent",
                                        [SCORES_PLAYED] = "played"};
    const Result *result = &row->result;
    Medal medal = result_medal(result);

    switch (name) {
    case COLUMN_NONE:
        break;
    case COLUMN_SCOPE:
        return label_of(table.is_hosts ? "host" : "own");
    case COLUMN_TABLE:
        return label_of("%s", kinds[table.kind]);
    case COLUMN_MODE:
        return label_of("%s", result->rules->name);
    case COLUMN_OPTIONS:
        return rules_make_dailies(result->rules) ? label_of("%s", "")
                                                 : rules_flags(result->rules, result->options);
    case COLUMN_GAMES:
        return label_of("%zu", table.played);
    case COLUMN_PLACE:
        return label_of("%d", row->place);
    case COLUMN_PLAYER:
        return label_of("%s", row->player);
    case COLUMN_RESULT:
        return result_headline(result);
    case COLUMN_SCORE:
        return label_of("%" PRId64, result->score);
    case COLUMN_MOVES:
        return label_of("%" PRIu32, result->moves);
    case COLUMN_UNDOS:
        return label_of("%" PRIu32, result->undos);
    case COLUMN_TIME:
        return result_duration(result);
    case COLUMN_MILLISECONDS:
        return label_of("%" PRIu32, result->time);
    case COLUMN_STATUS:
        return label_of("%s", status_name(result->status));
    case COLUMN_RANKED:
        return label_of(result->is_ranked ? "yes" : "no");
    case COLUMN_CLEAN:
        return label_of(result_is_clean(result) ? "yes" : "no");
    case COLUMN_DATE:
        return label_of("%s", result_date(result).text);
    case COLUMN_SEED:
        return label_of("%" PRIu64, result->seed);
    case COLUMN_MEDAL:
        return label_of("%s", medal == MEDAL_NONE ? "" : medal_name(medal));
    case COLUMN_PIPS:
        return label_of("%s", medal == MEDAL_NONE ? "" : medal_pips(medal));
    case COLUMN_STANDING:
        return result_standing(result);
    case COLUMN_REVISION:
        return label_of("%d", rules_revision(result->rules));
    case COLUMN_RANK:
        return label_of("%.0d", result->rank);
    case COLUMN_LEVEL:
        return label_of("%.0d", result->level);
    case COLUMN_BOONS:
        return result_boons(result);
    case COLUMN_NOTES:
        return remark_on(result, table);
    case COLUMN_MEDAL_OR_REMARK:
        return label_of("%s", medal != MEDAL_NONE        ? medal_name(medal)
                              : !result->is_ranked       ? unranked_remark(result)
                              : !result_is_clean(result) ? "not clean, so it ranks lower"
                                                         : "");
    }
    return (Label){""};
}

static bool is_in(ScoreTable table, Presence presence)
{
    const bool has[] = {[IN_RESULTS] = table.kind != SCORES_PLAYED,
                        [IN_RANKINGS] = score_table_has_places(table),
                        [IN_HOSTS] = table.is_hosts,
                        [IN_OWN] = !table.is_hosts,
                        [IN_COUNTS] = table.kind == SCORES_PLAYED,
                        [IN_RANKS] = table.has_ranks,
                        [IN_NO_RANKS] = !table.has_ranks,
                        [IN_ALL] = true};

    return has[presence];
}

static void cut(Label *words, int width)
{
    const char *end = words->text;

    while (*end && width-- > 0)
        glyph_next(&end);
    words->text[end - words->text] = '\0';
}

ScoreLine score_line(ScoreLayout layout, ScoreTable table, const Row *row)
{
    ScoreLine line = {0};
    bool is_screen = layout == SCORE_LAYOUT_WIDE || layout == SCORE_LAYOUT_NARROW;

    for (const Column *column = table.has_ranks && is_screen ? layout_with_ranks : layouts[layout];
         column->name != COLUMN_NONE; column++) {
        bool is_present = is_in(table, column->presence);
        ScoreField field = {.width = column->width, .style = column->style};

        if (!row)
            field.label = label_of("%s", column->heading);
        else if (is_present)
            field.label = text_of(column->name, table, row);
        if (row && column->name == COLUMN_PIPS)
            field.style = medal_style(result_medal(&row->result));
        /* Words are cut to fit, but a figure is better too wide than wrong. */
        if (column->width < 0)
            cut(&field.label, -column->width);
        if (is_present || layout == SCORE_LAYOUT_TABS)
            line.fields[line.count++] = field;
    }
    return line;
}
