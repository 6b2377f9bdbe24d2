#include "land/land.h"

#include <glib.h>
#include <stdlib.h>

#include "land/cover_view.h"
#include "ood/base/memory.h"
#include "ood/harbor/heights.h"

double land_level_m(const struct land *land)
{
    return land_level_ft(land) * METERS_PER_FOOT;
}

static void add_land(struct coast *coast, const struct harbor *harbor, const struct land *land,
                     const struct clearings *clearings)
{
    g_autofree struct shore *shores = memory_new(land->polygon.ring_count, sizeof *shores);
    for (size_t i = 0; i < land->polygon.ring_count; i++) {
        shores[i] = shore_trace(harbor, land, i);
        cover_place(&coast->cover, harbor, land, &shores[i], clearings);
    }
    ground_add(&coast->ground, land, shores, land->polygon.ring_count);
    for (size_t i = 0; i < land->polygon.ring_count; i++)
        free(shores[i].ribs);
}

struct coast coast_make(const struct harbor *harbor, struct model_cache *cache, struct gfx_store *store)
{
    struct coast coast = {
        .ground = {.store = store, .patches = gfx_branch_new(store), .hills = hills_make(harbor, store)},
        .lights = shore_lights_new(harbor)};
    struct clearings clearings = clearings_find(harbor);
    const struct land *lands = harbor->terrain.lands, *end = lands + harbor->terrain.land_count;
    for (const struct land *land = lands; land < end; land++)
        if (land->kind == LAND_PAVED)
            add_land(&coast, harbor, land, &clearings);
    for (const struct land *land = lands; land < end; land++)
        if (land->kind != LAND_PAVED && land->kind != LAND_PIER && land->kind != LAND_BUILDING)
            add_land(&coast, harbor, land, &clearings);
    cover_scatter(&coast.cover, harbor, &clearings);
    coast.structures = structures_make(harbor, &clearings, cache, store);
    coast.berths = berths_make(harbor, cache, store);
    free(clearings.items);
    cover_finish(&coast.cover, harbor->scenery.climate, store);
    return coast;
}

void coast_free(struct coast *coast)
{
    ground_free(&coast->ground);
    shore_lights_free(coast->lights);
    cover_free(&coast->cover);
    free(coast->berths.items);
    structures_free(&coast->structures);
}

void coast_draw(const struct coast *coast, const struct render *render)
{
    cells_raise_skyline(&coast->structures.cells, render);
    g_autofree struct cover_view *cover = cover_survey(&coast->cover, render);
    cells_draw_roofs(&coast->structures.cells, render);
    ground_draw(&coast->ground, render);
    cells_draw_walls(&coast->structures.cells, render);
    cover_draw(cover, render);
    shore_lights_draw(coast->lights, render);
}
