#include "ui/race/rivals.h"

#include <string.h>

#include "core/text.h"
#include "ui/view/view.h"

enum {
    NARROWEST = 15, /* of one racer's name and bar */
    SHORTEST_BAR = 6,
    GAP = 2,
    SHORT_NAME = 7,
    LONGEST_NAME = 14,
    RESULT_WIDTH = 11,
    WIDTH_WITH_RESULT = 56,
    HURRY = 20, /* seconds */
};

/* The player and the leaders, each in the order of the race's header. */
static int choose(const Race *race, int most, const Racer *shown[RACERS_MAX])
{
    int count = 0;

    for (const Racer *racer = race->racers; racer < race->racers + race->count; racer++) {
        int before = 0;

        for (const Racer *other = race->racers; other < race->racers + race->count; other++)
            before += other == race->own || other->place < racer->place ||
                      (other->place == racer->place && other < racer);
        if (racer == race->own || before < most)
            shown[count++] = racer;
    }
    return count;
}

static void draw_bar(Canvas *canvas, Rect bar, const Race *race, const Racer *racer)
{
    Style style = STYLE(racer_ink(race, racer));
    const char *excuse = racer_excuse(racer);
    int track = bar.width - 1;
    int head = (int)((int64_t)racer->progress * track / race->setup.line);

    canvas_fill(canvas, bar, STYLE(INK_FRAME), u'·');
    canvas_put(canvas, bar.x + track, bar.y, FAINT, u'┃');
    canvas_fill(canvas, (Rect){bar.x, bar.y, head, 1}, style, u'━');
    canvas_put(canvas, bar.x + head, bar.y, style,
               racer->status == RACER_FINISHED ? u'┃'
               : *excuse                       ? u'×'
                                               : u'►');
    if (*excuse && glyph_count(excuse) + 2 < max_int(head, track - head))
        canvas_print(canvas, bar.x + (2 * head < track ? head + 1 : head - glyph_count(excuse) - 2),
                     bar.y, FAINT, " %s ", excuse);
}

/* Two bars are compared at a glance. */
static bool has_places(const Race *race)
{
    return race->count > 2;
}

static void draw_racer(Canvas *canvas, Rect row, int name_width, const Race *race,
                       const Racer *racer)
{
    Ink ink = racer_ink(race, racer);
    int x =
        has_places(race) ? canvas_print(canvas, row.x, row.y, FAINT, "%d ", racer->place) : row.x;
    Rect bar = {x + name_width + 1, row.y, row.x + row.width - x - name_width - 1, 1};

    canvas_text(canvas, x, row.y, racer == race->own ? BOLD(ink) : STYLE(ink),
                racer_label(race, racer, name_width).text);
    if (row.width >= WIDTH_WITH_RESULT) {
        Label result = racer_result(race, racer);

        bar.width -= RESULT_WIDTH + 1;
        canvas_text(canvas, row.x + row.width - glyph_count(result.text), row.y, FAINT,
                    result.text);
    }
    draw_bar(canvas, bar, race, racer);
}

void rivals_draw(Canvas *canvas, Rect area, const Race *race)
{
    const Racer *shown[RACERS_MAX];
    int most_columns = max_int(1, (area.width + GAP) / (NARROWEST + GAP));
    int count = choose(race, most_columns * area.height, shown);

    if (count == 0)
        return;

    int columns = (count + area.height - 1) / area.height;
    int rows = (count + columns - 1) / columns;
    int width = (area.width + GAP) / columns - GAP;
    int widest = min_int(clamp_int(width / 3, SHORT_NAME, LONGEST_NAME),
                         width - SHORTEST_BAR - 1 - 2 * has_places(race));
    int name_width = 0;

    for (int i = 0; i < count; i++)
        name_width = max_int(name_width, (int)strlen(racer_label(race, shown[i], widest).text));
    for (int i = 0; i < count; i++) {
        Rect row = {area.x + i / rows * (width + GAP), area.y + (area.height - rows) / 2 + i % rows,
                    width, 1};

        draw_racer(canvas, row, name_width, race, shown[i]);
    }
}

int rivals_draw_clock(Canvas *canvas, int right, int y, const Race *race, bool has_tries)
{
    int left = race->setup.limit - (int)(race->match->time / 1000);
    Label time = race_seconds(clamp_int(left, 0, race->setup.limit)), words;
    int x = right - glyph_count(time.text);

    canvas_text(canvas, x, y, left <= HURRY ? BOLD(INK_BAD) : PLAIN, time.text);
    if (!has_tries || racing_tries(&race->setup) == 1)
        return x;

    int tries = racing_tries(&race->setup) - race->own->lane->game->race.tries_lost;
    text_format(words.text, sizeof words.text, "%d %s  ", tries, tries == 1 ? "try" : "tries");
    x -= glyph_count(words.text);
    canvas_text(canvas, x, y, tries > 1 ? FAINT : STYLE(INK_BAD), words.text);
    return x;
}

void rivals_draw_page(Canvas *canvas, Rect body, const Race *race)
{
    Rect bars = {body.x, body.y + ICON_HEIGHT + 1, body.width, race->count};
    int x = body.x + ICON_WIDTH + 2;
    Message own = {0};

    mode_view(race->setup.rules)->draw_icon(canvas, body.x, body.y);
    canvas_text(canvas, x, body.y, BOLD(INK_PLAIN), race_goal(&race->setup).text);
    rivals_draw_clock(canvas, x + glyph_count("4:00"), body.y + 1, race, false);
    rivals_draw(canvas, bars, race);
    if (race->own)
        news_tell(race,
                  (News){race->own->status == RACER_FINISHED ? NEWS_FINISH : NEWS_OUT, race->own},
                  &own);
    canvas_text(canvas, body.x, min_int(bars.y + bars.height + 1, body.y + body.height - 1),
                BOLD(own.ink), own.text);
}
