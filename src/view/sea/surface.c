#include "sea/surface.h"

#include <glib.h>
#include <stdlib.h>

#include "ood/base/memory.h"

enum {
    MAX_RINGS = 700
};

#define CELLS_PER_WAVE 2.5  /* Shorter waves would crawl as the grid moves */
#define FINEST_FROM_M 2.5   /* Lower waves get a coarser grid */
#define COARSEST 3.0        /* A ring's width over its distance, where the water looks flat */
#define WIDEST_COLUMN_DEG 9 /* Any wider, and the horizon would show corners */
#define LEAST_RELIEF_PX 1.0
#define LOWEST_RELIEF_M 0.2
#define CREST_PER_HEIGHT 1.1 /* No crest or trough is farther from still water, in significant heights */
#define NEIGHBORHOOD_YD 500.0
#define EYE_CLEARANCE_M 0.8

/* The bearings and the downward slopes of the sight lines through the screen. */
struct sector {
    double from_deg, to_deg, steepest, shallowest;
};

static struct sector sector_seen(const struct camera *camera)
{
    const double half_width = camera->half_height * camera->width / camera->height;
    const double ahead_deg = vec2_bearing((struct vec2){0, 0}, vec3_level(camera->eye.forward));
    struct sector sector = {0, 0, -INFINITY, INFINITY};
    for (int row = -1; row <= 1; row++) {
        for (int column = -1; column <= 1; column++) {
            const struct vec3 sight =
                transform_direction(&camera->eye, vec3_of(column * half_width, 1, row * camera->half_height));
            const double off_deg =
                             angle_turn(ahead_deg, vec2_bearing((struct vec2){0, 0}, vec3_level(sight))),
                         slope = -sight.z / fmax(vec2_length(vec3_level(sight)), 1e-6);
            sector = (struct sector){fmin(sector.from_deg, off_deg), fmax(sector.to_deg, off_deg),
                                     fmax(sector.steepest, slope), fmin(sector.shallowest, slope)};
        }
    }
    if (sector.to_deg - sector.from_deg > 170)
        return (struct sector){0, 360, INFINITY, -INFINITY};
    return (struct sector){ahead_deg + sector.from_deg, ahead_deg + sector.to_deg, 1.2 * sector.steepest,
                           sector.shallowest};
}

/* The roughest sea near the eye. It does not depend on where the eye looks, or the grid would shift. */
static struct sea_state roughest_nearby(const struct render *render)
{
    const struct vec2 here = vec2_scale(vec3_level(render->camera->eye.origin), 1 / METERS_PER_YARD);
    struct sea_state roughest = wave_field_state(render->waves, here);
    for (int bearing_deg = 0; bearing_deg < 360; bearing_deg += 60) {
        const struct sea_state there = wave_field_state(
            render->waves, vec2_advance(here, bearing_deg, NEIGHBORHOOD_YD * render->camera->magnification));
        if (there.height_m > roughest.height_m)
            roughest = there;
    }
    return roughest;
}

static double fineness_for(const struct render *render, struct sea_state sea)
{
    const enum view_quality quality = render->assets->quality;
    const double finest = quality == VIEW_QUALITY_HIGH ? 0.018 : quality == VIEW_QUALITY_LOW ? 0.07 : 0.042;
    return finest * scalar_clamp(sqrt(FINEST_FROM_M / fmax(sea.height_m, 0.01)), 1, 4) /
           pow(render->camera->magnification, 0.6);
}

