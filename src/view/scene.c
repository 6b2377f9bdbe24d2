#include "scene.h"

#include <glib.h>
#include <stdlib.h>

#include "backdrop.h"
#include "boat/instruments.h"
#include "boat/ownship.h"
#include "draw/billboards.h"
#include "draw/shadows.h"
#include "draw/skyline.h"
#include "land/land.h"
#include "navaids/navaids.h"
#include "ood/base/memory.h"
#include "ood/view/channels.h"
#include "ood/world/world_state.h"
#include "sea/guides.h"
#include "shim/mask.h"
#include "sky/sky.h"
#include "vessels/gear.h"
#include "vessels/vessels.h"

#define LOWEST_EYE_YD 0.5
#define HIGHEST_EYE_YD 3000.0
#define MIN_HALVED_ROWS 600
#define NEAR_SEA_M 33.0
#define NEAR_SEA_SLOPE 0.25
#define DARK_NEAR_SEA_SLOPE 0.09 /* The waves show little detail at night */
#define SHIP_NEAR_SEA_SLOPE 0.12 /* A surface ship hides much of the sea below this, and needs the time */

struct scene {
    struct gfx *gfx;
    const struct assets *assets;
    struct gfx_store *store;
    const struct harbor *harbor;
    struct conditions conditions;
    struct lat_lon place;
    struct model_cache *cache;
    struct sky sky;
    struct sea sea;
    struct wave_field *waves;
    struct coast coast;
    struct navaid_models navaids;
    struct vessels vessels;
    struct ownship ownship;
    struct bridge_instruments instruments;
    struct atlas atlas;
    struct shadows shadows;
    bool warmed_up;
    struct target target_sets[CHANNELS_MAX + 1][PASS_AFTER_SCENE]; /* Each quality level uses only some */
    struct target *targets;                                        /* The set in use */
    struct target virtual_things;
};

struct scene *scene_new(struct gfx *gfx, const struct assets *assets, const struct view_world *world)
{
    const struct harbor *harbor = world->harbor;
    struct scene *scene = memory_new(1, sizeof *scene);
    struct gfx_store *store = gfx_store_new();
    *scene = (struct scene){
        .gfx = gfx, .assets = assets, .store = store, .harbor = harbor, .conditions = world->conditions};
    scene_use_targets(scene, 0);
    scene->place = projection_to_degrees(&harbor->projection, harbor->cards[DIRECTION_INBOUND].start);
    scene_set_weather(scene, &world->conditions.weather);
    scene->cache = model_cache_new(store, world->model_folder);
    scene->sky = sky_make(assets, store);
    scene->sea = sea_make(assets, store);
    scene->coast = coast_make(harbor, scene->cache, store);
    scene->navaids = navaids_make(harbor, scene->cache, assets, store);
    scene->vessels = vessels_make(harbor, scene->cache);
    scene->ownship = ownship_make(world->appearance ? world->appearance : SHIP_CLASS_OWN, &world->hull,
                                  scene->cache, assets, store);
    scene->instruments = instruments_make(&scene->ownship, world->equipment, scene->cache, store);
    return scene;
}

static void release(struct target *target)
{
    gfx_store_free(target->store);
    *target = (struct target){0};
}

static void release_targets_before(struct scene *scene, enum pass_order end)
{
    for (size_t set = 0; set < COUNT_OF(scene->target_sets); set++)
        for (size_t i = 0; i < end; i++)
            release(&scene->target_sets[set][i]);
    release(&scene->virtual_things);
    atlas_release(&scene->atlas);
}

/* Below high quality the picture stays. llvmpipe would hold on to it until the scene was drawn again, and
 * there would then be two. */
void scene_release_targets(struct scene *scene)
{
    release_targets_before(scene,
                           scene->assets->quality == VIEW_QUALITY_HIGH ? PASS_AFTER_SCENE : PASS_PICTURE);
}

void scene_free(struct scene *scene)
{
    if (!scene)
        return;
    free(scene->vessels.fixtures);
    free(scene->navaids.items);
    free(scene->sky.stars);
    wave_field_free(scene->waves);
    coast_free(&scene->coast);
    model_cache_free(scene->cache);
    release_targets_before(scene, PASS_AFTER_SCENE);
    shadows_free(&scene->shadows);
    gfx_store_free(scene->store);
    free(scene);
}

