/* Draws land cover as billboards, with the lights of its houses. */
#include <glib.h>

#include "draw/billboards.h"
#include "draw/skyline.h"
#include "land/cover_view.h"
#include "ood/base/memory.h"
#include "shape/noise.h"

enum {
    TOWN_LIGHTS = 24 /* At most, on each billboard */
};

#define UNLIT_PX 12.0 /* Houses that are shorter on the screen show only their street lamps */

/* Returns the part of a patch's height that the skyline hides. */
static double under_skyline(const struct visible_patch *visible, const struct render *render)
{
    if (!render->skyline)
        return 0;
    struct sighting feet[2], tops[2];
    for (int end = 0; end < 2; end++) {
        const double across = end ? visible->right : visible->left;
        feet[end] = skyline_sight(render->skyline, cover_point(visible, render, across, 0));
        tops[end] = skyline_sight(render->skyline, cover_point(visible, render, across, 1));
    }
    const float floor = skyline_floor(render->skyline, feet, COUNT_OF(feet));
    if (floor == -INFINITY)
        return 0;
    return fminf((floor - feet[0].slope) / (tops[0].slope - feet[0].slope),
                 (floor - feet[1].slope) / (tops[1].slope - feet[1].slope));
}

static void add_billboard(struct mesh *billboards, const struct render *render,
                          const struct visible_patch *visible, double low, struct vec3 light)
{
    const struct cover_patch *patch = visible->patch;
    const double middle = (visible->left + visible->right) / 2;
    const struct vec3 center = cover_point(visible, render, middle, (1 + low) / 2);
    billboards_add(billboards,
                   (struct billboard){
                       .center = center,
                       .right = vec3_sub(cover_point(visible, render, visible->right, (1 + low) / 2), center),
                       .up = {0, 0, patch->height_m * (1 - low) / 2},
                       .picture = {{patch->flipped ? 1 - visible->left : visible->left,
                                    ((double)patch->picture + 0.02 + 0.94 * low) / COVER_COUNT},
                                   {patch->flipped ? 1 - visible->right : visible->right,
                                    ((double)patch->picture + 0.96) / COVER_COUNT}},
                       .tint = vec3_times(patch->tint, light),
                       .opacity = visible->opacity,
                       .hazed = true,
                   });
}

/* Town lights are steady, dim and never red or green, so that an aid's light stands out. */
static void add_lights(struct mesh *glows, const struct render *render, const struct visible_patch *visible)
{
    const struct cover_patch *patch = visible->patch;
    const struct camera *camera = render->camera;
    const double level = scalar_smoothstep(0.3, 0.9, render->lighting->darkness) * visible->opacity *
                         scalar_smoothstep(0.9, 0, visible->distance_m / render->visibility_m);
    if (level == 0 || (patch->picture != COVER_HOUSES && patch->picture != COVER_BLOCKS))
        return;
    const struct vec2 sight =
        vec2_scale(vec3_level(vec3_sub(patch->foot, camera->eye.origin)), 1 / visible->distance_m);
    const int32_t seed = (int32_t)fmod(7 * patch->foot.x + 131 * patch->foot.y, 1e9);
    const double height_px = patch->height_m / (visible->distance_m * camera_pixel(camera));
    for (int i = 0; i < TOWN_LIGHTS; i++) {
        /* A distant town gets fewer lights, or they would add up to a white bar. */
        const double room = scalar_clamp((height_px - UNLIT_PX) / 5 - i, 0, 1);
        if (room == 0)
            return;
        const struct vec3 along = vec3_raised(
            vec2_scale(vec2_right(sight), patch->half_width_m * (1.5 * noise_hash(seed, i) - 0.75)),
            patch->height_m * (0.2 + 0.45 * noise_hash(seed, i + 10)) - render->tide_m);
        const struct vec3 place = vec3_mix(vec3_add(patch->foot, along), camera->eye.origin, 0.05);
        const struct vec3 color =
            vec3_mix(vec3_of(1, 0.66, 0.3), vec3_of(0.9, 0.92, 0.9), noise_hash(seed, i + 20));
        billboards_add(
            glows,
            billboards_glow(camera, GLOW_SPOT, place,
                            2.2 * pow(camera->magnification, 0.15) * fmax(camera->height / 720.0, 1),
                            vec3_scale(color, level * room * (0.45 + 0.55 * noise_hash(seed, i + 30)))));
    }
}

void cover_draw(const struct cover_view *view, const struct render *render)
{
    if (view->cover->count == 0)
        return;
    const struct vec3 front_lit = lighting_tint(render->lighting, 0.85),
                      back_lit = lighting_tint(render->lighting, 0.15);
    struct mesh billboards = {0}, glows = {0};
    for (size_t i = view->count; i-- > 0;) {
        const struct visible_patch *visible = &view->items[i];
        const double low = visible->opacity > 0 ? fmax(visible->low, under_skyline(visible, render)) : 1;
        if (low >= 1)
            continue;
        const struct vec2 sight = vec3_level(vec3_sub(visible->patch->foot, render->camera->eye.origin));
        const double against = vec2_dot(sight, vec3_level(render->lighting->key)) / visible->distance_m;
        add_billboard(&billboards, render, visible, low, vec3_mix(front_lit, back_lit, 0.5 + 0.5 * against));
        add_lights(&glows, render, visible);
    }
    billboards_draw(render, &billboards, view->cover->pictures, GFX_DEPTH_WRITE);
    billboards_draw(render, &glows, render->assets->glows, GFX_DEPTH_TEST);
}
