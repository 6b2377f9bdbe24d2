/* Scatters land cover over the districts and the hills. The land is cut into squares that grow with their
 * distance from the channel, and each square gets at most one patch. */
#include "land/cover.h"
#include "land/marinas.h"
#include "land/shore.h"
#include "ood/base/memory.h"
#include "ood/harbor/heights.h"
#include "shape/noise.h"

#define FARTHEST_YD 9000.0 /* From the channel */
#define SPACING_YD 36.0
#define SPACING_PER_DISTANCE 0.017
#define MIN_TOWN_SQUARE_YD 2e6
#define FRONT_ROWS_YD 220.0 /* On flat land, these hide most of what is behind them */
#define HILL_FT 30.0
#define STEEPEST_TOWN 0.45
#define MIN_HEIGHT_M 3.0
#define BOATS_HEIGHT_M 14.0

enum {
    MAX_PATCHES = 40000
};

struct scatter {
    struct cover *cover;
    const struct harbor *harbor;
    const struct clearings *clearings;
};

static double random_at(struct vec2 place, int32_t choice)
{
    return noise_hash((int32_t)fmod(place.x * 3, 1e9) + choice, (int32_t)fmod(place.y * 3, 1e9));
}

/* Without a district, a large paved place is a town, and a smaller one is a quay or a yard. */
static enum district_kind district_at(const struct harbor *harbor, const struct land *land, struct vec2 place)
{
    const struct district *district = scenery_find_district(&harbor->scenery, place);
    if (district)
        return district->kind;
    if (!land || land->kind != LAND_PAVED)
        return DISTRICT_WILD;
    const struct vec2 size = vec2_sub(land->polygon.bounds.high, land->polygon.bounds.low);
    return size.x * size.y > MIN_TOWN_SQUARE_YD && !harbor->scenery.given ? DISTRICT_HOUSES
                                                                          : DISTRICT_INDUSTRY;
}

/* Returns false where nothing stands. */
static bool choose(enum climate climate, enum district_kind district, bool on_hill, struct vec2 place,
                   struct cover_patch *patch)
{
    const double kind = random_at(place, 1), clumping = noise_at(place.x / 400, place.y / 400);
    const enum cover_kind wood = (enum cover_kind)(random_at(place, 2) * (COVER_MORE_PINES + 1));
    patch->picture = COVER_LONE_TREES;
    patch->height_m = 15;
    switch (district) {
    case DISTRICT_HOUSES:
        patch->picture = kind < 0.1 + 0.4 * clumping               ? wood
                         : kind > 1.1 - 0.3 * clumping && !on_hill ? COVER_BLOCKS
                         : random_at(place, 2) < 0.5               ? COVER_HOUSES
                                                                   : COVER_MORE_HOUSES;
        patch->height_m = patch->picture == COVER_BLOCKS ? 24 : 14;
        return true;
    case DISTRICT_WILD:
        patch->picture = climate == CLIMATE_DRY ? COVER_SCRUB : wood;
        patch->height_m = climate == CLIMATE_DRY ? 5 : 15;
        return (on_hill || climate == CLIMATE_DRY) && kind < 0.2 + 1.1 * clumping;
    case DISTRICT_OPEN:
        return kind < 0.6 * clumping;
    case DISTRICT_AIRFIELD:
        return false;
    default:
        return kind < (district == DISTRICT_INDUSTRY ? 0.05 : 0.2);
    }
}

static double slope_at(const struct terrain *terrain, struct vec2 place)
{
    const double here_ft = terrain_hill_ft(terrain, place), step_yd = 30;
    return hypot(terrain_hill_ft(terrain, (struct vec2){place.x + step_yd, place.y}) - here_ft,
                 terrain_hill_ft(terrain, (struct vec2){place.x, place.y + step_yd}) - here_ft) /
           (step_yd * FEET_PER_YARD);
}

