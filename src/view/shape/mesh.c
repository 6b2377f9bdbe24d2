#include "shape/mesh.h"

#include <glib.h>
#include <stdlib.h>

#include "ood/base/memory.h"

static void store_vector(float out_values[3], struct vec3 vector)
{
    out_values[0] = (float)vector.x;
    out_values[1] = (float)vector.y;
    out_values[2] = (float)vector.z;
}

uint32_t mesh_add(struct mesh *mesh, struct vertex vertex)
{
    struct gfx_vertex packed = {.uv = {(float)vertex.uv.x, (float)vertex.uv.y}};
    store_vector(packed.position, vertex.position);
    store_vector(packed.normal, vertex.normal);
    store_vector(packed.color, vertex.color);
    packed.color[3] = (float)vertex.alpha;
    for (size_t i = 0; i < COUNT_OF(packed.extra); i++)
        packed.extra[i] = (float)vertex.extra[i];
    ARRAY_PUSH(mesh->vertices, mesh->vertex_count, packed);
    return (uint32_t)mesh->vertex_count - 1;
}

struct vec3 mesh_point(const struct mesh *mesh, size_t vertex)
{
    return vec3_from_floats(mesh->vertices[vertex].position);
}

struct box mesh_box(const struct mesh *mesh)
{
    struct box box = box_empty();
    for (size_t i = 0; i < mesh->vertex_count; i++)
        box = box_add(box, vec3_level(mesh_point(mesh, i)));
    return box;
}

void mesh_triangle(struct mesh *mesh, uint32_t a, uint32_t b, uint32_t c)
{
    ARRAY_PUSH(mesh->indices, mesh->index_count, a);
    ARRAY_PUSH(mesh->indices, mesh->index_count, b);
    ARRAY_PUSH(mesh->indices, mesh->index_count, c);
}

void mesh_grid(struct mesh *mesh, size_t rows, size_t columns)
{
    const size_t first = mesh->vertex_count - rows * columns;
    for (size_t row = 0; row + 1 < rows; row++) {
        for (size_t column = 0; column + 1 < columns; column++) {
            const uint32_t below = (uint32_t)(first + row * columns + column);
            const uint32_t above = below + (uint32_t)columns;
            mesh_triangle(mesh, below, below + 1, above + 1);
            mesh_triangle(mesh, below, above + 1, above);
        }
    }
}

struct mesh_offset mesh_offset(const struct mesh *mesh)
{
    return (struct mesh_offset){mesh->vertex_count, mesh->index_count};
}

void mesh_move(struct mesh *mesh, struct mesh_offset from, const struct transform *transform)
{
    for (size_t i = from.vertex; i < mesh->vertex_count; i++) {
        struct gfx_vertex *vertex = &mesh->vertices[i];
        store_vector(vertex->position, transform_point(transform, vec3_from_floats(vertex->position)));
        store_vector(vertex->normal,
                     vec3_unit(transform_direction(transform, vec3_from_floats(vertex->normal))));
    }
    if (vec3_dot(vec3_cross(transform->right, transform->forward), transform->up) > 0)
        return;
    for (size_t i = from.index; i + 2 < mesh->index_count; i += 3) {
        const uint32_t first = mesh->indices[i];
        mesh->indices[i] = mesh->indices[i + 1];
        mesh->indices[i + 1] = first;
    }
}

void mesh_copy(struct mesh *mesh, struct mesh_offset from, struct mesh_offset to,
               const struct transform *transform)
{
    const struct mesh_offset copy = mesh_offset(mesh);
    for (size_t i = from.vertex; i < to.vertex; i++)
        ARRAY_PUSH(mesh->vertices, mesh->vertex_count, mesh->vertices[i]);
    for (size_t i = from.index; i < to.index; i++)
        ARRAY_PUSH(mesh->indices, mesh->index_count,
                   mesh->indices[i] + (uint32_t)(copy.vertex - from.vertex));
    mesh_move(mesh, copy, transform);
}

void mesh_copy_around(struct mesh *mesh, struct mesh_offset from, double count)
{
    const struct mesh_offset to = mesh_offset(mesh);
    for (int i = 1; i < count; i++) {
        const struct transform turned = transform_at(vec3_of(0, 0, 0), 360.0 * i / count);
        mesh_copy(mesh, from, to, &turned);
    }
}

void mesh_mirror(struct mesh *mesh, struct mesh_offset from)
{
    struct transform mirror = transform_at(vec3_of(0, 0, 0), 0);
    mirror.right.x = -1;
    mesh_copy(mesh, from, mesh_offset(mesh), &mirror);
}

