#include "draw/target.h"

static struct stage in_pass(const struct stage *stage, struct gfx_camera *pass, enum pass_order order)
{
    struct stage within = *stage;
    within.pass = pass;
    gfx_use_camera(stage->gfx, pass, (int)order);
    stage_begin(&within);
    return within;
}

struct stage target_begin(struct target *target, const struct stage *stage, enum pass_order order,
                          struct vec2 scale, enum gfx_target_kind kind)
{
    const int width = (int)ceil(stage->camera->width * scale.x),
              height = (int)ceil(stage->camera->height * scale.y);
    if (target->width != width || target->height != height) {
        target_free(target);
        struct gfx_store *store = gfx_store_new();
        *target = (struct target){store, gfx_camera_new(store, width, height, kind), NULL, width, height};
    }
    return in_pass(stage, target->pass, order);
}

struct stage target_deepen(struct target *target, const struct stage *stage, enum pass_order order)
{
    if (!target->over)
        target->over = gfx_camera_new_over(target->store, target->pass);
    return in_pass(stage, target->over, order);
}

void target_confine(const struct target *target, struct band band)
{
    const int low = (int)fmax(band.low * target->height - 1, 0), high = (int)(band.high * target->height) + 2;
    gfx_node_scissor(gfx_camera_root(target->pass), 0, low, target->width, high - low);
}

void target_show(const struct target *target, const struct stage *stage, struct band band)
{
    const struct gfx_material material = {stage->kit->programs[PROGRAM_FLAT],
                                          {gfx_camera_texture(target->pass)},
                                          GFX_DEPTH_IGNORE,
                                          false,
                                          false};
    struct gfx_node *node = gfx_camera_add(stage->pass, stage->kit->square, &material);
    uniform_vec4(node, "u_corners", vec3_of(-1, -1, 1), 1);
    gfx_node_uniform(node, "u_rows", (const float[]){(float)band.low, (float)band.high}, 2);
}

void target_free(struct target *target)
{
    gfx_store_free(target->store);
    *target = (struct target){0};
}