static void plant(const struct scatter *scatter, struct vec2 place, double spacing_yd)
{
    const struct harbor *harbor = scatter->harbor;
    const struct terrain *terrain = &harbor->terrain;
    const double hill_ft = terrain_hill_ft(terrain, place),
                 shore_yd = terrain_shore_distance_yd(terrain, place);
    const bool on_hill = hill_ft > HILL_FT;
    if (!on_hill && random_at(place, 3) > pow(FRONT_ROWS_YD / fmax(fabs(shore_yd), 1), 2))
        return;
    const struct land *land = terrain_land_at(terrain, place);
    if (land ? land->kind != LAND_WOODED && land->kind != LAND_PAVED : hill_ft <= 0)
        return;
    const double inland_yd = land ? -shore_yd : FRONT_ROWS_YD;
    const double slope = on_hill ? slope_at(terrain, place) : 0;
    const enum district_kind district = district_at(harbor, land, place);
    struct cover_patch patch = {.flipped = random_at(place, 4) < 0.5};
    if (!choose(harbor->scenery.climate, slope > STEEPEST_TOWN ? DISTRICT_WILD : district, on_hill, place,
                &patch))
        return;
    patch.height_m *= 0.8 + 0.4 * random_at(place, 5);
    const double stretch = scalar_clamp(0.6 * spacing_yd / (patch.height_m * COVER_ASPECT), 1, 2);
    const double half_width_m = stretch * patch.height_m * COVER_ASPECT / 2;
    /* On a slope it is sunk, so that its lower end does not hang in the air. */
    patch.foot = vec3_from_chart(place, terrain_ground_ft(terrain, place) * METERS_PER_FOOT - 0.5 -
                                            fmin(0.5 * slope * half_width_m, 0.3 * patch.height_m));
    const double room_m =
        clearings_headroom(scatter->clearings, vec3_level(patch.foot), half_width_m) - patch.foot.z;
    if (room_m < fmax(MIN_HEIGHT_M, 0.6 * patch.height_m) || inland_yd < 0.8 * half_width_m)
        return;
    patch.height_m = fmin(patch.height_m, room_m);
    patch.half_width_m = half_width_m;
    patch.tint = color_gray(0.84 + 0.22 * random_at(place, 6));
    patch.min_px = 0.9 + (on_hill ? 1.5 : 3) * pow(random_at(place, 7), 2);
    ARRAY_PUSH(scatter->cover->items, scatter->cover->count, patch);
}

static void divide(const struct scatter *scatter, struct vec2 middle, double side_yd)
{
    const struct harbor *harbor = scatter->harbor;
    const double off_yd =
        harbor->channel.segment_count > 0 ? channel_distance_yd(&harbor->channel, middle) : 1500;
    const bool at_sea = terrain_is_on_chart(&harbor->terrain, middle) && side_yd < FRONT_ROWS_YD * 2 &&
                        terrain_hill_ft(&harbor->terrain, middle) <= 0 &&
                        terrain_shore_distance_yd(&harbor->terrain, middle) > side_yd;
    if (off_yd - side_yd > FARTHEST_YD || at_sea || scatter->cover->count >= MAX_PATCHES)
        return;
    const double wanted_yd = SPACING_YD + SPACING_PER_DISTANCE * off_yd;
    /* Sides come only in halves, so chance makes up the difference. */
    if (side_yd < wanted_yd) {
        if (random_at(middle, 0) < pow(side_yd / wanted_yd, 2))
            plant(scatter,
                  vec2_add(middle,
                           vec2_scale((struct vec2){random_at(middle, 8) - 0.5, random_at(middle, 9) - 0.5},
                                      side_yd)),
                  wanted_yd);
        return;
    }
    for (int i = 0; i < 4; i++)
        divide(scatter,
               vec2_add(middle, vec2_scale((struct vec2){i & 1 ? 1 : -1, i & 2 ? 1 : -1}, side_yd / 4)),
               side_yd / 2);
}

static bool has_paving(const struct terrain *terrain)
{
    for (size_t i = 0; i < terrain->land_count; i++)
        if (terrain->lands[i].kind == LAND_PAVED &&
            fabs(shore_area(terrain->lands[i].polygon.rings[0])) > MIN_TOWN_SQUARE_YD)
            return true;
    return false;
}

void cover_scatter(struct cover *cover, const struct harbor *harbor, const struct clearings *clearings)
{
    const struct terrain *terrain = &harbor->terrain;
    if (terrain->land_count > 0 &&
        (harbor->scenery.given || terrain_has_heights(terrain) || has_paving(terrain))) {
        const struct box area = harbor->channel.segment_count > 0
                                    ? box_grow(harbor->channel.bounds, FARTHEST_YD)
                                    : terrain->land_bounds;
        divide(&(struct scatter){cover, harbor, clearings}, vec2_mix(area.low, area.high, 0.5),
               fmin(fmax(area.high.x - area.low.x, area.high.y - area.low.y), 10 * FARTHEST_YD));
    }
    for (size_t i = 0; i < harbor->scenery.boat_count; i++) {
        const struct vec2 place = harbor->scenery.boats[i];
        const double height_m = BOATS_HEIGHT_M * (0.8 + 0.3 * random_at(place, 1));
        const struct cover_patch boats = {.foot = vec3_from_chart(place, -0.1),
                                          .height_m = height_m,
                                          .half_width_m = 0.4 * height_m * COVER_ASPECT,
                                          .tint = color_gray(1),
                                          .picture = COVER_BOATS,
                                          .flipped = random_at(place, 2) < 0.5,
                                          .min_px = 2 + 36 * random_at(place, 3)};
        /* Masts may stand before a landmark, but not before a range. */
        if (!marinas_are_near(harbor, place) &&
            clearings_headroom(clearings, vec3_level(boats.foot), 0) > 0.5 * height_m)
            ARRAY_PUSH(cover->items, cover->count, boats);
    }
}
