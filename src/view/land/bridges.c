#include "land/bridges.h"

#include <stdlib.h>

#include "land/bridge_frames.h"
#include "land/facade.h"
#include "land/land.h"
#include "land/shore.h"
#include "ood/base/memory.h"
#include "ood/harbor/heights.h"
#include "shape/triangulation.h"

#define GRADE 0.047
#define JOINT_YD 35.0 /* Spans may stop short of the pier between them */
#define GIRDER_M 4.5
#define LOW_GIRDER_M 1.5
#define LAMP_STEP_M 110.0
#define EDGE_STEP_M 50.0
#define PYLON_M 12.0 /* A pier this tall holds up a bridge */
#define FOOT_M (-3.0)
#define FOOTING_M 4.5
#define CLEAR_OF_CHANNEL_YD 15.0
#define SHIPS_SPAN_M                                                                                         \
    330.0 /* A high span up to this long is an opening for ships, and has no pier under it                   \
           */
#define SAME_COLOR_YD 1500.0
#define LONGEST_RAMP_M 1400.0
#define LINKS_WITHIN_M 45.0

enum {
    MAX_STEPS = 400 /* Along one edge, or one span */
};

struct builder {
    struct cells *cells;
    const struct harbor *harbor;
    struct vec2 *piers; /* Those that stand already, in meters */
    size_t pier_count;
};

struct span {
    const struct bridge *bridge;
    struct ring ring; /* In meters */
    size_t ends[2];   /* The two corners that are farthest apart */
    double length_m, width_m, girder_m;
    struct facade steel;
    enum bridge_style style;
};

static struct vec2 in_yards(struct vec2 point)
{
    return vec2_scale(point, 1 / METERS_PER_YARD);
}

static bool is_within(const struct polygon *polygon, struct vec2 point_yd, double reach_yd)
{
    return box_contains(box_grow(polygon->bounds, reach_yd), point_yd) &&
           (ring_distance(polygon->rings[0], point_yd) < reach_yd || polygon_contains(polygon, point_yd));
}

static bool meet(const struct bridge *span, const struct bridge *other)
{
    const struct ring ring = span->polygon.rings[0];
    for (size_t i = 0; i < ring.count; i++)
        if (is_within(&other->polygon, ring.points[i], JOINT_YD))
            return true;
    return false;
}

/* Returns the height of the span's underside at a point. */
static double clearance_m(const struct terrain *terrain, const struct bridge *span, struct vec2 point_yd)
{
    double height_m = span->clearance_ft * METERS_PER_FOOT;
    for (const struct bridge *other = terrain->bridges; other < terrain->bridges + terrain->bridge_count;
         other++)
        if (other->clearance_ft > span->clearance_ft &&
            box_overlaps(box_grow(span->polygon.bounds, JOINT_YD), other->polygon.bounds) &&
            meet(span, other))
            height_m =
                fmax(height_m, other->clearance_ft * METERS_PER_FOOT -
                                   GRADE * METERS_PER_YARD *
                                       fmax(ring_distance(other->polygon.rings[0], point_yd) - JOINT_YD, 0));
    return height_m;
}

static const struct bridge *span_near(const struct terrain *terrain, struct vec2 point_yd, double reach_yd,
                                      const struct bridge *but)
{
    const struct bridge *highest = NULL;
    for (const struct bridge *span = terrain->bridges; span < terrain->bridges + terrain->bridge_count;
         span++)
        if (span != but && is_within(&span->polygon, point_yd, reach_yd) &&
            (!highest || span->clearance_ft > highest->clearance_ft))
            highest = span;
    return highest;
}

static bool is_pylon(const struct terrain *terrain, const struct land *land)
{
    const struct box bounds = land->polygon.bounds;
    return land->kind == LAND_PIER && land->height_ft > 0 &&
           (land_level_m(land) > PYLON_M ||
            (vec2_distance(bounds.low, bounds.high) < 2 * JOINT_YD &&
             span_near(terrain, vec2_mix(bounds.low, bounds.high, 0.5), 1, NULL)));
}

static struct line longest_edge(struct ring ring)
{
    struct line longest = ring_edge(ring, 0);
    for (size_t i = 1; i < ring.count; i++)
        if (line_length(ring_edge(ring, i)) > line_length(longest))
            longest = ring_edge(ring, i);
    return longest;
}

