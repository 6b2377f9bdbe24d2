/* The sea's textures. */
#include <complex.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>

#include "ood/base/memory.h"
#include "sea/sea.h"
#include "shape/noise.h"
#include "shape/picture.h"

enum {
    SIZE = SEA_TEXELS,
    PADDING = 16, /* Rows that are a power of two long would crowd each other out of the processor's cache */
    MIST_SIZE = 128,
    TEXELS = SIZE * SIZE,
    HIGHEST_NUMBER = 140, /* Of waves across the tile */
    SLOPE_DEVIATIONS = 8, /* That a channel spans; sea.glsl agrees */
};

/* An inverse Fourier transform of one line, by Cooley and Tukey's method. */
static void inverse_fft_line(float complex *line, size_t stride, const float complex turns[SIZE / 2])
{
    float complex values[SIZE];
    for (size_t i = 0, reversed = 0; i < SIZE; i++) {
        values[reversed] = line[i * stride];
        for (size_t bit = SIZE / 2; bit && !((reversed ^= bit) & bit);)
            bit /= 2;
    }
    for (size_t half = 1, step = SIZE / 2; half < SIZE; half *= 2, step /= 2) {
        for (size_t start = 0; start < SIZE; start += 2 * half) {
            for (size_t i = 0; i < half; i++) {
                const float complex odd = values[start + half + i] * turns[i * step];
                values[start + half + i] = values[start + i] - odd;
                values[start + i] += odd;
            }
        }
    }
    for (size_t i = 0; i < SIZE; i++)
        line[i * stride] = values[i];
}

static void inverse_fft(float complex *field)
{
    float complex turns[SIZE / 2];
    for (int i = 0; i < SIZE / 2; i++)
        turns[i] = (float complex)cexp(2 * M_PI * I * i / SIZE);
    for (int row = -HIGHEST_NUMBER; row <= HIGHEST_NUMBER; row++)
        inverse_fft_line(field + (size_t)(row & (SIZE - 1)) * SIZE, 1, turns);
    for (size_t column = 0; column < SIZE; column++)
        inverse_fft_line(field + column, SIZE, turns);
}

/* Phillips's spectrum, which has as much slope in every octave, between a longest and a shortest wave. */
static double complex wave_height(int along, int across)
{
    const double number = hypot(along, across);
    if (number == 0 || number > HIGHEST_NUMBER)
        return 0;
    const double spread = 0.5 + 0.5 * along / number;
    const double height =
        exp(-22 / (number * number) - number * number / 7000) * spread * spread / (number * number);
    return height * sqrt(-log(1 - noise_hash(along, across))) *
           cexp(2 * M_PI * I * noise_hash(along + 999, across));
}

/* Fills two of the picture's channels with one component of the slope. */
static void paint_slope(struct picture *picture, bool along)
{
    float complex *slopes = memory_new(TEXELS, sizeof *slopes);
    double power = 0;
    for (int v = -HIGHEST_NUMBER; v <= HIGHEST_NUMBER; v++) {
        for (int u = -HIGHEST_NUMBER / 2; u <= HIGHEST_NUMBER; u++) {
            const double complex height = wave_height(u, v);
            slopes[(v & (SIZE - 1)) * SIZE + (u & (SIZE - 1))] =
                (float complex)(I * height * (along ? u : v));
            power += creal(height * conj(height)) * (u * u + v * v);
        }
    }
    inverse_fft(slopes);
    const double scale = 1 / (SLOPE_DEVIATIONS * sqrt(power / 4));
    for (int i = 0; i < TEXELS; i++) {
        const double real = 0.5 + scale * crealf(slopes[i]), imaginary = 0.5 + scale * cimagf(slopes[i]);
        picture->pixels[i] |= along ? picture_pack(vec3_of(real, imaginary, 0), 0)
                                    : picture_pack(vec3_of(0, 0, real), imaginary);
    }
    free(slopes);
}

