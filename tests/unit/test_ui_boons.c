/* Whatever a climb says of its boons and levels must be seen whole, on a screen of any size. */
#include "playing.h"

#include <string.h>

#include "modes/modes.h"
#include "ui/view/boons.h"
#include "ui/view/offer.h"

/* Whether the words are on the canvas in order, within the columns of `area`. */
static bool shows(const Canvas *canvas, Rect area, const char *words)
{
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width && *words; x++) {
            const char *rest = words + strspn(words, " ");

            if (canvas->marks[y * canvas->width + x].glyph == glyph_next(&rest))
                words = rest;
        }
    }
    return !*words;
}

static void expect(const Canvas *canvas, Rect area, const char *words)
{
    if (words && !shows(canvas, area, words))
        fail_msg("%dx%d cuts short: %s", canvas->width, canvas->height, words);
}

static void draw(Canvas *canvas, const OfferPage *page)
{
    canvas_clear(canvas);
    offer_draw(canvas, canvas_bounds(canvas), page);
    if (rules_have_summit(page->rules))
        expect(canvas, canvas_bounds(canvas),
               page->rules->climb->bosses[page->state->climb.boss].text);
}

/* The boon is offered as new, as an upgrade, and then to be given up. */
static void check_boon(Canvas *canvas, const Rules *rules, int id)
{
    const Climb *climb = rules->climb;
    const Boon *boon = &climb->boons[id];
    Rect all = canvas_bounds(canvas);
    State state = {
        .climb = {.level = 3, .rank = rules_have_summit(rules), .offer_count = OFFER_SIZE}};
    OfferPage page = {rules, .state = &state};

    state.climb.boss = (int8_t)(id % max_int(1, climb->boss_count));
    memset(state.climb.offer, id, OFFER_SIZE);
    draw(canvas, &page);

    Rect card = canvas->buttons[0].area.height > 1 ? canvas->buttons[0].area : all;
    expect(canvas, card, boon->text);
    expect(canvas, card, boon->price);
    expect(canvas, all, climb->pass_text);
    if (!rules_have_summit(rules))
        return;
    climb_put_boon(&state, NO_BOON, id);
    for (int other = 0; state.climb.slot_count < SLOT_COUNT; other++)
        if (climb->boons[other].name && other != id)
            climb_put_boon(&state, NO_BOON, other);
    draw(canvas, &page);
    expect(canvas, card, boons_sentence(boon, 2).text);
    expect(canvas, card, boon->price);
    if (boon->upgrade.to && !boon->price)
        expect(canvas, card, label_of("%s → %s", boon->upgrade.from, boon->upgrade.to).text);
    page.selection.is_replacing = true;
    draw(canvas, &page);
    expect(canvas, canvas->buttons[0].area.height > 1 ? canvas->buttons[0].area : all, boon->text);
}

/* The sizes are what a screen leaves between its title and its key bar. */
TEST(every_sentence_fits_its_card)
{
    static const Rect bodies[] = {
        {0, 0, 40, 14}, {0, 0, 40, 22}, {0, 0, 76, 18}, {0, 0, 76, 22}, {0, 0, 94, 27}};
    Keymap keys = {0};
    Canvas canvas = {.keys = &keys};

    keymap_reset(&keys);
    for (int i = 0; i < COUNT_OF(bodies); i++) {
        canvas_resize(&canvas, bodies[i].width, bodies[i].height);
        FOR_EACH_RANKED (rules)
            for (int boon = 0; rules->climb && boon < rules->climb->boon_count; boon++)
                if (rules->climb->boons[boon].name)
                    check_boon(&canvas, rules, boon);
    }
    canvas_free(&canvas);
}

static void check_lines(const char *text, int lines, int width)
{
    if (text && canvas_wrap(NULL, (Rect){.width = width}, PLAIN, text) > lines)
        fail_msg("over %d lines of %d columns: %s", lines, width, text);
}

static void check_picture(const Sprite picture)
{
    assert_in_range(strlen(picture[0]), 1, PICTURE_WIDTH_MAX);
    for (int row = 1; row < SPRITE_PIXELS; row++)
        assert_int_equal(strlen(picture[row]), strlen(picture[0]));
}

static void check_looks(const Rules *rules)
{
    const Climb *climb = rules->climb;
    const View *view = mode_view(rules);
    Setup setup;

    setup_init(&setup, rules, 1);

    State opening = setup_opening(&setup);
    assert_true(view->family_inks && view->boss_faces && view->reserve);
    check_lines(view->reserve(&opening).text, 1, 15);
    check_lines(climb->pass_text, 1, 27);
    check_lines(climb->move_unit, 1, 10);
    for (int i = 0; i < climb->boon_count; i++) {
        const Boon *boon = &climb->boons[i];

        if (!boon->name)
            continue;
        check_picture(view->boon_pictures[i]);
        check_lines(boon->text, 2, 34);
        check_lines(boon->price, 1, 38);
        check_lines(boons_sentence(boon, 2).text, 2, 34);
        assert_true(!boon->upgrade.to || strstr(boons_sentence(boon, 2).text, boon->upgrade.to));
        check_lines(boon->earns, 1, 8);
    }
    for (int i = 0; i < climb->boss_count; i++) {
        check_picture(view->boss_faces[i]);
        check_lines(climb->bosses[i].text, 2, 36);
        check_lines(climb->bosses[i].text, 3, PANEL_WIDTH);
    }
    for (int rank = 2; rank <= RANK_COUNT; rank++)
        check_lines(climb->hardships[rank], 1, 44);
    for (int level = 1; level <= SUMMIT_LEVEL; level++)
        check_lines(climb_news(climb, level), 2, 38);
}

TEST(a_climb_with_a_summit_has_its_pictures_and_keeps_its_words_short)
{
    FOR_EACH_RANKED (rules)
        if (rules_have_summit(rules))
            check_looks(rules);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sentence_fits_its_card),
        cmocka_unit_test(a_climb_with_a_summit_has_its_pictures_and_keeps_its_words_short),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
