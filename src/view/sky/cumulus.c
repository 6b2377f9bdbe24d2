/* Fair-weather clouds, and scud: a few pictures, painted once, on billboards that stand at the cloud base. */
#include <glib.h>

#include "draw/billboards.h"
#include "ood/base/memory.h"
#include "ood/base/random.h"
#include "shape/noise.h"
#include "shape/picture.h"
#include "sky/sky.h"

enum {
    CELL_WIDTH = 512,
    CELL_HEIGHT = 170,
    PICTURE_HEIGHT = 512, /* A power of two, like the glows, so that one compiled shader serves both */
    CELL_ROWS = PICTURE_HEIGHT / CUMULUS_KINDS, /* A cell is squeezed into these */
    BASE_ROW = 34,
    CLEAR_ROWS = BASE_ROW - 16, /* At the foot of a cell */
    NOISE_SIZE = 256,
    FIELD_CELLS = 15, /* From the eye to the edge of the field */
};

#define SPACING_M 2300.0
#define MIN_STRIP_PX 40.0
#define BASE_M 950.0
#define SCUD_SCALE 0.3 /* Of its height, size and spacing, to those of the cumulus */

struct puff {
    double x, y, z, radius; /* In texels; z is toward the viewer */
};

/* For each texel of a cell: how much cloud lies behind it, and how near its front is. */
struct cloud {
    float thickness[CELL_HEIGHT][CELL_WIDTH];
    float front[CELL_HEIGHT][CELL_WIDTH];
};

static void add_puff(struct cloud *cloud, struct puff puff)
{
    const int top = (int)fmin(CELL_HEIGHT - 1, puff.y + puff.radius);
    const int right = (int)fmin(CELL_WIDTH - 1, puff.x + puff.radius);
    for (int y = (int)fmax(0, puff.y - puff.radius); y <= top; y++) {
        for (int x = (int)fmax(0, puff.x - puff.radius); x <= right; x++) {
            const double inside =
                puff.radius * puff.radius - (x - puff.x) * (x - puff.x) - (y - puff.y) * (y - puff.y);
            if (inside <= 0)
                continue;
            const float front = (float)(puff.z + sqrt(inside));
            cloud->thickness[y][x] += (float)(inside / puff.radius);
            cloud->front[y][x] = front > cloud->front[y][x] ? front : cloud->front[y][x];
        }
    }
}

static struct puff child_puff(struct puff parent, struct random *random)
{
    const double around = random_between(random, -0.5, M_PI + 0.5), forward = random_between(random, 0, 1.2);
    const double reach = 0.85 * parent.radius;
    return (struct puff){parent.x + 1.15 * reach * cos(around) * cos(forward),
                         parent.y + 0.9 * reach * sin(around) * cos(forward), parent.z + reach * sin(forward),
                         parent.radius * random_between(random, 0.3, 0.55)};
}

static void grow_cloud(struct cloud *cloud, struct random *random, double tallest)
{
    const double peak = random_between(random, -0.4, 0.4);
    for (int i = 0; i < 25; i++) {
        const double along = (i - 12 + random_between(random, -0.5, 0.5)) / 12.5;
        const double radius =
            15 + tallest * exp(-3.2 * (along - peak) * (along - peak)) * random_between(random, 0.2, 1);
        const struct puff tower = {CELL_WIDTH * (0.5 + 0.39 * along),
                                   BASE_ROW + radius * random_between(random, -0.2, 0.6),
                                   random_between(random, 0, 14), radius};
        add_puff(cloud, tower);
        for (int j = 0; j < 5; j++) {
            const struct puff bud = child_puff(tower, random);
            add_puff(cloud, bud);
            for (int k = 0; k < 4; k++)
                add_puff(cloud, child_puff(bud, random));
        }
    }
}

static int held(double value, int count)
{
    return (int)scalar_clamp(value, 0, count - 1);
}

