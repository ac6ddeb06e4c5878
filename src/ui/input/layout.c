#include "ui/input/layout.h"

#include <wctype.h>

#include "core/util.h"

static int place_in(const Character *row, Character character)
{
    for (int i = 0; row[i]; i++)
        if (row[i] == character)
            return i;
    return -1;
}

Character layout_same_place(Character letter)
{
    // clang-format off
    static const struct {
        const Character *letters;
        const char *places;
    } rows[] = {
        {U"ёйцукенгшщзхъфывапролджэячсмитьбю",
          "`qwertyuiop[]asdfghjkl;'zxcvbnm,."},
        {U"їієґ",
          "]s'\\"},
        {U"ςερτυθιοπασδφγηξκλζχψωβνμ",
          "wertyuiopasdfghjklzxcvbnm"},
    };
    // clang-format on

    for (int i = 0; i < COUNT_OF(rows); i++) {
        int place = place_in(rows[i].letters, letter);

        if (place >= 0)
            return (Character)rows[i].places[place];
    }
    return letter == GREEK_QUESTION_MARK ? 'q' : 0;
}

bool layout_is_unknown(Character character)
{
    enum { FIRST_BEYOND_LATIN = 0x370 };

    return character >= FIRST_BEYOND_LATIN && character <= CHARACTER_MAX &&
           iswalpha((wint_t)character) && !layout_same_place(character);
}

bool layout_is_greek(Character letter)
{
    return letter >= U'α' && letter <= U'ω';
}

int layout_french_digit(Character character)
{
    /* The second row is that of Apple's keyboards and of Belgium's. */
    return max_int(place_in(U"à&é\"'(-è_ç", character), place_in(U"à&é\"'(§è!ç", character));
}
