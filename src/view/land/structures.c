#include "land/structures.h"

#include <stdlib.h>

#include "land/berths.h"
#include "land/bridges.h"
#include "land/buildings.h"
#include "land/cables.h"
#include "land/facade.h"
#include "land/land.h"
#include "land/marinas.h"
#include "land/shore.h"
#include "ood/base/memory.h"

#define FOOT_M (-3.0)
#define CAP_M 1.2          /* The thickness of a pier's deck */
#define CRANE_PIER_M 120.0 /* The shortest pier that has a crane */
#define LIT_WALL_M 55.0    /* The shortest side that has a lamp */
#define FINGER_M 7.0       /* A narrower pier is of timber, with no lamps */
#define LIT_DECK_M 3.0     /* So is a lower one */
#define LAMP_STEP_M 77.0
#define LAMP_POST_M 13.0
#define FENDER_PILE_STEP_M 7.0
#define DETAILED_YD 1200.0 /* From the channel */
#define PILE_TOP_M 5.5
#define MIN_CRANE_PX 4.0

enum {
    MAX_STEPS = 150 /* Along one side */
};

static const struct vec3 timber = {0.27, 0.24, 0.20}, galvanized = {0.50, 0.53, 0.56};

static void add_pier_side(struct cells *cells, const struct facade *deck, struct line side, double deck_m,
                          bool detailed, bool by_berth)
{
    const struct vec2 middle = vec2_mix(side.from, side.to, 0.5);
    const struct facade piles = {.color = vec3_scale(deck->color, 0.9),
                                 .bay_m = 3.5,
                                 .story_m = deck_m - FOOT_M + 1,
                                 .opening = {0.82, 1 - (1 + fmin(CAP_M, deck_m / 4)) / (deck_m - FOOT_M + 1)},
                                 .floodlight = deck->floodlight,
                                 .floor_m = FOOT_M};
    facade_wall(cells_mesh(cells, middle, line_length(side) < LIT_WALL_M ? fmin(deck_m, 5) : 2 * deck_m),
                &piles, side, FOOT_M, deck_m);
    const double length_m = line_length(side);
    if (length_m < LIT_WALL_M || !(detailed || by_berth))
        return;
    const struct vec2 out = vec2_scale(vec2_right(vec2_sub(side.to, side.from)), 1 / length_m);
    const int fenders = by_berth ? (int)fmin(length_m / FENDER_PILE_STEP_M, MAX_STEPS) : 0;
    for (int i = 0; i < fenders; i++) {
        const struct vec2 place =
            vec2_add(vec2_mix(side.from, side.to, (i + 0.5) / fenders), vec2_scale(out, 0.3));
        facade_strut(cells_mesh(cells, place, 0.5), timber, vec3_raised(place, FOOT_M),
                     vec3_raised(place, deck_m - 0.2), 0.25);
    }
    const int lamps = (int)fmin(ceil(length_m / LAMP_STEP_M), MAX_STEPS);
    for (int i = 0; i < lamps; i += by_berth ? 1 : 2) {
        const struct vec2 place =
            vec2_sub(vec2_mix(side.from, side.to, (i + 0.4) / lamps), vec2_scale(out, 0.5));
        facade_strut(cells_mesh(cells, place, 1), galvanized, vec3_raised(place, deck_m),
                     vec3_raised(place, deck_m + LAMP_POST_M), 0.11);
        facade_strut(cells_mesh(cells, place, 0.5), galvanized,
                     vec3_raised(vec2_add(place, vec2_scale(out, 0.5)), deck_m + LAMP_POST_M),
                     vec3_raised(vec2_sub(place, vec2_scale(out, 0.9)), deck_m + LAMP_POST_M), 0.14);
        cells_add_lamp(cells, vec3_raised(place, deck_m + LAMP_POST_M));
    }
}

