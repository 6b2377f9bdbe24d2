#include "land/shore_lights.h"

#include <glib.h>
#include <stdlib.h>

#include "land/settlement.h"
#include "ood/base/memory.h"
#include "ood/harbor/heights.h"
#include "shape/noise.h"

enum {
    TILE_BLOCKS = 24,
    LEVELS = 8, /* Each has half the lights of the last */
    BLOCK_LIGHTS = 6,
    GLOW_BINS = 48,
    MAX_BLOCKS = 1200, /* Along the map's side */
};

#define BLOCK_YD 100.0
#define POLE_M 9.0
#define QUAY_SPACING_YD 45.0
#define QUAY_SETBACK_YD 5.0
#define LEAST_REFLECTED_STRENGTH 0.7 /* The faintest third of the quay lights have no reflection */
#define WATERFRONT_YD 350.0

/* Beyond the range where a pixel spans this much, ever fewer lights are drawn, or they would merge in a bar.
 */
#define ALL_LIGHTS_PIXEL_M 2.0
#define THINNING_POWER 1.7

#define KEPT_S 30.0 /* A level of detail may be freed this long after it was last drawn */

#define GLOW_RANGE_M 100000.0
#define GLOW_HEIGHT_RAD 0.11

/* As a_extra.w in the shader. */
enum light_shape {
    SHAPE_POINT,
    SHAPE_STREAK,
    SHAPE_GLOW,
};

struct shore_light {
    struct vec3 position; /* Its height is from chart datum */
    struct vec3 color;
    double strength; /* 1 for a street lamp */
    double rank;     /* From 0 to 1. The lowest are kept the farthest off */
    double period_s; /* 0 for a steady light */
};

struct light_level {
    struct gfx_store *store;
    struct gfx_mesh *points, *streaks; /* Most tiles have no streaks */
    double drawn_s;
};

/* A city has too many street lights to keep, so they are placed again for each level. */
struct light_tile {
    struct vec3 center;
    double radius_m, built_blocks;
    struct shore_light *quay_lights;
    size_t quay_count;
    struct light_level levels[LEVELS];
};

struct shore_lights {
    const struct harbor *harbor;
    struct grid blocks;  /* With no values. There are none until the first dusk */
    uint8_t *lit_shares; /* Of each block's lights, out of UINT8_MAX */
    struct light_tile *tiles;
    size_t tile_columns, tile_count;
};

struct shore_lights *shore_lights_new(const struct harbor *harbor)
{
    struct shore_lights *lights = memory_new(1, sizeof *lights);
    *lights = (struct shore_lights){.harbor = harbor};
    return lights;
}

void shore_lights_free(struct shore_lights *lights)
{
    for (struct light_tile *tile = lights->tiles; tile < lights->tiles + lights->tile_count; tile++) {
        free(tile->quay_lights);
        for (int level = 0; level < LEVELS; level++)
            gfx_store_free(tile->levels[level].store);
    }
    free(lights->tiles);
    free(lights->lit_shares);
    free(lights);
}

static double rank_of(int32_t seed)
{
    return noise_hash(seed, 3);
}

/* Mostly sodium and white lamps. The few signs and traffic signals are what an officer mistakes for aids. */
static struct shore_light light_at(struct vec2 position_yd, double ground_ft, int32_t seed)
{
    static const struct {
        double share;
        uint32_t color;
        double period_s;
    } kinds[] = {{0.50, 0xffa040, 0},   {0.24, 0xffdca0, 0},   {0.16, 0xf0f4ff, 0},
                 {0.04, 0xa8f0e0, 0},   {0.012, 0xff2818, 0},  {0.008, 0x4070ff, 0},
                 {0.018, 0xff2818, 50}, {0.016, 0x20ff90, 50}, {1, 0xff2818, 2}};
    size_t kind = 0;
    for (double draw = noise_hash(seed, 1); (draw -= kinds[kind].share) > 0;)
        kind++;
    const double size = noise_hash(seed, 2);
    return (struct shore_light){
        .position =
            vec3_from_chart(position_yd, ground_ft * METERS_PER_FOOT + POLE_M * (0.6 + 1.2 * size * size)),
        .color = color_from_hex(kinds[kind].color),
        .strength = 0.45 + 1.3 * size * size * size,
        .rank = rank_of(seed),
        .period_s = kinds[kind].period_s};
}

