#include "land/thickets.h"

#include <stdlib.h>

#include "draw/cards.h"
#include "land/ground.h"
#include "land/land.h"
#include "ood/base/memory.h"
#include "shape/noise.h"

enum {
    SKYLINE_BINS = 1024
};

#define FARTHEST_WOODS_M 9000.0 /* From the channel */
#define FARTHEST_REEDS_M 1200.0
#define LEAST_WOOD_M 9.0
#define LEAST_HEIGHT_M 2.5
#define ALWAYS_DRAWN 0.2  /* The part of the cards that even the most distant wood keeps */
#define DISTANT_DRAWN 0.5 /* And a wood that is DISTANT_PX tall */
#define DISTANT_PX 5.0
#define THINNING_PX 24.0

/* A card fades out as all but its crown is hidden, which is lost among the crowns in front. */
#define FADING_HIDDEN 0.42
#define LOST_HIDDEN 0.56

struct thicket {
    struct vec3 foot; /* Its height is from chart datum */
    double height_m, half_width_m;
    struct vec3 tint;
    enum foliage picture;
    bool flipped;
    double least_px; /* When it is shorter on the screen, it is left to its neighbours */
};

struct planting {
    struct thickets *thickets;
    const struct harbor *harbor;
    const struct land *land;
    const struct clearings *clearings;
};

static double dice(struct vec2 place, int32_t use)
{
    return noise_hash((int32_t)fmod(place.x * 7, 1e9) + use, (int32_t)fmod(place.y * 7, 1e9));
}

static double least_px(double chance)
{
    if (chance > DISTANT_DRAWN)
        return DISTANT_PX + THINNING_PX * (chance - DISTANT_DRAWN);
    return DISTANT_PX * fmax(chance - ALWAYS_DRAWN, 0) / (DISTANT_DRAWN - ALWAYS_DRAWN);
}

static void plant(const struct planting *planting, const struct shore_rib *rib, struct vec2 on_shore,
                  double inland_m, enum foliage picture, double height_m)
{
    const struct terrain *terrain = &planting->harbor->terrain;
    const struct vec2 place = vec2_add(on_shore, vec2_scale(rib->inland, inland_m));
    const struct vec2 place_yd = vec2_scale(place, 1 / METRES_PER_YARD);
    const bool rock = picture == FOLIAGE_ROCKS;
    const double foot_m = rock ? -0.3 : ground_height_m(planting->land, rib, inland_m) - 0.4;
    if (!rock) {
        height_m = fmin(
            height_m, clearings_headroom(planting->clearings, place, height_m * FOLIAGE_ASPECT / 2) - foot_m);
        if (height_m < LEAST_HEIGHT_M || -terrain_shore_distance_yd(terrain, place_yd) < 2 * height_m ||
            terrain_land_at(terrain, place_yd) != planting->land)
            return;
    }
    if (!rock && height_m < LEAST_WOOD_M)
        picture = FOLIAGE_SCRUB;
    const double shade = 0.86 + 0.24 * dice(place, 1),
                 dryness = rock ? 0 : 0.24 * (noise_at(place.x / 130, place.y / 130) - 0.5);
    const double stretch = rock ? 1.5 : 1 + fmin(rib->from_channel / 5000, 1);
    const struct thicket thicket = {vec3_raised(place, foot_m),
                                    height_m,
                                    stretch * height_m * FOLIAGE_ASPECT / 2,
                                    vec3_scale(vec3_of(1 + dryness, 1, 1 - 0.5 * dryness), shade),
                                    picture,
                                    dice(place, 2) < 0.5,
                                    least_px(dice(place, 7)) * (rock ? 0.3 : 1)};
    ARRAY_PUSH(planting->thickets->items, planting->thickets->count, thicket);
}

/* Scrub on the dunes, oaks at the edge of the wood, and pines behind. Marsh keeps the wood from the water. */
static void plant_woods(const struct planting *planting, const struct shore_rib *rib, struct vec2 on_shore)
{
    static const double rows_m[] = {0, 45, 130, 420};
    const double marsh_m =
        520 * scalar_smoothstep(0.35, 0.8, noise_at(on_shore.x / 1100 + 7, on_shore.y / 1100));
    const double edge_m =
        85 + scalar_mix(marsh_m, 50, rib->sand) + 50 * noise_at(on_shore.x / 150, on_shore.y / 150);
    const double vigour = 0.72 + 0.45 * noise_at(on_shore.x / 310, on_shore.y / 310 + 3);
    if (rib->from_channel < 2500 && dice(on_shore, 3) < 0.25 + 0.5 * rib->sand)
        plant(planting, rib, on_shore, scalar_mix(50, edge_m, dice(on_shore, 4)), FOLIAGE_SCRUB,
              3.5 + 4 * dice(on_shore, 5));
    for (int row = 0; row < (int)COUNT_OF(rows_m); row++) {
        if ((row == 1 && rib->from_channel > 2500) || (row == 3 && dice(on_shore, 6) < 0.4))
            continue;
        const double chance = dice(on_shore, 10 + row);
        const enum foliage picture = row < 2 ? (enum foliage)(3.4 * chance) : (enum foliage)(1 + 4 * chance);
        plant(planting, rib, on_shore, edge_m + rows_m[row] * (0.7 + 0.6 * dice(on_shore, 20 + row)), picture,
              vigour * (14 + 2.7 * row + 5 * dice(on_shore, 30 + row)));
    }
}

