#include "modes/sword/view/words.h"

#include <stdlib.h>

#include "core/text.h"
#include "modes/sword/climb/rules.h"
#include "modes/sword/view/blocks.h"
#include "modes/sword/view/forecast.h"
#include "ui/view/banner.h"

const char *sword_wave_noun(const State *state)
{
    return state->climb.level > 0 ? "Level" : "Wave";
}

const char *sword_event_word(const Event *event)
{
    static const char *const words[] = {
        [SWORD_BURNED] = "burn",       [SWORD_PIERCED] = "pierce",   [SWORD_ECHOED] = "echo",
        [SWORD_BURSTED] = "burst",     [SWORD_PARRIED] = "parry",    [SWORD_DAZED] = "dazed",
        [SWORD_SUMMONED] = "summoned", [SWORD_PROVOKED] = "enraged", [SWORD_HEALED] = "thirst",
    };

    return event->kind < COUNT_OF(words) ? words[event->kind] : NULL;
}

/* Says whom a draw on this well cuts, after `lead`. Returns whether a foe is among them. */
static bool tell_cut(const char *lead, const Board *well, const Army *army, Message *message)
{
    int foes = 0;
    bool cuts_friend = false;

    for (int i = 0; i < army->size; i++) {
        bool is_cut = sword_damage(well, &army->units[i]) > 0;

        foes += is_cut && army->units[i].kind != UNIT_MONK;
        cuts_friend |= is_cut && army->units[i].kind == UNIT_MONK;
    }
    if (foes == 0)
        message_set(message, INK_BAD, "%s %s", lead, cuts_friend ? "only the monk" : "nobody");
    else
        message_set(message, cuts_friend ? INK_BAD : INK_GOOD, "%s %d foe%s%s", lead, foes,
                    text_plural(foes), cuts_friend ? " and the monk" : "");
    return foes > 0;
}

static bool tip_slides(const Tip *tip)
{
    for (int i = 0; i < tip->plan.count; i++)
        if (tip->plan.moves[i].verb == SWORD_DOWN)
            return true;
    return false;
}

/* The keys that would bring the piece, from wherever it now is, over the tip's place. */
static void preview_tip(const Scene *scene, Message *message)
{
    static const char *const turns[] = {"", "turn, ", "turn twice, ", "turn back, "};
    const Board *well = &scene->state->board;
    Piece target = forecast_tip(scene);
    Piece piece = SWORD(scene->state)->piece;

    if (scene->tip->plan.moves[0].verb == SWORD_SWAP && sword_can_swap(scene->state)) {
        message_set(message, INK_ACCENT, "Tip: hold this piece, and land the other on the shading");
        return;
    }
    message_set(message, INK_ACCENT, "Tip: %s the shading",
                tip_slides(scene->tip) ? "go down, then slide to" : "land on");
    for (int i = 0; i < COUNT_OF(turns); i++, piece_turn(&piece, well, true)) {
        int shift = target.column - piece.column;
        Piece moved = piece;
        Label steps = {""};

        piece_shift(&moved, well, shift, 0);
        moved = piece_dropped(&moved, well);
        if (!forecast_matches(&moved, &target))
            continue;
        if (shift != 0)
            text_format(steps.text, sizeof steps.text, "%s %d, ", shift < 0 ? "left" : "right",
                        abs(shift));
        message_set(message, INK_ACCENT, "Tip: %s%slaunch", turns[i], steps.text);
        return;
    }
}

static void preview_cover(const Forecast *forecast, const Army *army, Message *message)
{
    int covered = 0;

    for (const Unit *unit = army->units; unit < army->units + army->size; unit++) {
        bool pins = unit_is_living_foe(unit) && unit_is_pinned(unit, &forecast->well);

        if (unit->hit_points > 0 && piece_block_at(&forecast->landing, unit_cell(unit)))
            text_append(message->text, sizeof message->text, "%s %s%s",
                        covered++ ? "," : "Would cover", unit_type(unit->kind)->name,
                        pins ? " (pinned)" : "");
    }
    if (covered == 0)
        message_set(message, INK_PLAIN, "Would cover nobody");
}

/* Sums up every blow of a climb's launch. Returns whether any unit would be hit. */
static bool preview_blows(const State *state, const Forecast *forecast, Message *message)
{
    const Army *before = &SWORD(state)->army;
    const Army *after = &SWORD(&forecast->after)->army;
    bool cuts_friend = army_has_monk(before) && !army_has_monk(after);
    int slain = army_foes(before) - army_foes(after);
    int hit = 0;

    for (int i = 0; i < before->size; i++)
        hit += unit_is_living_foe(&before->units[i]) &&
               after->units[i].hit_points < before->units[i].hit_points;
    if (hit == 0)
        return false;
    message_set(message, cuts_friend ? INK_BAD : INK_GOOD, "Would %s %d foe%s",
                slain == hit ? "slay" : "hit", hit, text_plural(hit));
    if (slain > 0 && slain < hit)
        text_append(message->text, sizeof message->text, ", slay %d", slain);
    text_append(message->text, sizeof message->text, "%s: +%d", cuts_friend ? " and the monk" : "",
                (int)(forecast->after.score - state->score));
    return true;
}

