#include "land/ground.h"

#include <glib.h>
#include <stdlib.h>

#include "land/land.h"
#include "ood/base/memory.h"
#include "shape/noise.h"
#include "shape/triangulation.h"

enum {
    PATCH_RIBS = 48,
    BANK_LEVELS = 3,
    BANK_POINTS = 6,
};

#define MARGIN_M 10.0F
#define QUAY_EXACT_M 500.0 /* From the channel */
#define QUAY_LOST_PIXEL_M 2.5F

/* Each level of detail of a bank takes every so many ribs, until a pixel spans so much. */
static const struct {
    size_t step;
    float max_pixel_m;
} bank_levels[BANK_LEVELS] = {{1, 1.3F}, {4, 3.5F}, {12, INFINITY}};

/* A point on a bank's profile. Its distance and height are parts of the bank's width and height. */
struct bank_point {
    double inland, height, mottling;
    uint32_t color;
};

static const struct bank_point beach[BANK_POINTS] = {{-0.25, -0.4, 0.1, 0xb9a98c}, {0, 0.03, 0.1, 0xc8bea6},
                                                     {0.3, 0.75, 0.2, 0xdcd6c4},   {0.45, 1.0, 0.7, 0xd6d0b8},
                                                     {0.65, 1.55, 1.3, 0x9a9c66},  {1, 1, 1.0, 0x6c7c40}};
static const struct bank_point marsh[BANK_POINTS] = {
    {-0.25, -0.4, 0.3, 0x6c6450}, {0, 0.03, 0.4, 0x847a62},   {0.12, 0.36, 0.6, 0x8a8062},
    {0.15, 0.72, 0.9, 0x5a6a36},  {0.5, 0.85, 1.0, 0x868c52}, {1, 1, 1.0, 0x76804a}};
static const struct bank_point rubble[BANK_POINTS] = {{-0.6, -0.6, 1, 0x34342e}, {0, 0, 1, 0x3c3a32},
                                                      {0.3, 0.4, 1.5, 0x4c4840}, {0.5, 0.6, 1.5, 0x68645c},
                                                      {0.8, 0.8, 1.5, 0x7c786e}, {1, 0.8, 1.5, 0x7c786e}};
static const struct bank_point quay[BANK_POINTS] = {{-0.2, -0.6, 0.2, 0x44443c}, {0, 0, 0.2, 0x44443c},
                                                    {0.1, 0.5, 0.2, 0x6c6a60},   {0.2, 0.6, 0.2, 0xa8a49a},
                                                    {0.3, 1, 0.2, 0xb4b0a6},     {1, 1, 0.3, 0x98968e}};

static struct vertex bank_vertex(const struct land *land, const struct shore_rib *rib, int index)
{
    const struct bank_point *own = &(land->kind == LAND_JETTY   ? rubble
                                     : land->kind == LAND_PAVED ? quay
                                                                : marsh)[index];
    const struct bank_point *sandy = &beach[index];
    const struct vec2 place = vec2_add(
        rib->point, vec2_scale(rib->inland, rib->width * scalar_mix(own->inland, sandy->inland, rib->sand)));
    const double dune = index == 4 ? rib->sand * 1.1 * (noise_at(place.x / 37, place.y / 37) - 0.45) : 0;
    return (struct vertex){
        .position = vec3_raised(place, land_level_m(land) *
                                           (scalar_mix(own->height, sandy->height, rib->sand) + dune)),
        .normal = {0, 0, 1},
        .color = vec3_mix(color_from_hex(own->color), color_from_hex(sandy->color), rib->sand),
        .extra = {index == 0 ? 1.5 : 0, scalar_mix(own->mottling, sandy->mottling, rib->sand),
                  index == BANK_POINTS - 1 ? rib->sand : 0},
    };
}

double ground_height_m(const struct land *land, const struct shore_rib *rib, double inland_m)
{
    return land_level_m(land) * scalar_clamp(2.2 * inland_m / rib->width, 0, 1);
}

