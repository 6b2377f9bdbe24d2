#include "land/hills.h"

#include <glib.h>
#include <stdlib.h>

#include "draw/skyline.h"
#include "land/hill_culling.h"
#include "land/palette.h"
#include "land/settlement.h"
#include "ood/base/memory.h"
#include "ood/harbor/grid.h"
#include "shape/noise.h"
#include "shape/picture.h"

enum {
    LEVELS = 8, /* Each has twice the tolerance of the last */
    MAX_TEXTURE_TILES = 96,
};

#define FINEST_TOLERANCE_M 0.3
#define TOLERANCE_PX 1.6
#define MAX_TOLERANCE_RAD 0.0021 /* So that a small window's skyline is as true as a large one's */
#define HAZE_REACH 2.0           /* Hilltops show this many times as far as the visibility: see hills.glsl */
#define LEAST_PX 0.8 /* From a bridge, a tile that rises less than this above the sea is left out */
#define HIGHEST_BRIDGE_M 60.0
#define KEPT_S 30.0 /* A level of detail may be freed this long after it was last drawn */

struct hill_tile {
    size_t layer;
    struct vec2 corner_yd;
    double top_m;
    struct hill_mesh levels[LEVELS];
    double drawn_s[LEVELS];
};

struct plain {
    struct box box_m;
    double level_m;
    struct hill_mesh mesh;
};

static struct box box_of(const struct grid *grid)
{
    return (struct box){grid->origin, grid_point(grid, grid->columns - 1, grid->rows - 1)};
}

/* The smallest box of whole tiles that holds `inner`, on a lattice through `origin`. */
static struct box whole_tiles(struct box inner, struct vec2 origin, double tile_yd)
{
    const struct vec2 low = vec2_scale(vec2_sub(inner.low, origin), 1 / tile_yd),
                      high = vec2_scale(vec2_sub(inner.high, origin), 1 / tile_yd);
    return (struct box){vec2_add(origin, vec2_scale((struct vec2){floor(low.x), floor(low.y)}, tile_yd)),
                        vec2_add(origin, vec2_scale((struct vec2){ceil(high.x), ceil(high.y)}, tile_yd))};
}

/* A finer layer takes the place of whole tiles of the coarser one. */
static void lay_out(struct hills *hills, const struct heights *heights)
{
    for (size_t i = heights->count; i-- > 0;) {
        const struct grid *grid = &heights->grids[i].layout;
        const struct hill_layer around =
            i + 1 < heights->count
                ? hills->layers[i + 1]
                : (struct hill_layer){.box_yd = box_of(grid), .spacing_yd = grid->spacing_yd};
        const double tile_yd = HILL_TILE_CELLS * around.spacing_yd;
        const struct box box = whole_tiles(box_of(grid), around.box_yd.low, tile_yd);
        const double tiles = fmax(box.high.x - box.low.x, box.high.y - box.low.y) / tile_yd;
        const double split =
            fmin(round(around.spacing_yd / grid->spacing_yd), floor(MAX_TEXTURE_TILES / tiles));
        hills->layers[i] =
            (struct hill_layer){.box_yd = box, .spacing_yd = around.spacing_yd / fmax(split, 1)};
    }
}

/* How thickly trees and scrub grow, from 0 to 1: most in hollows, and on slopes that face away from the sun.
 */
static double growth_at(const struct grid *heights, size_t column, size_t row, double poleward_rise)
{
    const size_t columns = heights->columns, reach = 2;
    const float *at = &heights->values[row * columns + column];
    const bool inner =
        column >= reach && column + reach < columns && row >= reach && row + reach < heights->rows;
    const double around_ft = inner ? (MAX(*(at - reach), 0) + MAX(at[reach], 0) +
                                      MAX(*(at - reach * columns), 0) + MAX(at[reach * columns], 0)) /
                                         4
                                   : *at;
    const double hollow = (around_ft - MAX(*at, 0)) / heights->spacing_yd;
    const struct vec2 place = grid_point(heights, column, row);
    return 0.5 + scalar_clamp(1.6 * hollow, -0.25, 0.3) - scalar_clamp(0.7 * poleward_rise, -0.2, 0.2) +
           0.4 * (noise_at(place.x / 430, place.y / 430) - 0.5);
}

