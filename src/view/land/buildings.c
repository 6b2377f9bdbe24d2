#include "land/buildings.h"

#include <stdlib.h>

#include "land/facade.h"
#include "land/land.h"
#include "land/shore.h"
#include "ood/base/memory.h"
#include "ood/harbor/heights.h"
#include "shape/noise.h"

#define FOOTING_M 7.0 /* Below the ground, which may slope */
#define LEVEL_FOOTING_M 1.5
#define QUAY_M 3.6      /* The least ground, for a building on a pier */
#define HANGAR_M 21.0   /* A shed this tall has a door that a ship or an aircraft can use */
#define LIT_WALL_M 55.0 /* The shortest wall of a shed that has a lamp */
#define LAMPS_WITHIN_YD 1500.0
#define FRONT_ROW_YD 200.0
#define SKYLINE_M 14.0
#define STREET_LIGHT 0.25

enum {
    ROUND_SIDES = 14,
    BARREL_FACES = 6,
    COLOR_CHOICES = 4,
};

static const struct {
    double usual_m;
    struct facade facade;
    uint32_t colors[COLOR_CHOICES], roof;
} styles[] = {
    [BUILDING_OFFICE] = {24,
                         {.bay_m = 3.6, .story_m = 4, .opening = {0.66, 0.5}, .glassiness = 0.45, .lit = 0.3},
                         {0xcfc8ba, 0xb8b4ac, 0xd8d6d0, 0xb09c88},
                         0x808080},
    [BUILDING_GLASS] = {60,
                        {.bay_m = 3, .story_m = 4, .opening = {0.9, 0.8}, .glassiness = 1, .lit = 0.3},
                        {0x8098a8, 0x607888, 0x88a0a0, 0x98a4b0},
                        0x70787c},
    [BUILDING_APARTMENTS] =
        {20,
         {.bay_m = 5, .story_m = 3.2, .opening = {0.7, 0.45}, .glassiness = 0.3, .lit = 0.28},
         {0xe8e2d4, 0xdccbb0, 0xf0eee8, 0xd0b8a0},
         0x98948c},
    [BUILDING_BRICK] =
        {16,
         {.bay_m = 3.2, .story_m = 3.6, .opening = {0.42, 0.48}, .glassiness = 0.3, .lit = 0.22},
         {0x9c5c48, 0x8a5040, 0xa87058, 0x9c9488},
         0x585a60},
    [BUILDING_SHED] = {8.4,
                       {.bay_m = 11, .story_m = 100, .opening = {0.66, 0.011}, .glassiness = 0.4, .lit = 0.3},
                       {0xd6ccb2, 0xc2ccd4, 0xd8d8d2, 0xb4b8b4},
                       0x80878f},
    [BUILDING_HANGAR] = {22, {.floodlight = 0.6}, {0xd6ccb2, 0xc2ccd4, 0xdcd8cc, 0xccd0cc}, 0x80878f},
    [BUILDING_TANK] = {12, {.floodlight = 0.4}, {0xeceae4, 0xe4e4e0, 0xd8dcd8, 0xe8e4d8}, 0xdcdcd8},
    [BUILDING_FORT] = {9,
                       {.bay_m = 7, .story_m = 100, .opening = {0.16, 0.012}},
                       {0x98948c, 0x98948c, 0x98948c, 0x98948c},
                       0x6c8048},
};

static double chance_at(struct vec2 place, int32_t choice)
{
    return noise_hash((int32_t)place.x + 7919 * choice, (int32_t)place.y);
}

/* The ring is a rectangle whose first side is a gable end. */
static void add_vault(struct mesh *mesh, const struct facade *wall, const struct facade *roof,
                      struct ring ring, double eaves_m, double rise_m, int faces)
{
    struct vec3 back[BARREL_FACES + 1], front[BARREL_FACES + 1], gable[BARREL_FACES + 1];
    for (int i = 0; i <= faces; i++) {
        const double part = (double)i / faces, z = eaves_m + rise_m * sin(M_PI * part);
        back[i] = vec3_raised(vec2_mix(ring.points[0], ring.points[1], part), z);
        front[i] = vec3_raised(vec2_mix(ring.points[3], ring.points[2], part), z);
        gable[faces - i] = back[i];
    }
    for (int i = 0; i < faces; i++)
        facade_face(mesh, roof, (const struct vec3[]){back[i], back[i + 1], front[i + 1], front[i]}, 4);
    facade_face(mesh, wall, gable, (size_t)faces + 1);
    facade_face(mesh, wall, front, (size_t)faces + 1);
}

static struct vec2 middle_of(struct ring ring)
{
    struct vec2 sum = {0, 0};
    for (size_t i = 0; i < ring.count; i++)
        sum = vec2_add(sum, ring.points[i]);
    return vec2_scale(sum, 1 / (double)ring.count);
}

