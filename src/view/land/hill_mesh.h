/* The triangles of one square tile of hills, as few as will keep within a tolerance. They are a
 * right-triangulated irregular network (Evans, Kirkpatrick and Townsend, 2001). */
#pragma once

#include "ood/harbor/heights.h"
#include "shape/mesh.h"

enum {
    HILL_TILE_CELLS = 32 /* A power of two */
};

/* Anything lower is under the water, or under the flat land. */
#define HILL_LOWEST_M 2.0

/* What lies across an edge, if that is not the number of a triangle beyond a crest. */
enum {
    HILL_HOLLOW = -1, /* The ground bends up, so the edge is never a skyline */
    HILL_RIM = -2,
};

struct hill_triangle {
    uint32_t corners[3]; /* They run counterclockwise */
    int32_t across[3];   /* The edge from each corner to the next */
};

struct hill_mesh {
    float (*points)[3];
    struct hill_triangle *triangles;
    size_t point_count, triangle_count;
    struct gfx_store *store; /* These two are made by hill_mesh_whole */
    struct gfx_mesh *whole;
};

/* Positions are meters, with heights from chart datum. A skirt hangs from the tile's rim, to close the gaps
 * between it and a neighbor with another tolerance. */
struct hill_mesh hill_mesh_make(const struct terrain *terrain, struct vec2 corner_yd, double spacing_yd,
                                double tolerance_m);

/* Copies the triangles of a mesh, and marks no crests. */
struct hill_mesh hill_mesh_of(const struct mesh *mesh);
void hill_mesh_free(struct hill_mesh *mesh);

/* Returns all its triangles, which are kept. */
struct gfx_mesh *hill_mesh_whole(struct hill_mesh *mesh);
