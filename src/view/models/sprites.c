/* Chooses how each instance is drawn, and shrinks the atlas's cells onto the screen. See draw_list.h. */
#include <glib.h>
#include <stdlib.h>

#include "draw/skyline.h"
#include "draw/target.h"
#include "models/draw_list.h"
#include "ood/base/memory.h"

enum {
    ATLAS_WIDTH = 1040, /* Rows that are a power of two long would crowd each other out of the cache */
    ATLAS_HEIGHT = 512,
    LEAST_ATLAS_HEIGHT = 32,
    USES_BEFORE_SHRINKING = 16, /* Both eyes and every projection channel share the atlas */
    MAX_SAMPLES = 8,
    BACKGROUND_THRIFT = 10,
    LARGEST_CELL_AREA = 240000,
    LARGEST_COARSE_CELL_AREA = 50000, /* Of an instance that is lit coarsely */
    FINE_CELL_AREA = 9000, /* In samples. A larger cell is drawn more coarsely, down to 2 by 2 a pixel */
};

#define GLOW_MARGIN 0.02 /* Of the screen's height, for a lamp's halo and for reflections */
#define MIN_RADIUS_PX 0.9
#define MIN_DARK_RADIUS_PX 2.5 /* A smaller thing shows only by its lights */
#define MIN_DARK_BUOY_PX 4.5   /* The same for an enlarged buoy */

struct visible_instance {
    const struct instance *instance;
    double distance_m;
    double area_px;         /* Not rounded, or the fineness would flicker as it crossed pixels */
    struct atlas_cell cell; /* No samples when it is drawn directly */
};

void atlas_release(struct atlas *atlas)
{
    gfx_store_free(atlas->store);
    *atlas = (struct atlas){0};
}

/* Returns the whole pixels around the instance's bounding box, with a margin of one. */
static struct frustum frustum_around(const struct instance *instance, const struct camera *camera,
                                     double *out_area_px)
{
    struct box pixels = box_empty();
    double near_m = INFINITY, far_m = 0;
    for (int corner = 0; corner < 8; corner++) {
        const struct vec3 seen = camera_project(camera, instance_corner(instance, corner));
        pixels = box_add(pixels, vec3_level(seen));
        near_m = fmin(near_m, seen.z);
        far_m = fmax(far_m, seen.z);
    }
    *out_area_px = (pixels.high.x - pixels.low.x + 2) * (pixels.high.y - pixels.low.y + 2);
    /* A corner that is abreast of the eye falls far beyond either edge. */
    return (struct frustum){scalar_clamp(floor(pixels.low.x - 0.5), 0, camera->width),
                            scalar_clamp(floor(pixels.low.y - 0.5), 0, camera->height),
                            scalar_clamp(ceil(pixels.high.x + 0.5), 0, camera->width),
                            scalar_clamp(ceil(pixels.high.y + 0.5), 0, camera->height),
                            near_m * 0.998,
                            far_m * 1.002};
}

static int cell_width(const struct atlas_cell *cell)
{
    return (int)(cell->frustum.right - cell->frustum.left) * cell->samples;
}

static int cell_height(const struct atlas_cell *cell)
{
    return (int)(cell->frustum.top - cell->frustum.bottom) * cell->samples;
}

static void choose_samples(struct visible_instance *visible, const struct camera *camera, int fine_area)
{
    struct atlas_cell *cell = &visible->cell;
    /* A sprite has one depth, which would be wrong for something that is long beside its distance. */
    const struct frustum *frustum = &cell->frustum;
    cell->samples =
        frustum->near_m > 0.6 * frustum->far_m && frustum->near_m > camera->near_m ? MAX_SAMPLES : 0;
    if (visible->instance->background)
        fine_area /= BACKGROUND_THRIFT;
    while (cell->samples > 2 && visible->area_px * cell->samples * cell->samples > fine_area)
        cell->samples /= 2;
    if (cell_width(cell) > ATLAS_WIDTH || cell_height(cell) > ATLAS_HEIGHT ||
        cell_width(cell) * cell_height(cell) >
            (visible->instance->lit_coarsely ? LARGEST_COARSE_CELL_AREA : LARGEST_CELL_AREA))
        cell->samples = 0;
}

static int shortest_first(const void *a, const void *b)
{
    return cell_height(&((const struct visible_instance *)a)->cell) -
           cell_height(&((const struct visible_instance *)b)->cell);
}

