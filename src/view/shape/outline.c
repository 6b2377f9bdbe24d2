#include "shape/outline.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

#include "ood/base/memory.h"

#define WELD_PER_M 2000.0
#define FLAT_COSINE 0.9999
#define CREASE_COSINE 0.7
#define SHORTEST_PX 2.0 /* A shorter edge has no steps to smooth */
#define THIN_ROD_PX 1.4 /* Across it */

/* One triangle's view of an edge. */
struct side {
    uint32_t ends[2];
    float normal[3]; /* Its length is twice the area */
};

struct outline_edge {
    struct side sides[2]; /* An edge with one triangle has it twice */
    float rod_radius_m;   /* 0 for any other surface */
    bool sharp;           /* Drawn whenever it faces the eye */
};

struct side_key {
    int64_t ends[2][3]; /* Rounded, and in a fixed order */
    size_t index;       /* Of the first end, among the mesh's indices */
};

static int compare_keys(const void *a, const void *b)
{
    const struct side_key *first = a, *second = b;
    return memcmp(first->ends, second->ends, sizeof first->ends);
}

static struct side side_at(const struct mesh *mesh, size_t index)
{
    const uint32_t *corners = &mesh->indices[index - index % 3];
    const uint32_t from = corners[index % 3], to = corners[(index + 1) % 3];
    const struct vec3 origin = mesh_point(mesh, from);
    const struct vec3 other = mesh_point(mesh, corners[(index + 2) % 3]);
    const struct vec3 normal = vec3_cross(vec3_sub(mesh_point(mesh, to), origin), vec3_sub(other, origin));
    return (struct side){{from, to}, {(float)normal.x, (float)normal.y, (float)normal.z}};
}

static struct side_key key_of(const struct mesh *mesh, const struct side *side, size_t index)
{
    int64_t ends[2][3];
    for (int end = 0; end < 2; end++)
        for (int axis = 0; axis < 3; axis++)
            ends[end][axis] = llround(mesh->vertices[side->ends[end]].position[axis] * WELD_PER_M);
    const int first = memcmp(ends[0], ends[1], sizeof ends[0]) > 0;
    struct side_key key = {.index = index};
    memcpy(key.ends[0], ends[first], sizeof ends[0]);
    memcpy(key.ends[1], ends[!first], sizeof ends[0]);
    return key;
}

struct outline outline_make(const struct mesh *mesh, const struct gfx_mesh *solid)
{
    g_autofree struct side_key *keys = memory_new(mesh->index_count, sizeof *keys);
    size_t key_count = 0;
    for (size_t i = 0; i < mesh->index_count; i++) {
        const struct side side = side_at(mesh, i);
        if (vec3_length(vec3_from_floats(side.normal)) > 1e-9)
            keys[key_count++] = key_of(mesh, &side, i);
    }
    qsort(keys, key_count, sizeof *keys, compare_keys);
    struct outline outline = {.solid = solid,
                              .positions = memory_new(mesh->vertex_count, sizeof *outline.positions)};
    for (size_t i = 0; i < mesh->vertex_count; i++)
        memcpy(outline.positions[i], mesh->vertices[i].position, sizeof *outline.positions);
    for (size_t i = 0; i < key_count; i++) {
        const bool shared = i + 1 < key_count && compare_keys(&keys[i], &keys[i + 1]) == 0;
        struct outline_edge edge = {
            .sides = {side_at(mesh, keys[i].index), side_at(mesh, keys[i + shared].index)}};
        const double cosine = vec3_dot(vec3_unit(vec3_from_floats(edge.sides[0].normal)),
                                       vec3_unit(vec3_from_floats(edge.sides[1].normal)));
        /* Faces that share their vertices are shaded as if they were round, and so have no crease. */
        const bool smooth = edge.sides[0].ends[0] == edge.sides[1].ends[1];
        edge.rod_radius_m = fmaxf(mesh->vertices[edge.sides[0].ends[0]].extra[2], 0);
        edge.sharp = edge.rod_radius_m == 0 &&
                     (!shared || (!smooth && cosine < CREASE_COSINE && cosine > -FLAT_COSINE));
        if (edge.sharp || cosine < FLAT_COSINE)
            ARRAY_PUSH(outline.edges, outline.count, edge);
        i += shared;
    }
    outline.edges = memory_resize(outline.edges, outline.count, sizeof *outline.edges);
    return outline;
}

static bool faces(const struct outline *outline, const struct side *side, struct vec3 eye)
{
    return vec3_dot(vec3_from_floats(side->normal),
                    vec3_sub(eye, vec3_from_floats(outline->positions[side->ends[0]]))) > 0;
}

static bool is_out_of_view(const struct outline *outline, const struct side *side,
                           const struct outline_view *view)
{
    const struct vec3 from = vec3_sub(vec3_from_floats(outline->positions[side->ends[0]]), view->eye),
                      to = vec3_sub(vec3_from_floats(outline->positions[side->ends[1]]), view->eye);
    for (size_t i = 0; i < COUNT_OF(view->sides); i++)
        if (vec3_dot(from, view->sides[i]) < 0 && vec3_dot(to, view->sides[i]) < 0)
            return true;
    return false;
}

/* A rod's two silhouettes run opposite ways. The upper one catches the light, and is enough for a thin rod.
 */
static bool is_needless(const struct outline *outline, const struct side *side, double rod_radius_m,
                        const struct outline_view *view)
{
    const struct vec3 from = vec3_from_floats(outline->positions[side->ends[0]]),
                      to = vec3_from_floats(outline->positions[side->ends[1]]);
    const double pixel_m =
        view->pixel * fmin(vec3_length(vec3_sub(from, view->eye)), vec3_length(vec3_sub(to, view->eye)));
    static const struct vec3 nearly_up = {0.05, 0.1, 1}; /* So that a post has an upper side too */
    const bool lower = vec3_dot(vec3_cross(vec3_sub(to, from), vec3_sub(from, view->eye)), nearly_up) > 0;
    return vec3_length(vec3_sub(to, from)) < SHORTEST_PX * pixel_m ||
           (rod_radius_m > 0 && 2 * rod_radius_m < THIN_ROD_PX * pixel_m && lower);
}

struct gfx_mesh *outline_lines(const struct outline *outline, const struct outline_view *view,
                               struct gfx_store *store)
{
    const struct vec3 eye = view->eye;
    g_autofree uint32_t *indices = NULL;
    size_t count = 0;
    for (size_t i = 0; i < outline->count; i++) {
        const struct outline_edge *edge = &outline->edges[i];
        const bool first = faces(outline, &edge->sides[0], eye),
                   second = faces(outline, &edge->sides[1], eye);
        if ((first == second && !(first && edge->sharp)) || is_out_of_view(outline, &edge->sides[0], view) ||
            is_needless(outline, &edge->sides[!first], edge->rod_radius_m, view))
            continue;
        for (int end = 0; end < 2; end++)
            ARRAY_PUSH(indices, count, edge->sides[!first].ends[end]);
    }
    return gfx_mesh_share(store, GFX_LINES, outline->solid, indices, count);
}
