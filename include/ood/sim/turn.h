/* A turn with standard rudder in still water, found by sailing it. */
#pragma once

#include "ood/sim/boat.h"

/* From the order until she has settled, starting at the origin on a heading of north. */
struct turn {
    struct vec2 run_yd;
    double time_s;
};

/* Right is positive. */
struct turn turn_sail(const struct boat *boat, double speed_kn, int turn_deg);

/* How far before the place where two tracks meet to order the new course, so that the boat settles on the
 * second. */
double turn_lead_yd(const struct boat *boat, double speed_kn, double turn_deg);