/* A quay among hills lies on other land, and is only a thin line from afar. */
static float lost_pixel_m(const struct ground *ground, const struct land *land)
{
    return land->kind == LAND_PAVED && ground->hills.layer_count > 0 ? QUAY_LOST_PIXEL_M : INFINITY;
}

static struct mesh bank_mesh(const struct land *land, const struct shore *shore, size_t first, size_t level)
{
    const size_t last = first + PATCH_RIBS < shore->count ? first + PATCH_RIBS : shore->count;
    const size_t step = shore->count > PATCH_RIBS ? bank_levels[level].step : 1;
    /* A charted quay has so many corners that the bands of its wall would be too many thin triangles. */
    const bool plain = level > 0 || (land->kind == LAND_PAVED && shore->count > PATCH_RIBS);
    struct mesh mesh = {0};
    size_t rows = 0;
    for (size_t rib = first; rib < last + step; rib += step, rows++) {
        for (int i = BANK_POINTS - 1; i >= 0; i--)
            if (!plain || i == 0 || i == 2 || i == BANK_POINTS - 1)
                mesh_add(&mesh, bank_vertex(land, &shore->ribs[(rib < last ? rib : last) % shore->count], i));
    }
    const size_t columns = plain ? 3 : BANK_POINTS;
    mesh_grid(&mesh, rows, columns);
    mesh_smooth(&mesh, (struct mesh_offset){0});
    /* Each vertex is given the step up to the one before it; see ground.glsl. */
    for (size_t i = 0; i < mesh.vertex_count; i++) {
        if (i % columns == 0)
            continue;
        const struct vec3 up = vec3_sub(mesh_point(&mesh, i - 1), mesh_point(&mesh, i));
        mesh.vertices[i].uv[0] = (float)up.x;
        mesh.vertices[i].uv[1] = (float)up.y;
        mesh.vertices[i].extra[3] = (float)up.z;
    }
    return mesh;
}

/* The interior's edge lies under the bank, so it can cut corners and save long, thin triangles. */
static size_t next_corner(const struct land *land, const struct shore *shore, size_t from)
{
    size_t to = from + 1;
    for (; to + 1 < shore->count; to++) {
        const struct line chord = {shore->ribs[from].point, shore->ribs[to + 1].point};
        for (const struct shore_rib *rib = &shore->ribs[from + 1]; rib <= &shore->ribs[to]; rib++)
            if (vec2_distance(line_nearest(chord, rib->point), rib->point) >
                (land->kind == LAND_PAVED || rib->behind_quay
                     ? fmax(rib->from_channel - QUAY_EXACT_M, 0) / 80
                     : rib->width * (0.25 + rib->from_channel / 6000)))
                return to;
    }
    return to;
}

/* The outlines of some level ground, in the form that mesh_fill takes. */
struct contours {
    struct mesh points;
    size_t *ends;
    size_t count;
    double level_m;
};

static void end_contour(struct contours *contours)
{
    ARRAY_PUSH(contours->ends, contours->count, contours->points.vertex_count);
}

static void contours_free(struct contours *contours)
{
    mesh_free(&contours->points);
    free(contours->ends);
}

static struct contours interior_of(const struct land *land, const struct shore *shores, size_t count)
{
    struct contours contours = {.level_m = land_level_m(land) * (land->kind == LAND_JETTY ? 0.75 : 0.97)};
    for (size_t i = 0; i < count; i++) {
        for (size_t j = 0; j < shores[i].count; j = next_corner(land, &shores[i], j)) {
            struct vertex vertex = bank_vertex(land, &shores[i].ribs[j], BANK_POINTS - 2);
            vertex.position.z = contours.level_m;
            mesh_add(&contours.points, vertex);
        }
        end_contour(&contours);
    }
    return contours;
}

/* The land under a pavement would be shaded for nothing. A hole keeps the pavement's height, so no gap shows.
 */
static void cut_out(struct contours *land, const struct contours *pavement)
{
    for (size_t i = 0; i < pavement->count; i++) {
        for (size_t j = pavement->ends[i]; j > (i > 0 ? pavement->ends[i - 1] : 0); j--)
            mesh_add(&land->points, (struct vertex){.position = mesh_point(&pavement->points, j - 1)});
        end_contour(land);
    }
}

