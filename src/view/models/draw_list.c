#include "models/draw_list.h"

#include <stdlib.h>

#include "ood/base/memory.h"

/* Thinner rods would flicker. */
#define MIN_ROD_SAMPLES 0.7

#define REFLECTION_COARSENESS 12.0 /* Ripples break up whatever spans fewer pixels */
#define BACKGROUND_COARSENESS 1.6
#define DARK_BACKGROUND_COARSENESS 4.0
#define HIGHLIGHT 0.2
#define OUTLINE_MARGIN_PX 4.0
#define LEAST_LABEL_PIXEL_M 1.3 /* Where a pixel spans more of the model, its label is under a pixel high */

void draw_list_add(struct draw_list *list, const struct instance *instance)
{
    ARRAY_PUSH(list->items, list->count, *instance);
}

void draw_list_add_lamp(struct draw_list *list, const struct instance *instance, struct vec3 local,
                        struct vec3 color, double range_nm)
{
    const struct vec3 size = vec3_sub(instance->model->high, instance->model->low);
    const struct lamp lamp = {transform_point(&instance->transform, local), color, range_nm,
                              fmin(1.5 * hypot(size.x, size.y) * vec3_length(instance->transform.up), 300)};
    ARRAY_PUSH(list->lamps, list->lamp_count, lamp);
}

void draw_list_free(struct draw_list *list)
{
    free(list->items);
    free(list->lamps);
    mesh_free(&list->foam);
    mesh_free(&list->bow_wave);
    mesh_free(&list->gear);
    mesh_free(&list->spray);
}

struct vec3 instance_corner(const struct instance *instance, int corner)
{
    const struct vec3 low = instance->model->low, high = instance->model->high;
    return transform_point(
        &instance->transform,
        vec3_of(corner & 1 ? high.x : low.x, corner & 2 ? high.y : low.y, corner & 4 ? high.z : low.z));
}

double instance_radius_m(const struct instance *instance)
{
    const struct vec3 low = instance->model->low, high = instance->model->high;
    return vec3_length(vec3_of(fmax(-low.x, high.x), fmax(-low.y, high.y), fmax(-low.z, high.z))) *
           vec3_length(instance->transform.up);
}

bool instance_in_sight(const struct instance *instance, const struct camera *camera)
{
    for (int corner = 0; corner < 8; corner++)
        if (camera_project(camera, instance_corner(instance, corner)).z > 0)
            return true;
    return false;
}

/* `coarseness` is how many pixels a detail must span to be kept. */
static struct gfx_mesh *mesh_for(const struct instance *instance, const struct model_part *part,
                                 const struct render *render, double coarseness)
{
    const double pixel_m =
        camera_pixel(render->camera) *
        (render_distance_m(render, instance->transform.origin) - instance_radius_m(instance));
    return part->meshes[model_lod(coarseness * pixel_m / vec3_length(instance->transform.up))];
}

static struct gfx_node *add_node(const struct instance *instance, const struct render *render,
                                 struct gfx_mesh *mesh, const struct gfx_material *material)
{
    struct gfx_node *node = gfx_camera_add(render->pass, mesh, material);
    uniform_transform(node, render->camera, &instance->transform);
    if (!instance->model->fixed && instance->transform.origin.z < 0)
        uniform_number(node, "u_trough", instance->transform.origin.z);
    uniform_vec4(node, "u_paint", instance->paint, instance->fluorescence);
    return node;
}

/* `program` is one of paint.glsl's. */
static struct gfx_node *add_paint(const struct instance *instance, const struct render *render,
                                  struct gfx_mesh *mesh, enum program program, double least_rod_px)
{
    const bool reflection = program == PROGRAM_REFLECTION;
    struct gfx_node *node = add_node(instance, render, mesh,
                                     &(struct gfx_material){render->assets->programs[program],
                                                            {render->assets->weathering},
                                                            reflection ? GFX_DEPTH_IGNORE : GFX_DEPTH_WRITE,
                                                            reflection || program == PROGRAM_OUTLINE,
                                                            true});
    uniform_vec4(node, "u_setting", vec3_of(instance->indoors, instance->floodlit, least_rod_px),
                 instance->highlighted ? HIGHLIGHT : 0);
    return node;
}

