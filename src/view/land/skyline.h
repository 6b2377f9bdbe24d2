/* Occlusion culling for hills. The ground has no overhangs, so each crest hides whatever is farther away and
 * lower in the view. Give the skyline the ground from near to far. Positions are meters, with heights from
 * chart datum. */
#pragma once

#include "draw/render.h"

enum {
    SKYLINE_BINS = 512
};

struct skyline {
    struct vec3 eye;
    struct vec2 ahead;
    double curve_per_m, bins_per_tangent, margin;
    /* In each direction, everything under this slope and beyond this range is hidden. */
    float slopes[SKYLINE_BINS], ranges_m[SKYLINE_BINS];
};

struct skyline skyline_begin(const struct render *render);

/* Returns whether everything within `box`, up to `top_m`, is hidden. */
bool skyline_hides(const struct skyline *skyline, struct box box, double top_m);

/* Raises the skyline to a crest, and returns whether any of the crest shows. */
bool skyline_add_crest(struct skyline *skyline, struct vec3 from, struct vec3 to);