static void add_interior(struct ground *ground, const struct land *land, const struct shore *shores,
                         size_t count)
{
    const bool among_hills =
        ground->hills.layer_count > 0 && (land->kind == LAND_WOODED || land->kind == LAND_PAVED);
    struct contours contours = interior_of(land, shores, count);
    const struct box box = mesh_box(&contours.points);
    for (size_t i = 0; i < ground->pavement_count && land->kind == LAND_WOODED; i++) {
        const struct contours *pavement = &ground->pavements[i];
        const double rise_m = pavement->level_m - contours.level_m;
        if (rise_m >= 0 && rise_m <= PLAIN_RISE_M && box_overlaps(box, mesh_box(&pavement->points)))
            cut_out(&contours, pavement);
    }
    if (among_hills && land->kind == LAND_PAVED)
        ARRAY_PUSH(ground->pavements, ground->pavement_count, interior_of(land, shores, count));
    struct mesh *edges = &contours.points, interior = {0};
    mesh_fill(edges, contours.ends, contours.count);
    struct vertex inland = bank_vertex(land, &(struct shore_rib){.sand = 0}, BANK_POINTS - 1);
    for (size_t i = 0; i < edges->vertex_count; i++) {
        inland.position = mesh_point(edges, i);
        mesh_add(&interior, inland);
    }
    for (size_t i = 0; i < edges->index_count; i++)
        ARRAY_PUSH(interior.indices, interior.index_count, edges->indices[i]);
    if (among_hills)
        hills_add_plain(&ground->hills, &interior, contours.level_m);
    else
        gfx_branch_add(ground->patches, &(struct gfx_level){mesh_pack(&interior, ground->store), INFINITY}, 1,
                       MARGIN_M);
    mesh_free(&interior);
    contours_free(&contours);
}

static bool is_behind_quay(const struct shore *shore, size_t first)
{
    for (size_t i = first; i <= MIN(first + PATCH_RIBS, shore->count); i++)
        if (!shore->ribs[i % shore->count].behind_quay)
            return false;
    return true;
}

static void add_bank(struct ground *ground, const struct land *land, const struct shore *shore, size_t first)
{
    const float lost_m = lost_pixel_m(ground, land);
    /* A short shore keeps all its ribs, so it has only one coarse level. */
    const size_t coarsest = shore->count > PATCH_RIBS ? BANK_LEVELS - 1 : 1;
    struct gfx_level levels[BANK_LEVELS];
    size_t count = 0;
    do {
        struct mesh mesh = bank_mesh(land, shore, first, count);
        levels[count] =
            (struct gfx_level){mesh_pack(&mesh, ground->store),
                               count == coarsest ? lost_m : fminf(bank_levels[count].max_pixel_m, lost_m)};
    } while (levels[count++].max_pixel_m < lost_m);
    gfx_branch_add(ground->patches, levels, count, MARGIN_M);
}

void ground_add(struct ground *ground, const struct land *land, const struct shore *shores,
                size_t shore_count)
{
    add_interior(ground, land, shores, shore_count);
    for (size_t i = 0; i < shore_count; i++) {
        for (size_t first = 0; first < shores[i].count; first += PATCH_RIBS) {
            if (!is_behind_quay(&shores[i], first))
                add_bank(ground, land, &shores[i], first);
        }
    }
}

void ground_free(struct ground *ground)
{
    for (size_t i = 0; i < ground->pavement_count; i++)
        contours_free(&ground->pavements[i]);
    free(ground->pavements);
    hills_free(&ground->hills);
}

void ground_draw(const struct ground *ground, const struct render *render)
{
    const struct gfx_material material = {
        render->assets->programs[PROGRAM_GROUND], {render->assets->grain}, GFX_DEPTH_WRITE, true, true};
    struct gfx_node *node = gfx_camera_add(render->pass, NULL, &material);
    uniform_number(node, "u_tide", render->tide_m);
    render_add_branch(render, node, ground->patches);
    hills_draw(&ground->hills, render);
}
