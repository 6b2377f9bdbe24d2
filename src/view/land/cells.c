#include "land/cells.h"

#include <stdlib.h>

#include "draw/skyline.h"
#include "ood/base/memory.h"

#define CELL_M 500.0
#define MARGIN_M 20.0F /* For the tide, and for a yacht about her place */
#define ROOFS_LOST_M 1.3F
#define ALOFT_M 45.0 /* From here up, every roof is drawn */
#define YACHTS_LOST_M 1.8F
#define SHORTEST_EAVES_M 12.0
#define WINDOWS_LIT_DARKNESS 0.15 /* As in facade.glsl */
#define LAMP_RANGE_NM 2.0
#define LAMP_CLEARANCE_M 25.0

enum {
    LAYER_COUNT = 5,
    SQUARES_ACROSS = 4096, /* Enough for the largest harbor */
};

/* A layer holds the things of at least this size, and is drawn until a pixel at the cell's middle spans the
 * next. */
static const double least_m[LAYER_COUNT] = {20, 6, 2, 0.6, 0};
static const float lost_m[LAYER_COUNT] = {INFINITY, 6, 2.8F, 1.3F, 0.8F};

/* The top of a building's wall. */
struct eaves {
    float from[2], to[2], height_m;
};

struct cell {
    struct mesh making[LAYER_COUNT], roofs;
    struct gfx_copy *yachts;
    size_t yacht_count;
    struct vec2 middle;
    double from_channel_yd;
    struct vec3 *lamps;
    size_t lamp_count;
    struct eaves *eaves;
    size_t eaves_count;
};

static void free_cell(void *item)
{
    struct cell *cell = item;
    for (int i = 0; i < LAYER_COUNT; i++)
        mesh_free(&cell->making[i]);
    mesh_free(&cell->roofs);
    free(cell->yachts);
    free(cell->lamps);
    free(cell->eaves);
    free(cell);
}

struct cells cells_new(void)
{
    return (struct cells){.items = g_ptr_array_new_with_free_func(free_cell),
                          .by_square = g_hash_table_new(NULL, NULL)};
}

void cells_free(struct cells *cells)
{
    g_clear_pointer(&cells->by_square, g_hash_table_unref);
    g_ptr_array_unref(cells->items);
}

static struct cell *cell_at(struct cells *cells, struct vec2 place)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): GLib keys a table by an integer in this way. */
    void *square =
        GINT_TO_POINTER((int)floor(place.y / CELL_M) * SQUARES_ACROSS + (int)floor(place.x / CELL_M));
    struct cell *cell = g_hash_table_lookup(cells->by_square, square);
    if (!cell) {
        cell = memory_new(1, sizeof *cell);
        cell->middle =
            vec2_scale((struct vec2){floor(place.x / CELL_M) + 0.5, floor(place.y / CELL_M) + 0.5}, CELL_M);
        g_ptr_array_add(cells->items, cell);
        g_hash_table_insert(cells->by_square, square, cell);
    }
    return cell;
}

struct mesh *cells_mesh(struct cells *cells, struct vec2 place, double size_m)
{
    int layer = 0;
    while (layer + 1 < LAYER_COUNT && size_m < least_m[layer])
        layer++;
    return &cell_at(cells, place)->making[layer];
}

struct mesh *cells_roofs(struct cells *cells, struct vec2 place)
{
    return &cell_at(cells, place)->roofs;
}

void cells_add_lamp(struct cells *cells, struct vec3 position)
{
    struct cell *cell = cell_at(cells, vec3_level(position));
    ARRAY_PUSH(cell->lamps, cell->lamp_count, position);
}

void cells_add_eaves(struct cells *cells, struct vec2 place, double size_m, struct ring ring, double height_m)
{
    struct cell *cell = cell_at(cells, place);
    for (size_t i = 0; i < ring.count && size_m >= least_m[1]; i++) {
        const struct line wall = ring_edge(ring, i);
        const struct eaves eaves = {
            {(float)wall.from.x, (float)wall.from.y}, {(float)wall.to.x, (float)wall.to.y}, (float)height_m};
        if (line_length(wall) > SHORTEST_EAVES_M)
            ARRAY_PUSH(cell->eaves, cell->eaves_count, eaves);
    }
}

void cells_add_yacht(struct cells *cells, struct vec2 place, double heading_deg, double scale)
{
    struct cell *cell = cell_at(cells, place);
    const struct vec2 bow = vec2_scale(vec2_from_bearing(heading_deg), scale);
    const struct gfx_copy yacht = {.place = {(float)place.x, (float)place.y, 0, 0},
                                   .look = {[0] = (float)bow.x, [3] = (float)bow.y}};
    ARRAY_PUSH(cell->yachts, cell->yacht_count, yacht);
}

static int farthest_first(const void *a, const void *b)
{
    const struct cell *first = *(struct cell *const *)a, *second = *(struct cell *const *)b;
    return (first->from_channel_yd < second->from_channel_yd) -
           (first->from_channel_yd > second->from_channel_yd);
}

static void add_copies(struct gfx_branch *branch, const struct mesh *mesh, const struct gfx_copy *copies,
                       size_t count, float lost_pixel_m, float margin_m, struct gfx_store *store)
{
    struct mesh duplicate = mesh_duplicate(mesh);
    const struct gfx_level level = {mesh_pack(&duplicate, store), lost_pixel_m};
    gfx_mesh_instance(level.mesh, copies, count);
    gfx_branch_add(branch, &level, 1, margin_m);
}

