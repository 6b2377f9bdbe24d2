#include "models/model.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "ood/base/memory.h"
#include "ood/base/path.h"
#include "ood/base/text.h"

#define MIN_FACE_PX 0.8
#define LARGE_MODEL_M 20.0
#define FACE_SIZE_WIDTHS 2.5 /* A face of a large model counts as at most this many times its width */
#define WORTHWHILE_PART 0.85
#define ROD_SIZE_RADII 10.0 /* A rod counts as a face this many times its radius */

static const double min_face_m[MODEL_LOD_COUNT] = {0, 0.35, 0.9, 2.5, 5};

int model_lod(double pixel_m)
{
    int detail = 0;
    while (detail + 1 < MODEL_LOD_COUNT && min_face_m[detail + 1] < MIN_FACE_PX * pixel_m)
        detail++;
    return detail;
}

/* A rod is measured across, since it is its width that makes it faint. */
static bool is_larger(const struct gfx_vertex *const corners[3], const void *min_m)
{
    double size_m = ROD_SIZE_RADII * corners[0]->extra[2];
    for (int i = 0; i < 3 && corners[0]->extra[2] <= 0; i++)
        size_m = fmax(size_m, vec3_length(vec3_sub(vec3_from_floats(corners[i]->position),
                                                   vec3_from_floats(corners[(i + 1) % 3]->position))));
    return size_m >= *(const double *)min_m;
}

/* A ship has many long, thin faces, which cost much and show nothing from afar. */
static bool is_broader(const struct gfx_vertex *const corners[3], const void *min_m)
{
    const struct vec3 first = vec3_from_floats(corners[0]->position),
                      to_second = vec3_sub(vec3_from_floats(corners[1]->position), first),
                      to_third = vec3_sub(vec3_from_floats(corners[2]->position), first);
    const double width_m = vec3_length(vec3_cross(to_second, to_third)) /
                           fmax(fmax(vec3_length(to_second), vec3_length(to_third)), 1e-9);
    return is_larger(corners, min_m) &&
           (corners[0]->extra[2] > 0 || FACE_SIZE_WIDTHS * width_m >= *(const double *)min_m);
}

void model_add_part(struct model *model, struct gfx_store *store, enum part_surface surface,
                    struct mesh *mesh, struct gfx_texture *texture)
{
    if (mesh->index_count == 0) {
        mesh_free(mesh);
        return;
    }
    if (model->part_count == 0)
        model->low = model->high = mesh_point(mesh, 0);
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        const struct vec3 point = mesh_point(mesh, i);
        model->low =
            vec3_of(fmin(model->low.x, point.x), fmin(model->low.y, point.y), fmin(model->low.z, point.z));
        model->high =
            vec3_of(fmax(model->high.x, point.x), fmax(model->high.y, point.y), fmax(model->high.z, point.z));
    }
    struct model_part part = {.surface = surface, .texture = texture};
    for (size_t i = 0; i < mesh->vertex_count; i++)
        part.ribbed |= mesh->vertices[i].extra[2] < 0;
    part.meshes[0] = gfx_mesh_new(store, GFX_TRIANGLES, GFX_LAYOUT_PACKED, mesh->vertices, mesh->vertex_count,
                                  mesh->indices, mesh->index_count);
    if (surface == PART_WEATHERED && !model->has_no_outline)
        model->outline = outline_make(mesh, part.meshes[0]);
    g_autofree uint32_t *coarse = memory_new(mesh->index_count, sizeof *coarse);
    size_t finer_count = mesh->index_count;
    for (int detail = 1; detail < MODEL_LOD_COUNT; detail++) {
        const bool is_large = model->high.y - model->low.y > LARGE_MODEL_M;
        const size_t count = surface == PART_WEATHERED ? mesh_select(mesh, is_large ? is_broader : is_larger,
                                                                     &min_face_m[detail], coarse)
                                                       : finer_count;
        const bool worth_keeping = (double)count < WORTHWHILE_PART * (double)finer_count;
        finer_count = worth_keeping ? count : finer_count;
        part.meshes[detail] = worth_keeping
                                  ? gfx_mesh_share(store, GFX_TRIANGLES, part.meshes[0], coarse, count)
                                  : part.meshes[detail - 1];
    }
    mesh_free(mesh);
    ARRAY_PUSH(model->parts, model->part_count, part);
}

