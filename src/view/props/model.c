#include "props/model.h"

#include <stdlib.h>
#include <string.h>

#include "ood/base/log.h"
#include "ood/base/memory.h"
#include "ood/base/text.h"
#include "shape/picture.h"

#define MODEL_REACH_M 1e5
#define LEAST_FACE_PX 0.65
#define ROD_WORTH 10.0 /* Times its radius */

struct import {
    struct model *model;
    struct gfx_store *store;
};

static const double least_face_m[MODEL_DETAILS] = {0, 0.35, 0.9, 2.5};

int model_detail(double pixel_m)
{
    int detail = 0;
    while (detail + 1 < MODEL_DETAILS && least_face_m[detail + 1] < LEAST_FACE_PX * pixel_m)
        detail++;
    return detail;
}

/* A rod is measured across, since it is its width that makes it faint. */
static bool is_larger(const struct gfx_vertex *const corners[3], const void *least_m)
{
    double size_m = ROD_WORTH * corners[0]->extra[2];
    for (int i = 0; i < 3 && corners[0]->extra[2] == 0; i++)
        size_m = fmax(size_m, vec3_length(vec3_sub(vec3_from_floats(corners[i]->position),
                                                   vec3_from_floats(corners[(i + 1) % 3]->position))));
    return size_m >= *(const double *)least_m;
}

void model_add_part(struct model *model, struct gfx_store *store, enum part_surface surface,
                    struct mesh *mesh, struct gfx_texture *texture)
{
    if (mesh->index_count == 0) {
        mesh_free(mesh);
        return;
    }
    if (model->part_count == 0)
        model->low = model->high = vec3_from_floats(mesh->vertices[0].position);
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        const struct vec3 point = vec3_from_floats(mesh->vertices[i].position);
        model->low =
            vec3_of(fmin(model->low.x, point.x), fmin(model->low.y, point.y), fmin(model->low.z, point.z));
        model->high =
            vec3_of(fmax(model->high.x, point.x), fmax(model->high.y, point.y), fmax(model->high.z, point.z));
    }
    if (surface == PART_WEATHERED)
        model->outline = outline_make(mesh);
    struct model_part part = {.surface = surface, .texture = texture};
    for (int detail = 1; detail < MODEL_DETAILS && surface == PART_WEATHERED; detail++) {
        struct mesh coarse = mesh_select(mesh, is_larger, &least_face_m[detail]);
        part.meshes[detail] = mesh_finish(&coarse, store);
    }
    part.meshes[0] = mesh_finish(mesh, store);
    ARRAY_PUSH(model->parts, model->part_count, part);
}

static void add_triangle(struct mesh *mesh, const struct gfx_vertex *corners)
{
    for (int i = 0; i < 3; i++)
        if (!(vec3_length(vec3_from_floats(corners[i].position)) < MODEL_REACH_M))
            return;
    const struct mesh_mark start = mesh_mark(mesh);
    for (int i = 0; i < 3; i++) {
        ARRAY_PUSH(mesh->indices, mesh->index_count, (uint32_t)mesh->vertex_count);
        ARRAY_PUSH(mesh->vertices, mesh->vertex_count, corners[i]);
    }
    if (vec3_length(vec3_from_floats(corners[0].normal)) == 0)
        mesh_smooth(mesh, start);
}

static void import_part(const struct gfx_part *part, void *context)
{
    const struct import *import = context;
    struct mesh mesh = {0};
    for (size_t i = 0; i + 2 < part->corner_count; i += 3)
        add_triangle(&mesh, &part->corners[i]);
    struct gfx_texture *texture = NULL;
    if (part->image.pixels) {
        struct picture picture = picture_new(part->image.width, part->image.height);
        memcpy(picture.pixels, part->image.pixels,
               sizeof(uint32_t) * (size_t)picture.width * (size_t)picture.height);
        texture = picture_finish(&picture, import->store, GFX_MIPMAP, true);
    }
    model_add_part(import->model, import->store, PART_IMPORTED, &mesh, texture);
}

/* Other formats do not say where a vessel's lights are, so they go in the usual places. */
static void add_usual_lamps(struct model *model)
{
    const struct vec3 low = model->low, high = model->high;
    const struct model_lamp lamps[] = {
        {LAMP_MASTHEAD, {0, scalar_mix(low.y, high.y, 0.65), high.z}},
        {LAMP_ANCHOR, {0, scalar_mix(low.y, high.y, 0.65), high.z}},
        {LAMP_PORT, {low.x, scalar_mix(low.y, high.y, 0.55), 0.5 * high.z}},
        {LAMP_STARBOARD, {high.x, scalar_mix(low.y, high.y, 0.55), 0.5 * high.z}},
        {LAMP_STERN, {0, low.y, 0.3 * high.z}},
    };
    for (size_t i = 0; i < COUNT_OF(lamps); i++)
        ARRAY_PUSH(model->lamps, model->lamp_count, lamps[i]);
}

static enum status import_file(const char *path, struct gfx_store *store, struct model *model,
                               struct why *why)
{
    const int saved = log_silence();
    const bool understood = gfx_read_model(path, import_part, &(struct import){model, store});
    log_restore(saved);
    if (!understood)
        return why_bad_input(why, "%s: OpenSceneGraph cannot read it", path);
    add_usual_lamps(model);
    return STATUS_OK;
}

enum status model_read(const char *path, struct gfx_store *store, struct model *out_model, struct why *why)
{
    *out_model = (struct model){0};
    const char *extension = strrchr(path, '.');
    enum status status = extension && text_same(extension, ".model")
                             ? model_read_shapes(path, store, out_model, why)
                             : import_file(path, store, out_model, why);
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
    outline_free(&model->outline);
    *model = (struct model){0};
}