static void add_pier(struct structures *structures, const struct harbor *harbor, const struct land *land,
                     struct model_cache *cache)
{
    const struct building *style = buildings_find_style(&harbor->scenery, land);
    if ((style && style->style == BUILDING_NONE) ||
        bridges_add_pylon(&structures->cells, &harbor->terrain, land))
        return;
    const struct ring ring = facade_outline(land->polygon.rings[0]);
    const struct vec2 middle_yd = vec2_mix(land->polygon.bounds.low, land->polygon.bounds.high, 0.5),
                      middle = vec2_scale(middle_yd, METERS_PER_YARD);
    const double deck_m = land_level_m(land);
    double around_m = 0;
    for (size_t i = 0; i < ring.count; i++)
        around_m += line_length(ring_edge(ring, i));
    const bool is_finger = deck_m < LIT_DECK_M || 2 * shore_area(ring) < FINGER_M * around_m;
    const bool by_berth = !is_finger && berths_are_near(&harbor->waterfront, middle_yd),
               detailed =
                   !harbor->scenery.given || channel_distance_yd(&harbor->channel, middle_yd) < DETAILED_YD;
    const struct facade deck = {.color = is_finger ? vec3_of(0.55, 0.50, 0.44) : vec3_of(0.70, 0.68, 0.63),
                                .bay_m = 5,
                                .opening = {0.985, 0.985},
                                .floodlight = by_berth};
    struct line longest = ring_edge(ring, 0);
    for (size_t i = 0; i < ring.count; i++) {
        add_pier_side(&structures->cells, &deck, ring_edge(ring, i), deck_m, detailed && !is_finger,
                      by_berth);
        if (line_length(ring_edge(ring, i)) > line_length(longest))
            longest = ring_edge(ring, i);
    }
    facade_roof(cells_roofs(&structures->cells, middle), &deck, ring, deck_m);
    const enum district_kind district = scenery_district_at(&harbor->scenery, middle_yd);
    if (ring.count == 4 && line_length(longest) > CRANE_PIER_M && !is_finger &&
        (!harbor->scenery.given || district == DISTRICT_INDUSTRY || district == DISTRICT_NAVY))
        ARRAY_PUSH(structures->cranes, structures->crane_count,
                   ((struct instance){.model = model_cache_find(cache, "crane"),
                                      .transform = transform_at(vec3_raised(middle, deck_m),
                                                                line_bearing(longest) +
                                                                    (structures->crane_count % 2 ? 180 : 0)),
                                      .paint = color_gray(1),
                                      .background = true,
                                      .lit_coarsely = true,
                                      .floodlit = true}));
    free(ring.points);
}

static void add_pile(struct cells *cells, const struct pile *pile)
{
    const struct vec2 place = vec2_scale(pile->position, METERS_PER_YARD);
    for (int i = 0; i < (pile->dolphin ? 5 : 1); i++)
        facade_strut(cells_mesh(cells, place, pile->dolphin ? 2 : 1), timber,
                     vec3_raised(vec2_advance(place, 72.0 * i, pile->dolphin ? 1.6 : 0), FOOT_M),
                     vec3_raised(vec2_advance(place, 72.0 * i, pile->dolphin ? 0.4 : 0), PILE_TOP_M), 0.25);
}

struct structures structures_make(const struct harbor *harbor, const struct clearings *clearings,
                                  struct model_cache *cache, struct gfx_store *store)
{
    struct structures structures = {.cells = cells_new()};
    struct cells *cells = &structures.cells;
    const struct scenery *scenery = &harbor->scenery;
    for (size_t i = 0; i < scenery->building_count; i++)
        buildings_add_modeled(cells, harbor, &scenery->buildings[i]);
    buildings_add_blocks(cells, harbor, clearings);
    for (size_t i = 0; i < harbor->terrain.land_count; i++) {
        const struct land *land = &harbor->terrain.lands[i];
        if (land->kind == LAND_PIER)
            add_pier(&structures, harbor, land, cache);
        else if (land->kind == LAND_BUILDING)
            buildings_add_charted(cells, harbor, land);
    }
    marinas_add(cells, harbor);
    for (size_t i = 0; i < scenery->pile_count; i++)
        add_pile(cells, &scenery->piles[i]);
    bridges_add(cells, harbor);
    cables_add(cells, harbor);
    struct mesh yacht = marinas_yacht();
    cells_finish(cells, &harbor->channel, &yacht, store);
    mesh_free(&yacht);
    return structures;
}

void structures_free(struct structures *structures)
{
    cells_free(&structures->cells);
    free(structures->cranes);
}

void structures_place(const struct structures *structures, const struct render *render,
                      struct draw_list *list)
{
    cells_place_lamps(&structures->cells, render, list);
    for (size_t i = 0; i < structures->crane_count; i++) {
        struct instance crane = structures->cranes[i];
        crane.transform.origin.z -= render->tide_m;
        instance_add_lamps(&crane, render, false, list);
        if (crane.model->high.z >
            MIN_CRANE_PX * render_distance_m(render, crane.transform.origin) * camera_pixel(render->camera))
            draw_list_add(list, &crane);
    }
}
