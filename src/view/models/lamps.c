/* Lights, as the eye sees them: a point with a halo, and a broken streak on the water. */
#include "draw/billboards.h"
#include "models/draw_list.h"
#include "ood/piloting/rules_lights.h"
#include "sea/surface.h"
#include "shape/noise.h"

enum {
    STREAK_DASHES = 18
};

#define LEAST_DASH_PX 5.0
#define NOMINAL_VISIBILITY_M (10 * METERS_PER_NAUTICAL_MILE)
#define OPTICAL_DEPTH_AT_VISIBILITY 3.0 /* 5% gets through */

struct vec3 lamp_color(enum navaid_color color)
{
    static const struct vec3 colors[] = {[NAVAID_WHITE] = {1.0, 0.95, 0.84},
                                         [NAVAID_RED] = {1.0, 0.13, 0.08},
                                         [NAVAID_GREEN] = {0.08, 1.0, 0.42},
                                         [NAVAID_YELLOW] = {1.0, 0.72, 0.08}};
    return colors[color == NAVAID_BLACK ? NAVAID_WHITE : color];
}

void lamp_add_working_light(const struct instance *instance, struct vec3 place, struct draw_list *list)
{
    draw_list_add_lamp(list, instance, place, vec3_of(0.56, 0.41, 0.21), 2);
}

void instance_add_lamps(const struct instance *instance, const struct render *render, bool under_way,
                        struct draw_list *list)
{
    static const struct {
        enum light_kind kind;
        enum navaid_color color;
    } lights[] = {[LAMP_MASTHEAD] = {LIGHT_MASTHEAD, NAVAID_WHITE},
                  [LAMP_PORT] = {LIGHT_PORT, NAVAID_RED},
                  [LAMP_STARBOARD] = {LIGHT_STARBOARD, NAVAID_GREEN},
                  [LAMP_STERN] = {LIGHT_STERN, NAVAID_WHITE},
                  [LAMP_ANCHOR] = {LIGHT_ALL_ROUND, NAVAID_WHITE}};
    const struct model *model = instance->model;
    const struct vec3 eye = transform_local(&instance->transform, render->camera->eye.origin);
    for (size_t i = 0; i < model->lamp_count; i++) {
        const struct model_lamp *lamp = &model->lamps[i];
        if (lamp->kind == LAMP_DECK)
            lamp_add_working_light(instance, lamp->position, list);
        else if (lamp->kind <= LAMP_ANCHOR && under_way != (lamp->kind == LAMP_ANCHOR) &&
                 rules_light_shows(lights[lamp->kind].kind, angle_to_deg(atan2(eye.x, eye.y))))
            draw_list_add_lamp(list, instance, lamp->position, lamp_color(lights[lamp->kind].color),
                               rules_light_range_nm(lights[lamp->kind].kind, model->high.y - model->low.y));
    }
}

/* Returns how many powers of ten the light is above the faintest visible, by Allard's law. */
static double brilliance(const struct lamp *lamp, double distance_m, double visibility_m)
{
    const double range_m = lamp->range_nm * METERS_PER_NAUTICAL_MILE;
    return 2 * log10(range_m / fmax(distance_m, 1)) +
           OPTICAL_DEPTH_AT_VISIBILITY * M_LOG10E *
               (range_m / NOMINAL_VISIBILITY_M - distance_m / visibility_m);
}

