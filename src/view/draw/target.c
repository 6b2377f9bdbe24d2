#include "draw/target.h"

static struct render in_pass(const struct render *render, struct gfx_camera *pass, enum pass_order order)
{
    struct render within = *render;
    within.pass = pass;
    gfx_use_camera(render->gfx, pass, (int)order);
    render_begin(&within);
    return within;
}

struct render target_begin(struct target *target, const struct render *render, enum pass_order order,
                           struct vec2 scale, enum gfx_target_kind kind)
{
    const int width = (int)ceil(render->camera->width * scale.x),
              height = (int)ceil(render->camera->height * scale.y);
    if (target->width != width || target->height != height) {
        gfx_store_free(target->store);
        struct gfx_store *store = gfx_store_new();
        *target = (struct target){store, gfx_camera_new(store, width, height, kind), NULL, width, height};
        if (render->assets->quality == VIEW_QUALITY_HIGH && kind != GFX_TARGET_SHADOW)
            gfx_camera_widen(target->pass);
    }
    return in_pass(render, target->pass, order);
}

struct render target_deepen(struct target *target, const struct render *render, enum pass_order order)
{
    if (!target->over)
        target->over = gfx_camera_new_over(target->store, target->pass);
    return in_pass(render, target->over, order);
}

void target_confine_strip(const struct target *target, struct band band, int strip, int count)
{
    const int low = (int)fmax(band.low * target->height - 1, 0), high = (int)(band.high * target->height) + 2;
    const int left = target->width * strip / count, right = target->width * (strip + 1) / count;
    gfx_camera_confine(target->pass, left, low, right - left, high - low);
}

void target_confine(const struct target *target, struct band band)
{
    target_confine_strip(target, band, 0, 1);
}

void target_show(const struct target *target, const struct render *render, struct band band)
{
    const struct gfx_material material = {render->assets->programs[PROGRAM_FLAT],
                                          {gfx_camera_texture(target->pass)},
                                          GFX_DEPTH_IGNORE,
                                          false,
                                          false};
    struct gfx_node *node = gfx_camera_add(render->pass, render->assets->square, &material);
    uniform_vec4(node, "u_corners", vec3_of(-1, -1, 1), 1);
    gfx_node_uniform(node, "u_rows", (const float[]){(float)band.low, (float)band.high}, 2);
}

void target_present(const struct target *target, const struct render *render)
{
    const struct gfx_material material = {.program = render->assets->programs[PROGRAM_ENCODE],
                                          .textures = {gfx_camera_texture(target->pass)},
                                          .depth = GFX_DEPTH_IGNORE};
    gfx_camera_skip_clearing(render->pass);
    if (render->assets->quality == VIEW_QUALITY_HIGH)
        gfx_camera_add(render->pass, render->assets->square, &material);
    else
        target_show(target, render, BAND_WHOLE);
}
