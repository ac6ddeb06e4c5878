#include "playing.h"

/* SplitMix64's published outputs for these seeds. */
TEST(the_generator_matches_its_vectors)
{
    static const struct {
        uint64_t seed, draws[3];
    } vectors[] = {
        {0, {0xE220A8397B1DCDAFU, 0x6E789E6AA1B965F4U, 0x06C45D188009454FU}},
        {1234567, {6457827717110365317U, 3203168211198807973U, 9817491932198370423U}},
    };

    for (int i = 0; i < COUNT_OF(vectors); i++) {
        Rng rng = {vectors[i].seed};

        for (int draw = 0; draw < COUNT_OF(vectors[i].draws); draw++)
            assert_int_equal(rng_next(&rng), vectors[i].draws[draw]);
    }
}

TEST(a_bounded_draw_is_the_high_half_modulo_the_bound)
{
    Rng rng = {0};

    assert_int_equal(rng_below(&rng, 11), 0xE220A839U % 11);
    assert_int_equal(rng_below(&rng, 7), 0x6E789E6AU % 7);
    assert_int_equal(rng_below(&rng, 1000), 0x06C45D18U % 1000);
}

TEST(a_draw_that_would_be_unfair_is_made_again)
{
    Rng rng = {0};

    /* Two runs of 0x70000000 end at 0xE0000000, and the first draw lies past that. */
    assert_int_equal(rng_below(&rng, 0x70000000), 0x6E789E6A);
}

TEST(the_supply_is_dealt_before_the_seed)
{
    const Supply supply = {2, {5, 3}};
    Dealer dealer = {0};

    assert_int_equal(dealer_next(&dealer, &supply, 7), 5);
    assert_int_equal(dealer_next(&dealer, &supply, 7), 3);
    assert_int_equal(dealer_next(&dealer, &supply, 7), 1 + 0xE220A839U % 7);
}

TEST(an_imagined_dealer_cannot_see_even_the_longest_supply)
{
    Supply supply = {.count = SUPPLY_MAX};
    Dealer dealer = dealer_imagined(0);

    for (int i = 0; i < SUPPLY_MAX; i++)
        supply.tiles[i] = 9;
    assert_int_equal(dealer_next(&dealer, &supply, 7), 1 + 0xE220A839U % 7);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_generator_matches_its_vectors),
        cmocka_unit_test(a_bounded_draw_is_the_high_half_modulo_the_bound),
        cmocka_unit_test(a_draw_that_would_be_unfair_is_made_again),
        cmocka_unit_test(the_supply_is_dealt_before_the_seed),
        cmocka_unit_test(an_imagined_dealer_cannot_see_even_the_longest_supply),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