static void add_streak(struct mesh *billboards, const struct render *render, const struct lamp *lamp,
                       double radius_px, double level)
{
    const struct camera *camera = render->camera;
    const struct vec3 foot = vec3_raised(vec3_level(lamp->position), 0);
    const double distance_m = render_distance_m(render, foot), pixel_m = distance_m * camera_pixel(camera);
    const double length_m = 1.2 * lamp->position.z + distance_m * (0.012 + 0.022 * level);
    const double widening = sqrt(camera->magnification);
    const int dashes = (int)scalar_clamp(length_m / (LEAST_DASH_PX * pixel_m), 2, STREAK_DASHES * widening);
    const double dash_m = length_m / dashes, seed = 0.37 * lamp->color.y + lamp->range_nm + 0.01 * foot.x;
    for (int i = 0; i < dashes; i++) {
        const double part = (i + 0.5) / dashes, flicker = noise_at(seed + 7 * i, 3.5 * render->frame->time_s);
        const double sway = noise_at(seed + 5 * i + 900, 2.5 * render->frame->time_s) - 0.5;
        const double width_px = widening * radius_px * (0.5 + 0.7 * part + 0.5 * flicker);
        const struct vec3 below = vec3_step(vec3_of(foot.x, foot.y, -part * length_m), camera->eye.right,
                                            sway * width_px * pixel_m);
        /* It is brought in front of the crests, which would otherwise hide it. */
        const double nearer =
            fmin((render->surface->highest_m * 0.7 - below.z) / (camera->eye.origin.z - below.z), 0.9);
        const double part_nearer = render->surface->highest_m > SURFACE_HIDING_HEIGHT_M ? nearer : 0;
        struct billboard dash = billboards_glow(
            camera, GLOW_SPOT, camera_toward_eye(camera, below, part_nearer), width_px,
            vec3_scale(lamp->color, level * (0.12 + 0.55 * flicker * flicker) * (1 - part * part)));
        dash.up = vec3_of(0, 0, (1 - part_nearer) * 1.1 * dash_m);
        dash.reflected = true;
        billboards_add(billboards, dash);
    }
}

static void add_lamp(struct mesh *billboards, const struct render *render, const struct lamp *lamp,
                     bool reflects)
{
    const struct camera *camera = render->camera;
    const double distance_m = render_distance_m(render, lamp->position), visibility_m = render->visibility_m;
    const double fog = scalar_smoothstep(LIGHTS_VISIBILITY_M, 400, visibility_m),
                 darkness = render->lighting->darkness;
    /* Daylight drowns all but the brightest, and those burn by day only in fog. */
    const double power = brilliance(lamp, distance_m, visibility_m) - 4.5 * (1 - darkness) * (1 - darkness);
    const double level = scalar_smoothstep(-0.15, 0.1, power) * fmin(0.6 + 0.25 * power, 1) *
                         fmax(scalar_smoothstep(0, 0.3, darkness), fog);
    const double hidden_m = camera_hull_down_m(camera, lamp->position);
    if (level <= 0 || (hidden_m > 0 && lamp->position.z < hidden_m) ||
        !camera_sees(camera, lamp->position, 0.05 * distance_m))
        return;
    const double scale = fmax(camera->height / 720.0, 0.85) * pow(camera->magnification, 0.15),
                 radius_px = scale * (2.2 + 0.5 * fmin(power, 4));
    const struct vec3 front =
        camera_toward_eye(camera, lamp->position, fmin(lamp->clearance_m / distance_m + 0.01, 0.3));
    billboards_add(billboards,
                   billboards_glow(camera, GLOW_HALO, front, radius_px * (2.5 + power * (0.7 + 2 * fog)),
                                   vec3_scale(lamp->color, 0.55 * level)));
    billboards_add(billboards, billboards_glow(camera, GLOW_SPOT, front, radius_px,
                                               vec3_scale(lamp->color, 1.3 * level)));
    if (power > 0.5 && hidden_m == 0 && reflects)
        add_streak(billboards, render, lamp, radius_px, darkness * scalar_smoothstep(0, 2.5, power));
}

void lamps_draw(const struct draw_list *list, const struct render *render)
{
    const bool reflects = render->assets->quality != VIEW_QUALITY_LOW && !list->unreflected;
    struct mesh billboards = {0};
    for (size_t i = 0; i < list->lamp_count; i++)
        add_lamp(&billboards, render, &list->lamps[i], reflects);
    billboards_draw(render, &billboards, render->assets->glows, GFX_DEPTH_TEST);
}
