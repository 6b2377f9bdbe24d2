/* The harbor's heights, as tiles with levels of detail. A texture holds the slopes and the ground cover, so a
 * hill keeps its gullies however few triangles it has. See hills.glsl. */
#pragma once

#include "draw/render.h"

/* Level ground may rise this far above its level, to meet a pavement. */
#define PLAIN_RISE_M 0.7

struct hill_tile;
struct plain;

/* The tiles of one of the harbor's grids. */
struct hill_layer {
    struct box box_yd;
    double spacing_yd;
    struct gfx_texture *relief;
    struct box relief_yd; /* The middles of its corner texels */
};

struct hills {
    const struct harbor *harbor;
    struct hill_layer layers[HEIGHTS_MAX_GRIDS];
    size_t layer_count; /* 0 in a flat harbor */
    struct hill_tile *tiles;
    size_t tile_count;
    struct plain *plains;
    size_t plain_count;
};

struct hills hills_make(const struct harbor *harbor, struct gfx_store *store);

/* Adds a copy of some level ground within the chart, which is then drawn to match the hills that rise from
 * it. */
void hills_add_plain(struct hills *hills, const struct mesh *mesh, double level_m);
void hills_free(struct hills *hills);

/* A tile's triangles are made when they are needed, and replace those that it no longer needs. */
void hills_draw(const struct hills *hills, const struct render *render);