/* A fringe at the lip of a muddy bank, which is drawn only from near by. */
static void plant_reeds(const struct planting *planting, const struct shore_rib *rib,
                        const struct shore_rib *next)
{
    const int count = rib->from_channel < FARTHEST_REEDS_M && rib->sand < 0.3
                          ? (int)(vec2_distance(rib->point, next->point) / 7)
                          : 0;
    for (int i = 0; i < count; i++) {
        const struct vec2 on_shore = vec2_mix(rib->point, next->point, (double)i / count);
        const struct vec2 place =
            vec2_add(on_shore, vec2_scale(rib->inland, rib->width * (0.11 + 0.03 * dice(on_shore, 0))));
        const double level_m = land_level_m(planting->land),
                     height_m = level_m * (0.55 + 0.25 * dice(place, 1));
        const struct thicket reeds = {vec3_raised(place, 0.32 * level_m),
                                      height_m,
                                      7,
                                      colour_grey(0.9 + 0.15 * dice(place, 2)),
                                      FOLIAGE_REEDS,
                                      dice(place, 3) < 0.5,
                                      5 + 3 * dice(place, 4)};
        ARRAY_PUSH(planting->thickets->items, planting->thickets->count, reeds);
    }
}

void thickets_plant(struct thickets *thickets, const struct harbor *harbor, const struct land *land,
                    const struct shore *shore, const struct clearings *clearings)
{
    const struct planting planting = {thickets, harbor, land, clearings};
    for (size_t i = 0; i < shore->count && (land->kind == LAND_WOODED || land->kind == LAND_MARSH); i++)
        plant_reeds(&planting, &shore->ribs[i], &shore->ribs[(i + 1) % shore->count]);
    if (land->kind != LAND_WOODED && land->kind != LAND_JETTY)
        return;
    double due_m = 0;
    for (size_t i = 0; i < shore->count; i++) {
        const struct shore_rib *rib = &shore->ribs[i];
        const struct vec2 next = shore->ribs[(i + 1) % shore->count].point;
        const double length_m = vec2_distance(rib->point, next);
        if (rib->from_channel > FARTHEST_WOODS_M)
            continue;
        while (due_m < length_m) {
            const struct vec2 on_shore = vec2_mix(rib->point, next, due_m / length_m);
            if (land->kind == LAND_JETTY)
                plant(&planting, rib, on_shore, 0.6 * rib->width, FOLIAGE_ROCKS,
                      ground_height_m(land, rib, rib->width) * (1.4 + 0.6 * dice(on_shore, 0)));
            else
                plant_woods(&planting, rib, on_shore);
            due_m += land->kind == LAND_JETTY ? 13 : 34 + 0.007 * rib->from_channel;
        }
        due_m -= length_m;
    }
}

struct sighting {
    const struct thicket *thicket;
    float distance_m, opacity;
    float hidden; /* The part of its height that nearer ones cover */
};

static int nearest_first(const void *a, const void *b)
{
    const struct sighting *first = a, *second = b;
    return (first->distance_m > second->distance_m) - (first->distance_m < second->distance_m);
}

/* A wood is many cards deep, and shading them all would cost more than the rest of the frame. So each is cut
 * off at the skyline of the solid parts in front of it, which is kept as a slope for each bin of bearing. */