/* Red and green are the normal's x and y, blue is the growth, and alpha is how built up the ground is. */
static struct gfx_texture *paint_relief(const struct harbor *harbor, const struct grid *heights,
                                        struct grid_window window, struct gfx_store *store)
{
    const struct grid settled = settlement_map(harbor, heights);
    const double poleward = copysign(1, harbor->projection.origin_lat_deg);
    struct picture picture =
        picture_new((int)(window.end_column - window.first_column), (int)(window.end_row - window.first_row));
    uint32_t *pixel = picture.pixels;
    for (size_t row = window.first_row; row < window.end_row; row++) {
        for (size_t column = window.first_column; column < window.end_column; column++) {
            const size_t i = row * heights->columns + column;
            const struct vec2 slope = settlement_slope(heights, column, row);
            const double scale = -0.5 / sqrt(1 + vec2_dot(slope, slope)), built = settled.values[i];
            const double growth =
                heights->values[i] > 0 ? growth_at(heights, column, row, poleward * slope.y) : 0.5;
            *pixel++ = picture_pack(
                vec3_of(0.5 + scale * slope.x, 0.5 + scale * slope.y, growth + 0.4 * MIN(built, 0)), built);
        }
    }
    free(settled.values);
    return picture_finish(&picture, store, GFX_LINEAR, false);
}

static void add_tile(struct hills *hills, size_t layer, const struct grid *heights, size_t column, size_t row)
{
    struct hill_tile tile = {.layer = layer, .corner_yd = grid_point(heights, column, row)};
    const struct vec2 middle = grid_point(heights, column + HILL_TILE_CELLS / 2, row + HILL_TILE_CELLS / 2);
    if (layer > 0 && box_contains(hills->layers[layer - 1].box_yd, middle))
        return;
    float top_ft = 0;
    for (size_t y = row; y <= row + HILL_TILE_CELLS; y++)
        for (size_t x = column; x <= column + HILL_TILE_CELLS; x++)
            top_ft = MAX(top_ft, heights->values[y * heights->columns + x]);
    tile.top_m = top_ft * METERS_PER_FOOT;
    if (tile.top_m > HILL_LOWEST_M)
        ARRAY_PUSH(hills->tiles, hills->tile_count, tile);
}

/* The open sea needs no texture. The finest layer's texture must also cover the level land. */
static struct grid_window window_of_land(const struct hills *hills, size_t layer, size_t first_tile,
                                         const struct grid *heights)
{
    const double side_yd = HILL_TILE_CELLS * heights->spacing_yd;
    struct box box = layer == 0 ? hills->harbor->terrain.land_bounds : box_empty();
    for (size_t i = first_tile; i < hills->tile_count; i++)
        box = box_add(box_add(box, hills->tiles[i].corner_yd),
                      vec2_add(hills->tiles[i].corner_yd, (struct vec2){side_yd, side_yd}));
    const struct grid_window window = grid_window_of(heights, box_grow(box, heights->spacing_yd));
    return window.first_column < window.end_column && window.first_row < window.end_row
               ? window
               : (struct grid_window){0, 1, 0, 1};
}

struct hills hills_make(const struct harbor *harbor, struct gfx_store *store)
{
    struct hills hills = {.harbor = harbor, .layer_count = harbor->terrain.heights.count};
    lay_out(&hills, &harbor->terrain.heights);
    for (size_t i = 0; i < hills.layer_count; i++) {
        struct hill_layer *layer = &hills.layers[i];
        const struct grid heights = settlement_hills(&harbor->terrain, layer->box_yd, layer->spacing_yd);
        const size_t first_tile = hills.tile_count;
        for (size_t row = 0; row + HILL_TILE_CELLS < heights.rows; row += HILL_TILE_CELLS)
            for (size_t column = 0; column + HILL_TILE_CELLS < heights.columns; column += HILL_TILE_CELLS)
                add_tile(&hills, i, &heights, column, row);
        const struct grid_window window = window_of_land(&hills, i, first_tile, &heights);
        layer->relief = paint_relief(harbor, &heights, window, store);
        layer->relief_yd = (struct box){grid_point(&heights, window.first_column, window.first_row),
                                        grid_point(&heights, window.end_column - 1, window.end_row - 1)};
        free(heights.values);
    }
    return hills;
}

void hills_add_plain(struct hills *hills, const struct mesh *mesh, double level_m)
{
    if (mesh->index_count > 0)
        ARRAY_PUSH(hills->plains, hills->plain_count,
                   ((struct plain){mesh_box(mesh), level_m, hill_mesh_of(mesh)}));
}

