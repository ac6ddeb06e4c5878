#include "ui/play/titles.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#include "core/calendar.h"
#include "core/text.h"

void title_add(Label *title, const char *format, ...)
{
    Label part;
    va_list list;

    va_start(list, format);
    vsnprintf(part.text, sizeof part.text, format, list);
    va_end(list);

    Label longer = *title;
    if (*part.text &&
        text_append(longer.text, sizeof longer.text, "%s%s", *title->text ? " · " : "", part.text))
        *title = longer;
}

void title_add_options(Label *title, const Rules *rules, const int options[OPTIONS_MAX])
{
    for (int i = 0; i < rules->option_count && !rules_make_dailies(rules); i++) {
        const Option *option = &rules->options[i];

        if (options[i] != option->initial && option->kind == OPTION_SWITCH)
            title_add(title, "%s", option->name);
        else if (options[i] != option->initial)
            title_add(title, "%s %s", option->name, option_format(option, options[i]).text);
    }
}

static void add_moves(Label *title, uint32_t moves)
{
    title_add(title, "%" PRIu32 " move%s", moves, text_plural(moves));
}

Label game_title(const Game *game, PuzzlePlace place)
{
    const Setup *setup = &game->setup;
    Kind kind = setup_kind(setup);
    Label title = {""};

    if (kind == KIND_PUZZLE)
        return puzzle_title(setup, place);
    if (kind_is_of_a_day(kind))
        title_add(&title, "%s %s", kind_info(kind)->name, day_format((Day)setup->seed).text);
    else
        title_add(&title, "%s", kind_info(kind)->name);
    if (setup->rank > 0)
        title_add(&title, "rank %d", setup->rank);
    if (why_unranked(game) != RANKED && kind != KIND_PRACTICE)
        title_add(&title, "unranked");
    /* While a ranked game is in play, its seed would let a second login ask the bot. */
    if (kind_info(kind)->sequel == LEADS_TO_ANOTHER && !setup_is_hand_built(setup) &&
        (setup->origin == ORIGIN_CHOSEN || game->state.status != STATUS_PLAYING))
        title_add(&title, "seed %" PRIu64, setup->seed);
    return title;
}

Label waiting_title(const WaitingGame *waiting)
{
    const Setup *setup = &waiting->setup;
    Label kind, title = {""};

    if (waiting->kind == KIND_PUZZLE)
        kind = puzzle_title(setup, puzzle_place(setup));
    else if (waiting->kind == KIND_ORDINARY && setup->origin == ORIGIN_CHOSEN)
        kind = label_of("seed %" PRIu64, setup->seed);
    else
        kind = label_of("%s", kind_info(waiting->kind)->name);
    text_format(title.text, sizeof title.text, "%s%s%.20s", setup->rules->name,
                *kind.text ? " " : "", kind.text);
    return title;
}

Label waiting_details(const WaitingGame *waiting)
{
    const Result *result = &waiting->result;
    const Rules *rules = result->rules;
    Day day =
        kind_is_of_a_day(waiting->kind) ? (Day)result->seed : day_of(waiting->played_at.tv_sec);
    Label details = {""};

    if (result->rank > 0)
        title_add(&details, "rank %d", result->rank);
    if (waiting->level > 0)
        title_add(&details, "level %d", waiting->level);
    if (rules->ranking == RANK_BY_SCORE && result->score > 0)
        title_add(&details, "%s", result_in_units(result).text);
    else
        add_moves(&details, result->moves);
    if (!waiting->can_rank && kind_info(waiting->kind)->can_rank)
        title_add(&details, "unranked");
    if (day != day_today())
        title_add(&details, "%s",
                  day == day_before(day_today()) ? "yesterday" : day_format(day).text);
    title_add_options(&details, rules, result->options);
    return details;
}
