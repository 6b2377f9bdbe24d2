#include "shape/triangulation.h"

#include <glib.h>
#include <string.h>

#include "ood/base/memory.h"

enum {
    MAX_FLIPS_PER_EDGE = 40 /* Rounding could otherwise flip some forever */
};

/* Corners at the same place become one vertex. */
static void weld_corners(const struct gfx_part *part, void *context)
{
    struct mesh *mesh = context;
    mesh_free(mesh);
    g_autofree gint64 *places = memory_new(part->corner_count, sizeof *places);
    g_autoptr(GHashTable) known = g_hash_table_new(g_int64_hash, g_int64_equal);
    for (size_t i = 0; i < part->corner_count; i++) {
        gint64 *place = &places[mesh->vertex_count];
        memcpy(place, part->corners[i].position, sizeof *place);
        if (!g_hash_table_contains(known, place)) {
            g_hash_table_add(known, place);
            ARRAY_PUSH(mesh->vertices, mesh->vertex_count, part->corners[i]);
        }
        ARRAY_PUSH(mesh->indices, mesh->index_count,
                   (uint32_t)((gint64 *)g_hash_table_lookup(known, place) - places));
    }
}

static void join(size_t *twins, size_t edge, size_t twin)
{
    twins[edge] = twin;
    if (twin != MESH_NO_TWIN)
        twins[twin] = edge;
}

static struct vec2 start_of(const struct mesh *mesh, size_t edge)
{
    return vec3_level(mesh_point(mesh, mesh->indices[edge]));
}

/* Returns whether the angles that face the edge, in its two triangles, add up to more than a straight line.
 */
static bool needs_flip(const struct mesh *mesh, size_t edge, size_t twin)
{
    const struct vec2 from = start_of(mesh, edge), to = start_of(mesh, twin),
                      left = start_of(mesh, mesh_next_edge(mesh_next_edge(edge))),
                      right = start_of(mesh, mesh_next_edge(mesh_next_edge(twin)));
    const struct vec2 a = vec2_sub(from, left), b = vec2_sub(to, left), c = vec2_sub(to, right),
                      d = vec2_sub(from, right);
    const bool convex = vec2_cross(a, vec2_sub(right, left)) > 0 && vec2_cross(c, vec2_sub(left, right)) > 0;
    return convex && vec2_cross(a, b) * vec2_dot(c, d) + vec2_dot(a, b) * vec2_cross(c, d) < 0;
}

/* Lawson's method. */
static void flip_edges(struct mesh *mesh)
{
    g_autofree size_t *twins = mesh_find_twins(mesh);
    g_autoptr(GArray) pending = g_array_new(FALSE, FALSE, sizeof(size_t));
    for (size_t edge = 0; edge < mesh->index_count; edge++)
        g_array_append_val(pending, edge);
    for (size_t flips = 0; pending->len > 0 && flips < MAX_FLIPS_PER_EDGE * mesh->index_count;) {
        const size_t edge = g_array_index(pending, size_t, pending->len - 1), twin = twins[edge];
        g_array_set_size(pending, pending->len - 1);
        if (twin == MESH_NO_TWIN || !needs_flip(mesh, edge, twin))
            continue;
        const size_t before = mesh_next_edge(mesh_next_edge(edge)),
                     twin_before = mesh_next_edge(mesh_next_edge(twin));
        mesh->indices[edge] = mesh->indices[twin_before];
        mesh->indices[twin] = mesh->indices[before];
        join(twins, edge, twins[twin_before]);
        join(twins, twin, twins[before]);
        join(twins, before, twin_before);
        const size_t around[] = {edge, mesh_next_edge(edge), twin, mesh_next_edge(twin)};
        g_array_append_vals(pending, around, COUNT_OF(around));
        flips++;
    }
}

void mesh_fill(struct mesh *contours, const size_t *ends, size_t count)
{
    gfx_tessellate(contours->vertices, ends, count, weld_corners, contours);
    flip_edges(contours);
}
