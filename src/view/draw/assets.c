#include "draw/assets.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

#include "ood/base/log.h"
#include "ood/base/memory.h"
#include "ood/base/path.h"
#include "shape/mesh.h"
#include "shape/noise.h"
#include "shape/picture.h"

enum {
    GRAIN_SIZE = 256,
    GLOW_SIZE = 64,
};

/* llvmpipe runs both sides of a branch, so a shader with a costly choice is compiled once for each side. */
static const struct program_source {
    const char *name, *variant;
    enum view_quality least, most; /* The levels that use it, if not all do */
} program_sources[PROGRAM_COUNT] = {
    [PROGRAM_SKY] = {.name = "sky"},
    [PROGRAM_SEA] = {.name = "sea"},
    [PROGRAM_ROUGH_SEA] = {.name = "sea", .variant = "ROUGH"},
    [PROGRAM_SEA_DEPTH] = {.name = "sea_depth"},
    [PROGRAM_FOAM] = {.name = "foam"},
    [PROGRAM_GROUND] = {.name = "ground"},
    [PROGRAM_HULL] = {.name = "hull"},
    [PROGRAM_SOLID] = {.name = "solid"},
    [PROGRAM_BILLBOARD] = {.name = "billboard"},
    [PROGRAM_SPRITE] = {.name = "sprite"},
    [PROGRAM_FLAT] = {.name = "flat"},
    [PROGRAM_PAINT] = {.name = "paint"},
    [PROGRAM_RIBBED_PAINT] = {.name = "paint", .variant = "RIBBED"},
    [PROGRAM_MOTTLED_PAINT] = {"paint", "MOTTLED", VIEW_QUALITY_LOW, VIEW_QUALITY_MEDIUM},
    [PROGRAM_OUTLINE] = {"paint", "OUTLINE", VIEW_QUALITY_MEDIUM, VIEW_QUALITY_MEDIUM},
    [PROGRAM_REFLECTION] = {"paint", "REFLECTION", VIEW_QUALITY_MEDIUM, VIEW_QUALITY_MEDIUM},
    [PROGRAM_FACADE] = {.name = "facade"},
    [PROGRAM_LIT_FACADE] = {.name = "facade", .variant = "LIT"},
    [PROGRAM_ENCODE] = {"encode", NULL, VIEW_QUALITY_HIGH, VIEW_QUALITY_HIGH},
    [PROGRAM_FACE] = {.name = "face"},
    [PROGRAM_HILLS] = {.name = "hills"},
    [PROGRAM_PLAIN] = {.name = "hills", .variant = "PLAIN"},
    [PROGRAM_SLIVER] = {"hills", "SLIVER", VIEW_QUALITY_LOW, VIEW_QUALITY_MEDIUM},
    [PROGRAM_SHORE_LIGHTS] = {.name = "shore_lights"},
};

bool assets_uses(const struct assets *assets, enum program program)
{
    const struct program_source *source = &program_sources[program];
    return !source->most || (assets->quality >= source->least && assets->quality <= source->most);
}

static enum status read_shader(const char *name, struct document *out_document, struct why *why)
{
    return document_read(path_resource(path_format("assets/shaders/%s.glsl", name).text).text, out_document,
                         why);
}

/* One file holds both stages of a program, so that they agree on what passes between them. */
static char *shader_source(const char *stage, enum view_quality quality, const char *preamble,
                           const char *text)
{
    return g_strdup_printf("#version 330\n#define %s\n#define QUALITY %d\n%s\n#line 1\n%s", stage,
                           (int)quality, preamble, text);
}

enum status assets_load_program(const struct assets *assets, const char *name, const char *preamble,
                                struct gfx_program **out_program, struct why *why)
{
    struct document shader;
    TRY(read_shader(name, &shader, why));
    g_autofree char *vertex = shader_source("VERTEX", assets->quality, preamble, shader.text);
    g_autofree char *fragment = shader_source("FRAGMENT", assets->quality, preamble, shader.text);
    *out_program = gfx_program_new(assets->store, name, vertex, fragment);
    document_free(&shader);
    return STATUS_OK;
}

static void paint_noises(struct assets *assets)
{
    g_autofree float *fine = noise_tile(GRAIN_SIZE, 16, 0.85, 1);
    g_autofree float *coarse = noise_tile(GRAIN_SIZE, 8, 0.55, 2);
    g_autofree float *other = noise_tile(GRAIN_SIZE, 8, 0.65, 3);
    struct picture grain = picture_new(GRAIN_SIZE, GRAIN_SIZE),
                   weathering = picture_new(GRAIN_SIZE, GRAIN_SIZE);
    for (int i = 0; i < GRAIN_SIZE * GRAIN_SIZE; i++) {
        grain.pixels[i] =
            picture_pack(vec3_step(color_gray(0.5), vec3_of(fine[i], coarse[i], other[i]), 0.16), 1);
        weathering.pixels[i] = picture_pack(color_gray(0.94 + 0.004 * fine[i] + 0.015 * other[i]), 1);
    }
    assets->grain = assets->quality == VIEW_QUALITY_HIGH
                        ? picture_finish(&grain, assets->store, assets->surface_filter, true)
                        : picture_finish_levels(&grain, assets->store, true);
    assets->weathering = picture_finish(&weathering, assets->store, assets->surface_filter, true);
}

