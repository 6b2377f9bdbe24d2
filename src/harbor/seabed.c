/* Depths where there is no survey. docs/reference/harbor.md describes the model. */
#include "seabed.h"

#include <glib.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "ood/base/clock.h"
#include "ood/base/lock.h"
#include "ood/base/memory.h"
#include "ood/base/scalar.h"

#define MARGIN_YD 3000.0
#define CHARTED_MARGIN_YD 1000.0
#define FINEST_SPACING_YD 20.0
#define COARSEST_SPACING_YD 100.0
#define TARGET_POINTS 400e3
#define MAX_POINTS 16e6

/* The bed falls quickly off the beach, and then slowly to the open depth. */
#define BEACH_DEPTH_FT 5.0
#define BEACH_WIDTH_YD 60.0
#define SHELF_WIDTH_YD 1800.0
#define SHORE_STEEPEST_FT_PER_YD 0.6

/* From 45 ft, a dredged bank passes 28 ft some 80 yd out. */
#define BANK_FT_PER_YD 0.21
#define BANK_SHOULDER_FT 8.0F

/* Spreading a dense survey over the whole grid takes a second or more, and a transit sails over little of it.
 * So each tile of the depth grid is finished when it is first read. */
struct seabed {
    struct grid zones;
    struct grid banks; /* The depth that dredging alone would give; no points on a chart */
    struct tile_row *tile_rows;
    size_t tile_row_count, tile_column_count;
    atomic_bool *finished; /* For each tile */
    pthread_mutex_t mutex;
};

static enum status lay_out(const struct terrain *terrain, const struct channel *channel,
                           struct grid *out_grid, struct why *why)
{
    /* A chart's depths must not depend on where the channel is drawn. */
    struct box bounds =
        terrain->charted ? terrain->land_bounds : box_union(terrain->land_bounds, channel->bounds);
    for (size_t i = 0; i < terrain->depth_area_count; i++)
        bounds = box_union(bounds, terrain->depth_areas[i].polygon.bounds);
    for (size_t i = 0; i < terrain->sounding_count; i++)
        bounds = box_add(bounds, terrain->soundings[i].position);
    if (box_is_empty(bounds))
        return STATUS_OK;
    bounds = box_grow(bounds, terrain->charted ? CHARTED_MARGIN_YD : MARGIN_YD);
    const struct vec2 size = vec2_sub(bounds.high, bounds.low);
    const double spacing_yd =
        scalar_clamp(ceil(sqrt(size.x * size.y / TARGET_POINTS)), FINEST_SPACING_YD, COARSEST_SPACING_YD);
    if (size.x * size.y / (spacing_yd * spacing_yd) > MAX_POINTS)
        return why_bad_input(why, "the harbor covers %.0f by %.0f yd, and the limit is a square of %.0f yd",
                             size.x, size.y, sqrt(MAX_POINTS) * COARSEST_SPACING_YD);
    *out_grid = (struct grid){bounds.low, spacing_yd, (size_t)(size.x / spacing_yd) + 2,
                              (size_t)(size.y / spacing_yd) + 2, NULL};
    return STATUS_OK;
}

/* The margin keeps land off the grid's rim, so every land point has four neighbors. */
static bool is_inland(const struct grid *land, size_t i)
{
    const float *is_land = land->values;
    return is_land[i] > 0.0F && is_land[i - 1] > 0.0F && is_land[i + 1] > 0.0F &&
           is_land[i - land->columns] > 0.0F && is_land[i + land->columns] > 0.0F;
}

static struct grid measure_shore(const struct terrain *terrain, const struct grid *like)
{
    const size_t count = like->columns * like->rows;
    struct grid land = grid_make(like, 0.0F);
    struct grid shore = grid_make(like, (float)-TERRAIN_NO_SHORE_YD);
    for (size_t i = 0; i < terrain->land_count; i++) {
        grid_fill(&land, &terrain->lands[i].polygon, 1.0F);
        grid_raise_edges(&shore, &terrain->lands[i].polygon, 0.0, 1.0);
    }
    /* An edge between two kinds of land is no shore. */
    for (size_t i = 0; i < count; i++)
        if (is_inland(&land, i))
            shore.values[i] = (float)-TERRAIN_NO_SHORE_YD;
    grid_spread(&shore, 1.0);
    for (size_t i = 0; i < count; i++)
        shore.values[i] *= land.values[i] > 0.0F ? 1.0F : -1.0F;
    free(land.values);
    return shore;
}

static void shape_shelf(struct terrain *terrain)
{
    const float beach_ft = (float)fmin(BEACH_DEPTH_FT, terrain->open_depth_ft);
    const float shelf_ft = (float)terrain->open_depth_ft - beach_ft;
    for (size_t i = 0; i < terrain->depth_ft.columns * terrain->depth_ft.rows; i++) {
        const float shore_yd = terrain->shore_yd.values[i];
        if (shore_yd > 0.0F)
            terrain->depth_ft.values[i] = beach_ft * shore_yd / (shore_yd + (float)BEACH_WIDTH_YD) +
                                          shelf_ft * (1.0F - expf(-shore_yd / (float)SHELF_WIDTH_YD));
    }
}

static void dig(struct grid *banks, const struct polygon *polygon, double depth_ft)
{
    grid_fill(banks, polygon, (float)depth_ft);
    grid_raise_edges(banks, polygon, depth_ft, BANK_FT_PER_YD);
}

