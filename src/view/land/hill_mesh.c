#include "land/hill_mesh.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

#include "ood/base/memory.h"

enum {
    SIDE = HILL_TILE_CELLS + 1,
    POINTS = SIDE * SIDE,
};

/* A misplaced shoreline counts as an error in height of this part of the triangle's size. */
#define SHORE_ERROR 0.02
#define SKIRT_TOLERANCES 2.5 /* Two neighboring tiles may each be off by a whole tolerance */
#define SKIRT_FOOT_M (-1.0)  /* Below the lowest tide */

/* A point is numbered row * SIDE + column, so the middle of an edge is the mean of its ends. */
struct builder {
    struct vec2 corner_m;
    double spacing_m, tolerance_m;
    float heights_m[POINTS];
    float errors_m[POINTS];    /* From leaving out the point, and all that need it */
    uint32_t vertices[POINTS]; /* One more than its number in the mesh, or 0 */
    struct mesh mesh;
};

static float error_at(const struct builder *builder, int from, int to, int cells)
{
    const float chord_m = (builder->heights_m[from] + builder->heights_m[to]) / 2,
                own_m = builder->heights_m[(from + to) / 2];
    if ((chord_m > HILL_LOWEST_M) != (own_m > HILL_LOWEST_M))
        return fmaxf(fabsf(chord_m - own_m), (float)(SHORE_ERROR * 2 * cells * builder->spacing_m));
    return own_m > HILL_LOWEST_M ? fabsf(chord_m - own_m) : 0;
}

static float worst_around(const struct builder *builder, int x, int y, int step_x, int step_y)
{
    float worst = 0;
    for (int turn = 0; turn < 4; turn++) {
        const int next_x = -step_y;
        step_y = step_x;
        step_x = next_x;
        if (x + step_x >= 0 && x + step_x < SIDE && y + step_y >= 0 && y + step_y < SIDE)
            worst = fmaxf(worst, builder->errors_m[(y + step_y) * SIDE + x + step_x]);
    }
    return worst;
}

/* From the smallest squares up: the middles of their sides, and then their centers. A point's error includes
 * its children's, so that neighboring triangles always split together. */
static void measure_errors(struct builder *builder)
{
    for (int half = 1; half < HILL_TILE_CELLS; half *= 2) {
        for (int y = 0; y < SIDE; y += half) {
            const bool level = y / half % 2 == 0;
            for (int x = level ? half : 0; x < SIDE; x += 2 * half) {
                const int at = y * SIDE + x, reach = level ? half : half * SIDE;
                builder->errors_m[at] = fmaxf(error_at(builder, at - reach, at + reach, half),
                                              worst_around(builder, x, y, half / 2, half / 2));
            }
        }
        for (int y = half; y < SIDE; y += 2 * half) {
            for (int x = half; x < SIDE; x += 2 * half) {
                const int at = y * SIDE + x, rising = (x / (2 * half) + y / (2 * half)) % 2 == 0;
                const int reach = half * (rising ? SIDE + 1 : SIDE - 1);
                builder->errors_m[at] = fmaxf(error_at(builder, at - reach, at + reach, half),
                                              worst_around(builder, x, y, half, 0));
            }
        }
    }
}

static struct vec3 position_of(const struct builder *builder, int point)
{
    const div_t place = div(point, SIDE);
    return vec3_raised(
        vec2_add(builder->corner_m, vec2_scale((struct vec2){place.rem, place.quot}, builder->spacing_m)),
        builder->heights_m[point]);
}

static uint32_t vertex_of(struct builder *builder, int point)
{
    if (builder->vertices[point] == 0)
        builder->vertices[point] =
            1 +
            mesh_add(&builder->mesh, (struct vertex){.position = position_of(builder, point), .alpha = 1});
    return builder->vertices[point] - 1;
}

static void add_skirt(struct builder *builder, int from, int to)
{
    const div_t first = div(from, SIDE), second = div(to, SIDE);
    const bool on_rim = (first.rem == second.rem && first.rem % HILL_TILE_CELLS == 0) ||
                        (first.quot == second.quot && first.quot % HILL_TILE_CELLS == 0);
    if (!on_rim || fmaxf(builder->heights_m[from], builder->heights_m[to]) <= HILL_LOWEST_M)
        return;
    uint32_t lower[2];
    for (int end = 0; end < 2; end++) {
        struct vec3 foot = position_of(builder, end ? to : from);
        foot.z = fmax(foot.z - SKIRT_TOLERANCES * builder->tolerance_m, fmin(foot.z - 0.1, SKIRT_FOOT_M));
        lower[end] = mesh_add(&builder->mesh, (struct vertex){.position = foot});
    }
    mesh_triangle(&builder->mesh, vertex_of(builder, to), vertex_of(builder, from), lower[0]);
    mesh_triangle(&builder->mesh, vertex_of(builder, to), lower[0], lower[1]);
}

