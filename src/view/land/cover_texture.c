/* Paints the texture of the land cover, with y upward. */
#include "land/cover.h"
#include "ood/base/memory.h"
#include "ood/base/random.h"
#include "shape/noise.h"
#include "shape/picture.h"

enum {
    CELL_WIDTH = 512,
    CELL_HEIGHT = 160,
};

/* A wood or a town is opaque over the middle of its width, up to a part of its height. */
#define SOLID_WIDTH 0.72
#define SOLID_HEIGHT 0.36

#define OPAQUE_ENOUGH 0.85 /* Of a row of a strip */

struct painter {
    uint32_t *pixels; /* Of one cell */
    struct random random;
    enum climate climate;
};

static double next_random(struct painter *painter, double low, double high)
{
    return random_between(&painter->random, low, high);
}

static void paint_leaves(struct painter *painter, struct vec2 at, double half_width, double half_height,
                         struct vec3 color)
{
    const uint32_t packed = picture_pack(color, 1);
    for (int y = (int)fmax(at.y - half_height + 0.5, 0); y < at.y + half_height && y < CELL_HEIGHT - 10; y++)
        for (int x = (int)fmax(at.x - half_width + 0.5, 2); x < at.x + half_width && x < CELL_WIDTH - 2; x++)
            painter->pixels[y * CELL_WIDTH + x] = packed;
}

static void limb(struct painter *painter, struct vec2 from, struct vec2 to, double half_width,
                 struct vec3 color)
{
    const int steps = 1 + (int)vec2_distance(from, to);
    for (int i = 0; i <= steps; i++)
        paint_leaves(painter, vec2_mix(from, to, (double)i / steps), half_width, 0.8, color);
}

/* A ball of leaves, bright on top and dark beneath. */
static void bough(struct painter *painter, struct vec2 at, double radius, double flatness, struct vec3 color)
{
    for (int i = 0; i < 1.1 * radius * radius; i++) {
        const struct vec2 out = {next_random(painter, -1, 1), next_random(painter, -1, 1)};
        if (vec2_dot(out, out) > 1)
            continue;
        const double lit = 0.82 + 0.3 * out.y - 0.1 * out.x + next_random(painter, -0.13, 0.13);
        const struct vec3 leaf = {color.x * lit * (0.8 + 0.2 * lit), color.y * lit,
                                  color.z * (0.3 + 0.7 * lit)};
        paint_leaves(painter, vec2_add(at, (struct vec2){radius * out.x, radius * flatness * out.y}), 1.3,
                     1.0, leaf);
    }
}

static struct vec3 leaf_color(struct painter *painter)
{
    static const uint32_t greens[][2] = {[CLIMATE_SUBTROPICAL] = {0x44602f, 0x667438},
                                         [CLIMATE_TEMPERATE] = {0x446a30, 0x6c8a3c},
                                         [CLIMATE_DRY] = {0x4c5c38, 0x74784c},
                                         [CLIMATE_TROPICAL] = {0x38682c, 0x64863a},
                                         [CLIMATE_NORTHERN] = {0x34542e, 0x587438}};
    return vec3_scale(vec3_mix(color_from_hex(greens[painter->climate][0]),
                               color_from_hex(greens[painter->climate][1]), next_random(painter, 0, 1)),
                      next_random(painter, 0.85, 1.1));
}

static void oak(struct painter *painter, double x, double height, double spread)
{
    const struct vec3 color = leaf_color(painter);
    const int boughs = (int)(spread * height / 60) + 4;
    for (int i = 0; i < boughs; i++) {
        const double angle = next_random(painter, -0.2, M_PI + 0.2), reach = sqrt(1 - (double)i / boughs);
        const struct vec2 at = {x + spread * reach * cos(angle), height * (0.38 + 0.54 * reach * sin(angle))};
        if (i % 8 == 0)
            limb(painter, (struct vec2){x, 0}, at, 0.7, color_from_hex(0x2a2a20));
        bough(painter, at, next_random(painter, 6, 12), 0.7,
              vec3_scale(color, (0.6 + 0.52 * at.y / height) * next_random(painter, 0.9, 1.1)));
    }
}

static void pine(struct painter *painter, double x, double height)
{
    const double lean = next_random(painter, -5, 5);
    const struct vec3 color = vec3_scale(color_from_hex(0x415c34), next_random(painter, 0.85, 1.15));
    limb(painter, (struct vec2){x, 0}, (struct vec2){x + lean, 0.93 * height}, 1.1, color_from_hex(0x4e4236));
    for (int i = 0; i < 13; i++) {
        const double up = next_random(painter, 0.6, 0.96), reach = 6 + 48 * (0.96 - up);
        bough(painter, (struct vec2){x + lean + next_random(painter, -reach, reach), up * height},
              next_random(painter, 5, 10), 0.55, vec3_scale(color, 0.35 + 0.8 * up));
    }
}