bool bridges_add_pylon(struct cells *cells, const struct terrain *terrain, const struct land *land)
{
    static const struct facade concrete = {.color = {0.62, 0.60, 0.56}, .floodlight = 0.3};
    if (!is_pylon(terrain, land))
        return false;
    const struct vec2 middle_yd = vec2_mix(land->polygon.bounds.low, land->polygon.bounds.high, 0.5);
    const struct bridge *span = span_near(terrain, middle_yd, JOINT_YD, NULL);
    const struct vec3 top =
        vec3_from_chart(middle_yd, span ? clearance_m(terrain, span, middle_yd) : land_level_m(land));
    const struct ring ring = facade_outline(land->polygon.rings[0]);
    const struct line across = longest_edge(ring);
    const double footing_m = span ? fmin(FOOTING_M, top.z) : top.z;
    struct mesh *mesh = cells_mesh(cells, vec3_level(top), top.z);
    facade_walls(mesh, &concrete, ring, FOOT_M, footing_m);
    facade_roof(mesh, &concrete, ring, footing_m);
    if (top.z > footing_m)
        bridge_add_pier(cells, top, line_bearing(across) + 90, fmax(line_length(across), 16), FOOT_M);
    free(ring.points);
    return true;
}

/* Returns the point at a part of the way from one end to the other, going one way around the ring. */
static struct vec2 side_point(const struct span *span, bool backward, double part)
{
    const size_t count = span->ring.count, step = backward ? count - 1 : 1;
    const struct vec2 *points = span->ring.points;
    double left_m = 0;
    for (size_t i = span->ends[0]; i != span->ends[1]; i = (i + step) % count)
        left_m += part * vec2_distance(points[i], points[(i + step) % count]);
    for (size_t i = span->ends[0]; i != span->ends[1]; i = (i + step) % count) {
        const double edge_m = vec2_distance(points[i], points[(i + step) % count]);
        if (left_m < edge_m)
            return vec2_mix(points[i], points[(i + step) % count], left_m / edge_m);
        left_m -= edge_m;
    }
    return points[span->ends[1]];
}

/* Returns the middle of the underside, from 0 near one end to 1 near the other. */
static struct vec3 middle_at(const struct terrain *terrain, const struct span *span, double part)
{
    const double margin = fmin(span->width_m / (span->length_m + span->width_m), 0.45);
    const double around = scalar_mix(margin, 1 - margin, part);
    const struct vec2 middle = vec2_mix(side_point(span, false, around), side_point(span, true, around), 0.5);
    return vec3_raised(middle, clearance_m(terrain, span->bridge, in_yards(middle)));
}

static struct span measure(const struct harbor *harbor, const struct bridge *bridge)
{
    struct span span = {
        .bridge = bridge,
        .ring = facade_outline(bridge->polygon.rings[0]),
        .girder_m = scalar_clamp(0.25 * bridge->clearance_ft * METERS_PER_FOOT, LOW_GIRDER_M, GIRDER_M),
        .steel = {.color = {0.46, 0.52, 0.58}, .floodlight = 0.3}};
    const struct vec2 *points = span.ring.points;
    double around_m = 0;
    /* The corner farthest from any corner is at one end. */
    for (int end = 0; end < 2; end++) {
        const struct vec2 from = points[span.ends[0]];
        for (size_t i = 0; i < span.ring.count; i++)
            if (vec2_distance(points[i], from) > vec2_distance(points[span.ends[end]], from))
                span.ends[end] = i;
    }
    for (size_t i = 0; i < span.ring.count; i++)
        around_m += line_length(ring_edge(span.ring, i));
    /* These are the sides of a rectangle with the same area and perimeter. */
    span.width_m = fmax(around_m / 4 - sqrt(fmax(around_m * around_m / 16 - shore_area(span.ring), 0)), 1);
    span.length_m = fmax(around_m / 2 - span.width_m, 1);
    double nearest_yd = SAME_COLOR_YD;
    for (size_t i = 0; i < harbor->scenery.bridge_count; i++) {
        const struct bridge_look *look = &harbor->scenery.bridges[i];
        const double away_yd = ring_distance(bridge->polygon.rings[0], look->position);
        if (polygon_contains(&bridge->polygon, look->position))
            span.style = look->style;
        if (look->color != COLOR_NOT_GIVEN && away_yd < nearest_yd) {
            nearest_yd = away_yd;
            span.steel.color = color_from_hex(look->color);
        }
    }
    return span;
}

static void add_floors(struct mesh *mesh, const struct span *span, const struct vec3 *corners, size_t count)
{
    static const struct facade road = {.color = {0.4, 0.4, 0.4}, .floodlight = 1};
    struct vec3 under[4], over[4];
    for (size_t i = 0; i < count; i++) {
        under[count - 1 - i] = corners[i];
        over[i] = vec3_add(corners[i], vec3_of(0, 0, span->girder_m));
    }
    facade_face(mesh, &span->steel, under, count);
    facade_face(mesh, &road, over, count);
}

