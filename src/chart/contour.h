#pragma once

#include <cairo.h>

#include "ood/harbor/terrain.h"

/* Adds closed paths round all of the grid that is below the level, in the grid's own coordinates. Its rim
 * must be at or above the level. Fill them by the even-odd rule. */
void contour_trace(cairo_t *cr, const struct grid *grid, double level);