static struct gfx_node *add_part(const struct instance *instance, const struct render *render,
                                 const struct model_part *part, int samples)
{
    const double background_coarseness =
        render_detail_limit(render, BACKGROUND_COARSENESS, DARK_BACKGROUND_COARSENESS);
    /* A distant buoy keeps its legs, or its top would hang over a gap that flickers against the horizon. */
    struct gfx_mesh *mesh = mesh_for(instance, part, render,
                                     instance->label        ? 0.5
                                     : instance->background ? background_coarseness
                                                            : 1);
    const double least_rod_px = samples ? MIN_ROD_SAMPLES / samples : 0;
    /* The texture and the highlights of a small sprite would be averaged away. */
    if ((instance->lit_coarsely || samples > 2) && part->surface == PART_WEATHERED)
        return add_paint(instance, render, mesh,
                         instance->mottled              ? PROGRAM_MOTTLED_PAINT
                         : part->ribbed && samples == 0 ? PROGRAM_RIBBED_PAINT
                                                        : PROGRAM_PAINT,
                         least_rod_px);
    const bool labeled = part->surface == PART_LABEL && instance->label;
    struct gfx_texture *texture = labeled ? instance->label : part->texture;
    struct gfx_node *node = add_node(instance, render, mesh,
                                     &(struct gfx_material){render->assets->programs[PROGRAM_SOLID],
                                                            {texture ? texture : render->assets->weathering},
                                                            GFX_DEPTH_WRITE,
                                                            true,
                                                            part->surface != PART_IMPORTED});
    uniform_vec3(node, "u_detail",
                 vec3_of(least_rod_px, labeled ? 1 / instance->label_size : 1, labeled ? 0.5 : 1e9));
    return node;
}

double instance_reflection_opacity(const struct render *render)
{
    return 0.5 / (1 + render->conditions->weather.wind.speed_kn / 10);
}

void instance_draw_reflection(const struct instance *instance, const struct render *render,
                              const struct sea_band *band)
{
    const struct model *model = instance->model;
    const double height_m = INSTANCE_REFLECTED_PART * model->high.z * vec3_length(instance->transform.up);
    const struct camera confined = camera_confined(render->camera, band->rows);
    if (height_m <= 0 || band->rows.high <= band->rows.low ||
        !camera_sees(&confined, instance->transform.origin, instance_radius_m(instance)))
        return;
    struct render on_sea = *render;
    on_sea.pass = band->pass;
    for (const struct model_part *part = model->parts; part < model->parts + model->part_count; part++) {
        if (part->surface == PART_LABEL)
            continue;
        struct gfx_node *node =
            add_paint(instance, &on_sea, mesh_for(instance, part, render, REFLECTION_COARSENESS),
                      PROGRAM_REFLECTION, 0);
        gfx_node_mirror(node, part->surface != PART_IMPORTED);
        if (part->texture)
            gfx_node_texture(node, 0, part->texture);
        uniform_vec3(node, "u_mirror", vec3_of(instance_reflection_opacity(render), height_m, 0));
    }
}

static struct band rows_shown(const struct instance *instance, const struct camera *camera)
{
    return instance->indoors ? BAND_WHOLE : camera_outlook(camera);
}

void instance_draw(const struct instance *instance, const struct render *render)
{
    render_confine(render, rows_shown(instance, render->camera));
    for (size_t i = 0; i < instance->model->part_count; i++)
        add_part(instance, render, &instance->model->parts[i], 0);
    render_confine(render, camera_outlook(render->camera));
}

