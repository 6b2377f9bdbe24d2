#include "boat/surface_ship.h"

#include "ood/base/text.h"
#include "sea/wake.h"
#include "shape/solids.h"

#define LARGEST_WORKBOAT_FT 150.0
#define LOWEST_DECK_M 0.3
#define STAFF_M 4.6 /* Above the bridge's deck */

/* A boat file that names no appearance may describe a ship of any size. */
static const char *model_name(const char *class_name, const struct hull *hull)
{
    if (!text_same(class_name, "merchant"))
        return class_name;
    return hull->length_ft > LARGEST_WORKBOAT_FT ? "freighter" : "workboat";
}

static const struct model *keep(struct model_cache *cache, struct gfx_store *store, struct mesh *mesh)
{
    struct model model = {0};
    model_add_part(&model, store, PART_WEATHERED, mesh, NULL);
    return model_cache_keep(cache, model);
}

static void make_bridge(struct surface_ship *ship, enum wheelhouse_kind kind, struct model_cache *cache,
                        struct gfx_store *store)
{
    static const struct material steel = {.color = {0.72, 0.73, 0.72}};
    const struct wheelhouse house = {kind, ship->size.x, ship->size.y};
    const struct vec3 truck = vec3_sub(surface_ship_truck(ship), ship->bridge_place);
    struct mesh outside = {0}, glass = {0}, inside = {0};
    wheelhouse_add_outside(&outside, &house);
    solid_rod(&outside, &steel, vec3_of(truck.x, truck.y, 0), truck, 0.018);
    /* The model may have nothing under the place where the boat file puts the bridge. */
    if (kind == WHEELHOUSE_OPEN)
        solid_block(&outside, &steel, vec3_of(0, -0.3, -ship->bridge_place.z),
                    (struct vec2){0.3 * ship->size.x, 2}, vec3_of(0, -0.3, -0.4),
                    (struct vec2){0.3 * ship->size.x, 2});
    wheelhouse_add_glass(&glass, &house);
    wheelhouse_add_inside(&inside, &house);
    ship->house = house;
    ship->sill = kind == WHEELHOUSE_OPEN ? vec3_of(0, 0, 0) : wheelhouse_sill(&house);
    ship->bridge = keep(cache, store, &outside);
    ship->glass = keep(cache, store, &glass);
    ship->interior = keep(cache, store, &inside);
}

struct surface_ship surface_ship_make(const char *class_name, const struct hull *hull,
                                      struct model_cache *cache, struct gfx_store *store)
{
    const struct model *model = model_cache_find(cache, model_name(class_name, hull));
    const struct hull *usual = &ship_class_find(class_name)->hull;
    struct surface_ship ship = {
        .body = model,
        .bridge_place = {0, hull->bridge_forward_yd * METERS_PER_YARD,
                         hull->eye_height_ft * METERS_PER_FOOT - WHEELHOUSE_EYE_M},
        .size = {hull->beam_ft * METERS_PER_FOOT, hull->length_ft * METERS_PER_FOOT},
    };
    const bool has_bridge = model->bridge.kind != WHEELHOUSE_OPEN;
    const double deck_m =
        has_bridge ? model->bridge.place.z : usual->eye_height_ft * METERS_PER_FOOT - WHEELHOUSE_EYE_M;
    const struct vec2 size = model_size(model);
    ship.scale =
        vec3_of(ship.size.x / size.x, ship.size.y / size.y,
                deck_m > 0 ? fmax(ship.bridge_place.z, LOWEST_DECK_M) / deck_m : ship.size.x / size.x);
    if (has_bridge)
        ship.body =
            model_cache_keep(cache, model_without_bridge(model, ship.bridge_place.y / ship.scale.y, store));
    make_bridge(&ship, model->bridge.kind, cache, store);
    return ship;
}

