/* The water. Its long waves are the shape of a mesh, and its short ones are shading; see sea.glsl. It is
 * drawn with no depth, so that whatever meets it can draw its own smooth waterline. */
#pragma once

#include "sea/surface.h"

#define FOAM_TILE_M 17.0

struct sea {
    struct gfx_texture *ripples, *foam, *mist;
};

struct sea sea_make(const struct assets *assets, struct gfx_store *store);

/* `reflection` is what the mirrored camera saw, at high quality; otherwise NULL. Unless `pixels` is NULL,
 * only the water in that part of the screen need be drawn. */
void sea_draw(const struct sea *sea, const struct render *render, struct gfx_texture *reflection,
              const struct box *pixels);

/* Returns the height on the screen, from 0 to 1, above which there is no water. */
double sea_top(const struct render *render);

/* Foam is broken water, as foam.glsl describes it. It is made on a level sea, and lifted onto the waves once
 * before it is drawn. */
void sea_lift_foam(struct mesh *foam, const struct sea_surface *surface);
void sea_draw_foam(const struct sea *sea, const struct render *render, const struct mesh *foam);

/* Gives a rough sea its depth, so that its crests hide what is drawn afterward in a box of the screen's
 * pixels. The water within `clear_m` of the line `spared` gets none. */
void sea_draw_depth(const struct render *render, struct line spared, double clear_m, struct box pixels);

/* Returns the transform of a floating object after the waves have lifted, pitched and rolled it. `size_m` is
 * its beam and length. `motion` is NULL for something that stays in its place. */
struct transform sea_float(const struct render *render, struct transform still, struct vec2 size_m,
                           const struct motion *motion);

/* These add billboards for the sea's `mist` texture: one puff of spray, whose picture `seed` picks, and all
 * that the wind blows off the crests. */
void sea_add_mist(struct mesh *billboards, const struct render *render, struct vec3 center,
                  struct vec2 radii_m, double opacity, int32_t seed);
void sea_add_spindrift(struct mesh *billboards, const struct render *render);

enum {
    MIST_KINDS = 2,
    SEA_TEXELS = 512 /* Across a tile; common.glsl agrees */
};

/* The functions below are for sea.c. The first two make tiles for sea_texel in common.glsl. Below high
 * quality, a tile has no mipmaps: each coarser level lies above the first, as far from the left edge as it is
 * wide. */

/* Red and green are the real and imaginary parts of the slope along u, and blue and alpha along v. Turning
 * their phase makes each wave travel, mostly toward +u. */
struct gfx_texture *ripples_paint(const struct assets *assets, struct gfx_store *store);

/* Red is lace, green is patches, blue is their relief, and alpha is smooth. Each is spread about evenly
 * from 0 to 1. */
struct gfx_texture *foam_paint(const struct assets *assets, struct gfx_store *store);

/* Puffs of spray, side by side. */
struct gfx_texture *mist_paint(struct gfx_store *store);