void scene_set_weather(struct scene *scene, const struct weather *weather)
{
    scene->conditions.weather = sky_weather(*weather);
    wave_field_update(&scene->waves, &scene->harbor->terrain, weather->wind);
}

void scene_use_targets(struct scene *scene, size_t set)
{
    scene->targets = scene->target_sets[set];
}

const struct bridge_instruments *scene_instruments(const struct scene *scene)
{
    return &scene->instruments;
}

struct transform scene_eye(const struct scene *scene, const struct view_frame *frame)
{
    const struct view_camera *free_eye = frame->camera;
    if (!free_eye)
        return ownship_eye(&scene->ownship, &scene->conditions, scene->waves, frame);
    const double height_m =
        scalar_clamp(free_eye->height_yd, LOWEST_EYE_YD, HIGHEST_EYE_YD) * METERS_PER_YARD;
    return transform_turned(
        transform_at(vec3_from_chart(free_eye->position, height_m), free_eye->bearing_deg), 0,
        free_eye->pitch_deg, 0);
}

static void draw_shadows(struct scene *scene, const struct render *render, const struct draw_list *list)
{
    for (size_t map = 0; map < SHADOW_MAP_COUNT; map++) {
        const struct render casting = shadows_begin(&scene->shadows, map, render);
        if (!render->frame->boat_hidden)
            ownship_draw_solids(&scene->ownship, &casting);
        cells_draw_roofs(&scene->coast.structures.cells, &casting);
        cells_draw_walls(&scene->coast.structures.cells, &casting);
        draw_list_draw(list, &casting, NULL);
    }
}

static struct gfx_texture *draw_reflection(struct scene *scene, struct render render,
                                           const struct draw_list *list)
{
    const struct camera camera = camera_mirrored(render.camera);
    render.camera = &camera;
    render = target_begin(&scene->targets[PASS_MIRROR], &render, PASS_MIRROR, (struct vec2){0.5, 0.5},
                          GFX_TARGET_DEEP);
    coast_draw(&scene->coast, &render);
    draw_list_draw(list, &render, NULL);
    return gfx_camera_texture(render.pass);
}

static void draw_over_dome(const struct scene *scene, const struct render *render)
{
    sky_draw_bodies(&scene->sky, render);
    shore_lights_draw_glow(scene->coast.lights, render);
}

static int strip_count(const struct outlook *outlook)
{
    const struct band shown = outlook_rows(outlook);
    return shown.high - shown.low < 1 ? OUTLOOK_STRIPS : 1;
}

static struct band rows_in_strip(const struct outlook *outlook, int strip, struct band rows)
{
    return strip_count(outlook) > 1 ? band_common(rows, outlook->strips[strip]) : rows;
}

/* From a wheelhouse, the sea is drawn only in each strip of the outlook. */
static void draw_sea_band(const struct scene *scene, const struct target *target, struct render render,
                          const struct outlook *outlook, const struct sea_band *band, const struct mesh *foam)
{
    const int count = strip_count(outlook);
    const double width = (double)render.camera->width / count, height = render.camera->height;
    for (int i = 0; i < count; i++) {
        const struct band rows = rows_in_strip(outlook, i, band->rows);
        target_confine_strip(target, rows, i, count);
        sea_draw(&scene->sea, &render, NULL,
                 &(struct box){{i * width, rows.low * height}, {(i + 1) * width, rows.high * height}});
    }
    const struct camera confined = camera_confined(render.camera, band->rows);
    render.camera = &confined;
    target_confine(target, band->rows);
    sea_draw_foam(&scene->sea, &render, foam);
}

/* Sky and sea are most of the picture, and have no edge but the horizon. So for a software renderer both are
 * shaded at half size, but for the band where waves are too low on the screen to spare any rows. In a large
 * picture, the sky's dome is shaded at half that size again. */
