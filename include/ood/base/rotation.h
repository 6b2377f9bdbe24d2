/* Rotations as unit quaternions, in a head's axes: x forward, y right and z down. Doubles, because
 * binoculars show differences between poses that a float would round away. */
#pragma once

#include "ood/base/pose.h"

struct triple {
    double x, y, z;
};

struct rotation {
    double w, x, y, z;
};

#define ROTATION_NONE ((struct rotation){1.0, 0.0, 0.0, 0.0})

/* `from` plus `factor` times `step`. */
struct triple triple_step(struct triple from, struct triple step, double factor);
double triple_length(struct triple triple);

/* Turning right, then nose up, then right side down. */
struct rotation rotation_from_angles(double yaw_deg, double pitch_deg, double roll_deg);

/* About the vector, by its length in degrees; and back again, the short way round. */
struct rotation rotation_from_vector(struct triple vector_deg);
struct triple rotation_to_vector(struct rotation rotation);

/* `first`, and then `second` about the axes that it leaves. */
struct rotation rotation_then(struct rotation first, struct rotation second);
struct rotation rotation_inverse(struct rotation rotation);
struct triple rotation_apply(struct rotation rotation, struct triple vector);

/* The turn, about its own axes, that takes `from` to `to`. */
struct triple rotation_between(struct rotation from, struct rotation to);
struct rotation rotation_mix(struct rotation from, struct rotation to, double part);

/* A head so turned and so moved, in feet along the boat's axes. */
struct head_pose rotation_to_head(struct rotation rotation, struct triple moved_ft);