/* The filter is wider than a mipmap's usual one, since the shader does no filtering of its own. */
static void halve(const uint32_t *from, int side, uint32_t *to)
{
    static const uint32_t weights[] = {1, 3, 3, 1}, mask = 0x00ff00ff;
    for (int y = 0; y < side / 2; y++) {
        for (int x = 0; x < side / 2; x++) {
            uint32_t low = 0x00200020, high = 0x00200020;
            for (int i = 0; i < 16; i++) {
                const uint32_t texel =
                    from[((2 * y + i / 4 - 1) & (side - 1)) * SIZE + ((2 * x + i % 4 - 1) & (side - 1))];
                low += (texel & mask) * weights[i / 4] * weights[i % 4];
                high += (texel >> 8 & mask) * weights[i / 4] * weights[i % 4];
            }
            to[y * SIZE + x] = (low >> 6 & mask) | (high >> 6 & mask) << 8;
        }
    }
}

static struct picture tile_new(const struct assets *assets)
{
    return picture_new(SIZE, assets->quality == VIEW_QUALITY_HIGH ? SIZE : SIZE + SIZE / 2);
}

static struct gfx_texture *tile_finish(struct picture *tile, const struct assets *assets,
                                       struct gfx_store *store)
{
    if (assets->quality == VIEW_QUALITY_HIGH)
        return picture_finish(tile, store, assets->surface_filter, true);
    for (int side = SIZE; side > 1; side /= 2)
        halve(tile->pixels + (side == SIZE ? 0 : TEXELS + side), side, tile->pixels + TEXELS + side / 2);
    struct picture padded = picture_new(SIZE + PADDING, tile->height);
    for (ptrdiff_t y = 0; y < tile->height; y++)
        memcpy(&padded.pixels[y * padded.width], &tile->pixels[y * SIZE], SIZE * sizeof *tile->pixels);
    free(tile->pixels);
    return picture_finish(&padded, store, GFX_NEAREST, true);
}

struct gfx_texture *ripples_paint(const struct assets *assets, struct gfx_store *store)
{
    struct picture picture = tile_new(assets);
    paint_slope(&picture, true);
    paint_slope(&picture, false);
    return tile_finish(&picture, assets, store);
}

/* Maps a normal deviate to a nearly uniform one. */
static double equalized(double deviate)
{
    return 0.5 + 0.5 * deviate / sqrt(1 + deviate * deviate);
}

struct gfx_texture *foam_paint(const struct assets *assets, struct gfx_store *store)
{
    g_autofree float *veins = noise_tile(SIZE, 16, 0.55, 5);
    g_autofree float *threads = noise_tile(SIZE, 64, 0.55, 6);
    g_autofree float *patches = noise_tile(SIZE, 8, 0.78, 7);
    g_autofree float *bubbles = noise_tile(SIZE, 64, 0.95, 8);
    struct picture picture = tile_new(assets);
    for (int i = 0; i < TEXELS; i++) {
        /* Foam gathers along lines, which are where a noise crosses zero. */
        const double lace = 1.7 - 1.35 * fabsf(veins[i]) - 0.85 * fabsf(threads[i]) + 0.45 * bubbles[i];
        const double relief = 1.1 * (patches[i] - patches[(i + 4 * SIZE + 2) % TEXELS]) + 0.4 * bubbles[i];
        picture.pixels[i] =
            picture_pack(vec3_of(equalized(0.9 * lace), equalized(patches[i]), equalized(relief)),
                         equalized(veins[(i + TEXELS / 3) % TEXELS]));
    }
    return tile_finish(&picture, assets, store);
}

struct gfx_texture *mist_paint(struct gfx_store *store)
{
    struct picture picture = picture_new(MIST_KINDS * MIST_SIZE, MIST_SIZE);
    for (int kind = 0; kind < MIST_KINDS; kind++) {
        g_autofree float *wisps = noise_tile(MIST_SIZE, 8, 0.75, 20 + kind);
        for (int i = 0; i < MIST_SIZE * MIST_SIZE; i++) {
            const int x = i % MIST_SIZE, y = i / MIST_SIZE;
            const double core = 1 - hypot(2.0 * x / MIST_SIZE - 1, 2.0 * y / MIST_SIZE - 1);
            const double drop = noise_hash(i, kind) < 0.05 * (1 + wisps[i]) ? 0.6 : 0;
            const double opacity =
                scalar_clamp(core + 0.17 * wisps[i] - 0.15 + drop, 0, 1) * scalar_smoothstep(0, 0.4, core);
            picture.pixels[y * picture.width + kind * MIST_SIZE + x] =
                picture_pack(color_gray(opacity), opacity);
        }
    }
    return picture_finish_levels(&picture, store, false);
}
