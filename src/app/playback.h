/* A recorded run at any instant. The boat and the head are as recorded; the aids come from the orders. */
#pragma once

#include "captions.h"
#include "ood/orders/phrasebook.h"
#include "ood/record/run.h"
#include "screen.h"

struct playback {
    const struct run *run;
    const struct phrasebook *book;
    double time_s;
    size_t inputs_done, events_done, samples_done;
    struct aids aids;
    struct order last_order;
    struct trail trail;
    bool has_grounded;
    double grounded_s;
    struct captions captions;
    struct contact contacts[TRAFFIC_MAX];
    size_t contact_count;
};

/* At time 0. Both are borrowed. */
struct playback playback_start(const struct run *run, const struct phrasebook *book);

/* Either way. The time is held within the run. */
void playback_seek(struct playback *playback, double time_s);

struct moment playback_moment(const struct playback *playback);
