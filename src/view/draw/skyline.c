#include "draw/skyline.h"

#include <glib.h>
#include <string.h>

#include "ood/base/memory.h"

enum {
    COLUMNS = 384,
    SLICES = 80,      /* Eight to an octave */
    SLICE_SHIFT = 20, /* A float's bits count about as its logarithm, and this leaves eighths of an octave */
};

#define NEAREST_SLICE_M 64.0F
#define WIDEST_TANGENT 2.5
#define SIDE_MARGIN_PX 8.0 /* For the glow of a light, and for the width of a distant rod */
#define MARGIN_PX 1.0      /* For a notch between two columns, and for a smoothed edge */

struct skyline {
    struct vec3 eye;
    struct vec2 ahead;
    double columns_per_tangent;
    float margin;
    /* Everything in the slice, or beyond it, is hidden under this slope. */
    float slopes[COLUMNS][SLICES];
};

struct skyline *skyline_new(const struct camera *camera)
{
    const struct transform *eye = &camera->eye;
    const struct vec2 ahead = vec3_level(vec3_unit(vec3_raised(vec3_level(eye->forward), 0)));
    const double half_width = (camera->width / 2.0 + SIDE_MARGIN_PX) * camera_pixel(camera);
    double widest = 0;
    for (int corner = 0; corner < 4; corner++) {
        const struct vec2 sight = vec3_level(
            transform_direction(eye, vec3_of(corner & 1 ? half_width : -half_width, 1,
                                             corner & 2 ? camera->half_height : -camera->half_height)));
        const double across = fabs(vec2_cross(ahead, sight)), depth = vec2_dot(ahead, sight);
        if (!(across < WIDEST_TANGENT * depth))
            return NULL;
        widest = fmax(widest, across / depth);
    }
    struct skyline *skyline = memory_resize(NULL, 1, sizeof *skyline);
    skyline->eye = eye->origin;
    skyline->ahead = ahead;
    skyline->columns_per_tangent = (COLUMNS - 1) / (2 * widest);
    skyline->margin = (float)(MARGIN_PX * camera_pixel(camera));
    for (int column = 0; column < COLUMNS; column++)
        for (int slice = 0; slice < SLICES; slice++)
            skyline->slopes[column][slice] = -INFINITY;
    return skyline;
}

static int32_t bits_of(float number)
{
    int32_t bits;
    memcpy(&bits, &number, sizeof bits);
    return bits;
}

struct sighting skyline_sight(const struct skyline *skyline, struct vec3 point)
{
    const struct vec2 offset = vec2_sub(vec3_level(point), vec3_level(skyline->eye));
    const double depth_m = vec2_dot(skyline->ahead, offset);
    if (depth_m < 1)
        return (struct sighting){NAN, INFINITY, 0};
    const double per_depth = 1 / depth_m;
    const int slice = (bits_of((float)depth_m) - bits_of(NEAREST_SLICE_M)) / (1 << SLICE_SHIFT);
    return (struct sighting){
        (float)((COLUMNS - 1) / 2.0 -
                skyline->columns_per_tangent * vec2_cross(skyline->ahead, offset) * per_depth),
        (float)((point.z - skyline->eye.z - CAMERA_CURVE_PER_M * vec2_dot(offset, offset)) * per_depth),
        CLAMP(slice, 0, SLICES - 1)};
}

struct sighting skyline_farther(struct sighting point)
{
    return (struct sighting){point.column, point.slope, MIN(point.slice + 4, SLICES - 1)};
}

/* Columns within `inset` of either end are left alone. */
static void add_edge(struct skyline *skyline, struct sighting from, struct sighting to, float inset)
{
    const float first = MIN(from.column, to.column) + inset, last = MAX(from.column, to.column) - inset;
    if (isnan(from.column) || isnan(to.column) || last <= 0 || first >= MIN(last, COLUMNS))
        return;
    const float rise = (to.slope - from.slope) / (to.column - from.column);
    const int behind = MAX(from.slice, to.slice) + 1, end = (int)MIN(last + 1, COLUMNS);
    for (int column = first < 0 ? 0 : (int)first + 1; column < end; column++) {
        const float slope = from.slope + rise * ((float)column - from.column);
        float *slopes = skyline->slopes[column];
        for (int slice = behind; slice < SLICES && slopes[slice] < slope; slice++)
            slopes[slice] = slope;
    }
}

void skyline_add_ridge(struct skyline *skyline, struct sighting from, struct sighting to)
{
    add_edge(skyline, from, to, 0);
}

void skyline_add_wall(struct skyline *skyline, struct sighting from, struct sighting to)
{
    add_edge(skyline, from, to, 0.5F);
}

float skyline_floor(const struct skyline *skyline, const struct sighting *points, size_t count)
{
    float first = INFINITY, last = -INFINITY;
    int slice = SLICES - 1;
    size_t astern = 0;
    for (size_t i = 0; i < count; i++) {
        astern += isnan(points[i].column) != 0;
        first = MIN(first, points[i].column);
        last = MAX(last, points[i].column);
        slice = MIN(slice, points[i].slice);
    }
    if (astern > 0)
        return -INFINITY;
    if (last < 0 || first > COLUMNS - 1)
        return INFINITY;
    float lowest = INFINITY;
    for (int column = (int)MAX(first, 0); column <= (int)MIN(last + 1, COLUMNS - 1); column++)
        lowest = MIN(lowest, skyline->slopes[column][slice]);
    return lowest - skyline->margin;
}

bool skyline_hides(const struct skyline *skyline, const struct sighting *points, size_t count)
{
    float highest = -INFINITY;
    for (size_t i = 0; i < count; i++)
        highest = MAX(highest, points[i].slope);
    return highest < skyline_floor(skyline, points, count);
}

bool skyline_hides_box(const struct skyline *skyline, struct box box, double top_m)
{
    struct sighting corners[4];
    for (int i = 0; i < 4 && skyline; i++)
        corners[i] = skyline_sight(
            skyline, vec3_of(i & 1 ? box.high.x : box.low.x, i & 2 ? box.high.y : box.low.y, top_m));
    return skyline && skyline_hides(skyline, corners, COUNT_OF(corners));
}
