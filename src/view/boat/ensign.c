#include "boat/ownship.h"
#include "draw/billboards.h"
#include "shape/picture.h"

enum {
    CLOTH_WIDTH = 256,
    CLOTH_HEIGHT = 128,
    MARGIN = 3, /* Clear texels, which smooth its edges */
    STRIPES = 13,
    COLUMNS = 25,
    ROWS = 5,
};

#define HOIST_M 0.76
#define FLY_M 1.44
#define SCATTERED 0.12 /* These two are parts of the sunlight */
#define TRANSLUCENCE 0.4
#define LEAST_FORESHORTENING 0.15

static void add_star(cairo_t *canvas, double x, double y)
{
    cairo_new_sub_path(canvas);
    for (int point = 0; point < 5; point++)
        cairo_line_to(canvas, x + 0.032 * sin(0.8 * M_PI * point), y - 0.032 * cos(0.8 * M_PI * point));
}

struct gfx_texture *ensign_paint(struct gfx_store *store)
{
    struct picture picture = picture_new(CLOTH_WIDTH, CLOTH_HEIGHT);
    cairo_t *canvas = picture_canvas(&picture);
    cairo_translate(canvas, 0, MARGIN);
    cairo_scale(canvas, (CLOTH_WIDTH - MARGIN) / 1.9, CLOTH_HEIGHT - 2 * MARGIN);
    for (int stripe = 0; stripe < STRIPES; stripe++) {
        picture_set_color(canvas, color_from_hex(stripe % 2 ? 0xf4f2ee : 0xc02438), 1);
        cairo_rectangle(canvas, 0, (double)stripe / STRIPES, 1.9, 1 - (double)stripe / STRIPES);
        cairo_fill(canvas);
    }
    picture_set_color(canvas, color_from_hex(0x283468), 1);
    cairo_rectangle(canvas, 0, 0, 0.76, 7.0 / STRIPES);
    cairo_fill(canvas);
    for (int row = 1; row <= 9; row++)
        for (int column = 2 - row % 2; column <= 11; column += 2)
            add_star(canvas, 0.063 * column, 0.054 * row);
    picture_set_color(canvas, color_gray(1), 1);
    cairo_fill(canvas);
    cairo_destroy(canvas);
    return picture_finish_levels(&picture, store, false);
}

/* Sunlight shines through bunting, so the side that is turned from it is lit too. */
static void add_lit(struct mesh *billboards, const struct render *render, const struct gfx_vertex *vertex)
{
    const struct vec3 normal = vec3_from_floats(vertex->normal),
                      position = vec3_from_floats(vertex->position);
    const double sunward = vec3_dot(normal, render->lighting->key),
                 eyeward = vec3_dot(normal, vec3_unit(vec3_sub(render->camera->eye.origin, position)));
    const double key_part =
        SCATTERED + fabs(sunward) * (sunward * eyeward > 0 ? 1 - SCATTERED : TRANSLUCENCE);
    billboards_add_vertex(
        billboards, position, (struct vec2){vertex->uv[0], vertex->uv[1]},
        lighting_tint(render->lighting, key_part),
        (struct vec2){1 / (FLY_M * fmax(fabs(eyeward), LEAST_FORESHORTENING)), 1 / HOIST_M});
}

void ensign_draw(struct gfx_texture *texture, const struct render *render, struct vec3 truck,
                 struct vec2 wind)
{
    if (!camera_sees(render->camera, truck, FLY_M + HOIST_M)) {
        /* This has the driver compile its shader before the officer first looks astern. */
        billboards_draw(render, &(struct mesh){0}, texture, GFX_DEPTH_WRITE);
        return;
    }
    const double lift = scalar_smoothstep(-1, 5, vec2_length(wind)), time_s = render->frame->time_s;
    const double droop = 1.35 - 1.2 * lift;
    const struct transform staff = transform_at(truck, vec2_bearing((struct vec2){0, 0}, wind));
    struct mesh cloth = {0};
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            const double out = column / (COLUMNS - 1.0), down = row / (ROWS - 1.0);
            const double ripple =
                sin(10 * out - 3 * down - 11 * time_s) + 0.5 * sin(17 * out + 2 * down - 17.3 * time_s);
            const struct vec3 point = {
                sqrt(out) * (0.085 * lift * ripple + 0.2 * out * sin(1.7 * time_s)), out * FLY_M * cos(droop),
                -down * HOIST_M - out * FLY_M * sin(droop) + 0.025 * out * lift * ripple};
            mesh_add(&cloth, (struct vertex){.position = transform_point(&staff, point),
                                             .uv = {0.004 + 0.99 * out, down}});
        }
    }
    mesh_grid(&cloth, ROWS, COLUMNS);
    mesh_smooth(&cloth, (struct mesh_offset){0});
    struct mesh lit = {0};
    for (size_t i = 0; i < cloth.vertex_count; i++)
        add_lit(&lit, render, &cloth.vertices[i]);
    mesh_free(&cloth);
    mesh_grid(&lit, ROWS, COLUMNS);
    billboards_draw(render, &lit, texture, GFX_DEPTH_WRITE);
}
