#include "sea/wake.h"

#include "ood/base/memory.h"

#define RACE_M_S 2.5
#define RACE_REPEAT_S 20.0 /* Short, or the pattern would sweep sideways as the race swings */
#define YOUNG_WAKE_S 24.0
#define SPREAD 0.03
#define STRAIGHT_WAKE_SEEN_M 6000.0
#define LEAST_WAKE_PX2 0.3 /* Its area on the screen */

/* A cut across a wake. */
struct rib {
    struct vec2 middle, right;
    struct vec2 drift; /* Of the water, which carries the pattern */
    double half_width_m;
    double middle_foam, edge_foam, bubbles, opacity;
};

static const double rib_points[] = {-1, -0.66, -0.3, 0.3, 0.66, 1};

static void add_rib(struct mesh *foam, struct rib rib)
{
    for (size_t i = 0; i < COUNT_OF(rib_points); i++) {
        const double across = rib_points[i];
        const bool outside = fabs(across) == 1, middle = fabs(across) < 0.5;
        const struct vec2 place = vec2_add(rib.middle, vec2_scale(rib.right, across * rib.half_width_m));
        mesh_add(foam, (struct vertex){
                           .position = vec3_raised(place, 0.02),
                           .normal = {0, 0, 1},
                           .uv = vec2_scale(vec2_sub(place, rib.drift), 1 / FOAM_TILE_M),
                           .alpha = outside ? 0 : rib.opacity,
                           .extra = {middle ? rib.middle_foam : rib.edge_foam,
                                     rib.bubbles * (middle ? 1 : 0.6), 0.75},
                       });
    }
}

static struct vec2 water_drift(const struct render *render)
{
    return vec2_scale(render->current_m_s, fmod(render->frame->time_s, 600));
}

static struct rib trail_rib(double time_s, const struct motion *point, const struct render *render,
                            struct wake_shape shape)
{
    const double age_s = fmax(render->frame->time_s - time_s, 0);
    const double speed_kn = fabs(point->ahead_ft_s / FEET_PER_SECOND_PER_KNOT);
    const double strength = scalar_smoothstep(-2, 13, speed_kn) * scalar_smoothstep(0.2, 2, speed_kn);
    const struct vec2 forward = vec2_from_bearing(point->heading_deg);
    const struct vec2 stern =
        vec2_sub(vec2_scale(point->position, METERS_PER_YARD), vec2_scale(forward, shape.abaft_m));
    return (struct rib){
        .middle = vec2_add(stern, vec2_scale(render->current_m_s, age_s)),
        .right = vec2_right(forward),
        .half_width_m = shape.core_m + shape.spread_m * (0.55 + 0.2 * sqrt(age_s)),
        .drift = water_drift(render),
        .middle_foam = shape.whiteness * strength * (0.3 * exp(-age_s / 16) + 0.5 * exp(-age_s / 350)),
        .edge_foam = shape.whiteness * strength * (0.2 * exp(-age_s / 20) + 0.62 * exp(-age_s / 400)),
        .bubbles = strength * exp(-age_s / 140),
        .opacity = strength * scalar_smoothstep(TRAIL_SPAN_S - 2 * TRAIL_STEP_S, 0.5 * TRAIL_SPAN_S, age_s),
    };
}

void wake_add_trail(struct mesh *foam, const struct render *render, struct wake_shape shape)
{
    const struct view_frame *frame = render->frame;
    if (!frame->trail || !frame->trail->started)
        return;
    size_t ribs = 0;
    for (size_t i = 0; i < TRAIL_POINTS && frame->trail->times_s[i] < frame->time_s - 0.5; i++) {
        /* An old wake changes little along its length, so it needs fewer ribs. */
        const double time_s = frame->trail->times_s[i], age_s = frame->time_s - time_s;
        const long step = age_s > 2 * YOUNG_WAKE_S ? 4 : age_s > YOUNG_WAKE_S ? 2 : 1;
        if (lround(time_s / TRAIL_STEP_S) % step != 0)
            continue;
        add_rib(foam, trail_rib(time_s, &frame->trail->motions[i], render, shape));
        ribs++;
    }
    struct rib newest = trail_rib(frame->time_s, &frame->motion, render, shape);
    add_rib(foam, newest);
    newest.middle =
        vec2_add(newest.middle, vec2_scale(vec2_from_bearing(frame->motion.heading_deg), shape.fade_m));
    newest.opacity = 0;
    add_rib(foam, newest);
    mesh_grid(foam, ribs + 2, COUNT_OF(rib_points));
}

