/* The shape of the water, as one camera sees it: a polar grid about the eye, lifted by the wave field. The
 * grid is as fine as the waves need, so a calm has a few hundred triangles and a gale several thousand. */
#pragma once

#include "draw/render.h"
#include "ood/world/waves.h"

/* Lower waves hide nothing. */
#define SURFACE_HIDING_HEIGHT_M 0.5

struct sea_surface {
    struct wave_instant waves;
    struct vec3 eye;
    double fineness;  /* A cell's size as a part of its distance, as far out as waves show their shape */
    double nearby_m;  /* The significant height near the eye */
    double highest_m; /* The greatest significant height in the grid */
    double top;       /* The greatest rise of a sight line to the water; 0 if it is all below the eye */

    /* Rings run from far to near, so that each wave is drawn over the one behind. sea.glsl describes the
     * vertices. */
    struct mesh mesh;
    struct gfx_mesh *whole; /* The same, in the frame's scratch store */
    struct vec3 *pixels;    /* Of each vertex, from camera_project */
    size_t rings, columns;
    double first_deg, step_deg; /* The columns' bearings */
    double *radii_m;
    float *skylines; /* For each vertex, the greatest rise of a sight line to the water nearer than it */
};

struct sea_surface sea_surface_make(const struct render *render);
void sea_surface_free(struct sea_surface *surface);

/* Returns whether any of a triangle may fall in a box of the screen's pixels. `corners` are among the mesh's
 * indices. */
bool sea_surface_touches(const struct sea_surface *surface, const uint32_t corners[3], struct box pixels);

/* Returns the water at a place in the scene, without the waves that are too short for the grid there. */
struct wave_surface sea_surface_at(const struct sea_surface *surface, struct vec2 place_m);

/* Returns how far a point is below the crests that stand between it and the eye; negative if it shows. */
double sea_surface_cover_m(const struct sea_surface *surface, struct vec3 point);
