#include "models/wheelhouse.h"

#include "ood/base/geometry.h"
#include "ood/base/memory.h"
#include "shape/noise.h"
#include "shape/solids.h"

#define SILL_M 1.02
#define CEILING_M 2.5
#define WALL_M 0.08 /* Its thickness */
#define DOOR_HALF_WIDTH_M 0.5
#define POST_M 0.056
#define BULWARK_M 1.1
#define WING_FRONT_M 0.75
#define WING_BACK_M 1.6
#define CONSOLE_WIDTH_M 1.1

/* The starboard half of the plan, and what differs between the kinds. */
struct plan {
    double half_width_m, front_m, back_m, corner_m;
    double pane_m, lintel_m;
    struct material outside, deck, lining;
};

enum {
    RING_SIDES = 20,
    TUBE_SIDES = 6,
    WALL_COUNT = 8,
};

enum side_seen {
    SEEN_OUTSIDE,
    SEEN_INSIDE,
    SEEN_GLASS,
};

static const struct material glass = {.color = {0.09, 0.13, 0.17}, .gloss = 0.9};
static const struct material frame = {.color = {0.33, 0.34, 0.36}, .gloss = 0.3};
static const struct material teak = {.color = {0.52, 0.36, 0.22}, .gloss = 0.4};
static const struct material cabinet = {.color = {0.42, 0.47, 0.49}, .gloss = 0.2};
static const struct material screen = {.color = {0.04, 0.12, 0.13}, .gloss = 0.8, .glow = 0.004};
static const struct material trace = {.color = {0.2, 0.6, 0.5}, .glow = 0.06};
static const struct material dial = {.color = {0.93, 0.92, 0.86}, .glow = 0.05};
static const struct material life_ring = {.color = {0.94, 0.35, 0.11}};

static struct plan plan_of(const struct wheelhouse *house)
{
    const bool naval = house->kind == WHEELHOUSE_NAVAL;
    const double half_width_m = fmin(scalar_clamp(0.3 * house->beam_m, 1.2, 9), house->beam_m / 2);
    return (struct plan){
        .half_width_m = half_width_m,
        .front_m = naval || house->length_m < 50 ? 1.3 : 1.6,
        .back_m = scalar_clamp(0.09 * house->length_m, WING_BACK_M, 6),
        .corner_m = (naval ? 0.36 : 0.14) * half_width_m,
        .pane_m = naval ? 1.25 : 1.8,
        .lintel_m = naval ? 2.0 : 2.08,
        .outside = {.color = color_from_hex(naval ? 0x9aa2a8 : 0xf0eee6), .gloss = 0.25},
        .deck = {.color = color_from_hex(naval ? 0x555a60 : 0x4a7058)},
        .lining = {.color = color_from_hex(naval ? 0x9fb0ac : 0xd8d2c0)},
    };
}

static void add_box(struct mesh *mesh, const struct material *material, struct vec3 low, struct vec3 high)
{
    const struct vec2 middle = vec2_mix(vec3_level(low), vec3_level(high), 0.5),
                      size = vec3_level(vec3_sub(high, low));
    solid_block(mesh, material, vec3_raised(middle, low.z), size, vec3_raised(middle, high.z), size);
}

static void add_lathe_at(struct mesh *mesh, const struct material *material, struct transform place,
                         const struct vec2 *profile, size_t count)
{
    const struct mesh_offset start = mesh_offset(mesh);
    solid_lathe(mesh, material, profile, count);
    mesh_move(mesh, start, &place);
}

/* Part of a wall that has the outside on its left. x is a part of its length, and y a height. */
static void add_panel(struct mesh *mesh, const struct material *material, struct line wall, struct box panel,
                      enum side_seen seen)
{
    const bool inside = seen == SEEN_INSIDE;
    const struct vec2 out =
        vec2_scale(vec2_right(vec2_sub(wall.from, wall.to)), inside ? 0 : WALL_M / line_length(wall));
    const struct vec2 left = vec2_add(vec2_mix(wall.from, wall.to, inside ? panel.low.x : panel.high.x), out),
                      right =
                          vec2_add(vec2_mix(wall.from, wall.to, inside ? panel.high.x : panel.low.x), out);
    solid_face(mesh, material,
               (const struct vec3[]){vec3_raised(left, panel.low.y), vec3_raised(right, panel.low.y),
                                     vec3_raised(right, panel.high.y), vec3_raised(left, panel.high.y)},
               4);
}

