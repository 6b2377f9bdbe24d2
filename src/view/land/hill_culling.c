#include "land/hill_culling.h"

#include <glib.h>

#include "draw/skyline.h"
#include "ood/base/memory.h"

#define FRINGE_PX 1.1
#define ROUNDING_PX 0.02F   /* By which the renderer may place a vertex differently */
#define SLIVER_PX 3.0       /* Its greatest height on the screen */
#define DARK_SLIVER_PX 12.0 /* At night, when little shows on a hillside */

enum face {
    FACE_AVERTED,
    FACE_BROAD,
    FACE_SLIVER,
};

struct seen_point {
    struct sighting sighting;
    float row;                     /* On the screen */
    uint32_t in_faces, in_slivers; /* One more than its number in that mesh, or 0 */
};

/* A triangle that is only partly in front of the eye counts as facing the eye. */
static enum face face_on_skyline(const struct hill_triangle *triangle, const struct seen_point *seen,
                                 float sliver_slope)
{
    const struct sighting a = seen[triangle->corners[0]].sighting, b = seen[triangle->corners[1]].sighting,
                          c = seen[triangle->corners[2]].sighting;
    const float twice_area =
        (b.column - a.column) * (c.slope - a.slope) - (c.column - a.column) * (b.slope - a.slope);
    if (twice_area <= 0 || (isnan(a.column) && isnan(b.column) && isnan(c.column)))
        return FACE_AVERTED;
    const float width = MAX(MAX(a.column, b.column), c.column) - MIN(MIN(a.column, b.column), c.column);
    return twice_area < sliver_slope * width ? FACE_SLIVER : FACE_BROAD;
}

static enum face face_in_space(const struct hill_mesh *mesh, const struct hill_triangle *triangle,
                               const struct render *render)
{
    struct vec3 offsets[3];
    for (int i = 0; i < 3; i++) {
        const struct vec3 point = vec3_from_floats(mesh->points[triangle->corners[i]]);
        offsets[i] = vec3_sub(point, render->camera->eye.origin);
        offsets[i].z -= render->tide_m + camera_drop_m(render->camera, point);
    }
    return vec3_dot(vec3_cross(offsets[1], offsets[2]), offsets[0]) < 0 ? FACE_BROAD : FACE_AVERTED;
}

static bool is_crest(int32_t across, const enum face *faces)
{
    return across >= 0 && faces[across] == FACE_AVERTED;
}

static void raise_skyline(struct skyline *skyline, const struct hill_mesh *mesh,
                          const struct seen_point *seen, const enum face *faces)
{
    for (size_t i = 0; i < mesh->triangle_count; i++) {
        const struct hill_triangle *triangle = &mesh->triangles[i];
        for (int edge = 0; edge < 3 && faces[i] != FACE_AVERTED; edge++)
            if (triangle->across[edge] == HILL_RIM || is_crest(triangle->across[edge], faces))
                skyline_add_ridge(skyline, seen[triangle->corners[edge]].sighting,
                                  seen[triangle->corners[(edge + 1) % 3]].sighting);
    }
}

/* A crest needs no smoothing if higher ground is so close behind it that the two are equally hazy. */
static bool stands_out(const struct skyline *skyline, struct sighting from, struct sighting to)
{
    return !skyline ||
           !skyline_hides(skyline, (const struct sighting[]){skyline_farther(from), skyline_farther(to)}, 2);
}

/* Most distant triangles fall between the middles of two rows of pixels. */
static bool is_between_rows(const uint32_t corners[3], const struct seen_point *seen)
{
    const float a = seen[corners[0]].row, b = seen[corners[1]].row, c = seen[corners[2]].row;
    return (int)(MIN(MIN(a, b), c) + 0.5F - ROUNDING_PX) == (int)(MAX(MAX(a, b), c) + 0.5F + ROUNDING_PX);
}

static uint32_t add_point(struct mesh *mesh, const float point[3], double raised_px)
{
    return mesh_add(mesh, (struct vertex){.position = vec3_from_floats(point),
                                          .alpha = raised_px == 0,
                                          .extra = {[3] = raised_px}});
}

static void add_corner(struct mesh *mesh, const float point[3], uint32_t *added)
{
    if (*added == 0)
        *added = 1 + add_point(mesh, point, 0);
    ARRAY_PUSH(mesh->indices, mesh->index_count, *added - 1);
}

/* With no multisampling, a crest gets a strip above it that fades out within a pixel or so. */
static void add_fringe(struct mesh *fringes, const float left[3], const float right[3])
{
    for (int corner = 0; corner < 4; corner++)
        add_point(fringes, corner & 1 ? right : left, corner < 2 ? 0 : FRINGE_PX);
    mesh_grid(fringes, 2, 2);
}

void hill_mesh_cull(const struct hill_mesh *mesh, const struct render *render, struct visible_ground *ground)
{
    struct skyline *skyline = render->skyline;
    g_autofree struct seen_point *seen = memory_new(mesh->point_count, sizeof *seen);
    g_autofree enum face *faces = memory_new(mesh->triangle_count, sizeof *faces);
    const struct camera *camera = render->camera;
    for (size_t i = 0; i < mesh->point_count && skyline; i++) {
        const struct vec3 point = vec3_sub(vec3_from_floats(mesh->points[i]), vec3_of(0, 0, render->tide_m));
        seen[i].sighting = skyline_sight(skyline, point);
        seen[i].row = (float)scalar_clamp(camera_project(camera, point).y, -1, camera->height + 1);
    }
    const float sliver_slope =
        (float)(render_detail_limit(render, SLIVER_PX, DARK_SLIVER_PX) * camera_pixel(camera));
    for (size_t i = 0; i < mesh->triangle_count; i++)
        faces[i] = skyline ? face_on_skyline(&mesh->triangles[i], seen, sliver_slope)
                           : face_in_space(mesh, &mesh->triangles[i], render);
    if (skyline)
        raise_skyline(skyline, mesh, seen, faces);
    const bool fringed = render->assets->quality == VIEW_QUALITY_MEDIUM;
    for (size_t i = 0; i < mesh->triangle_count; i++) {
        if (faces[i] == FACE_AVERTED)
            continue;
        const uint32_t *corners = mesh->triangles[i].corners;
        const struct sighting sightings[] = {seen[corners[0]].sighting, seen[corners[1]].sighting,
                                             seen[corners[2]].sighting};
        if (skyline && skyline_hides(skyline, sightings, COUNT_OF(sightings)))
            continue;
        const bool shows = faces[i] == FACE_BROAD || !is_between_rows(corners, seen);
        for (int edge = 0; edge < 3; edge++) {
            const uint32_t from = corners[edge], to = corners[(edge + 1) % 3];
            if (faces[i] == FACE_SLIVER && shows && !ground->is_level)
                add_corner(&ground->slivers, mesh->points[from], &seen[from].in_slivers);
            else if (shows)
                add_corner(&ground->faces, mesh->points[from], &seen[from].in_faces);
            if (fringed && is_crest(mesh->triangles[i].across[edge], faces) &&
                stands_out(skyline, seen[from].sighting, seen[to].sighting))
                add_fringe(&ground->fringes, mesh->points[to], mesh->points[from]);
        }
    }
}
