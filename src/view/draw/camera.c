#include "draw/camera.h"

#include <cglm/cglm.h>
#include <string.h>

enum {
    MAX_CLIPPED_CORNERS = 16
};

#define STRIP_MARGIN_PX 12.0 /* A coarse picture is smoothed across the edges of its strips */

struct band band_common(struct band a, struct band b)
{
    const double low = fmax(a.low, b.low);
    return (struct band){low, fmax(low, fmin(a.high, b.high))};
}

struct outlook outlook_whole(void)
{
    struct outlook outlook;
    for (int i = 0; i < OUTLOOK_STRIPS; i++)
        outlook.strips[i] = BAND_WHOLE;
    return outlook;
}

/* A band with no height counts for nothing. */
static struct band band_around(struct band a, struct band b)
{
    if (a.high <= a.low || b.high <= b.low)
        return a.high <= a.low ? b : a;
    return (struct band){fmin(a.low, b.low), fmax(a.high, b.high)};
}

struct band outlook_rows(const struct outlook *outlook)
{
    struct band rows = {0, 0};
    for (int i = 0; i < OUTLOOK_STRIPS; i++)
        rows = band_around(rows, outlook->strips[i]);
    return rows;
}

double camera_pixel(const struct camera *camera)
{
    return 2.0 * camera->half_height / camera->height;
}

double camera_cue_pixel(const struct camera *camera)
{
    return fmax(camera_pixel(camera), camera->cue_pixel);
}

double camera_drop_m(const struct camera *camera, struct vec3 point)
{
    const struct vec2 offset = vec3_level(vec3_sub(point, camera->eye.origin));
    return copysign(CAMERA_CURVE_PER_M, camera->eye.origin.z) * vec2_dot(offset, offset);
}

double camera_horizon_m(const struct camera *camera)
{
    return sqrt(fabs(camera->eye.origin.z) / CAMERA_CURVE_PER_M);
}

double camera_hull_down_m(const struct camera *camera, struct vec3 point)
{
    const double range_m = vec2_distance(vec3_level(point), vec3_level(camera->eye.origin));
    const double beyond_m = fmax(range_m - camera_horizon_m(camera), 0);
    return CAMERA_CURVE_PER_M * beyond_m * beyond_m;
}

struct vec3 camera_toward_eye(const struct camera *camera, struct vec3 point, double part)
{
    struct vec3 nearer = vec3_mix(point, camera->eye.origin, part);
    nearer.z -= part * (1 - part) * camera_drop_m(camera, point);
    return nearer;
}

struct vec3 camera_project(const struct camera *camera, struct vec3 point)
{
    point.z -= camera_drop_m(camera, point);
    const struct vec3 local = transform_local(&camera->eye, point);
    const double pixel_m = camera_pixel(camera) * fmax(local.y, 1e-6);
    return vec3_of(camera->width / 2.0 + local.x / pixel_m, camera->height / 2.0 + local.z / pixel_m,
                   local.y);
}

struct band camera_outlook(const struct camera *camera)
{
    return (struct band){camera->hidden_below, 1 - camera->hidden_above};
}

struct camera camera_confined(const struct camera *camera, struct band outlook)
{
    struct camera confined = *camera;
    confined.hidden_below = outlook.low;
    confined.hidden_above = 1 - outlook.high;
    return confined;
}

/* Keeps the part of a convex polygon that is on the side of a plane through the eye. It may gain a corner. */
static size_t clip(struct vec3 *corners, size_t count, struct vec3 inward)
{
    struct vec3 kept[MAX_CLIPPED_CORNERS];
    size_t kept_count = 0;
    for (size_t i = 0; i < count; i++) {
        const struct vec3 from = corners[i], to = corners[(i + 1) % count];
        const double from_in = vec3_dot(from, inward), to_in = vec3_dot(to, inward);
        if (from_in > 0)
            kept[kept_count++] = from;
        if ((from_in > 0) != (to_in > 0))
            kept[kept_count++] = vec3_mix(from, to, from_in / (from_in - to_in));
    }
    memcpy(corners, kept, kept_count * sizeof *kept);
    return kept_count;
}

/* `left` and `right` are tangents. */
static struct band rows_of(const struct camera *camera, const struct vec3 corners[4], double left,
                           double right)
{
    struct vec3 seen[MAX_CLIPPED_CORNERS];
    for (size_t i = 0; i < 4; i++)
        seen[i] = transform_local(&camera->eye, corners[i]);
    const size_t count = clip(seen, clip(seen, 4, vec3_of(1, -left, 0)), vec3_of(-1, right, 0));
    struct band rows = {1, 0};
    for (size_t i = 0; i < count; i++) {
        const double row_px =
            camera->height / 2.0 + seen[i].z / (camera_pixel(camera) * fmax(seen[i].y, 1e-6));
        rows = (struct band){fmin(rows.low, fmax(floor(row_px) - 1, 0) / camera->height),
                             fmax(rows.high, fmin(ceil(row_px) + 1, camera->height) / camera->height)};
    }
    return band_common(rows, BAND_WHOLE);
}