/* A wall has an odd number of panes, so that no post stands dead ahead. A door has no sill. */
static void add_wall(struct mesh *mesh, const struct plan *plan, struct line wall, double sill_m,
                     enum side_seen seen)
{
    if (seen == SEEN_GLASS) {
        add_panel(mesh, &glass, wall, (struct box){{0, sill_m}, {1, plan->lintel_m}}, seen);
        return;
    }
    const struct material *material = seen == SEEN_INSIDE ? &plan->lining : &plan->outside;
    const struct mesh_offset start = mesh_offset(mesh);
    add_panel(mesh, material, wall, (struct box){{0, plan->lintel_m}, {1, CEILING_M}}, seen);
    if (sill_m > 0)
        add_panel(mesh, material, wall, (struct box){{0, 0}, {1, sill_m}}, seen);
    mesh_shade(mesh, start, 0.2);
    const int panes = 1 + 2 * (int)(line_length(wall) / plan->pane_m / 2);
    const struct vec2 out = vec2_scale(vec2_right(vec2_sub(wall.from, wall.to)), 1 / line_length(wall));
    const double post = POST_M / line_length(wall);
    for (int i = 0; i <= panes; i++) {
        const double along = (double)i / panes;
        const struct vec2 at = vec2_mix(wall.from, wall.to, along);
        if (seen == SEEN_INSIDE)
            add_box(mesh, &frame, vec3_of(at.x - POST_M / 2, at.y - POST_M / 4, sill_m),
                    vec3_of(at.x + POST_M / 2, at.y + POST_M / 4, plan->lintel_m));
        else
            add_panel(mesh, material, wall,
                      (struct box){{fmax(along - post, 0), sill_m}, {fmin(along + post, 1), plan->lintel_m}},
                      seen);
    }
    if (seen != SEEN_INSIDE || sill_m == 0)
        return;
    solid_rod(mesh, &frame, vec3_raised(wall.from, plan->lintel_m), vec3_raised(wall.to, plan->lintel_m),
              0.018);
    solid_rod(mesh, &frame, vec3_raised(wall.from, sill_m), vec3_raised(wall.to, sill_m), 0.018);
    const struct vec2 in = vec2_scale(out, -0.1);
    solid_rod(mesh, &teak, vec3_raised(vec2_add(wall.from, in), sill_m - 0.03),
              vec3_raised(vec2_add(wall.to, in), sill_m - 0.03), 0.018);
}

struct wall {
    struct line line;
    double sill_m;
};

/* They go clockwise from the front. */
static struct wall wall_of(const struct plan *plan, int index)
{
    const double side = plan->half_width_m, front = side - plan->corner_m;
    const struct vec2 corners[WALL_COUNT] = {{-front, plan->front_m},     {front, plan->front_m},
                                             {side, DOOR_HALF_WIDTH_M},   {side, -DOOR_HALF_WIDTH_M},
                                             {side, -plan->back_m},       {-side, -plan->back_m},
                                             {-side, -DOOR_HALF_WIDTH_M}, {-side, DOOR_HALF_WIDTH_M}};
    return (struct wall){{corners[index], corners[(index + 1) % WALL_COUNT]}, index % 4 == 2 ? 0 : SILL_M};
}

static void add_walls(struct mesh *mesh, const struct plan *plan, enum side_seen seen)
{
    for (int i = 0; i < WALL_COUNT; i++)
        add_wall(mesh, plan, wall_of(plan, i).line, wall_of(plan, i).sill_m, seen);
}

/* A level slab over the plan, which reaches `beyond_m` past the walls. */
static void add_slab(struct mesh *mesh, const struct material *material, const struct plan *plan,
                     struct vec2 heights_m, double beyond_m)
{
    const double side = plan->half_width_m + beyond_m;
    const struct vec2 half[] = {{side, -plan->back_m - beyond_m},
                                {side, DOOR_HALF_WIDTH_M + 0.5 * beyond_m},
                                {side - plan->corner_m - 0.5 * beyond_m, plan->front_m + beyond_m}};
    solid_deckhouse(mesh, material, half, COUNT_OF(half), heights_m, 0);
}

/* A gyro repeater on its stand. */
static void add_pelorus(struct mesh *mesh, struct vec2 place)
{
    static const struct vec2 stand[] = {{0.15, 0},   {0.06, 0.1},  {0.06, 0.92},
                                        {0.15, 1.0}, {0.15, 1.12}, {0.12, 1.12}};
    static const struct vec2 card[] = {{0.12, 1.12}, {0.07, 1.121}}, hub[] = {{0.07, 1.121}, {0, 1.13}};
    const struct transform at = transform_at(vec3_raised(place, 0), 0);
    add_lathe_at(mesh, &cabinet, at, stand, COUNT_OF(stand));
    add_lathe_at(mesh, &dial, at, card, COUNT_OF(card));
    add_lathe_at(mesh, &frame, at, hub, COUNT_OF(hub));
}