static void add_quay_light(struct shore_lights *lights, const struct grid *settled, const struct land *land,
                           struct vec2 edge, struct vec2 across, int32_t seed)
{
    const struct terrain *terrain = &lights->harbor->terrain;
    const struct vec2 left = vec2_add(edge, across), right = vec2_sub(edge, across);
    const bool wet = !terrain_land_at(terrain, left) || !terrain_land_at(terrain, right);
    const bool made = land->kind == LAND_PIER || land->kind == LAND_PAVED;
    if (!wet || (!made && grid_sample(settled, edge) < SETTLEMENT_HOUSES / 2) || noise_hash(seed, 4) < 0.3)
        return;
    struct shore_light light =
        light_at(edge, fmax(land_level_ft(land), terrain_hill_ft(terrain, edge)), seed);
    light.strength *= 1.35;
    light.rank *= 0.35;
    const struct vec2 block = vec2_scale(vec2_sub(edge, settled->origin), 1 / settled->spacing_yd);
    if (block.x < 0 || block.y < 0 || block.x >= (double)settled->columns || block.y >= (double)settled->rows)
        return;
    struct light_tile *tile =
        &lights->tiles[(size_t)block.y / TILE_BLOCKS * lights->tile_columns + (size_t)block.x / TILE_BLOCKS];
    ARRAY_PUSH(tile->quay_lights, tile->quay_count, light);
}

static void place_quay_lights(struct shore_lights *lights, const struct grid *settled)
{
    const struct terrain *terrain = &lights->harbor->terrain;
    int32_t seed = 0;
    for (const struct land *land = terrain->lands; land < terrain->lands + terrain->land_count; land++) {
        if (land->kind != LAND_PIER && land->kind != LAND_PAVED && land->kind != LAND_WOODED)
            continue;
        const struct ring ring = land->polygon.rings[0];
        double due_yd = QUAY_SPACING_YD;
        for (size_t i = 0; i < ring.count; i++) {
            const struct line edge = ring_edge(ring, i);
            const double length_yd = line_length(edge);
            while (due_yd < length_yd) {
                const struct vec2 across =
                    vec2_scale(vec2_right(vec2_sub(edge.to, edge.from)), QUAY_SETBACK_YD / length_yd);
                const struct vec2 point = vec2_mix(edge.from, edge.to, due_yd / length_yd);
                if (terrain_is_on_chart(terrain, vec2_add(point, across)) &&
                    terrain_is_on_chart(terrain, vec2_sub(point, across)))
                    add_quay_light(lights, settled, land, point, across, --seed);
                due_yd += QUAY_SPACING_YD;
            }
            due_yd -= length_yd;
        }
    }
}

/* On level ground inland, the town itself hides most of its lights. */
static double lit_share(const struct terrain *terrain, const struct grid *hills, size_t column, size_t row,
                        double built)
{
    if (built <= 0)
        return 0;
    const struct vec2 corner = grid_point(hills, column, row);
    const bool waterfront =
        terrain_is_on_chart(terrain, corner) && terrain_shore_distance_yd(terrain, corner) > -WATERFRONT_YD;
    const double steepness = scalar_smoothstep(0.01, 0.08, vec2_length(settlement_slope(hills, column, row)));
    return fmin(0.35 + 0.65 * built, 1) * scalar_mix(waterfront ? 0.5 : 0.1, 1, steepness);
}

