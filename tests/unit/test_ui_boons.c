/* Whatever a climb says of its boons and levels must be seen whole, on a screen of any size. */
#include "playing.h"

#include <string.h>

#include "modes/modes.h"
#include "ui/view/boons.h"
#include "ui/view/view.h"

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

/* `body` is what a screen leaves between its title and its key bar. */
static void check_cards(const Rules *rules, Rect body)
{
    enum { LEVELS = 30 };
    const Climb *climb = rules->climb;
    Canvas canvas = {0};
    State state = {.climb.offer_count = OFFER_SIZE};

    canvas_resize(&canvas, body.width, body.height);
    for (int level = 1; level <= LEVELS; level++) {
        const char *news = climb->news(level + 1);

        state.climb.level = (uint16_t)level;
        for (int i = 0; i < OFFER_SIZE; i++)
            state.climb.offer[i] = (uint8_t)((level + i) % climb->boon_count);
        canvas_clear(&canvas);
        boons_draw_offer(&canvas, body,
                         &(Offer){climb, mode_view(rules)->boon_pictures, &state, 0, false});
        assert_int_equal(canvas.button_count, OFFER_SIZE);
        for (int i = 0; i < OFFER_SIZE; i++) {
            const char *text = climb->boons[state.climb.offer[i]].text;

            if (!shows(&canvas, canvas.buttons[i].area, text))
                fail_msg("%d columns cut short: %s", body.width, text);
        }
        if (news && !shows(&canvas, body, news))
            fail_msg("%d columns cut short: %s", body.width, news);
    }
    canvas_free(&canvas);
}

TEST(every_sentence_fits_its_card)
{
    static const Rect bodies[] = {{0, 0, 40, 18}, {0, 0, 76, 18}, {0, 0, 76, 22}, {0, 0, 94, 24}};

    for (int mode = 0; mode < MODE_COUNT; mode++)
        for (int i = 0; i < COUNT_OF(bodies) && mode_form(mode_at(mode), FORM_CLIMB); i++)
            check_cards(mode_form(mode_at(mode), FORM_CLIMB), bodies[i]);
}

TEST(a_list_of_boons_counts_those_that_do_not_fit)
{
    static const Boon boons[] = {{"one", "", 1}, {"two", "", 2}, {"none", "", 1}, {"three", "", 1}};
    const Climb climb = {.boons = boons, .boon_count = COUNT_OF(boons)};
    const State state = {.climb.held = {1, 2, 0, 1}};
    char list[LINE_SIZE];

    boons_list_held(&climb, &state, 16, list);
    assert_string_equal(list, "one two(2) three");
    boons_list_held(&climb, &state, 15, list);
    assert_string_equal(list, "one two(2) +1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sentence_fits_its_card),
        cmocka_unit_test(a_list_of_boons_counts_those_that_do_not_fit),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