/* It hangs athwartships. */
static void add_life_ring(struct mesh *mesh, struct vec3 center)
{
    struct vec3 points[(RING_SIDES + 1) * TUBE_SIDES];
    for (size_t i = 0; i < COUNT_OF(points); i++) {
        const size_t side = i / TUBE_SIDES;
        const double around = 2 * M_PI * (double)side / RING_SIDES, tube = 2 * M_PI * (double)i / TUBE_SIDES;
        const double radius_m = 0.27 + 0.055 * cos(tube);
        points[i] =
            vec3_add(center, vec3_of(radius_m * cos(around), 0.055 * sin(tube), radius_m * sin(around)));
    }
    solid_skin(mesh, &life_ring, points, RING_SIDES + 1, TUBE_SIDES, true);
}

/* The starboard wing, from `root_m` out to her side. */
static void add_wing(struct mesh *mesh, const struct wheelhouse *house, const struct plan *plan,
                     double root_m)
{
    const double tip_m = house->beam_m / 2, inner_m = tip_m - WALL_M, front_m = WING_FRONT_M;
    const struct material *cap = house->kind == WHEELHOUSE_NAVAL ? &frame : &teak;
    add_box(mesh, &plan->outside, vec3_of(root_m, -WING_BACK_M, -0.45),
            vec3_of(tip_m, front_m + WALL_M, -0.03));
    add_box(mesh, &plan->deck, vec3_of(root_m, -WING_BACK_M, -0.03), vec3_of(inner_m, front_m, 0));
    const struct mesh_offset start = mesh_offset(mesh);
    add_box(mesh, &plan->outside, vec3_of(root_m, front_m, -0.03),
            vec3_of(tip_m, front_m + WALL_M, BULWARK_M));
    add_box(mesh, &plan->outside, vec3_of(inner_m, -WING_BACK_M, -0.03), vec3_of(tip_m, front_m, BULWARK_M));
    const int stays = (int)ceil((tip_m - root_m) / 1.5);
    for (int i = 1; i < stays; i++) {
        const double x = scalar_mix(root_m, tip_m, (double)i / stays);
        solid_block(mesh, &plan->outside, vec3_of(x, front_m - 0.1, 0), (struct vec2){0.03, 0.2},
                    vec3_of(x, front_m - 0.02, BULWARK_M - 0.03), (struct vec2){0.03, 0.04});
    }
    mesh_shade(mesh, start, 0.22);
    add_box(mesh, cap, vec3_of(root_m, front_m - 0.015, BULWARK_M),
            vec3_of(tip_m + 0.015, front_m + WALL_M + 0.015, BULWARK_M + 0.035));
    add_box(mesh, cap, vec3_of(inner_m - 0.015, -WING_BACK_M, BULWARK_M),
            vec3_of(tip_m + 0.015, front_m - 0.015, BULWARK_M + 0.035));
    solid_railing(mesh, &plan->outside, vec3_of(root_m, -WING_BACK_M, 0), vec3_of(inner_m, -WING_BACK_M, 0),
                  1.5);
    if (tip_m - root_m < 2)
        return;
    add_pelorus(mesh, (struct vec2){tip_m - 1.25, front_m - 0.2});
    add_life_ring(mesh, vec3_of(tip_m - 1.4, -WING_BACK_M + 0.08, 0.62));
}

void wheelhouse_add_outside(struct mesh *mesh, const struct wheelhouse *house)
{
    const struct plan plan = plan_of(house);
    const bool open = house->kind == WHEELHOUSE_OPEN;
    const struct mesh_offset start = mesh_offset(mesh);
    if (open || house->beam_m / 2 > plan.half_width_m + 2 * WALL_M)
        add_wing(mesh, house, &plan, open ? 0 : plan.half_width_m);
    mesh_mirror(mesh, start);
    if (open)
        return;
    add_walls(mesh, &plan, SEEN_OUTSIDE);
    add_slab(mesh, &plan.outside, &plan, (struct vec2){-0.45, -0.01}, WALL_M);
    add_slab(mesh, &plan.outside, &plan, (struct vec2){CEILING_M, CEILING_M + 0.25}, 0.3);
}

void wheelhouse_add_glass(struct mesh *mesh, const struct wheelhouse *house)
{
    const struct plan plan = plan_of(house);
    if (house->kind != WHEELHOUSE_OPEN)
        add_walls(mesh, &plan, SEEN_GLASS);
}

