#include "shape/solids.h"

#include "ood/base/memory.h"

enum {
    LATHE_SIDES = 14
};

#define WEATHERING_TILE_M 1.6
#define RAILING_M 1.05
#define MAX_POSTS 100

static uint32_t add_corner(struct mesh *mesh, const struct material *material, struct vec3 point,
                           struct vec3 normal, double rod_radius_m)
{
    /* The texture is projected at a slant to every axis, so that no common face is streaked. */
    const struct vec2 uv = {point.x + 0.6 * point.y, 0.8 * point.z + 0.8 * point.y - 0.4 * point.x};
    return mesh_add(
        mesh, (struct vertex){point,
                              normal,
                              vec2_scale(uv, 1 / WEATHERING_TILE_M),
                              material->color,
                              1 - material->transparency,
                              {material->gloss, material->glow - material->mottling,
                               rod_radius_m > 0 ? rod_radius_m : -material->ribbing, material->painted}});
}

static void add_face(struct mesh *mesh, const struct material *material, const struct vec3 *corners,
                     size_t count, bool reversed)
{
    struct vec3 area = {0, 0, 0};
    for (size_t i = 2; i < count; i++)
        area = vec3_add(area,
                        vec3_cross(vec3_sub(corners[i - 1], corners[0]), vec3_sub(corners[i], corners[0])));
    const struct vec3 normal = vec3_scale(vec3_unit(area), reversed ? -1 : 1);
    const uint32_t first = (uint32_t)mesh->vertex_count;
    for (size_t i = 0; i < count; i++) {
        const uint32_t added = add_corner(mesh, material, corners[reversed ? count - 1 - i : i], normal, 0);
        if (i >= 2)
            mesh_triangle(mesh, first, added - 1, added);
    }
}

void solid_face(struct mesh *mesh, const struct material *material, const struct vec3 *corners, size_t count)
{
    add_face(mesh, material, corners, count, false);
}

void solid_sheet(struct mesh *mesh, const struct material *material, const struct vec3 *corners, size_t count)
{
    add_face(mesh, material, corners, count, false);
    add_face(mesh, material, corners, count, true);
}

void solid_block(struct mesh *mesh, const struct material *material, struct vec3 bottom,
                 struct vec2 bottom_size, struct vec3 top, struct vec2 top_size)
{
    static const struct vec2 corners[4] = {{-0.5, -0.5}, {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}};
    struct vec3 below[4], above[4];
    for (int i = 0; i < 4; i++) {
        below[i] = vec3_add(bottom, vec3_of(corners[i].x * bottom_size.x, corners[i].y * bottom_size.y, 0));
        above[i] = vec3_add(top, vec3_of(corners[i].x * top_size.x, corners[i].y * top_size.y, 0));
    }
    for (int i = 0; i < 4; i++)
        solid_face(mesh, material,
                   (const struct vec3[]){below[i], below[(i + 1) % 4], above[(i + 1) % 4], above[i]}, 4);
    solid_face(mesh, material, above, 4);
    add_face(mesh, material, below, 4, true);
}

static void join_round(struct mesh *mesh, size_t rows, size_t columns)
{
    const size_t first = mesh->vertex_count - rows * columns;
    for (size_t row = 0; row + 1 < rows; row++) {
        const uint32_t start = (uint32_t)(first + row * columns), step = (uint32_t)columns;
        mesh_triangle(mesh, start + step - 1, start, start + step);
        mesh_triangle(mesh, start + step - 1, start + step, start + 2 * step - 1);
    }
}

