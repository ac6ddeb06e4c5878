/* Any text is read as a code; then again with a true check after it, which anyone can forge. */
#include <stdlib.h>
#include <string.h>

#include "core/record/code.h"
#include "core/record/reader.h"
#include "core/text.h"
#include "fuzz/fuzz.h"
#include "modes/modes.h"
#include "puzzle/puzzles.h"

enum { SEARCH_BUDGET = 200 };

static void check(const char *text)
{
    Setup setup, again;
    Error error;
    Game game;
    char header[HEADER_TEXT_SIZE];

    code_is_meant(text);
    if (!code_read(text, &setup, &error)) {
        REQUIRE(fuzz_is_message(error.cause));
        return;
    }
    REQUIRE(code_read(code_of(&setup).text, &again, &error));
    REQUIRE(setup_fingerprint(&again) == setup_fingerprint(&setup));
    record_format_header(&setup, header);
    REQUIRE(record_parse(header, &game, NULL, &error));
    REQUIRE(setup_fingerprint(&game.setup) == setup_fingerprint(&setup));

    Solution solution = puzzle_solve(&game.state, &setup, &(Budget){SEARCH_BUDGET});
    const Nudger *nudger = mode_puzzles(setup.rules)->nudger;
    Nudge nudge = {0};

    if (solution.outcome == SOLVED)
        nudger->point(&game.state, &setup, &solution.moves, &(Budget){SEARCH_BUDGET}, &nudge);
    else
        nudger->explain_loss(&game.state, &setup, &(Budget){SEARCH_BUDGET}, &nudge);
    REQUIRE(*nudge.words && strlen(nudge.words) < NUDGE_SIZE - 1);
    for (size_t i = 0; i < solution.moves.count; i++)
        REQUIRE(!game_play(&game, solution.moves.items[i], NULL));
    REQUIRE((solution.outcome == SOLVED) == (game.state.status == STATUS_WON));
    LIST_FREE(&solution.moves);
    game_free(&game);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = fuzz_string(data, size);
    char forged[2 * CODE_MAX];
    uint32_t sum = 0;

    check(text);
    text_format(forged, sizeof forged, "%.*s", clamp_int((int)strlen(text) - 4, 0, CODE_MAX), text);
    for (const char *at = forged; *at; at++)
        sum = (sum * 128 + (unsigned char)*at) % 1048573;
    for (int shift = 15; shift >= 0; shift -= 5)
        text_append(forged, sizeof forged, "%c",
                    "0123456789abcdefghjkmnpqrstvwxyz"[sum >> shift & 31]);
    check(forged);
    free(text);
    return 0;
}
