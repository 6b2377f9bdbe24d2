/* A picture in a report, which is drawn when the report is written. */
#pragma once

#include <cairo.h>

#include "ood/base/vec2.h"

/* The width of a report's column, in CSS pixels. */
#define REPORT_WIDTH 860.0

struct illustration {
    struct vec2 size;
    const char *description; /* For a reader who cannot see it */
    void (*draw)(cairo_t *cr, struct vec2 size, const void *context);
    const void *context;
};
