/* The own ship when she is not a submarine: her class's model fitted to her size, with a bridge at life size.
 * This header is private to the folder. */
#pragma once

#include "models/draw_list.h"

struct surface_ship {
    const struct model *body; /* NULL for a submarine */
    struct vec3 scale;        /* Of the body, along her axes */
    const struct model *bridge, *glass, *interior;
    struct vec3 bridge_place; /* On its deck, under the officer */
    struct wheelhouse house;
    struct vec3 sill; /* As wheelhouse_sill gives it; zero for an open bridge */
    struct vec2 size; /* Her beam and length */
};

struct surface_ship surface_ship_make(const char *class_name, const struct hull *hull,
                                      struct model_cache *cache, struct gfx_store *store);

/* These take her transform afloat. The first adds her lights and the water that she disturbs. */
void surface_ship_place(const struct surface_ship *ship, const struct render *render,
                        const struct transform *afloat, double speed_kn, struct draw_list *list);
void surface_ship_draw(const struct surface_ship *ship, const struct render *render,
                       const struct transform *afloat);
void surface_ship_draw_outlines(const struct surface_ship *ship, const struct render *render,
                                const struct transform *afloat);

/* Returns the upper corner of her ensign's hoist, on her own axes. */
struct vec3 surface_ship_truck(const struct surface_ship *ship);

/* As wheelhouse_outlook gives it. */
struct outlook surface_ship_outlook(const struct surface_ship *ship, const struct camera *camera,
                                    const struct transform *afloat);

/* Returns the starboard edge of her deck at that distance forward of her center, on her own axes. */
struct vec3 surface_ship_deck_edge(const struct surface_ship *ship, double y_m);