static void survey(struct shore_lights *lights)
{
    const struct terrain *terrain = &lights->harbor->terrain;
    struct box box = box_grow(terrain->land_bounds, BLOCK_YD);
    if (terrain_has_heights(terrain)) {
        const struct grid *widest = &terrain->heights.grids[terrain->heights.count - 1].layout;
        box = (struct box){widest->origin, grid_point(widest, widest->columns - 1, widest->rows - 1)};
    }
    const double side_yd = fmax(box.high.x - box.low.x, box.high.y - box.low.y);
    const double block_yd = fmax(BLOCK_YD, side_yd / MAX_BLOCKS);
    const struct grid hills = settlement_hills(terrain, box_grow(box, block_yd), block_yd);
    const struct grid settled = settlement_map(lights->harbor, &hills);
    lights->blocks = (struct grid){hills.origin, hills.spacing_yd, hills.columns, hills.rows, NULL};
    lights->lit_shares = memory_new(hills.columns * hills.rows, sizeof *lights->lit_shares);
    lights->tile_columns = hills.columns / TILE_BLOCKS + 1;
    lights->tile_count = lights->tile_columns * (hills.rows / TILE_BLOCKS + 1);
    lights->tiles = memory_new(lights->tile_count, sizeof *lights->tiles);
    for (size_t row = 0, i = 0; row < hills.rows; row++) {
        for (size_t column = 0; column < hills.columns; column++, i++) {
            struct light_tile *tile =
                &lights->tiles[row / TILE_BLOCKS * lights->tile_columns + column / TILE_BLOCKS];
            tile->built_blocks += MAX(settled.values[i], 0);
            tile->center.z = MAX(tile->center.z, hills.values[i] * METERS_PER_FOOT / 2);
            lights->lit_shares[i] =
                (uint8_t)lround(UINT8_MAX * lit_share(terrain, &hills, column, row, settled.values[i]));
        }
    }
    for (size_t i = 0; i < lights->tile_count; i++) {
        struct light_tile *tile = &lights->tiles[i];
        tile->center =
            vec3_from_chart(grid_point(&hills, i % lights->tile_columns * TILE_BLOCKS + TILE_BLOCKS / 2,
                                       i / lights->tile_columns * TILE_BLOCKS + TILE_BLOCKS / 2),
                            tile->center.z);
        tile->radius_m = M_SQRT1_2 * (TILE_BLOCKS + 1) * block_yd * METERS_PER_YARD + tile->center.z;
    }
    place_quay_lights(lights, &settled);
    free(hills.values);
    free(settled.values);
}

static uint32_t add_vertex(struct mesh *mesh, const struct shore_light *light, enum light_shape shape,
                           struct vec2 uv)
{
    return mesh_add(
        mesh, (struct vertex){.position = light->position,
                              .uv = uv,
                              .color = light->color,
                              .alpha = light->strength,
                              .extra = {light->rank, light->period_s, fmod(light->rank * 977, 1), shape}});
}

static void add_point(struct mesh *points, const struct shore_light *light)
{
    const uint32_t point = add_vertex(points, light, SHAPE_POINT, (struct vec2){0, 0});
    ARRAY_PUSH(points->indices, points->index_count, point);
}

/* One triangle, since a software renderer pays for each. */
static void add_streak(struct mesh *streaks, const struct shore_light *light)
{
    const uint32_t first = add_vertex(streaks, light, SHAPE_STREAK, (struct vec2){-1.5, 0});
    add_vertex(streaks, light, SHAPE_STREAK, (struct vec2){1.5, 0});
    add_vertex(streaks, light, SHAPE_STREAK, (struct vec2){0, 1.3});
    mesh_triangle(streaks, first, first + 1, first + 2);
}