void solid_rod(struct mesh *mesh, const struct material *material, struct vec3 from, struct vec3 to,
               double radius_m)
{
    /* The thinnest are the cockpit's, which are seen at arm's length. */
    const size_t sides = radius_m < 0.019 ? 6 : radius_m < 0.2 ? 3 : 5;
    const struct vec3 axis = vec3_unit(vec3_sub(to, from));
    const struct vec3 across =
        vec3_unit(vec3_cross(axis, fabs(axis.z) < 0.9 ? vec3_of(0, 0, 1) : vec3_of(1, 0, 0)));
    const double overlap_m = 0.3 * radius_m; /* Closes the joints of a bent rod */
    for (int end = 0; end < 2; end++) {
        for (size_t side = 0; side < sides; side++) {
            const double angle = 2 * M_PI * ((double)side + 0.5) / (double)sides;
            const struct vec3 normal =
                vec3_step(vec3_scale(across, cos(angle)), vec3_cross(axis, across), sin(angle));
            add_corner(mesh, material,
                       vec3_step(end ? vec3_step(to, axis, overlap_m) : vec3_step(from, axis, -overlap_m),
                                 normal, radius_m),
                       normal, radius_m);
        }
    }
    mesh_grid(mesh, 2, sides);
    join_round(mesh, 2, sides);
}

void solid_skin(struct mesh *mesh, const struct material *material, const struct vec3 *points, size_t rows,
                size_t columns, bool closed)
{
    const struct mesh_offset start = mesh_offset(mesh);
    for (size_t i = 0; i < rows * columns; i++)
        add_corner(mesh, material, points[i], vec3_of(0, 0, 1), 0);
    mesh_grid(mesh, rows, columns);
    if (closed)
        join_round(mesh, rows, columns);
    mesh_smooth(mesh, start);
}

void solid_lathe(struct mesh *mesh, const struct material *material, const struct vec2 *profile, size_t count)
{
    /* Each band is a skin of its own, which keeps the corners between them sharp. */
    for (size_t band = 0; band + 1 < count; band++) {
        struct vec3 points[2 * LATHE_SIDES];
        for (size_t i = 0; i < COUNT_OF(points); i++) {
            const struct vec2 at = profile[band + i / LATHE_SIDES];
            const double angle = 2 * M_PI * (double)i / LATHE_SIDES;
            points[i] = vec3_of(at.x * cos(angle), at.x * sin(angle), at.y);
        }
        solid_skin(mesh, material, points, 2, LATHE_SIDES, true);
    }
}

void solid_deckhouse(struct mesh *mesh, const struct material *material, const struct vec2 *half,
                     size_t count, struct vec2 heights_m, double inset_m)
{
    struct vec3 foot[2 * SOLID_MAX_HALF_PLAN], top[2 * SOLID_MAX_HALF_PLAN];
    const double middle = (half[0].y + half[count - 1].y) / 2, reach = fmax(half[count - 1].y - middle, 0.01);
    double widest = 0.01;
    for (size_t i = 0; i < count; i++)
        widest = fmax(widest, half[i].x);
    for (size_t i = 0; i < 2 * count; i++) {
        const struct vec2 corner =
            i < count ? half[i] : (struct vec2){-half[2 * count - 1 - i].x, half[2 * count - 1 - i].y};
        foot[i] = vec3_raised(corner, heights_m.x);
        top[i] = vec3_of(corner.x * (1 - inset_m / widest), corner.y - inset_m * (corner.y - middle) / reach,
                         heights_m.y);
    }
    for (size_t i = 0; i < 2 * count; i++) {
        const size_t next = (i + 1) % (2 * count);
        solid_face(mesh, material, (const struct vec3[]){foot[i], foot[next], top[next], top[i]}, 4);
    }
    solid_face(mesh, material, top, 2 * count);
    add_face(mesh, material, foot, 2 * count, true);
}

void solid_railing(struct mesh *mesh, const struct material *material, struct vec3 from, struct vec3 to,
                   double spacing_m)
{
    const struct vec3 up = {0, 0, RAILING_M};
    const int posts = (int)fmin(ceil(vec3_length(vec3_sub(to, from)) / spacing_m), MAX_POSTS);
    for (int wire = 1; wire <= 2; wire++)
        solid_rod(mesh, material, vec3_step(from, up, wire / 2.0), vec3_step(to, up, wire / 2.0), 0.02);
    for (int i = 0; i < posts; i++) {
        const struct vec3 foot = vec3_mix(from, to, (double)i / posts);
        solid_rod(mesh, material, foot, vec3_add(foot, up), 0.022);
    }
}
