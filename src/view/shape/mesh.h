/* A mesh collects triangles. It starts zeroed. */
#pragma once

#include "ood/base/geometry.h"
#include "shape/space.h"
#include "shim/gfx.h"

/* Each shader defines the meaning of `extra`. */
struct vertex {
    struct vec3 position, normal;
    struct vec2 uv;
    struct vec3 color;
    double alpha;
    double extra[4];
};

struct mesh {
    struct gfx_vertex *vertices;
    size_t vertex_count;
    uint32_t *indices;
    size_t index_count;
};

uint32_t mesh_add(struct mesh *mesh, struct vertex vertex);
struct vec3 mesh_point(const struct mesh *mesh, size_t vertex);

/* Returns the bounds of its vertices, as seen from above. */
struct box mesh_box(const struct mesh *mesh);

void mesh_triangle(struct mesh *mesh, uint32_t a, uint32_t b, uint32_t c);

/* Joins the last `rows` times `columns` vertices, added row by row. Seen from the front, columns run to the
 * right and rows upward. */
void mesh_grid(struct mesh *mesh, size_t rows, size_t columns);

/* An edge has the number of the index that it starts from. This returns the next one around its triangle. */
static inline size_t mesh_next_edge(size_t edge)
{
    return edge - edge % 3 + (edge + 1) % 3;
}

#define MESH_NO_TWIN SIZE_MAX

/* Returns, for each edge, the one that runs back along it in another triangle. Free the result with free().
 */
size_t *mesh_find_twins(const struct mesh *mesh);

/* Gives the indices of the triangles that pass a test, and returns their count. `out_indices` may be the
 * mesh's own. */
typedef bool (*triangle_test)(const struct gfx_vertex *const corners[3], const void *context);
size_t mesh_select(const struct mesh *mesh, triangle_test keeps, const void *context, uint32_t *out_indices);

struct mesh mesh_duplicate(const struct mesh *mesh);

/* Hands the triangles to the store, and empties the mesh. */
struct gfx_mesh *mesh_finish(struct mesh *mesh, struct gfx_store *store);

/* The same, in GFX_LAYOUT_PACKED. It is for the land and for models, which are most of the vertices. */
struct gfx_mesh *mesh_pack(struct mesh *mesh, struct gfx_store *store);

/* The same, for a mesh in which each index is a point. */
struct gfx_mesh *mesh_pack_points(struct mesh *mesh, struct gfx_store *store);

void mesh_free(struct mesh *mesh);

/* An offset marks the end of a mesh, so that what is added later can be found. */
struct mesh_offset {
    size_t vertex, index;
};

struct mesh_offset mesh_offset(const struct mesh *mesh);

/* Gives each vertex after `from` the mean normal of its triangles. */
void mesh_smooth(struct mesh *mesh, struct mesh_offset from);

/* Transforms the vertices after `from`. The transform may be a reflection. */
void mesh_move(struct mesh *mesh, struct mesh_offset from, const struct transform *transform);

/* Adds a transformed copy of what lies between two offsets. */
void mesh_copy(struct mesh *mesh, struct mesh_offset from, struct mesh_offset to,
               const struct transform *transform);

/* Copies what lies after `from` around the z axis, so that it faces `count` ways in all. */
void mesh_copy_around(struct mesh *mesh, struct mesh_offset from, double count);

/* Adds the reflection of what lies after `from`, on the other side of the centerline. */
void mesh_mirror(struct mesh *mesh, struct mesh_offset from);

/* Darkens what lies after `from` toward its foot, where less of the sky reaches it. */
void mesh_shade(struct mesh *mesh, struct mesh_offset from, double amount);
