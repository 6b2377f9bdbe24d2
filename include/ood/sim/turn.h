#pragma once

#include "ood/sim/boat.h"

/* How far before the place where two tracks meet to order the new course, so that the boat settles on the
 * second. It is found by sailing the turn with standard rudder. */
double turn_lead_yd(const struct boat *boat, double speed_kn, double turn_deg);
