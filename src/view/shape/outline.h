/* Smooth edges without multisampling, after Sander and others' "Discontinuity edge overdraw" (2001): a solid
 * is drawn as usual, and then its silhouettes and creases are drawn again as smooth lines. */
#pragma once

#include "shape/mesh.h"

struct outline_edge;

/* The caller frees both arrays. */
struct outline {
    const struct gfx_mesh *solid; /* The lines share its vertices */
    float (*positions)[3];
    struct outline_edge *edges;
    size_t count;
};

struct outline outline_make(const struct mesh *mesh, const struct gfx_mesh *solid);

/* An eye, and the inward normals of the four sides of its view, in the mesh's own space. */
struct outline_view {
    struct vec3 eye, sides[4];
    double pixel; /* What one spans, a meter away */
};

/* Returns the lines to draw. */
struct gfx_mesh *outline_lines(const struct outline *outline, const struct outline_view *view,
                               struct gfx_store *store);
