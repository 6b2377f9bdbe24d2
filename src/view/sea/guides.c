#include "sea/guides.h"

#include "draw/cards.h"

#define LEAST_HALF_WIDTH_PX 1.3
#define PIECE_PER_DISTANCE 0.25
#define LEAST_PIECE_M 5.0

enum {
    MOST_PIECES = 200 /* Between two points */
};

/* Half the guide's width along a level direction, or more where the slant would make it too thin. */
static struct vec3 half_width(const struct stage *stage, const struct view_guide *guide, struct vec3 point,
                              struct vec2 direction)
{
    const struct vec3 offset = vec3_sub(point, stage->camera->eye.origin), across = vec3_raised(direction, 0);
    const double distance_m = vec3_length(offset), slant = vec3_length(vec3_cross(vec3_unit(offset), across));
    const double least_m = LEAST_HALF_WIDTH_PX * camera_pixel(stage->camera) * distance_m / fmax(slant, 0.02);
    return vec3_scale(across, fmax(guide->width_yd * METRES_PER_YARD / 2, least_m));
}

static void add_marker(struct mesh *cards, const struct stage *stage, const struct view_guide *guide)
{
    const struct vec3 centre = vec3_from_chart(guide->points[0], 0);
    const struct vec2 sight =
        vec2_from_bearing(vec2_bearing(vec3_level(stage->camera->eye.origin), vec3_level(centre)));
    struct card_face face = cards_glow(stage->camera, GLOW_DISC, centre, 1, colour_from_hex(guide->rgb));
    face.right = half_width(stage, guide, centre, vec2_right(sight));
    face.up = half_width(stage, guide, centre, sight);
    face.opacity = guide->opacity;
    face.luminous = false;
    face.reflected = true;
    cards_add(cards, &face);
}

/* A cut across a ribbon, which shows a cut across the disc's picture. See card.glsl for the extras. */
static void add_rib(struct mesh *cards, const struct view_guide *guide, struct vec3 point, struct vec3 right)
{
    for (int side = 0; side < 2; side++)
        mesh_add(cards, &(struct vertex){.position = vec3_step(point, right, 2 * side - 1),
                                         .uv = {(GLOW_DISC + 0.5) / GLOW_SHAPE_COUNT, side},
                                         .colour = colour_from_hex(guide->rgb),
                                         .alpha = guide->opacity,
                                         .extra = {0, 0, 1, 0}});
}

static void add_ribbon(struct mesh *cards, const struct stage *stage, const struct view_guide *guide,
                       struct line line)
{
    const struct vec2 right = vec2_right(vec2_from_bearing(line_bearing(line)));
    const double length_m = line_length(line) * METRES_PER_YARD;
    double part = 0;
    size_t ribs = 0;
    for (bool done = length_m == 0; !done; ribs++) {
        const struct vec3 point = vec3_from_chart(vec2_mix(line.from, line.to, part), 0);
        add_rib(cards, guide, point, half_width(stage, guide, point, right));
        done = part >= 1;
        const double piece_m = fmax(PIECE_PER_DISTANCE * stage_distance_m(stage, point), LEAST_PIECE_M);
        part = ribs + 1 < MOST_PIECES ? fmin(part + piece_m / length_m, 1) : 1;
    }
    mesh_grid(cards, ribs, 2);
}

void guides_draw(const struct stage *stage)
{
    struct mesh cards = {0};
    for (size_t i = 0; i < stage->frame->guide_count; i++) {
        const struct view_guide *guide = &stage->frame->guides[i];
        if (guide->point_count == 1)
            add_marker(&cards, stage, guide);
        for (size_t j = 1; j < guide->point_count; j++)
            add_ribbon(&cards, stage, guide, (struct line){guide->points[j - 1], guide->points[j]});
    }
    cards_draw(stage, &cards, stage->kit->glows, GFX_DEPTH_TEST);
}
