/* The patches of land cover that one camera sees, and how much of each. */
#pragma once

#include "land/cover.h"

struct visible_patch {
    const struct cover_patch *patch;
    float distance_m, opacity, half_width_m;
    float left, right, low; /* The part of it that shows, from 0 to 1 */
};

struct cover_view {
    const struct cover *cover;
    size_t count;
    struct visible_patch items[]; /* From near to far */
};

/* Finds them, and raises the skyline. Free the result with free(). */
struct cover_view *cover_survey(const struct cover *cover, const struct render *render);

/* Leaves out whatever the skyline hides by now. */
void cover_draw(const struct cover_view *view, const struct render *render);

/* Returns a point of a patch's picture, with its height from the water. `across` and `up` are from 0 to 1. */
struct vec3 cover_point(const struct visible_patch *visible, const struct render *render, double across,
                        double up);
