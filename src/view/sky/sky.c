#include "sky/sky.h"

#include "ood/base/memory.h"

enum {
    DOME_SECTORS = 36
};

struct weather sky_weather(struct weather weather)
{
    weather.cloud = fmin(weather.cloud * (1 + 1.75 * scalar_smoothstep(18, 38, weather.wind.speed_kn)), 1);
    return weather;
}

struct sky sky_make(const struct assets *assets, struct gfx_store *store)
{
    /* The dome reaches down to the edge of the sea, even for the highest eye. */
    static const double heights_deg[] = {-2.2, 0.2, 2, 6.5, 14, 23, 34, 46, 59, 74, 90};
    const size_t fineness = assets->quality == VIEW_QUALITY_HIGH ? 4 : 1, sectors = DOME_SECTORS * fineness,
                 rings = (COUNT_OF(heights_deg) - 1) * fineness + 1;
    struct mesh dome = {0};
    for (size_t ring = 0; ring < rings; ring++) {
        const double height = angle_to_rad(scalar_mix(heights_deg[ring / fineness],
                                                      heights_deg[(ring + fineness - 1) / fineness],
                                                      (double)(ring % fineness) / (double)fineness));
        for (size_t sector = 0; sector <= sectors; sector++) {
            const struct vec2 level = vec2_from_bearing(360.0 * (double)sector / (double)sectors);
            mesh_add(&dome,
                     (struct vertex){.position = vec3_raised(vec2_scale(level, cos(height)), sin(height))});
        }
    }
    mesh_grid(&dome, rings, sectors + 1);
    return (struct sky){
        .stars = celestial_make_stars(), .dome = mesh_finish(&dome, store), .cumulus = cumulus_paint(store)};
}

void sky_draw_dome(const struct sky *sky, const struct render *render)
{
    const struct gfx_material material = {
        render->assets->programs[PROGRAM_SKY], {render->assets->grain}, GFX_DEPTH_IGNORE, false, false};
    struct gfx_node *node = gfx_camera_add(render->pass, sky->dome, &material);
    uniform_vec3(node, "u_cloud_lit", render->lighting->cloud_lit);
    uniform_vec3(node, "u_cloud_shade", render->lighting->cloud_shade);
    uniform_vec3(node, "u_layer", vec3_raised(cumulus_drift(render), render->conditions->weather.cloud));
}

void sky_draw_bodies(const struct sky *sky, const struct render *render)
{
    celestial_draw(sky->stars, render);
    cumulus_draw(&sky->cumulus, render);
}