static void add_doors(struct mesh *mesh, struct ring ring, double eaves_m)
{
    static const struct facade shadow = {.color = {0.16, 0.18, 0.20}};
    for (size_t i = 0; i < ring.count; i += 2) {
        const struct line end = ring_edge(ring, i);
        const struct vec2 out =
            vec2_scale(vec2_right(vec2_sub(end.to, end.from)), 0.8 / fmax(line_length(end), 1));
        facade_wall(mesh, &shadow,
                    (struct line){vec2_add(vec2_mix(end.from, end.to, 0.2), out),
                                  vec2_add(vec2_mix(end.from, end.to, 0.8), out)},
                    -2, 0.76 * eaves_m);
    }
}

/* On level land a deep footing would only be more to draw. */
static double foot_of(const struct terrain *terrain, struct ring ring, double ground_m)
{
    double foot_m = ground_m;
    for (size_t i = 0; i < ring.count; i++) {
        const struct vec2 corner_yd = vec2_scale(ring.points[i], 1 / METERS_PER_YARD);
        const double level_ft = terrain_ground_ft(terrain, corner_yd);
        if (level_ft <= fmax(terrain_hill_ft(terrain, corner_yd), 0))
            return ground_m - FOOTING_M;
        foot_m = fmin(foot_m, level_ft * METERS_PER_FOOT);
    }
    return foot_m - LEVEL_FOOTING_M;
}

/* A stepped roof shrinks the ring. */
static void add_building(struct cells *cells, const struct terrain *terrain, const struct building *building,
                         struct ring ring, double ground_m, double height_m)
{
    const struct vec2 middle = middle_of(ring);
    const enum roof shape =
        ring.count != 4 && (building->roof == ROOF_PITCHED || building->roof == ROOF_BARREL) ? ROOF_FLAT
                                                                                             : building->roof;
    const double width_m = sqrt(fabs(shore_area(ring))), end_m = line_length(ring_edge(ring, 0));
    const double rise_m = shape == ROOF_FLAT      ? 0
                          : shape == ROOF_STEPPED ? 0.2 * height_m
                          : shape == ROOF_PYRAMID ? fmin(0.7 * width_m, 0.3 * height_m)
                          : shape == ROOF_BARREL  ? fmin(0.4 * end_m, 0.45 * height_m)
                                                  : fmin(0.3 * end_m, 0.22 * height_m);
    const double top_m = ground_m + height_m, eaves_m = top_m - rise_m;
    struct facade wall = styles[building->style].facade;
    wall.color =
        color_from_hex(building->color != COLOR_NOT_GIVEN
                           ? building->color
                           : styles[building->style].colors[(int)(COLOR_CHOICES * chance_at(middle, 1))]);
    /* A shed or a fort has one row of openings. Other stories are counted down from the eaves. */
    wall.floor_m =
        wall.story_m > height_m ? eaves_m - 0.3 * (eaves_m - ground_m) : eaves_m - 100 * wall.story_m;
    wall.lit *= 0.4 + 1.2 * chance_at(middle, 2);
    const struct facade roof = {.color = color_from_hex(building->roof_color != COLOR_NOT_GIVEN
                                                            ? building->roof_color
                                                            : styles[building->style].roof),
                                .floodlight = STREET_LIGHT};
    /* Inland, only what rises above the nearer roofs and trees can be seen. */
    const bool is_behind =
        -terrain_shore_distance_yd(terrain, vec2_scale(middle, 1 / METERS_PER_YARD)) > FRONT_ROW_YD;
    const double size_m = is_behind ? fmin(height_m, top_m - SKYLINE_M) : height_m;
    struct mesh *mesh = cells_mesh(cells, middle, size_m);
    facade_walls(mesh, &wall, ring, foot_of(terrain, ring, ground_m), eaves_m);
    cells_add_eaves(cells, middle, size_m, ring, eaves_m);
    if (building->style == BUILDING_HANGAR && ring.count == 4)
        add_doors(mesh, ring, eaves_m);
    if (shape == ROOF_PITCHED || shape == ROOF_BARREL) {
        add_vault(mesh, &wall, &roof, ring, eaves_m, rise_m, shape == ROOF_BARREL ? BARREL_FACES : 2);
        return;
    }
    for (size_t i = 0; i < ring.count && shape == ROOF_PYRAMID; i++)
        facade_face(mesh, &roof,
                    (const struct vec3[]){vec3_raised(ring_edge(ring, i).from, eaves_m),
                                          vec3_raised(ring_edge(ring, i).to, eaves_m),
                                          vec3_raised(middle, top_m)},
                    3);
    if (shape != ROOF_PYRAMID)
        facade_roof(cells_roofs(cells, middle), &roof, ring, eaves_m);
    for (int step = 1; step <= 2 && shape == ROOF_STEPPED; step++) {
        for (size_t i = 0; i < ring.count; i++)
            ring.points[i] = vec2_mix(middle, ring.points[i], 0.72);
        facade_walls(mesh, &wall, ring, eaves_m, eaves_m + step * rise_m / 2);
        facade_roof(cells_roofs(cells, middle), &roof, ring, eaves_m + step * rise_m / 2);
    }
}

