/* Points and offsets on the chart, in yards: x east and y north of the harbor's origin. */
#pragma once

#include "ood/base/angle.h"

struct vec2 {
    double x, y;
};

static inline struct vec2 vec2_add(struct vec2 a, struct vec2 b)
{
    return (struct vec2){a.x + b.x, a.y + b.y};
}

static inline struct vec2 vec2_sub(struct vec2 a, struct vec2 b)
{
    return (struct vec2){a.x - b.x, a.y - b.y};
}

static inline struct vec2 vec2_scale(struct vec2 a, double factor)
{
    return (struct vec2){a.x * factor, a.y * factor};
}

static inline struct vec2 vec2_mix(struct vec2 from, struct vec2 to, double part)
{
    return vec2_add(from, vec2_scale(vec2_sub(to, from), part));
}

static inline double vec2_dot(struct vec2 a, struct vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

/* Positive when b points to the left of a. */
static inline double vec2_cross(struct vec2 a, struct vec2 b)
{
    return a.x * b.y - a.y * b.x;
}

static inline double vec2_length(struct vec2 a)
{
    return sqrt(vec2_dot(a, a));
}

static inline double vec2_distance(struct vec2 a, struct vec2 b)
{
    return vec2_length(vec2_sub(b, a));
}

/* The same length, a quarter turn to the right. */
static inline struct vec2 vec2_right(struct vec2 a)
{
    return (struct vec2){a.y, -a.x};
}

/* One yard along a compass bearing. */
static inline struct vec2 vec2_from_bearing(double bearing_deg)
{
    return (struct vec2){sin(angle_to_rad(bearing_deg)), cos(angle_to_rad(bearing_deg))};
}

static inline struct vec2 vec2_advance(struct vec2 from, double bearing_deg, double distance_yd)
{
    return vec2_add(from, vec2_scale(vec2_from_bearing(bearing_deg), distance_yd));
}

static inline double vec2_bearing(struct vec2 from, struct vec2 to)
{
    return angle_wrap(angle_to_deg(atan2(to.x - from.x, to.y - from.y)));
}