void model_add_lamp(struct model *model, enum lamp_kind kind, struct vec3 position)
{
    ARRAY_PUSH(model->lamps, model->lamp_count, ((struct model_lamp){kind, position}));
}

struct vec2 model_size(const struct model *model)
{
    const struct vec2 size =
        model->hull_size.y > 0 ? model->hull_size : vec3_level(vec3_sub(model->high, model->low));
    return (struct vec2){fmax(size.x, 0.1), fmax(size.y, 0.1)};
}

struct model model_without_bridge(const struct model *model, double y, struct gfx_store *store)
{
    const struct model_bridge *bridge = &model->bridge;
    const struct transform shift = transform_at(vec3_of(0, y - bridge->place.y, 0), 0);
    struct model moved = {.waterline = model->waterline, .hull_size = model->hull_size};
    struct mesh mesh = mesh_duplicate(&bridge->rest);
    mesh_move(&mesh, bridge->house, &shift);
    model_add_part(&moved, store, PART_WEATHERED, &mesh, NULL);
    for (size_t i = 0; i < model->lamp_count; i++)
        model_add_lamp(&moved, model->lamps[i].kind,
                       vec3_step(model->lamps[i].position, shift.origin, i >= bridge->first_house_lamp));
    return moved;
}

static enum status find_real_path(const char *path, enum model_source source, struct path *out_real,
                                  struct why *why)
{
    struct path folder;
    struct stat file;
    if (!realpath(path, out_real->text) || !realpath(path_parent(path).text, folder.text) ||
        stat(out_real->text, &file) != 0 || !S_ISREG(file.st_mode))
        return why_bad_input(why, "it is not a file");
    if (source == MODEL_OF_HARBOR && strcmp(path_parent(out_real->text).text, folder.text) != 0)
        return why_bad_input(why, "it is a link to a file in another folder");
    if (file.st_size > GFX_MAX_FILE_BYTES)
        return why_bad_input(why, "it is larger than %d MiB", GFX_MAX_FILE_BYTES >> 20);
    return STATUS_OK;
}

static enum status read_file(const char *path, enum model_source source, struct gfx_store *store,
                             struct model *model, struct why *why)
{
    struct path real;
    struct why cause;
    const char *extension = strrchr(path, '.');
    const bool shapes = extension && text_same(extension, ".model");
    if (find_real_path(path, source, &real, &cause) != STATUS_OK ||
        (!shapes && model_import(real.text, source, store, model, &cause) != STATUS_OK))
        return why_bad_input(why, "%s: %s", path, cause.text);
    if (!shapes)
        return STATUS_OK;
    struct document document;
    TRY(document_read(path, &document, why));
    const enum status status = model_read_shapes(&document, store, model, why);
    document_free(&document);
    return status;
}

enum status model_read(const char *path, enum model_source source, struct gfx_store *store,
                       struct model *out_model, struct why *why)
{
    *out_model = (struct model){0};
    enum status status = read_file(path, source, store, out_model, why);
    if (status == STATUS_OK && out_model->part_count == 0)
        status = why_bad_input(why, "%s: it has no faces", path);
    if (status != STATUS_OK)
        model_free(out_model);
    return status;
}

void model_free(struct model *model)
{
    free(model->parts);
    free(model->lamps);
    free(model->outline.positions);
    free(model->outline.edges);
    mesh_free(&model->bridge.rest);
    *model = (struct model){0};
}