/* Edges are blended, so the cells go from back to front as they are seen from the channel. Roofs go the other
 * way. */
void cells_finish(struct cells *cells, const struct channel *channel, const struct mesh *yacht,
                  struct gfx_store *store)
{
    g_clear_pointer(&cells->by_square, g_hash_table_unref);
    cells->branch = gfx_branch_new(store);
    cells->near_roofs = gfx_branch_new(store);
    cells->all_roofs = gfx_branch_new(store);
    bool has_yachts = false;
    for (guint i = 0; i < cells->items->len; i++) {
        struct cell *cell = cells->items->pdata[i];
        cell->from_channel_yd = channel_distance_yd(channel, vec2_scale(cell->middle, 1 / METERS_PER_YARD));
        has_yachts |= cell->yacht_count > 0;
    }
    g_ptr_array_sort(cells->items, farthest_first);
    for (guint i = 0; i < cells->items->len; i++) {
        struct cell *cell = cells->items->pdata[i];
        for (int layer = 0; layer < LAYER_COUNT; layer++)
            if (cell->making[layer].index_count > 0)
                gfx_branch_add(cells->branch,
                               &(struct gfx_level){mesh_pack(&cell->making[layer], store), lost_m[layer]}, 1,
                               MARGIN_M);
        if (cell->yacht_count > 0)
            add_copies(cells->branch, yacht, cell->yachts, cell->yacht_count, YACHTS_LOST_M, MARGIN_M, store);
    }
    for (guint i = cells->items->len; i-- > 0;) {
        struct cell *cell = cells->items->pdata[i];
        if (cell->roofs.index_count == 0)
            continue;
        struct gfx_mesh *roofs = mesh_pack(&cell->roofs, store);
        gfx_branch_add(cells->all_roofs, &(struct gfx_level){roofs, INFINITY}, 1, MARGIN_M);
        gfx_branch_add(cells->near_roofs, &(struct gfx_level){roofs, ROOFS_LOST_M}, 1, MARGIN_M);
    }
    /* A copy with no size is always drawn, so that the driver compiles this way of drawing in the first
     * frame. */
    if (has_yachts)
        add_copies(cells->branch, yacht, &(struct gfx_copy){0}, 1, INFINITY, 1e6F, store);
}

void cells_raise_skyline(const struct cells *cells, const struct render *render)
{
    /* Farther off, a wall may be left out. */
    const double reach_m = fmin(lost_m[1] / camera_pixel(render->camera), render->visibility_m) - 2 * CELL_M;
    for (guint i = 0; i < cells->items->len && render->skyline; i++) {
        const struct cell *cell = cells->items->pdata[i];
        const struct vec3 middle = vec3_raised(cell->middle, 0);
        if (render_distance_m(render, middle) > reach_m || !camera_sees(render->camera, middle, CELL_M))
            continue;
        for (const struct eaves *eaves = cell->eaves; eaves < cell->eaves + cell->eaves_count; eaves++) {
            const double z = eaves->height_m - render->tide_m;
            const struct sighting from = skyline_sight(render->skyline,
                                                       vec3_of(eaves->from[0], eaves->from[1], z)),
                                  to = skyline_sight(render->skyline, vec3_of(eaves->to[0], eaves->to[1], z));
            /* A wall is drawn only from outside. */
            if (from.column < to.column)
                skyline_add_wall(render->skyline, from, to);
        }
    }
}

static void draw_branch(struct gfx_branch *branch, const struct render *render)
{
    const bool lit = render->lighting->darkness > WINDOWS_LIT_DARKNESS;
    const struct gfx_material material = {
        .program = render->assets->programs[lit ? PROGRAM_LIT_FACADE : PROGRAM_FACADE],
        .depth = GFX_DEPTH_WRITE,
        .blended = true,
        .one_sided = true};
    struct gfx_node *node = render_draw_packed(render, &(struct mesh){0}, &material);
    uniform_number(node, "u_tide", render->tide_m);
    render_add_branch(render, node, branch);
}

void cells_draw_roofs(const struct cells *cells, const struct render *render)
{
    draw_branch(render->camera->eye.origin.z > ALOFT_M ? cells->all_roofs : cells->near_roofs, render);
}

void cells_draw_walls(const struct cells *cells, const struct render *render)
{
    draw_branch(cells->branch, render);
}

void cells_place_lamps(const struct cells *cells, const struct render *render, struct draw_list *list)
{
    if (render->lighting->darkness <= 0 && render->visibility_m > LIGHTS_VISIBILITY_M)
        return;
    for (guint i = 0; i < cells->items->len; i++) {
        const struct cell *cell = cells->items->pdata[i];
        if (render_distance_m(render, vec3_raised(cell->middle, 0)) - CELL_M >
            1.3 * LAMP_RANGE_NM * METERS_PER_NAUTICAL_MILE)
            continue;
        for (size_t j = 0; j < cell->lamp_count; j++)
            ARRAY_PUSH(list->lamps, list->lamp_count,
                       ((struct lamp){.position = vec3_sub(cell->lamps[j], vec3_of(0, 0, render->tide_m)),
                                      .color = {0.56, 0.41, 0.21},
                                      .range_nm = LAMP_RANGE_NM,
                                      .clearance_m = LAMP_CLEARANCE_M}));
    }
}
