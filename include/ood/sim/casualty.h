/* What has gone wrong. Only the simulation changes it. */
#pragma once

#include "ood/base/random.h"
#include "ood/sim/plan.h"

/* One of each kind can be under way. */
struct casualty {
    bool armed; /* A helm error waits for the next order */
    bool in_force;
    bool unanswered; /* The officer has yet to react */
    int64_t began_tick, ends_tick;
};

struct casualties {
    struct random dice;
    int64_t due_ticks[CASUALTIES_MAX]; /* For each plan; -1 until it is triggered */
    struct casualty of[CASUALTY_RANDOM];
    struct casualty_plan directed[CASUALTY_RANDOM]; /* By the instructor, for the next sample */
    size_t directed_count;
    struct order intended; /* What the helm got wrong */
    enum side overboard_side;
    double stern_clearance_yd; /* The least in this pass of the stern */
};