static struct outline_view view_within(const struct instance *instance, const struct camera *camera)
{
    const struct transform *model = &instance->transform;
    const struct band rows = rows_shown(instance, camera);
    const double reaches_px[] = {camera->width / 2.0, camera->width / 2.0, (rows.high - 0.5) * camera->height,
                                 (0.5 - rows.low) * camera->height};
    struct outline_view view = {.eye = transform_local(model, camera->eye.origin),
                                .pixel = camera_pixel(camera)};
    for (int i = 0; i < 4; i++) {
        const double half_px = reaches_px[i] + OUTLINE_MARGIN_PX;
        const struct vec3 inward = vec3_step(vec3_scale(camera->eye.forward, half_px * camera_pixel(camera)),
                                             i < 2 ? camera->eye.right : camera->eye.up, i % 2 ? 1 : -1);
        view.sides[i] = vec3_of(vec3_dot(inward, model->right), vec3_dot(inward, model->forward),
                                vec3_dot(inward, model->up));
    }
    return view;
}

void instance_draw_outline(const struct instance *instance, const struct render *render)
{
    const struct camera *camera = render->camera;
    if (!assets_uses(render->assets, PROGRAM_OUTLINE) || instance->model->outline.count == 0)
        return;
    const struct outline_view view = view_within(instance, camera);
    struct gfx_mesh *lines = outline_lines(&instance->model->outline, &view, gfx_scratch(render->gfx));
    render_confine(render, rows_shown(instance, camera));
    uniform_vec3(add_paint(instance, render, lines, PROGRAM_OUTLINE, 0), "u_screen",
                 vec3_of(camera->width, camera->height, 0));
    render_confine(render, camera_outlook(camera));
}

void instance_warm_up(const struct render *render, const struct draw_list *list)
{
    static const struct gfx_vertex corners[] = {
        {.position = {0, 9, 0}}, {.position = {1, 9, 0}}, {.position = {0, 9, 1}}};
    static const uint32_t indices[] = {0, 1, 2};
    struct gfx_store *scratch = gfx_scratch(render->gfx);
    const struct model_part part = {
        .meshes = {gfx_mesh_new(scratch, GFX_TRIANGLES, GFX_LAYOUT_PACKED, corners, 3, indices, 3)}};
    const struct instance instance = {.model = &(struct model){0}, .transform = render->camera->eye};
    render_confine(render, (struct band){0, 0});
    add_part(&instance, render, &part, 0);
    for (enum program program = PROGRAM_PAINT; program <= PROGRAM_MOTTLED_PAINT; program++)
        if (assets_uses(render->assets, program))
            add_paint(&instance, render, part.meshes[0], program, 0);
    if (assets_uses(render->assets, PROGRAM_OUTLINE))
        add_paint(&instance, render, gfx_mesh_share(scratch, GFX_LINES, part.meshes[0], indices, 2),
                  PROGRAM_OUTLINE, 0);
    render_confine(render, BAND_WHOLE);
    if (assets_uses(render->assets, PROGRAM_REFLECTION)) {
        struct render on_sea = *render;
        on_sea.pass = list->sea_bands[0].pass;
        /* It has no height, so it covers no pixel. */
        uniform_vec3(add_paint(&instance, &on_sea, part.meshes[0], PROGRAM_REFLECTION, 0), "u_mirror",
                     vec3_of(0, 0, 0));
    }
}

void instance_draw_in_cell(const struct instance *instance, const struct render *render,
                           const struct atlas_cell *cell)
{
    const struct frustum *frustum = &cell->frustum;
    const double pixel_m =
        camera_pixel(render->camera) * frustum->near_m / vec3_length(instance->transform.up);
    for (size_t i = 0; i < instance->model->part_count; i++) {
        if (instance->model->parts[i].surface == PART_LABEL && pixel_m > LEAST_LABEL_PIXEL_M)
            continue;
        struct gfx_node *node = add_part(instance, render, &instance->model->parts[i], cell->samples);
        uniform_frustum(node, render->camera, frustum);
        gfx_node_viewport(node, cell->x, cell->y, (int)(frustum->right - frustum->left) * cell->samples,
                          (int)(frustum->top - frustum->bottom) * cell->samples);
    }
}
