/* The input is a line of a results file, and is given the checksum that lets it be read. */
#include <inttypes.h>

#include "fuzz/fuzz.h"
#include "store/hash.h"
#include "store/history/past_game.h"
#include "ui/view/score_columns.h"

static PastLine read_from(Sink *sink, PastGames *games)
{
    sink_end(sink);

    FILE *file = fmemopen(sink->bytes, sink->length, "r");
    PastLine outcome = past_game_read(file, PAST_RESULTS, games);

    fclose(file);
    free(sink->bytes);
    return outcome;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = fuzz_string(data, size);
    PastGames games = {0};
    Sink sink;

    text[strcspn(text, "\n")] = '\0';
    fprintf(sink_begin(&sink), "%s check=%08" PRIx32 "\n", text, hash_text(text));
    if (read_from(&sink, &games) == PAST_LINE_READ) {
        Row row = {.result = games.items->result};
        ScoreLine line = score_line(SCORE_LAYOUT_TABS, (ScoreTable){0}, &row);

        for (int i = 0; i < line.count; i++)
            REQUIRE(!*line.fields[i].label.text || fuzz_is_message(line.fields[i].label.text));
        past_game_write(sink_begin(&sink), PAST_RESULTS, games.items);
        REQUIRE(read_from(&sink, &games) == PAST_LINE_READ);
        REQUIRE(result_shares_table(&games.items[1].result, &row.result));
        REQUIRE(result_compare(&games.items[1].result, &row.result) == 0);
    }
    past_games_free(&games);
    free(text);
    return 0;
}