/* Light comes from the upper left. Red holds how lit a texel is, times its opacity. */
static uint32_t shade(const struct cloud *cloud, int x, int y, const float *noise)
{
    const double rough = noise[y % NOISE_SIZE * NOISE_SIZE + x % NOISE_SIZE];
    const double other = noise[(y + 97) % NOISE_SIZE * NOISE_SIZE + (x + 131) % NOISE_SIZE];
    const int column = held(x + 4.2 * rough, CELL_WIDTH), row = held(y + 2.6 * other, CELL_HEIGHT);
    const double thickness = cloud->thickness[row][column];
    if (thickness <= 0)
        return 0;
    double shadow = 0;
    for (int step = 2; step <= 32; step *= 2) {
        const double rise =
            cloud->front[held(row + step, CELL_HEIGHT)][held(column - 0.6 * step, CELL_WIDTH)] -
            cloud->front[row][column];
        shadow += scalar_clamp(rise / step + 0.25, 0, 1) * 0.15;
    }
    const double underside = scalar_smoothstep(BASE_ROW + 42, BASE_ROW - 4, y + 4 * rough);
    const double lit = 1 - (shadow + 0.8 * underside) * scalar_smoothstep(0, 90, thickness);
    const double opacity = scalar_smoothstep(0, 34 + 50 * underside, thickness) *
                           scalar_smoothstep(BASE_ROW - 13, BASE_ROW + 3, y + 2.0 * other);
    return picture_pack(color_gray(scalar_clamp(lit, 0, 1) * opacity), opacity);
}

struct cumulus cumulus_paint(struct gfx_store *store)
{
    struct cumulus cumulus = {0};
    struct picture picture = picture_new(CELL_WIDTH, PICTURE_HEIGHT);
    struct random random = random_stream(3, "cumulus");
    g_autofree float *noise = noise_tile(NOISE_SIZE, 16, 0.72, 4);
    for (int cell = 0; cell < CUMULUS_KINDS; cell++) {
        g_autofree struct cloud *cloud = memory_new(1, sizeof *cloud);
        grow_cloud(cloud, &random, 16 + 13 * cell);
        for (int row = 0; row < CELL_ROWS; row++) {
            const int y = row * CELL_HEIGHT / CELL_ROWS;
            for (int x = 0; x < CELL_WIDTH; x++) {
                const uint32_t texel = shade(cloud, x, y, noise);
                picture.pixels[(cell * CELL_ROWS + row) * CELL_WIDTH + x] = texel;
                if (texel)
                    cumulus.tops[cell][x * CUMULUS_STRIPS / CELL_WIDTH] = fmin((y + 8.0) / CELL_HEIGHT, 1);
            }
        }
    }
    cumulus.pictures = picture_finish_levels(&picture, store, false);
    return cumulus;
}

/* A cloud is drawn in strips that fit its outline. Narrower strips would cost more than they save. */
static void add_strips(struct mesh *billboards, const struct billboard *whole, int kind,
                       const double tops[CUMULUS_STRIPS], double width_px)
{
    const int count = (int)scalar_clamp(width_px / MIN_STRIP_PX, 1, CUMULUS_STRIPS);
    for (int i = 0; i < count; i++) {
        const int first = i * CUMULUS_STRIPS / count, end = (i + 1) * CUMULUS_STRIPS / count;
        const double left = (double)first / CUMULUS_STRIPS, right = (double)end / CUMULUS_STRIPS;
        const double foot = (double)CLEAR_ROWS / CELL_HEIGHT;
        double top = foot;
        for (int j = first; j < end; j++)
            top = fmax(top, tops[j]);
        struct billboard strip = *whole;
        strip.center =
            vec3_step(vec3_step(whole->center, whole->right, left + right - 1), whole->up, foot + top - 1);
        strip.right = vec3_scale(whole->right, right - left);
        strip.up = vec3_scale(whole->up, top - foot);
        strip.picture =
            (struct box){{left, (kind + foot) / CUMULUS_KINDS}, {right, (kind + top) / CUMULUS_KINDS}};
        billboards_add(billboards, strip);
    }
}

struct vec2 cumulus_drift(const struct render *render)
{
    const struct vec2 aloft = vec2_add(vec2_scale(render->wind_m_s, 1.5), (struct vec2){2.5, 1.0});
    return vec2_scale(aloft, render->frame->time_s);
}

/* Clouds stand one to a cell, in a field that drifts. */
struct layer {
    double scale;
    double share, opacity; /* The first is of the cells that have a cloud */
    struct vec3 lit, shade;
    struct vec2 drift;
};

