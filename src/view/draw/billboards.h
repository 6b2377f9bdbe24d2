/* Billboards are flat pictures in the scene: trees, clouds, stars and glows. See billboard.glsl. */
#pragma once

#include "draw/render.h"

struct billboard {
    struct vec3 center, right, up; /* From the center to the middle of the edges */
    struct box picture;            /* In the texture; `low` goes at the bottom left */
    struct vec3 tint;              /* Multiplies the picture */
    struct vec3 base;              /* Is added wherever the picture is solid */
    double opacity;
    bool hazed;     /* Fades into the horizon's color with distance */
    bool luminous;  /* Adds light, and hides nothing */
    bool reflected; /* Shows below the water, where others are cut off */
};

/* Adds a cross section of a ribbon, which has the soft edges of GLOW_DISC and shows below the water. Join the
 * sections with mesh_grid. */
void billboards_add_cross_section(struct mesh *billboards, struct vec3 middle, struct vec3 half_width,
                                  const struct vec3 tints[2], double opacity, bool hazed);

/* Adds a vertex of a picture of any shape, which is hazed. `per_m` is the part of the texture's width and of
 * its height in a meter. */
void billboards_add_vertex(struct mesh *billboards, struct vec3 position, struct vec2 uv, struct vec3 tint,
                           struct vec2 per_m);

void billboards_add(struct mesh *billboards, struct billboard face);

/* Returns a glow that faces the camera. Its radius is in pixels. */
struct billboard billboards_glow(const struct camera *camera, enum glow_shape shape, struct vec3 center,
                                 double radius_px, struct vec3 color);

/* Draws the billboards in the order they were added, and empties the mesh. The texture is from
 * picture_finish_levels. */
void billboards_draw(const struct render *render, struct mesh *billboards, struct gfx_texture *texture,
                     enum gfx_depth depth);