static void add_deck(const struct builder *builder, const struct span *span)
{
    const struct terrain *terrain = &builder->harbor->terrain;
    const double size_m = span->bridge->clearance_ft * METERS_PER_FOOT + span->girder_m;
    struct mesh edge = {0};
    for (size_t i = 0; i < span->ring.count; i++) {
        const struct line side = ring_edge(span->ring, i);
        const int steps = (int)fmin(ceil(line_length(side) / EDGE_STEP_M), MAX_STEPS);
        for (int step = 0; step < steps; step++) {
            const struct vec2 point = vec2_mix(side.from, side.to, (double)step / steps);
            mesh_add(&edge, (struct vertex){.position = vec3_raised(
                                                point, clearance_m(terrain, span->bridge, in_yards(point)))});
        }
    }
    const struct facade shaded = {.color = vec3_scale(span->steel.color, 0.6)};
    double due_m = 0;
    for (size_t i = 0; i < edge.vertex_count; i++) {
        const struct vec3 from = mesh_point(&edge, i), to = mesh_point(&edge, (i + 1) % edge.vertex_count);
        facade_band(cells_mesh(builder->cells, vec3_level(from), size_m), &span->steel, from, to,
                    span->girder_m);
        /* Seen from across the deck, this smooths the far edge of its underside. */
        facade_band(cells_mesh(builder->cells, vec3_level(from), 1), &shaded, to, from, 0.5 * span->girder_m);
        if (due_m <= 0) {
            cells_add_lamp(builder->cells, vec3_add(from, vec3_of(0, 0, 2 * span->girder_m)));
            due_m += LAMP_STEP_M;
        }
        due_m -= vec3_length(vec3_sub(to, from));
    }
    mesh_fill(&edge, &edge.vertex_count, 1);
    for (size_t i = 0; i + 2 < edge.index_count; i += 3) {
        const struct vec3 corners[] = {mesh_point(&edge, edge.indices[i]),
                                       mesh_point(&edge, edge.indices[i + 1]),
                                       mesh_point(&edge, edge.indices[i + 2])};
        add_floors(cells_roofs(builder->cells, vec3_level(corners[0])), span, corners, 3);
    }
    mesh_free(&edge);
}

static double pier_spacing_m(double height_m)
{
    return scalar_clamp(2.2 * height_m, 30, 90);
}

/* Adds a pier, unless one stands nearby or it would be in the channel. */
static void offer_pier(struct builder *builder, const struct span *span, struct vec3 top, double heading_deg)
{
    const struct harbor *harbor = builder->harbor;
    const struct vec2 place = vec3_level(top);
    const double ground_m = terrain_ground_ft(&harbor->terrain, in_yards(place)) * METERS_PER_FOOT;
    if (channel_distance_yd(&harbor->channel, in_yards(place)) < CLEAR_OF_CHANNEL_YD || top.z < ground_m + 1)
        return;
    for (size_t i = 0; i < builder->pier_count; i++)
        if (vec2_distance(builder->piers[i], place) < 0.7 * pier_spacing_m(top.z))
            return;
    ARRAY_PUSH(builder->piers, builder->pier_count, place);
    bridge_add_pier(builder->cells, top, heading_deg, span->width_m, ground_m + FOOT_M);
}

static void add_piers(struct builder *builder, const struct span *span)
{
    const struct terrain *terrain = &builder->harbor->terrain;
    const double height_m = span->bridge->clearance_ft * METERS_PER_FOOT;
    const bool is_opening = span->style != BRIDGE_GIRDER || span->length_m < fmin(SHIPS_SPAN_M, 8 * height_m);
    const int bays = is_opening ? 1 : (int)fmin(ceil(span->length_m / pier_spacing_m(height_m)), MAX_STEPS);
    for (int i = 0; i <= bays; i++) {
        const double part = (double)i / bays;
        offer_pier(builder, span, middle_at(terrain, span, part),
                   vec2_bearing(vec3_level(middle_at(terrain, span, fmax(part - 0.05, 0))),
                                vec3_level(middle_at(terrain, span, fmin(part + 0.05, 1)))));
    }
}

