/* The sun, the moon and the stars. */
#include "draw/billboards.h"
#include "ood/base/memory.h"
#include "shape/noise.h"
#include "sky/sky.h"

#define CELESTIAL_SPHERE_M 90000.0
#define DISC_RADIUS_RAD 0.0052 /* Of the billboard; the disc on it is the true half degree across */

enum {
    FAINT_STARS = 4000,
    MOON_STRIPS = 16,
};

struct star {
    double right_ascension_deg, declination_deg, magnitude;
};

struct sky_star {
    struct vec3 direction; /* On the celestial axes */
    double magnitude;
};

/* The brightest stars, with the rest of Orion, the Big Dipper and Cassiopeia. Fainter ones are random. */
static const struct star bright_stars[] = {
    {101.3, -16.7, -1.5}, {96.0, -52.7, -0.7}, {219.9, -60.8, -0.3}, {213.9, 19.2, 0.0},  {279.2, 38.8, 0.0},
    {79.2, 46.0, 0.1},    {78.6, -8.2, 0.1},   {114.8, 5.2, 0.4},    {24.4, -57.2, 0.5},  {88.8, 7.4, 0.5},
    {211.0, -60.4, 0.6},  {297.7, 8.9, 0.8},   {186.6, -63.1, 0.8},  {69.0, 16.5, 0.9},   {247.4, -26.4, 1.0},
    {201.3, -11.2, 1.0},  {116.3, 28.0, 1.1},  {344.4, -29.6, 1.2},  {310.4, 45.3, 1.3},  {191.9, -59.7, 1.3},
    {152.1, 12.0, 1.4},   {104.7, -29.0, 1.5}, {113.6, 31.9, 1.6},   {187.8, -57.1, 1.6}, {263.4, -37.1, 1.6},
    {81.3, 6.3, 1.6},     {84.1, -1.2, 1.7},   {85.2, -1.9, 1.8},    {83.0, -0.3, 2.2},   {86.9, -9.7, 2.1},
    {165.9, 61.8, 1.8},   {165.5, 56.4, 2.4},  {178.5, 53.7, 2.4},   {183.9, 57.0, 3.3},  {193.5, 56.0, 1.8},
    {201.0, 54.9, 2.2},   {206.9, 49.3, 1.9},  {38.0, 89.3, 2.0},    {2.3, 59.1, 2.3},    {10.1, 56.5, 2.2},
    {14.2, 60.7, 2.2},    {21.5, 60.2, 2.7},   {28.6, 63.7, 3.4},
};

enum {
    STAR_COUNT = COUNT_OF(bright_stars) + FAINT_STARS
};

static struct vec3 far_point(const struct render *render, struct vec3 direction)
{
    /* The sky does not fall away with the Earth. */
    struct vec3 point = vec3_step(render->camera->eye.origin, direction, CELESTIAL_SPHERE_M);
    point.z += camera_drop_m(render->camera, point);
    return point;
}

static void add_star(struct mesh *billboards, const struct render *render, struct vec3 celestial,
                     double magnitude)
{
    const struct vec3 direction = almanac_local(&render->lighting->celestial_axes, celestial);
    const struct vec3 point = far_point(render, direction);
    const double level = (render->lighting->starlight * (1.9 - 0.26 * magnitude) - 0.2) *
                         scalar_smoothstep(0.0, 0.12, direction.z);
    if (level <= 0 || !camera_sees(render->camera, point, 0.01 * CELESTIAL_SPHERE_M))
        return;
    const struct vec3 hue =
        vec3_mix(vec3_of(0.82, 0.9, 1), vec3_of(1, 0.92, 0.8), fabs(fmod(celestial.x * 977, 1)));
    const double radius_px = (3.5 - 0.17 * magnitude) * fmax(1, render->camera->height / 1080.0);
    billboards_add(billboards,
                   billboards_glow(render->camera, GLOW_SPOT, point, radius_px, vec3_scale(hue, level)));
}

