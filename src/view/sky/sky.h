/* The sky: its colour, the sun, moon and stars, and clouds. */
#pragma once

#include "draw/stage.h"

struct sky {
    struct gfx_mesh *dome;
    struct gfx_texture *cumulus;
};

struct sky sky_make(struct gfx_store *store);
void sky_draw(const struct sky *sky, const struct stage *stage);

/* Streaks near the eye, slanted by the wind over the deck, which is in metres a second. */
void rain_draw(const struct stage *stage, struct vec2 relative_wind);

/* For sky.c. */
struct gfx_texture *cumulus_paint(struct gfx_store *store);
void cumulus_draw(struct gfx_texture *texture, const struct stage *stage);
void heavens_draw(const struct stage *stage);

/* How far the clouds have blown, in metres. */
struct vec2 cumulus_drift(const struct stage *stage);
