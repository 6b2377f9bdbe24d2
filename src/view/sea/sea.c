#include "sea/sea.h"

#include "ood/world/seaway.h"

#define LONG_WAVES_REPEAT_S 17.0
#define GUST_TILE_M 900.0 /* As in sea.glsl */
#define BREAKING_FROM_KN 16.0
#define RIPPLE_TILE_M 37.0
#define CHOP_DEG 20.0    /* The first layer runs so far right of the wind */
#define FOAM_DRIFT 0.035 /* As a part of the wind's speed */

/* sea.glsl scales each texture, and every scale of it repeats in so many tiles. */
#define RIPPLE_REPEAT 8.0
#define FOAM_REPEAT 16.0

#define STRETCH_MARGIN_PX 12.0 /* A coarse target draws a row or two beyond what it shows */

#define COVERED_M 0.6 /* Foam fades out by this far behind a crest */

/* A model does not say how deep it floats. */
#define DRAFT_PER_BEAM 0.33
#define LEAST_DRAFT_M 1.2

struct sea sea_make(const struct assets *assets, struct gfx_store *store)
{
    return (struct sea){ripples_paint(assets, store), foam_paint(assets, store), mist_paint(store)};
}

/* Returns the eye's place in a pattern that drifts downwind, in tiles along the pattern and to its left. */
static struct vec2 place_in_pattern(const struct render *render, double off_wind_deg, double tile_m,
                                    double drift_m_s, double repeat)
{
    const struct vec2 downwind = vec2_from_bearing(render->conditions->weather.wind.bearing_deg + 180 +
                                                   off_wind_deg),
                      eye = vec3_level(render->camera->eye.origin);
    return (struct vec2){fmod((vec2_dot(eye, downwind) - drift_m_s * render->frame->time_s) / tile_m, repeat),
                         fmod(vec2_cross(downwind, eye) / tile_m, repeat)};
}

static void set_patterns(struct gfx_node *node, const struct render *render)
{
    const struct flow wind = render->conditions->weather.wind;
    const double time_s = render->frame->time_s, wind_m_s = vec2_length(render->wind_m_s);
    const double growth = 1 + fmin(wind.speed_kn, 40) / 100, tile_m = RIPPLE_TILE_M * growth;
    uniform_vec4(node, "u_wind", vec3_raised(vec2_from_bearing(wind.bearing_deg + 180), wind.speed_kn),
                 1 / tile_m);
    const struct vec2 axis = vec2_from_bearing(wind.bearing_deg + 180 + CHOP_DEG);
    gfx_node_uniform(node, "u_axis", (const float[]){(float)axis.x, (float)axis.y}, 2);
    const struct vec2 chop = place_in_pattern(render, CHOP_DEG, tile_m, 0.3, RIPPLE_REPEAT),
                      swell = place_in_pattern(render, CHOP_DEG - 45, tile_m, 0.5, RIPPLE_REPEAT);
    uniform_vec4(node, "u_tiles", vec3_raised(chop, swell.x + 0.37), swell.y + 0.61);
    const double chop_rad = 2 * M_PI * time_s / (1.6 * sqrt(growth)),
                 swell_rad = 2 * M_PI * time_s / (2.4 * sqrt(growth));
    uniform_vec4(node, "u_phases", vec3_of(cos(chop_rad), sin(chop_rad), cos(swell_rad)), sin(swell_rad));
    uniform_vec3(node, "u_gusts",
                 vec3_raised(place_in_pattern(render, CHOP_DEG, GUST_TILE_M, 0.3 * wind_m_s, 1),
                             fmod(time_s / LONG_WAVES_REPEAT_S, 1)));
    uniform_vec3(node, "u_foam",
                 vec3_raised(place_in_pattern(render, 0, FOAM_TILE_M, FOAM_DRIFT * wind_m_s, FOAM_REPEAT),
                             1 / FOAM_TILE_M));
}

static struct gfx_mesh *share_surface(const struct render *render, struct mesh *triangles)
{
    /* Even an empty part is drawn, so that the driver compiles its shader before it is needed. */
    if (triangles->index_count == 0)
        mesh_triangle(triangles, 0, 0, 0);
    struct gfx_mesh *part = gfx_mesh_share(gfx_scratch(render->gfx), GFX_TRIANGLES, render->surface->whole,
                                           triangles->indices, triangles->index_count);
    mesh_free(triangles);
    return part;
}

static struct gfx_mesh *surface_within(const struct render *render, struct box pixels)
{
    const struct mesh *whole = &render->surface->mesh;
    struct mesh part = {0};
    for (const uint32_t *corners = whole->indices; corners < whole->indices + whole->index_count;
         corners += 3)
        if (sea_surface_touches(render->surface, corners, box_grow(pixels, STRETCH_MARGIN_PX)))
            mesh_triangle(&part, corners[0], corners[1], corners[2]);
    return share_surface(render, &part);
}

