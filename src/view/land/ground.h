/* Banks along every shore, level ground within them, and the hills on it. See ground.glsl. */
#pragma once

#include "draw/render.h"
#include "land/hills.h"
#include "land/shore.h"

struct ground {
    struct gfx_store *store;
    struct gfx_branch *patches;
    struct hills hills;
};

void ground_add(struct ground *ground, const struct land *land, const struct shore *shores,
                size_t shore_count);
void ground_draw(const struct ground *ground, const struct render *render);

/* Returns the ground's height above chart datum, at a distance inland along a rib. */
double ground_height_m(const struct land *land, const struct shore_rib *rib, double inland_m);
