#include "sea/guides.h"

#include "draw/billboards.h"

#define MIN_HALF_WIDTH_PX 1.8 /* At 720 lines, as are the pin's sizes */
#define PIN_HEIGHT_PX 52.0
#define PIN_HEAD_PX 9.0
#define PIECE_PER_DISTANCE 0.25
#define MIN_PIECE_M 5.0

enum {
    MAX_PIECES = 200 /* Between two points */
};

/* Returns the size of a pixel at that point, taking the screen to have at most 720 lines. */
static double pixel_size_m(const struct camera *camera, struct vec3 point)
{
    const double depth_m = vec3_dot(vec3_sub(point, camera->eye.origin), camera->eye.forward);
    return camera_pixel(camera) * fmax(camera->height / 720.0, 1) * fabs(depth_m);
}

/* Half a ribbon's width. Where the slant would make it too thin, the ribbon tips up to face the eye. */
static struct vec3 half_width(const struct camera *camera, const struct view_guide *guide, struct vec3 point,
                              struct vec2 along)
{
    const struct vec3 level =
        vec3_raised(vec2_scale(vec2_right(along), guide->width_yd * METERS_PER_YARD / 2), 0);
    const struct vec3 across =
        vec3_unit(vec3_cross(vec3_sub(point, camera->eye.origin), vec3_raised(along, 0)));
    const double seen_m = vec3_dot(level, across), min_m = MIN_HALF_WIDTH_PX * pixel_size_m(camera, point);
    return vec3_step(level, across, copysign(fmax(min_m - fabs(seen_m), 0), seen_m));
}

static void add_disc(struct mesh *billboards, const struct camera *camera, struct vec3 center,
                     struct vec2 radii_m, struct vec3 color, double opacity)
{
    struct billboard face = billboards_glow(camera, GLOW_DISC, center, 1, color);
    face.right = vec3_scale(camera->eye.right, radii_m.x);
    face.up = vec3_scale(camera->eye.up, radii_m.y);
    face.opacity = opacity;
    face.luminous = false;
    face.reflected = true;
    billboards_add(billboards, face);
}

/* It points down from above, so that it hides nothing of the aid that it marks. */
static void add_pin(struct mesh *billboards, const struct camera *camera, const struct view_guide *guide)
{
    const struct vec3 foot = vec3_from_chart(guide->points[0], 0), color = color_from_hex(guide->rgb);
    const double pixel_m = pixel_size_m(camera, foot),
                 point_m = guide->width_yd * METERS_PER_YARD + 4 * pixel_m;
    const struct vec3 point = vec3_step(foot, vec3_of(0, 0, 1), point_m);
    const struct vec3 head = vec3_step(point, camera->eye.up, (PIN_HEIGHT_PX - PIN_HEAD_PX) * pixel_m);
    for (int rim = 1; rim >= 0; rim--) {
        const struct vec3 tint = vec3_scale(color, rim ? 0.2 : 1);
        const double opacity = rim ? 0.6 * guide->opacity : sqrt(guide->opacity);
        const double head_m = (PIN_HEAD_PX + 1.5 * rim) * pixel_m;
        add_disc(billboards, camera, vec3_mix(point, head, 0.6),
                 (struct vec2){(2.4 + 1.2 * rim) * pixel_m, 0.66 * (PIN_HEIGHT_PX - PIN_HEAD_PX) * pixel_m},
                 tint, opacity);
        add_disc(billboards, camera, head, (struct vec2){head_m, head_m}, tint, opacity);
    }
}

static void add_ribbon(struct mesh *billboards, const struct render *render, const struct view_guide *guide,
                       struct line line)
{
    const struct vec2 along = vec2_from_bearing(line_bearing(line));
    const double length_m = line_length(line) * METERS_PER_YARD;
    double part = 0;
    size_t ribs = 0;
    for (bool done = length_m == 0; !done; ribs++) {
        const struct vec3 point = vec3_from_chart(vec2_mix(line.from, line.to, part), 0);
        billboards_add_cross_section(
            billboards, point, half_width(render->camera, guide, point, along),
            (const struct vec3[]){color_from_hex(guide->rgb), color_from_hex(guide->rgb)}, guide->opacity,
            false);
        done = part >= 1;
        const double piece_m = fmax(PIECE_PER_DISTANCE * render_distance_m(render, point), MIN_PIECE_M);
        part = ribs + 1 < MAX_PIECES ? fmin(part + piece_m / length_m, 1) : 1;
    }
    mesh_grid(billboards, ribs, 2);
}

void guides_draw(const struct render *render)
{
    struct mesh billboards = {0};
    for (size_t i = 0; i < render->frame->guide_count; i++) {
        const struct view_guide *guide = &render->frame->guides[i];
        for (size_t j = 1; j < guide->point_count; j++)
            add_ribbon(&billboards, render, guide, (struct line){guide->points[j - 1], guide->points[j]});
    }
    billboards_draw(render, &billboards, render->assets->glows, GFX_DEPTH_TEST);
}

void guides_draw_pins(const struct render *render)
{
    struct mesh billboards = {0};
    for (size_t i = 0; i < render->frame->guide_count; i++)
        if (render->frame->guides[i].point_count == 1)
            add_pin(&billboards, render->camera, &render->frame->guides[i]);
    billboards_draw(render, &billboards, render->assets->glows, GFX_DEPTH_TEST);
}
