#include "modes/beam.h"

#include <string.h>

typedef struct {
    State state;
    int64_t value;
    int first_turn;
} Line;

/* The best lines of one length. Of two that are worth the same, the earlier ranks higher. */
typedef struct {
    int count;
    uint8_t ranking[BEAM_WIDTH_MAX]; /* indexes of `lines`, best first */
    Line lines[BEAM_WIDTH_MAX];
} Front;

static const Line *line_ranked(const Front *front, int rank)
{
    return &front->lines[front->ranking[rank]];
}

static void offer(Front *front, int width, const Line *line)
{
    int rank = front->count;

    while (rank > 0 && line_ranked(front, rank - 1)->value < line->value)
        rank--;
    if (rank == width)
        return;

    uint8_t slot = front->count < width ? (uint8_t)front->count++ : front->ranking[width - 1];
    memmove(&front->ranking[rank + 1], &front->ranking[rank], (size_t)(front->count - 1 - rank));
    front->ranking[rank] = slot;
    front->lines[slot] = *line;
}

static Line extend(const Beam *beam, Line line, const Plan *turn, const State *start,
                   const Setup *setup)
{
    for (int i = 0; i < turn->count; i++)
        setup->rules->move(&line.state, setup, turn->moves[i], NULL);
    line.value = beam->judge(&line.state, start, setup);
    return line;
}

Plan beam_search(const Beam *beam, const State *start, const Setup *setup)
{
    Plan first_turns[BEAM_TURNS_MAX];
    int first_count = beam->list_turns(start, start, first_turns);
    Front fronts[2];
    Front *front = &fronts[0];

    front->count = 0;
    for (int i = 0; i < first_count; i++) {
        Line line = extend(beam, (Line){*start, 0, i}, &first_turns[i], start, setup);

        offer(front, beam->width, &line);
    }
    for (int depth = 1; depth < beam->depth; depth++) {
        Front *next = &fronts[depth % 2];

        next->count = 0;
        for (int rank = 0; rank < front->count; rank++) {
            const Line *line = line_ranked(front, rank);
            bool goes_on = line->state.status == STATUS_PLAYING;
            Plan turns[BEAM_TURNS_MAX];
            int count = goes_on ? beam->list_turns(&line->state, start, turns) : 0;

            if (count == 0)
                offer(next, beam->width, line);
            for (int i = 0; i < count; i++) {
                Line longer = extend(beam, *line, &turns[i], start, setup);

                offer(next, beam->width, &longer);
            }
        }
        front = next;
    }
    return front->count > 0 ? first_turns[line_ranked(front, 0)->first_turn] : (Plan){0};
}
