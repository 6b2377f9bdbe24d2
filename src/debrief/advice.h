/* Each rule offers one thing to work on, with a weight: 100 and up endangers the boat, 30 and up costs score,
 * and less is polish. */
#pragma once

#include "ood/base/text.h"
#include "review_parts.h"

struct offer {
    double weight; /* 0 for nothing to say */
    struct advice advice;
};

static inline struct offer offer(double weight, double time_s, const char *heading)
{
    struct offer made = {weight, {.time_s = time_s}};
    text_copy(made.advice.heading, sizeof made.advice.heading, heading);
    return made;
}

#define SAY(made, ...) text_append((made).advice.text, sizeof(made).advice.text, __VA_ARGS__)

/* On the first fault among the findings of one kind. */
struct offer advise_on_finding(const struct review *review, enum finding_kind kind);