struct sky_star *celestial_make_stars(void)
{
    struct sky_star *stars = memory_new(STAR_COUNT, sizeof *stars);
    for (int i = 0; i < STAR_COUNT; i++) {
        const int faint = i - (int)COUNT_OF(bright_stars);
        const struct star star = faint < 0 ? bright_stars[i]
                                           : (struct star){360 * noise_hash(faint, 2),
                                                           angle_to_deg(asin(2 * noise_hash(faint, 1) - 1)),
                                                           5.6 + 1.1 * log10(0.002 + noise_hash(faint, 3))};
        stars[i] =
            (struct sky_star){almanac_star(star.right_ascension_deg, star.declination_deg), star.magnitude};
    }
    return stars;
}

static struct billboard disc(const struct render *render, enum glow_shape shape, struct vec3 direction,
                             double radius_rad, struct vec3 color)
{
    return billboards_glow(render->camera, shape, far_point(render, direction),
                           radius_rad / camera_pixel(render->camera),
                           vec3_scale(color, render->lighting->clearness));
}

static void add_sun(struct mesh *billboards, const struct render *render)
{
    const struct vec3 sun = render->lighting->sun;
    const struct vec3 color =
        vec3_mix(vec3_of(1, 0.5, 0.2), vec3_of(1, 0.97, 0.88), scalar_smoothstep(0, 0.2, sun.z));
    billboards_add(billboards, disc(render, GLOW_HALO, sun, 14 * DISC_RADIUS_RAD,
                                    vec3_scale(color, scalar_smoothstep(-0.02, 0.02, sun.z))));
    billboards_add(billboards, disc(render, GLOW_DISC, sun, DISC_RADIUS_RAD, color));
}

/* The moon's lit part is drawn in strips that run from the terminator to the limb. */
static void add_moon(struct mesh *billboards, const struct render *render)
{
    const struct vec3 moon = render->lighting->moon, sun = render->lighting->sun;
    const double phase = vec3_dot(sun, moon), darkness = render->lighting->darkness;
    const struct vec3 color = vec3_scale(vec3_of(1, 0.97, 0.88), 0.25 + 0.7 * darkness);
    billboards_add(billboards, disc(render, GLOW_HALO, moon, 10 * DISC_RADIUS_RAD,
                                    vec3_scale(color, 0.2 * (1 - phase) * darkness)));
    const struct billboard whole = disc(render, GLOW_DISC, moon, DISC_RADIUS_RAD, color);
    const struct vec3 sunward =
        vec3_scale(vec3_unit(vec3_step(sun, moon, -phase)), DISC_RADIUS_RAD * CELESTIAL_SPHERE_M);
    const struct vec3 across = vec3_cross(moon, sunward);
    for (int i = 0; i < MOON_STRIPS; i++) {
        const double middle = (2.0 * i + 1) / MOON_STRIPS - 1, terminator = phase * sqrt(1 - middle * middle);
        struct billboard strip = whole;
        strip.center = vec3_step(vec3_step(whole.center, across, middle), sunward, (1 + terminator) / 2);
        strip.right = vec3_scale(sunward, (1 - terminator) / 2);
        strip.up = vec3_scale(across, 1.0 / MOON_STRIPS);
        strip.picture.low =
            (struct vec2){scalar_mix(whole.picture.low.x, whole.picture.high.x, (1 + terminator) / 2),
                          (double)i / MOON_STRIPS};
        strip.picture.high.y = (i + 1.0) / MOON_STRIPS;
        billboards_add(billboards, strip);
    }
}

void celestial_draw(const struct sky_star *stars, const struct render *render)
{
    struct mesh billboards = {0};
    for (int i = 0; i < STAR_COUNT && render->lighting->starlight > 0; i++)
        add_star(&billboards, render, stars[i].direction, stars[i].magnitude);
    if (camera_sees(render->camera, far_point(render, render->lighting->sun), 0.1 * CELESTIAL_SPHERE_M))
        add_sun(&billboards, render);
    if (camera_sees(render->camera, far_point(render, render->lighting->moon), 0.1 * CELESTIAL_SPHERE_M))
        add_moon(&billboards, render);
    billboards_draw(render, &billboards, render->assets->glows, GFX_DEPTH_IGNORE);
}
