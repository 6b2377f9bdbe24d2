/* Land cover: woods, towns, scrub and rocks, drawn as billboards that face the eye. */
#pragma once

#include "draw/render.h"
#include "land/clearings.h"
#include "land/shore.h"

/* The pictures lie one above another in their texture. The climate decides which trees the first five are. */
enum cover_kind {
    COVER_OAKS,
    COVER_MORE_OAKS,
    COVER_OAKS_AND_PALMS,
    COVER_PINES,
    COVER_MORE_PINES,
    COVER_HOUSES,
    COVER_MORE_HOUSES,
    COVER_BLOCKS,
    COVER_SCRUB,
    COVER_LONE_TREES,
    COVER_BOATS, /* These float */
    COVER_ROCKS,
    COVER_REEDS,
    COVER_COUNT,
};

#define COVER_ASPECT 3.2 /* A picture's width over its height */

struct cover_patch {
    struct vec3 foot; /* Its height is from chart datum */
    double height_m, half_width_m;
    struct vec3 tint;
    enum cover_kind picture;
    bool flipped;
    double min_px; /* A patch shorter than this on the screen is not drawn */
};

/* Most patches of a wood are left out when it is shorter than this on the screen. */
#define COVER_DISTANT_PX 5.0

enum {
    COVER_STRIPS = 16
};

/* The parts of a picture's height that are opaque and that are not empty, in each upright strip of it. */
struct cover_outline {
    float solid[COVER_STRIPS], top[COVER_STRIPS];
};

struct cover {
    struct cover_patch *items;
    size_t count;
    struct cover_group *groups;
    struct gfx_texture *pictures;
    struct cover_outline outlines[COVER_COUNT];
};

/* Call this after the last patch is added. */
void cover_finish(struct cover *cover, enum climate climate, struct gfx_store *store);
void cover_free(struct cover *cover);

/* Paints the pictures that the patches use, and measures their outlines. */
void cover_paint(struct cover *cover, enum climate climate, struct gfx_store *store);

/* Adds the woods, reeds and rocks along a shore. */
void cover_place(struct cover *cover, const struct harbor *harbor, const struct land *land,
                 const struct shore *shore, const struct clearings *clearings);

/* Adds the towns, whatever grows on the hills, and the boats in the marinas. */
void cover_scatter(struct cover *cover, const struct harbor *harbor, const struct clearings *clearings);