struct vec3 surface_ship_truck(const struct surface_ship *ship)
{
    return vec3_add(ship->bridge_place, vec3_of(-0.31 * fmin(ship->size.x, 31), -1.6, STAFF_M));
}

static struct instance body_of(const struct surface_ship *ship, const struct render *render,
                               const struct transform *afloat)
{
    return (struct instance){.model = ship->body,
                             .transform = {afloat->origin, vec3_scale(afloat->right, ship->scale.x),
                                           vec3_scale(afloat->forward, ship->scale.y),
                                           vec3_scale(afloat->up, ship->scale.z)},
                             .paint = color_gray(1),
                             .lit_coarsely = true,
                             .floodlit = render->secured};
}

static struct instance on_bridge(const struct surface_ship *ship, const struct model *model,
                                 const struct transform *afloat)
{
    struct instance instance = {
        .model = model, .transform = *afloat, .lit_coarsely = true, .indoors = model == ship->interior};
    instance.transform.origin = transform_point(afloat, ship->bridge_place);
    return instance;
}

void surface_ship_place(const struct surface_ship *ship, const struct render *render,
                        const struct transform *afloat, double speed_kn, struct draw_list *list)
{
    const struct instance body = body_of(ship, render, afloat);
    /* Her own lights are screened from her bridge. */
    if (render->frame->camera)
        instance_add_lamps(&body, render, !render->secured, list);
    wake_add_trail(&list->foam, render,
                   (struct wake_shape){0.47 * ship->size.y, 0.05 * ship->size.y, fmin(0.5 * ship->size.x, 12),
                                       0.25 * ship->size.x, 0.8});
    wake_add_ship_waves(&list->foam, &list->bow_wave, render, &body.transform, &ship->body->waterline,
                        speed_kn);
}

/* A window post would fill the binoculars, and an officer steps around it without thinking. */
static bool shows_bridge(const struct render *render)
{
    return render->frame->camera || !render->frame->binoculars;
}

void surface_ship_draw(const struct surface_ship *ship, const struct render *render,
                       const struct transform *afloat)
{
    const struct instance body = body_of(ship, render, afloat),
                          bridge = on_bridge(ship, ship->bridge, afloat),
                          within =
                              on_bridge(ship, render->frame->camera ? ship->glass : ship->interior, afloat);
    if (shows_bridge(render)) {
        instance_draw(&within, render);
        instance_draw(&bridge, render);
    }
    instance_draw(&body, render);
}

void surface_ship_draw_outlines(const struct surface_ship *ship, const struct render *render,
                                const struct transform *afloat)
{
    const struct instance body = body_of(ship, render, afloat),
                          bridge = on_bridge(ship, ship->bridge, afloat),
                          interior = on_bridge(ship, ship->interior, afloat);
    instance_draw_outline(&body, render);
    if (!shows_bridge(render))
        return;
    instance_draw_outline(&bridge, render);
    if (!render->frame->camera)
        instance_draw_outline(&interior, render);
}

struct outlook surface_ship_outlook(const struct surface_ship *ship, const struct camera *camera,
                                    const struct transform *afloat)
{
    const struct transform bridge = on_bridge(ship, ship->interior, afloat).transform;
    return wheelhouse_outlook(&ship->house, &bridge, camera);
}

struct vec3 surface_ship_deck_edge(const struct surface_ship *ship, double y_m)
{
    const struct waterline *hull = &ship->body->waterline;
    if (hull->count < 2)
        return vec3_of(ship->size.x / 2, y_m, 0.3 * ship->bridge_place.z);
    const double y = y_m / ship->scale.y;
    size_t i = 1;
    while (i + 1 < hull->count && hull->deck_edge[i].y < y)
        i++;
    const struct vec3 aft = hull->deck_edge[i - 1], fore = hull->deck_edge[i];
    return vec3_times(vec3_mix(aft, fore, scalar_clamp((y - aft.y) / fmax(fore.y - aft.y, 0.01), 0, 1)),
                      ship->scale);
}