void mesh_shade(struct mesh *mesh, struct mesh_offset from, double amount)
{
    double low = INFINITY, high = -INFINITY;
    for (size_t i = from.vertex; i < mesh->vertex_count; i++) {
        low = fmin(low, mesh->vertices[i].position[2]);
        high = fmax(high, mesh->vertices[i].position[2]);
    }
    for (size_t i = from.vertex; i < mesh->vertex_count && high > low; i++) {
        struct gfx_vertex *vertex = &mesh->vertices[i];
        store_vector(vertex->color, vec3_scale(vec3_from_floats(vertex->color),
                                               1 - amount * (high - vertex->position[2]) / (high - low)));
    }
}

size_t *mesh_find_twins(const struct mesh *mesh)
{
    size_t *twins = memory_new(mesh->index_count, sizeof *twins);
    g_autofree gint64 *keys = memory_new(mesh->index_count, sizeof *keys);
    g_autoptr(GHashTable) single = g_hash_table_new(g_int64_hash, g_int64_equal);
    for (size_t edge = 0; edge < mesh->index_count; edge++) {
        const gint64 from = mesh->indices[edge], to = mesh->indices[mesh_next_edge(edge)],
                     reversed = to * (gint64)mesh->vertex_count + from;
        keys[edge] = from * (gint64)mesh->vertex_count + to;
        const gint64 *twin = g_hash_table_lookup(single, &reversed);
        twins[edge] = twin ? (size_t)(twin - keys) : MESH_NO_TWIN;
        if (twin) {
            twins[twins[edge]] = edge;
            g_hash_table_remove(single, twin);
        } else {
            g_hash_table_add(single, &keys[edge]);
        }
    }
    return twins;
}

void mesh_smooth(struct mesh *mesh, struct mesh_offset from)
{
    g_autofree struct vec3 *sums = memory_new(mesh->vertex_count - from.vertex + 1, sizeof *sums);
    for (size_t i = from.index; i + 2 < mesh->index_count; i += 3) {
        const uint32_t *corners = &mesh->indices[i];
        const struct vec3 origin = mesh_point(mesh, corners[0]);
        const struct vec3 normal = vec3_cross(vec3_sub(mesh_point(mesh, corners[1]), origin),
                                              vec3_sub(mesh_point(mesh, corners[2]), origin));
        for (int corner = 0; corner < 3; corner++) {
            struct vec3 *sum = &sums[corners[corner] - from.vertex];
            *sum = vec3_add(*sum, normal);
        }
    }
    for (size_t i = from.vertex; i < mesh->vertex_count; i++)
        store_vector(mesh->vertices[i].normal, vec3_unit(sums[i - from.vertex]));
}

size_t mesh_select(const struct mesh *mesh, triangle_test keeps, const void *context, uint32_t *out_indices)
{
    size_t count = 0;
    for (size_t i = 0; i + 2 < mesh->index_count; i += 3) {
        const uint32_t *indices = &mesh->indices[i];
        const struct gfx_vertex *const corners[3] = {&mesh->vertices[indices[0]], &mesh->vertices[indices[1]],
                                                     &mesh->vertices[indices[2]]};
        if (!keeps(corners, context))
            continue;
        for (int corner = 0; corner < 3; corner++)
            out_indices[count++] = indices[corner];
    }
    return count;
}

struct mesh mesh_duplicate(const struct mesh *mesh)
{
    struct mesh copy = {0};
    for (size_t i = 0; i < mesh->vertex_count; i++)
        ARRAY_PUSH(copy.vertices, copy.vertex_count, mesh->vertices[i]);
    for (size_t i = 0; i < mesh->index_count; i++)
        ARRAY_PUSH(copy.indices, copy.index_count, mesh->indices[i]);
    return copy;
}

static struct gfx_mesh *finish(struct mesh *mesh, enum gfx_primitive primitive, enum gfx_layout layout,
                               struct gfx_store *store)
{
    struct gfx_mesh *finished = gfx_mesh_new(store, primitive, layout, mesh->vertices, mesh->vertex_count,
                                             mesh->indices, mesh->index_count);
    mesh_free(mesh);
    return finished;
}

struct gfx_mesh *mesh_finish(struct mesh *mesh, struct gfx_store *store)
{
    return finish(mesh, GFX_TRIANGLES, GFX_LAYOUT_EXACT, store);
}

struct gfx_mesh *mesh_pack(struct mesh *mesh, struct gfx_store *store)
{
    return finish(mesh, GFX_TRIANGLES, GFX_LAYOUT_PACKED, store);
}

struct gfx_mesh *mesh_pack_points(struct mesh *mesh, struct gfx_store *store)
{
    return finish(mesh, GFX_POINTS, GFX_LAYOUT_PACKED, store);
}

void mesh_free(struct mesh *mesh)
{
    free(mesh->vertices);
    free(mesh->indices);
    *mesh = (struct mesh){0};
}