static double ground_under_m(const struct harbor *harbor, struct vec2 position_yd)
{
    return fmax(terrain_ground_ft(&harbor->terrain, position_yd) * METERS_PER_FOOT, QUAY_M);
}

const struct building *buildings_find_style(const struct scenery *scenery, const struct land *land)
{
    for (size_t i = scenery->building_count; i-- > 0;)
        if (scenery->buildings[i].size_yd.x == 0 &&
            polygon_contains(&land->polygon, scenery->buildings[i].position))
            return &scenery->buildings[i];
    return NULL;
}

/* A chart gives only the outline, so the rest goes by the district. */
static struct building guess_style(const struct harbor *harbor, struct vec2 middle_yd, double height_m)
{
    const enum district_kind district = scenery_district_at(&harbor->scenery, middle_yd);
    const enum climate climate = harbor->scenery.climate;
    const bool of_brick = climate == CLIMATE_TEMPERATE || climate == CLIMATE_NORTHERN;
    struct building building = {.style = height_m > HANGAR_M ? BUILDING_HANGAR : BUILDING_SHED,
                                .roof = ROOF_PITCHED,
                                .color = COLOR_NOT_GIVEN,
                                .roof_color = COLOR_NOT_GIVEN};
    if (district == DISTRICT_CITY || district == DISTRICT_HOUSES) {
        building.style = height_m > 30 || chance_at(middle_yd, 3) < 0.25 ? BUILDING_OFFICE
                         : of_brick                                      ? BUILDING_BRICK
                                                                         : BUILDING_APARTMENTS;
        building.roof = building.style == BUILDING_BRICK ? ROOF_PITCHED : ROOF_FLAT;
        if (height_m <= 0)
            building.height_ft = (district == DISTRICT_CITY ? 45 : 28) * (1 + 0.7 * chance_at(middle_yd, 4));
    }
    return building;
}

void buildings_add_charted(struct cells *cells, const struct harbor *harbor, const struct land *land)
{
    struct ring ring = facade_outline(land->polygon.rings[0]);
    g_autofree struct vec2 *points = ring.points;
    if (ring.count == 4 && line_length(ring_edge(ring, 0)) > line_length(ring_edge(ring, 1))) {
        const struct vec2 turned[4] = {points[1], points[2], points[3], points[0]};
        for (int i = 0; i < 4; i++)
            points[i] = turned[i];
    }
    const struct vec2 middle_yd = vec2_scale(middle_of(ring), 1 / METERS_PER_YARD);
    const double ground_m = ground_under_m(harbor, middle_yd);
    const double charted_m = land->height_ft > 0 ? fmax(land_level_m(land) - ground_m, 3) : 0;
    const struct building *given = buildings_find_style(&harbor->scenery, land);
    const struct building building = given ? *given : guess_style(harbor, middle_yd, charted_m);
    if (building.style == BUILDING_NONE)
        return;
    const double height_m = building.height_ft > 0 ? building.height_ft * METERS_PER_FOOT
                            : charted_m > 0        ? charted_m
                                                   : styles[building.style].usual_m;
    const bool has_lamps =
        (building.style == BUILDING_SHED || building.style == BUILDING_HANGAR) &&
        (!harbor->scenery.given || channel_distance_yd(&harbor->channel, middle_yd) < LAMPS_WITHIN_YD);
    for (size_t i = 0; i < ring.count && has_lamps; i++)
        if (line_length(ring_edge(ring, i)) > LIT_WALL_M)
            cells_add_lamp(cells, vec3_raised(points[i], ground_m + 0.6 * height_m));
    add_building(cells, &harbor->terrain, &building, ring, ground_m, height_m);
}

void buildings_add_modeled(struct cells *cells, const struct harbor *harbor, const struct building *building)
{
    if (building->size_yd.x == 0 || building->style == BUILDING_NONE)
        return;
    const struct vec2 middle = vec2_scale(building->position, METERS_PER_YARD),
                      size = vec2_scale(building->size_yd, METERS_PER_YARD);
    struct vec2 points[ROUND_SIDES];
    struct ring ring = facade_rectangle(middle, size, building->heading_deg, points);
    if (building->round) {
        ring.count = ROUND_SIDES;
        for (int i = 0; i < ROUND_SIDES; i++) {
            const double angle = 2 * M_PI * i / ROUND_SIDES;
            points[i] =
                vec2_advance(vec2_advance(middle, building->heading_deg + 90, cos(angle) * size.x / 2),
                             building->heading_deg, sin(angle) * size.y / 2);
        }
    }
    add_building(cells, &harbor->terrain, building, ring, ground_under_m(harbor, building->position),
                 building->height_ft > 0 ? building->height_ft * METERS_PER_FOOT
                                         : styles[building->style].usual_m);
}