/* Returns the count of radii, from near to far. */
static size_t choose_radii(const struct sea_surface *surface, const struct camera *camera,
                           struct sea_state sea, struct sector sector, double out_radii_m[MAX_RINGS])
{
    const double shaped_m = fmin(sea_state_wavelength_m(sea) / (CELLS_PER_WAVE * surface->fineness),
                                 (sea.height_m - LOWEST_RELIEF_M) / (LEAST_RELIEF_PX * camera_pixel(camera)));
    const double reach_m = CREST_PER_HEIGHT * sea.height_m, horizon_m = camera_horizon_m(camera);
    const double nearest_m = sector.steepest > 0 ? (surface->eye.z - reach_m) / sector.steepest : 0;
    /* The eye's own rise and fall is left out, for it would move every ring. */
    const double scale_m = exp2(round(log2(fmax(surface->eye.z, 8) / 10))) * 10;
    size_t count = 0;
    double part = shaped_m > scale_m ? surface->fineness : 1;
    for (double radius_m = 0; radius_m < horizon_m && count + 1 < MAX_RINGS;) {
        if (radius_m < nearest_m)
            count = 0;
        out_radii_m[count++] = radius_m;
        if (radius_m > shaped_m)
            part = fmin(1.5 * part, COARSEST);
        radius_m += part * hypot(radius_m, scale_m);
    }
    out_radii_m[count++] = horizon_m;
    return count;
}

static struct wave_surface water_at(const struct sea_surface *surface, struct vec2 place_m, double range_m,
                                    double cell_m)
{
    struct wave_surface water =
        wave_surface_at(&surface->waves, vec2_scale(place_m, 1 / METERS_PER_YARD), CELLS_PER_WAVE * cell_m);
    /* No wave closes over the eye. */
    const double ceiling_m = fmax(surface->eye.z - EYE_CLEARANCE_M, 0) + 0.15 * range_m;
    if (water.height_m > ceiling_m)
        water.height_m = ceiling_m;
    return water;
}

struct wave_surface sea_surface_at(const struct sea_surface *surface, struct vec2 place_m)
{
    const double range_m = vec2_distance(place_m, vec3_level(surface->eye));
    return water_at(surface, place_m, range_m, surface->fineness * (range_m + 3));
}

static double rise_to(const struct sea_surface *surface, double range_m, double height_m)
{
    return (height_m - surface->eye.z) / fmax(range_m, 0.01) - CAMERA_CURVE_PER_M * range_m;
}

static void lift_grid(struct sea_surface *surface)
{
    const size_t columns = surface->columns;
    struct mesh *mesh = &surface->mesh;
    mesh->vertex_count = surface->rings * columns;
    mesh->vertices = memory_new(mesh->vertex_count, sizeof *mesh->vertices);
    surface->skylines = memory_new(mesh->vertex_count, sizeof *surface->skylines);
    for (size_t column = 0; column < columns; column++) {
        const struct vec2 outward =
            vec2_from_bearing(surface->first_deg + surface->step_deg * (double)column);
        double skyline = -1e6;
        for (size_t ring = 0; ring < surface->rings; ring++) {
            const double range_m = surface->radii_m[ring];
            const double cell_m = ring + 1 < surface->rings ? surface->radii_m[ring + 1] - range_m : range_m;
            const struct vec2 offset = vec2_scale(outward, range_m);
            const struct wave_surface water =
                water_at(surface, vec2_add(vec3_level(surface->eye), offset), range_m, cell_m);
            const size_t at = ring * columns + column;
            mesh->vertices[at] = (struct gfx_vertex){
                .position = {(float)offset.x, (float)offset.y, (float)water.height_m},
                .normal = {(float)water.slope.x, (float)water.slope.y, (float)water.crest},
                .extra = {(float)water.significant_m, (float)cell_m}};
            surface->skylines[at] = (float)skyline;
            skyline = fmax(skyline, rise_to(surface, range_m, water.height_m));
            surface->highest_m = fmax(surface->highest_m, water.significant_m);
        }
        surface->top = fmax(surface->top, skyline);
    }
}