/* The greater, with the crease where the two meet smoothed away. */
static float rounded_max(float a, float b)
{
    const float overlap = fmaxf(0.0F, BANK_SHOULDER_FT - fabsf(a - b));
    return fmaxf(a, b) + overlap * overlap / (4.0F * BANK_SHOULDER_FT);
}

static struct grid dredge(const struct terrain *terrain, const struct channel *channel)
{
    struct grid banks = grid_make(&terrain->depth_ft, -BANK_SHOULDER_FT);
    for (size_t i = 0; i < terrain->depth_area_count; i++)
        dig(&banks, &terrain->depth_areas[i].polygon, terrain->depth_areas[i].depth_ft);
    struct ring outline = channel->outline;
    if (channel->segment_count > 0)
        dig(&banks, &(struct polygon){&outline, 1, channel->bounds}, channel->depth_ft);
    grid_spread(&banks, BANK_FT_PER_YD);
    return banks;
}

/* A depth given in the file is kept, even where the model would be deeper. */
static float finish_point(const struct terrain *terrain, size_t i)
{
    const float blended_ft = terrain->depth_ft.values[i], zone = terrain->seabed->zones.values[i];
    if (zone != NO_ZONE) {
        const struct depth_area *area = &terrain->depth_areas[(size_t)zone];
        return (float)scalar_clamp(blended_ft, area->depth_ft,
                                   terrain->charted ? area->deepest_ft : area->depth_ft);
    }
    if (terrain->charted)
        return blended_ft;
    return fminf(rounded_max(blended_ft, terrain->seabed->banks.values[i]),
                 terrain->shore_yd.values[i] * (float)SHORE_STEEPEST_FT_PER_YD);
}

static void finish_tile(const struct terrain *terrain, size_t tile_column, size_t tile_row)
{
    struct seabed *seabed = terrain->seabed;
    atomic_bool *finished = &seabed->finished[tile_row * seabed->tile_column_count + tile_column];
    if (*finished)
        return;
    LOCK_SCOPE(&seabed->mutex);
    if (*finished)
        return;
    const struct grid *depth = &terrain->depth_ft;
    const struct grid_window window = {tile_column * TILE_SIDE,
                                       MIN((tile_column + 1) * TILE_SIDE, depth->columns),
                                       tile_row * TILE_SIDE, MIN((tile_row + 1) * TILE_SIDE, depth->rows)};
    if (seabed->tile_rows[tile_row].count > 0)
        soundings_blend(&seabed->tile_rows[tile_row], terrain->charted ? &seabed->zones : NULL, window,
                        depth);
    for (size_t row = window.first_row; row < window.end_row; row++)
        for (size_t column = window.first_column; column < window.end_column; column++)
            depth->values[row * depth->columns + column] =
                finish_point(terrain, row * depth->columns + column);
    *finished = true;
}

double terrain_bed_ft(const struct terrain *terrain, struct vec2 position)
{
    const struct vec2 place = grid_place(&terrain->depth_ft, position);
    const size_t column = (size_t)place.x, row = (size_t)place.y;
    for (size_t y = row / TILE_SIDE; y <= (row + 1) / TILE_SIDE; y++)
        for (size_t x = column / TILE_SIDE; x <= (column + 1) / TILE_SIDE; x++)
            finish_tile(terrain, x, y);
    return grid_sample(&terrain->depth_ft, position);
}

void terrain_prepare_bed(const struct terrain *terrain, double seconds)
{
    const struct seabed *seabed = terrain->seabed;
    const int64_t start_ns = clock_now_ns();
    for (size_t row = 0; seabed && row * TILE_SIDE < terrain->depth_ft.rows; row++)
        for (size_t column = 0;
             column * TILE_SIDE < terrain->depth_ft.columns && clock_seconds_since(start_ns) < seconds;
             column++)
            finish_tile(terrain, column, row);
}

enum status seabed_model(struct terrain *terrain, const struct channel *channel, struct why *why)
{
    struct grid like = {0};
    TRY(lay_out(terrain, channel, &like, why));
    if (like.columns == 0)
        return STATUS_OK;
    terrain->shore_yd = measure_shore(terrain, &like);
    terrain->depth_ft = grid_make(&like, 0.0F);
    struct seabed *seabed = terrain->seabed = memory_new(1, sizeof *seabed);
    pthread_mutex_init(&seabed->mutex, NULL);
    seabed->tile_row_count = like.rows / TILE_SIDE + 1;
    seabed->tile_column_count = like.columns / TILE_SIDE + 1;
    seabed->tile_rows = memory_new(seabed->tile_row_count, sizeof *seabed->tile_rows);
    seabed->finished =
        memory_new(seabed->tile_row_count * seabed->tile_column_count, sizeof *seabed->finished);
    soundings_sort(terrain, seabed->tile_rows);
    seabed->zones = grid_make(&like, NO_ZONE);
    for (size_t i = 0; i < terrain->depth_area_count; i++)
        grid_fill(&seabed->zones, &terrain->depth_areas[i].polygon, (float)i);
    if (terrain->charted) {
        charted_model(terrain, &seabed->zones);
    } else {
        shape_shelf(terrain);
        seabed->banks = dredge(terrain, channel);
    }
    return STATUS_OK;
}

void seabed_free(struct seabed *seabed)
{
    if (!seabed)
        return;
    for (size_t i = 0; i < seabed->tile_row_count; i++)
        free(seabed->tile_rows[i].soundings);
    free(seabed->tile_rows);
    free(seabed->finished);
    free(seabed->zones.values);
    free(seabed->banks.values);
    pthread_mutex_destroy(&seabed->mutex);
    free(seabed);
}
