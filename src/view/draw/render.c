#include "draw/render.h"

#include "draw/shadows.h"
#include "draw/skyline.h"

#define CULLING_DEPTH_RATIO                                                                                  \
    100.0 /* Nothing is culled by the near plane, but a close one blurs the far plane */

#define PATCH_MARGIN_M 10.0 /* A shader may move a vertex by a pixel or two */

/* What lies beyond the visibility, or outside the outlook, is culled too. */
static void aim(const struct render *render)
{
    const struct vec3 eye = render->camera->eye.origin;
    struct gfx_sight sight = {.eye = {eye.x, eye.y, eye.z}, .pixel_m = (float)camera_pixel(render->camera)};
    struct frustum frustum = camera_frustum(render->camera);
    const struct band outlook = camera_outlook(render->camera);
    frustum.bottom = outlook.low * render->camera->height;
    frustum.top = fmax(outlook.high * render->camera->height, frustum.bottom + 1);
    frustum.far_m = render->visibility_m;
    frustum.near_m = frustum.far_m / CULLING_DEPTH_RATIO;
    camera_matrix(render->camera, &frustum, sight.projection);
    gfx_camera_aim(render->pass, &sight);
}

void render_begin(const struct render *render)
{
    struct gfx_node *root = gfx_camera_root(render->pass);
    const struct lighting *lighting = render->lighting;
    const struct frustum whole = camera_frustum(render->camera);
    aim(render);
    uniform_frustum(root, render->camera, &whole);
    uniform_vec3(root, "u_eye", render->camera->eye.origin);
    uniform_number(root, "u_pixel", camera_pixel(render->camera));
    uniform_number(root, "u_time", fmod(render->frame->time_s, 3600.0));
    uniform_number(root, "u_per_visibility", 1.0 / render->visibility_m);
    uniform_number(root, "u_trough", 0);
    uniform_number(root, "u_darkness", lighting->darkness);
    uniform_vec3(root, "u_sun", lighting->sun);
    uniform_vec3(root, "u_key", lighting->key);
    uniform_vec3(root, "u_key_light", lighting->key_light);
    uniform_vec3(root, "u_sky_light", lighting->sky_light);
    uniform_vec3(root, "u_zenith", lighting->zenith);
    uniform_vec3(root, "u_horizon", lighting->horizon);
    uniform_vec3(root, "u_sunward", lighting->sunward);
    if (render->assets->quality == VIEW_QUALITY_HIGH)
        shadows_bind(render->shadows, render);
}

void render_confine(const struct render *render, struct band rows)
{
    const int first = (int)lround(rows.low * render->camera->height);
    gfx_camera_confine(render->pass, 0, first, render->camera->width,
                       (int)lround(rows.high * render->camera->height) - first);
}

/* Even an empty mesh is drawn, so that the driver compiles its shader in the first frame. */
static struct mesh *never_empty(struct mesh *mesh)
{
    if (mesh->index_count == 0) {
        const uint32_t point = mesh_add(mesh, (struct vertex){.alpha = 0});
        mesh_triangle(mesh, point, point, point);
    }
    return mesh;
}

struct gfx_node *render_draw(const struct render *render, struct mesh *mesh,
                             const struct gfx_material *material)
{
    return gfx_camera_add(render->pass, mesh_finish(never_empty(mesh), gfx_scratch(render->gfx)), material);
}

struct gfx_node *render_draw_packed(const struct render *render, struct mesh *mesh,
                                    const struct gfx_material *material)
{
    return gfx_camera_add(render->pass, mesh_pack(never_empty(mesh), gfx_scratch(render->gfx)), material);
}

static bool is_patch_hidden(const float low[3], const float high[3], const void *context)
{
    const struct render *render = context;
    const struct box box = {{low[0], low[1]}, {high[0], high[1]}};
    const struct vec3 middle = vec3_mix(vec3_from_floats(low), vec3_from_floats(high), 0.5);
    return !camera_sees(render->camera, middle,
                        vec3_length(vec3_sub(vec3_from_floats(high), middle)) + fabs(render->tide_m) +
                            PATCH_MARGIN_M) ||
           skyline_hides_box(render->skyline, box, high[2] - fmin(render->tide_m, 0));
}

void render_add_branch(const struct render *render, struct gfx_node *node, struct gfx_branch *branch)
{
    gfx_node_add_branch(node, branch, render->skyline ? is_patch_hidden : NULL, render);
}

double render_detail_limit(const struct render *render, double by_day, double by_night)
{
    return render->assets->quality == VIEW_QUALITY_HIGH
               ? by_day
               : scalar_mix(by_day, by_night, render->lighting->darkness);
}

double render_distance_m(const struct render *render, struct vec3 point)
{
    return vec3_length(vec3_sub(point, render->camera->eye.origin));
}

void uniform_number(struct gfx_node *node, const char *name, double value)
{
    gfx_node_uniform(node, name, (const float[]){(float)value}, 1);
}

void uniform_vec3(struct gfx_node *node, const char *name, struct vec3 value)
{
    gfx_node_uniform(node, name, (const float[]){(float)value.x, (float)value.y, (float)value.z}, 3);
}

void uniform_vec4(struct gfx_node *node, const char *name, struct vec3 first, double last)
{
    gfx_node_uniform(node, name, (const float[]){(float)first.x, (float)first.y, (float)first.z, (float)last},
                     4);
}

void uniform_transform(struct gfx_node *node, const struct camera *camera, const struct transform *transform)
{
    const struct vec3 columns[4] = {transform->right, transform->forward, transform->up,
                                    vec3_sub(transform->origin, camera->eye.origin)};
    float matrix[16] = {[15] = 1};
    for (size_t i = 0; i < 4; i++) {
        matrix[4 * i] = (float)columns[i].x;
        matrix[4 * i + 1] = (float)columns[i].y;
        matrix[4 * i + 2] = (float)columns[i].z;
    }
    gfx_node_uniform(node, "u_model", matrix, 16);
}

void uniform_frustum(struct gfx_node *node, const struct camera *camera, const struct frustum *frustum)
{
    float matrix[16];
    camera_matrix(camera, frustum, matrix);
    gfx_node_uniform(node, "u_projection", matrix, 16);
}