/* A desk with a sloping screen, which is used from abaft it. */
static void add_console(struct mesh *mesh, struct vec2 place)
{
    const double half_m = CONSOLE_WIDTH_M / 2 - 0.1;
    const struct mesh_offset start = mesh_offset(mesh);
    add_box(mesh, &cabinet, vec3_of(-CONSOLE_WIDTH_M / 2 + 0.01, -0.35, 0),
            vec3_of(CONSOLE_WIDTH_M / 2 - 0.01, 0.35, 0.8));
    mesh_shade(mesh, start, 0.4);
    solid_block(mesh, &frame, vec3_of(0, 0.1, 0.8), (struct vec2){CONSOLE_WIDTH_M - 0.06, 0.5},
                vec3_of(0, 0.3, 1.14), (struct vec2){CONSOLE_WIDTH_M - 0.06, 0.1});
    solid_face(
        mesh, &screen,
        (const struct vec3[]){
            {-half_m, -0.11, 0.845}, {half_m, -0.11, 0.845}, {half_m, 0.2, 1.11}, {-half_m, 0.2, 1.11}},
        4);
    /* Bars of a graph. They mean nothing, so they imitate no instrument that the officer might trust. */
    for (int i = 0; i < 6; i++) {
        const double left = 0.13 * i - 0.37, rise = 0.2 + 0.6 * noise_hash(i, (int32_t)(10 * place.x));
        const struct vec3 foot = {left, -0.085, 0.875}, up = {0, 0.26 * rise, 0.222 * rise},
                          across = {0.08, 0, 0};
        solid_face(mesh, &trace,
                   (const struct vec3[]){foot, vec3_add(foot, across), vec3_add(vec3_add(foot, across), up),
                                         vec3_add(foot, up)},
                   4);
    }
    for (int i = 0; i < 5; i++)
        add_box(mesh, i % 2 ? &frame : &dial, vec3_of(0.17 * i - 0.38, -0.29, 0.8),
                vec3_of(0.17 * i - 0.31, -0.23, 0.815));
    const struct transform at = transform_at(vec3_raised(place, 0), 0);
    mesh_move(mesh, start, &at);
}

void wheelhouse_add_inside(struct mesh *mesh, const struct wheelhouse *house)
{
    if (house->kind == WHEELHOUSE_OPEN)
        return;
    const struct plan plan = plan_of(house);
    add_walls(mesh, &plan, SEEN_INSIDE);
    add_slab(mesh, &(struct material){.color = {0.24, 0.29, 0.36}}, &plan, (struct vec2){-0.02, 0.005}, 0);
    add_slab(mesh, &(struct material){.color = {0.80, 0.80, 0.77}}, &plan,
             (struct vec2){CEILING_M - 0.05, CEILING_M}, 0);
    add_pelorus(mesh, (struct vec2){0, plan.front_m - 0.35});
    const struct mesh_offset start = mesh_offset(mesh);
    for (int i = 0; i < 3 && 1.6 + (i + 0.5) * CONSOLE_WIDTH_M < plan.half_width_m - plan.corner_m; i++)
        add_console(mesh, (struct vec2){1.6 + i * CONSOLE_WIDTH_M, plan.front_m - 0.4});
    if (plan.back_m > 4)
        add_console(mesh, (struct vec2){CONSOLE_WIDTH_M / 2, -2.2}); /* The helm and the engine controls */
    mesh_mirror(mesh, start);
}

struct vec3 wheelhouse_sidelight(const struct wheelhouse *house)
{
    return vec3_of(house->beam_m / 2 + 0.2, 0.6, 0.2);
}

struct vec3 wheelhouse_sill(const struct wheelhouse *house)
{
    const struct plan plan = plan_of(house);
    return vec3_of(plan.half_width_m - plan.corner_m, plan.front_m, SILL_M);
}

struct outlook wheelhouse_outlook(const struct wheelhouse *house, const struct transform *place,
                                  const struct camera *camera)
{
    const struct plan plan = plan_of(house);
    const struct vec3 eye = transform_local(place, camera->eye.origin);
    /* The near plane must cut no wall away, even at a corner of the screen. */
    const double clearance_m =
        camera->near_m * hypot(1, camera_pixel(camera) * hypot(camera->width, camera->height) / 2) + WALL_M;
    if (house->kind == WHEELHOUSE_OPEN || eye.z < clearance_m || eye.z > CEILING_M - clearance_m)
        return outlook_whole();
    struct outlook outlook = {0};
    for (int i = 0; i < WALL_COUNT; i++) {
        const struct wall wall = wall_of(&plan, i);
        const struct vec2 from = wall.line.from, to = wall.line.to;
        if (vec2_dot(vec2_right(vec2_sub(to, from)), vec2_sub(vec3_level(eye), from)) <
            clearance_m * line_length(wall.line))
            return outlook_whole();
        outlook_add(&outlook, camera,
                    (const struct vec3[]){transform_point(place, vec3_raised(from, wall.sill_m)),
                                          transform_point(place, vec3_raised(to, wall.sill_m)),
                                          transform_point(place, vec3_raised(to, plan.lintel_m)),
                                          transform_point(place, vec3_raised(from, plan.lintel_m))});
    }
    return outlook;
}
