/* A pass that draws into a texture, whose size follows the window's. Zero it to start. */
#pragma once

#include "draw/stage.h"

/* Passes are drawn in this order, and then the window. */
enum pass_order {
    PASS_ATLAS,
    PASS_SKY,
    PASS_NEAR_SEA,
    PASS_SEA,
    PASS_MIRROR,
    PASS_BACKDROP,
    PASS_PICTURE,
    PASS_AFTER_SCENE,
};

struct target {
    struct gfx_store *store;
    struct gfx_camera *pass, *over;
    int width, height;
};

/* The same stage, drawing into the target. Its size is `scale` times that of the camera's screen. */
struct stage target_begin(struct target *target, const struct stage *stage, enum pass_order order,
                          struct vec2 scale, enum gfx_target_kind kind);

/* Goes on drawing into a flat target, now with a depth buffer. */
struct stage target_deepen(struct target *target, const struct stage *stage, enum pass_order order);

/* Rows of a picture, from 0 at the bottom to 1 at the top. */
struct band {
    double low, high;
};

#define BAND_WHOLE ((struct band){0, 1})

/* Leaves the rest of the target undrawn, but for the rows that stretching the band reads. */
void target_confine(const struct target *target, struct band band);

/* Stretches a band of its picture over the same band of a stage's pass. */
void target_show(const struct target *target, const struct stage *stage, struct band band);
void target_free(struct target *target);
