/* The render context, with which every part of the scene is drawn: one frame, seen by one camera. */
#pragma once

#include "draw/assets.h"
#include "draw/camera.h"
#include "draw/lighting.h"
#include "shape/mesh.h"

struct sea_surface;
struct shadows;
struct skyline;
struct wave_field;

struct render {
    struct gfx *gfx;
    struct gfx_camera *pass;
    const struct assets *assets;
    const struct camera *camera;
    const struct lighting *lighting;
    const struct conditions *conditions;
    const struct view_frame *frame;
    const struct wave_field *waves;
    const struct sea_surface *surface;
    const struct shadows *shadows; /* NULL when there are none */
    struct skyline *skyline;       /* NULL when nothing is culled by it. coast_draw raises it */
    bool secured;                  /* The own ship is moored or at anchor, and shows those lights */
    double tide_m, visibility_m;
    struct vec2 wind_m_s, current_m_s; /* Velocities, east and north */
};

/* Gives the pass the uniforms of common.glsl. */
void render_begin(const struct render *render);

/* Limits what is drawn from now on to these rows of the screen. */
void render_confine(const struct render *render, struct band rows);

/* Draws a mesh made for this frame, and empties it. */
struct gfx_node *render_draw(const struct render *render, struct mesh *mesh,
                             const struct gfx_material *material);

/* The same, for a program whose other meshes are packed. */
struct gfx_node *render_draw_packed(const struct render *render, struct mesh *mesh,
                                    const struct gfx_material *material);

/* Adds those of a branch's patches that the skyline does not hide. Their heights are from chart datum. */
void render_add_branch(const struct render *render, struct gfx_node *node, struct gfx_branch *branch);

/* Returns the daytime value of a limit on detail, moved toward its value for the night as darkness falls.
 * High quality keeps the daytime value. */
double render_detail_limit(const struct render *render, double by_day, double by_night);

double render_distance_m(const struct render *render, struct vec3 point);

void uniform_number(struct gfx_node *node, const char *name, double value);
void uniform_vec3(struct gfx_node *node, const char *name, struct vec3 value);
void uniform_vec4(struct gfx_node *node, const char *name, struct vec3 first, double last);

/* Sets u_model. It gives offsets from the eye, which stay exact far from the harbor's origin. */
void uniform_transform(struct gfx_node *node, const struct camera *camera, const struct transform *transform);
void uniform_frustum(struct gfx_node *node, const struct camera *camera, const struct frustum *frustum);
