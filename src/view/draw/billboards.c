#include "draw/billboards.h"

#define LEAST_SIZE_M 1e-6

enum billboard_trait {
    TRAIT_HAZED = 1,
    TRAIT_LUMINOUS = 2,
    TRAIT_REFLECTED = 4,
};

void billboards_add_cross_section(struct mesh *billboards, struct vec3 middle, struct vec3 half_width,
                                  const struct vec3 tints[2], double opacity, bool hazed)
{
    for (int side = 0; side < 2; side++)
        mesh_add(billboards, (struct vertex){.position = vec3_step(middle, half_width, 2 * side - 1),
                                             .uv = {(GLOW_DISC + 0.5) / GLOW_SHAPE_COUNT, side},
                                             .color = tints[side],
                                             .alpha = opacity,
                                             .extra = {hazed * TRAIT_HAZED | TRAIT_REFLECTED, 0,
                                                       0.5 / (vec3_length(half_width) + LEAST_SIZE_M), 1e3}});
}

void billboards_add_vertex(struct mesh *billboards, struct vec3 position, struct vec2 uv, struct vec3 tint,
                           struct vec2 per_m)
{
    mesh_add(billboards, (struct vertex){.position = position,
                                         .uv = uv,
                                         .color = tint,
                                         .alpha = 1,
                                         .extra = {TRAIT_HAZED, per_m.x, per_m.y, 1e3}});
}

void billboards_add(struct mesh *billboards, struct billboard face)
{
    const int traits =
        face.hazed * TRAIT_HAZED | face.luminous * TRAIT_LUMINOUS | face.reflected * TRAIT_REFLECTED;
    const struct vec2 span = vec2_sub(face.picture.high, face.picture.low),
                      per_m = {fabs(span.x) / (2 * vec3_length(face.right) + LEAST_SIZE_M),
                               fabs(span.y) / (2 * vec3_length(face.up) + LEAST_SIZE_M)};
    for (int corner = 0; corner < 4; corner++) {
        const bool right = corner & 1, top = corner & 2;
        const struct vertex vertex = {
            .position = vec3_step(vec3_step(face.center, face.right, right ? 1 : -1), face.up, top ? 1 : -1),
            .normal = face.base,
            .uv = {right ? face.picture.high.x : face.picture.low.x,
                   top ? face.picture.high.y : face.picture.low.y},
            .color = face.tint,
            .alpha = face.opacity,
            .extra = {traits, per_m.x, per_m.y, top ? 0 : 2 * face.up.z},
        };
        mesh_add(billboards, vertex);
    }
    mesh_grid(billboards, 2, 2);
}

struct billboard billboards_glow(const struct camera *camera, enum glow_shape shape, struct vec3 center,
                                 double radius_px, struct vec3 color)
{
    const double depth_m = vec3_dot(vec3_sub(center, camera->eye.origin), camera->eye.forward);
    const double radius_m = radius_px * camera_pixel(camera) * depth_m;
    return (struct billboard){
        .center = center,
        .right = vec3_scale(camera->eye.right, radius_m),
        .up = vec3_scale(camera->eye.up, radius_m),
        .picture = {{(double)shape / GLOW_SHAPE_COUNT, 0}, {((double)shape + 1) / GLOW_SHAPE_COUNT, 1}},
        .tint = color,
        .opacity = 1,
        .luminous = true,
    };
}

void billboards_draw(const struct render *render, struct mesh *billboards, struct gfx_texture *texture,
                     enum gfx_depth depth)
{
    render_draw(
        render, billboards,
        &(struct gfx_material){render->assets->programs[PROGRAM_BILLBOARD], {texture}, depth, true, false});
}
