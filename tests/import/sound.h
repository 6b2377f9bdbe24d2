/* An imaginary sound, charted in two cells, with a coarse third beneath them.
 *
 * A channel 200 yd wide and 40 ft deep runs north along x = 0 to 0,2500 and on to 1200,4500, between flats of
 * 12 to 18 ft. Its first leg has a range. Deep natural water lies west of x = -1500 and south of y = 1400. */
#pragma once

#include "ood/harbor/harbor.h"

struct projection sound_projection(void);

/* Into the scratch folder's enc/. */
void sound_write_cells(void);

/* Writes a CSV route in the scratch folder, from `count` waypoints in yards. */
void sound_write_route(const char *name, const struct vec2 *waypoints, size_t count);