/* Lamps stand along two sides of the block. */
static void add_block(struct mesh *points, const struct shore_lights *lights, size_t column, size_t row,
                      double ranks)
{
    const size_t index = row * lights->blocks.columns + column;
    for (int i = 0; i < BLOCK_LIGHTS && lights->lit_shares[index] > 0; i++) {
        const int32_t seed = (int32_t)index * BLOCK_LIGHTS + i;
        if (rank_of(seed) >= ranks || UINT8_MAX * noise_hash(seed, 4) > lights->lit_shares[index])
            continue;
        const double along = noise_hash(seed, 5), aside = 0.3 * noise_hash(seed, 6);
        const struct vec2 place =
            vec2_add(grid_point(&lights->blocks, column, row),
                     vec2_scale(i % 2 ? (struct vec2){along, aside} : (struct vec2){aside, along},
                                lights->blocks.spacing_yd));
        const double ground_ft = terrain_ground_ft(&lights->harbor->terrain, place);
        const struct shore_light light = light_at(place, ground_ft, seed);
        if (ground_ft > 0)
            add_point(points, &light);
    }
}

/* Of the tile's lights whose rank is under `ranks`. */
static struct light_level make_level(const struct shore_lights *lights, const struct light_tile *tile,
                                     double ranks)
{
    struct mesh points = {0}, streaks = {0};
    for (size_t i = 0; i < tile->quay_count; i++) {
        if (tile->quay_lights[i].rank >= ranks)
            continue;
        add_point(&points, &tile->quay_lights[i]);
        if (tile->quay_lights[i].strength > LEAST_REFLECTED_STRENGTH)
            add_streak(&streaks, &tile->quay_lights[i]);
    }
    const size_t index = (size_t)(tile - lights->tiles);
    const size_t first_column = index % lights->tile_columns * TILE_BLOCKS,
                 first_row = index / lights->tile_columns * TILE_BLOCKS;
    for (size_t row = first_row; row < MIN(first_row + TILE_BLOCKS, lights->blocks.rows); row++)
        for (size_t column = first_column; column < MIN(first_column + TILE_BLOCKS, lights->blocks.columns);
             column++)
            add_block(&points, lights, column, row, ranks);
    struct gfx_store *store = gfx_store_new();
    return (struct light_level){store, mesh_pack_points(&points, store),
                                streaks.index_count > 0 ? mesh_pack(&streaks, store) : NULL, 0};
}

static const struct light_level *use_level(const struct shore_lights *lights, struct light_tile *tile,
                                           int index, double now_s)
{
    struct light_level *level = &tile->levels[index];
    if (!level->store) {
        for (int other = 0; other < LEVELS; other++)
            if (fabs(now_s - tile->levels[other].drawn_s) > KEPT_S)
                g_clear_pointer(&tile->levels[other].store, gfx_store_free);
        *level = make_level(lights, tile, ldexp(1, -index));
    }
    level->drawn_s = now_s;
    return level;
}

/* A band around the horizon, brightest over the nearest and largest towns, and under cloud. */
static void add_glow(struct mesh *band, const struct shore_lights *lights, const struct render *render)
{
    const struct vec2 eye = vec3_level(render->camera->eye.origin);
    double sums[GLOW_BINS] = {0};
    for (const struct light_tile *tile = lights->tiles; tile < lights->tiles + lights->tile_count; tile++) {
        if (tile->built_blocks == 0)
            continue;
        const struct vec2 town = vec3_level(tile->center);
        const double range_m = vec2_distance(eye, town), middle = vec2_bearing(eye, town) / 360 * GLOW_BINS;
        const double half = 3 + GLOW_BINS / 3.0 * tile->radius_m / (range_m + tile->radius_m);
        const double amount = tile->built_blocks * 4000 / ((range_m + 2500) * (range_m + 2500) * half);
        for (int bin = (int)ceil(middle - half); bin < middle + half; bin++)
            sums[(bin + GLOW_BINS) % GLOW_BINS] += amount * (1 - fabs(bin - middle) / half);
    }
    const double most = (0.13 + 0.08 * render->conditions->weather.cloud) *
                        scalar_smoothstep(500, 8000, render->visibility_m);
    for (int bin = 0; bin < GLOW_BINS; bin++) {
        const struct vec2 middle =
            vec2_scale(vec2_from_bearing(360.0 * (bin + 0.5) / GLOW_BINS), GLOW_RANGE_M);
        if (sums[bin] + sums[(bin + 1) % GLOW_BINS] < 0.002 ||
            !camera_sees(render->camera,
                         vec3_raised(vec2_add(eye, middle), 0.5 * GLOW_HEIGHT_RAD * GLOW_RANGE_M),
                         0.1 * GLOW_RANGE_M))
            continue;
        for (int corner = 0; corner < 4; corner++) {
            const int side = (bin + (corner & 1)) % GLOW_BINS, top = corner >> 1;
            mesh_add(band, (struct vertex){
                               .position = vec3_scale(vec3_raised(vec2_from_bearing(360.0 * side / GLOW_BINS),
                                                                  top * GLOW_HEIGHT_RAD),
                                                      GLOW_RANGE_M),
                               .uv = {0, scalar_mix(0.45, 1, top)},
                               .color = {1, 0.62, 0.32},
                               .alpha = 1.6 * most * (1 - exp(-25 * sums[side])),
                               .extra = {0, 0, 0, SHAPE_GLOW}});
        }
        mesh_grid(band, 2, 2);
    }
}