static void spruce(struct painter *painter, double x, double height)
{
    const struct vec3 color = vec3_scale(color_from_hex(0x2c4a30), next_random(painter, 0.8, 1.2));
    for (int y = 0; y < height; y += 2)
        paint_leaves(painter, (struct vec2){x, y},
                     (0.6 + 0.17 * (height - y)) * next_random(painter, 0.6, 1.1), 1.2,
                     vec3_scale(color, 0.65 + 0.5 * y / height));
}

static void palm(struct painter *painter, double x, double height)
{
    const struct vec2 crown = {x + next_random(painter, -5, 5), height};
    limb(painter, (struct vec2){x, 0}, crown, 1.3, color_from_hex(0x7a705c));
    for (int i = 0; i < 46; i++) {
        const struct vec2 frond =
            vec2_scale(vec2_from_bearing(next_random(painter, -150, 150)), next_random(painter, 8, 14));
        limb(painter, crown, vec2_add(crown, frond), 0.7,
             vec3_scale(color_from_hex(0x587038), 0.85 + 0.025 * frond.y));
    }
}

/* Returns 1 in the middle of a picture and less at its sides, so that neighbors blend. */
static double arch(double x)
{
    return 1 - 0.6 * pow(fabs(2 * x / CELL_WIDTH - 1), 3);
}

static void paint_wood(struct painter *painter, enum cover_kind kind)
{
    /* In a wood of the first three kinds, and in one of the last two. */
    static const struct {
        int conifers[2], palms;
    } mixes[] = {[CLIMATE_SUBTROPICAL] = {{0, 15}, 1},
                 [CLIMATE_TEMPERATE] = {{0, 0}, 0},
                 [CLIMATE_DRY] = {{0, 3}, 1},
                 [CLIMATE_TROPICAL] = {{0, 0}, 4},
                 [CLIMATE_NORTHERN] = {{12, 40}, 0}};
    const int pines = mixes[painter->climate].conifers[kind >= COVER_PINES],
              palms = mixes[painter->climate].palms * (kind == COVER_OAKS_AND_PALMS ? 7 : 1);
    for (int x = 30; x < CELL_WIDTH - 30; x++)
        paint_leaves(painter, (struct vec2){x, 0}, 1,
                     CELL_HEIGHT * (SOLID_HEIGHT + 0.04) * fmin(2.4 * arch(x) - 0.85, 1),
                     color_from_hex(0x1c2a1a));
    for (int i = 0; i < pines; i++) {
        const double x = next_random(painter, 35, CELL_WIDTH - 35);
        (painter->climate == CLIMATE_NORTHERN ? spruce : pine)(
            painter, x, CELL_HEIGHT * arch(x) * next_random(painter, 0.7, 0.95));
    }
    for (int i = 0; i < 9; i++) {
        const double x = 58 + (CELL_WIDTH - 116) * (i * 4 % 9) / 8.0;
        oak(painter, x,
            CELL_HEIGHT * arch(x) *
                (pines ? next_random(painter, 0.5, 0.68) : next_random(painter, 0.62, 0.95)),
            next_random(painter, 34, 46));
    }
    for (int i = 0; i < palms; i++)
        palm(painter, next_random(painter, 25, CELL_WIDTH - 25), next_random(painter, 55, 105));
    for (int i = 0; i < 90; i++)
        bough(painter, (struct vec2){next_random(painter, 14, CELL_WIDTH - 14), next_random(painter, 2, 26)},
              next_random(painter, 7, 12), 0.8,
              vec3_scale(leaf_color(painter), next_random(painter, 0.6, 0.95)));
}

static void paint_scrub(struct painter *painter)
{
    for (int i = 0; i < 7; i++) {
        const double x = next_random(painter, 70, CELL_WIDTH - 70),
                     height = CELL_HEIGHT * arch(x) * next_random(painter, 0.35, 0.8);
        const struct vec3 color =
            vec3_scale(leaf_color(painter), painter->climate == CLIMATE_DRY ? 1.25 : 1.12);
        for (int j = 0; j < 22; j++) {
            const double up = (1 - j / 22.0) * height, reach = 52 * sqrt(j / 22.0);
            bough(painter, (struct vec2){x + next_random(painter, -reach, reach), up},
                  next_random(painter, 12, 18), 0.8, vec3_scale(color, 0.7 + 0.4 * up / height));
        }
    }
}

