/* Occlusion culling by an occlusion horizon (Downs, Möller and Séquin, 2001). Whatever stands on the ground
 * hides all that is farther away and lower in the view. Positions are meters, with heights from the water. */
#pragma once

#include "draw/camera.h"

struct skyline;

/* A point, as seen on an upright plane in front of the eye. Straight lines stay straight on it. */
struct sighting {
    float column; /* It is NAN for a point that is abeam or astern */
    float slope;
    int slice; /* Of depth */
};

/* Returns NULL for a camera that looks steeply up or down. Free it with free(). */
struct skyline *skyline_new(const struct camera *camera);

struct sighting skyline_sight(const struct skyline *skyline, struct vec3 point);

/* Returns the point that is in line with it, and about 40% farther. */
struct sighting skyline_farther(struct sighting point);

/* Adds an edge of the ground. */
void skyline_add_ridge(struct skyline *skyline, struct sighting from, struct sighting to);

/* Adds the top of something upright, which may have a gap beside it. */
void skyline_add_wall(struct skyline *skyline, struct sighting from, struct sighting to);

/* Returns a slope below which everything among the points is hidden. It is INFINITY if they are out of view.
 */
float skyline_floor(const struct skyline *skyline, const struct sighting *points, size_t count);

/* Returns whether everything among the points is hidden or out of view. */
bool skyline_hides(const struct skyline *skyline, const struct sighting *points, size_t count);

/* The same for everything within `box`, up to `top_m`. With no skyline, nothing is hidden. */
bool skyline_hides_box(const struct skyline *skyline, struct box box, double top_m);
