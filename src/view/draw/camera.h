/* An eye and its screen. The scene is drawn for any camera, so a headset needs only two of them. */
#pragma once

#include <stdbool.h>

#include "ood/harbor/heights.h"
#include "shape/space.h"

#define CAMERA_NEAR_M 0.25
#define CAMERA_FAR_M 150000.0
#define CAMERA_BINOCULAR_POWER 10.0

/* Positions in the scene are on a flat Earth. The camera lowers each by this much times the square of its
 * range, as project() does in common.glsl. */
#define CAMERA_CURVE_PER_M (0.5 / (REFRACTION_LIGHT * EARTH_RADIUS_M))

/* Rows of a picture, from 0 at the bottom to 1 at the top. */
struct band {
    double low, high;
};

#define BAND_WHOLE ((struct band){0, 1})

/* The rows that are in both. It has no height if there are none. */
struct band band_common(struct band a, struct band b);

enum {
    OUTLOOK_STRIPS = 5
};

/* The rows in which the outdoors can be seen, in each of some equal strips across the screen. */
struct outlook {
    struct band strips[OUTLOOK_STRIPS];
};

struct outlook outlook_whole(void);

/* Returns the rows that hold all its strips. */
struct band outlook_rows(const struct outlook *outlook);

struct camera {
    struct transform eye;
    double half_height;   /* The tangent of half the field, top to bottom */
    double magnification; /* Already counted in half_height; 1 for the naked eye */
    int width, height;
    double near_m;
    double cue_pixel; /* If it is larger than a pixel, aids are enlarged as they would be for that one */
    double hidden_below, hidden_above; /* The parts of the screen's height that a wheelhouse covers */
};

/* Part of the screen, in pixels from its bottom left corner, and a span of depths. */
struct frustum {
    double left, bottom, right, top;
    double near_m, far_m;
};

/* Returns the width of one pixel at the middle of the screen, at a distance of one meter. */
double camera_pixel(const struct camera *camera);

/* The same, for enlarging aids. */
double camera_cue_pixel(const struct camera *camera);

/* Returns how far the curve of the Earth lowers a point. */
double camera_drop_m(const struct camera *camera, struct vec3 point);

/* Returns the range of the horizon, and the height up to which it hides things at a point. */
double camera_horizon_m(const struct camera *camera);
double camera_hull_down_m(const struct camera *camera, struct vec3 point);

/* Returns the point that is nearer by a part of the distance, and at the same place on the screen. */
struct vec3 camera_toward_eye(const struct camera *camera, struct vec3 point, double part);

/* x and y are pixels from the bottom left corner, and mean nothing unless z, the depth, is positive. */
struct vec3 camera_project(const struct camera *camera, struct vec3 point);

/* Returns the rows in which the outdoors can be seen. */
struct band camera_outlook(const struct camera *camera);

/* Returns the same camera with another outlook. */
struct camera camera_confined(const struct camera *camera, struct band outlook);

/* Widens an outlook to the whole rows of pixels that a flat, convex opening covers. */
void outlook_add(struct outlook *outlook, const struct camera *camera, const struct vec3 corners[4]);

/* Returns whether any part of a sphere may be in the outlook. */
bool camera_sees(const struct camera *camera, struct vec3 center, double radius_m);

/* These return heights on the screen, from 0 at the bottom to 1 at the top. There is no sky below the first,
 * and no sea above the second. */
double camera_lowest_sky(const struct camera *camera);
double camera_highest_sea(const struct camera *camera);

/* Returns the height on the screen below which sight lines fall more steeply than `slope`. */
double camera_below_slope(const struct camera *camera, double slope);

struct frustum camera_frustum(const struct camera *camera);

/* The matrix takes an offset from the eye to clip space. */
void camera_matrix(const struct camera *camera, const struct frustum *frustum, float out_matrix[16]);

/* Returns the camera's mirror image under the water, which sees what the surface reflects. */
struct camera camera_mirrored(const struct camera *camera);
