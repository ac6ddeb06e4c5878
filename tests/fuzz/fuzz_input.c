/* Bytes from a terminal are decoded all at once, in pieces, after long delays, and as a paste. */
#include <stdlib.h>
#include <string.h>

#include "core/util.h"
#include "fuzz/fuzz.h"
#include "ui/input/input.h"

#define PASTE_BEGIN "\033[200~"
#define PASTE_END "\033[201~"

/* Milliseconds between two reads. */
enum { GOOD_LINK = 5, POOR_LINK = 200, LONG_SILENCE = 10000 };

typedef struct {
    Decoder decoder;
    Instant now;
    size_t count;
    Input last;
    uint64_t digest; /* of every input so far */
} Listener;

static bool is_key(Key key)
{
    return key == ESCAPE_KEY ||
           (key != NO_KEY && key_named(key_word(key).text) == key_as_bound(key));
}

static void hear(Listener *listener, const Input *input)
{
    const int fields[] = {(int)input->kind, (int)input->key, input->x, input->y,
                          (int)input->action};

    REQUIRE(input->kind != INPUT_WAKE && input->kind != INPUT_HIDDEN);
    REQUIRE(input->kind == INPUT_KEY ? is_key(input->key) : input->key == NO_KEY);
    REQUIRE(input->x >= 0 && input->y >= 0 && input->item == NO_ITEM);
    REQUIRE((input->kind == INPUT_WHEEL) == (input->action != ACTION_NONE));
    for (int i = 0; i < COUNT_OF(fields); i++)
        listener->digest = listener->digest * 1000003 + (uint64_t)fields[i];
    listener->last = *input;
    listener->count++;
}

static void wait_for(Listener *listener, Instant gap)
{
    Input input;

    listener->now += gap;
    while (decoder_expire(&listener->decoder, listener->now, &input))
        hear(listener, &input);
    REQUIRE(decoder_deadline(&listener->decoder) > listener->now);
}

static void feed(Listener *listener, unsigned char byte)
{
    Input inputs[2];
    int count = decoder_feed(&listener->decoder, byte, listener->now, inputs);

    REQUIRE(count >= 0 && count <= COUNT_OF(inputs));
    for (int i = 0; i < count; i++)
        hear(listener, &inputs[i]);
}

static void feed_text(Listener *listener, const char *text)
{
    while (*text)
        feed(listener, (unsigned char)*text++);
}

static Listener listen_to(const uint8_t *data, size_t size, int longest_gap, Rng *rng)
{
    Listener listener = {0};

    for (size_t i = 0; i < size; i++) {
        /* Only the gap tells Esc and then a key from Alt with that key. */
        bool may_be_alt = i > 0 && data[i - 1] == ESCAPE_KEY && data[i] != '[' && data[i] != 'O';

        wait_for(&listener,
                 rng_below(rng, 1 + (may_be_alt && longest_gap == POOR_LINK ? 0 : longest_gap)));
        feed(&listener, data[i]);
    }
    wait_for(&listener, LONG_SILENCE);
    REQUIRE(listener.count <= size);
    return listener;
}

static void require_next_key_works(Listener listener)
{
    size_t before = listener.count;

    feed(&listener, 'q');
    REQUIRE(listener.count == before + 1 && listener.last.key == 'q');
}

static void check_paste(const uint8_t *data, size_t size)
{
    char *text = fuzz_string(data, size);
    Listener listener = {0};

    if (!strstr(text, PASTE_END)) {
        feed_text(&listener, PASTE_BEGIN);
        feed_text(&listener, text);
        feed_text(&listener, PASTE_END);
        REQUIRE(listener.count == 1 && listener.last.kind == INPUT_PASTE);
        for (const char *at = listener.last.text; *at; at++)
            REQUIRE(*at >= ' ' && *at <= '~');
        require_next_key_works(listener);
    }
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Rng rng = fuzz_rng(data, size);
    Listener whole = listen_to(data, size, 0, &rng);

    REQUIRE(listen_to(data, size, GOOD_LINK, &rng).digest == whole.digest);
    REQUIRE(listen_to(data, size, POOR_LINK, &rng).digest == whole.digest);
    require_next_key_works(whole);
    require_next_key_works(listen_to(data, size, LONG_SILENCE, &rng));
    check_paste(data, size);
    return 0;
}