static struct render draw_coarse_backdrop(struct scene *scene, const struct render *render,
                                          const struct outlook *strips, struct draw_list *list,
                                          double resolution)
{
    const struct camera *camera = render->camera;
    const double width = resolution * (scene->assets->quality == VIEW_QUALITY_LOW ? 0.35 : 0.5);
    const bool from_ship = scene->ownship.surface.body && !render->frame->camera;
    const double day_slope = from_ship ? SHIP_NEAR_SEA_SLOPE
                                       : fmax(camera->eye.origin.z / NEAR_SEA_M, NEAR_SEA_SLOPE),
                 slope = render_detail_limit(render, day_slope, DARK_NEAR_SEA_SLOPE);
    const double halved_below = camera->height > MIN_HALVED_ROWS ? camera_below_slope(camera, slope) : 0;
    const struct band outlook = camera_outlook(camera),
                      near = band_common((struct band){0, halved_below}, outlook),
                      far = band_common((struct band){halved_below, sea_top(render)}, outlook),
                      open_sky = band_common((struct band){camera_lowest_sky(camera), 1}, outlook);
    struct target *dome = &scene->targets[PASS_SKY_DOME], *halved = &scene->targets[PASS_SKY_AND_NEAR_SEA];
    const double dome_part = camera->height > MIN_HALVED_ROWS ? 0.5 : 1;
    const struct render on_dome =
        target_begin(dome, render, PASS_SKY_DOME,
                     vec2_scale((struct vec2){width, 0.5 * resolution}, dome_part), GFX_TARGET_COARSE);
    target_confine(dome, open_sky);
    sky_draw_dome(&scene->sky, &on_dome);

    const struct render coarse = target_begin(halved, render, PASS_SKY_AND_NEAR_SEA,
                                              (struct vec2){width, 0.5 * resolution}, GFX_TARGET_COARSE);
    target_confine(halved, open_sky);
    target_show(dome, &coarse, BAND_WHOLE);
    gfx_camera_flush(coarse.pass);
    draw_over_dome(scene, &coarse);
    list->sea_bands[0] = (struct sea_band){coarse.pass, near};
    draw_sea_band(scene, halved, coarse, strips, &list->sea_bands[0], &list->foam);

    const struct render far_sea =
        target_begin(&scene->targets[PASS_SEA], render, PASS_SEA, (struct vec2){width, 1}, GFX_TARGET_COARSE);
    target_confine(&scene->targets[PASS_SEA], far);
    target_show(halved, &far_sea, open_sky);
    gfx_camera_flush(far_sea.pass);
    list->sea_bands[1] = (struct sea_band){far_sea.pass, far};
    draw_sea_band(scene, &scene->targets[PASS_SEA], far_sea, strips, &list->sea_bands[1], &list->foam);

    const struct render whole = target_begin(&scene->targets[PASS_PICTURE], render, PASS_BACKDROP,
                                             (struct vec2){1, 1}, GFX_TARGET_FLAT);
    for (int i = 0, count = strip_count(strips); i < count; i++) {
        target_confine_strip(&scene->targets[PASS_PICTURE], rows_in_strip(strips, i, BAND_WHOLE), i, count);
        target_show(halved, &whole, near);
        target_show(&scene->targets[PASS_SEA], &whole, far);
        target_show(halved, &whole, band_common((struct band){far.high, 1}, outlook));
    }
    return target_deepen(&scene->targets[PASS_PICTURE], render, PASS_PICTURE);
}

static struct render draw_fine_backdrop(struct scene *scene, const struct render *render,
                                        const struct draw_list *list, double resolution)
{
    struct gfx_texture *reflection = draw_reflection(scene, *render, list);
    const struct render picture = target_begin(&scene->targets[PASS_PICTURE], render, PASS_PICTURE,
                                               (struct vec2){1, 1}, GFX_TARGET_MULTISAMPLED);
    struct camera coarse = *render->camera;
    coarse.width = (int)ceil(coarse.width * resolution);
    coarse.height = (int)ceil(coarse.height * resolution);
    struct render backdrop = picture;
    if (resolution < 1) {
        backdrop.camera = &coarse;
        backdrop = target_begin(&scene->targets[PASS_SEA], &backdrop, PASS_BACKDROP, (struct vec2){1, 1},
                                GFX_TARGET_COARSE);
    }
    sky_draw_dome(&scene->sky, &backdrop);
    draw_over_dome(scene, &backdrop);
    sea_draw(&scene->sea, &backdrop, reflection, NULL);
    sea_draw_foam(&scene->sea, &backdrop, &list->foam);
    if (resolution < 1)
        target_show(&scene->targets[PASS_SEA], &picture, BAND_WHOLE);
    return picture;
}

/* From the bridge, a software renderer is spared the crests that have no model or lamp behind them. Spray,
 * lines and pins there show through. */
