/* A pass that draws into a texture, whose size follows the window's. Zero it to start. */
#pragma once

#include "draw/stage.h"

/* Passes are drawn in this order, and then the window. */
enum pass_order {
    PASS_ATLAS,
    PASS_SKY,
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

/* Stretches its picture over a stage's pass, but for a part at the bottom. */
void target_show(const struct target *target, const struct stage *stage, double left_out);
void target_free(struct target *target);