/* Cells that nearer waves cover are left out. */
static void join_grid(struct sea_surface *surface)
{
    const uint32_t columns = (uint32_t)surface->columns;
    for (size_t ring = surface->rings - 1; ring-- > 0;) {
        for (uint32_t column = 0; column + 1 < columns; column++) {
            const uint32_t near = (uint32_t)ring * columns + column, far = near + columns;
            bool shows = false;
            for (uint32_t side = 0; side < 2; side++)
                for (uint32_t out = 0; out < 2; out++)
                    shows |= rise_to(surface, surface->radii_m[ring + out],
                                     surface->mesh.vertices[near + out * columns + side].position[2]) >
                             surface->skylines[near + side] - 0.002;
            if (!shows)
                continue;
            mesh_triangle(&surface->mesh, near, near + 1, far + 1);
            mesh_triangle(&surface->mesh, near, far + 1, far);
        }
    }
}

struct sea_surface sea_surface_make(const struct render *render)
{
    const struct camera *camera = render->camera;
    const struct sea_state sea = roughest_nearby(render);
    const struct sector sector = sector_seen(camera);
    struct sea_surface surface = {
        .waves = wave_field_at(render->waves, vec2_scale(vec3_level(camera->eye.origin), 1 / METERS_PER_YARD),
                               render->frame->time_s),
        .eye = camera->eye.origin,
        .nearby_m = sea.height_m,
        .fineness = fineness_for(render, sea),
        .radii_m = memory_new(MAX_RINGS, sizeof(double)),
    };
    surface.rings = choose_radii(&surface, camera, sea, sector, surface.radii_m);
    /* Columns keep their bearings as the head turns. */
    surface.step_deg = 360 / ceil(360 / fmin(angle_to_deg(surface.fineness), WIDEST_COLUMN_DEG));
    surface.first_deg = surface.step_deg * floor(sector.from_deg / surface.step_deg);
    surface.columns = 1 + (size_t)fmax(ceil((sector.to_deg - surface.first_deg) / surface.step_deg), 1);
    lift_grid(&surface);
    join_grid(&surface);
    const struct mesh *mesh = &surface.mesh;
    surface.whole = gfx_mesh_new(gfx_scratch(render->gfx), GFX_TRIANGLES, GFX_LAYOUT_EXACT, mesh->vertices,
                                 mesh->vertex_count, mesh->indices, mesh->index_count);
    surface.pixels = memory_new(mesh->vertex_count, sizeof *surface.pixels);
    for (size_t i = 0; i < mesh->vertex_count; i++)
        surface.pixels[i] =
            camera_project(camera, vec3_add(mesh_point(mesh, i), vec3_raised(vec3_level(surface.eye), 0)));
    return surface;
}

void sea_surface_free(struct sea_surface *surface)
{
    mesh_free(&surface->mesh);
    free(surface->radii_m);
    free(surface->skylines);
    free(surface->pixels);
}

bool sea_surface_touches(const struct sea_surface *surface, const uint32_t corners[3], struct box pixels)
{
    const struct vec3 a = surface->pixels[corners[0]], b = surface->pixels[corners[1]],
                      c = surface->pixels[corners[2]];
    if (MIN(MIN(a.z, b.z), c.z) < CAMERA_NEAR_M)
        return true;
    return MAX(MAX(a.x, b.x), c.x) > pixels.low.x && MIN(MIN(a.x, b.x), c.x) < pixels.high.x &&
           MAX(MAX(a.y, b.y), c.y) > pixels.low.y && MIN(MIN(a.y, b.y), c.y) < pixels.high.y;
}

double sea_surface_cover_m(const struct sea_surface *surface, struct vec3 point)
{
    const struct vec2 eye = vec3_level(surface->eye);
    const double range_m = vec2_distance(eye, vec3_level(point));
    const double across =
        angle_wrap(vec2_bearing(eye, vec3_level(point)) - surface->first_deg) / surface->step_deg;
    if (across >= (double)surface->columns - 1)
        return -range_m;
    size_t ring = 0;
    for (size_t step = 512; step > 0; step /= 2)
        if (ring + step < surface->rings && surface->radii_m[ring + step] < range_m)
            ring += step;
    const float *skyline = &surface->skylines[ring * surface->columns + (size_t)across];
    return (scalar_mix(skyline[0], skyline[1], across - floor(across)) - rise_to(surface, range_m, point.z)) *
           range_m;
}
