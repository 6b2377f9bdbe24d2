/* Land and the sea bed. */
#pragma once

#include <stdint.h>

#include "ood/base/geometry.h"

enum land_kind {
    LAND_WOODED,
    LAND_MARSH,
    LAND_PAVED, /* Open, built-up ground, which may lie on top of other land */
    LAND_JETTY,
    LAND_PIER,
    LAND_BUILDING,
};

struct land {
    enum land_kind kind;
    struct polygon polygon;
    double height_ft; /* Above chart datum; 0 when the file gives none */
};

/* A span over water or land. Its piers are land of their own. */
struct bridge {
    struct polygon polygon;
    double clearance_ft; /* From chart datum to its underside */
};

/* One straight length of an overhead cable. */
struct cable {
    struct polygon polygon; /* A narrow strip along it */
    double clearance_ft;    /* From chart datum to its lowest point */
};

/* From one end to the other. */
struct line cable_line(const struct cable *cable);

/* Water of a known depth, such as a turning basin, or between two of a chart's contours. */
struct depth_area {
    struct polygon polygon;
    double depth_ft;   /* The least; negative where it dries */
    double deepest_ft; /* The same, unless soundings shape the bed between the two */
    bool dredged, unsurveyed;
};

struct sounding {
    struct vec2 position;
    double depth_ft;
};

/* Values at the points origin + (column, row) * spacing, row by row. It may have no points. */
struct grid {
    struct vec2 origin;
    double spacing_yd;
    size_t columns, rows;
    float *values;
};

struct vec2 grid_point(const struct grid *grid, size_t column, size_t row);

/* Interpolates between the four nearest points. Beyond the grid, it gives the value at the edge. */
double grid_sample(const struct grid *grid, struct vec2 position);

enum {
    HEIGHTS_MAX_GRIDS = 4
};

/* Feet above chart datum, and zero or less on water. Read them through heights.h. */
struct heights {
    struct height_grid {
        struct grid layout; /* With no values */
        int16_t *feet;
    } grids[HEIGHTS_MAX_GRIDS]; /* The finest first */
    size_t count;               /* 0 in a flat harbor */
};

struct terrain {
    struct heights heights;
    struct land *lands;
    size_t land_count;
    struct box land_bounds;
    struct bridge *bridges;
    size_t bridge_count;
    struct cable *cables;
    size_t cable_count;
    bool charted; /* The areas and soundings give every depth, in the channel too, and none is modeled */
    struct polygon *limits; /* Of the chart; none when it has no edge */
    size_t limit_count;
    struct depth_area *depth_areas;
    size_t depth_area_count;
    struct sounding *soundings;
    size_t sounding_count;
    double open_depth_ft;  /* Far from shore, channel and soundings */
    struct grid depth_ft;  /* Read it with terrain_bed_ft. It has no points when there is nothing to model */
    struct grid shore_yd;  /* On the same points: distance to the shore, negative inland */
    struct seabed *seabed; /* What it takes to finish depth_ft */
    struct outline_index *land_index, *depth_index;
};

/* The modeled depth, negative inland, in a terrain whose depth_ft has points. Safe from any thread. */
double terrain_bed_ft(const struct terrain *terrain, struct vec2 position);

/* Depths are worked out when they are first read. This does as much of that work now as fits in `seconds`. */
void terrain_prepare_bed(const struct terrain *terrain, double seconds);

/* The last polygon in the file that holds the point, or NULL on water. */
const struct land *terrain_land_at(const struct terrain *terrain, struct vec2 position);

/* The last area in the file that holds the point, or one within a few yards; otherwise NULL. */
const struct depth_area *terrain_depth_area_at(const struct terrain *terrain, struct vec2 position);

bool terrain_is_on_chart(const struct terrain *terrain, struct vec2 position);

#define TERRAIN_NO_SHORE_YD 1e6

/* Accurate to about the grid's spacing. Negative inland, and TERRAIN_NO_SHORE_YD in a harbor with no land. */
double terrain_shore_distance_yd(const struct terrain *terrain, struct vec2 position);