static void find_hidden(struct sighting *sightings, size_t count, const struct stage *stage)
{
    const struct camera *camera = stage->camera;
    const struct vec2 ahead = vec3_level(camera->eye.forward);
    const double diagonal = camera->half_height * hypot(camera->width, camera->height) / camera->height;
    const double bins_per_rad = SKYLINE_BINS / (2.2 * atan(diagonal) + 0.05);
    float skyline[SKYLINE_BINS];
    for (int bin = 0; bin < SKYLINE_BINS; bin++)
        skyline[bin] = -INFINITY;
    for (struct sighting *sighting = sightings; sighting < sightings + count; sighting++) {
        const struct thicket *thicket = sighting->thicket;
        const struct vec3 offset = vec3_sub(thicket->foot, camera->eye.origin);
        const double middle = SKYLINE_BINS / 2.0 + bins_per_rad * atan2(vec2_cross(ahead, vec3_level(offset)),
                                                                        vec2_dot(ahead, vec3_level(offset)));
        const double half = bins_per_rad * atan(thicket->half_width_m / sighting->distance_m);
        const double foot = (offset.z - stage_tide_m(stage)) / sighting->distance_m,
                     height = thicket->height_m / sighting->distance_m;
        const float solid = (float)(foot + FOLIAGE_SOLID_HEIGHT * height);
        float lowest = INFINITY;
        for (int bin = (int)fmax(middle - half, 0); bin <= (int)fmin(middle + half, SKYLINE_BINS - 1);
             bin++) {
            lowest = skyline[bin] < lowest ? skyline[bin] : lowest;
            if (thicket->picture < FOLIAGE_SCRUB && sighting->opacity == 1 && solid > skyline[bin] &&
                fabs(bin + 0.5 - middle) + 0.5 < FOLIAGE_SOLID_WIDTH * half)
                skyline[bin] = solid;
        }
        /* What stands on lower ground shows below a nearer card's foot. */
        const bool overlooked = thicket->picture >= FOLIAGE_ROCKS || !isfinite(lowest);
        sighting->hidden = overlooked ? 0 : (float)fmax((lowest - camera_pixel(camera) - foot) / height, 0);
    }
}

static void add_card(struct mesh *cards, const struct stage *stage, const struct sighting *sighting,
                     struct vec3 front_lit, struct vec3 back_lit)
{
    const struct thicket *thicket = sighting->thicket;
    const struct vec2 sight =
        vec2_scale(vec3_level(vec3_sub(thicket->foot, stage->camera->eye.origin)), 1 / sighting->distance_m);
    const double hidden = sighting->hidden, half_m = thicket->height_m * (1 - hidden) / 2;
    const struct vec3 light =
        vec3_mix(front_lit, back_lit, 0.5 + 0.5 * vec2_dot(sight, vec3_level(stage->lighting->key)));
    /* Where a wood is thinned, its cards spread to close the gaps. */
    const double height_px = thicket->height_m / (sighting->distance_m * camera_pixel(stage->camera));
    const double spread =
        thicket->picture < FOLIAGE_SCRUB ? 1 + 0.7 * scalar_smoothstep(DISTANT_PX, 1, height_px) : 1;
    cards_add(
        cards,
        &(struct card_face){
            .centre =
                vec3_add(thicket->foot, vec3_of(0, 0, thicket->height_m - half_m - stage_tide_m(stage))),
            .right = vec3_raised(vec2_scale(vec2_right(sight), spread * thicket->half_width_m), 0),
            .up = {0, 0, half_m},
            .picture = {{thicket->flipped, ((double)thicket->picture + 0.02 + 0.94 * hidden) / FOLIAGE_COUNT},
                        {!thicket->flipped, ((double)thicket->picture + 0.96) / FOLIAGE_COUNT}},
            .tint = vec3_times(thicket->tint, light),
            .opacity = sighting->opacity * scalar_smoothstep(LOST_HIDDEN, FADING_HIDDEN, hidden),
            .hazed = true,
        });
}

void thickets_draw(const struct thickets *thickets, const struct stage *stage)
{
    if (thickets->count == 0)
        return;
    struct sighting *sightings = memory_new(thickets->count, sizeof *sightings);
    const struct vec2 eye = vec3_level(stage->camera->eye.origin);
    const double visibility_m = stage_visibility_m(stage);
    const double pixel = camera_pixel(stage->camera) * (stage->kit->quality == VIEW_QUALITY_LOW    ? 3
                                                        : stage->kit->quality == VIEW_QUALITY_HIGH ? 0.3
                                                                                                   : 1);
    size_t count = 0;
    for (const struct thicket *thicket = thickets->items; thicket < thickets->items + thickets->count;
         thicket++) {
        if (!camera_sees(stage->camera, thicket->foot, 1.8 * thicket->half_width_m))
            continue;
        const double distance_m = vec2_distance(eye, vec3_level(thicket->foot));
        const double spare_px = thicket->height_m / (distance_m * pixel) - thicket->least_px;
        if (distance_m > 1 && distance_m < visibility_m && spare_px > 0)
            sightings[count++] = (struct sighting){
                thicket, (float)distance_m, (float)fmin(spare_px / (0.15 * thicket->least_px + 0.01), 1), 0};
    }
    qsort(sightings, count, sizeof *sightings, nearest_first);
    find_hidden(sightings, count, stage);
    const struct vec3 front_lit = lighting_tint(stage->lighting, 0.85),
                      back_lit = lighting_tint(stage->lighting, 0.15);
    struct mesh cards = {0};
    while (count-- > 0)
        if (sightings[count].hidden < LOST_HIDDEN)
            add_card(&cards, stage, &sightings[count], front_lit, back_lit);
    free(sightings);
    cards_draw(stage, &cards, thickets->pictures, GFX_DEPTH_WRITE);
}