static void draw_sea_depth(const struct scene *scene, const struct render *render,
                           const struct draw_list *list)
{
    const struct camera *camera = render->camera;
    const bool spares = scene->assets->quality != VIEW_QUALITY_HIGH && !render->frame->camera;
    if (render->surface->highest_m > SURFACE_HIDING_HEIGHT_M)
        ownship_draw_sea_depth(&scene->ownship, render,
                               spares ? draw_list_pixels(list, render)
                                      : (struct box){{0, 0}, {camera->width, camera->height}});
}

/* What is near and solid goes first, to spare the shading behind it. The rest goes from back to front,
 * since every edge is blended. */
static void draw_foreground(struct scene *scene, const struct render *render, struct draw_list *list)
{
    const bool boat_shown = !render->frame->boat_hidden;
    const struct camera whole = camera_confined(render->camera, BAND_WHOLE);
    struct render indoors = *render;
    indoors.camera = &whole;
    instruments_draw(&scene->instruments, &scene->ownship, &indoors);
    render_confine(render, camera_outlook(render->camera));
    if (boat_shown)
        ownship_draw_solids(&scene->ownship, render);
    guides_draw(render);
    coast_draw(&scene->coast, render);
    draw_sea_depth(scene, render, list);
    draw_list_draw(list, render, &scene->atlas);
    if (boat_shown)
        ownship_draw_hull(&scene->ownship, render, &scene->sea, list);
    if (list->gear.index_count > 0)
        billboards_draw(render, &list->gear, render->assets->glows, GFX_DEPTH_TEST);
    sea_add_spindrift(&list->spray, render);
    billboards_draw(render, &list->spray, scene->sea.mist, GFX_DEPTH_TEST);
    lamps_draw(list, render);
    guides_draw_pins(render);
    if (boat_shown)
        ownship_draw_fittings(&scene->ownship, render);
    instruments_draw_outline(&scene->instruments, &indoors);
    render_confine(render, camera_outlook(render->camera));
    rain_draw(render, ownship_relative_wind(render));
}

static void place_vessels(const struct scene *scene, struct render render, bool real, struct draw_list *list)
{
    struct view_frame frame = *render.frame;
    struct ship *chosen = memory_new(frame.vessel_count + 1, sizeof *chosen);
    frame.vessels = chosen;
    frame.vessel_count = 0;
    for (size_t i = 0; i < render.frame->vessel_count; i++)
        if (vessel_is_real(&render.frame->vessels[i]) == real)
            chosen[frame.vessel_count++] = render.frame->vessels[i];
    struct vessels vessels = scene->vessels;
    vessels.fixture_count = real ? vessels.fixture_count : 0;
    render.frame = &frame;
    vessels_place(&vessels, &render, list);
    free(chosen);
}

/* What is real gives depth and no color. It is life-size, and is drawn directly, since a sprite has no depth.
 */
static void draw_real_things(struct scene *scene, struct render render, bool own_ship_hides)
{
    struct conditions life_size = *render.conditions;
    life_size.true_sizes = true;
    render.conditions = &life_size;
    struct draw_list list = {0};
    navaids_place(&scene->navaids, NAVAIDS_FIXED, &render, &list);
    place_vessels(scene, render, true, &list);
    structures_place(&scene->coast.structures, &render, &list);
    berths_place(&scene->coast.berths, &render, &list);
    if (own_ship_hides && !render.frame->boat_hidden) {
        ownship_draw_solids(&scene->ownship, &render);
        ownship_draw_hull(&scene->ownship, &render, &scene->sea, &list);
    }
    coast_draw(&scene->coast, &render);
    for (const struct instance *instance = list.items; instance < list.items + list.count; instance++)
        if (camera_sees(render.camera, instance->transform.origin, instance_radius_m(instance)))
            instance_draw(instance, &render);
    gfx_camera_mask_nodes(render.pass);
    draw_list_free(&list);
}