/* The corners run counterclockwise, and the right angle is at the apex. */
static void add_triangle(struct builder *builder, int from, int to, int apex)
{
    const int middle = (from + to) / 2, leg = abs(from - apex);
    if (leg != 1 && leg != SIDE && builder->errors_m[middle] > builder->tolerance_m) {
        add_triangle(builder, apex, from, middle);
        add_triangle(builder, to, apex, middle);
        return;
    }
    if (fmaxf(fmaxf(builder->heights_m[from], builder->heights_m[to]), builder->heights_m[apex]) <=
        HILL_LOWEST_M)
        return;
    const uint32_t first = vertex_of(builder, from), second = vertex_of(builder, to);
    mesh_triangle(&builder->mesh, first, second, vertex_of(builder, apex));
    add_skirt(builder, from, to);
    add_skirt(builder, to, apex);
    add_skirt(builder, apex, from);
}

static struct vec3 normal_of(const struct mesh *mesh, size_t index)
{
    const uint32_t *corners = &mesh->indices[index - index % 3];
    const struct vec3 origin = mesh_point(mesh, corners[0]);
    return vec3_cross(vec3_sub(mesh_point(mesh, corners[1]), origin),
                      vec3_sub(mesh_point(mesh, corners[2]), origin));
}

/* `index` and `other` are the same edge in its two triangles, among the mesh's indices. */
static int32_t what_is_across(const struct mesh *mesh, size_t index, size_t other)
{
    const struct vec3 beyond = normal_of(mesh, other),
                      apex = mesh_point(mesh, mesh->indices[mesh_next_edge(mesh_next_edge(index))]);
    /* The top of a skirt is no crest, since the ground goes on in the next tile. */
    if (beyond.z == 0)
        return HILL_RIM;
    if (normal_of(mesh, index).z == 0 ||
        vec3_dot(beyond, vec3_sub(apex, mesh_point(mesh, mesh->indices[index]))) >= 0)
        return HILL_HOLLOW;
    return (int32_t)(other / 3);
}

struct hill_mesh hill_mesh_of(const struct mesh *mesh)
{
    const struct hill_mesh made = {.points = memory_new(mesh->vertex_count, sizeof *made.points),
                                   .triangles = memory_new(mesh->index_count / 3, sizeof *made.triangles),
                                   .point_count = mesh->vertex_count,
                                   .triangle_count = mesh->index_count / 3};
    for (size_t i = 0; i < made.point_count; i++)
        memcpy(made.points[i], mesh->vertices[i].position, sizeof *made.points);
    for (size_t i = 0; i < mesh->index_count; i++) {
        made.triangles[i / 3].corners[i % 3] = mesh->indices[i];
        made.triangles[i / 3].across[i % 3] = HILL_HOLLOW;
    }
    return made;
}

struct hill_mesh hill_mesh_make(const struct terrain *terrain, struct vec2 corner_yd, double spacing_yd,
                                double tolerance_m)
{
    struct builder builder = {.corner_m = vec2_scale(corner_yd, METERS_PER_YARD),
                              .spacing_m = spacing_yd * METERS_PER_YARD,
                              .tolerance_m = tolerance_m};
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            builder.heights_m[y * SIDE + x] =
                (float)(METERS_PER_FOOT *
                        terrain_hill_ft(terrain,
                                        vec2_add(corner_yd, vec2_scale((struct vec2){x, y}, spacing_yd))));
    measure_errors(&builder);
    add_triangle(&builder, 0, POINTS - 1, POINTS - SIDE);
    add_triangle(&builder, POINTS - 1, 0, SIDE - 1);
    const struct mesh *mesh = &builder.mesh;
    const struct hill_mesh made = hill_mesh_of(mesh);
    g_autofree size_t *twins = mesh_find_twins(mesh);
    for (size_t i = 0; i < mesh->index_count; i++)
        if (twins[i] != MESH_NO_TWIN)
            made.triangles[i / 3].across[i % 3] = what_is_across(mesh, i, twins[i]);
    mesh_free(&builder.mesh);
    return made;
}

void hill_mesh_free(struct hill_mesh *mesh)
{
    gfx_store_free(mesh->store);
    free(mesh->points);
    free(mesh->triangles);
    *mesh = (struct hill_mesh){0};
}

struct gfx_mesh *hill_mesh_whole(struct hill_mesh *mesh)
{
    if (mesh->whole)
        return mesh->whole;
    struct mesh whole = {0};
    for (size_t i = 0; i < mesh->point_count; i++)
        mesh_add(&whole, (struct vertex){.position = vec3_from_floats(mesh->points[i])});
    for (const struct hill_triangle *at = mesh->triangles; at < mesh->triangles + mesh->triangle_count; at++)
        mesh_triangle(&whole, at->corners[0], at->corners[1], at->corners[2]);
    mesh->store = gfx_store_new();
    mesh->whole = mesh_pack(&whole, mesh->store);
    return mesh->whole;
}
