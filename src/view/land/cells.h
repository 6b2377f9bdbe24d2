/* The meshes of everything that is built ashore, gathered by squares of the chart. They are made once. The
 * scene graph draws the cells that are in sight, and of each only the layers whose things are large enough to
 * see.
 */
#pragma once

#include <glib.h>

#include "models/draw_list.h"
#include "ood/harbor/channel.h"

struct cell;

struct cells {
    GPtrArray *items;
    GHashTable *by_square; /* Only until they are finished */
    struct gfx_branch *branch, *near_roofs, *all_roofs;
};

struct cells cells_new(void);
void cells_free(struct cells *cells);

/* Returns the mesh for a thing at that place in meters, which can be seen until a pixel spans `size_m`. */
struct mesh *cells_mesh(struct cells *cells, struct vec2 place, double size_m);

/* Returns the mesh for a level roof or deck. From a ship, those are slivers unless they are near. */
struct mesh *cells_roofs(struct cells *cells, struct vec2 place);

/* Notes that a building's walls stand on the ground, and so hide what is behind them. `place` and `size_m`
 * are as for its mesh. */
void cells_add_eaves(struct cells *cells, struct vec2 place, double size_m, struct ring ring,
                     double height_m);

/* Moors a copy of the one yacht there, with her bow on that heading. */
void cells_add_yacht(struct cells *cells, struct vec2 place, double heading_deg, double scale);

/* Adds a working light, which burns all night. */
void cells_add_lamp(struct cells *cells, struct vec3 position);

/* Hands the meshes to the store. Nothing can be added after this. */
void cells_finish(struct cells *cells, const struct channel *channel, const struct mesh *yacht,
                  struct gfx_store *store);

void cells_raise_skyline(const struct cells *cells, const struct render *render);

/* Level roofs and decks are opaque, so drawing them first spares the shading of the ground under them. */
void cells_draw_roofs(const struct cells *cells, const struct render *render);
void cells_draw_walls(const struct cells *cells, const struct render *render);
void cells_place_lamps(const struct cells *cells, const struct render *render, struct draw_list *list);
