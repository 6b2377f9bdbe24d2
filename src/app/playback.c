#include "playback.h"

#include "ood/base/scalar.h"

#define RATE_SPAN_S 0.2

struct playback playback_start(const struct run *run, const struct phrasebook *book)
{
    struct playback playback = {.run = run, .book = book};
    playback_seek(&playback, 0.0);
    return playback;
}

static struct motion motion_of(const struct snapshot *boat)
{
    struct motion motion = motion_steady(boat->position, boat->heading_deg, boat->speed_kn);
    motion.rudder_deg = boat->rudder_deg;
    return motion;
}

static void apply_input(struct playback *playback, const struct input *input)
{
    const struct exercise *exercise = playback->run->exercise;
    if (input->source >= SOURCE_INSTRUCTOR)
        return;
    const struct order order = phrasebook_parse(playback->book, input->words.text, NULL);
    if (order.kind == ORDER_CONN || order.kind == ORDER_BELAY)
        playback->last_order = order;
    aids_apply(&playback->aids, exercise->harbor, exercise_card(exercise), &order);
}

static void apply_sample(struct playback *playback, size_t index, double until_s)
{
    const struct sample *sample = &playback->run->samples[index];
    const double time_s = ticks_to_seconds(sample->boat.tick);
    if (sample->boat.aground && (index == 0 || !sample[-1].boat.aground)) {
        playback->has_grounded = true;
        playback->grounded_s = time_s;
    }
    if (until_s - time_s <= TRAIL_SPAN_S) {
        const struct motion motion = motion_of(&sample->boat);
        trail_add(&playback->trail, time_s, &motion);
    }
}

void playback_seek(struct playback *playback, double time_s)
{
    const struct run *run = playback->run;
    time_s = scalar_clamp(time_s, 0.0, run_duration_s(run));
    if (time_s < playback->time_s)
        *playback = (struct playback){.run = run, .book = playback->book};
    playback->time_s = time_s;
    playback->contact_count = run_contacts_at(run, time_s, playback->contacts);
    while (playback->inputs_done < run->input_count &&
           ticks_to_seconds(run->inputs[playback->inputs_done].tick) <= time_s)
        apply_input(playback, &run->inputs[playback->inputs_done++]);
    while (playback->events_done < run->event_count &&
           ticks_to_seconds(run->events[playback->events_done].tick) <= time_s) {
        const struct event *event = &run->events[playback->events_done++];
        captions_add(&playback->captions, event, ticks_to_seconds(event->tick));
    }
    while (playback->samples_done < run->sample_count &&
           ticks_to_seconds(run->samples[playback->samples_done].boat.tick) <= time_s)
        apply_sample(playback, playback->samples_done++, time_s);
}

struct moment playback_moment(const struct playback *playback)
{
    const struct sample sample = run_sample_at(playback->run, playback->time_s);
    const struct sample earlier = run_sample_at(playback->run, playback->time_s - RATE_SPAN_S);
    struct motion motion = motion_of(&sample.boat);
    if (!earlier.boat.aground)
        motion.turn_rad_s =
            angle_to_rad(angle_turn(earlier.boat.heading_deg, motion.heading_deg)) / RATE_SPAN_S;
    return (struct moment){.time_s = playback->time_s,
                           .motion = motion,
                           .trail = &playback->trail,
                           .has_grounded = playback->has_grounded,
                           .grounded_s = playback->grounded_s,
                           .head = sample.head,
                           .aids = &playback->aids,
                           .last_order = playback->last_order,
                           .water = sample.boat.water,
                           .scenery = run_scenery_at(playback->run, playback->time_s),
                           .contacts = playback->contacts,
                           .contact_count = playback->contact_count};
}
