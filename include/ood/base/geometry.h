/* Lines, boxes and rings on the chart. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "ood/base/vec2.h"

struct line {
    struct vec2 from, to;
};

/* Where a point lies, seen from the start of a line and facing along it. */
struct line_offset {
    double along_yd;
    double right_yd;
};

double line_length(struct line line);
double line_bearing(struct line line);

/* The line must have a length. */
struct line_offset line_offset_of(struct line line, struct vec2 point);

/* The nearest point between the line's two ends. */
struct vec2 line_nearest(struct line line, struct vec2 point);

/* How far there is to go from `start`, on a heading, to the line through `mark` on a bearing; negative once
 * it is past. False when the two are within about a degree of parallel. */
bool line_distance_to_cross(struct vec2 start, double heading_deg, struct vec2 mark, double bearing_deg,
                            double *out_distance_yd);

/* Whether a ray due east from the point crosses the line. An odd count of such edges means inside. */
static inline bool line_passes_east_of(struct line line, struct vec2 point)
{
    if ((line.from.y > point.y) == (line.to.y > point.y))
        return false;
    return point.x <
           line.from.x + (line.to.x - line.from.x) * ((point.y - line.from.y) / (line.to.y - line.from.y));
}

struct box {
    struct vec2 low, high;
};

/* Holds no point until one is added. */
struct box box_empty(void);
bool box_is_empty(struct box box);
struct box box_add(struct box box, struct vec2 point);
struct box box_union(struct box a, struct box b);
struct box box_grow(struct box box, double margin_yd);
bool box_contains(struct box box, struct vec2 point);
bool box_overlaps(struct box a, struct box b);

struct box line_bounds(struct line line);

/* A closed outline, in either direction. The first point is not repeated at the end. */
struct ring {
    struct vec2 *points;
    size_t count;
};

struct line ring_edge(struct ring ring, size_t index);
bool ring_contains(struct ring ring, struct vec2 point);

/* To the nearest edge, from inside or out. */
double ring_distance(struct ring ring, struct vec2 point);

/* The first ring is the outline, and the others are holes in it. */
struct polygon {
    struct ring *rings;
    size_t ring_count;
    struct box bounds;
};

bool polygon_contains(const struct polygon *polygon, struct vec2 point);
void polygon_free(struct polygon *polygon);
