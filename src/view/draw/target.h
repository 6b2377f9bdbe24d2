/* A pass that draws into a texture, whose size follows the window's. Zero it to start. */
#pragma once

#include "draw/stage.h"

/* Passes are drawn in this order, and then the window. */
enum pass_order {
    PASS_ATLAS,
    PASS_SKY,
    PASS_MIRROR,
    PASS_SMOOTH,
};

struct target {
    struct gfx_store *store;
    struct gfx_camera *pass;
    int width, height;
};

/* The same stage, drawing into the target, which is `shrink` times smaller than the camera's screen. */
struct stage target_begin(struct target *target, const struct stage *stage, enum pass_order order, int shrink,
                          int samples);
void target_free(struct target *target);
