/* A recorded run at any instant. The boat and the head are as recorded; the aids come from the orders. */
#pragma once

#include "ood/orders/phrasebook.h"
#include "ood/record/run.h"
#include "run/session.h"
#include "station/captions.h"
#include "station/moment.h"

struct timed_order {
    double time_s;
    struct order order;
};

/* The cue, as the trainee was shown it. */
struct timed_path {
    double time_s;
    struct vec2 points[SESSION_PATH_POINTS];
};

/* Another vessel's signal. */
struct timed_horn {
    double time_s;
    struct vec2 position;
    int signal;
    double length_ft;
};

/* What all that came before this instant has left. */
struct playhead {
    double time_s;
    size_t orders_done, events_done, samples_done, paths_done;
    struct aids aids;
    struct order last_order;
    struct trail trail;
    bool has_grounded;
    double grounded_s;
    struct captions captions;
};

struct playback {
    const struct run *run;
    struct timed_order *orders;
    size_t order_count;
    struct timed_path *paths;
    size_t path_count;
    struct timed_horn *horns;
    size_t horn_count;

    struct playhead now;
    struct contact contacts[TRAFFIC_MAX];
    size_t contact_count;
};

/* At time 0. The run is borrowed. */
struct playback *playback_new(const struct run *run, const struct phrasebook *book);
void playback_free(struct playback *playback);

/* Either way. The time is held within the run. */
void playback_seek(struct playback *playback, double time_s);

struct moment playback_moment(const struct playback *playback);