/* Cells go left to right along shelves. Those left over are the tallest, which need smoothing least. */
static bool pack(struct visible_instance *in_view, size_t count, const struct camera *camera, int fine_area)
{
    for (size_t i = 0; i < count; i++)
        choose_samples(&in_view[i], camera, fine_area);
    qsort(in_view, count, sizeof *in_view, shortest_first);
    bool all_fit = true;
    int x = 0, y = 0, shelf_height = 0;
    for (size_t i = 0; i < count; i++) {
        struct atlas_cell *cell = &in_view[i].cell;
        if (x + cell_width(cell) > ATLAS_WIDTH) {
            x = 0;
            y += shelf_height;
        }
        shelf_height = cell_height(cell);
        all_fit = all_fit && y + shelf_height <= ATLAS_HEIGHT;
        *cell = (struct atlas_cell){cell->frustum, x, y, all_fit ? cell->samples : 0};
        x += cell_width(cell);
    }
    return all_fit;
}

static struct gfx_camera *fit_atlas(struct atlas *atlas, const struct assets *assets,
                                    const struct visible_instance *in_view, size_t count)
{
    int height = LEAST_ATLAS_HEIGHT;
    for (const struct visible_instance *visible = in_view; visible < in_view + count; visible++)
        while (visible->cell.samples > 0 && visible->cell.y + cell_height(&visible->cell) > height)
            height *= 2;
    atlas->roomy_uses = height < atlas->height ? atlas->roomy_uses + 1 : 0;
    if (height <= atlas->height && atlas->roomy_uses < USES_BEFORE_SHRINKING)
        return atlas->pass;
    atlas_release(atlas);
    struct gfx_store *store = gfx_store_new();
    /* Each cell's depths span only its own model. */
    *atlas = (struct atlas){store, gfx_camera_new(store, ATLAS_WIDTH, height, GFX_TARGET_SHALLOW), height, 0};
    if (assets->quality == VIEW_QUALITY_HIGH)
        gfx_camera_widen(atlas->pass);
    return atlas->pass;
}

static double clip_depth(const struct camera *camera, double depth_m)
{
    return (CAMERA_FAR_M + camera->near_m - 2 * CAMERA_FAR_M * camera->near_m / depth_m) /
           (CAMERA_FAR_M - camera->near_m);
}

/* A corner at a pixel of the screen, which shows the cell's pixel at `source_y`. */
static void add_corner(struct mesh *mesh, const struct camera *camera, const struct atlas_cell *cell,
                       struct vec2 pixel, double source_y, double opacity)
{
    const struct frustum *frustum = &cell->frustum;
    mesh_add(mesh, (struct vertex){
                       .position = {2 * pixel.x / camera->width - 1, 2 * pixel.y / camera->height - 1,
                                    clip_depth(camera, frustum->near_m)},
                       .uv = {cell->x + (pixel.x - frustum->left) * cell->samples,
                              cell->y + (source_y - frustum->bottom) * cell->samples},
                       .alpha = opacity,
                       .extra = {cell->samples, opacity < 1},
                   });
}

static void add_sprite(struct mesh *mesh, const struct camera *camera, const struct atlas_cell *cell)
{
    const struct frustum *frustum = &cell->frustum;
    for (int corner = 0; corner < 4; corner++) {
        const struct vec2 pixel = {corner & 1 ? frustum->right : frustum->left,
                                   corner & 2 ? frustum->top : frustum->bottom};
        add_corner(mesh, camera, cell, pixel, pixel.y, 1);
    }
    mesh_grid(mesh, 2, 2);
}

/* A reflection is the sprite upside down, which is close enough for small things. */
static void add_reflection(struct mesh *mesh, const struct render *render,
                           const struct visible_instance *visible)
{
    const struct frustum *frustum = &visible->cell.frustum;
    const struct vec3 foot = vec3_raised(vec3_level(visible->instance->transform.origin), 0);
    const double waterline = camera_project(render->camera, foot).y,
                 height = INSTANCE_REFLECTED_PART *
                          (camera_project(render->camera,
                                          transform_point(&visible->instance->transform,
                                                          vec3_of(0, 0, visible->instance->model->high.z)))
                               .y -
                           waterline);
    if (visible->instance->model->fixed || height < 2 || waterline + height > frustum->top ||
        waterline < frustum->bottom)
        return;
    const double opacity = scalar_smoothstep(2, 5, height) * instance_reflection_opacity(render);
    for (int corner = 0; corner < 4; corner++) {
        const double below = corner & 2 ? 0 : height;
        add_corner(mesh, render->camera, &visible->cell,
                   (struct vec2){corner & 1 ? frustum->right : frustum->left, waterline - below},
                   waterline + below, corner & 2 ? opacity : 0);
    }
    mesh_grid(mesh, 2, 2);
}

static int farthest_first(const void *a, const void *b)
{
    const struct visible_instance *first = a, *second = b;
    return (first->distance_m < second->distance_m) - (first->distance_m > second->distance_m);
}

