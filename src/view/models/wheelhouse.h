/* A ship's bridge, at life size. The origin is on its deck, under the officer at the centerline. */
#pragma once

#include "draw/camera.h"
#include "shape/mesh.h"

#define WHEELHOUSE_EYE_M 1.7

enum wheelhouse_kind {
    WHEELHOUSE_OPEN, /* A platform with no roof */
    WHEELHOUSE_MERCHANT,
    WHEELHOUSE_NAVAL,
};

/* The wings reach to the ship's sides. */
struct wheelhouse {
    enum wheelhouse_kind kind;
    double beam_m, length_m; /* The ship's */
};

/* The walls have openings for their windows and doors. The glass closes them, for a view from outside. */
void wheelhouse_add_outside(struct mesh *mesh, const struct wheelhouse *house);
void wheelhouse_add_glass(struct mesh *mesh, const struct wheelhouse *house);
void wheelhouse_add_inside(struct mesh *mesh, const struct wheelhouse *house);

/* Returns the place of the starboard sidelight. */
struct vec3 wheelhouse_sidelight(const struct wheelhouse *house);

/* Returns the starboard end of the sill under the front windows. */
struct vec3 wheelhouse_sill(const struct wheelhouse *house);

/* Returns the part of the screen in which a camera sees out through the windows and doors. That is all of it
 * unless the camera is well inside. `place` puts the wheelhouse in the scene. */
struct outlook wheelhouse_outlook(const struct wheelhouse *house, const struct transform *place,
                                  const struct camera *camera);
