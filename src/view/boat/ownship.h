/* The officer's own boat. Her axes start at her center, on the waterline. */
#pragma once

#include "boat/surface_ship.h"
#include "sea/sea.h"

/* A body of revolution that lies low in the water, in meters. */
struct hull_form {
    double length, radius;
    double axis_z;         /* Below the water, and so negative */
    double missile_deck_z; /* The height of a flat casing over the hull, or 0 */
};

struct ownship {
    struct hull_form form;
    struct hull size;
    double bridge_y_m, eye_z_m;
    double wing_ft;
    struct surface_ship surface; /* If she has its body, then of the fields below she has only the ensign */
    struct gfx_mesh *hull;
    struct gfx_texture *plating, *ensign;
    const struct model *sail, *masts, *rail, *windscreen, *rudder;
};

struct ownship ownship_make(const char *class_name, const struct hull *hull, struct model_cache *cache,
                            const struct assets *assets, struct gfx_store *store);

/* Where the officer's eye is, with his lean kept inside the cockpit or on the bridge. */
struct transform ownship_eye(const struct ownship *ownship, const struct conditions *conditions,
                             const struct wave_field *waves, const struct view_frame *frame);

/* Returns her axes, moved to where the officer's eye is when he stands upright on the centerline. */
struct transform ownship_stand(const struct ownship *ownship, const struct render *render);

/* Adds her rudder, her lights and her wake. */
void ownship_place(const struct ownship *ownship, const struct render *render, struct draw_list *list);

/* Call these three in order: before the rest of the foreground, after it, and last of all. */
void ownship_draw_solids(const struct ownship *ownship, const struct render *render);
void ownship_draw_hull(const struct ownship *ownship, const struct render *render, const struct sea *sea,
                       const struct draw_list *list);
void ownship_draw_fittings(const struct ownship *ownship, const struct render *render);

/* Calls sea_draw_depth, sparing the water that washes over her. */
void ownship_draw_sea_depth(const struct ownship *ownship, const struct render *render, struct box pixels);

/* Returns the part of the screen that her wheelhouse does not cover. */
struct outlook ownship_outlook(const struct ownship *ownship, const struct render *render);

/* Returns the place on her deck to which a line is led, for a place aboard as struct gear gives it. */
struct vec3 ownship_chock(const struct ownship *ownship, const struct render *render, struct vec2 aboard_yd);

/* Returns the velocity of the air past the boat, east and north, in meters a second. */
struct vec2 ownship_relative_wind(const struct render *render);

/* The functions below are private to this folder. */

double hull_radius(const struct hull_form *form, double y);

/* Returns the height of the hull's top at a point. Beyond the hull's side, that is well under water. */
double hull_height(const struct hull_form *form, struct vec2 point);

/* Returns the y at which the deck goes under water. `sense` is 1 for the bow and -1 for the stern. */
double hull_waterline_end(const struct hull_form *form, double sense);

struct gfx_mesh *hull_make_mesh(const struct hull_form *form, struct gfx_store *store);
struct gfx_texture *hull_paint(const struct hull_form *form, const struct assets *assets,
                               struct gfx_store *store);

/* Adds the bow wave, and the seas that wash over her, as foam for sea_draw_foam. */
void bow_wave_add(struct mesh *over_hull, struct mesh *over_sea, const struct render *render,
                  const struct hull_form *form, const struct transform *boat, double speed_kn);

/* Adds the spray from her bow, as billboards of the sea's mist. */
void spray_add(struct mesh *billboards, const struct render *render, const struct ownship *ownship,
               const struct transform *boat, double speed_kn);

struct gfx_texture *ensign_paint(struct gfx_store *store);

/* `truck` is the upper corner of the hoist. */
void ensign_draw(struct gfx_texture *texture, const struct render *render, struct vec3 truck,
                 struct vec2 wind);