static void paint_reeds(struct painter *painter)
{
    for (int i = 0; i < 1100; i++) {
        const double x = next_random(painter, 10, CELL_WIDTH - 10);
        const double height =
            CELL_HEIGHT * arch(x) * (0.45 + 0.45 * noise_at(x / 40, 0)) * next_random(painter, 0.5, 1);
        const struct vec2 foot = {x, next_random(painter, 0, 14)},
                          tip = {x + next_random(painter, -6, 6), height}, middle = vec2_mix(foot, tip, 0.4);
        const struct vec3 color =
            vec3_mix(color_from_hex(0x5c7434), color_from_hex(0x9c9c58), next_random(painter, 0, 1));
        limb(painter, foot, middle, 0.8, vec3_scale(color, 0.72));
        limb(painter, middle, tip, 0.6, color);
    }
}

static bool has_palms(const struct painter *painter)
{
    return painter->climate != CLIMATE_TEMPERATE && painter->climate != CLIMATE_NORTHERN;
}

static void paint_building(struct painter *painter, double x, double half_width, double height, double story)
{
    static const uint32_t stucco[] = {0xeee8da, 0xdccbae, 0xe6e2dc, 0xd9c0a4, 0xc4b49c, 0xf0ece4},
                          brick_and_boards[] = {0xdcd8cc, 0x945844, 0xa8b0b8, 0x84503e, 0xc8bc9c, 0xa06c54};
    const bool warm = has_palms(painter);
    const struct vec3 wall =
        color_from_hex((warm ? stucco : brick_and_boards)[random_below(&painter->random, COUNT_OF(stucco))]);
    const double side = half_width * next_random(painter, 0.2, 0.45);
    paint_leaves(painter, (struct vec2){x, height / 2}, half_width, height / 2, wall);
    paint_leaves(painter, (struct vec2){x + half_width - side, height / 2}, side, height / 2,
                 vec3_scale(wall, 0.7));
    const int columns = (int)(2.4 * half_width / story);
    for (int floor = 0; (floor + 1) * story < height; floor++)
        for (int column = 0; column < columns; column++)
            paint_leaves(painter,
                         (struct vec2){x + half_width * ((2.0 * column + 1) / columns - 1),
                                       height - (floor + 0.7) * story},
                         0.26 * story, 0.2 * story,
                         vec3_scale(vec3_of(0.26, 0.31, 0.36), next_random(painter, 0.7, 1.5)));
    const struct vec3 roof = color_from_hex(warm && next_random(painter, 0, 1) < 0.65 ? 0xa86448 : 0x606266);
    for (int row = 0; row < (story > 15 ? 11 : 2); row++)
        paint_leaves(painter, (struct vec2){x, height + row}, half_width + 2 - 1.6 * row, 0.6, roof);
}

/* The town is painted from back to front, and the street's trees come last. */
static void paint_town(struct painter *painter, bool tall)
{
    paint_leaves(painter, (struct vec2){CELL_WIDTH / 2.0, 0}, CELL_WIDTH * SOLID_WIDTH / 2,
                 CELL_HEIGHT * SOLID_HEIGHT, color_from_hex(0x3c4a34));
    for (int i = 0; i < 4; i++)
        oak(painter, next_random(painter, 60, CELL_WIDTH - 60),
            CELL_HEIGHT * next_random(painter, 0.5, tall ? 0.55 : 0.85), 34);
    const int count = tall ? 12 : 8;
    const double first = next_random(painter, 0, 1);
    for (int i = 0; i < count; i++) {
        const double height =
            CELL_HEIGHT * (0.85 - 0.5 * i / count) * next_random(painter, 0.65, 1) * (tall ? 1 : 0.8);
        paint_building(painter, 55 + (CELL_WIDTH - 110) * fmod(0.618 * i + first, 1),
                       next_random(painter, 20, tall ? 36 : 44), height, tall ? 13 : 26);
    }
    for (int i = 0; i < 8; i++)
        oak(painter, next_random(painter, 40, CELL_WIDTH - 40),
            CELL_HEIGHT * next_random(painter, 0.2, tall ? 0.3 : 0.45), tall ? 20 : 28);
    for (int i = 0; i < 4 && has_palms(painter) && !tall; i++)
        palm(painter, next_random(painter, 25, CELL_WIDTH - 25), next_random(painter, 85, 132));
}

/* The trees of a park or a promenade. */
static void paint_lone_trees(struct painter *painter)
{
    for (int i = 0; i < 3; i++)
        oak(painter, next_random(painter, 60, CELL_WIDTH - 60),
            CELL_HEIGHT * next_random(painter, 0.6, 0.9) * (has_palms(painter) ? 0.55 : 1),
            has_palms(painter) ? 26 : 44);
    for (int i = 0; i < 9 && has_palms(painter); i++)
        palm(painter, 30 + 55 * i + next_random(painter, -12, 12), next_random(painter, 80, 132));
}

