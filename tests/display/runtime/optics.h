/* The test headset's eyes. Each is a lopsided part of the picture that a square window would show, at the
 * same scale, so that the two can be compared pixel for pixel. */
#pragma once

enum {
    WINDOW_PIXELS = 240,
    EYE_PIXELS = 200,
    LEFT_EYE_COLUMN = 0, /* Where each starts in the window */
    RIGHT_EYE_COLUMN = 40,
    EYE_ROW = 30,
};

#define TANGENT_PER_PIXEL (0.41421356 / 120.0)
#define HALF_SEPARATION_M 0.032
