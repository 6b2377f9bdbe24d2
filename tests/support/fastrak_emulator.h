/* A Polhemus Fastrak on a pseudo-terminal. It streams only once it has been told to. */
#pragma once

#include "ood/base/path.h"

/* In front of a command, for the program to open the port. */
#define WITH_SERIAL_SHIM                                                                                     \
    "env LD_PRELOAD='" OOD_BUILD_DIR "/tests/libserial_shim.so' ASAN_OPTIONS=verify_asan_link_order=0 "

struct fastrak_emulator;

/* The port is a link with that name, as under /dev/serial/by-id. */
struct fastrak_emulator *fastrak_emulator_plug_in(const char *link);
void fastrak_emulator_unplug(struct fastrak_emulator *emulator);

/* x, y and z in inches; azimuth, elevation and roll in degrees. */
void fastrak_emulator_move(struct fastrak_emulator *emulator, const double values[6]);