static void preview_draw(const Scene *scene, const Forecast *forecast, Message *message)
{
    const Army *army = &SWORD(scene->state)->army;
    int left = army_foes(&SWORD(&forecast->after)->army);

    if (!tell_cut("Would cut", &forecast->well, army, message))
        return;
    if (!setup_is_puzzle(scene->setup))
        text_append(message->text, sizeof message->text, ": +%d",
                    sword_draw_points(&forecast->well, army));
    else if (left > 0)
        text_append(message->text, sizeof message->text, ", and leave %d", left);
    else if (message->ink == INK_GOOD)
        text_append(message->text, sizeof message->text, ", and win");
}

void sword_preview(const Scene *scene, Message *message)
{
    const Army *army = &SWORD(scene->state)->army;
    Forecast forecast = forecast_launch(scene->state);

    if (!scene_has_piece(scene))
        return;
    if (scene->tip)
        preview_tip(scene, message);
    else if (setup_is_climb(scene->setup) && preview_blows(scene->state, &forecast, message))
        return;
    else if (!forecast.draws)
        preview_cover(&forecast, army, message);
    else
        preview_draw(scene, &forecast, message);
}

static void narrate_strike(const Event *event, Message *message)
{
    const Army *army = &SWORD(&event->state)->army;
    int strikers = cells_count(&event->cells);

    for (const Unit *unit = army->units; unit < army->units + army->size; unit++)
        if (unit->hit_points > 0 && cells_have(&event->cells, unit_cell(unit)))
            message_set(message, INK_BAD, "The %s strikes", unit_type(unit->kind)->name);
    if (strikers > 1)
        message_set(message, INK_BAD, "%d foes strike", strikers);
    text_append(message->text, sizeof message->text, ": you lose %d life", event->loss);
}

void sword_narrate_puzzle(const Event *event, Message *message)
{
    if (event->kind == SWORD_DRAWN)
        tell_cut("The sword cuts", &event->state.board, &SWORD(&event->state)->army, message);
    else if (event->kind == SWORD_STRUCK)
        narrate_strike(event, message);
}

static void narrate_boon(const Event *event, Message *message)
{
    enum {
        LONG_STORY = 52
    }; /* Past this a blow goes unnamed, so that the story keeps to a line. */
    const char *word = sword_event_word(event);

    if (event->kind == SWORD_SUMMONED)
        text_append(message->text, sizeof message->text, ", and an imp comes");
    else if (event->kind == SWORD_HEALED)
        text_append(message->text, sizeof message->text, ", heal %d", event->loss);
    else if (event_is_blow(event) && !*message->text)
        message_set(message, INK_GOOD, "%s: +%d",
                    event->kind == SWORD_BURNED    ? "The gold burns"
                    : event->kind == SWORD_PARRIED ? "You parry"
                                                   : word,
                    event->gain);
    else if (event_is_blow(event) && glyph_count(message->text) > LONG_STORY)
        text_append(message->text, sizeof message->text, " +%d", event->gain);
    else if (event_is_blow(event))
        text_append(message->text, sizeof message->text, ", %s +%d", word, event->gain);
}

void sword_narrate(const Event *event, Message *message)
{
    sword_narrate_puzzle(event, message);
    if (event->kind == SWORD_DRAWN && event->gain > 0)
        text_append(message->text, sizeof message->text, ": +%d", event->gain);
    else if (event->kind == EVENT_LEVEL)
        banner_narrate_level(event, sword_wave_noun(&event->state), SWORD(&event->state)->wave,
                             message);
    else
        narrate_boon(event, message);
}

Label sword_puzzle_verdict(const State *state)
{
    int pieces = SWORD(state)->pieces_used;
    Label verdict = {""};

    text_format(verdict.text, sizeof verdict.text, "slain with %d piece%s", pieces,
                text_plural(pieces));
    return verdict;
}

Label sword_verdict(const State *state)
{
    Label verdict = {""};

    if (state->status == STATUS_WON)
        text_format(verdict.text, sizeof verdict.text, "all %d waves cleared", LAST_WAVE);
    else
        text_format(verdict.text, sizeof verdict.text, "fell in %s %d",
                    state->climb.level > 0 ? "level" : "wave", SWORD(state)->wave);
    return verdict;
}
