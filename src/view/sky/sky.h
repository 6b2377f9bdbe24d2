/* The sky: its color, the sun, moon and stars, and clouds. */
#pragma once

#include "draw/render.h"

enum {
    CUMULUS_KINDS = 4,
    CUMULUS_STRIPS = 6,
};

struct cumulus {
    struct gfx_texture *pictures;
    double tops[CUMULUS_KINDS][CUMULUS_STRIPS]; /* Of each upright strip of a picture, from 0 to 1 */
};

struct sky_star;

struct sky {
    struct sky_star *stars; /* The caller frees them */
    struct gfx_mesh *dome;
    struct cumulus cumulus;
};

/* Returns the weather as it is drawn: a gale thickens whatever cloud there is. */
struct weather sky_weather(struct weather weather);

struct sky sky_make(const struct assets *assets, struct gfx_store *store);

/* Draws the sky's color and its sheet of high cloud, which have no sharp edges. */
void sky_draw_dome(const struct sky *sky, const struct render *render);

/* Draws the sun, the moon, the stars and the cumulus over that. */
void sky_draw_bodies(const struct sky *sky, const struct render *render);

/* Draws streaks of rain near the eye, slanted by the relative wind, which is in meters a second. */
void rain_draw(const struct render *render, struct vec2 relative_wind);

/* The functions below are private to this folder. */
struct cumulus cumulus_paint(struct gfx_store *store);
void cumulus_draw(const struct cumulus *cumulus, const struct render *render);
struct sky_star *celestial_make_stars(void);
void celestial_draw(const struct sky_star *stars, const struct render *render);

/* How far the clouds have blown, in meters. */
struct vec2 cumulus_drift(const struct render *render);
