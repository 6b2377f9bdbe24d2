/* The Polhemus Fastrak's default ASCII record. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* In the transmitter's axes: x forward, y right and z down. */
struct reading {
    double position_in[3];
    double azimuth_deg, elevation_deg, roll_deg;
};

enum {
    FASTRAK_RECORD_BYTES = 47
};

/* The last bytes received. Start it zeroed. */
struct fastrak_stream {
    char bytes[FASTRAK_RECORD_BYTES];
    size_t count;
};

/* Returns true when this byte ends a sound record of station 1. Anything else is passed over. */
bool fastrak_take_byte(struct fastrak_stream *stream, char byte, struct reading *out_reading);
