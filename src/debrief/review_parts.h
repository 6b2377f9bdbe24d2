/* The steps of review_make. */
#pragma once

#include "ood/debrief/review.h"

/* An order for the wheel, as it was given. */
struct wheel_call {
    double time_s;
    struct order order;
};

struct wheel_calls {
    struct wheel_call *items;
    size_t count;
};

static inline double sample_time_s(const struct run *run, size_t index)
{
    return ticks_to_seconds(run->samples[index].boat.tick);
}

static inline const char *side_word(double right)
{
    return right < 0.0 ? "left" : "right";
}

static inline const char *plural(int count)
{
    return count == 1 ? "" : "s";
}

/* Fills in each leg's turn. */
void review_turns(struct review *review, struct wheel_calls calls);
void review_notables(struct review *review);
void review_advise(struct review *review);