void sea_draw(const struct sea *sea, const struct render *render, struct gfx_texture *reflection,
              const struct box *pixels)
{
    const double wind_kn = render->conditions->weather.wind.speed_kn;
    const bool breaks = wind_kn > BREAKING_FROM_KN;
    const struct gfx_material material = {render->assets->programs[breaks ? PROGRAM_ROUGH_SEA : PROGRAM_SEA],
                                          {sea->ripples, reflection, breaks ? sea->foam : NULL},
                                          GFX_DEPTH_IGNORE,
                                          false,
                                          true};
    struct gfx_node *node = gfx_camera_add(
        render->pass, pixels ? surface_within(render, *pixels) : render->surface->whole, &material);
    set_patterns(node, render);
    uniform_vec3(node, "u_screen",
                 vec3_of(render->camera->width, render->camera->height, render->surface->nearby_m));
}

double sea_top(const struct render *render)
{
    const struct camera *camera = render->camera;
    /* A sight line rises faster on the screen toward its corners, and when the head is bowed. */
    const double crests = 1.5 * render->surface->top / (camera->half_height * fmax(camera->eye.up.z, 0.1));
    return fmin(camera_highest_sea(camera) + ceil(crests * camera->height) / camera->height, 1);
}

static bool is_visible(const struct gfx_vertex *const corners[3], const void *camera)
{
    const struct vec3 first = vec3_from_floats(corners[0]->position);
    const double reach_m = vec3_length(vec3_sub(vec3_from_floats(corners[1]->position), first)) +
                           vec3_length(vec3_sub(vec3_from_floats(corners[2]->position), first));
    return corners[0]->color[3] + corners[1]->color[3] + corners[2]->color[3] > 0.06F &&
           camera_sees(camera, first, reach_m);
}

void sea_lift_foam(struct mesh *foam, const struct sea_surface *surface)
{
    if (surface->highest_m == 0)
        return;
    for (struct gfx_vertex *vertex = foam->vertices; vertex < foam->vertices + foam->vertex_count; vertex++) {
        const struct wave_surface water =
            sea_surface_at(surface, vec3_level(vec3_from_floats(vertex->position)));
        vertex->position[2] += (float)water.height_m;
        if (water.significant_m > SURFACE_HIDING_HEIGHT_M)
            vertex->color[3] *= (float)scalar_smoothstep(
                COVERED_M, 0.1, sea_surface_cover_m(surface, vec3_from_floats(vertex->position)));
    }
}

void sea_draw_foam(const struct sea *sea, const struct render *render, const struct mesh *foam)
{
    struct mesh shown = mesh_duplicate(foam);
    shown.index_count = mesh_select(&shown, is_visible, render->camera, shown.indices);
    render_draw(render, &shown,
                &(struct gfx_material){
                    render->assets->programs[PROGRAM_FOAM], {sea->foam}, GFX_DEPTH_TEST, true, true});
}

void sea_draw_depth(const struct render *render, struct line spared, double clear_m, struct box pixels)
{
    const struct sea_surface *surface = render->surface;
    if (surface->highest_m <= SURFACE_HIDING_HEIGHT_M)
        return;
    const struct mesh *whole = &surface->mesh;
    struct mesh rough = {0};
    for (const uint32_t *corners = whole->indices; corners < whole->indices + whole->index_count;
         corners += 3) {
        const struct gfx_vertex *first = &whole->vertices[corners[0]];
        const struct vec2 place = vec3_level(vec3_add(surface->eye, vec3_from_floats(first->position)));
        if (first->extra[0] > SURFACE_HIDING_HEIGHT_M && sea_surface_touches(surface, corners, pixels) &&
            vec2_distance(place, line_nearest(spared, place)) >= clear_m)
            mesh_triangle(&rough, corners[0], corners[1], corners[2]);
    }
    gfx_camera_add(render->pass, share_surface(render, &rough),
                   &(struct gfx_material){
                       render->assets->programs[PROGRAM_SEA_DEPTH], {NULL}, GFX_DEPTH_WRITE, true, true});
}

struct transform sea_float(const struct render *render, struct transform still, struct vec2 size_m,
                           const struct motion *motion)
{
    if (render->conditions->weather.wind.speed_kn == 0)
        return still;
    const struct hull hull = {.length_ft = size_m.y / METERS_PER_FOOT,
                              .beam_ft = size_m.x / METERS_PER_FOOT,
                              .draft_ft = fmax(DRAFT_PER_BEAM * size_m.x, LEAST_DRAFT_M) / METERS_PER_FOOT};
    const struct motion moored =
        motion_steady(vec2_scale(vec3_level(still.origin), 1 / METERS_PER_YARD),
                      vec2_bearing((struct vec2){0, 0}, vec3_level(still.forward)), 0);
    const struct seaway_motion ride =
        seaway_motion_at(render->waves, &hull, motion ? motion : &moored, render->frame->time_s);
    still.origin.z += ride.heave_m;
    return transform_turned(still, 0, ride.pitch_deg, ride.roll_deg);
}
