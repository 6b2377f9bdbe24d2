#include "draw/target.h"

struct stage target_begin(struct target *target, const struct stage *stage, enum pass_order order, int shrink,
                          int samples)
{
    const int width = (stage->camera->width + shrink - 1) / shrink,
              height = (stage->camera->height + shrink - 1) / shrink;
    if (target->width != width || target->height != height) {
        target_free(target);
        struct gfx_store *store = gfx_store_new();
        *target = (struct target){store, gfx_camera_new(store, width, height, samples), width, height};
    }
    struct stage within = *stage;
    within.pass = target->pass;
    gfx_use_camera(stage->gfx, target->pass, (int)order);
    stage_begin(&within);
    return within;
}

void target_free(struct target *target)
{
    gfx_store_free(target->store);
    *target = (struct target){0};
}
