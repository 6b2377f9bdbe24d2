/* What there is to see and hear at one instant. All that it points to is borrowed. */
#pragma once

#include "ood/sim/sim.h"
#include "ood/view/trail.h"

struct view_camera;

struct moment {
    double time_s;
    struct motion motion;
    const struct trail *trail;
    bool has_grounded;
    double grounded_s; /* When she last struck */
    struct head_pose head;
    const struct aids *aids;
    struct order last_order;
    struct water water;
    struct scenery scenery;
    const struct contact *contacts;
    size_t contact_count;
    const struct vec2 *path; /* Predicted, for the cue */
    size_t path_count;
    const struct view_camera *camera; /* NULL for the officer's eye */
};
