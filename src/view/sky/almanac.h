/* Where the sun, moon and stars are, from the low-precision formulae of the Astronomical Almanac: the sun
 * to about 0.01° and the moon to about 1°. Directions are unit vectors: east, north and up. */
#pragma once

#include "ood/harbor/harbor.h"
#include "shape/space.h"

/* The celestial sphere's axes: towards the equinox, towards 6 h of right ascension, and towards the pole. */
struct placing almanac_heavens(double utc_s, struct lat_lon place);

/* On those axes. */
struct vec3 almanac_star(double right_ascension_deg, double declination_deg);
struct vec3 almanac_sun(double utc_s);
struct vec3 almanac_moon(double utc_s);
