/* Where the officer looks and leans when no tracker says so. */
#pragma once

#include <stdbool.h>

#include "ood/base/pose.h"

/* Zero is upright, facing the bow. */
struct look {
    struct head_pose pose;
    bool holds_bearing; /* The eyes stay on a true bearing while she turns, until they are moved */
    double bearing_deg;
};

/* Call before reading the pose, whenever the heading has changed. */
void look_follow(struct look *look, double heading_deg);

void look_turn(struct look *look, double right_deg, double up_deg);

/* Along the way the head faces, and no farther than the cockpit allows. */
void look_lean(struct look *look, double right_ft, double forward_ft, double up_ft);
