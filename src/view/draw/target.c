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

void target_show(const struct target *target, const struct stage *stage, double left_out)
{
    const struct gfx_material material = {stage->kit->programs[PROGRAM_FLAT],
                                          {gfx_camera_texture(target->pass)},
                                          GFX_DEPTH_IGNORE,
                                          false,
                                          false};
    struct gfx_node *node = gfx_camera_add(stage->pass, stage->kit->square, &material);
    uniform_vec4(node, "u_corners", vec3_of(-1, -1, 1), 1);
    uniform_number(node, "u_left_out", left_out);
}

void target_free(struct target *target)
{
    gfx_store_free(target->store);
    *target = (struct target){0};
}