static void add_viaduct(struct builder *builder, const struct span *span, struct vec3 from, struct vec3 to)
{
    const double heading_deg = vec2_bearing(vec3_level(from), vec3_level(to));
    const struct vec3 across =
        vec3_raised(vec2_scale(vec2_from_bearing(heading_deg + 90), span->width_m / 2), 0);
    const int steps = (int)ceil(vec3_length(vec3_sub(to, from)) / pier_spacing_m((from.z + to.z) / 2));
    for (int i = 0; i < steps; i++) {
        const struct vec3 near = vec3_mix(from, to, (double)i / steps),
                          far = vec3_mix(from, to, (i + 1.0) / steps);
        const struct vec3 corners[] = {vec3_sub(near, across), vec3_add(near, across), vec3_add(far, across),
                                       vec3_sub(far, across)};
        struct mesh *mesh = cells_mesh(builder->cells, vec3_level(near), near.z + span->girder_m);
        facade_band(mesh, &span->steel, corners[1], corners[2], span->girder_m);
        facade_band(mesh, &span->steel, corners[3], corners[0], span->girder_m);
        add_floors(mesh, span, corners, 4);
        offer_pier(builder, span, far, heading_deg);
        if (i % 2)
            cells_add_lamp(builder->cells, vec3_add(far, vec3_of(0, 0, 2 * span->girder_m)));
    }
}

/* A road that ends in the air at the shore goes on, down to the ground or to the next span in its way. */
static void add_ramp(struct builder *builder, const struct span *span, bool last_end)
{
    const struct terrain *terrain = &builder->harbor->terrain;
    const struct vec3 end = middle_at(terrain, span, last_end);
    const double inner = fmin(3 * span->width_m / span->length_m, 1);
    const double heading_deg =
        vec2_bearing(vec3_level(middle_at(terrain, span, last_end ? 1 - inner : inner)), vec3_level(end));
    if (span->length_m < 1.4 * span->width_m || end.z < PYLON_M ||
        span_near(terrain, in_yards(vec2_advance(vec3_level(end), heading_deg, span->width_m)), JOINT_YD,
                  span->bridge))
        return;
    bool has_landed = false;
    for (int step = 2; step * EDGE_STEP_M <= LONGEST_RAMP_M; step++) {
        const double run_m = step * EDGE_STEP_M;
        const struct vec2 place = vec2_advance(vec3_level(end), heading_deg, run_m);
        const double ground_m = terrain_ground_ft(terrain, in_yards(place)) * METERS_PER_FOOT;
        const struct bridge *next = span_near(terrain, in_yards(place), LINKS_WITHIN_M, span->bridge);
        has_landed |= ground_m > 0;
        if (next && next->clearance_ft * METERS_PER_FOOT > PYLON_M) {
            struct span other = measure(builder->harbor, next);
            const struct vec3 first = middle_at(terrain, &other, 0), last = middle_at(terrain, &other, 1);
            const bool to_first = vec3_length(vec3_sub(first, end)) < vec3_length(vec3_sub(last, end));
            if (has_landed && next->clearance_ft <= span->bridge->clearance_ft)
                add_viaduct(builder, span, end, to_first ? first : last);
            free(other.ring.points);
            return;
        }
        if ((!has_landed && step > 4) ||
            channel_segment_at(&builder->harbor->channel, in_yards(place)) != SEGMENT_NONE)
            return;
        if (end.z - GRADE * run_m < ground_m - span->girder_m || run_m + EDGE_STEP_M > LONGEST_RAMP_M) {
            add_viaduct(builder, span, end, vec3_raised(place, ground_m - span->girder_m));
            return;
        }
    }
}

void bridges_add(struct cells *cells, const struct harbor *harbor)
{
    const struct terrain *terrain = &harbor->terrain;
    struct builder builder = {.cells = cells, .harbor = harbor};
    for (const struct land *land = terrain->lands; land < terrain->lands + terrain->land_count; land++)
        if (is_pylon(terrain, land))
            ARRAY_PUSH(builder.piers, builder.pier_count,
                       vec2_scale(vec2_add(land->polygon.bounds.low, land->polygon.bounds.high),
                                  METERS_PER_YARD / 2));
    for (size_t i = 0; i < terrain->bridge_count; i++) {
        const struct span span = measure(harbor, &terrain->bridges[i]);
        const struct vec3 up = {0, 0, span.girder_m};
        add_deck(&builder, &span);
        add_piers(&builder, &span);
        add_ramp(&builder, &span, false);
        add_ramp(&builder, &span, true);
        bridge_add_frame(cells, span.style, span.steel.color, vec3_add(middle_at(terrain, &span, 0), up),
                         vec3_add(middle_at(terrain, &span, 1), up), span.width_m);
        free(span.ring.points);
    }
    free(builder.piers);
}
