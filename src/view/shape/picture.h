/* Textures being painted, by Cairo or a pixel at a time. */
#pragma once

#include <cairo.h>

#include "shape/space.h"
#include "shim/gfx.h"

struct picture {
    int width, height;
    uint32_t *pixels; /* As Cairo's ARGB32. The first row is at v = 0 */
};

/* A new picture is transparent. */
struct picture picture_new(int width, int height);

/* The channels, from 0 to 1, are stored as they are given. */
uint32_t picture_pack(struct vec3 color, double alpha);

/* Returns a Cairo context that paints on the picture. The caller destroys it. */
cairo_t *picture_canvas(struct picture *picture);
void picture_set_color(cairo_t *canvas, struct vec3 color, double alpha);

/* Makes a texture of it, with mipmaps if the filter needs them, and frees it. */
struct gfx_texture *picture_finish(struct picture *picture, struct gfx_store *store, enum gfx_filter filter,
                                   bool repeats);

/* The same, with the mipmap's levels side by side in one picture, which llvmpipe reads faster. See
 * level_window in common.glsl. The width must be even. */
struct gfx_texture *picture_finish_levels(struct picture *picture, struct gfx_store *store, bool repeats);

/* As picture_finish, into a texture that exists, and without the mipmap's levels before `first_level`. */
void picture_load(struct picture *picture, struct gfx_texture *texture, enum gfx_filter filter, bool repeats,
                  int first_level);