void outlook_add(struct outlook *outlook, const struct camera *camera, const struct vec3 corners[4])
{
    const double pixel = camera_pixel(camera), width = camera->width * pixel / OUTLOOK_STRIPS;
    for (int i = 0; i < OUTLOOK_STRIPS; i++) {
        const double left = (i - OUTLOOK_STRIPS / 2.0) * width;
        outlook->strips[i] =
            band_around(outlook->strips[i], rows_of(camera, corners, left - STRIP_MARGIN_PX * pixel,
                                                    left + width + STRIP_MARGIN_PX * pixel));
    }
}

/* The last factor is a slight overestimate of the secant of half the field. */
static bool within(double across_m, double depth_m, double half_tangent, double radius_m)
{
    return across_m - depth_m * half_tangent < radius_m * (1.0 + 0.5 * half_tangent * half_tangent);
}

bool camera_sees(const struct camera *camera, struct vec3 center, double radius_m)
{
    center.z -= camera_drop_m(camera, center);
    const struct vec3 offset = vec3_sub(center, camera->eye.origin);
    const double depth_m = vec3_dot(offset, camera->eye.forward);
    const double half_width = camera->half_height * camera->width / camera->height;
    const double up_m = vec3_dot(offset, camera->eye.up);
    return depth_m > -radius_m &&
           within(fabs(vec3_dot(offset, camera->eye.right)), depth_m, half_width, radius_m) &&
           within(up_m, depth_m, camera->half_height * (1 - 2 * camera->hidden_above), radius_m) &&
           within(-up_m, depth_m, camera->half_height * (1 - 2 * camera->hidden_below), radius_m);
}

/* Where sight lines with that rise meet the screen's higher edge, for `side` 1, or its lower, for -1. It is a
 * little further that way, and on a whole pixel. */
static double row_of(const struct camera *camera, double rise, double side)
{
    const struct transform *eye = &camera->eye;
    const double half_width = camera->half_height * camera->width / camera->height;
    if (eye->up.z < 0.1)
        return side > 0;
    const double tangent = (rise - eye->forward.z + side * fabs(eye->right.z) * half_width) / eye->up.z;
    const double row = scalar_clamp(0.5 + 0.01 * side + 0.5 * tangent / camera->half_height, 0, 1);
    return round(row * camera->height) / camera->height;
}

double camera_lowest_sky(const struct camera *camera)
{
    return camera_below_slope(camera, 2 * CAMERA_CURVE_PER_M * camera_horizon_m(camera));
}

double camera_highest_sea(const struct camera *camera)
{
    return row_of(camera, 0, 1);
}

double camera_below_slope(const struct camera *camera, double slope)
{
    return row_of(camera, -slope, -1);
}

struct frustum camera_frustum(const struct camera *camera)
{
    return (struct frustum){0, 0, camera->width, camera->height, camera->near_m, CAMERA_FAR_M};
}

void camera_matrix(const struct camera *camera, const struct frustum *frustum, float out_matrix[16])
{
    const double pixel_m = camera_pixel(camera) * frustum->near_m;
    const double middle_x = camera->width / 2.0, middle_y = camera->height / 2.0;
    const struct transform *eye = &camera->eye;
    mat4 view = {{(float)eye->right.x, (float)eye->up.x, (float)-eye->forward.x, 0},
                 {(float)eye->right.y, (float)eye->up.y, (float)-eye->forward.y, 0},
                 {(float)eye->right.z, (float)eye->up.z, (float)-eye->forward.z, 0},
                 {0, 0, 0, 1}};
    mat4 projection, both;
    glm_frustum((float)((frustum->left - middle_x) * pixel_m), (float)((frustum->right - middle_x) * pixel_m),
                (float)((frustum->bottom - middle_y) * pixel_m), (float)((frustum->top - middle_y) * pixel_m),
                (float)frustum->near_m, (float)frustum->far_m, projection);
    glm_mat4_mul(projection, view, both);
    memcpy(out_matrix, both, sizeof both);
}

struct camera camera_mirrored(const struct camera *camera)
{
    const struct vec3 flip = {1, 1, -1};
    struct camera mirrored = *camera;
    mirrored.eye.origin = vec3_times(camera->eye.origin, flip);
    mirrored.eye.right = vec3_times(camera->eye.right, flip);
    mirrored.eye.forward = vec3_times(camera->eye.forward, flip);
    mirrored.eye.up = vec3_cross(mirrored.eye.right, mirrored.eye.forward);
    return mirrored;
}
