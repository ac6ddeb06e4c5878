#include "ui/play/animation.h"

static Timing timing_at(const Animation *animation, int index)
{
    return animation->view->timing(&animation->events.items[index]);
}

static void go_to_event(Animation *animation, int index)
{
    animation->current = index;
    animation->frame = 0;
    if (animation_is_running(animation))
        animation->view->narrate(&animation->events.items[index], &animation->story);
}

void animation_dismiss(Animation *animation)
{
    animation->current = animation->events.count;
    animation->story = (Message){0};
}

void animation_start(Animation *animation, const View *view, const Events *events, Instant now,
                     bool is_shown)
{
    animation->view = view;
    animation->events.count = events->count;
    for (int i = 0; i < animation->events.count; i++)
        animation->events.items[i] = events->items[i];
    animation->story = (Message){0};
    animation->began = now;
    go_to_event(animation, 0);
    if (is_shown)
        animation_advance(animation, now);
    while (!is_shown && animation_is_running(animation))
        go_to_event(animation, animation->current + 1);
}

void animation_advance(Animation *animation, Instant now)
{
    while (animation_is_running(animation)) {
        Timing timing = timing_at(animation, animation->current);
        Instant ends = animation->began + (Instant)timing.frames * timing.frame_time;

        if (now < ends) {
            animation->frame = (int)((now - animation->began) / timing.frame_time);
            return;
        }
        animation->began = ends;
        go_to_event(animation, animation->current + 1);
    }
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
    if (!animation_is_running(animation))
        return NEVER;
    return animation->began +
           (Instant)(animation->frame + 1) * timing_at(animation, animation->current).frame_time;
}

void animation_apply(const Animation *animation, Scene *scene)
{
    if (!animation_is_running(animation))
        return;
    scene->event = &animation->events.items[animation->current];
    scene->state = &scene->event->state;
    scene->frame = animation->frame;
    scene->frames = timing_at(animation, animation->current).frames;
    scene->tip = NULL;
}
