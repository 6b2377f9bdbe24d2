/* Banks along every shore, level ground within them, and the hills on it. See ground.glsl. */
#pragma once

#include "draw/render.h"
#include "land/hills.h"
#include "land/shore.h"

struct contours;

struct ground {
    struct gfx_store *store;
    struct gfx_branch *patches;
    struct hills hills;
    struct contours *pavements; /* Of the paved land among the hills */
    size_t pavement_count;
};

/* Add paved land first, so that it is cut out of the land that it lies on. */
void ground_add(struct ground *ground, const struct land *land, const struct shore *shores,
                size_t shore_count);
void ground_free(struct ground *ground);
void ground_draw(const struct ground *ground, const struct render *render);

/* Returns the ground's height above chart datum, at a distance inland along a rib. */
double ground_height_m(const struct land *land, const struct shore_rib *rib, double inland_m);
