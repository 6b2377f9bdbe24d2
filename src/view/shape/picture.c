#include "shape/picture.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

#include "ood/base/memory.h"

enum {
    LEVELS = 7 /* As in common.glsl */
};

struct picture picture_new(int width, int height)
{
    return (struct picture){width, height, memory_new((size_t)width * (size_t)height, sizeof(uint32_t))};
}

static uint32_t byte_of(double level)
{
    return (uint32_t)(scalar_clamp(level * 255.0 + 0.5, 0.0, 255.0));
}

uint32_t picture_pack(struct vec3 color, double alpha)
{
    return byte_of(alpha) << 24 | byte_of(color.x) << 16 | byte_of(color.y) << 8 | byte_of(color.z);
}

cairo_t *picture_canvas(struct picture *picture)
{
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data((unsigned char *)picture->pixels, CAIRO_FORMAT_ARGB32,
                                            picture->width, picture->height, picture->width * 4);
    cairo_t *canvas = cairo_create(surface);
    cairo_surface_destroy(surface);
    return canvas;
}

void picture_set_color(cairo_t *canvas, struct vec3 color, double alpha)
{
    cairo_set_source_rgba(canvas, color.x, color.y, color.z, alpha);
}

static size_t area_of(struct picture picture)
{
    return (size_t)picture.width * (size_t)picture.height;
}

/* Averages two channels at a time, leaving each one room for its carry. */
static uint32_t mean_of(uint32_t a, uint32_t b, uint32_t c, uint32_t d)
{
    const uint32_t mask = 0x00ff00ff, half = 0x00020002;
    const uint32_t low = (a & mask) + (b & mask) + (c & mask) + (d & mask) + half;
    const uint32_t high = (a >> 8 & mask) + (b >> 8 & mask) + (c >> 8 & mask) + (d >> 8 & mask) + half;
    return (low >> 2 & mask) | (high >> 2 & mask) << 8;
}

/* Writes the next level straight after this one. */
static struct picture shrink(struct picture level)
{
    const struct picture next = {MAX(level.width / 2, 1), MAX(level.height / 2, 1),
                                 level.pixels + area_of(level)};
    const int right = level.width > 1 ? 1 : 0, below = level.height > 1 ? level.width : 0;
    for (int y = 0; y < next.height; y++) {
        for (int x = 0; x < next.width; x++) {
            const int at = 2 * (y * level.width + x);
            next.pixels[y * next.width + x] =
                mean_of(level.pixels[at], level.pixels[at + right], level.pixels[at + below],
                        level.pixels[at + below + right]);
        }
    }
    return next;
}

void picture_load(struct picture *picture, struct gfx_texture *texture, enum gfx_filter filter, bool repeats,
                  int first_level)
{
    if (filter >= GFX_MIPMAP)
        picture->pixels = memory_resize(picture->pixels, 2 * area_of(*picture), sizeof *picture->pixels);
    struct picture first = *picture, level = *picture;
    for (int i = 1; filter >= GFX_MIPMAP && area_of(level) > 1; i++) {
        level = shrink(level);
        first = i <= first_level ? level : first;
    }
    gfx_texture_load(texture, &(struct gfx_image){first.width, first.height, first.pixels, filter, repeats});
    free(picture->pixels);
    *picture = (struct picture){0};
}

struct gfx_texture *picture_finish(struct picture *picture, struct gfx_store *store, enum gfx_filter filter,
                                   bool repeats)
{
    struct gfx_texture *texture = gfx_texture_new(store);
    picture_load(picture, texture, filter, repeats, 0);
    return texture;
}

static int within(int place, int size, bool repeats)
{
    return repeats ? (place + size) % size : CLAMP(place, 0, size - 1);
}

/* Its frame is one texel wide, and holds what a filter would find beyond its edges. */
static void copy_framed(struct picture *sheet, int left, int top, struct picture level, bool repeats)
{
    for (int y = -1; y <= level.height; y++) {
        const uint32_t *from = &level.pixels[(ptrdiff_t)within(y, level.height, repeats) * level.width];
        uint32_t *to = &sheet->pixels[(ptrdiff_t)(top + y) * sheet->width + left];
        memcpy(to, from, (size_t)level.width * sizeof *to);
        to[-1] = from[within(-1, level.width, repeats)];
        to[level.width] = from[within(level.width, level.width, repeats)];
    }
}

struct gfx_texture *picture_finish_levels(struct picture *picture, struct gfx_store *store, bool repeats)
{
    const int width = picture->width, height = picture->height;
    struct picture sheet = picture_new(width + width / 2 + 4, height + 3 * LEVELS);
    picture->pixels = memory_resize(picture->pixels, 2 * area_of(*picture), sizeof *picture->pixels);
    struct picture level = *picture;
    copy_framed(&sheet, 1, 1, level, repeats);
    for (int i = 1; i < LEVELS; i++) {
        level = shrink(level);
        copy_framed(&sheet, width + 3, height - (height >> (i - 1)) + 3 * i, level, repeats);
    }
    free(picture->pixels);
    *picture = (struct picture){0};
    struct gfx_texture *texture = gfx_texture_new(store);
    gfx_texture_adopt(texture, sheet.width, sheet.height, sheet.pixels, GFX_LINEAR);
    return texture;
}
