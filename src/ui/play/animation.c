#include "ui/play/animation.h"

#include "ui/view/boss_page.h"

enum { TALLY_STEPS = 4, TALLY_STEP_TIME = 80, BOON_TIME = 500 };

static Timing timing_at(const Animation *animation, int index)
{
    const Event *event = &animation->events.items[index];

    if (event->kind == EVENT_BOON)
        return (Timing){.frames = 1, .frame_time = BOON_TIME, .stops_clock = true};
    return boss_falls_in(event) ? boss_fall_timing() : animation->view->timing(event);
}

static int uncounted(const Tally *tally)
{
    return tally->points * tally->steps_left / (TALLY_STEPS + 1);
}

/* Points that come during a count join it. Only a clear's loss is in points. */
static void add_to_tally(Tally *tally, const Event *event, Instant now)
{
    int points = event->gain - (event->kind == EVENT_CLEARED ? event->loss : 0);

    if (points != 0)
        *tally = (Tally){uncounted(tally) + points, now, TALLY_STEPS};
}

static void advance_tally(Tally *tally, Instant now)
{
    for (; tally->steps_left > 0 && now >= tally->began + TALLY_STEP_TIME; tally->steps_left--)
        tally->began += TALLY_STEP_TIME;
}

static void go_to_event(Animation *animation, int index)
{
    animation->current = index;
    animation->frame = 0;
    if (!animation_is_running(animation))
        return;
    animation->view->narrate(&animation->events.items[index], &animation->story);
    advance_tally(&animation->tally, animation->began);
    add_to_tally(&animation->tally, &animation->events.items[index], animation->began);
}

void animation_dismiss(Animation *animation)
{
    animation->current = animation->events.count;
    animation->begins_level = false;
    animation->story = (Message){0};
    animation->tally = (Tally){0};
}

void animation_start(Animation *animation, const View *view, const Events *events, Instant now,
                     bool is_shown)
{
    animation->view = view;
    animation->events.count = events->count;
    for (int i = 0; i < animation->events.count; i++)
        animation->events.items[i] = events->items[i];
    animation->story = (Message){0};
    animation->tally = (Tally){0};
    animation->begins_level = events->count > 0 && events->items[0].kind == EVENT_BOON;
    animation->began = now;
    go_to_event(animation, 0);
    if (is_shown) {
        animation_advance(animation, now);
        return;
    }
    while (animation_is_running(animation))
        go_to_event(animation, animation->current + 1);
    animation->tally = (Tally){0};
}

void animation_advance(Animation *animation, Instant now)
{
    while (animation_is_running(animation)) {
        Timing timing = timing_at(animation, animation->current);
        Instant ends = animation->began + (Instant)timing.frames * timing.frame_time;

        if (now < ends) {
            animation->frame = (int)((now - animation->began) / timing.frame_time);
            break;
        }
        animation->began = ends;
        go_to_event(animation, animation->current + 1);
    }
    advance_tally(&animation->tally, now);
}

bool animation_stops_clock(const Animation *animation)
{
    for (int i = animation->current; i < animation->events.count; i++)
        if (timing_at(animation, i).stops_clock)
            return true;
    return false;
}

Instant animation_deadline(const Animation *animation)
{
    const Tally *tally = &animation->tally;
    Instant next_step = tally->steps_left > 0 ? tally->began + TALLY_STEP_TIME : NEVER;

    if (!animation_is_running(animation))
        return next_step;

    Instant frame_time = timing_at(animation, animation->current).frame_time;
    return earlier(next_step, animation->began + (animation->frame + 1) * frame_time);
}

void animation_apply(const Animation *animation, Scene *scene)
{
    scene->uncounted = uncounted(&animation->tally);
    if (!animation_is_running(animation))
        return;
    scene->event = &animation->events.items[animation->current];
    scene->state = &scene->event->state;
    scene->frame = animation->frame;
    scene->frames = timing_at(animation, animation->current).frames;
    scene->tip = NULL;
}