/* Returns whether the lights are on, and places them the first time that they are. */
static bool prepare(struct shore_lights *lights, const struct render *render)
{
    const bool lit = render->lighting->darkness > 0.05;
    if (lit && !lights->tiles)
        survey(lights);
    return lit;
}

static struct gfx_node *add_node(const struct render *render, struct mesh *mesh)
{
    return render_draw_packed(
        render, mesh,
        &(struct gfx_material){
            render->assets->programs[PROGRAM_SHORE_LIGHTS], {NULL}, GFX_DEPTH_TEST, true, false});
}

void shore_lights_draw_glow(struct shore_lights *lights, const struct render *render)
{
    if (lights->harbor->terrain.land_count == 0 || render->assets->quality == VIEW_QUALITY_LOW)
        return;
    struct mesh band = {0};
    if (prepare(lights, render))
        add_glow(&band, lights, render);
    add_node(render, &band);
}

void shore_lights_draw(struct shore_lights *lights, const struct render *render)
{
    const struct camera *camera = render->camera;
    if (lights->harbor->terrain.land_count == 0 || camera->eye.origin.z < 0)
        return;
    const bool lit = prepare(lights, render);
    struct gfx_node *node = add_node(render, &(struct mesh){0});
    const double all_m = ALL_LIGHTS_PIXEL_M / (camera_pixel(camera) * sqrt(camera->magnification)) *
                         (render->assets->quality == VIEW_QUALITY_LOW ? 0.5 : 1);
    uniform_vec4(
        node, "u_setting",
        vec3_of(all_m, THINNING_POWER, fmax(camera->height / 720.0, 0.85) * pow(camera->magnification, 0.15)),
        render->tide_m);
    uniform_number(node, "u_smoothness", 1 / (1 + render->conditions->weather.wind.speed_kn / 25));
    g_autoptr(GPtrArray) streaks = g_ptr_array_new();
    for (struct light_tile *tile = lights->tiles; lit && tile < lights->tiles + lights->tile_count; tile++) {
        if ((tile->built_blocks == 0 && tile->quay_count == 0) ||
            !camera_sees(camera, tile->center, tile->radius_m))
            continue;
        const double nearest_m = fmax(render_distance_m(render, tile->center) - tile->radius_m, all_m);
        if (nearest_m >= all_m + 1.5 * render->visibility_m)
            continue;
        const struct light_level *level =
            use_level(lights, tile, (int)fmin(THINNING_POWER * log2(nearest_m / all_m), LEVELS - 1),
                      render->frame->time_s);
        gfx_node_add(node, level->points);
        if (level->streaks)
            g_ptr_array_add(streaks, level->streaks);
    }
    /* The renderer would start afresh at each change between points and triangles. */
    for (guint i = 0; i < streaks->len; i++)
        gfx_node_add(node, streaks->pdata[i]);
}
