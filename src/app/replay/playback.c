#include "playback.h"

#include <stdlib.h>
#include <string.h>

#include "ood/base/memory.h"
#include "ood/base/scalar.h"
#include "retrace.h"

#define RATE_SPAN_S 0.2
#define PATH_EVERY_S 1.0
#define LONGEST_CAPTION_S 60.0

struct eavesdropper {
    struct playback *playback;
    const struct session *session;
};

static void keep_horn(const struct event *event, const struct report *report, void *context)
{
    const struct eavesdropper *listener = context;
    if (!report || report->kind != REPORT_HORN)
        return;
    const struct sim *sim = &listener->session->sim;
    const struct vec2 bridge =
        hull_bridge(&sim->setup.boat->hull, sim->motion.position, sim->motion.heading_deg);
    const struct timed_horn horn = {ticks_to_seconds(event->tick),
                                    vec2_advance(bridge, report->degrees, report->yards),
                                    report->order.number, report->feet};
    ARRAY_PUSH(listener->playback->horns, listener->playback->horn_count, horn);
}

static bool has_paths_or_horns(const struct run *run)
{
    bool found = false;
    for (size_t i = 0; i < run->scenery_count; i++)
        found |= run->sceneries[i].scenery.cues[CUE_PATH];
    for (size_t i = 0; i < run->event_count; i++)
        found |= strcmp(run->events[i].kind, report_kind_name(REPORT_HORN)) == 0;
    return found;
}

/* The file has neither, so they come from sailing the run again, for as long as that agrees with it. */
static void recover_paths_and_horns(struct playback *playback, const struct phrasebook *book)
{
    const struct run *run = playback->run;
    struct eavesdropper listener = {playback, NULL};
    struct session_desc desc = {.exercise = run->exercise, .book = book, .audience = {keep_horn, &listener}};
    struct why why;
    if (exercise_setup(run->exercise, &desc.setup, &why) != STATUS_OK)
        return;
    struct retrace retrace = retrace_start(run, &desc);
    listener.session = retrace.session;
    for (int64_t tick = 1;
         ticks_to_seconds(tick) <= run_duration_s(run) && retrace_to(&retrace, tick, &why) == STATUS_OK;
         tick += seconds_to_ticks(PATH_EVERY_S)) {
        const struct moment moment = session_moment(retrace.session, 1.0);
        if (moment.path_count == 0)
            continue;
        struct timed_path path = {.time_s = ticks_to_seconds(tick - 1)};
        memcpy(path.points, moment.path, sizeof path.points);
        ARRAY_PUSH(playback->paths, playback->path_count, path);
    }
    session_free(retrace.session);
}

struct playback *playback_new(const struct run *run, const struct phrasebook *book)
{
    struct playback *playback = memory_new(1, sizeof *playback);
    playback->run = run;
    for (size_t i = 0; i < run->input_count; i++) {
        const struct input *input = &run->inputs[i];
        if (input->source >= SOURCE_INSTRUCTOR)
            continue;
        const struct timed_order timed = {ticks_to_seconds(input->tick),
                                          phrasebook_parse(book, input->words.text, NULL)};
        ARRAY_PUSH(playback->orders, playback->order_count, timed);
    }
    if (has_paths_or_horns(run))
        recover_paths_and_horns(playback, book);
    playback_seek(playback, 0.0);
    return playback;
}

void playback_free(struct playback *playback)
{
    if (!playback)
        return;
    free(playback->orders);
    free(playback->paths);
    free(playback->horns);
    free(playback);
}

static struct motion motion_of(const struct snapshot *boat)
{
    struct motion motion = motion_steady(boat->position, boat->heading_deg, boat->speed_kn);
    motion.rudder_deg = boat->rudder_deg;
    return motion;
}

static void apply_order(struct playhead *now, const struct exercise *exercise, const struct order *order)
{
    if (order->kind == ORDER_CONN || order->kind == ORDER_BELAY)
        now->last_order = *order;
    aids_apply(&now->aids, exercise->harbor, exercise_card(exercise), order);
}

static void apply_sample(struct playhead *now, const struct run *run, size_t index)
{
    const struct sample *sample = &run->samples[index];
    const double time_s = ticks_to_seconds(sample->boat.tick);
    if (sample->boat.aground && (index == 0 || !sample[-1].boat.aground)) {
        now->has_grounded = true;
        now->grounded_s = time_s;
    }
    if (now->time_s - time_s <= TRAIL_SPAN_S) {
        const struct motion motion = motion_of(&sample->boat);
        trail_add(&now->trail, time_s, &motion);
    }
}

void playback_seek(struct playback *playback, double time_s)
{
    const struct run *run = playback->run;
    struct playhead *now = &playback->now;
    time_s = scalar_clamp(time_s, 0.0, run_duration_s(run));
    if (time_s < now->time_s)
        *now = (struct playhead){0};
    now->time_s = time_s;
    playback->contact_count = run_contacts_at(run, time_s, playback->contacts);
    while (now->orders_done < playback->order_count && playback->orders[now->orders_done].time_s <= time_s)
        apply_order(now, run->exercise, &playback->orders[now->orders_done++].order);
    while (now->paths_done < playback->path_count && playback->paths[now->paths_done].time_s <= time_s)
        now->paths_done++;
    while (now->events_done < run->event_count &&
           ticks_to_seconds(run->events[now->events_done].tick) <= time_s) {
        const struct event *event = &run->events[now->events_done++];
        if (time_s - ticks_to_seconds(event->tick) < LONGEST_CAPTION_S)
            captions_add(&now->captions, event, ticks_to_seconds(event->tick));
    }
    while (now->samples_done < run->sample_count &&
           ticks_to_seconds(run->samples[now->samples_done].boat.tick) <= time_s)
        apply_sample(now, run, now->samples_done++);
}

struct moment playback_moment(const struct playback *playback)
{
    const struct playhead *now = &playback->now;
    const struct timed_path *path = now->paths_done > 0 ? &playback->paths[now->paths_done - 1] : NULL;
    const bool has_path = path && now->time_s - path->time_s <= PATH_EVERY_S;
    const struct sample sample = run_sample_at(playback->run, now->time_s);
    const struct sample earlier = run_sample_at(playback->run, now->time_s - RATE_SPAN_S);
    struct motion motion = motion_of(&sample.boat);
    if (!earlier.boat.aground)
        motion.turn_rad_s =
            angle_to_rad(angle_turn(earlier.boat.heading_deg, motion.heading_deg)) / RATE_SPAN_S;
    return (struct moment){.time_s = now->time_s,
                           .motion = motion,
                           .trail = &now->trail,
                           .has_grounded = now->has_grounded,
                           .grounded_s = now->grounded_s,
                           .head = sample.head,
                           .aids = &now->aids,
                           .last_order = now->last_order,
                           .water = sample.boat.water,
                           .scenery = run_scenery_at(playback->run, now->time_s),
                           .contacts = playback->contacts,
                           .contact_count = playback->contact_count,
                           .path = has_path ? path->points : NULL,
                           .path_count = has_path ? SESSION_PATH_POINTS : 0};
}
