/* The programs and textures that every world shares. There are few programs, since a software renderer
 * takes tens of milliseconds to compile each. */
#pragma once

#include "ood/view/view.h"
#include "shim/gfx.h"

enum program {
    PROGRAM_SKY,
    PROGRAM_SEA,
    PROGRAM_ROUGH_SEA, /* These two are used only in a strong wind */
    PROGRAM_SEA_DEPTH,
    PROGRAM_FOAM,
    PROGRAM_GROUND,
    PROGRAM_HULL,
    PROGRAM_SOLID,
    PROGRAM_BILLBOARD,
    PROGRAM_SPRITE,
    PROGRAM_FLAT,
    PROGRAM_PAINT,
    PROGRAM_RIBBED_PAINT,
    PROGRAM_MOTTLED_PAINT,
    PROGRAM_OUTLINE,
    PROGRAM_REFLECTION,
    PROGRAM_FACADE,
    PROGRAM_LIT_FACADE,
    PROGRAM_ENCODE,
    PROGRAM_FACE,
    PROGRAM_HILLS,
    PROGRAM_PLAIN,
    PROGRAM_SLIVER,
    PROGRAM_SHORE_LIGHTS,
    PROGRAM_COUNT,
};

struct assets {
    enum view_quality quality;
    enum gfx_filter surface_filter; /* For textures that are seen at a slant */
    struct gfx_store *store;
    struct gfx_program *programs[PROGRAM_COUNT];
    struct gfx_texture *grain; /* Tiling gray noise about one half: fine in red, coarse in green and blue */
    struct gfx_texture *weathering; /* Tiling, and nearly white */
    struct gfx_texture *glows;      /* See enum glow_shape */
    struct gfx_mesh *square;        /* From (0, 0) to (1, 1) */
};

enum glow_shape {
    GLOW_SPOT,
    GLOW_HALO,
    GLOW_DISC,
    GLOW_SHAPE_COUNT = 4,
};

/* Says on standard error which programs the driver refused. The caller frees the store, even after a failure.
 */
enum status assets_open(struct assets *out_assets, struct gfx *gfx, enum view_quality quality, bool has_gpu,
                        struct why *why);

/* Returns whether the quality level ever draws with the program. */
bool assets_uses(const struct assets *assets, enum program program);

/* Loads assets/shaders/NAME.glsl, with the text of `preamble` in front of it. */
enum status assets_load_program(const struct assets *assets, const char *name, const char *preamble,
                                struct gfx_program **out_program, struct why *why);

/* Adds a node that shows a texture on part of the window, given in pixels from its bottom left corner. The
 * texture's first row goes at `low`, which may be the upper edge. */
void assets_show_texture(const struct assets *assets, struct gfx_camera *pass, struct gfx_texture *texture,
                         struct view_size window, struct box pixels);
