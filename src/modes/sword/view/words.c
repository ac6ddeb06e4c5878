#include "modes/sword/view/words.h"

#include <stdlib.h>

#include "core/text.h"
#include "modes/sword/climb/rules.h"
#include "modes/sword/view/forecast.h"
#include "ui/view/banner.h"

const char *sword_wave_noun(const State *state)
{
    return state->climb.level > 0 ? "Level" : "Wave";
}

const char *sword_event_word(const Event *event)
{
    static const char *const words[] = {
        [SWORD_BURNED] = "burn",          [SWORD_PIERCED] = "pierce",
        [SWORD_ECHOED] = "echo",          [SWORD_BURSTED] = "burst",
        [SWORD_PARRIED] = "parry",        [SWORD_DAZED] = "dazed",
        [SWORD_SUMMONED] = "summoned",    [SWORD_PROVOKED] = "enraged",
        [SWORD_HEALED] = "thirst",        [SWORD_CRUSHED] = "anvil",
        [SWORD_QUAKED] = "quake",         [SWORD_SCORCHED] = "ember",
        [SWORD_PRICKED] = "thorns",       [SWORD_SMASHED] = "smash",
        [SWORD_REINFORCED] = "next wave",
    };

    return event->kind < COUNT_OF(words) ? words[event->kind] : NULL;
}

/* What becomes of an army: "slay 2 foes, wound 1", after `lead`. */
static void tell_harm(Message *message, const char *lead, const Army *before, const Army *after)
{
    bool slays_friend = army_has_monk(before) && !army_has_monk(after);
    int slain = army_foes(before) - army_foes(after);
    int wounded = 0;
    const Unit *boss = NULL;

    for (int i = 0; i < before->size; i++) {
        bool is_hit = after->units[i].hit_points < before->units[i].hit_points;

        wounded += is_hit && unit_is_living_foe(&after->units[i]);
        if (is_hit && after->units[i].hit_points == 0 && unit_is_boss(before->units[i].kind))
            boss = &before->units[i];
    }

    int first = slain > 0 ? slain : wounded;
    Ink ink = slays_friend || first == 0 ? INK_BAD : INK_GOOD;
    if (first == 0) {
        message_set(message, ink, "%s cut %s", lead, slays_friend ? "only the monk" : "nobody");
        return;
    }
    if (boss)
        message_set(message, ink, "%s slay the %s", lead, unit_type(boss->kind)->name);
    else
        message_set(message, ink, "%s %s %d foe%s", lead, slain > 0 ? "slay" : "wound", first,
                    text_plural(first));
    if (boss && slain > 1)
        text_append(message->text, sizeof message->text, " and %d more", slain - 1);
    if (slain > 0 && wounded > 0)
        text_append(message->text, sizeof message->text, ", wound %d", wounded);
    if (slays_friend)
        text_append(message->text, sizeof message->text, " and cut the monk");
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
    static const char *const rotations[] = {"", "rotate, ", "rotate twice, ", "rotate back, "};
    const Board *well = &scene->state->board;
    Piece target = forecast_tip(scene);
    Piece piece = SWORD(scene->state)->piece;

    if (scene->tip->plan.moves[0].verb == SWORD_SWAP && sword_can_swap(scene->state)) {
        message_set(message, INK_GOOD, "Tip: hold this piece, and land the other on the marks");
        return;
    }
    if (scene->tip->plan.moves[0].verb == SWORD_DRAW &&
        climb_uses_left(scene->state, SWORD_LUNGE) ==
            climb_uses_left(&scene->tip->from, SWORD_LUNGE)) {
        message_set(message, INK_GOOD, "Tip: lunge now");
        return;
    }
    message_set(message, INK_GOOD, "Tip: %s the marks",
                tip_slides(scene->tip) ? "go down, then slide to" : "land on");
    for (int i = 0; i < COUNT_OF(rotations); i++, piece_turn(&piece, well, true)) {
        int shift = target.column - piece.column;
        Piece moved = piece;
        Label steps = {""};

        piece_shift(&moved, well, shift, 0);
        moved = piece_dropped(&moved, well);
        if (!forecast_matches(&moved, &target))
            continue;
        if (shift != 0)
            steps = label_of("%s %d, ", shift < 0 ? "left" : "right", abs(shift));
        message_set(message, INK_GOOD, "Tip: %s%slaunch", rotations[i], steps.text);
        return;
    }
}

void sword_preview(const Scene *scene, Message *message)
{
    Forecast forecast = forecast_launch(scene);
    const Army *army = &SWORD(scene->state)->army;
    const Army *after = &SWORD(&forecast.after)->army;
    int gain = (int)(forecast.after.score - scene->state->score);

    if (!scene_has_piece(scene))
        return;
    if (scene->tip && scene->tip_sign == SIGN_TIP) {
        preview_tip(scene, message);
    } else if (gain > 0 || forecast.draws) {
        tell_harm(message, "Would", army, after);
        if (!setup_is_puzzle(scene->setup) && gain > 0)
            text_append(message->text, sizeof message->text, ": +%d", gain);
        else if (army_foes(after) == 0 && message->ink == INK_GOOD)
            text_append(message->text, sizeof message->text, ", and win");
    }
}

static void narrate_draw(const State *state, Message *message)
{
    Army after = SWORD(state)->army;
    Cut cut = boons_cut(state, 0);

    for (int i = 0; i < after.size; i++)
        after.units[i].hit_points -= cut.losses[i];
    tell_harm(message, "You", &SWORD(state)->army, &after);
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
        narrate_draw(&event->state, message);
    else if (event->kind == SWORD_STRUCK)
        narrate_strike(event, message);
}

static void narrate_boon(const Event *event, Message *message)
{
    /* Past this a blow goes unnamed, so that the story keeps to a line. */
    enum { LONG_STORY = 52 };
    const char *word = sword_event_word(event);

    if (event->kind == SWORD_SUMMONED)
        text_append(message->text, sizeof message->text, ", and an imp comes");
    else if (event->kind == SWORD_SMASHED)
        text_append(message->text, sizeof message->text, ", and your blocks");
    else if (event->kind == SWORD_REINFORCED)
        message_set(message, INK_GOOD, "Wave beaten: +%d", event->gain);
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

    return label_of("slain with %d piece%s", pieces, text_plural(pieces));
}

Label sword_verdict(const State *state)
{
    int foes = army_foes(&SWORD(state)->army);
    Label verdict;

    if (state->status == STATUS_WON && state->climb.level > 0)
        verdict = label_of("%d life left", SWORD(state)->life);
    else if (state->climb.rank > 0)
        verdict = label_of("%d foe%s left", foes, text_plural(foes));
    else if (state->status == STATUS_WON)
        verdict = label_of("all %d waves cleared", LAST_WAVE);
    else
        verdict = label_of("fell in %s %d", state->climb.level > 0 ? "level" : "wave",
                           SWORD(state)->wave);
    return verdict;
}