static void add_cloud(struct mesh *billboards, const struct cumulus *cumulus, const struct render *render,
                      const struct layer *layer, int column, int row)
{
    const struct lighting *lighting = render->lighting;
    const double chance = noise_hash(column, row), spacing_m = SPACING_M * layer->scale;
    if (chance > 1.6 * layer->share ||
        chance > layer->share * (0.4 + 1.2 * noise_at(column * 0.3, row * 0.3)))
        return;
    const struct vec2 place = {(column + noise_hash(column, row + 1000)) * spacing_m + layer->drift.x,
                               (row + noise_hash(column, row + 2000)) * spacing_m + layer->drift.y};
    const double size = noise_hash(column, row + 3000),
                 half_width_m = layer->scale * (520 + 1500 * size * size);
    const struct vec3 base = vec3_raised(place, layer->scale * BASE_M);
    const struct vec3 sight = vec3_unit(vec3_sub(base, render->camera->eye.origin));
    const double distance_m = render_distance_m(render, base);
    const double opacity = scalar_smoothstep((FIELD_CELLS - 1) * spacing_m, 0, distance_m * 0.93) *
                           scalar_smoothstep(0.85, 0.6, sight.z) * layer->opacity *
                           scalar_smoothstep(2.2, 0.3, distance_m / render->visibility_m);
    if (opacity < 0.02 || !camera_sees(render->camera, base, 1.2 * half_width_m / sqrt(layer->scale)))
        return;
    const struct vec3 right = vec3_unit(vec3_cross(sight, vec3_of(0, 0, 1)));
    const struct vec3 up = vec3_scale(vec3_cross(right, sight), half_width_m * CELL_HEIGHT / CELL_WIDTH);
    const int kind = (int)(CUMULUS_KINDS * noise_hash(column, row + 4000));
    const double sense = noise_hash(column, row + 5000) < 0.5 ? 1 : -1;
    const struct vec3 lit = vec3_mix(layer->lit, lighting->sunward,
                                     0.3 * lighting->clearness * fmax(0, vec3_dot(sight, lighting->sun)));
    const struct billboard whole = {
        .center = vec3_step(base, up, 0.65),
        .right = vec3_scale(right, sense * half_width_m / sqrt(layer->scale)),
        .up = up,
        .tint = vec3_sub(lit, layer->shade),
        .base = layer->shade,
        .opacity = sqrt(opacity) * scalar_smoothstep(0.02, 0.3, opacity),
    };
    add_strips(billboards, &whole, kind, cumulus->tops[kind],
               2 * half_width_m / (distance_m * camera_pixel(render->camera)));
}

static void add_layer(struct mesh *billboards, const struct cumulus *cumulus, const struct render *render,
                      const struct layer *layer)
{
    const struct vec2 eye = vec2_scale(vec2_sub(vec3_level(render->camera->eye.origin), layer->drift),
                                       1 / (SPACING_M * layer->scale));
    const int column = (int)scalar_clamp(floor(eye.x), -1e6, 1e6),
              row = (int)scalar_clamp(floor(eye.y), -1e6, 1e6);
    /* Going from the edges inward draws each cloud before those in front of it. */
    for (int i = 2 * FIELD_CELLS; i >= 0 && layer->opacity > 0; i--)
        for (int j = 2 * FIELD_CELLS; j >= 0; j--)
            add_cloud(billboards, cumulus, render, layer, column + (i & 1 ? -(i + 1) / 2 : i / 2),
                      row + (j & 1 ? -(j + 1) / 2 : j / 2));
}

void cumulus_draw(const struct cumulus *cumulus, const struct render *render)
{
    const struct lighting *lighting = render->lighting;
    const struct weather *weather = &render->conditions->weather;
    const struct layer fair = {1,
                               1.5 * fmin(weather->cloud, 0.55),
                               scalar_smoothstep(0, 0.7, lighting->clearness),
                               lighting->cloud_lit,
                               lighting->cloud_shade,
                               cumulus_drift(render)};
    /* In a gale, dark rags of cloud race under the overcast. */
    const struct layer scud = {SCUD_SCALE,
                               0.45,
                               0.4 * scalar_smoothstep(24, 40, weather->wind.speed_kn) *
                                   scalar_smoothstep(0.6, 0.95, weather->cloud),
                               vec3_scale(lighting->cloud_shade, 1.12),
                               vec3_scale(lighting->cloud_shade, 0.72),
                               cumulus_drift(render)};
    struct mesh billboards = {0};
    add_layer(&billboards, cumulus, render, &fair);
    add_layer(&billboards, cumulus, render, &scud);
    billboards_draw(render, &billboards, cumulus->pictures, GFX_DEPTH_IGNORE);
}
