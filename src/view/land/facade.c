#include "land/facade.h"

#include "land/shore.h"
#include "ood/base/memory.h"
#include "shape/noise.h"
#include "shape/triangulation.h"

#define SHORTEST_WALL_M 0.1

static struct vertex vertex_of(const struct facade *facade, struct vec3 position, struct vec3 normal)
{
    return (struct vertex){.position = position,
                           .normal = normal,
                           .color = facade->color,
                           .alpha = facade->afloat ? 2 : facade->glassiness,
                           .extra = {0, 0, facade->lit > 0 ? facade->lit : -facade->floodlight}};
}

static void add_upright(struct mesh *mesh, const struct facade *facade, struct vec3 from, struct vec3 to,
                        double height_m, bool has_openings)
{
    const struct vec2 along = vec3_level(vec3_sub(to, from));
    const double length_m = vec2_length(along);
    if (length_m < SHORTEST_WALL_M || height_m <= 0)
        return;
    const double bays = has_openings ? round(length_m / facade->bay_m) : 0;
    /* Each wall starts at another bay, so that other windows are lit. */
    const double first = floor(64 * noise_hash((int32_t)fmod(from.x, 1e9), (int32_t)fmod(from.y, 1e9))) -
                         (1 - facade->opening.x) / 2;
    for (int corner = 0; corner < 4; corner++) {
        const bool right = corner & 1, top = corner & 2;
        struct vertex vertex =
            vertex_of(facade, vec3_add(right ? to : from, vec3_of(0, 0, top ? height_m : 0)),
                      vec3_raised(vec2_scale(vec2_right(along), 1 / length_m), 0));
        vertex.extra[3] = (top ? 0.5 : -0.5) * height_m;
        if (bays > 0) {
            vertex.uv =
                (struct vec2){first + right * bays, (vertex.position.z - facade->floor_m) / facade->story_m};
            vertex.extra[0] = facade->opening.x;
            vertex.extra[1] = facade->opening.y;
        }
        mesh_add(mesh, vertex);
    }
    mesh_grid(mesh, 2, 2);
}

void facade_wall(struct mesh *mesh, const struct facade *facade, struct line line, double foot_m,
                 double top_m)
{
    add_upright(mesh, facade, vec3_raised(line.from, foot_m), vec3_raised(line.to, foot_m), top_m - foot_m,
                facade->bay_m > 0);
}

void facade_band(struct mesh *mesh, const struct facade *facade, struct vec3 from, struct vec3 to,
                 double height_m)
{
    add_upright(mesh, facade, from, to, height_m, false);
}

void facade_face(struct mesh *mesh, const struct facade *facade, const struct vec3 *corners, size_t count)
{
    struct vec3 area = {0, 0, 0};
    for (size_t i = 2; i < count; i++)
        area = vec3_add(area,
                        vec3_cross(vec3_sub(corners[i - 1], corners[0]), vec3_sub(corners[i], corners[0])));
    const uint32_t first = (uint32_t)mesh->vertex_count;
    for (size_t i = 0; i < count && vec3_length(area) > 0; i++) {
        const uint32_t added = mesh_add(mesh, vertex_of(facade, corners[i], vec3_unit(area)));
        if (i >= 2)
            mesh_triangle(mesh, first, added - 1, added);
    }
}

static bool is_convex(struct ring ring)
{
    for (size_t i = 0; i < ring.count; i++) {
        const struct line edge = ring_edge(ring, i), next = ring_edge(ring, (i + 1) % ring.count);
        if (vec2_cross(vec2_sub(edge.to, edge.from), vec2_sub(next.to, next.from)) < 0)
            return false;
    }
    return true;
}

/* A roof with bays is paved with slabs of that size. */
static uint32_t add_roof_corner(struct mesh *mesh, const struct facade *facade, struct vec3 position)
{
    struct vertex vertex = vertex_of(facade, position, vec3_of(0, 0, 1));
    if (facade->bay_m > 0) {
        vertex.uv = vec2_scale(vec3_level(position), 1 / facade->bay_m);
        vertex.extra[0] = facade->opening.x;
        vertex.extra[1] = facade->opening.y;
    }
    return mesh_add(mesh, vertex);
}

void facade_roof(struct mesh *mesh, const struct facade *facade, struct ring ring, double height_m)
{
    const bool convex = is_convex(ring);
    struct mesh outline = {0};
    const uint32_t first = (uint32_t)mesh->vertex_count;
    for (size_t i = 0; i < ring.count; i++) {
        const uint32_t added =
            add_roof_corner(convex ? mesh : &outline, facade, vec3_raised(ring.points[i], height_m));
        if (convex && i >= 2)
            mesh_triangle(mesh, first, added - 1, added);
    }
    if (convex)
        return;
    mesh_fill(&outline, &outline.vertex_count, 1);
    for (size_t i = 0; i < outline.vertex_count; i++)
        add_roof_corner(mesh, facade, mesh_point(&outline, i));
    for (size_t i = 0; i < outline.index_count; i++)
        ARRAY_PUSH(mesh->indices, mesh->index_count, first + outline.indices[i]);
    mesh_free(&outline);
}

void facade_walls(struct mesh *mesh, const struct facade *facade, struct ring ring, double foot_m,
                  double top_m)
{
    for (size_t i = 0; i < ring.count; i++)
        facade_wall(mesh, facade, ring_edge(ring, i), foot_m, top_m);
}

void facade_strut(struct mesh *mesh, struct vec3 color, struct vec3 from, struct vec3 to, double radius_m)
{
    if (vec3_length(vec3_sub(to, from)) < SHORTEST_WALL_M)
        return;
    for (int corner = 0; corner < 4; corner++)
        mesh_add(mesh, (struct vertex){.position = corner & 2 ? to : from,
                                       .normal = vec3_unit(vec3_sub(to, from)),
                                       .color = color,
                                       .alpha = -1,
                                       .extra = {0, 0, -0.4, corner & 1 ? -radius_m : radius_m}});
    mesh_grid(mesh, 2, 2);
}

void facade_set_afloat(struct mesh *mesh)
{
    for (size_t i = 0; i < mesh->vertex_count; i++)
        mesh->vertices[i].color[3] = mesh->vertices[i].color[3] < 0 ? -2 : 2;
}

struct ring facade_rectangle(struct vec2 middle, struct vec2 size, double heading_deg,
                             struct vec2 out_corners[4])
{
    const struct vec2 along = vec2_from_bearing(heading_deg);
    for (int i = 0; i < 4; i++)
        out_corners[i] =
            vec2_add(middle, vec2_add(vec2_scale(vec2_right(along), (i == 1 || i == 2 ? 0.5 : -0.5) * size.x),
                                      vec2_scale(along, (i >= 2 ? 0.5 : -0.5) * size.y)));
    return (struct ring){out_corners, 4};
}

struct ring facade_outline(struct ring ring_yd)
{
    const bool reversed = shore_area(ring_yd) <= 0;
    const struct ring ring = {memory_new(ring_yd.count, sizeof *ring.points), ring_yd.count};
    for (size_t i = 0; i < ring.count; i++)
        ring.points[i] = vec2_scale(ring_yd.points[reversed ? ring.count - 1 - i : i], METERS_PER_YARD);
    return ring;
}
