/* `arcade scores` prints the host's tables, as rows for a spreadsheet or as one web page. */
#include <stdio.h>
#include <time.h>

#include "cli/arcade/tools.h"
#include "cli/output.h"
#include "cli/score_sheet.h"
#include "modes/modes.h"
#include "store/arcade/welcome.h"
#include "store/host/standings.h"
#include "store/host/tables.h"
#include "store/migrate.h"
#include "ui/play/titles.h"

static const char head[] =
    "<!DOCTYPE html>\n<html lang=en>\n<meta charset=utf-8>\n"
    "<meta name=viewport content='width=device-width, initial-scale=1'>\n<style>\n"
    ":root { color-scheme: light dark; --page: #f5f4f0; --card: #fff; --ink: #1e2025;\n"
    "  --faint: #686c75; --accent: #a85400; --gold: #a87900; --silver: #737b88;\n"
    "  --bronze: #b05a22 }\n"
    "@media (prefers-color-scheme: dark) { :root { --page: #131519; --card: #1d2026;\n"
    "  --ink: #e8e8e6; --faint: #969ba6; --accent: #ffaf5f; --gold: #ffd75f;\n"
    "  --silver: #c4cad4; --bronze: #e0905a } }\n"
    "body { max-width: 62rem; margin: auto; padding: 2.5rem 1rem; background: var(--page);\n"
    "  color: var(--ink); font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere }\n"
    "h1 { margin: .5rem 0; font-size: 2.2rem; line-height: 1.2 }\n"
    "h2 { margin: 2.5rem 0 .8rem; font-size: 1.15rem } footer { margin-top: 2.5rem }\n"
    "h3 { margin: 0 0 .4rem; font-size: 1rem; color: var(--accent) }\n"
    "p, small, th, .place { color: var(--faint); font-weight: normal }\n"
    "code { color: var(--accent); font: 1rem ui-monospace, monospace; user-select: all }\n"
    "i { display: inline-block; padding: .5rem; margin-right: .3rem; border-radius: 3px }\n"
    "div { display: grid; gap: 1rem; grid: auto / repeat(auto-fill, minmax(17rem, 1fr)) }\n"
    "section { padding: 1rem 1.2rem; border-radius: .7rem; background: var(--card) }\n"
    "table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }\n"
    "td, th { padding: .15rem 0 .15rem .6rem; text-align: right; white-space: nowrap }\n"
    "td:first-child { padding-left: 0 } th { font-size: .8rem } .result { font-weight: 600 }\n"
    ".player { width: 100%; max-width: 0; overflow: hidden; text-overflow: ellipsis;\n"
    "  text-align: left } .gold .medal, th.gold { color: var(--gold) }\n"
    ".silver .medal, th.silver { color: var(--silver) }\n"
    ".bronze .medal, th.bronze { color: var(--bronze) }\n</style>\n";

static void print_tabs(ScoreTable table, const Row *row)
{
    score_sheet_print_row(stdout, table, row, true);
}

static void print_element(const char *before, const char *text, const char *after)
{
    fputs(before, stdout);
    for (; *text; text++)
        printf(strchr("<>&\"'", *text) ? "&#%d;" : "%c", *text);
    fputs(after, stdout);
}

static void print_html(ScoreTable table, const Row *row)
{
    ScoreLine line = score_line(SCORE_LAYOUT_WEB, table, row);
    ScoreLine names = score_line(SCORE_LAYOUT_WEB, table, NULL);
    const Rules *rules = row->result.rules;
    Label form = {""};

    if (row->place == 1) {
        title_add(&form, "%s", rules->climb ? "climb" : "");
        if (rules != mode_form(rules, rules->form))
            title_add(&form, "earlier rules");
        title_add_options(&form, rules, row->result.options);
        print_element("<section><h3>", rules->name, " ");
        print_element("<small>", form.text, "</small></h3><table>\n");
    }
    print_element("<tr class='", medal_name(result_medal(&row->result)), "'>");
    for (int i = 0; i < line.count; i++) {
        printf("<td class=%s>", names.fields[i].label.text);
        print_element("", line.fields[i].label.text, i + 1 < line.count ? "" : "\n");
    }
}

/* With `day` the dailies, and with 0 the best games. Returns how many rows there were. */
static size_t print_tables(const Store *store, Day day, bool as_html)
{
    ScoreTable table = {day ? SCORES_DAILY : SCORES_BEST, .is_hosts = true};
    size_t count = 0;

    FOR_EACH_RANKED (rules) {
        if (day && rules != mode_form(rules, FORM_ORDINARY))
            continue;

        Rows rows = host_tables(store, rules, day);
        for (size_t i = 0; i < rows.count; i++, count++) {
            (as_html ? print_html : print_tabs)(table, &rows.items[i]);
            if (as_html && (i + 1 == rows.count || rows.items[i + 1].place == 1))
                puts("</table></section>");
        }
        LIST_FREE(&rows);
    }
    return count;
}

static size_t print_standings(const Store *store, Day today)
{
    MedalCounts counts = host_standings(store, today);
    size_t count = counts.count;

    if (count > 0)
        puts("<section><h3>this month</h3><table>\n<tr><th><th><th class=gold>gold"
             "<th class=silver>silver<th class=bronze>bronze");
    for (const MedalCount *row = counts.items; row && row < counts.items + count; row++) {
        printf("<tr><td class=place>%d", row->place);
        print_element("<td class=player>", row->player, "");
        printf("<td>%d<td>%d<td>%d\n", row->medals[MEDAL_GOLD], row->medals[MEDAL_SILVER],
               row->medals[MEDAL_BRONZE]);
    }
    if (count > 0)
        puts("</table></section>");
    LIST_FREE(&counts);
    return count;
}

static void end_part(size_t rows)
{
    puts(rows > 0 ? "</div>" : "<p>Nobody yet.</div>");
}

static void print_page(const Store *store, Day today)
{
    static const char *const tiles[] = {"ff5f5f", "ff8700", "ffd75f", "5faf5f", "5f87ff"};
    DateText now = date_format(time(NULL));
    Welcome welcome = welcome_read(store);
    const char *name = *welcome.name ? welcome.name : "quadrille";

    fputs(head, stdout);
    print_element("<title>", name, "</title>\n");
    for (int i = 0; i < COUNT_OF(tiles); i++)
        printf("<i style='background: #%s'></i>", tiles[i]);
    print_element("\n<h1>", name, "</h1>\n");
    print_element("<p>", welcome.message, "</p>\n");
    print_element("<code>", welcome_ssh_line("").text, "</code>\n");
    print_element("<h2>The daily <small>", day_format(today).text, "</small></h2><div>\n");

    size_t dailies = print_tables(store, today, true);
    end_part(dailies + print_standings(store, today));
    puts("<h2>Best games</h2><div>");
    end_part(print_tables(store, 0, true));
    printf("<footer><small>As of %.10s, %.5s UTC</small></footer>\n", now.text,
           strchr(now.text, 'T') + 1);
}

int arcade_scores(const Store *store, const Invocation *invocation)
{
    migrate_store(store);
    if (invocation->wants_html) {
        print_page(store, day_today());
    } else {
        print_tabs((ScoreTable){0}, NULL);
        print_tables(store, 0, false);
        print_tables(store, day_today(), false);
    }
    return output_finish();
}
