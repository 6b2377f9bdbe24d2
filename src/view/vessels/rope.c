#include "vessels/rope.h"

#include "draw/billboards.h"

enum {
    ROPE_PIECES = 16,
    MAX_CHAIN_PIECES = 240,
};

#define MIN_HALF_WIDTH_PX 0.85
#define MIN_OPACITY 0.55 /* A line that is thinner than a pixel is still plain to an eye at sea */
#define WEIGHT_SAG 0.002 /* Its weight for its span, as a part of eight times its breaking load */
#define LINK_DIAMETERS 1.4

double rope_sag_m(double span_m, double length_m, double strain)
{
    /* A parabola is longer than its chord by 8/3 of the sag's square over the span. */
    const double slack_sag_m = sqrt(3 * span_m * fmax(length_m - span_m, 0) / 8);
    return fmax(slack_sag_m, WEIGHT_SAG * span_m / (0.06 + strain));
}

static struct vec3 point_at(const struct rope *rope, double part)
{
    struct vec3 point = vec3_mix(rope->from, rope->to, part);
    point.z = fmax(point.z - 4 * rope->sag_m * part * (1 - part), 0.03);
    return point;
}

void rope_add(struct mesh *billboards, const struct render *render, struct rope rope)
{
    const double length_m = vec3_length(vec3_sub(rope.to, rope.from));
    const int pieces =
        rope.is_chain ? (int)scalar_clamp(length_m / (LINK_DIAMETERS * rope.diameter_m), 2, MAX_CHAIN_PIECES)
                      : ROPE_PIECES;
    const struct vec3 lit = lighting_tint(render->lighting, 0.55);
    for (int i = 0; i <= pieces; i++) {
        const double part = (double)i / pieces, distance_m = render_distance_m(render, point_at(&rope, part));
        const struct vec3 point = point_at(&rope, part),
                          along = vec3_sub(point_at(&rope, part + 0.01), point_at(&rope, part - 0.01));
        const struct vec3 across = vec3_unit(vec3_cross(vec3_sub(point, render->camera->eye.origin), along));
        const double radius_m = rope.diameter_m / 2 * (rope.is_chain && i % 2 ? 0.45 : 1);
        const double shown_m = fmax(radius_m, MIN_HALF_WIDTH_PX * camera_pixel(render->camera) * distance_m);
        const struct vec3 tint = vec3_times(rope.color, lit);
        billboards_add_cross_section(billboards, point, vec3_scale(across, shown_m),
                                     (const struct vec3[]){tint, vec3_scale(tint, 0.8)},
                                     fmax(radius_m / shown_m, MIN_OPACITY), true);
    }
    mesh_grid(billboards, (size_t)pieces + 1, 2);
}