/* Yachts in their slips, with their waterlines at the picture's foot. */
static void paint_boats(struct painter *painter)
{
    static const uint32_t trims[] = {0x284c88, 0x30343c, 0x2c6058, 0xb8a888};
    for (int i = 0; i < 11; i++) {
        const double x = 55 + (CELL_WIDTH - 110) * fmod(0.618 * i, 1), half = next_random(painter, 18, 50);
        const struct vec3 white = color_gray(0.78 + 0.02 * i), trim = color_from_hex(trims[i % 4]);
        for (int row = 0; row < 14; row++)
            paint_leaves(painter, (struct vec2){x + 0.3 * row, row}, half - 4 + 0.3 * row, 0.6,
                         row < 4 ? trim : white);
        paint_leaves(painter, (struct vec2){x - 0.1 * half, 17}, 0.5 * half, 4, white);
        paint_leaves(painter, (struct vec2){x - 0.1 * half, 17}, 0.4 * half, 1.4, color_gray(0.15));
        if (i % 3 == 2) {
            paint_leaves(painter, (struct vec2){x - 0.15 * half, 27}, 0.35 * half, 6, white);
            paint_leaves(painter, (struct vec2){x - 0.15 * half, 28}, 0.3 * half, 2, color_gray(0.15));
            continue;
        }
        const struct vec2 head = {x, next_random(painter, 95, 148)};
        limb(painter, (struct vec2){x, 14}, head, 1.1, color_gray(0.9));
        limb(painter, (struct vec2){x + half, 14}, head, 0.5, color_gray(0.7));
        paint_leaves(painter, (struct vec2){x - 0.4 * half, 27}, 0.4 * half, 2.2, trim);
    }
}

/* Weed darkens the rocks that the tide covers. */
static void paint_rocks(struct painter *painter)
{
    for (int i = 0; i < 210; i++) {
        const double x = next_random(painter, 24, CELL_WIDTH - 24),
                     y = (1 - i / 210.0) * 0.75 * CELL_HEIGHT * arch(x) * next_random(painter, 0.75, 1);
        const double half_width = next_random(painter, 11, 22), half_height = next_random(painter, 12, 22),
                     tilt = next_random(painter, -0.5, 0.5);
        const struct vec3 stone =
            vec3_mix(color_from_hex(0x38382c), color_from_hex(0x9a948a), scalar_smoothstep(25, 75, y));
        const double shade = next_random(painter, 0.7, 1.1);
        for (int row = (int)-half_height; row < half_height; row++) {
            const double up = row / half_height;
            paint_leaves(painter, (struct vec2){x + tilt * row, y + row},
                         half_width * fmin(1, 1.7 - 1.3 * fabs(up)), 0.6,
                         vec3_scale(stone, shade * (up > 0.3 ? 1.1 : 0.72 + 0.25 * up)));
        }
    }
}

static struct cover_outline measure(const uint32_t *pixels)
{
    const size_t width = CELL_WIDTH / COVER_STRIPS;
    struct cover_outline outline = {0};
    for (size_t strip = 0; strip < COVER_STRIPS; strip++) {
        bool solid = true;
        for (size_t y = 0; y < CELL_HEIGHT; y++) {
            size_t painted = 0;
            for (size_t x = strip * width; x < (strip + 1) * width; x++)
                painted += pixels[y * CELL_WIDTH + x] != 0;
            solid = solid && (double)painted >= OPAQUE_ENOUGH * (double)width;
            if (solid)
                outline.solid[strip] = (float)y / CELL_HEIGHT;
            if (painted > 0)
                outline.top[strip] = (float)(y + 1) / CELL_HEIGHT;
        }
    }
    return outline;
}

void cover_paint(struct cover *cover, enum climate climate, struct gfx_store *store)
{
    bool used[COVER_COUNT] = {false};
    for (size_t i = 0; i < cover->count; i++)
        used[cover->items[i].picture] = true;
    struct picture picture = picture_new(CELL_WIDTH, CELL_HEIGHT * COVER_COUNT);
    struct painter painter = {.random = random_stream(1, "foliage"), .climate = climate};
    for (enum cover_kind cell = 0; cell < COVER_COUNT; cell++) {
        painter.pixels = &picture.pixels[(size_t)cell * CELL_WIDTH * CELL_HEIGHT];
        if (!used[cell])
            continue;
        if (cell == COVER_BOATS)
            paint_boats(&painter);
        else if (cell == COVER_LONE_TREES)
            paint_lone_trees(&painter);
        else if (cell == COVER_ROCKS)
            paint_rocks(&painter);
        else if (cell == COVER_REEDS)
            paint_reeds(&painter);
        else if (cell >= COVER_HOUSES && cell <= COVER_BLOCKS)
            paint_town(&painter, cell == COVER_BLOCKS);
        else if (cell == COVER_SCRUB)
            paint_scrub(&painter);
        else
            paint_wood(&painter, cell);
        cover->outlines[cell] = measure(painter.pixels);
    }
    cover->pictures = picture_finish_levels(&picture, store, false);
}