static double glow_level(enum glow_shape shape, double radius)
{
    const double edge = scalar_smoothstep(1.0, 0.7, radius);
    if (shape == GLOW_SPOT)
        return exp(-5.0 * radius * radius) * edge;
    if (shape == GLOW_HALO)
        return scalar_smoothstep(1.0, 0.2, radius) / (1.0 + 45.0 * radius * radius);
    return shape == GLOW_DISC ? scalar_smoothstep(0.94, 0.86, radius) : 0.0;
}

static void paint_glows(struct assets *assets)
{
    struct picture glows = picture_new(GLOW_SIZE * GLOW_SHAPE_COUNT, GLOW_SIZE);
    for (int y = 0; y < glows.height; y++) {
        for (int x = 0; x < glows.width; x++) {
            const double radius =
                hypot((x % GLOW_SIZE + 0.5) * 2 / GLOW_SIZE - 1, (y + 0.5) * 2 / GLOW_SIZE - 1);
            const double level = glow_level((enum glow_shape)(x / GLOW_SIZE), radius);
            glows.pixels[y * glows.width + x] = picture_pack(color_gray(level), level);
        }
    }
    assets->glows = picture_finish_levels(&glows, assets->store, false);
}

static enum status read_preamble(char **out_text, struct why *why)
{
    struct document common, high;
    TRY(read_shader("common", &common, why));
    const enum status status = read_shader("high", &high, why);
    if (status == STATUS_OK) {
        *out_text = g_strconcat(common.text, high.text, NULL);
        document_free(&high);
    }
    document_free(&common);
    return status;
}

/* All at once, so that the compiler's memory is free again before a harbor needs it. */
static void compile_programs(const struct assets *assets, struct gfx *gfx)
{
    for (enum program i = 0; i < PROGRAM_COUNT; i++) {
        if (!assets_uses(assets, i))
            continue;
        const char *error = gfx_program_compile(gfx, assets->programs[i]);
        if (error && error[0])
            log_line("the graphics driver refused %s.glsl: %.*s", program_sources[i].name,
                     (int)strcspn(error, "\n"), error);
    }
    gfx_release_compiler();
    memory_trim();
}

enum status assets_open(struct assets *out_assets, struct gfx *gfx, enum view_quality quality, bool has_gpu,
                        struct why *why)
{
    /* Anisotropic filtering takes a software renderer minutes a frame. */
    const enum gfx_filter finest = has_gpu ? GFX_ANISOTROPIC : GFX_MIPMAP_BLEND;
    *out_assets = (struct assets){.quality = quality,
                                  .surface_filter = quality == VIEW_QUALITY_HIGH ? finest : GFX_MIPMAP,
                                  .store = gfx_store_new()};
    g_autofree char *common = NULL;
    TRY(read_preamble(&common, why));
    enum status status = STATUS_OK;
    for (int i = 0; i < PROGRAM_COUNT && status == STATUS_OK; i++) {
        const struct program_source *source = &program_sources[i];
        g_autofree char *preamble =
            source->variant ? g_strdup_printf("#define %s\n%s", source->variant, common) : g_strdup(common);
        status = assets_load_program(out_assets, source->name, preamble, &out_assets->programs[i], why);
    }
    if (status == STATUS_OK)
        compile_programs(out_assets, gfx);
    paint_noises(out_assets);
    paint_glows(out_assets);
    struct mesh square = {0};
    for (int corner = 0; corner < 4; corner++)
        mesh_add(&square, (struct vertex){.uv = {corner & 1, corner >> 1}});
    mesh_grid(&square, 2, 2);
    out_assets->square = mesh_finish(&square, out_assets->store);
    return status;
}

void assets_show_texture(const struct assets *assets, struct gfx_camera *pass, struct gfx_texture *texture,
                         struct view_size window, struct box pixels)
{
    const struct gfx_material material = {
        assets->programs[PROGRAM_FLAT], {texture}, GFX_DEPTH_IGNORE, true, false};
    const float corners[4] = {
        (float)(2 * pixels.low.x / window.width - 1), (float)(2 * pixels.low.y / window.height - 1),
        (float)(2 * pixels.high.x / window.width - 1), (float)(2 * pixels.high.y / window.height - 1)};
    struct gfx_node *node = gfx_camera_add(pass, assets->square, &material);
    gfx_node_uniform(node, "u_corners", corners, 4);
    gfx_node_uniform(node, "u_rows", (const float[]){0, 1}, 2);
}