void hills_free(struct hills *hills)
{
    for (size_t i = 0; i < hills->tile_count; i++)
        for (size_t level = 0; level < LEVELS; level++)
            hill_mesh_free(&hills->tiles[i].levels[level]);
    free(hills->tiles);
    for (size_t i = 0; i < hills->plain_count; i++)
        hill_mesh_free(&hills->plains[i].mesh);
    free(hills->plains);
}

static struct gfx_node *add_node(const struct hills *hills, size_t index, const struct render *render,
                                 enum program program, enum gfx_depth depth, struct mesh *mesh)
{
    const struct hill_layer *layer = &hills->layers[index];
    const struct gfx_material material = {render->assets->programs[program],
                                          {render->assets->grain, layer->relief},
                                          depth,
                                          depth != GFX_DEPTH_WRITE,
                                          true};
    struct gfx_node *node = render_draw_packed(render, mesh, &material);
    const struct box texels = box_grow(layer->relief_yd, layer->spacing_yd / 2);
    const struct vec2 low = vec2_scale(texels.low, METERS_PER_YARD),
                      size = vec2_scale(vec2_sub(texels.high, texels.low), METERS_PER_YARD);
    const struct ground_palette *palette = ground_palette(hills->harbor->scenery.climate);
    uniform_vec4(node, "u_relief", vec3_raised(low, 1 / size.x), 1 / size.y);
    uniform_number(node, "u_tide", render->tide_m);
    uniform_vec3(node, "u_grass", color_from_hex(palette->grass));
    uniform_vec4(node, "u_growth", color_from_hex(palette->growth), palette->lushness);
    uniform_vec3(node, "u_rock", color_from_hex(palette->rock));
    return node;
}

struct tile_in_view {
    struct hill_tile *tile;
    struct box box_m;
    double nearest_m;
};

static int nearest_first(const void *a, const void *b)
{
    const struct tile_in_view *first = a, *second = b;
    return (first->nearest_m > second->nearest_m) - (first->nearest_m < second->nearest_m);
}

static size_t find_in_view(const struct hills *hills, const struct render *render,
                           struct tile_in_view *out_tiles)
{
    const struct vec2 eye = vec3_level(render->camera->eye.origin);
    size_t count = 0;
    for (struct hill_tile *tile = hills->tiles; tile < hills->tiles + hills->tile_count; tile++) {
        const double side_m = HILL_TILE_CELLS * hills->layers[tile->layer].spacing_yd * METERS_PER_YARD;
        const struct vec2 low = vec2_sub(vec2_scale(tile->corner_yd, METERS_PER_YARD), eye),
                          high = vec2_add(low, (struct vec2){side_m, side_m});
        const struct vec3 center = vec3_raised(vec2_add(eye, vec2_mix(low, high, 0.5)), tile->top_m / 2);
        if (!camera_sees(render->camera, center, M_SQRT1_2 * side_m + tile->top_m / 2))
            continue;
        const double nearest_m =
            vec2_length((struct vec2){scalar_clamp(0, low.x, high.x), scalar_clamp(0, low.y, high.y)});
        const struct camera *camera = render->camera;
        const double rise_m =
            tile->top_m - render->tide_m -
            camera_hull_down_m(camera, vec3_raised(vec2_add(eye, (struct vec2){nearest_m, 0}), 0));
        if (camera->eye.origin.z < HIGHEST_BRIDGE_M && rise_m < LEAST_PX * camera_pixel(camera) * nearest_m)
            continue;
        if (nearest_m < HAZE_REACH * render->visibility_m)
            out_tiles[count++] =
                (struct tile_in_view){tile, {vec2_add(eye, low), vec2_add(eye, high)}, nearest_m};
    }
    qsort(out_tiles, count, sizeof *out_tiles, nearest_first);
    return count;
}

static double tolerance_rad(const struct render *render)
{
    const struct camera *camera = render->camera;
    const double fineness =
        render->assets->quality == VIEW_QUALITY_HIGH && camera->eye.origin.z > 0 ? 0.5 : 1;
    return fineness * fmin(TOLERANCE_PX * camera_pixel(camera), MAX_TOLERANCE_RAD);
}

