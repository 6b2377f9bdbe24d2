/* Searching a four-sided patch of water, such as a segment of the channel. Corners are in a segment's order.
 */
#pragma once

#include "ood/harbor/harbor.h"

/* The shoalest of points 5 yd apart. */
struct sounding survey_least_depth(const struct harbor *harbor, const struct vec2 corners[4]);

/* How far inside the patch a polygon reaches, however thin it is, and where; 0 when it does not. */
double survey_reach_yd(const struct polygon *polygon, const struct vec2 corners[4],
                       struct vec2 *out_position);

/* The same, for all the land. */
double survey_land_yd(const struct terrain *terrain, const struct vec2 corners[4], struct vec2 *out_position);