void wake_add_straight(struct mesh *foam, const struct render *render, struct vec3 center, double heading_deg,
                       struct vec2 size, double speed_kn)
{
    /* In her lengths from her center, then in wake lengths from her stern. */
    static const double hull_ribs[] = {0.53, 0.44, 0.25, -0.1, -0.5}, wake_ribs[] = {0.08, 0.25, 0.55, 1};
    static const double hull_widths[] = {0.15, 0.5, 0.85, 0.95, 0.9};
    const double strength = scalar_smoothstep(-3, 11, fabs(speed_kn)),
                 wake_m = fabs(speed_kn) * (1.5 + 0.9 * size.x);
    const double distance_m = render_distance_m(render, center),
                 pixel_m = distance_m * camera_pixel(render->camera);
    const double area_m2 = 2 * size.x * (size.y + wake_m) * fabs(render->camera->eye.origin.z) / distance_m;
    if (fabs(speed_kn) < 0.5 || distance_m > STRAIGHT_WAKE_SEEN_M ||
        area_m2 < LEAST_WAKE_PX2 * pixel_m * pixel_m || !camera_sees(render->camera, center, wake_m + size.y))
        return;
    const struct vec2 forward = vec2_from_bearing(speed_kn < 0 ? heading_deg + 180 : heading_deg);
    const size_t count = COUNT_OF(hull_ribs) + COUNT_OF(wake_ribs);
    for (size_t i = 0; i < count; i++) {
        const bool astern = i >= COUNT_OF(hull_ribs);
        const double part = astern ? wake_ribs[i - COUNT_OF(hull_ribs)] : 0;
        const double ahead_m = astern ? -0.5 * size.y - part * wake_m : hull_ribs[i] * size.y;
        const struct rib rib = {
            .middle = vec2_add(vec3_level(center), vec2_scale(forward, ahead_m)),
            .right = vec2_scale(vec2_right(forward), -1), /* The ribs run aft */
            .half_width_m = astern ? size.x * (0.9 + part) + SPREAD * part * wake_m : size.x * hull_widths[i],
            .drift = water_drift(render),
            .middle_foam = strength * (0.86 - 0.42 * sqrt(part)),
            .edge_foam = strength * (i < 3 ? 0.92 : 0.72 - 0.15 * part),
            .bubbles = strength * (1 - part),
            .opacity = i == 0 ? 0 : fmin(2 * strength, 1) * (1 - part * part),
        };
        add_rib(foam, rib);
    }
    mesh_grid(foam, count, COUNT_OF(rib_points));
}

void wake_add_race(struct mesh *foam, const struct render *render, struct line race, double width_m,
                   double strength)
{
    static const double parts[] = {0, 0.1, 0.3, 0.6, 1};
    if (strength < 0.02 || line_length(race) == 0)
        return;
    const struct vec2 along = vec2_from_bearing(line_bearing(race));
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        const double part = parts[i];
        add_rib(foam,
                (struct rib){
                    .middle = vec2_mix(race.from, race.to, part),
                    .right = vec2_right(along),
                    .drift = vec2_add(
                        race.from, vec2_scale(along, RACE_M_S * fmod(render->frame->time_s, RACE_REPEAT_S))),
                    .half_width_m = width_m * (0.55 + 0.9 * part),
                    .middle_foam = (0.45 + 0.5 * strength) * (1 - 0.45 * part),
                    .edge_foam = (0.4 + 0.35 * strength) * (1 - 0.25 * part),
                    .bubbles = sqrt(strength) * (1 - 0.3 * part),
                    .opacity = i == 0 ? 0 : fmin(3 * strength, 1) * (1 - part * part),
                });
    }
    mesh_grid(foam, COUNT_OF(parts), COUNT_OF(rib_points));
}