static bool is_behind_land(const struct instance *instance, const struct skyline *skyline)
{
    struct sighting corners[8];
    for (int i = 0; i < 8 && skyline; i++)
        corners[i] = skyline_sight(skyline, instance_corner(instance, i));
    return skyline && skyline_hides(skyline, corners, COUNT_OF(corners));
}

static double min_radius_px(const struct instance *instance, const struct render *render)
{
    const bool enlarged_buoy = instance->label && !render->conditions->true_sizes;
    const double darkness = render->lighting->darkness;
    return scalar_mix(MIN_RADIUS_PX, enlarged_buoy ? MIN_DARK_BUOY_PX : MIN_DARK_RADIUS_PX,
                      darkness * darkness);
}

static size_t find_in_sight(const struct draw_list *list, const struct render *render,
                            struct visible_instance *out_sightings)
{
    size_t count = 0;
    for (const struct instance *instance = list->items; instance < list->items + list->count; instance++) {
        const double radius_m = instance_radius_m(instance),
                     distance_m = render_distance_m(render, instance->transform.origin);
        if (distance_m - radius_m > render->visibility_m ||
            radius_m < min_radius_px(instance, render) * distance_m * camera_pixel(render->camera) ||
            !camera_sees(render->camera, instance->transform.origin, radius_m) ||
            is_behind_land(instance, render->skyline))
            continue;
        double area_px;
        const struct frustum frustum = frustum_around(instance, render->camera, &area_px);
        if (frustum.near_m <= render->camera->near_m ||
            (frustum.left < frustum.right && frustum.bottom < frustum.top))
            out_sightings[count++] =
                (struct visible_instance){instance, distance_m, area_px, {.frustum = frustum}};
    }
    return count;
}

struct box draw_list_pixels(const struct draw_list *list, const struct render *render)
{
    const struct camera *camera = render->camera;
    g_autofree struct visible_instance *in_view = memory_new(list->count, sizeof *in_view);
    const size_t count = find_in_sight(list, render, in_view);
    struct box pixels = box_empty();
    for (size_t i = 0; i < count; i++) {
        const struct frustum *frustum = &in_view[i].cell.frustum;
        if (frustum->near_m <= camera->near_m)
            return (struct box){{0, 0}, {camera->width, camera->height}};
        pixels =
            box_union(pixels, (struct box){{frustum->left, frustum->bottom}, {frustum->right, frustum->top}});
    }
    for (const struct lamp *lamp = list->lamps; lamp < list->lamps + list->lamp_count; lamp++)
        if (camera_sees(camera, lamp->position, 0))
            pixels = box_add(pixels, vec3_level(camera_project(camera, lamp->position)));
    return box_grow(pixels, GLOW_MARGIN * camera->height);
}

void draw_list_draw(const struct draw_list *list, const struct render *render, struct atlas *atlas)
{
    g_autofree struct visible_instance *in_view = memory_new(list->count, sizeof *in_view);
    const size_t count = find_in_sight(list, render, in_view);
    if (atlas && !pack(in_view, count, render->camera, FINE_CELL_AREA))
        pack(in_view, count, render->camera, FINE_CELL_AREA / 4);
    struct render atlas_render = *render;
    atlas_render.pass = atlas ? fit_atlas(atlas, render->assets, in_view, count) : NULL;
    qsort(in_view, count, sizeof *in_view, farthest_first);
    const bool reflects = render->assets->quality == VIEW_QUALITY_MEDIUM && !list->unreflected;
    struct mesh sprites = {0};
    for (struct visible_instance *visible = in_view; visible < in_view + count; visible++) {
        if (visible->cell.samples == 0) {
            for (size_t i = 0; reflects && !visible->instance->model->fixed && i < COUNT_OF(list->sea_bands);
                 i++)
                instance_draw_reflection(visible->instance, render, &list->sea_bands[i]);
            instance_draw(visible->instance, render);
            if (atlas)
                instance_draw_outline(visible->instance, render);
            continue;
        }
        if (sprites.vertex_count == 0) {
            gfx_use_camera(render->gfx, atlas_render.pass, PASS_ATLAS);
            render_begin(&atlas_render);
        }
        instance_draw_in_cell(visible->instance, &atlas_render, &visible->cell);
        if (reflects)
            add_reflection(&sprites, render, visible);
        add_sprite(&sprites, render->camera, &visible->cell);
    }
    if (atlas)
        render_draw(render, &sprites,
                    &(struct gfx_material){render->assets->programs[PROGRAM_SPRITE],
                                           {gfx_camera_texture(atlas->pass)},
                                           GFX_DEPTH_TEST,
                                           true,
                                           false});
}
