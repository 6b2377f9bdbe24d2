#include "land/skyline.h"

#define MARGIN_PX 1.5 /* For a notch between two bins, and for the fringe above a crest */

struct skyline skyline_begin(const struct render *render)
{
    const struct camera *camera = render->camera;
    const double diagonal = camera->half_height * hypot(camera->width, camera->height) / camera->height;
    struct skyline skyline = {
        .eye = vec3_add(camera->eye.origin, vec3_of(0, 0, render->tide_m)),
        .ahead = vec3_level(camera->eye.forward),
        .curve_per_m = copysign(CAMERA_CURVE_PER_M, camera->eye.origin.z),
        .bins_per_tangent = SKYLINE_BINS / (2.2 * diagonal),
        .margin = MARGIN_PX * camera_pixel(camera),
    };
    for (int bin = 0; bin < SKYLINE_BINS; bin++)
        skyline.slopes[bin] = -INFINITY;
    return skyline;
}

/* Returns NAN for an offset that is abeam or astern. */
static double bin_of(const struct skyline *skyline, struct vec2 offset)
{
    const double depth = vec2_dot(skyline->ahead, offset);
    if (depth <= 0)
        return NAN;
    return SKYLINE_BINS / 2.0 + skyline->bins_per_tangent * vec2_cross(skyline->ahead, offset) / depth;
}

static bool hides_span(const struct skyline *skyline, double first, double last, double slope, double range_m)
{
    if (!(first < SKYLINE_BINS && last >= 0))
        return false;
    const int end = (int)fmin(last + 2, SKYLINE_BINS);
    for (int bin = (int)fmax(first, 0); bin < end; bin++)
        if (slope + skyline->margin > skyline->slopes[bin] || range_m < skyline->ranges_m[bin])
            return false;
    return true;
}

bool skyline_hides(const struct skyline *skyline, struct box box, double top_m)
{
    const struct vec2 eye = vec3_level(skyline->eye), low = vec2_sub(box.low, eye),
                      high = vec2_sub(box.high, eye);
    const double near_m = vec2_length(
                     (struct vec2){scalar_clamp(0, low.x, high.x), scalar_clamp(0, low.y, high.y)}),
                 far_m = vec2_length((struct vec2){fmax(-low.x, high.x), fmax(-low.y, high.y)});
    double first = INFINITY, last = -INFINITY;
    for (int corner = 0; corner < 4; corner++) {
        const double bin =
            bin_of(skyline, (struct vec2){corner & 1 ? high.x : low.x, corner & 2 ? high.y : low.y});
        if (isnan(bin))
            return false;
        first = fmin(first, bin);
        last = fmax(last, bin);
    }
    const double rise_m = top_m - skyline->eye.z;
    const double slope = fmax(rise_m / near_m, rise_m / far_m) -
                         fmin(skyline->curve_per_m * near_m, skyline->curve_per_m * far_m);
    return hides_span(skyline, first, last, slope, near_m);
}

struct sighting {
    double bin, slope, range_m;
};

static struct sighting sight(const struct skyline *skyline, struct vec3 point)
{
    const struct vec3 offset = vec3_sub(point, skyline->eye);
    const double range_m = sqrt(offset.x * offset.x + offset.y * offset.y);
    return (struct sighting){bin_of(skyline, vec3_level(offset)),
                             offset.z / range_m - skyline->curve_per_m * range_m, range_m};
}

bool skyline_add_crest(struct skyline *skyline, struct vec3 from, struct vec3 to)
{
    const struct sighting start = sight(skyline, from), end = sight(skyline, to);
    if (isnan(start.bin) || isnan(end.bin))
        return true;
    const double first = fmin(start.bin, end.bin), last = fmax(start.bin, end.bin);
    if (hides_span(skyline, first, last, fmax(start.slope, end.slope), fmin(start.range_m, end.range_m)))
        return false;
    for (int bin = (int)ceil(scalar_clamp(first, 0, SKYLINE_BINS)); bin < fmin(last, SKYLINE_BINS); bin++) {
        const double slope = scalar_mix(start.slope, end.slope, (bin - start.bin) / (end.bin - start.bin));
        if (slope > skyline->slopes[bin]) {
            skyline->slopes[bin] = (float)slope;
            skyline->ranges_m[bin] = (float)fmax(start.range_m, end.range_m);
        }
    }
    return true;
}
