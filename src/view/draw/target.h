/* A render target: a pass that draws into a texture whose size follows the window's. It starts zeroed. */
#pragma once

#include "draw/render.h"

/* Passes are drawn in this order, and then the window. */
enum pass_order {
    PASS_SHADOW,
    PASS_ATLAS,
    PASS_SKY_DOME,
    PASS_SKY_AND_NEAR_SEA,
    PASS_SEA,
    PASS_MIRROR,
    PASS_BACKDROP,
    PASS_PICTURE,
    PASS_AFTER_SCENE,
};

struct target {
    struct gfx_store *store; /* The caller frees it */
    struct gfx_camera *pass, *over;
    int width, height;
};

/* Returns a context that draws into the target, whose size is `scale` times the camera's screen. */
struct render target_begin(struct target *target, const struct render *render, enum pass_order order,
                           struct vec2 scale, enum gfx_target_kind kind);

/* Adds a depth buffer to a flat target, and returns a context that draws over its picture. */
struct render target_deepen(struct target *target, const struct render *render, enum pass_order order);

/* Limits drawing to the band, and to the rows beside it that are read when it is stretched. */
void target_confine(const struct target *target, struct band band);

/* The same, within one of `count` equal strips across the target. */
void target_confine_strip(const struct target *target, struct band band, int strip, int count);

/* Stretches a band of the target over the same band of the context's pass. */
void target_show(const struct target *target, const struct render *render, struct band band);

/* Shows a finished picture, which at high quality is in linear light. */
void target_present(const struct target *target, const struct render *render);
