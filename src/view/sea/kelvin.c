/* Kelvin's pattern: the waves that keep pace with a ship. A wave that runs at an angle to her track has its
 * crests on a known curve, and all of them end within 19.5 degrees of it. Each crest is drawn as a ribbon,
 * which shows by its slope. The pattern is laid along her track, so it bends where she has turned. */
#include "ood/base/memory.h"
#include "sea/wake.h"

enum {
    CRESTS = 14
};

#define SLOWEST_KN 4.0
#define LEAST_LENGTH_PX 1.3 /* A wave that is shorter than this on the screen is left out */
#define LEAST_DARK_LENGTH_PX 7.0
#define STEEPEST 0.27

/* Points along a crest, in wavelengths of the transverse waves for each crest astern. The diverging wave runs
 * out to the cusp at 35 degrees, and fades a little beyond it. */
static const struct crest_point {
    double angle_deg, beyond, strength;
} crest_points[] = {{62, 0, 0}, {54, 0, 0.55}, {46, 0, 0.9}, {35.26, 0, 1}, {35.26, 1, 0}};

/* Across a ribbon from its after edge, in its own wavelengths, with its slope and height. */
static const struct vec3 profile[] = {
    {-0.5, 0, 0}, {-0.22, 1, 0.55}, {0, 0, 1}, {0.22, -1, 0.55}, {0.5, 0, 0}};

/* Returns where her bow was when it was `astern_m` back along her track, carried on by the current. */
static struct transform track_at(const struct kelvin_source *source, const struct render *render,
                                 double astern_m)
{
    struct motion then = *source->motion;
    const double ago_s = astern_m / (source->speed_kn * METERS_PER_SECOND_PER_KNOT);
    if (source->trail) {
        double later_s = render->frame->time_s;
        const double wanted_s = later_s - ago_s;
        for (size_t i = TRAIL_POINTS; i-- > 0 && later_s > wanted_s;) {
            const double earlier_s = source->trail->times_s[i];
            if (earlier_s >= later_s)
                continue;
            then = motion_mix(&then, &source->trail->motions[i],
                              fmin((later_s - wanted_s) / (later_s - earlier_s), 1));
            later_s = earlier_s;
        }
    } else {
        then = motion_after(source->motion, -ago_s);
    }
    const struct vec2 drift = vec2_scale(render->current_m_s, source->trail ? ago_s : 0);
    const struct vec2 bow =
        vec2_advance(vec2_scale(then.position, METERS_PER_YARD), then.heading_deg, source->bow_m);
    return transform_at(vec3_raised(vec2_add(bow, drift), 0), then.heading_deg);
}

static void add_crest(struct mesh *foam, const struct render *render, const struct kelvin_source *source,
                      double number, double side, double slope)
{
    const double transverse_m =
        2 * M_PI * pow(source->speed_kn * METERS_PER_SECOND_PER_KNOT, 2) / GRAVITY_M_S2;
    for (size_t i = 0; i < COUNT_OF(crest_points); i++) {
        const struct crest_point *point = &crest_points[side < 0 ? i : COUNT_OF(crest_points) - 1 - i];
        const double sine = sin(angle_to_rad(point->angle_deg)), cosine = cos(angle_to_rad(point->angle_deg));
        const double length_m = transverse_m * cosine * cosine,
                     beyond_m = point->beyond * length_m * cbrt(number);
        const double astern_m = number * transverse_m * cosine * (1 + sine * sine) + beyond_m * sine;
        const double abeam_m = number * length_m * sine + beyond_m * cosine + 0.5 * source->beam_m;
        const struct transform track = track_at(source, render, astern_m);
        const struct vec3 way = transform_direction(&track, vec3_of(side * sine, cosine, 0));
        const struct vec3 middle = transform_point(&track, vec3_of(side * abeam_m, 0, 0));
        for (size_t j = 0; j < COUNT_OF(profile); j++) {
            struct vec3 place = vec3_step(middle, way, profile[j].x * length_m);
            place.z = slope * point->strength * profile[j].z * length_m / (2 * M_PI);
            const struct vec3 normal =
                vec3_step(vec3_of(0, 0, 1), way, -slope * point->strength * profile[j].y);
            const double breaking =
                profile[j].z == 1 ? scalar_smoothstep(0.1, 0.3, slope * point->strength) : 0;
            mesh_add(foam, (struct vertex){.position = place,
                                           .normal = vec3_unit(normal),
                                           .uv = vec2_scale(vec3_level(place), 1 / FOAM_TILE_M),
                                           .alpha = profile[j].z > 0 && point->strength > 0,
                                           .extra = {0.6 * breaking, 0, 0, 1}});
        }
    }
    mesh_grid(foam, COUNT_OF(crest_points), COUNT_OF(profile));
}

void wake_add_kelvin(struct mesh *foam, const struct render *render, const struct kelvin_source *source)
{
    if (source->speed_kn < SLOWEST_KN || render->assets->quality == VIEW_QUALITY_LOW)
        return;
    const double speed_m_s = source->speed_kn * METERS_PER_SECOND_PER_KNOT;
    const double transverse_m = 2 * M_PI * speed_m_s * speed_m_s / GRAVITY_M_S2;
    /* A beamy hull makes steep waves, and they drown in a rough sea. */
    const double slope =
        STEEPEST * fmin(3.5 * source->beam_m / transverse_m, 1) *
        scalar_smoothstep(SLOWEST_KN, 12, source->speed_kn) *
        scalar_smoothstep(3, 0.5, wave_field_state(render->waves, source->motion->position).height_m);
    const double least_px = render_detail_limit(render, LEAST_LENGTH_PX, LEAST_DARK_LENGTH_PX);
    for (int crest = 0; crest < CRESTS && slope > 0.01; crest++) {
        const double number = crest + 0.75, astern_m = number * transverse_m;
        const struct vec3 middle = track_at(source, render, astern_m).origin;
        const double distance_m = render_distance_m(render, middle);
        const double length_px = transverse_m * (render->camera->eye.origin.z + 0.03 * distance_m) /
                                 (distance_m * distance_m * camera_pixel(render->camera));
        const double fade = scalar_smoothstep(least_px, least_px + 2 * LEAST_LENGTH_PX, length_px) *
                            scalar_smoothstep(CRESTS, 0.5 * CRESTS, number);
        if (fade == 0 ||
            !camera_sees(render->camera, middle, 0.45 * astern_m + transverse_m + source->beam_m))
            continue;
        /* Along the cusps, the height falls as the cube root of the distance. */
        for (int side = -1; side <= 1; side += 2)
            add_crest(foam, render, source, number, side, slope * fade / cbrt(crest + 1));
    }
}
