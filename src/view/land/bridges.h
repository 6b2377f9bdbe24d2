/* A chart gives each span of a bridge one clearance. The deck ramps down from the higher of two that meet, so
 * that it has no steps and is nowhere lower than charted. */
#pragma once

#include "ood/harbor/terrain.h"
#include "props/model.h"

/* Of the underside of the span over a point, above chart datum; 0 where there is none. */
double bridges_clearance_m(const struct terrain *terrain, struct vec2 point_yd);

/* One span's deck and lamps, on the placing's axes. */
struct model bridges_make_span(const struct terrain *terrain, const struct bridge *span,
                               const struct placing *placing, struct gfx_store *store);