static void draw_see_through(struct scene *scene, struct render window, const struct backdrop *backdrop)
{
    struct sea_surface surface = sea_surface_make(&window);
    window.surface = &surface;
    const struct render render =
        target_begin(&scene->virtual_things, &window, PASS_PICTURE, (struct vec2){1, 1},
                     scene->assets->quality == VIEW_QUALITY_HIGH ? GFX_TARGET_MULTISAMPLED : GFX_TARGET_DEEP);
    scene->instruments.drawn = false;
    draw_real_things(scene, render, backdrop->desc.own_ship_hides);
    /* The reflection of a vessel behind a point of land would show in the water before it. */
    struct draw_list list = {.unreflected = true};
    navaids_place(&scene->navaids, NAVAIDS_AFLOAT, &render, &list);
    place_vessels(scene, render, false, &list);
    if (!render.frame->boat_hidden)
        gear_add(&(struct gear_scene){&scene->ownship, &scene->coast.berths, scene->harbor, scene->cache},
                 &render, &list);
    sea_lift_foam(&list.foam, &surface);
    sea_draw_foam(&scene->sea, &render, &list.foam);
    guides_draw(&render);
    draw_sea_depth(scene, &render, &list);
    draw_list_draw(&list, &render, &scene->atlas);
    billboards_draw(&render, &list.gear, render.assets->glows, GFX_DEPTH_TEST);
    lamps_draw(&list, &render);
    guides_draw_pins(&render);
    backdrop_present(backdrop, &scene->virtual_things, &window);
    draw_list_free(&list);
    sea_surface_free(&surface);
}

static struct vec2 velocity_m_s(double toward_deg, double speed_kn)
{
    return vec2_scale(vec2_from_bearing(toward_deg), speed_kn * METERS_PER_SECOND_PER_KNOT);
}

void scene_draw(struct scene *scene, const struct view_frame *frame, const struct camera *camera,
                double resolution, const struct backdrop *backdrop, struct gfx_camera *pass)
{
    const struct lighting lighting =
        lighting_at(&scene->conditions, scene->place, frame->time_s + frame->clock_shift_s);
    const struct weather *weather = &scene->conditions.weather;
    struct render render = {
        .gfx = scene->gfx,
        .pass = pass,
        .assets = scene->assets,
        .camera = camera,
        .lighting = &lighting,
        .conditions = &scene->conditions,
        .frame = frame,
        .waves = scene->waves,
        .secured = gear_holds_her(frame->gear),
        .tide_m = frame->water.tide_ft * METERS_PER_FOOT,
        .visibility_m = weather->visibility_yd * METERS_PER_YARD,
        .wind_m_s = velocity_m_s(weather->wind.bearing_deg, -weather->wind.speed_kn),
        .current_m_s = velocity_m_s(frame->water.set_deg, frame->water.drift_kn),
    };
    if (backdrop) {
        draw_see_through(scene, render, backdrop);
        return;
    }
    const bool fine = scene->assets->quality == VIEW_QUALITY_HIGH;
    const struct outlook outlook = fine ? outlook_whole() : ownship_outlook(&scene->ownship, &render);
    const struct camera confined = camera_confined(camera, outlook_rows(&outlook));
    render.camera = &confined;
    struct sea_surface surface = sea_surface_make(&render);
    render.surface = &surface;
    struct draw_list list = {0};
    navaids_place(&scene->navaids, NAVAIDS_ALL, &render, &list);
    vessels_place(&scene->vessels, &render, &list);
    structures_place(&scene->coast.structures, &render, &list);
    berths_place(&scene->coast.berths, &render, &list);
    if (!frame->boat_hidden) {
        ownship_place(&scene->ownship, &render, &list);
        gear_add(&(struct gear_scene){&scene->ownship, &scene->coast.berths, scene->harbor, scene->cache},
                 &render, &list);
    }
    sea_lift_foam(&list.foam, &surface);
    sea_lift_foam(&list.bow_wave, &surface);
    if (fine && shadows_show(&lighting)) {
        draw_shadows(scene, &render, &list);
        render.shadows = &scene->shadows;
    }
    g_autofree struct skyline *skyline = fine ? NULL : skyline_new(render.camera);
    render.skyline = skyline;
    const struct render picture = fine ? draw_fine_backdrop(scene, &render, &list, resolution)
                                       : draw_coarse_backdrop(scene, &render, &outlook, &list, resolution);
    if (!scene->warmed_up)
        instance_warm_up(&picture, &list);
    scene->warmed_up = true;
    draw_foreground(scene, &picture, &list);
    target_present(&scene->targets[PASS_PICTURE], &render);
    draw_list_free(&list);
    sea_surface_free(&surface);
}