static struct hill_mesh *use_level(const struct hills *hills, struct hill_tile *tile, int level, double now_s)
{
    tile->drawn_s[level] = now_s;
    if (tile->levels[level].triangles)
        return &tile->levels[level];
    for (int other = 0; other < LEVELS; other++)
        if (fabs(now_s - tile->drawn_s[other]) > KEPT_S)
            hill_mesh_free(&tile->levels[other]);
    tile->levels[level] =
        hill_mesh_make(&hills->harbor->terrain, tile->corner_yd, hills->layers[tile->layer].spacing_yd,
                       ldexp(FINEST_TOLERANCE_M, level));
    return &tile->levels[level];
}

/* High quality gives a node whole meshes, which a GPU keeps. The other levels have no node yet. */
static void add_mesh(struct hill_mesh *mesh, const struct render *render, struct gfx_node *node,
                     struct visible_ground *ground)
{
    if (node)
        gfx_node_add(node, hill_mesh_whole(mesh));
    else
        hill_mesh_cull(mesh, render, ground);
}

static void add_tiles(const struct hills *hills, const struct render *render, struct gfx_node *const *nodes,
                      struct visible_ground *grounds)
{
    g_autofree struct tile_in_view *in_view = memory_new(hills->tile_count, sizeof *in_view);
    const size_t count = find_in_view(hills, render, in_view);
    for (const struct tile_in_view *seen = in_view; seen < in_view + count; seen++) {
        struct hill_tile *tile = seen->tile;
        if (skyline_hides_box(render->skyline, seen->box_m, tile->top_m - render->tide_m))
            continue;
        const double distance_m = hypot(seen->nearest_m, fmax(render->camera->eye.origin.z - tile->top_m, 0));
        const int level = (int)scalar_clamp(
            log2(tolerance_rad(render) * (distance_m + 1) / FINEST_TOLERANCE_M), 0, LEVELS - 1);
        add_mesh(use_level(hills, tile, level, render->frame->time_s), render, nodes[tile->layer],
                 &grounds[tile->layer]);
    }
}

static void add_plains(const struct hills *hills, const struct render *render, struct gfx_node *node,
                       struct visible_ground *ground)
{
    for (struct plain *plain = hills->plains; plain < hills->plains + hills->plain_count; plain++) {
        const struct box box = plain->box_m;
        const struct vec3 middle =
            vec3_raised(vec2_mix(box.low, box.high, 0.5), plain->level_m - render->tide_m);
        const double radius_m = vec2_distance(box.low, box.high) / 2;
        if (middle.z > 0 && camera_sees(render->camera, middle, radius_m) &&
            render_distance_m(render, middle) - radius_m < render->visibility_m &&
            !skyline_hides_box(render->skyline, box, middle.z + PLAIN_RISE_M))
            add_mesh(&plain->mesh, render, node, ground);
    }
}

void hills_draw(const struct hills *hills, const struct render *render)
{
    if (hills->layer_count == 0)
        return;
    const bool whole = render->assets->quality == VIEW_QUALITY_HIGH;
    struct visible_ground grounds[HEIGHTS_MAX_GRIDS] = {0}, plains = {.is_level = true};
    struct gfx_node *level =
        whole ? add_node(hills, 0, render, PROGRAM_PLAIN, GFX_DEPTH_WRITE, &plains.faces) : NULL;
    struct gfx_node *nodes[HEIGHTS_MAX_GRIDS] = {NULL};
    for (size_t i = 0; i < hills->layer_count && whole; i++)
        nodes[i] = add_node(hills, i, render, PROGRAM_HILLS, GFX_DEPTH_WRITE, &grounds[i].faces);
    add_tiles(hills, render, nodes, grounds);
    add_plains(hills, render, level, &plains);
    if (whole)
        return;
    add_node(hills, 0, render, PROGRAM_PLAIN, GFX_DEPTH_WRITE, &plains.faces);
    for (size_t i = 0; i < hills->layer_count; i++)
        add_node(hills, i, render, PROGRAM_HILLS, GFX_DEPTH_WRITE, &grounds[i].faces);
    for (size_t i = 0; i < hills->layer_count; i++)
        add_node(hills, i, render, PROGRAM_SLIVER, GFX_DEPTH_WRITE, &grounds[i].slivers);
    for (size_t i = hills->layer_count; i-- > 0 && render->assets->quality == VIEW_QUALITY_MEDIUM;)
        add_node(hills, i, render, PROGRAM_SLIVER, GFX_DEPTH_TEST, &grounds[i].fringes);
}
